"""Convert decoded frames to RGB, by what the stream itself says or shows."""

from dataclasses import dataclass
from functools import cache

import av
import cv2
import numpy as np
from numpy.typing import NDArray

from lewis_model.field_of_view import FieldOfView, Rgb

PLANAR_8_BIT = {f"yuv{range_}{sampling}p" for range_ in ("", "j") for sampling in (420, 422, 444)}
FULL_RANGE = 2
LUMA_WEIGHTS = {1: (0.2126, 0.0722), 7: (0.212, 0.087), 9: (0.2627, 0.0593)}
"""The luma weights of red and blue, by FFmpeg's number for the matrix. Any other matrix, or none, is BT.601."""


@dataclass(frozen=True, slots=True)
class VideoFrame:
    """A decoded video frame, as the model's `Frame`. It is converted to RGB only when asked."""

    frame: av.VideoFrame

    def rgb(self) -> Rgb:
        """Return the whole frame as (rows, columns, 3) uint8."""
        if self.frame.format.name not in PLANAR_8_BIT:
            return np.asarray(self.frame.to_ndarray(format="rgb24"), np.uint8)
        size = (self.frame.width, self.frame.height)
        return self._converted(cv2.merge([cv2.resize(plane, size) for plane in self._planes()]))

    def crop(self, view: FieldOfView, size: int) -> Rgb:
        """Return the field of view as (size, size, 3) uint8. Shrinking before converting is a fifth of the work."""
        if self.frame.format.name not in PLANAR_8_BIT:
            return view.crop(self.rgb(), size)
        return self._converted(view.crop_planes(self._planes(), size))

    def _planes(self) -> list[NDArray[np.uint8]]:
        return [
            np.frombuffer(plane, np.uint8).reshape(plane.height, plane.line_size)[:, : plane.width]
            for plane in self.frame.planes
        ]

    def _converted(self, components: np.ndarray) -> Rgb:
        full_range = self.frame.color_range == FULL_RANGE or "j" in self.frame.format.name
        return np.asarray(cv2.transform(components, _matrix(self.frame.colorspace, full_range=full_range)))


def components_to_rgb(components: Rgb, *, stated_ycbcr: bool) -> Rgb:
    """Return a still's three components as RGB. They are what is stated, unless they cannot be.

    Converters often leave the wrong colour tag. Black is (0, 128, 128) in YCbCr, so two last components near zero
    are RGB. So is tissue, whose components fall in RGB, while in YCbCr its last is well above its second.
    """
    cells = components[:: max(1, len(components) // 24), :: max(1, components.shape[1] // 24)].reshape(-1, 3)
    first, second, third = cells.mean(0)
    if stated_ycbcr:
        is_ycbcr = (cells[:, 1:].max(1) < 32).mean() < 0.02 and not (third < second < min(first, 128) and third < 100)
    else:
        is_ycbcr = third > second + 8 and second < 128 and cells[:, 2].min() > 96 and cells[:, 1].min() > 32
    return np.asarray(cv2.transform(components, _matrix(0, full_range=True))) if is_ycbcr else components


@cache
def _matrix(colourspace: int, *, full_range: bool) -> NDArray[np.float64]:
    """Return the (3, 4) matrix that turns (Y, Cb, Cr, 1) into (R, G, B)."""
    red, blue = LUMA_WEIGHTS.get(colourspace, (0.299, 0.114))
    green = 1 - red - blue
    matrix = np.array(
        [[1, 0, 2 - 2 * red], [1, 2 * blue * (blue - 1) / green, 2 * red * (red - 1) / green], [1, 2 - 2 * blue, 0]]
    )
    if not full_range:
        matrix *= (255 / 219, 255 / 224, 255 / 224)
    return np.column_stack([matrix, -matrix @ (0 if full_range else 16, 128, 128)])
