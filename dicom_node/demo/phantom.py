"""A drawn phantom of a capsule recording. It shows that the software runs, and says nothing about accuracy."""

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from lewis_model.field_of_view import Rgb
from lewis_model.geometry import view_disc

SIDE = 288
BORDER = 16
STEP = 10
ULCERS_AT = (0.2, 0.72, 0.86)
MUCOSA = (196, 120, 72)
RIM = (200, 82, 66)
BASE = (226, 200, 160)


def phantom_frames(count: int = 1000, ulcers_at: tuple[float, ...] = ULCERS_AT) -> Iterator[Rgb]:
    """Yield `count` RGB frames of (320, 320, 3) that pan along a mucosa-like texture, the same on each call.

    Args:
        ulcers_at: Where to draw an ulcer, a pale spot in a red rim, as shares of the recording.
    """
    random = np.random.RandomState(0)
    shape = (SIDE, SIDE + count * STEP)
    shade = 1 + 0.05 * _noise(random, shape, 3) + 0.025 * _noise(random, shape, 9) + 0.07 * _noise(random, shape, 70)
    strip = np.full((*shape, 3), MUCOSA, np.float32)
    for number, share in enumerate(ulcers_at):
        _draw_ulcer(strip, SIDE // 2 + int(share * count) * STEP, 11 + 4 * number, random)
    strip *= shade[..., None]
    axis = np.linspace(-1, 1, SIDE, dtype=np.float32)
    light = ((1.08 - 0.42 * (axis[:, None] ** 2 + axis**2)) * view_disc(SIDE, 1.04))[..., None]
    for index in range(count):
        picture = cv2.convertScaleAbs(strip[:, index * STEP : index * STEP + SIDE] * light)
        frame = cv2.copyMakeBorder(picture, BORDER, BORDER, BORDER, BORDER, cv2.BORDER_CONSTANT)
        yield np.asarray(cv2.putText(frame, "DRAWN PHANTOM", (4, SIDE + 2 * BORDER - 4), 0, 0.4, (255, 255, 255), 1))


def _noise(random: np.random.RandomState, shape: tuple[int, int], grain: int) -> NDArray[np.float32]:
    coarse = random.randn(shape[0] // grain + 2, shape[1] // grain + 2).astype(np.float32)
    return np.asarray(cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC))


def _draw_ulcer(strip: NDArray[np.float32], column: int, radius: int, random: np.random.RandomState) -> None:
    patch = strip[:, column - SIDE // 2 : column + SIDE // 2]
    rows, columns = np.indices((SIDE, SIDE)) - SIDE / 2
    distance = np.hypot(columns / 1.4, rows - random.uniform(-40, 40)) / radius + 0.16 * _noise(
        random, (SIDE, SIDE), 12
    )
    for colour, weight in ((RIM, (2.9 - distance) / 1.5), (BASE, (1.1 - distance) / 0.3)):
        patch += weight.clip(0, 0.9)[..., None] * (np.array(colour) - patch)
