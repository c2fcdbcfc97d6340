"""What a bundle measured about one finding on held-out frames. All evidence is in logits."""

import math
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True)
class Calibration:
    """How a finding's evidence behaves in normal places, and in lesions.

    Attributes:
        gate: The first-pass logit from which a frame joins a track.
        gate_share: The share of normal places that reach the gate.
        strong: The first-pass logit that few normal places reach. A track above it is never passed over.
        tail_origin, tail_scale: The mean and standard deviation of the Gaussian whose upper tail fits the highest
            evidence of normal places.
        ratio_slope, ratio_intercept: The log likelihood ratio of a lesion against a normal place is a line with
            this slope and intercept over the evidence's `surprise`.
    """

    gate: float
    gate_share: float
    strong: float
    tail_origin: float
    tail_scale: float
    ratio_slope: float
    ratio_intercept: float

    def false_rate(self, evidence: ArrayLike) -> NDArray[np.float64]:
        """Return the share of normal places whose evidence is at least this."""
        deviations = (np.asarray(evidence, float) - self.tail_origin) / self.tail_scale
        return np.asarray(np.vectorize(math.erfc, [float])(deviations / math.sqrt(2)) / 2)

    def evidence_at(self, false_rate: float) -> float:
        """Return the evidence that this share of normal places reaches."""
        return self.tail_origin - self.tail_scale * NormalDist().inv_cdf(false_rate)

    def surprise(self, evidence: ArrayLike) -> NDArray[np.float64]:
        """Return the negative logarithm of the false rate."""
        return np.asarray(-np.log(self.false_rate(evidence) + 1e-300))

    def log_ratio(self, evidence: ArrayLike) -> NDArray[np.float64]:
        """Return the log likelihood ratio of a lesion against a normal place."""
        return np.asarray(self.ratio_slope * self.surprise(evidence) + self.ratio_intercept)


UNCALIBRATED = Calibration(
    gate=-3.0, gate_share=0.2, strong=0.0, tail_origin=-3.0, tail_scale=2.0, ratio_slope=1.0, ratio_intercept=-3.0
)
"""Stands in while a bundle is being made, and for a finding that the held-out frames say nothing of."""
