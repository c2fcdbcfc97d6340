"""Labelled frames from any of the formats, with what is needed to make sequences of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from lewis_model.data.detection_formats import read_coco, read_yolo
from lewis_model.data.examples import Example
from lewis_model.data.manifest import read_manifest
from lewis_model.errors import DatasetError

READERS = {".csv": read_manifest, ".tsv": read_manifest, ".yaml": read_yolo, ".yml": read_yolo, ".json": read_coco}
DEFAULT_NAMES = ("frames.csv", "data.yaml", "annotations.json")
TIMELINES = "galar-timelines.csv"
RUN_GAP_FRAMES = 10


@dataclass(frozen=True)
class Dataset:
    """Attributes:
    stills: The sources whose frames are numbered but are not consecutive frames of a video.
    timelines: A table of whole studies to lay composed ones out on, if the data has one.
    """

    examples: list[Example]
    stills: frozenset[str] = frozenset()
    timelines: Path | None = None

    def split(self, name: str) -> list[Example]:
        """A split's frames, with each video's in order."""
        chosen = [example for example in self.examples if example.split == name]
        if not chosen:
            raise DatasetError(f"The data has no frames in its {name} split.")
        return sorted(chosen, key=lambda example: (example.source, example.group, example.frame or 0))

    def is_video(self, example: Example) -> bool:
        return example.frame is not None and example.source not in self.stills

    def runs(self, examples: Sequence[Example], label: str | None) -> list[list[int]]:
        """Indices into a split of each unbroken stretch of video with this label, or with no finding."""
        runs: list[list[int]] = []
        matching = [
            (index, example)
            for index, example in enumerate(examples)
            if self.is_video(example) and (label in example.labels if label else not example.labels)
        ]
        for _, video in groupby(matching, lambda pair: (pair[1].source, pair[1].group)):
            previous = float("-inf")
            for index, example in video:
                if (example.frame or 0) - previous > RUN_GAP_FRAMES:
                    runs.append([])
                runs[-1].append(index)
                previous = example.frame or 0
        return runs


def read_dataset(paths: Sequence[Path], stills: Sequence[str] = ()) -> Dataset:
    files = [_table_in(path) if path.is_dir() else path for path in paths]
    if unknown := [file for file in files if file.suffix.lower() not in READERS]:
        raise DatasetError(f"{unknown[0]} is not a manifest (.csv), YOLO (.yaml) or COCO (.json) file.")
    examples = [example for file in files for example in READERS[file.suffix.lower()](file)]
    splits: dict[tuple[str, str], str] = {}
    for example in examples:
        if splits.setdefault((example.source, example.group), example.split) != example.split:
            raise DatasetError(f"The group {example.group} is in two splits; a patient must stay in one.")
    timelines = next(filter(Path.exists, (file.with_name(TIMELINES) for file in files)), None)
    return Dataset(examples, frozenset(stills), timelines)


def _table_in(folder: Path) -> Path:
    for name in DEFAULT_NAMES:
        if (folder / name).exists():
            return folder / name
    raise DatasetError(f"{folder} holds none of {', '.join(DEFAULT_NAMES)}.")
