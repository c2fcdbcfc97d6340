"""Each finding's calibration from the `val` split, and what capsule frames look like from the `train` split."""

import math
from collections.abc import Iterator
from dataclasses import astuple, replace
from itertools import groupby
from pathlib import Path

import numpy as np
from scipy.stats import norm
from sklearn.linear_model import LogisticRegression

from lewis_model.calibration import UNCALIBRATED, Calibration
from lewis_model.data.examples import Example
from lewis_model.findings import RULES, Kind
from lewis_model.inference.cached import CachedPredictions
from lewis_model.inference.engine import Floats
from lewis_model.inference.places import PlaceFinder
from lewis_model.inference.second_pass import run_second_pass
from lewis_model.inference.tracks import EVIDENCE_FRAMES, Hit, Track

GATE_SHARE = 0.2
UNSCORED_GATE_SHARE = 0.05
STRONG_SHARE = 0.02
TAIL_SHARE = 0.025
"""The shares of normal places that reach the gate, that count as strong, and that the tail is fitted to."""
MIN_TAIL_PLACES = 10
MIN_TAIL_SCALE = 1.5
MIN_LESIONS = 5
MIN_RATIO_SLOPE = 0.2


def calibrate_findings(val: CachedPredictions) -> dict[Kind, Calibration]:
    """Measure each finding on held-out places.

    A finding outside the score is reported only if those hold enough examples of it. With too few normal places, a
    finding keeps the calibration that the bundle has.
    """
    description = val.bundle.description
    places = list(_places(val))
    calibration = dict(description.calibration)
    for kind in (kind for kind in RULES if kind in description.outputs):
        normal = [frames for frames, example in places if example.target(kind) == 0]
        lesions = [frames for frames, example in places if example.target(kind) == 1]
        if len(normal) >= 2 * MIN_TAIL_PLACES and (RULES[kind].in_score or len(lesions) >= MIN_LESIONS):
            calibration[kind] = _calibrate(val, kind, normal, lesions)
    return calibration


def fit_tail(evidence: Floats) -> tuple[float, float]:
    """Return the mean and standard deviation of the Gaussian that fits the highest of the normal places' evidence."""
    count = max(MIN_TAIL_PLACES, round(TAIL_SHARE * len(evidence)))
    highest = np.sort(evidence)[::-1][:count]
    deviations = norm.isf((np.arange(count) + 0.5) / len(evidence))
    scale = max(MIN_TAIL_SCALE, float(np.polyfit(deviations, highest, 1)[0]))
    return float(highest.mean() - scale * deviations.mean()), scale


def save_appearance(features: Floats, textures: Floats, path: Path) -> None:
    """Write an `Appearance`. Give it augmented frames, so that other cameras' colours lie within what is usual."""
    np.savez(path, features=_whitening(features), textures=_whitening(textures))


def _places(val: CachedPredictions) -> Iterator[tuple[list[int], Example]]:
    """Yield each still's drifting frames, and each place of the videos, with an example that has its labels."""
    footage = val.footage
    for index in footage.stills():
        yield list(footage.clip(index)), footage.examples[index]
    videos = [(index, each) for index, each in enumerate(footage.examples) if footage.dataset.is_video(each)]
    for _, members in groupby(videos, lambda pair: (pair[1].source, pair[1].group, pair[1].labels)):
        indices, examples = zip(*members, strict=True)
        frames = [footage.clip(index)[0] for index in indices]
        chunk = val.chunk(frames)
        for place in np.split(frames, np.flatnonzero(PlaceFinder().mark(chunk.embeddings, chunk.repeats))[1:]):
            yield place.tolist(), examples[0]


def _calibrate(val: CachedPredictions, kind: Kind, normal: list[list[int]], lesions: list[list[int]]) -> Calibration:
    is_scored = kind in val.bundle.description.scored_kinds
    tracks = [_track(val, kind, frames) for frames in (*normal, *lesions)]
    is_lesion = np.arange(len(tracks)) >= len(normal)
    peaks = np.array([track.peak for track in tracks])
    gate_share = max(GATE_SHARE if is_scored else UNSCORED_GATE_SHARE, 1.5 * MIN_TAIL_PLACES / len(normal))
    gate, strong = np.quantile(peaks[~is_lesion], [1 - gate_share, 1 - STRONG_SHARE])
    if RULES[kind].second_pass:
        gated = [track for track in tracks if track.peak >= gate]
        run_second_pass(val, kind, gated, EVIDENCE_FRAMES if is_scored else 1)
    evidence = np.array([track.evidence for track in tracks], np.float32)
    origin, scale = fit_tail(evidence[~is_lesion])
    exact = replace(UNCALIBRATED, gate=gate, gate_share=gate_share, strong=strong)
    exact = replace(exact, tail_origin=origin, tail_scale=scale, rarest_measured=1 / len(normal))
    if (is_lesion & (peaks >= gate)).sum() >= MIN_LESIONS:
        fit = LogisticRegression().fit(exact.surprise(evidence[peaks >= gate, None]), is_lesion[peaks >= gate])
        intercept = fit.intercept_.item() + math.log(len(normal) / len(lesions))
        exact = replace(exact, ratio_slope=max(MIN_RATIO_SLOPE, fit.coef_.item()), ratio_intercept=intercept)
    return Calibration(*(float(f"{value:.4g}") for value in astuple(exact)))


def _track(val: CachedPredictions, kind: Kind, frames: list[int]) -> Track:
    chunk = val.chunk(frames)
    logits = chunk.logits[:, val.bundle.description.outputs.index(kind)]
    best = np.argsort(-logits)[:EVIDENCE_FRAMES].tolist()
    hits = [Hit(float(logits[index]), index, index, chunk.embeddings[index], chunk.pictures[index]) for index in best]
    return Track(0, len(frames) - 1, 0, len(frames) - 1, hits, len(frames))


def _whitening(vectors: Floats) -> Floats:
    mean = vectors.mean(0)
    variances, axes = np.linalg.eigh(np.cov(vectors.T))
    matrix = axes / np.sqrt(variances.clip(0) + 0.01 * variances.mean() + 1e-9)
    usual = np.quantile(np.linalg.norm((vectors - mean) @ matrix, axis=1), 0.99)
    return np.vstack([matrix / usual, mean], dtype=np.float32)
