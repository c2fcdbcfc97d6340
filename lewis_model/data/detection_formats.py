"""YOLO and COCO labels, read as their own tools lay them out."""

from collections import defaultdict
from pathlib import Path

import numpy as np
import yaml
from pydantic import BaseModel, ValidationError

from lewis_model.data.examples import SPLITS, Box, Example, label_of, split_of
from lewis_model.data.images import image_size, list_images
from lewis_model.data.tables import read_text
from lewis_model.errors import DatasetError


class _YoloData(BaseModel):
    names: dict[int, str] | list[str]
    path: Path = Path()
    train: Path
    val: Path | None = None
    test: Path | None = None


class _CocoImage(BaseModel):
    id: int | str
    file_name: str
    group: str = ""


class _CocoAnnotation(BaseModel):
    image_id: int | str
    category_id: int
    bbox: tuple[float, float, float, float]
    segmentation: list[list[float]] | dict[str, object] | None = None


class _CocoCategory(BaseModel):
    id: int
    name: str


class _Coco(BaseModel):
    images: list[_CocoImage]
    annotations: list[_CocoAnnotation]
    categories: list[_CocoCategory]


def read_yolo(path: Path) -> list[Example]:
    """Read a `data.yaml` that names image folders, with boxes or polygons in `labels/` beside each `images/`."""
    try:
        data = _YoloData.model_validate(yaml.safe_load(read_text(path)))
    except (yaml.YAMLError, ValidationError) as error:
        raise DatasetError(f"{path} is not a YOLO data file with `names` and a `train` folder.") from error
    names = data.names if isinstance(data.names, dict) else dict(enumerate(data.names))
    root = path.parent / data.path
    examples = []
    for split in SPLITS:
        for image in list_images(root / folder) if (folder := getattr(data, split)) else []:
            before, found, after = str(image.resolve()).rpartition("/images/")
            labels = Path(f"{before}/labels/{after}" if found else after).with_suffix(".txt")
            boxes = _yolo_boxes(labels, names, image_size(image)) if labels.exists() else []
            examples.append(_example(image, root, "", split if data.val else "", boxes))
    return examples


def read_coco(path: Path) -> list[Example]:
    """Read one annotation file, with its images beside it or in `images/`. Its name or folder may give the split."""
    try:
        coco = _Coco.model_validate_json(read_text(path))
        names = {category.id: label_of(category.name) for category in coco.categories}
        boxes = defaultdict(list)
        for annotation in coco.annotations:
            x, y, width, height = annotation.bbox
            polygons = annotation.segmentation if isinstance(annotation.segmentation, list) else []
            box = Box(names[annotation.category_id], (x, y, x + width, y + height), tuple(map(_points, polygons)))
            boxes[annotation.image_id].append(box)
    except (ValidationError, KeyError, ValueError) as error:
        raise DatasetError(f"{path} is not a COCO file with images, categories and annotations with boxes.") from error
    words = [*path.stem.lower().split("_"), path.parent.name.lower()]
    split = next((split for word in words for split in SPLITS if word.startswith(split)), "")
    folder = path.parent / "images" if (path.parent / "images").is_dir() else path.parent
    return [_example(folder / image.file_name, folder, image.group, split, boxes[image.id]) for image in coco.images]


def _yolo_boxes(path: Path, names: dict[int, str], size: tuple[int, int]) -> list[Box]:
    boxes = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if not (words := line.replace(",", ".").split()):
            continue
        try:
            label = label_of(names[int(words[0])])
            points = np.array(words[1:], float).reshape(-1, 2)
            if len(points) < 2 or not (np.abs(points - 0.5) <= 0.55).all():
                raise ValueError(line)
        except (KeyError, ValueError) as error:
            raise DatasetError(f"{path}, line {number}: expected a known class and coordinates from 0 to 1.") from error
        points *= size
        is_box = len(points) == 2
        low, high = (points[0] - points[1] / 2, points[0] + points[1] / 2) if is_box else (points.min(0), points.max(0))
        boxes.append(Box(label, (*low, *high), () if is_box else (_points(points.ravel().tolist()),)))
    return boxes


def _points(flat: list[float]) -> tuple[tuple[float, float], ...]:
    return tuple(zip(flat[::2], flat[1::2], strict=True))


def _example(image: Path, root: Path, group: str, split: str, boxes: list[Box]) -> Example:
    name = image.relative_to(root).as_posix() if image.is_relative_to(root) else str(image)
    labels = frozenset(box.label for box in boxes)
    return Example(name, image, "site", group or name, split or split_of(group or name), None, labels, tuple(boxes))
