"""Whether a frame shows mucosa, and whether it comes from a capsule at all."""

from dataclasses import dataclass
from io import BytesIO

import cv2
import numpy as np
from numpy.typing import NDArray

from lewis_model.geometry import view_disc
from lewis_model.inference.engine import Floats, Images

CELL = 8
LIT_FROM = 40
MIN_LIT_SHARE = 0.15
MIN_MUCOSA_SHARE = 0.2
MIN_WARM_SHARE = 0.6
MIN_CONTRAST = 4
MAX_DISTANCE, MAX_DISTANCE_IF_SQUARE = 1.75, 1.0


@dataclass(frozen=True)
class Appearance:
    """How capsule frames' features and textures are spread. Each is a matrix that whitens them, with the mean as
    its last row. Textures are scaled so that 99% of the training frames lie within a distance of 1.
    """

    features: Floats
    textures: Floats

    @classmethod
    def load(cls, content: bytes) -> "Appearance":
        with np.load(BytesIO(content)) as archive:
            return cls(archive["features"], archive["textures"])


def whitened(vectors: Floats, whitening: Floats) -> Floats:
    # einsum, as a BLAS call would wake a pool of threads for a few microseconds of work.
    return np.asarray(np.einsum("fi,ij->fj", vectors - whitening[-1], whitening[:-1]))


@dataclass(frozen=True)
class Quality:
    """For each frame: its mean colour, and whether it is lit, looks like no capsule's, and shows enough mucosa."""

    colours: NDArray[np.uint8]
    lit: NDArray[np.bool_]
    foreign: NDArray[np.bool_]
    mucosa: NDArray[np.bool_]


def judge(images: Images, textures: Floats, appearance: Appearance) -> Quality:
    frames, size = images.shape[:2]
    side = size // CELL
    # Halvings are the quickest way to the mean of each cell.
    small: np.ndarray = images.reshape(-1, size, 3)
    for _ in range(3):
        small = cv2.resize(small, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    grid = small.reshape(frames, side, side, 3)
    cells = grid[:, view_disc(side, 0.95)].astype(np.float32)
    red, green, blue = np.moveaxis(cells, 2, 0)
    lit_cells = np.maximum(np.maximum(red, green), blue) > LIT_FROM
    lit = lit_cells.mean(1) >= MIN_LIT_SHARE
    # Under a capsule's white light, tissue, bile and blood all have less blue than red. Bile has as much green.
    warm = lit_cells & (red > 1.05 * blue) & (green < 1.4 * red)
    plain = np.maximum(red.std(1), green.std(1)) < MIN_CONTRAST
    # Nearly every capsule's picture is round. One that fills its corners gets less benefit of the doubt.
    corners = grid[:, [0, 0, -1, -1], [0, -1, 0, -1]]
    is_round = ((corners[..., 0] > LIT_FROM) & (corners[..., 0] > 1.2 * corners[..., 2])).sum(1) < 2
    distance = np.linalg.norm(whitened(textures, appearance.textures), axis=1)
    strange = distance > np.where(is_round, MAX_DISTANCE, MAX_DISTANCE_IF_SQUARE)
    unlike = (warm.sum(1) < MIN_WARM_SHARE * lit_cells.sum(1)) | plain | strange
    mucosa = (warm & (red > 1.12 * green)).mean(1) >= MIN_MUCOSA_SHARE
    return Quality(cells.mean(1).astype(np.uint8), lit, lit & unlike, mucosa)
