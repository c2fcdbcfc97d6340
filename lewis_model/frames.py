"""What the model needs of a recording, whatever holds it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from lewis_model.field_of_view import FieldOfView, Rgb
from lewis_model.findings import Span


class Frame(Protocol):
    """One frame, converted only when asked and in any thread, so that the work spreads over the cores."""

    def rgb(self) -> Rgb:
        """Return the whole frame at its own size."""

    def crop(self, view: FieldOfView, size: int) -> Rgb:
        """Return `view.crop(self.rgb(), size)`, by the quickest way."""


@dataclass(frozen=True, slots=True)
class StillFrame:
    """A `Frame` that a function decodes."""

    decode: Callable[[], Rgb]

    def rgb(self) -> Rgb:
        """Decode the frame."""
        return self.decode()

    def crop(self, view: FieldOfView, size: int) -> Rgb:
        """Decode the frame, and crop it."""
        return view.crop(self.decode(), size)


class Timing(Protocol):
    """Where a recording's frames lie in time and in the bowel, known once all are read."""

    def elapsed_s(self) -> NDArray[np.float64] | None:
        """Return each frame's capture time from the first; None when there is only a playback rate."""

    def span(self) -> Span | None:
        """Return the small bowel, where it is known."""


class FrameSource(Timing, Protocol):
    """A recording's frames in order. Its methods raise `StreamError` on a damaged stream."""

    def sample(self, count: int) -> Iterator[Rgb]:
        """Yield about `count` frames, spread over the recording, without decoding all of it."""

    def scan(self) -> Iterator[Frame]:
        """Yield every frame, and at least one."""
