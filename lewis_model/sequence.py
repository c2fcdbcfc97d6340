"""The paper's sample of a recording: one frame a second, and 300 of those around each tertile's midpoint."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from lewis_model.inference_result import InferenceResult
from lewis_model.scoring.assess import find_transit

WINDOW = 300
MAX_JITTER = 50
FEATURES = 3 + 96
"""A frame's three probabilities, then the frame head's feature vector."""


def sample_indices(inference: InferenceResult, jitter: Sequence[int] = (0, 0, 0)) -> NDArray[np.int64]:
    """900 frame indices, with -1 as padding where a tertile is shorter than its window."""
    transit, _ = find_transit(inference, inference.span)
    clock = inference.clock
    indices = np.full((3, WINDOW), -1)
    for row, (first_frame, last_frame), shift in zip(indices, transit.tertile_frames, jitter, strict=True):
        times = clock[first_frame - 1 : last_frame]
        if len(times):
            each_second = np.unique(times // 1, return_index=True)[1]
            middle = int(np.searchsorted(times[each_second], (times[0] + times[-1]) / 2))
            start = min(max(0, middle + shift - WINDOW // 2), max(0, len(each_second) - WINDOW))
            window = each_second[start : start + WINDOW]
            row[: len(window)] = window + first_frame - 1
    return indices.ravel()


def sequence_of(
    inference: InferenceResult, features: NDArray[np.floating], jitter: Sequence[int] = (0, 0, 0)
) -> NDArray[np.float32]:
    """(900, FEATURES), zero where padded."""
    indices = sample_indices(inference, jitter)
    sequence = np.hstack([inference.probabilities[indices], features[indices]], dtype=np.float32)
    sequence[indices < 0] = 0
    return sequence
