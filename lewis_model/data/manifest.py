"""Our own format: `frames.csv`, with `boxes.csv` beside it."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from lewis_model.data.examples import NO_FINDING, SPLITS, Box, Example, label_of, split_of
from lewis_model.data.tables import Row, read_table
from lewis_model.findings import NOT_CAPSULE

CORNERS = ("x0", "y0", "x1", "y1")


def read_manifest(path: Path) -> list[Example]:
    """Read `frames.csv` and the `boxes.csv` beside it. Raises `DatasetError`, naming the line at fault."""
    rows = read_table(path, ("file", "labels"))
    names = set(map(file_name, rows))
    boxes: defaultdict[str, list[Box]] = defaultdict(list)
    if (box_table := path.with_name("boxes.csv")).exists():
        for row in read_table(box_table, ("file", "label", *CORNERS)):
            x0, y0, x1, y1 = (row.number(corner) for corner in CORNERS)
            if file_name(row) not in names:
                raise row.error(f'"{row["file"]}" is not in {path.name}')
            if not row["label"]:
                raise row.error("the label is empty")
            if x1 <= x0 or y1 <= y0:
                raise row.error("x1 and y1 must be greater than x0 and y0")
            boxes[file_name(row)].append(Box(label_of(row["label"]), (x0, y0, x1, y1)))
    return [_example(row, path.parent, tuple(boxes[file_name(row)])) for row in rows]


def read_not_capsule(path: Path) -> list[Example]:
    """Read a table of pictures that are not from a capsule: `file`, and optionally `kind` and `split`."""
    return [
        replace(_example(row, path.parent, ()), source=row["kind"] or NOT_CAPSULE, labels=frozenset([NOT_CAPSULE]))
        for row in read_table(path, ("file",))
    ]


def file_name(row: Row) -> str:
    """Return the row's `file`, with forward slashes."""
    if not row["file"]:
        raise row.error("the file's name is empty")
    return row["file"].replace("\\", "/")


def _labels(text: str) -> set[str]:
    return {label_of(label) for label in re.split("[;,|]", text)} - NO_FINDING


def _example(row: Row, folder: Path, boxes: tuple[Box, ...]) -> Example:
    name = file_name(row)
    group = row["group"] or name
    split = row["split"].lower().replace("validation", "val") or split_of(group)
    if split not in SPLITS:
        raise row.error(f'the split must be train, val or test, not "{row["split"]}"')
    return Example(
        name=name,
        path=folder / name,
        source=row["source"] or "site",
        group=group,
        split=split,
        frame=row.whole_number("frame") if row["frame"] else None,
        labels=frozenset(_labels(row["labels"]) | {box.label for box in boxes}),
        boxes=boxes,
        unknown=frozenset(_labels(row["unknown"])),
        mask=folder / row["mask"] if row["mask"] else None,
    )
