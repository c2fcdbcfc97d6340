"""The frame pipeline behind one interface, whichever runtime runs it."""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lewis_model.bundles import Bundle
from lewis_model.sequence import Variant

Floats = NDArray[np.float32]
Images = NDArray[np.uint8]
"""(frames, size, size, 3) RGB, cropped to the field of view."""


class FirstPass(NamedTuple):
    """The outputs of `FramePipeline.first_pass`, each with frames as its first axis."""

    logits: Floats
    features: Floats
    textures: Floats


class SecondPass(NamedTuple):
    """The outputs of `FramePipeline.second_pass` for one frame."""

    logits: Floats
    box_logits: Floats
    boxes: Floats
    mask_logits: Floats


class Engine(Protocol):
    """A bundle, ready to run. It is safe to call from `workers` threads at once, each with `chunk_size` frames."""

    bundle: Bundle
    workers: int
    chunk_size: int

    def first_pass(self, images: Images, *, exact: bool = False) -> FirstPass:
        """Run the cheap pass, which every frame gets. Unless `exact`, it may trade a little precision for speed."""

    def expect_second_pass(self) -> None:
        """Begin to get it ready in the background. At the recording's end, all cores but one would wait for that."""

    def second_pass(self, images: Images) -> list[SecondPass]:
        """Run the thorough pass, which only the frames that decide a lesion get."""

    def masks(self, images: Images) -> Floats:
        """Return the second pass's `mask_logits` alone, for a tenth of its cost."""

    def score_sequence(self, variant: Variant, sequence: Floats) -> float:
        """Return the LSTM's score for one sequence, as `sequence_of` gives it."""


def sigmoid(logits: ArrayLike) -> Floats:
    """Turn logits into probabilities, without overflow."""
    return np.asarray(0.5 + 0.5 * np.tanh(np.asarray(logits, np.float64) / 2), np.float32)
