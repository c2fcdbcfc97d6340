"""Loose images through the same two passes as a recording's frames, each on its own."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from lewis_model.bundles import APPEARANCE
from lewis_model.data.images import read_image, shared_views
from lewis_model.data.tables import as_text
from lewis_model.errors import DatasetError
from lewis_model.field_of_view import Rgb
from lewis_model.findings import LEWIS_KINDS, SECOND_PASS_KINDS
from lewis_model.frames import StillFrame
from lewis_model.inference.engine import Engine, Images, SecondPass, sigmoid
from lewis_model.inference.first_pass import Picture, crop_all, map_chunks, predict_chunk
from lewis_model.inference.quality import Appearance, thumbnails_of

SECOND_PASS_FROM = -3.0
SECOND_PASS_ALONE_FROM = -1.5
"""Between these first-pass logits the second pass takes over by degrees, so that no probability jumps."""


@dataclass(frozen=True)
class StillPrediction:
    """What the model makes of one picture.

    Attributes:
        probabilities: From 0 to 1, by the name of each of the bundle's outputs.
        usable: Whether it is a capsule's and shows enough mucosa.
        lit, foreign: As in `Quality`.
        second_pass: With boxes and masks; None if the first pass found nothing.
    """

    probabilities: dict[str, float]
    usable: bool
    lit: bool
    foreign: bool
    second_pass: SecondPass | None


@dataclass(frozen=True)
class ImagePrediction:
    """One image's value from 0 to 1 for each of the model's outputs, and whether it shows enough mucosa."""

    path: Path
    probabilities: dict[str, float]
    usable: bool


@dataclass(frozen=True)
class Predictions:
    """The predictions for the readable images, in their order, and a sentence for each of the other images."""

    images: list[ImagePrediction]
    problems: list[str]


def predict_cropped(engine: Engine, appearance: Appearance, images: Images) -> list[StillPrediction]:
    """Run the first pass on cropped pictures, and the second on each in which it may have found something."""
    outputs = engine.bundle.description.outputs
    chunk = predict_chunk(
        engine, appearance, [], images, thumbnails_of(images), np.zeros(len(images), bool), exact=True
    )
    logits = chunk.logits.copy()
    shares = np.interp(logits, (SECOND_PASS_FROM, SECOND_PASS_ALONE_FROM), (0, 1)) * [
        name in SECOND_PASS_KINDS for name in outputs
    ]
    chosen = np.flatnonzero(shares.any(1)).tolist()
    second_passes = dict(zip(chosen, engine.second_pass(images[chosen]) if chosen else [], strict=True))
    for index, second_pass in second_passes.items():
        logits[index] += shares[index] * (second_pass.logits - logits[index])
    quality = chunk.quality
    return [
        StillPrediction(
            probabilities=dict(zip(outputs, probabilities, strict=True)),
            usable=bool(quality.mucosa[index] and not quality.foreign[index]),
            lit=bool(quality.lit[index]),
            foreign=bool(quality.foreign[index]),
            second_pass=second_passes.get(index),
        )
        for index, probabilities in enumerate(sigmoid(logits).tolist())
    ]


def predict_stills(engine: Engine, pictures: Iterable[Picture]) -> Iterator[StillPrediction]:
    """Yield a prediction for each picture in order, with the work spread over the engine's threads."""
    appearance = Appearance.load(engine.bundle.read(APPEARANCE))

    def predict(_previous: list[Picture], chunk: list[Picture]) -> list[StillPrediction]:
        return predict_cropped(engine, appearance, crop_all(chunk, engine.bundle.description.size))

    for predictions in map_chunks(engine, pictures, predict):
        yield from predictions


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
    views = shared_views(paths, [path.parent for path in paths])
    images = []
    for path, prediction in zip(paths, predict_stills(engine, zip(frames, views, strict=True)), strict=True):
        if path not in problems:
            images.append(ImagePrediction(path, prediction.probabilities, prediction.usable))
        on_progress(len(images) + len(problems))
    if not images:
        raise DatasetError(f"{folder} holds no readable image.")
    return Predictions(images, sorted(problems.values()))


def write_predictions(images: Sequence[ImagePrediction], folder: Path, table: Path) -> None:
    """Write a CSV row for each image: its path within the folder, the Lewis findings, `usable`, and the rest."""
    others = [name for name in images[0].probabilities if name not in LEWIS_KINDS]
    with table.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, ["file", *LEWIS_KINDS, "usable", *others])
        writer.writeheader()
        for image in images:
            values = {name: f"{probability:.6g}" for name, probability in image.probabilities.items()}
            writer.writerow({"file": name_in(folder, image.path), "usable": int(image.usable), **values})


def name_in(folder: Path, path: Path) -> str:
    """Return an image's path within a folder, as a table's cell that no spreadsheet runs as a formula."""
    return as_text(path.relative_to(folder).as_posix())
