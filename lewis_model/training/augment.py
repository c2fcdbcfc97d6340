"""MONAI transforms that make one camera's frames look like another's.

They work on 8-bit (rows, columns, 3) arrays through OpenCV, which keeps loading to a fraction of a CPU
training step. A sample holds `image`, `masks` and `boxes`, as `PreparedFrames` gives them. `unlocated` says that it
has a label without a box, and `foreign` that it is not from a capsule.
"""

from typing import Any

import cv2
import numpy as np
from monai.transforms import Compose, RandomizableTransform

from lewis_model.geometry import VIEW_RADIUS, view_disc

Sample = dict[str, Any]


class RandTurn(RandomizableTransform):
    """Rotation, mirroring, tilt and zoom. A capsule has no up. Lesions are kept in view."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.size = size
        self.source_disc = view_disc(size).astype(np.uint8)
        self.discs = [view_disc(size, radius).astype(np.uint8) for radius in (1.0, 1.03, VIEW_RADIUS, VIEW_RADIUS)]

    def __call__(self, data: Sample) -> Sample:
        """Return a changed copy of the sample."""
        boxes = data["boxes"].copy()
        # A lesion without a box may be at the very edge, so such a frame is hardly enlarged.
        zoom = self.R.uniform(0.88, 1.06 if data["unlocated"] else 1.3)
        angle = self.R.uniform(0, 2 * np.pi) if self.R.rand() < 0.6 else self.R.randint(4) * np.pi / 2
        turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        linear = turn * [self.R.choice([-1, 1]), 1] * zoom * self.R.uniform(0.94, 1.06, 2)
        shift = self.R.uniform(-1, 1, 2) * max(0.015, (zoom - 1) / 2)
        centres = ((boxes[:, 1:3] + boxes[:, 3:]) / 2 - 0.5) @ linear.T
        if (np.linalg.norm(centres + shift, axis=1) > 0.48).any():
            linear /= max(zoom, 1)
            centres /= max(zoom, 1)
            shift = np.zeros(2)
        # The box of the turned ellipse, as a box of turned corners would grow with every turn.
        halves = np.sqrt(((boxes[:, 3:] - boxes[:, 1:3]) / 2) ** 2 @ (linear**2).T)
        boxes[:, 1:] = (np.hstack([centres - halves, centres + halves]) + np.tile(shift, 2) + 0.5).clip(0, 1)

        middle = np.full(2, (self.size - 1) / 2)
        matrix = np.column_stack([linear, middle - linear @ middle + shift * self.size])
        shape = (self.size, self.size)
        image = cv2.warpAffine(cv2.copyTo(data["image"], self.source_disc), matrix, shape)
        masks = cv2.warpAffine(data["masks"], matrix, shape) if data["masks"].any() else data["masks"]
        return {**data, "image": cv2.copyTo(image, self.discs[self.R.randint(4)]), "masks": masks, "boxes": boxes}


class RandCameraColour(RandomizableTransform):
    """Another white balance, colour matrix, saturation, exposure and tone curve.

    A few frames get a strong blue or green cast as well. Some cameras show mucosa as lilac or olive, and a picture's
    colour alone must not say that it is not a capsule's.
    """

    def __call__(self, data: Sample) -> Sample:
        """Return a changed copy of the sample."""
        strength = self.R.uniform(0, 1)
        saturation = np.exp(strength * self.R.uniform(-0.5, 0.4))
        crosstalk = strength * self.R.normal(0, 0.06, (3, 3))
        matrix = saturation * np.eye(3) + (1 - saturation) * np.array([0.3, 0.59, 0.11]) + crosstalk
        matrix -= np.diag(crosstalk.sum(1))
        matrix *= np.exp(
            strength * (self.R.uniform(-0.35, 0.3) + self.R.uniform(-1, 1, (3, 1)) * [[0.1], [0.1], [0.25]])
        )
        if self.R.rand() < (0.3 if data["foreign"] else 0.08):
            matrix *= np.exp(self.R.uniform([[-0.3], [-0.2], [-0.3]], [[0.1], [0.35], [0.9]]))
        curve = 255 * (np.arange(256) / 255) ** np.exp(strength * self.R.uniform(-0.4, 0.35))
        return {**data, "image": cv2.LUT(cv2.transform(data["image"], matrix), curve.round().astype(np.uint8))}


class RandOptics(RandomizableTransform):
    """Softer or sharper optics, a coarser sensor, and a lossy codec."""

    def __call__(self, data: Sample) -> Sample:
        """Return a changed copy of the sample."""
        image = data["image"]
        choice = self.R.rand()
        if choice < 0.2:
            image = cv2.GaussianBlur(image, (5, 5), self.R.uniform(0.4, 1.2))
        elif choice < 0.45:
            amount = self.R.uniform(0.3, 1.6)
            image = cv2.addWeighted(image, 1 + amount, cv2.GaussianBlur(image, (5, 5), 1.2), -amount, 0)
        elif choice < 0.55:
            side = int(len(image) * self.R.uniform(0.55, 0.9))
            image = cv2.resize(cv2.resize(image, (side, side)), image.shape[:2], interpolation=cv2.INTER_CUBIC)
        if self.R.rand() < 0.3:
            _, packed = cv2.imencode(".jpg", image[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, self.R.randint(35, 90)])
            image = cv2.imdecode(packed, cv2.IMREAD_COLOR_RGB)
        return {**data, "image": image}


class RandScreenFurniture(RandomizableTransform):
    """Keeps printed text and black boxes from telling other endoscopes' pictures from a capsule's.

    Most pictures that are not a capsule's are cut down to a part away from their edges, and a few capsule
    frames without a finding get such furniture.
    """

    def __call__(self, data: Sample) -> Sample:
        """Return a changed copy of the sample."""
        image = data["image"]
        size = len(image)
        if data["foreign"] and self.R.rand() < 0.7:
            side = int(size * self.R.uniform(0.55, 0.8))
            left = self.R.randint(min(size // 4, size - side - 1), size - side)
            top = self.R.randint((size - side) // 2 + 1)
            part = image[top : top + side, left : left + side]
            return {**data, "image": cv2.resize(part, (size, size), interpolation=cv2.INTER_CUBIC)}
        if not (data["foreign"] or data["unlocated"] or len(data["boxes"])) and self.R.rand() < 0.05:
            image = image.copy()
            if self.R.rand() < 0.6:
                image[-int(size * self.R.uniform(0.2, 0.35)) :, : int(size * self.R.uniform(0.2, 0.35))] = 0
            for row in self.R.randint(size // 8, size, 4):
                cv2.putText(image, str(self.R.randint(10**6)), (2, row), 0, self.R.uniform(0.2, 0.35), (230,) * 3)
        return {**data, "image": image}


def augmentation(size: int) -> Compose:
    """Return the whole augmentation for frames of `size` pixels a side."""
    return Compose([RandScreenFurniture(), RandTurn(size), RandCameraColour(), RandOptics()], map_items=False)


def graft(sample: Sample, donor: Sample, corners: np.ndarray, random: np.random.RandomState) -> np.ndarray | None:
    """Blend a box of the donor into lit mucosa of the sample, in the sample's light.

    Few videos show ulcers, so without this the network can tell an ulcer frame by its patient's mucosa.

    Returns:
        How far the box's corners moved, as shares of the picture; None if it did not fit.
    """
    size = len(sample["image"])
    centre = (corners[:2] + corners[2:]) / 2 * size
    half = (corners[2:] - corners[:2]) / 2 * size * 1.45 + 4
    x0, y0 = (centre - half).clip(0).astype(int)
    x1, y1 = (centre + half).clip(0, size).astype(int)
    width = x1 - x0
    height = y1 - y0
    if max(width, height) > 0.7 * size:
        return None
    left = random.randint(size - width)
    top = random.randint(size - height)
    patch = donor["image"][y0:y1, x0:x1].astype(np.float32)
    ground = sample["image"][top : top + height, left : left + width].astype(np.float32)
    radius = np.hypot(*np.meshgrid(np.linspace(-1, 1, width), np.linspace(-1, 1, height)))
    within = radius < 1
    if min(np.quantile(patch[..., 0][within], 0.03), np.quantile(ground[..., 0][within], 0.03)) < 60:
        return None
    rim = within & (radius > 0.7)
    gain = (ground[rim].mean(0) + 4) / (patch[rim].mean(0) + 4)
    alpha = ((1 - radius) / 0.4).clip(0, 1)[..., None]
    sample["image"] = np.array(sample["image"])
    sample["image"][top : top + height, left : left + width] = (ground + alpha * (patch * gain - ground)).clip(0, 255)
    sample["masks"][top : top + height, left : left + width] = donor["masks"][y0:y1, x0:x1]
    return np.array([(left - x0) / size, (top - y0) / size] * 2)
