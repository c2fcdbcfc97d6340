"""Precision, recall and mAP of ulcer boxes, and of masks where there are reference masks."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from lewis_model.data.examples import Example
from lewis_model.data.prepared import PreparedFrames
from lewis_model.evaluation.statistics import Figures
from lewis_model.findings import Kind
from lewis_model.inference.outlines import SIDE, boxes_of, mask_of
from lewis_model.inference.stills import StillPrediction

OVERLAPS = np.arange(0.5, 0.96, 0.05)


@dataclass(frozen=True)
class MatchedFrame:
    """One frame's predictions, best first, and their IoU with each true lesion: (predictions, lesions)."""

    confidences: list[float]
    overlaps: np.ndarray


def compare(predicted: Sequence[tuple[Example, StillPrediction]], source: str, *, masks: bool) -> list[MatchedFrame]:
    """Match predictions with the truth, on a source's frames whose ulcers are all located and those with no finding."""
    of_source = [(example, prediction) for example, prediction in predicted if example.source == source]
    located = [
        (example, prediction)
        for example, prediction in of_source
        if any(box.label == Kind.ULCER for box in example.boxes) and (example.has_reference_mask or not masks)
    ]
    if not located:
        return []
    truth = PreparedFrames([example for example, _ in located], [Kind.ULCER], SIDE)
    healthy = [(example, prediction) for example, prediction in of_source if not example.labels]
    frames = []
    for row, (_, prediction) in enumerate([*located, *healthy]):
        second = prediction.second_pass
        found = boxes_of(second, Kind.ULCER) if second else []
        if masks:
            count, regions = cv2.connectedComponents(truth.masks(row)[..., 0].copy()) if row < len(located) else (1, 0)
            wanted: list[np.ndarray] = [np.equal(regions, region) for region in range(1, count)]
            drawn = [mask_of(second, Kind.ULCER, each.box) > 0 for each in found if second]
            overlaps = [[(a & b).sum() / (a | b).sum() for b in wanted] for a in drawn]
        else:
            wanted = list(truth.boxes_of(row, Kind.ULCER)) if row < len(located) else []
            overlaps = [[_box_overlap(each.box, box) for box in wanted] for each in found]
        confidences = [prediction.probabilities[Kind.ULCER] * each.confidence for each in found]
        frames.append(MatchedFrame(confidences, np.reshape(overlaps, (len(found), len(wanted)))))
    return frames


def best_confidence(frames: list[MatchedFrame]) -> float:
    """Return the confidence with the best F1 at IoU 0.5."""
    confidences, precision, recall = _curve(frames, 0.5)
    return float(confidences[np.argmax(precision * recall / (precision + recall + 1e-9))]) if len(confidences) else 0.25


def figures(frames: list[MatchedFrame], confidence: float) -> Figures:
    """Return precision and recall at a confidence and IoU 0.5, and mAP at 0.5 and over 0.5 to 0.95."""
    confidences, precision, recall = _curve(frames, 0.5)
    kept = int((confidences >= confidence).sum())
    averages = [_average_precision(*_curve(frames, overlap)[1:]) for overlap in OVERLAPS]
    values = {
        "precision": precision[kept - 1] if kept else 0,
        "recall": recall[kept - 1] if kept else 0,
        "map50": averages[0],
        "map50_95": np.mean(averages),
    }
    return {"lesions": sum(frame.overlaps.shape[1] for frame in frames)} | {
        name: round(float(x), 4) for name, x in values.items()
    }


def _box_overlap(one: np.ndarray, other: np.ndarray) -> float:
    shared = np.prod((np.minimum(one[2:], other[2:]) - np.maximum(one[:2], other[:2])).clip(0))
    return float(shared / (np.prod(one[2:] - one[:2]) + np.prod(other[2:] - other[:2]) - shared))


def _curve(frames: list[MatchedFrame], least_overlap: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return confidence, precision and recall down the ranked predictions. Each lesion is matched at most once."""
    ranked = []
    for frame in frames:
        free = np.ones(frame.overlaps.shape[1])
        for confidence, overlaps in zip(frame.confidences, frame.overlaps, strict=True):
            if hit := (overlaps * free).max(initial=0) >= least_overlap:
                free[(overlaps * free).argmax()] = 0
            ranked.append((confidence, hit))
    confidences, hits = np.array(sorted(ranked, reverse=True)).reshape(-1, 2).T
    lesions = max(1, sum(frame.overlaps.shape[1] for frame in frames))
    return confidences, hits.cumsum() / np.arange(1, len(hits) + 1), hits.cumsum() / lesions


def _average_precision(precision: np.ndarray, recall: np.ndarray) -> float:
    return float(np.sum(np.diff(recall, prepend=0) * np.maximum.accumulate(precision[::-1])[::-1]))
