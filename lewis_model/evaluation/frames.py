"""How well single frames, and short stretches of video, are read."""

import numpy as np

from lewis_model.bundles import Bundle
from lewis_model.data.dataset import Dataset
from lewis_model.evaluation import localisation
from lewis_model.evaluation.pool import Pool, clip
from lewis_model.evaluation.statistics import Figures, auc, sensitivity_at_95, with_interval
from lewis_model.findings import Kind


def frame_figures(pool: Pool) -> Figures:
    """For each source and finding, against frames with no finding and against all other frames."""
    sources, groups = (np.array([getattr(example, name) for example in pool.examples]) for name in ("source", "group"))
    figures: Figures = {}
    for source in np.unique(sources).tolist():
        for channel, kind in enumerate(Kind):
            truth, logits = pool.has(kind), pool.examined.logits[:, channel]
            against_normal, every = (sources == source) & (truth | pool.normal), sources == source
            if 0 < truth[against_normal].sum() < against_normal.sum():
                measured = {"auc": (auc, against_normal), "auc_against_all": (auc, every)}
                measured["sensitivity_at_95_specificity"] = (sensitivity_at_95, against_normal)
                figures[f"{kind}, {source}"] = {"frames": int(truth[every].sum())} | {
                    name: with_interval(metric, truth[chosen], logits[chosen], groups[chosen].tolist())
                    for name, (metric, chosen) in measured.items()
                }
    return figures


def localisation_figures(pool: Pool, val: Pool) -> Figures:
    """At the confidence that is best on `val`."""
    figures: Figures = {}
    for source in sorted({example.source for example in pool.examples}):
        for name in ("boxes", "masks"):
            if frames := localisation.compare(pool, source, masks=name == "masks"):
                confidence = localisation.best_confidence(localisation.compare(val, source, masks=name == "masks"))
                figures[f"ulcer {name}, {source}"] = localisation.figures(frames, confidence)
    return figures


def run_figures(bundle: Bundle, dataset: Dataset, pool: Pool) -> Figures:
    """Each healthy stretch and each labelled run of ulcer frames, read as a recording of its own."""
    healthy, ulcers = (dataset.runs(pool.examples, label) for label in (None, Kind.ULCER))
    figures: Figures = {}
    if frames := sum(map(len, healthy)):
        false = [lesion for run in healthy for lesion in pool.read(bundle, clip(run)).inference.lesions]
        counted = sum(lesion.counted for lesion in false)
        figures["healthy video"] = {
            "frames": frames,
            "counted": counted,
            "candidates_per_1000": round(1000 * (len(false) - counted) / frames, 2),
        }
    if ulcers:
        found = [
            [each for each in pool.read(bundle, clip(run)).inference.lesions if each.kind is Kind.ULCER]
            for run in ulcers
        ]
        outcomes = {"counted": [any(each.counted for each in run) for run in found], "shown": list(map(bool, found))}
        figures["ulcer runs"] = {"runs": len(ulcers)} | {
            name: with_interval(lambda hits, _: hits.mean(), hits, hits) for name, hits in outcomes.items()
        }
    return figures
