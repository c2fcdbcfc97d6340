"""Training and evaluation on whole studies: a site's scored recordings, or else composed ones."""

from collections.abc import Iterator
from pathlib import Path

from dicom_node.examinations.files import open_recording
from dicom_node.recordings.encode import through_h264
from lewis_model.bundles import Bundle
from lewis_model.data.composed import compose
from lewis_model.data.dataset import Dataset
from lewis_model.data.examples import split_of
from lewis_model.data.footage import Footage
from lewis_model.data.tables import read_table
from lewis_model.errors import DatasetError
from lewis_model.evaluation import findings, frames, studies
from lewis_model.evaluation.statistics import Figures
from lewis_model.findings import Span
from lewis_model.inference.cached import CachedPredictions
from lewis_model.inference.engine import Engine
from lewis_model.inference.loading import load_engine
from lewis_model.inference.read import Outcome, read_recording
from lewis_model.scoring.assess import assess
from lewis_model.training.ablations import ablation_figures
from lewis_model.training.recipes import RECIPES
from lewis_model.training.stage_two import ScoredSequences, composed_sequences

COMPOSED_STUDIES = 60
COMPOSED = "Composed studies (not a clinical validation)"


def open_bundle(name: str | None) -> Bundle | None:
    """Open the bundle that an option names: a folder, or "shipped"."""
    return None if name is None else Bundle.open(None if name == "shipped" else Path(name))


def readers_studies(engine: Engine, table: Path, split: str) -> Iterator[tuple[Outcome, float]]:
    """Read each recording of a split, and yield it with its reader's score."""
    for row in read_table(table, ("recording", "score")):
        if (row["split"].lower() or split_of(row["group"] or row["recording"])) != split:
            continue
        first, last = (
            row.whole_number(name) if row[name] else None for name in ("first_duodenal_frame", "first_cecal_frame")
        )
        if not 0 <= (score := row.whole_number("score")) <= 7840:
            raise row.error("a Lewis score lies between 0 and 7840")
        recording = open_recording([table.parent / row["recording"]], span=Span(first, last) if first else None)
        outcome = read_recording(engine, recording)
        if outcome.inference.refusal:
            raise row.error(outcome.inference.refusal.removesuffix("."))
        yield outcome, score


def training_sequences(bundle: Bundle, dataset: Dataset, table: Path | None) -> ScoredSequences:
    """Return the studies to train the sequence scorers on: those of the table, or else composed ones."""
    if table:
        return ScoredSequences.of(readers_studies(load_engine(bundle), table, "train"))
    return composed_sequences(bundle, dataset)


def measure(
    engine: Engine, dataset: Dataset, split: str, table: Path | None, out: Path, *, ablations: bool
) -> Iterator[tuple[str, Figures]]:
    """Yield each section of the evaluation with its title, as soon as it is known."""
    examples = dataset.split(split)
    predicted = frames.predict_examples(engine, examples)
    yield "Frames", frames.frame_figures(predicted)
    yield "Frame quality", frames.quality_figures(predicted)
    val = predicted if split == "val" else frames.predict_examples(engine, dataset.split("val"))
    yield "Localisation", frames.localisation_figures(predicted, val)
    cached = CachedPredictions(engine, Footage(dataset, examples), through_h264)
    yield "Video after H.264", frames.run_figures(cached)

    if table:
        title = "Studies with readers' scores"
        scored = [studies.score_study(engine, *pair) for pair in readers_studies(engine, table, split)]
        if not scored:
            raise DatasetError(f"{table} has no recording in the {split} split.")
    elif dataset.timelines:
        title = COMPOSED
        scored = []
        comparisons = []
        for study in compose(cached.footage, COMPOSED_STUDIES):
            outcome = cached.read(study)
            scored.append(studies.score_study(engine, outcome, study.reference_score))
            comparisons.append(findings.Comparison(study, outcome.inference, assess(outcome.inference)))
        yield "Bands of composed studies", findings.band_figures(comparisons)
        yield "Lesions of composed studies", findings.lesion_figures(comparisons, cached.footage)
    else:
        return
    studies.plot_agreement(scored, title, out)
    yield title, studies.study_figures(scored)
    each_study = {str(number): {"reference": each.reference, **each.scores} for number, each in enumerate(scored, 1)}
    yield "Each study", each_study
    if ablations:
        training = training_sequences(engine.bundle, dataset, table)
        yield "Ablations", ablation_figures(scored, training, RECIPES["default"])


def describe_figures(title: str, figures: Figures) -> str:
    """Return a section as lines for the terminal."""

    def shown(figure: object) -> str:
        return "{value} ({low} to {high})".format(**figure) if isinstance(figure, dict) else str(figure)

    rows = (
        f"  {name}: " + ", ".join(f"{key} {shown(value)}" for key, value in row.items())
        for name, row in figures.items()
    )
    return "\n".join([title, *rows])
