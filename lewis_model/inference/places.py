"""How much bowel a recording shows: its distinct places, and those at which the capsule rests."""

import numpy as np
from numpy.typing import NDArray

from lewis_model.inference.engine import Floats

SAME_PLACE_LIKENESS = 0.55
"""The cosine between two frames' embeddings from which they show the same place."""
HOLD_UP_S = 60.0
UNTIMED_FRAMES_PER_S = 2.0


class PlaceFinder:
    """Cuts a stream of frames into places. A place lasts while its frames look like its first."""

    def __init__(self) -> None:
        self._first: Floats | None = None

    def mark(self, embeddings: Floats, repeats: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Return, for each of the next frames, whether it begins a new place."""
        begins = np.zeros(len(repeats), bool)
        for index in np.flatnonzero(~repeats):
            if self._first is None or self._first.dot(embeddings[index]) < SAME_PLACE_LIKENESS:
                self._first = embeddings[index]
                begins[index] = True
        return begins


def seconds_of(elapsed_s: NDArray[np.float64] | None, repeats: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Return each frame's time in seconds. Without capture times, distinct frames are taken to come two a second."""
    return np.cumsum(~repeats) / UNTIMED_FRAMES_PER_S if elapsed_s is None else elapsed_s


def count_rests(new_places: NDArray[np.bool_], seconds: NDArray[np.float64]) -> int:
    """Count the places at which the capsule stays for a minute or more."""
    return int(np.count_nonzero(np.diff(seconds[new_places], append=seconds[-1]) >= HOLD_UP_S))
