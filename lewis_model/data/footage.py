"""A split's labelled frames as moving pictures: video as it is, and each still drifting for a few frames."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate

import cv2
import numpy as np

from lewis_model.data.dataset import Dataset
from lewis_model.data.examples import Example
from lewis_model.data.images import read_image, shared_views
from lewis_model.field_of_view import Rgb
from lewis_model.findings import NOT_CAPSULE
from lewis_model.geometry import view_disc

SIDE = 224
DRIFT_FRAMES = 6
DRIFT_SHIFT = 0.012
DRIFT_DEGREES = 2.0
"""The most that a still moves from one frame to the next: a share of its side, and a turn."""
DRIFT_ZOOM = 1.04
DISC = view_disc(SIDE).astype(np.uint8)


class Footage:
    """The frames that composed studies are cut from, in one numbering.

    Attributes:
        examples: The capsule frames among those given, in their order.
    """

    def __init__(self, dataset: Dataset, examples: Sequence[Example]) -> None:
        self.dataset = dataset
        self.examples = [example for example in examples if NOT_CAPSULE not in example.labels]
        lengths = (1 if dataset.is_video(example) else DRIFT_FRAMES for example in self.examples)
        self._starts = [0, *accumulate(lengths)]

    def __len__(self) -> int:
        return self._starts[-1]

    def clip(self, first: int, last: int | None = None) -> range:
        """Return the frames of one example, or of the examples from `first` to `last` inclusive."""
        return range(self._starts[first], self._starts[(first if last is None else last) + 1])

    def stills(self) -> list[int]:
        """Return the indices of the examples that are not from a video."""
        return [index for index, example in enumerate(self.examples) if not self.dataset.is_video(example)]

    def video_runs(self, label: str | None) -> list[list[int]]:
        """Return the frames of each unbroken stretch of video with this label, or with no finding."""
        return [[self._starts[index] for index in run] for run in self.dataset.runs(self.examples, label)]

    def frames(self) -> Iterator[Rgb]:
        """Yield every frame, cropped to its field of view and `SIDE` pixels square."""
        views = shared_views([each.path for each in self.examples], [each.source for each in self.examples])
        for example, view in zip(self.examples, views, strict=True):
            picture = view.crop(read_image(example.path), SIDE)
            yield from [picture] if self.dataset.is_video(example) else drifting(picture, example.name)


def drifting(picture: Rgb, name: str) -> Iterator[Rgb]:
    """Yield a `SIDE`-pixel still as it slides and turns behind the camera's round window, alike for one name."""
    random = np.random.RandomState(zlib.crc32(name.encode()))
    shift = random.uniform(-DRIFT_SHIFT, DRIFT_SHIFT, 2) * SIDE
    degrees = random.choice([-1, 1]) * random.uniform(DRIFT_DEGREES / 2, DRIFT_DEGREES)
    picture = np.asarray(cv2.copyTo(picture, DISC))
    for step in np.arange(DRIFT_FRAMES) - (DRIFT_FRAMES - 1) / 2:
        matrix = cv2.getRotationMatrix2D(((SIDE - 1) / 2,) * 2, step * degrees, DRIFT_ZOOM)
        matrix[:, 2] += step * shift
        moved = cv2.warpAffine(picture, matrix, (SIDE, SIDE), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT)
        yield np.asarray(cv2.copyTo(moved, DISC))
