"""How well whole studies are scored: by the table on every frame, on the paper's sample, and by the LSTM."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from matplotlib.figure import Figure
from sklearn.linear_model import RidgeCV

from lewis_model.evaluation.statistics import Figures, regression
from lewis_model.findings import Kind, Lesion
from lewis_model.inference.engine import Engine, Floats
from lewis_model.inference.read import Outcome
from lewis_model.scoring.assess import assess
from lewis_model.scoring.table import MILD_FROM, MODERATE_FROM
from lewis_model.sequence import FEATURES, sample_indices, sequence_of
from lewis_model.training.recipes import Recipe
from lewis_model.training.stage_two import ScoredSequences, train_scorer

EVERY_FRAME, SAMPLE, LSTM = "table on every frame", "table on the paper's sample", "LSTM"
STENOSIS_COLUMN = list(Kind).index(Kind.STENOSIS)


@dataclass(frozen=True)
class ScoredStudy:
    """`true_stenosis` is None where only the total is known."""

    reference: float
    scores: dict[str, float]
    sequence: Floats
    true_stenosis: bool | None
    stenoses: list[Lesion]


def score_study(engine: Engine, outcome: Outcome, reference: float, true_stenosis: bool | None = None) -> ScoredStudy:
    """A study that gets no score counts as 0, the worst answer for an ill patient."""
    inference, sequence = outcome.inference, sequence_of(outcome.inference, outcome.features)
    sampled = np.zeros(inference.frames_read + 1, bool)
    sampled[sample_indices(inference)] = True
    in_sample = tuple(
        lesion for lesion in inference.lesions if sampled[lesion.first_frame - 1 : lesion.last_frame].any()
    )
    scores: dict[str, float] = {
        EVERY_FRAME: assess(inference).lewis_score or 0,
        SAMPLE: assess(replace(inference, lesions=in_sample)).lewis_score or 0,
    }
    if engine.bundle.description.scorer_trained_on:
        scores[LSTM] = round(engine.score_sequence(sequence), 1)
    stenoses = [lesion for lesion in inference.lesions if lesion.kind is Kind.STENOSIS]
    return ScoredStudy(reference, scores, sequence, true_stenosis, stenoses)


def study_figures(studies: list[ScoredStudy]) -> Figures:
    figures: Figures = {}
    for method in studies[0].scores:
        figures[method] = regression(
            [study.reference for study in studies], [study.scores[method] for study in studies]
        )
        if controls := [study.scores[method] for study in studies if study.reference == 0]:
            figures[f"lesion-free controls, {method}"] = {
                "studies": len(controls),
                "mean": round(float(np.mean(controls)), 1),
                "highest": max(controls),
                "scored_as_ill": sum(score >= MILD_FROM for score in controls),
            }
    for name, truth in (("studies with a stenosis", True), ("studies without a stenosis", False)):
        if found := [study.stenoses for study in studies if study.true_stenosis is truth]:
            counted = sum(any(lesion.counted for lesion in lesions) for lesions in found)
            figures[name] = {
                "studies": len(found),
                "counted": counted,
                "only_suspected": sum(map(bool, found)) - counted,
            }
    return figures


def ablation_figures(studies: list[ScoredStudy], training: ScoredSequences, recipe: Recipe) -> Figures:
    """The paper's three ablations, each trained anew on the same sequences."""
    sequences, truth = np.stack([study.sequence for study in studies]), [study.reference for study in studies]
    hidden = {
        "LSTM without the detector": [column for column in range(FEATURES) if column != STENOSIS_COLUMN],
        "LSTM without the stenosis branch": [STENOSIS_COLUMN],
    }
    as_tensor = torch.from_numpy(sequences)
    scorers = {name: train_scorer(training, recipe, columns)[0] for name, columns in hidden.items()}
    figures = {name: regression(truth, scorer(as_tensor).detach().numpy()) for name, scorer in scorers.items()}
    pooled = RidgeCV().fit(training.sequences[:, 0].float().mean(1).numpy(), training.scores.log1p().numpy())
    return figures | {
        "mean pooling in place of the LSTM": regression(
            truth, np.expm1(pooled.predict(sequences.mean(1)).clip(0, 8.967))
        )
    }


def plot_agreement(studies: list[ScoredStudy], title: str, folder: Path) -> None:
    """Write `scatter.png` and `bland-altman.png`, with a panel for each method."""
    methods, truth = list(studies[0].scores), np.array([study.reference for study in studies])
    scatter, differences = (Figure((4.6 * len(methods), 4.6), layout="constrained") for _ in range(2))
    for column, method in enumerate(methods, 1):
        scores = np.array([study.scores[method] for study in studies])
        axes = scatter.add_subplot(1, len(methods), column, title=method, xlabel="Reference score", ylabel="Score")
        axes.scatter(truth, scores, alpha=0.5)
        axes.plot([0, 7840], [0, 7840], "k", linewidth=0.6)
        for edge in (MILD_FROM, MODERATE_FROM):
            axes.axhline(edge, color="grey", linestyle=":")
            axes.axvline(edge, color="grey", linestyle=":")
        axes.set_xscale("symlog", linthresh=100)
        axes.set_yscale("symlog", linthresh=100)
        axes = differences.add_subplot(
            1, len(methods), column, title=method, xlabel="Mean", ylabel="Score minus reference"
        )
        axes.scatter((scores + truth) / 2, scores - truth, alpha=0.5)
        for spread in (-1.96, 0, 1.96):
            axes.axhline(
                np.mean(scores - truth) + spread * np.std(scores - truth), color="k", linestyle="--" if spread else "-"
            )
    for figure, name in ((scatter, "scatter.png"), (differences, "bland-altman.png")):
        figure.suptitle(title)
        figure.savefig(folder / name)
