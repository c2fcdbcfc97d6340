"""What a bundle measured about one finding on held-out frames. All evidence is in logits."""

import math
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray

FAR_TAIL_SCALE = 0.378
"""The mean excess of a Gaussian's highest 2.5%, in standard deviations."""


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
        rarest_measured: One over the number of held-out normal places. Nothing shows that the Gaussian holds for
            rarer levels, so from there on the tail is exponential, which falls far more slowly.
    """

    gate: float
    gate_share: float
    strong: float
    tail_origin: float
    tail_scale: float
    ratio_slope: float
    ratio_intercept: float
    rarest_measured: float = 0.0005

    def false_rate(self, evidence: ArrayLike) -> NDArray[np.float64]:
        """Return the share of normal places whose evidence is at least this."""
        return np.asarray(np.exp(-self.surprise(evidence)))

    def evidence_at(self, false_rate: float) -> float:
        """Return the evidence that this share of normal places reaches."""
        measured = max(false_rate, self.rarest_measured)
        deviations = FAR_TAIL_SCALE * math.log(measured / false_rate) - NormalDist().inv_cdf(measured)
        return self.tail_origin + self.tail_scale * deviations

    def surprise(self, evidence: ArrayLike) -> NDArray[np.float64]:
        """Return the negative logarithm of the false rate."""
        deviations = (np.asarray(evidence, float) - self.tail_origin) / self.tail_scale
        measured = np.minimum(deviations, -NormalDist().inv_cdf(self.rarest_measured))
        rate = np.vectorize(math.erfc, [float])(measured / math.sqrt(2)) / 2
        return np.asarray((deviations - measured) / FAR_TAIL_SCALE - np.log(rate))

    def log_ratio(self, evidence: ArrayLike) -> NDArray[np.float64]:
        """Return the log likelihood ratio of a lesion against a normal place."""
        return np.asarray(self.ratio_slope * self.surprise(evidence) + self.ratio_intercept)


UNCALIBRATED = Calibration(
    gate=-3.0, gate_share=0.2, strong=0.0, tail_origin=-3.0, tail_scale=2.0, ratio_slope=1.0, ratio_intercept=-3.0
)
"""Stands in while a bundle is being made, and for a finding that the held-out frames say nothing of."""
