"""Stage 2: the sequence scorer, on the features of the frozen lesion parts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import update_bn

from lewis_model.errors import DatasetError
from lewis_model.findings import Kind
from lewis_model.inference.read import Outcome
from lewis_model.network.scorer import SequenceScorer
from lewis_model.sequence import FEATURES, MAX_JITTER, sequence_of
from lewis_model.training import optimise
from lewis_model.training.recipes import Recipe

JITTERS = 4
BATCH_SIZE = 8
FEATURES_SHOWN = 0.3


@dataclass(frozen=True)
class ScoredSequences:
    """`sequences` is (studies, windows, 900, features). The first window is the central one; the rest are jittered."""

    sequences: Tensor
    scores: Tensor

    @classmethod
    def of(cls, studies: Iterable[tuple[Outcome, float]]) -> "ScoredSequences":
        random, sequences = np.random.RandomState(0), []
        scores: list[float] = []
        for outcome, score in studies:
            if outcome.inference.refusal:
                raise DatasetError(f"Study {len(scores) + 1} cannot be used. {outcome.inference.refusal}")
            jitters = [(0, 0, 0), *random.randint(-MAX_JITTER, MAX_JITTER + 1, (JITTERS, 3)).tolist()]
            sequences.append(
                np.array([sequence_of(outcome.inference, outcome.features, each) for each in jitters], np.float16)
            )
            scores.append(score)
        if len(scores) < 2:
            raise DatasetError("The sequence scorer needs at least two studies.")
        return cls(torch.from_numpy(np.stack(sequences)), torch.tensor(scores, dtype=torch.float32))


def train_scorer(
    data: ScoredSequences,
    recipe: Recipe,
    hidden_columns: Sequence[int] = (),
    on_progress: Callable[[float], None] = lambda share: None,
) -> tuple[SequenceScorer, list[float]]:
    """The scorer, and each epoch's loss. For an ablation, it never sees `hidden_columns`."""
    torch.manual_seed(0)
    device = optimise.best_device()
    scorer = SequenceScorer().to(device)
    visible = torch.ones(FEATURES, device=device)
    visible[list(hidden_columns)] = 0
    optimiser = optimise.build_optimiser(scorer, recipe)
    studies, windows = data.sequences.shape[:2]
    history = []
    for epoch in range(recipe.scorer_epochs):
        optimise.set_rate(optimiser, recipe.scorer_rate * recipe.rate_share((epoch + 0.5) / recipe.scorer_epochs))
        losses = []
        for batch in torch.randperm(studies).tensor_split(max(1, studies // BATCH_SIZE)):
            sequences = data.sequences[batch, torch.randint(windows, batch.shape)].to(device).float() * visible
            # The feature vector also tells patients apart, which a few studies are enough to learn by heart.
            sequences[..., len(Kind) :] *= torch.rand(len(batch), 1, 1, device=device) < FEATURES_SHOWN
            loss = nn.functional.mse_loss(scorer.log_score(sequences), data.scores[batch].to(device).log1p())
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(scorer.parameters(), 1.0)
            optimiser.step()
            losses.append(loss.item())
        history.append(float(np.mean(losses)))
        on_progress((epoch + 1) / recipe.scorer_epochs)
    with torch.no_grad():
        scorer.get_parameter("lstm.weight_ih_l0").mul_(visible)
    update_bn(data.sequences[:, 0].float().tensor_split(max(1, studies // 64)), scorer, device)
    return scorer.cpu().eval(), history
