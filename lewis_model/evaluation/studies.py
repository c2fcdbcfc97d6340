"""How well whole studies are scored: by the table on every frame, on the paper's sample, and by the LSTMs."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from lewis_model.evaluation.statistics import Figures, regression
from lewis_model.inference.engine import Engine, Floats
from lewis_model.inference.read import Outcome
from lewis_model.scoring.assess import assess
from lewis_model.scoring.table import MILD_FROM, MODERATE_FROM
from lewis_model.sequence import Variant, sample_indices, sequence_of

EVERY_FRAME = "table on every frame"
SAMPLE = "table on the paper's sample"
LSTM_NAMES = {Variant.PAPER: "LSTM", Variant.POOLED: "LSTM on every frame"}


@dataclass(frozen=True)
class ScoredStudy:
    """A study's reference score, each method's score by name, and its input to the paper's LSTM."""

    reference: float
    scores: dict[str, float]
    paper_sequence: Floats


def score_study(engine: Engine, outcome: Outcome, reference: float) -> ScoredStudy:
    """Score a study by every method. One that gets no score counts as 0, the worst answer for an ill patient."""
    inference = outcome.inference
    sampled = np.zeros(inference.frames_read + 1, bool)
    sampled[sample_indices(inference)] = True
    in_sample = tuple(each for each in inference.lesions if sampled[each.first_frame - 1 : each.last_frame].any())
    scores: dict[str, float] = {
        EVERY_FRAME: assess(inference).lewis_score or 0,
        SAMPLE: assess(replace(inference, lesions=in_sample)).lewis_score or 0,
    }
    sequences = {variant: sequence_of(variant, inference, outcome.features) for variant in Variant}
    for variant, name in LSTM_NAMES.items():
        if engine.bundle.has(variant.weights):
            scores[name] = round(engine.score_sequence(variant, sequences[variant]), 1)
    return ScoredStudy(reference, scores, sequences[Variant.PAPER])


def study_figures(studies: list[ScoredStudy]) -> Figures:
    """Return each method's regression figures, and what it gives the studies whose reference is 0."""
    figures: Figures = {}
    references = [study.reference for study in studies]
    for method in studies[0].scores:
        figures[method] = regression(references, [study.scores[method] for study in studies])
        if controls := [study.scores[method] for study in studies if study.reference == 0]:
            figures[f"lesion-free controls, {method}"] = {
                "studies": len(controls),
                "mean": round(float(np.mean(controls)), 1),
                "highest": max(controls),
                "scored_as_ill": sum(score >= MILD_FROM for score in controls),
            }
    return figures


def plot_agreement(studies: list[ScoredStudy], title: str, folder: Path) -> None:
    """Write `scatter.png` and `bland-altman.png`, with a panel for each method."""
    methods = list(studies[0].scores)
    truth = np.array([study.reference for study in studies])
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
