"""What the model needs of a recording, whatever holds it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from lewis_model.field_of_view import WHOLE_FRAME, FieldOfView, Rgb
from lewis_model.findings import FrameKey, Span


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


@dataclass(frozen=True, slots=True)
class CroppedFrame:
    """A `Frame` of which only the field of view is left."""

    image: Rgb

    def rgb(self) -> Rgb:
        """Return the field of view."""
        return self.image

    def crop(self, view: FieldOfView, size: int) -> Rgb:
        """Return the field of view at this size."""
        return self.image if len(self.image) == size else WHOLE_FRAME.crop(self.image, size)


Fetch = Callable[[Iterable[FrameKey]], Iterator[tuple[FrameKey, Frame]]]
"""Decodes a recording's pictures, and yields each with its key."""

BLACK = StillFrame(lambda: np.zeros((8, 8, 3), np.uint8))
"""Stands in where a camera has no picture."""


class Timing(Protocol):
    """Where a recording's frames lie in time and in the bowel, known once all are read."""

    def elapsed_s(self) -> NDArray[np.float64] | None:
        """Return each frame's capture time from the first; None when there is only a playback rate."""

    def span(self) -> Span | None:
        """Return the small bowel, where it is known."""


class FrameFeed(Protocol):
    """Frames that are stored as one sequence. Its methods raise `StreamError` on a damaged stream."""

    def sample(self, count: int) -> Iterator[Rgb]:
        """Yield about `count` frames, spread over the feed, without decoding all of it."""

    def scan(self) -> Iterator[Frame]:
        """Yield every frame, and at least one."""


class LoneFeed(Timing, FrameFeed, Protocol):
    """A recording that is itself its only feed."""


@runtime_checkable
class Feeds(Timing, Protocol):
    """A recording that may have a feed for each camera."""

    @property
    def feeds(self) -> Sequence[FrameFeed]:
        """At least one."""

    def in_step[Item](self, feeds: Sequence[Iterator[Item]]) -> Iterator[Sequence[Item | None]]:
        """Put the feeds on one clock, given for each an iterator with an item for each of its frames.

        Yields:
            For each frame of the recording, the item that each feed then shows, or None if it shows none.
        """


FrameSource = LoneFeed | Feeds
