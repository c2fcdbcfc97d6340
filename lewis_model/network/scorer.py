"""The paper's scoring module."""

import torch
from torch import Tensor, nn

from lewis_model.findings import LEWIS_KINDS
from lewis_model.sequence import Variant

HIDDEN = 32
LOG_SCALE = 3.0
LOG_OF_HIGHEST_SCORE = 8.967


class SequenceScorer(nn.Module):
    """An LSTM with learnt tertile encodings, then batch normalisation, ReLU and a linear head on its last state.

    It takes (batch, 3 * variant.steps, variant.width) and gives (batch,) scores. The head works in log(1 + score),
    as the scale reaches 7,840 while the first band ends at 135.
    """

    def __init__(self, variant: Variant) -> None:
        super().__init__()
        self.steps = variant.steps
        self.tertile_encodings = nn.Parameter(torch.zeros(3, variant.width))
        self.lstm = nn.LSTM(variant.width, HIDDEN, batch_first=True)
        self.head = nn.Sequential(nn.BatchNorm1d(HIDDEN, eps=1e-3), nn.ReLU(), nn.Linear(HIDDEN, 1))
        with torch.no_grad():
            # Gates that start with long memories let the first tertile reach the last state.
            memory = torch.linspace(self.steps / 3, 9 * self.steps, HIDDEN).log()
            self.get_parameter("lstm.bias_ih_l0")[: 2 * HIDDEN] = torch.cat([-memory / 2 - 1, memory])
            self.get_parameter("lstm.weight_ih_l0")[:, len(LEWIS_KINDS) :] *= 0.05

    def log_score(self, sequences: Tensor) -> Tensor:
        """Return log(1 + score), unbounded."""
        states, _ = self.lstm(sequences + self.tertile_encodings.repeat_interleave(self.steps, dim=0))
        logarithm: Tensor = LOG_SCALE * (1 + self.head(states[:, -1])[:, 0])
        return logarithm

    def forward(self, sequences: Tensor) -> Tensor:
        return self.log_score(sequences).clamp(0, LOG_OF_HIGHEST_SCORE).exp() - 1
