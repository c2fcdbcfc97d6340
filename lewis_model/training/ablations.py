"""The paper's three ablations of its sequence scorer, each trained anew on the same sequences."""

import numpy as np
import torch
from sklearn.linear_model import RidgeCV

from lewis_model.evaluation.statistics import Figures, regression
from lewis_model.evaluation.studies import ScoredStudy
from lewis_model.findings import LEWIS_KINDS, Kind
from lewis_model.network.scorer import LOG_OF_HIGHEST_SCORE
from lewis_model.sequence import Variant
from lewis_model.training.recipes import Recipe
from lewis_model.training.stage_two import ScoredSequences, train_scorer


def ablation_figures(studies: list[ScoredStudy], training: ScoredSequences, recipe: Recipe) -> Figures:
    """Return the regression figures on `studies` without the detector, the stenosis branch and the LSTM."""
    sequences = np.stack([study.paper_sequence for study in studies])
    truth = [study.reference for study in studies]
    stenosis = LEWIS_KINDS.index(Kind.STENOSIS)
    hidden = {
        "LSTM without the detector": [column for column in range(Variant.PAPER.width) if column != stenosis],
        "LSTM without the stenosis branch": [stenosis],
    }
    figures = {}
    for name, columns in hidden.items():
        scorer, _ = train_scorer(training, Variant.PAPER, recipe, columns)
        figures[name] = regression(truth, scorer(torch.from_numpy(sequences)).detach().numpy())
    means = training.sequences[Variant.PAPER][:, 0].float().mean(1).numpy()
    ridge = RidgeCV().fit(means, training.scores.log1p().numpy())
    scores = np.expm1(ridge.predict(sequences.mean(1)).clip(0, LOG_OF_HIGHEST_SCORE))
    return figures | {"mean pooling in place of the LSTM": regression(truth, scores)}
