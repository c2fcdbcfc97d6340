"""One instance of a recording as it is meant to be shown: between its trims, and with square pixels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from dicom_node.recordings import timing
from dicom_node.recordings.instance import Instance
from dicom_node.recordings.pictures import Pictures
from dicom_node.recordings.video import Index, Video
from lewis_model.errors import StreamError
from lewis_model.field_of_view import FieldOfView, Rgb
from lewis_model.frames import Frame

MAX_PIXEL_ASPECT = 4


def with_square_pixels(picture: Rgb, pixel_aspect: float) -> Rgb:
    """Return a picture enlarged along one axis, given a pixel's width over its height. An absurd one is ignored."""
    if pixel_aspect == 1 or not 1 / MAX_PIXEL_ASPECT <= pixel_aspect <= MAX_PIXEL_ASPECT:
        return picture
    size = round(picture.shape[1] * max(1, pixel_aspect)), round(picture.shape[0] / min(1, pixel_aspect))
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_CUBIC))


@dataclass(frozen=True, slots=True)
class _Stretched:
    """A `Frame` whose pixels are not square. A crop is in shares of the frame, so it needs no correction."""

    frame: Frame
    pixel_aspect: float

    def rgb(self) -> Rgb:
        return with_square_pixels(self.frame.rgb(), self.pixel_aspect)

    def crop(self, view: FieldOfView, size: int) -> Rgb:
        return self.frame.crop(view, size)


class Part:
    """The frames of one instance from its Start Trim to its Stop Trim. Its methods raise `StreamError`.

    `index` and `is_scanned` are as for `Video`.
    """

    def __init__(self, instance: Instance, index: Index | None = None, *, is_scanned: bool = False) -> None:
        self.instance = instance
        self.decoder = Video(instance, index, is_scanned=is_scanned) if instance.is_video else Pictures(instance)
        self.skipped = instance.trim.start
        self._decoded: int | None = None

    @property
    def shown(self) -> range:
        """The indices of the instance's frames that are shown. Until a `scan` has ended, a video's may be a few off."""
        stored = self.decoder.frame_count if self._decoded is None else self._decoded
        return range(self.skipped, min(self.instance.trim.stop, stored))

    @property
    def size(self) -> tuple[int, int]:
        """The rows and columns of its frames as they are stored."""
        stated = self.decoder.stream.properties if isinstance(self.decoder, Video) else self.instance.layout
        return stated.rows, stated.columns

    def sample(self, count: int) -> Iterator[Frame]:
        """Yield about `count` frames, spread evenly."""
        return self._corrected(self.decoder.sample(count, self.shown))

    def scan(self) -> Iterator[Frame]:
        """Yield every frame in order, and check that none is missing."""
        count = 0
        trim = self.instance.trim
        for count, frame in enumerate(self._corrected(self.decoder.scan()), 1):
            if count - 1 in trim:
                yield frame
        stated = self.instance.stated_frames
        is_short = count < (1 - timing.MISMATCH_SHARE) * stated
        if not count or (is_short and not (isinstance(self.decoder, Video) and self.decoder.accounts_for(stated))):
            raise StreamError(
                f"The stream ends after {count:,} of the {stated:,} frames in its header: it is cut short."
            )
        self._decoded = count
        if not self.shown:
            raise StreamError(f"Start Trim and Stop Trim leave none of the instance's {count:,} frames.")

    def fetch(self, indices: Sequence[int]) -> Iterator[Frame]:
        """Yield the frames at these rising indices, counted from the first that is shown."""
        return self._corrected(self.decoder.fetch([self.skipped + index for index in indices]))

    def times(self) -> timing.Seconds | None:
        """Return each shown frame's seconds since the instance began, or None without capture times."""
        stored = self.decoder.frame_count if self._decoded is None else self._decoded
        steps = self.instance.steps_s
        if steps is not None and len(steps) > max(1, stored) and isinstance(self.decoder, Video):
            before, after = self.decoder.hidden
            if len(steps) == before + stored + after:
                steps = np.append(0, steps[before + 1 : before + stored])
            elif not np.ptp(steps[1:]) and self.decoder.accounts_for(len(steps)):
                steps = steps[-1:]
        times = timing.instance_times(steps, stored)
        return None if times is None else times[self.shown.start : self.shown.stop]

    @cached_property
    def _pixel_aspect(self) -> float:
        own = self.decoder.stream.properties.pixel_aspect if isinstance(self.decoder, Video) else 1
        return self.instance.pixel_aspect if own == 1 else own

    def _corrected(self, frames: Iterator[Frame]) -> Iterator[Frame]:
        return frames if self._pixel_aspect == 1 else (_Stretched(frame, self._pixel_aspect) for frame in frames)
