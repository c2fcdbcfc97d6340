"""A labelled frame, whichever format described it."""

import zlib
from dataclasses import dataclass, field
from pathlib import Path

from lewis_model.findings import FRAME_QUALITIES, NOT_CAPSULE, Kind

SPLITS = ("train", "val", "test")
SYNONYMS = {"erosion": Kind.ULCER, "aphtha": Kind.ULCER, "oedema": Kind.EDEMA, "stricture": Kind.STENOSIS}
NO_FINDING = {"", "normal", "none"}


@dataclass(frozen=True)
class Box:
    """A labelled region in pixels of its image, with its polygons where the source has a mask."""

    label: str
    corners: tuple[float, float, float, float]
    polygons: tuple[tuple[tuple[float, float], ...], ...] = ()


@dataclass(frozen=True)
class Example:
    """One frame.

    Attributes:
        name: As its table gives it.
        source: The camera or collection. Each has its own field of view and its own figures.
        group: The patient or video, which stays in one split.
        frame: Its number in the group's video, if it is from one.
        labels: Empty for no finding. A label without a box is somewhere in the frame.
        unknown: Labels that nobody looked for in this frame.
        mask: An image whose non-zero pixels outline the boxes' lesions.
        qualities: What is known of the frame as a whole, from 0 to 1 by name, such as its share of visible mucosa.
    """

    name: str
    path: Path
    source: str
    group: str
    split: str
    frame: int | None = None
    labels: frozenset[str] = frozenset()
    boxes: tuple[Box, ...] = ()
    unknown: frozenset[str] = frozenset()
    mask: Path | None = None
    qualities: dict[str, float] = field(default_factory=dict, hash=False)

    @property
    def has_reference_mask(self) -> bool:
        """Whether the data outlines its lesions, with a mask image or with polygons."""
        return self.mask is not None or any(box.polygons for box in self.boxes)

    def target(self, label: str) -> float:
        """Return what a network should give for this label: from 0 to 1, or -1 where that is unknown."""
        if label == NOT_CAPSULE:
            return float(label in self.labels)
        if NOT_CAPSULE in self.labels or label in self.unknown:
            return -1.0
        if label in FRAME_QUALITIES:
            return self.qualities.get(label, -1.0)
        return float(label in self.labels)


def label_of(text: str) -> str:
    """Return a label as we name it. The Lewis score counts erosions as ulcers."""
    label = "-".join(text.lower().split())
    return str(SYNONYMS.get(label, label))


def split_of(group: str) -> str:
    """Return a stable split for data that names none: one group in five goes to `val`."""
    return "val" if zlib.crc32(group.encode()) % 5 == 0 else "train"
