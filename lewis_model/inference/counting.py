"""Which lesions count, by the error of the whole study, and how likely each is to be real.

A small bowel is thousands of places, so a level that one normal place in a thousand reaches is reached in most
healthy recordings. The level that a lesion needs therefore rises with the number of places that were seen, and
falls with the number of lesions that stand out together.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lewis_model.calibration import Calibration
from lewis_model.inference.engine import sigmoid

HOSPITAL_MARGIN = 3
"""Another patient's or hospital's normal places may reach any level this many times as often as the held-out ones.

It is the least whole number at which no group of the public `val` frames, left out of the fit, has an ulcer counted.
"""
CHANCE_LEVEL = 0.03
"""How likely, at most, chance alone is to give as many lesions of that strength as are counted."""
FALSE_DISCOVERY_RATE = 0.3
PRIOR_LESIONS = 2.0
"""The lesions that a recording is taken to have before its own evidence is heard."""


def expected_false(evidence: ArrayLike, places: ArrayLike, calibration: Calibration) -> NDArray[np.float64]:
    """Return how many of so many normal places are expected to reach each evidence, with the margin."""
    return np.asarray(HOSPITAL_MARGIN * np.asarray(places) * calibration.false_rate(evidence))


def discoveries(false_counts: NDArray[np.float64], independent: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Mark the lesions that count, given for each the number of false ones expected at its strength.

    As in Benjamini and Hochberg's procedure, the strongest k count for the largest k at which the false ones are a
    small share of k. Chance must also be unlikely to give k at all, which is what keeps a healthy bowel at none.
    Only `independent` lesions add to k: one flake of debris that is seen five times is one chance event.
    """
    order = np.argsort(false_counts, kind="stable")
    counts = independent[order].cumsum().tolist()
    passing = [
        rank
        for rank, (false, count) in enumerate(zip(false_counts[order], counts, strict=True), 1)
        if false <= FALSE_DISCOVERY_RATE * count and chance_of_at_least(count, false) <= CHANCE_LEVEL
    ]
    counted = np.zeros(len(false_counts), bool)
    counted[order[: max(passing, default=0)]] = True
    return counted


def confidences(
    evidence: ArrayLike, places: ArrayLike, independent: NDArray[np.bool_], calibration: Calibration
) -> NDArray[np.float64]:
    """Return each lesion's probability of being real, given its evidence and the places that it stood out from.

    The number of real lesions in the recording is estimated from the `independent` ones' probabilities, so a doubtful
    finding is likelier in a bowel that is plainly ill.
    """
    log_ratios = calibration.log_ratio(evidence)
    probabilities = np.zeros(len(log_ratios))
    for _ in range(20):
        share = np.minimum(0.5, (PRIOR_LESIONS + probabilities[independent].sum()) / np.asarray(places))
        probabilities = sigmoid(log_ratios + np.log(share / (1 - share))).astype(float)
    return probabilities


def chance_of_at_least(count: int, expected: float) -> float:
    """Return the upper tail of a Poisson distribution. Importing SciPy for it would slow every start."""
    log_terms = np.cumsum(np.log(np.append(1.0, max(expected, 1e-300) / np.arange(1, count))))
    return float(1 - np.exp(log_terms - expected).sum())
