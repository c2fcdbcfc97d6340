"""The paper's scoring module."""

import torch
from torch import Tensor, nn

from lewis_model.sequence import FEATURES, WINDOW

HIDDEN = 32
LOG_SCALE = 3.0


class SequenceScorer(nn.Module):
    """An LSTM over 900 feature vectors with learnt tertile encodings, then batch normalisation, ReLU and a
    linear head on its last state.

    Takes (batch, 900, features) and gives (batch,) scores. The head works in log(1 + score), as the scale
    reaches 7,840 while the first band ends at 135.
    """

    def __init__(self) -> None:
        super().__init__()
        self.tertile_encodings = nn.Parameter(torch.zeros(3, FEATURES))
        self.lstm = nn.LSTM(FEATURES, HIDDEN, batch_first=True)
        self.head = nn.Sequential(nn.BatchNorm1d(HIDDEN, eps=1e-3), nn.ReLU(), nn.Linear(HIDDEN, 1))
        with torch.no_grad():
            # Gates that start with memories of up to 900 steps let the first tertile reach the last state.
            memory = torch.linspace(WINDOW / 3, 9 * WINDOW, HIDDEN).log()
            self.get_parameter("lstm.bias_ih_l0")[: 2 * HIDDEN] = torch.cat([-memory / 2 - 1, memory])
            self.get_parameter("lstm.weight_ih_l0")[:, 3:] *= 0.05

    def log_score(self, sequences: Tensor) -> Tensor:
        states, _ = self.lstm(sequences + self.tertile_encodings.repeat_interleave(WINDOW, dim=0))
        logarithm: Tensor = LOG_SCALE * (1 + self.head(states[:, -1])[:, 0])
        return logarithm

    def forward(self, sequences: Tensor) -> Tensor:
        return self.log_score(sequences).clamp(0, 8.967).exp() - 1
