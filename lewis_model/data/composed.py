"""Composed studies: real frames of one split, laid out on real studies' timelines.

They test detection and counting. Their reference score comes from the labels by our own descriptor
rules, so they are not a clinical validation.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lewis_model.data.dataset import Dataset
from lewis_model.data.examples import Example, label_of
from lewis_model.data.images import image_size
from lewis_model.data.tables import read_table
from lewis_model.errors import DatasetError
from lewis_model.findings import Detection, Kind, Lesion, Span
from lewis_model.inference_result import InferenceResult, ModelIdentity
from lewis_model.scoring.assess import assess
from lewis_model.scoring.table import Band, band_of

FRAMES = 12_600
"""Three and a half hours at one frame a second, as in the paper."""
SEED = 2008
MAX_CLIP_FRAMES = 40
STENOSIS_FRAMES = 120
LESIONS_APART_FRAMES = 180
STENOSIS_CHANCE = 0.15
LABELS = ModelIdentity("labels", "", "", (Kind.ULCER, Kind.STENOSIS))


@dataclass(frozen=True)
class ComposedStudy:
    """A `Timing`. `indices` picks each frame from the split, and `lesions` is the truth."""

    timeline: str
    indices: NDArray[np.int64]
    lesions: tuple[Lesion, ...]

    def elapsed_s(self) -> NDArray[np.float64]:
        return np.arange(len(self.indices), dtype=np.float64)

    def span(self) -> Span:
        return Span(1, len(self.indices))

    @property
    def reference_score(self) -> int:
        blank, seen = np.zeros((len(self.indices), 3), np.uint8), np.ones(len(self.indices), bool)
        inference = InferenceResult(
            LABELS, blank.astype(np.float32), seen, blank, self.elapsed_s(), self.lesions, span=self.span()
        )
        return assess(inference).lewis_score or 0


def read_timelines(path: Path) -> dict[str, list[float]]:
    """For each study, where in its small bowel each run of ulcers or erosions starts, from 0 to 1."""
    intervals = defaultdict(list)
    for row in read_table(path, ("study", "first", "last", "labels")):
        labels = set(map(label_of, row["labels"].split(";")))
        if "small-intestine" in labels:
            intervals[row["study"]].append((row.number("first"), row.number("last"), Kind.ULCER in labels))
    return {
        study: [(first - rows[0][0]) / (rows[-1][1] + 1 - rows[0][0]) for first, _, ulcer in rows if ulcer]
        for study, rows in intervals.items()
    }


def compose(dataset: Dataset, split: str, count: int) -> list[ComposedStudy]:
    """`count` studies, the same every time, spread evenly over the three bands."""
    examples = dataset.split(split)
    healthy: defaultdict[str, list[int]] = defaultdict(list)
    for run in dataset.runs(examples, None):
        healthy[examples[run[0]].group] += run
    ulcers = [run[:MAX_CLIP_FRAMES] for run in dataset.runs(examples, Kind.ULCER)]
    stenoses = [index for index, example in enumerate(examples) if Kind.STENOSIS in example.labels]
    if not (dataset.timelines and healthy and ulcers):
        raise DatasetError(f"Composed studies need timelines, and video with and without ulcers in the {split} split.")
    timelines = read_timelines(dataset.timelines)
    random = np.random.RandomState(SEED)
    wanted = Counter(list(Band)[number % 3] for number in range(count))
    studies = []
    for _ in range(200 * count):
        name = random.choice(sorted(timelines))
        clips = [(place, ulcers[random.randint(len(ulcers))]) for place in timelines[name]]
        if stenoses and random.rand() < STENOSIS_CHANCE:
            clips.insert(0, (random.uniform(0.3, 0.95), [random.choice(stenoses)] * STENOSIS_FRAMES))
        video = healthy[random.choice(sorted(healthy))]
        study = _lay_out(str(name), np.roll([*video, *video[::-1]], random.randint(len(video))), clips, examples)
        if wanted[band := band_of(study.reference_score)]:
            wanted[band] -= 1
            studies.append(study)
        if len(studies) == count:
            return studies
    raise DatasetError(f"The {split} split's lesions do not give studies in all three bands.")


def _lay_out(
    name: str, healthy: NDArray[np.int64], clips: list[tuple[float, list[int]]], examples: Sequence[Example]
) -> ComposedStudy:
    """One patient's healthy video, forth and back, with the clips cut in. One too close to another is left out."""
    indices = np.resize(healthy, FRAMES)
    lesions: list[Lesion] = []
    for place, clip in clips:
        first = 1 + min(int(place * FRAMES), FRAMES - len(clip))
        last = first + len(clip) - 1
        if any(
            first - LESIONS_APART_FRAMES < each.last_frame and each.first_frame < last + LESIONS_APART_FRAMES
            for each in lesions
        ):
            continue
        indices[first - 1 : last] = clip
        detection = Detection(first, 1.0, (), _area_share(examples[clip[len(clip) // 2]]))
        for kind in sorted(examples[clip[0]].labels & set(LABELS.scored_kinds)):
            lesions.append(Lesion(f"{kind}-{first}", Kind(kind), first, last, 1.0, True, (detection,)))
    return ComposedStudy(name, indices, tuple(lesions))


def _area_share(example: Example) -> float:
    """Of the ellipse in its largest ulcer box, within the round picture."""
    columns, rows = image_size(example.path)
    corners = [box.corners for box in example.boxes if box.label == Kind.ULCER]
    return max(((x1 - x0) * (y1 - y0) / (columns * rows) for x0, y0, x1, y1 in corners), default=0.0)
