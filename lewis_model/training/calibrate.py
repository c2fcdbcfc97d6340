"""Thresholds from the `val` split, and what capsule frames look like from the `train` split."""

from pathlib import Path

import numpy as np

from lewis_model.bundles import Thresholds
from lewis_model.data.dataset import Dataset
from lewis_model.evaluation.pool import Pool
from lewis_model.findings import Kind
from lewis_model.inference.engine import Floats
from lewis_model.inference.examine import Examined
from lewis_model.inference.tracks import LINK_BELOW_CANDIDATE, Tracker

OPEN_GATE = Thresholds(gate=-3.0, candidate=-1.0, counted=2.0)
GATE_BELOW_LINK = 0.5
CANDIDATES_PER_1000 = {Kind.ULCER: 2.5, Kind.STENOSIS: 0.0, Kind.EDEMA: 0.5}
STILL_SPECIFICITY = {Kind.ULCER: (0.75, 0.985), Kind.STENOSIS: (0.995, 0.999), Kind.EDEMA: (0.98, 0.999)}
"""The least specificity on stills without the finding, for a candidate and for a counted lesion."""
COUNTED_MARGIN = 0.25
LEAST_CANDIDATE = {Kind.ULCER: -1.5, Kind.STENOSIS: -1.0, Kind.EDEMA: -1.0}
LEAST_COUNTED = 1.0


def choose_thresholds(dataset: Dataset, val: Pool) -> dict[Kind, Thresholds]:
    """Count only what no healthy stretch of video reached, and show a few candidates in 1,000 healthy frames.

    Stills set a floor under both, as they come from many more patients than the videos do.
    """
    runs = [val.as_video(run) for run in dataset.runs(val.examples, None)]
    stills = np.array([not dataset.is_video(example) for example in val.examples])
    thresholds = {}
    for kind in Kind:
        logits = val.examined.logits[:, list(Kind).index(kind)]
        free = ~val.has(kind) if kind is Kind.STENOSIS else val.normal
        levels = logits[free & stills] if (free & stills).any() else logits[free]
        candidate, counted = np.quantile(levels, STILL_SPECIFICITY[kind]) if len(levels) else (0.0, 0.0)
        candidate = max(candidate, LEAST_CANDIDATE[kind])
        allowed = CANDIDATES_PER_1000[kind] * sum(len(run.frames) for run in runs) / 1000
        false = _false_tracks(kind, candidate, runs)
        counted = max(counted, candidate, LEAST_COUNTED, *(evidence + COUNTED_MARGIN for evidence in false))
        while len(_false_tracks(kind, candidate, runs)) > allowed:
            candidate += 0.1
        gate = candidate - LINK_BELOW_CANDIDATE - GATE_BELOW_LINK
        thresholds[kind] = Thresholds(
            *(round(float(level), 2) for level in (min(gate, 0), candidate, max(counted, candidate)))
        )
    return thresholds


def save_appearance(features: Floats, textures: Floats, path: Path) -> None:
    """Both are of augmented frames, so that other cameras' colours lie within what is usual."""
    np.savez(path, features=_whitening(features), textures=_whitening(textures))


def _whitening(vectors: Floats) -> Floats:
    mean = vectors.mean(0)
    variances, axes = np.linalg.eigh(np.cov(vectors.T))
    matrix = axes / np.sqrt(variances.clip(0) + 0.01 * variances.mean() + 1e-9)
    usual = np.quantile(np.linalg.norm((vectors - mean) @ matrix, axis=1), 0.99)
    return np.vstack([matrix / usual, mean], dtype=np.float32)


def _false_tracks(kind: Kind, candidate: float, runs: list[Examined]) -> list[float]:
    """The evidence of each track that these stretches raise."""
    tracker, tracks = Tracker(kind, Thresholds(0, candidate, 0)), []
    for run in runs:
        tracks += [*map(tracker.see, run.hits(kind, tracker.floor)), tracker.close()]
    return [track.evidence for track in tracks if track]
