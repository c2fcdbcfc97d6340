"""Loose images through the same steps as a recording's frames, each on its own."""

import csv
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from lewis_model.data.images import read_image, shared_views
from lewis_model.data.tables import as_text
from lewis_model.errors import DatasetError
from lewis_model.field_of_view import Rgb
from lewis_model.findings import Kind
from lewis_model.frames import StillFrame
from lewis_model.inference.engine import Engine, sigmoid
from lewis_model.inference.examine import examine


@dataclass(frozen=True)
class ImagePrediction:
    """One image's probability of each finding, from 0 to 1, and whether it shows enough mucosa to be `usable`."""

    path: Path
    probabilities: dict[Kind, float]
    usable: bool


@dataclass(frozen=True)
class Predictions:
    """The predictions for the readable images, in their order, and a sentence for each of the other images."""

    images: list[ImagePrediction]
    problems: list[str]


def predict_images(
    engine: Engine, folder: Path, paths: Sequence[Path], on_progress: Callable[[int], None]
) -> Predictions:
    """Run the model on each of a folder's images. `on_progress` gets the number done so far.

    Raises:
        DatasetError: None of them is readable.
    """
    problems: dict[Path, str] = {}

    def read(path: Path) -> Rgb:
        try:
            return read_image(path)
        except DatasetError as error:
            problems[path] = str(error)
            return np.zeros((8, 8, 3), np.uint8)

    frames = [StillFrame(partial(read, path)) for path in paths]
    rows: list[tuple[list[float], bool]] = []
    views = shared_views(paths, [path.parent for path in paths])
    for chunk in examine(engine, zip(frames, views, strict=True), is_video=False):
        rows += zip(sigmoid(chunk.logits).tolist(), chunk.usable, strict=True)
        on_progress(len(rows))
    if len(problems) == len(paths):
        raise DatasetError(f"{folder} holds no readable image.")
    images = [
        ImagePrediction(path, dict(zip(Kind, probabilities, strict=True)), bool(usable))
        for path, (probabilities, usable) in zip(paths, rows, strict=True)
        if path not in problems
    ]
    return Predictions(images, sorted(problems.values()))


def write_probabilities(
    engine: Engine, folder: Path, paths: Sequence[Path], table: Path, on_progress: Callable[[int], None]
) -> list[str]:
    """Write `predict_images`' rows as a CSV table, and return a sentence for each unreadable image."""
    predictions = predict_images(engine, folder, paths, on_progress)
    with table.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["file", *Kind, "usable"])
        for image in predictions.images:
            name = as_text(image.path.relative_to(folder).as_posix())
            writer.writerow([name, *(f"{image.probabilities[kind]:.6g}" for kind in Kind), int(image.usable)])
    return predictions.problems
