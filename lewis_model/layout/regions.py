"""The regions of a frame in which tissue moves, cut apart where two pictures touch."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from lewis_model.field_of_view import Rgb, warm_pixels, without_text

Mask = NDArray[np.bool_]
Greys = NDArray[np.uint8]
"""(frames, rows, columns)."""

WORKING_SIDE = 640
CODEC_NOISE = 4
MIN_SIDE = 20
MIN_CHANGE = 1.5
"""The mean change in grey levels from which a region shows a new picture."""
SQUARISH = 1.34
WAIST = 0.85
SEAM = 2.5


@dataclass(frozen=True, eq=False)
class Region:
    """A mask that is tight on all sides, with the position of its top left corner in the frame."""

    left: int
    top: int
    mask: Mask

    @classmethod
    def around(cls, left: int, top: int, mask: Mask) -> Region:
        """Return the region of a mask that may have empty margins."""
        x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
        return cls(left + x, top + y, mask[y : y + height, x : x + width])

    @property
    def box(self) -> tuple[int, int, int, int]:
        """Its left, top, width and height."""
        return self.left, self.top, self.mask.shape[1], self.mask.shape[0]

    @property
    def side(self) -> int:
        """Its shorter side."""
        return int(min(self.mask.shape))

    @property
    def aspect(self) -> float:
        """Its longer side over its shorter."""
        return int(max(self.mask.shape)) / max(1, self.side)

    @cached_property
    def fill(self) -> float:
        """The share of its box that it covers: 0.79 for a disc, and 1 for a picture with square corners."""
        return float(self.mask.mean())

    @property
    def is_squarish(self) -> bool:
        """Whether it has the shape of one picture, of which a dark part may be missing."""
        return self.side >= MIN_SIDE and self.aspect <= SQUARISH and self.fill >= 0.55

    @cached_property
    def is_whole(self) -> bool:
        """Whether it looks the same upside down, as a picture's outline does when none of it is missing."""
        return self.fill >= 0.7 and bool((self.mask & self.mask[::-1, ::-1]).sum() >= 0.97 * self.mask.sum())

    def of(self, frames: NDArray[np.generic]) -> np.ndarray:
        """Return its box of an array of (frames, rows, columns)."""
        left, top, width, height = self.box
        return frames[:, top : top + height, left : left + width]


class Scene:
    """Some frames of one recording, reduced to one working size.

    Attributes:
        greys: Their brightness.
        warm: (frames, rows, columns), where each has the colour of tissue.
    """

    def __init__(self, frames: Sequence[Rgb]) -> None:
        rows, columns = frames[0].shape[:2]
        scale = min(1, WORKING_SIDE / max(rows, columns))
        self.rows = max(1, round(scale * rows))
        self.columns = max(1, round(scale * columns))
        small = [np.asarray(cv2.resize(frame, (self.columns, self.rows)), np.uint8) for frame in frames]
        self.greys: Greys = np.stack([cv2.cvtColor(frame, cv2.COLOR_RGB2GRAY) for frame in small])
        self.warm: Mask = np.stack([warm_pixels(frame) for frame in small])
        self._pictures: dict[Hashable, list[Region]] = {}

    def regions(self) -> list[Region]:
        """Return each connected region that is warm in some frame and changes between them, without its holes."""
        moving = without_text(self.warm.any(0) & (np.ptp(self.greys, axis=0) > CODEC_NOISE))
        found = []
        for contour in cv2.findContours(moving, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            left, top, width, height = cv2.boundingRect(contour)
            if min(width, height) >= MIN_SIDE:
                mask = np.zeros((height, width), np.uint8)
                cv2.drawContours(mask, [contour], 0, (1,), cv2.FILLED, offset=(-left, -top))
                found.append(Region(left, top, mask.view(bool)))
        return found

    def changes(self, region: Region) -> int:
        """Count the frames in which a region shows something else than in the frame before."""
        greys = region.of(self.greys)
        mask = region.mask.astype(np.uint8)
        pairs = zip(greys[1:], greys[:-1], strict=True)
        return sum(cv2.mean(cv2.absdiff(after, before), mask)[0] > MIN_CHANGE for after, before in pairs)

    def shown(self, region: Region) -> Mask:
        """Return for each frame whether most of a region is lit in it."""
        return np.asarray(region.of(self.warm).mean((1, 2)) > region.fill / 2)

    def pictures_in(self, region: Region) -> list[Region]:
        """Cut a region into the pictures that touch in it. One that no cut makes pictures of stays as it is.

        Round pictures meet in a waist, and square ones in a straight seam.
        """
        # Cuts in another order lead to the same parts, so without this the work would grow exponentially.
        key = (region.box, np.packbits(region.mask).tobytes())
        if key not in self._pictures:
            self._pictures[key] = self._cut(region)
        return self._pictures[key]

    def _cut(self, region: Region) -> list[Region]:
        for axis in np.argsort(region.mask.shape)[::-1].tolist():
            for find_cut in (_waist, self._seam):
                if (position := find_cut(region, axis)) is None:
                    continue
                halves = _halves(region, axis, position)
                squarish = (piece.is_squarish for half in halves for piece in self.pictures_in(half))
                if all(squarish) if region.is_squarish else any(squarish):
                    return [piece for half in halves for piece in self.pictures_in(half)]
        return [region]

    def _seam(self, region: Region, axis: int) -> int | None:
        if region.mask.shape[axis] < 2 * MIN_SIDE + 4:
            return None
        greys = np.ascontiguousarray(np.moveaxis(region.of(self.greys), axis + 1, 1)[:, :, ::4])
        mask = np.moveaxis(region.mask, axis, 0)[:, ::4]
        steps = np.stack([cv2.absdiff(grey[3:], grey[:-3]) for grey in greys]).mean(0, np.float32)
        # The median along a line is high only if the edge is straight, which no fold is.
        strength = _medians(steps, mask[3:] & mask[:-3])
        inner = strength[MIN_SIDE:-MIN_SIDE]
        return MIN_SIDE + int(inner.argmax()) + 2 if inner.max() > SEAM * np.maximum(1, np.median(inner)) else None


def _medians(lines: NDArray[np.float32], inside: Mask) -> NDArray[np.float32]:
    """Return each line's median over its part that is `inside`, or 0 without one, far quicker than `np.ma.median`."""
    counts = inside.sum(1, keepdims=True)
    rising = np.sort(np.where(inside, lines, np.inf))
    middle = np.take_along_axis(rising, np.hstack([(counts - 1) // 2, counts // 2]), 1)
    return np.where(inside.any(1), middle.mean(1), 0)


def _waist(region: Region, axis: int) -> int | None:
    widths = region.mask.sum(1 - axis)
    shoulders = np.minimum(np.maximum.accumulate(widths), np.maximum.accumulate(widths[::-1])[::-1])
    narrowing = widths / np.maximum(1, shoulders)
    narrowest = np.flatnonzero(narrowing == narrowing.min())
    first_waist = np.split(narrowest, np.flatnonzero(np.diff(narrowest) > 1) + 1)[0]
    return int(first_waist[len(first_waist) // 2]) if narrowing.min() < WAIST else None


def _halves(region: Region, axis: int, position: int) -> list[Region]:
    before, after = np.split(region.mask, [position], axis)
    halves = [
        Region.around(region.left, region.top, before),
        Region.around(region.left + position * axis, region.top + position * (1 - axis), after),
    ]
    return [half for half in halves if half.side >= MIN_SIDE]
