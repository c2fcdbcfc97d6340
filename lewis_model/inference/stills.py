"""Loose images through the same steps as a recording's frames, each on its own."""

import csv
from collections.abc import Callable, Sequence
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


def write_probabilities(
    engine: Engine, folder: Path, paths: Sequence[Path], table: Path, on_progress: Callable[[int], None]
) -> list[str]:
    """Write a row for each readable image, and give a sentence for each of the others."""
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
    with table.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["file", *Kind, "usable"])
        writer.writerows(
            [as_text(path.relative_to(folder).as_posix()), *(f"{p:.6g}" for p in probabilities), int(usable)]
            for path, (probabilities, usable) in zip(paths, rows, strict=True)
            if path not in problems
        )
    return sorted(problems.values())
