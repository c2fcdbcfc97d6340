"""Finding the camera's picture inside a frame, apart from borders and printed text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from lewis_model.findings import Outline

Rgb = NDArray[np.uint8]
"""An image of shape (rows, columns, 3)."""

LIT_LEVEL = 24
MIN_SIDE_SHARE = 0.25
EDGE_SHARE = 0.015
VIEW_SAMPLES = 32


@dataclass(frozen=True)
class FieldOfView:
    """The box around the camera's picture, as shares of the frame's width and height."""

    left: float = 0.0
    top: float = 0.0
    right: float = 1.0
    bottom: float = 1.0

    def pixels(self, columns: int, rows: int) -> tuple[int, int, int, int]:
        """Return left, top, right and bottom in a frame of this size, the last two exclusive."""
        return (
            round(self.left * columns),
            round(self.top * rows),
            round(self.right * columns),
            round(self.bottom * rows),
        )

    @property
    def area(self) -> float:
        """Its share of the frame."""
        return (self.right - self.left) * (self.bottom - self.top)

    def shared_area(self, other: FieldOfView) -> float:
        """Return the share of the frame that lies in both boxes."""
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(0, width) * max(0, height)

    def crop(self, frame: Rgb, size: int) -> Rgb:
        """Return the picture as the network takes it: `size` pixels square."""
        return _stretched(self._halved(frame, size), size)

    def crop_planes(self, planes: Sequence[NDArray[np.uint8]], size: int) -> NDArray[np.uint8]:
        """Crop each of a frame's planes, which may differ in size, and return them as one picture's channels."""
        halved = [self._halved(plane, size) for plane in planes]
        if len({plane.shape for plane in halved}) == 1:  # Three channels take little longer than two.
            return _stretched(np.asarray(cv2.merge(halved)), size)
        return np.asarray(cv2.merge([_stretched(plane, size) for plane in halved]))

    def _halved(self, frame: Rgb, size: int) -> Rgb:
        """Halving averages areas at a tenth of the cost of any other factor, so it does all the shrinking it can."""
        left, top, right, bottom = self.pixels(frame.shape[1], frame.shape[0])
        picture = frame[top:bottom, left:right]
        while min(picture.shape[:2]) >= 2 * size:
            rows = picture.shape[0] // 2
            columns = picture.shape[1] // 2
            picture = np.asarray(
                cv2.resize(picture[: 2 * rows, : 2 * columns], (columns, rows), interpolation=cv2.INTER_AREA)
            )
        return picture

    def to_frame(self, points: NDArray[np.floating]) -> NDArray[np.floating]:
        """Turn (n, 2) points from shares of the picture into shares of the whole frame."""
        return np.asarray(points * (self.right - self.left, self.bottom - self.top) + (self.left, self.top))

    @property
    def outline(self) -> Outline:
        """The ellipse just inside the box."""
        angles = np.linspace(0, 2 * np.pi, 32, endpoint=False)
        corners = self.to_frame(0.5 + 0.48 * np.column_stack([np.cos(angles), np.sin(angles)]))
        return tuple((x, y) for x, y in corners.round(4).tolist())

    def blanked(self, frame: Rgb) -> Rgb:
        """Return the frame with all outside the picture's inscribed ellipse black, and so without printed text."""
        left, top, right, bottom = self.pixels(frame.shape[1], frame.shape[0])
        inside = np.zeros(frame.shape[:2], np.uint8)
        cv2.ellipse(inside, (((left + right) / 2, (top + bottom) / 2), (right - left, bottom - top), 0), (1,), -1)
        return frame * inside[..., None]


WHOLE_FRAME = FieldOfView()


def find_field_of_view(frames: Iterable[Rgb]) -> FieldOfView:
    """Find the largest warm-coloured region over some frames of one size. Without one, it is the whole frame."""
    lit: NDArray[np.bool_] | None = None
    for frame in frames:
        lit = warm_pixels(frame) if lit is None else lit | warm_pixels(frame)
    if lit is None:
        return WHOLE_FRAME
    rows, columns = lit.shape
    contours, _ = cv2.findContours(without_text(lit), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    if not contours:
        return WHOLE_FRAME
    box = cv2.boundingRect(max(contours, key=cv2.contourArea))
    return WHOLE_FRAME if max(box[2:]) < MIN_SIDE_SHARE * min(rows, columns) else view_around(box, columns, rows)


def warm_pixels(frame: Rgb) -> NDArray[np.bool_]:
    """Mark the pixels that may be tissue or bile. Those are warm, while borders are black, grey or blue."""
    red, green, blue = cv2.split(frame)
    brightest = cv2.max(red, green)
    return np.asarray((brightest > LIT_LEVEL) & (cv2.subtract(brightest, blue) > LIT_LEVEL // 2))


def without_text(mask: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """Return a frame's mask as 0 and 1, without what is as thin as text."""
    side = min(mask.shape) // 40 | 1
    return np.asarray(cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_OPEN, np.ones((side, side), np.uint8)))


def view_around(box: Sequence[int], columns: int, rows: int) -> FieldOfView:
    """Return the square picture of which a box (left, top, width, height, in pixels) is the lit part."""
    left, top, width, height = box
    side = max(width, height)
    (x0, x1) = _widened(left, width, side, columns)
    (y0, y1) = _widened(top, height, side, rows)
    return FieldOfView(x0, y0, x1, y1)


def spread(total: int, count: int) -> list[int]:
    """Return up to `count` indices, evenly spread over `total` items."""
    return sorted({(2 * step + 1) * total // (2 * count) for step in range(count)}) if total else []


def _widened(start: int, length: int, side: int, limit: int) -> tuple[float, float]:
    """Return one axis of the box, as shares. Pictures are square, so a short axis had a dark end: restore it."""
    side = min(side, limit)
    first = min(max((limit - side) // 2, start + length - side), start)
    low = first / limit
    high = (first + side) / limit
    return (0.0 if low < EDGE_SHARE else low), (1.0 if high > 1 - EDGE_SHARE else high)


def _stretched(picture: Rgb, size: int) -> Rgb:
    across = picture.shape[1] / size
    down = picture.shape[0] / size
    steps = np.array([[across, 0, (across - 1) / 2], [0, down, (down - 1) / 2]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpAffine(picture, steps, (size, size), flags=flags, borderMode=cv2.BORDER_REPLICATE))
