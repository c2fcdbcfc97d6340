"""From capsule frames to an assessment: the network, lesions and the Lewis score."""

import sys

# OpenVINO and NNCF report their use over the network through this package, as soon as they are imported.
# Both fall back to a stub of their own when it cannot be imported.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
