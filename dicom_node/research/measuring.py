"""Training and evaluation on whole studies: a site's scored recordings, or else composed ones."""

from collections.abc import Iterator
from pathlib import Path

from dicom_node.recordings.encode import through_h264
from dicom_node.recordings.files import open_recording
from lewis_model.bundles import Bundle
from lewis_model.data.composed import compose
from lewis_model.data.dataset import Dataset
from lewis_model.data.examples import split_of
from lewis_model.data.tables import read_table
from lewis_model.errors import DatasetError
from lewis_model.evaluation import frames, studies
from lewis_model.evaluation.pool import Pool
from lewis_model.evaluation.statistics import Figures
from lewis_model.findings import Kind, Span
from lewis_model.inference.engine import Engine, load_engine
from lewis_model.inference.read import Outcome, read_recording
from lewis_model.training.finish import composed_sequences
from lewis_model.training.recipes import RECIPES
from lewis_model.training.stage_two import ScoredSequences

COMPOSED_STUDIES = 40


def open_bundle(name: str | None) -> Bundle | None:
    return None if name is None else Bundle.open(None if name == "shipped" else Path(name))


def readers_studies(engine: Engine, table: Path, split: str) -> Iterator[tuple[Outcome, float]]:
    """Each recording of a split, read, with its reader's score."""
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
    if table:
        return ScoredSequences.of(readers_studies(load_engine(bundle), table, "train"))
    return composed_sequences(bundle, dataset)


def measure(
    engine: Engine, dataset: Dataset, split: str, table: Path | None, out: Path, *, ablations: bool
) -> Iterator[tuple[str, Figures]]:
    """Each section of the evaluation, as soon as it is known."""
    bundle, examples = engine.bundle, dataset.split(split)
    plain = Pool.of(engine, dataset, examples)
    yield "Frames", frames.frame_figures(plain)
    val = plain if split == "val" else Pool.of(engine, dataset, dataset.split("val"))
    yield "Localisation", frames.localisation_figures(plain, val)
    encoded = Pool.of(engine, dataset, examples, through_h264) if any(map(dataset.is_video, examples)) else plain
    yield "Video after H.264", frames.run_figures(bundle, dataset, encoded)

    if table:
        title, scored = (
            "Studies with readers' scores",
            [studies.score_study(engine, *pair) for pair in readers_studies(engine, table, split)],
        )
        if not scored:
            raise DatasetError(f"{table} has no recording in the {split} split.")
    elif dataset.timelines:
        title, scored = "Composed studies (not a clinical validation)", []
        for study in compose(dataset, split, COMPOSED_STUDIES):
            has_stenosis = any(lesion.kind is Kind.STENOSIS for lesion in study.lesions)
            scored.append(studies.score_study(engine, encoded.read(bundle, study), study.reference_score, has_stenosis))
    else:
        return
    studies.plot_agreement(scored, title, out)
    yield title, studies.study_figures(scored)
    yield (
        "Each study",
        {str(number): {"reference": each.reference, **each.scores} for number, each in enumerate(scored, 1)},
    )
    if ablations:
        yield (
            "Ablations",
            studies.ablation_figures(scored, training_sequences(bundle, dataset, table), RECIPES["default"]),
        )


def describe_figures(title: str, figures: Figures) -> str:
    def shown(figure: object) -> str:
        return "{value} ({low} to {high})".format(**figure) if isinstance(figure, dict) else str(figure)

    rows = (
        f"  {name}: " + ", ".join(f"{key} {shown(value)}" for key, value in row.items())
        for name, row in figures.items()
    )
    return "\n".join([title, *rows])
