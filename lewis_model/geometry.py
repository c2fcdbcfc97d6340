"""The shape of the network's input, for code on both sides of it. No torch."""

import numpy as np
from numpy.typing import NDArray

from lewis_model.findings import Kind

OUTLINED_KINDS = (Kind.ULCER, Kind.EDEMA)
"""The channels of the detector and the mask head."""

VIEW_RADIUS = 1.06
"""Of the disc that the network sees, in half-sides. It lies inside every camera's picture that we have
seen, and outside the corners where workstations print text."""


def view_disc(size: int, radius: float = VIEW_RADIUS) -> NDArray[np.bool_]:
    """Return a (size, size) mask that is true inside a centred disc, whose radius is in half-sides."""
    axis = (np.arange(size) + 0.5) * 2 / size - 1
    return np.asarray(np.hypot(axis[:, None], axis[None, :]) <= radius)
