"""Figures with 95% intervals from 1,000 bootstrap resamples of patients."""

import warnings
from collections.abc import Callable, Sequence
from typing import Any, SupportsFloat

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import binomtest, rankdata

from lewis_model.scoring.table import band_of

RESAMPLES = 1000
Figures = dict[str, Any]
Metric = Callable[[np.ndarray, np.ndarray], SupportsFloat]


def auc(truth: np.ndarray, scores: np.ndarray) -> float:
    """Return the area under the ROC curve of scores against a boolean truth."""
    positives = truth.sum()
    return float((rankdata(scores)[truth].sum() - positives * (positives + 1) / 2) / (positives * (~truth).sum()))


def sensitivity_at(specificity: float) -> Metric:
    """Return the metric that gives the sensitivity at this specificity."""

    def sensitivity(truth: np.ndarray, scores: np.ndarray) -> float:
        return float(np.mean(scores[truth] > np.quantile(scores[~truth], specificity))) if (~truth).any() else np.nan

    return sensitivity


def share_with_interval(hits: ArrayLike) -> Figures:
    """Return how many of some yes-or-no outcomes are yes, as a count and as a share with Wilson's 95% interval."""
    outcomes = np.asarray(hits, bool)
    if not len(outcomes):
        return {"count": 0, "of": 0}
    low, high = binomtest(int(outcomes.sum()), len(outcomes)).proportion_ci(method="wilson")
    share = {"value": round(float(outcomes.mean()), 4), "low": round(float(low), 4), "high": round(float(high), 4)}
    return {"count": int(outcomes.sum()), "of": len(outcomes), "share": share}


REGRESSION: dict[str, Metric] = {
    "mse": lambda truth, score: np.mean((truth - score) ** 2),
    "rmse": lambda truth, score: np.sqrt(np.mean((truth - score) ** 2)),
    "mae": lambda truth, score: np.mean(np.abs(truth - score)),
    "r2": lambda truth, score: 1 - np.mean((truth - score) ** 2) / np.var(truth),
    "explained_variance": lambda truth, score: 1 - np.var(truth - score) / np.var(truth),
    "spearman": lambda truth, score: np.corrcoef(rankdata(truth), rankdata(score))[0, 1],
    "band_agreement": lambda truth, score: np.mean(
        [band_of(a) is band_of(b) for a, b in zip(truth, score, strict=True)]
    ),
}


def with_interval(metric: Metric, truth: ArrayLike, scores: ArrayLike, groups: Sequence[object] = ()) -> Figures:
    """Return a metric's `value`, `low` and `high`, each None where it is undefined.

    Without groups, each item is a patient. A resample on which the metric is undefined is left out.
    """
    truth = np.asarray(truth)
    scores = np.asarray(scores, float)
    _, membership = np.unique(np.asarray(groups) if len(groups) else np.arange(len(truth)), return_inverse=True)
    members = [np.flatnonzero(membership == group) for group in range(membership.max() + 1)]
    draws = np.random.RandomState(0).randint(len(members), size=(RESAMPLES, len(members)))
    with warnings.catch_warnings(action="ignore"):
        picks = (np.concatenate([members[group] for group in draw]) for draw in draws)
        values = np.array([metric(truth[pick], scores[pick]) for pick in picks])
        figures = [
            float(metric(truth, scores)),
            *np.nanpercentile(np.where(np.isfinite(values), values, np.nan), (2.5, 97.5)),
        ]
    return {
        name: round(float(x), 4) if np.isfinite(x) else None
        for name, x in zip(("value", "low", "high"), figures, strict=True)
    }


def regression(truth: ArrayLike, scores: ArrayLike) -> Figures:
    """Return each of the `REGRESSION` metrics with its interval."""
    return {name: with_interval(metric, np.asarray(truth, float), scores) for name, metric in REGRESSION.items()}
