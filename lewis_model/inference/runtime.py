"""The choice of runtime, apart from all that is slow to import."""

from enum import StrEnum


class Runtime(StrEnum):
    """`auto` is PyTorch on a CUDA device, else OpenVINO."""

    AUTO = "auto"
    OPENVINO = "openvino"
    PYTORCH = "pytorch"
