"""The steps from labelled frames to a finished bundle."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
import torch
from matplotlib.figure import Figure

from lewis_model.bundles import APPEARANCE, SCORER_WEIGHTS, WEIGHTS, Bundle, Description
from lewis_model.data.composed import compose
from lewis_model.data.dataset import Dataset
from lewis_model.data.manifest import with_model_labels
from lewis_model.data.prepared import PreparedFrames, label_names
from lewis_model.errors import DatasetError
from lewis_model.evaluation.pool import Codec, Pool
from lewis_model.findings import Kind
from lewis_model.inference.engine import load_engine
from lewis_model.inference.runtime import Runtime
from lewis_model.network.encoders import CSP
from lewis_model.network.eval_model import EvalModel
from lewis_model.network.weights import load_network
from lewis_model.training import bundle_writer, calibrate
from lewis_model.training.batches import Batches
from lewis_model.training.export import export_network, export_scorer
from lewis_model.training.recipes import Recipe
from lewis_model.training.stage_one import Budget, History, StageOne
from lewis_model.training.stage_two import ScoredSequences, train_scorer

OnProgress = Callable[[float], None]
COMPOSED_TRAINING_STUDIES = 150
APPEARANCE_FRAMES = 4000
QUANTISATION_FRAMES = 400
MIN_FRAMES_TO_SCORE = 20


@dataclass(frozen=True)
class Plan:
    """Attributes:
    start: A bundle to go on from, in place of the encoder's own pretrained weights.
    teacher: A bundle to distil.
    model_labels: A partial list of edema labels that no person made. Edema then earns no points.
    """

    recipe: Recipe
    encoder: str
    budget: Budget
    name: str
    version: str
    start: Bundle | None = None
    teacher: Bundle | None = None
    model_labels: Path | None = None


def train_lesion_parts(dataset: Dataset, plan: Plan, folder: Path, on_progress: OnProgress) -> Bundle:
    """Stage 1. Its checkpoint, curves and history go to `training/` in the bundle's folder."""
    cv2.setNumThreads(0)
    torch.manual_seed(0)
    examples = dataset.split("train")
    scored = tuple(kind for kind in Kind if sum(kind in each.labels for each in examples) >= MIN_FRAMES_TO_SCORE)
    if Kind.ULCER not in scored:
        raise DatasetError(f"The train split needs at least {MIN_FRAMES_TO_SCORE} frames labelled ulcer or erosion.")
    if plan.model_labels:
        examples, scored = with_model_labels(examples, plan.model_labels), tuple(set(scored) - {Kind.EDEMA})
    labels = list(plan.start.description.labels) if plan.start else label_names(examples)
    # Data that never labels a finding says nothing of its absence either.
    unlabelled = {label for label in labels if not any(label in example.labels for example in examples)}
    examples = [replace(example, unknown=example.unknown | unlabelled) for example in examples]

    if plan.encoder == CSP and not plan.start:
        plan = replace(plan, recipe=replace(plan.recipe, frozen_stem=False, pretrained_rate_share=1))

    work = folder / "training"
    work.mkdir(parents=True, exist_ok=True)
    network = _starting_network(plan, len(labels), resuming=(work / "checkpoint.pt").exists())
    teacher = load_network(plan.teacher) if plan.teacher else None
    if teacher and teacher.size != network.size:
        raise DatasetError(f"The teacher takes {teacher.size} pixels a side, and this recipe {network.size}.")
    stage = StageOne(network, PreparedFrames(examples, labels, network.size), plan.recipe, teacher)
    stage.run(
        plan.budget, PreparedFrames(dataset.split("val"), labels, network.size), work / "checkpoint.pt", on_progress
    )
    (work / "history.json").write_text(json.dumps(stage.history, indent=1))
    _plot_curves(stage.history, work / "curves.png")

    bundle_writer.save_weights(stage.averaged, folder / WEIGHTS)
    encoder = plan.start.description.encoder if plan.start else plan.encoder
    gates = dict.fromkeys(Kind, calibrate.OPEN_GATE)
    in_order = tuple(kind for kind in Kind if kind in scored)
    description = Description(1, encoder, network.size, tuple(labels), in_order, gates, None, {})
    return bundle_writer.write_metadata(folder, plan.name, plan.version, description)


def export_and_calibrate(bundle: Bundle, dataset: Dataset, codec: Codec) -> Bundle:
    """Export the fast path from the bundle's weights, then choose its thresholds on `val` through that path."""
    network, examples = load_network(bundle), dataset.split("train")
    spaced = examples[:: max(1, len(examples) // APPEARANCE_FRAMES)]
    batches = Batches(PreparedFrames(spaced, bundle.description.labels, network.size), 40, 8, seed=0)
    images = torch.cat([batches.draw().images for _ in range(min(APPEARANCE_FRAMES, 4 * len(spaced)) // 40 + 1)])
    with torch.no_grad():
        _, features, textures = map(
            torch.cat, zip(*(network.screen(chunk.float()) for chunk in images.split(40)), strict=True)
        )
    calibrate.save_appearance(features.numpy(), textures.numpy(), bundle.folder / APPEARANCE)
    samples = np.ascontiguousarray(images[:QUANTISATION_FRAMES].permute(0, 2, 3, 1))
    export_network(network, samples, bundle.folder / "models")

    bundle = bundle_writer.revised(bundle, thresholds=dict.fromkeys(Kind, calibrate.OPEN_GATE))
    val = Pool.of(load_engine(bundle, Runtime.OPENVINO), dataset, dataset.split("val"), codec)
    return bundle_writer.revised(bundle, thresholds=calibrate.choose_thresholds(dataset, val))


def composed_sequences(bundle: Bundle, dataset: Dataset) -> ScoredSequences:
    studies = compose(dataset, "train", COMPOSED_TRAINING_STUDIES)
    used, examples = np.unique([study.indices for study in studies]), dataset.split("train")
    pool = Pool.of(load_engine(bundle), dataset, [examples[index] for index in used])
    return ScoredSequences.of(
        (pool.read(bundle, replace(study, indices=np.searchsorted(used, study.indices))), study.reference_score)
        for study in studies
    )


def add_scorer(
    bundle: Bundle,
    data: ScoredSequences,
    origin: Literal["readers", "composed"],
    recipe: Recipe,
    on_progress: OnProgress,
) -> Bundle:
    """Stage 2."""
    scorer, losses = train_scorer(data, recipe, on_progress=on_progress)
    bundle_writer.save_weights(scorer, bundle.folder / SCORER_WEIGHTS)
    export_scorer(scorer, bundle.folder / "models")
    history = [{"epoch": epoch, "loss scorer": loss} for epoch, loss in enumerate(losses, 1)]
    _plot_curves(history, bundle.folder / "training" / "scorer-curve.png")
    return bundle_writer.revised(bundle, scorer_trained_on=origin)


def _starting_network(plan: Plan, labels: int, *, resuming: bool) -> EvalModel:
    if plan.start:
        network = load_network(plan.start)
    else:
        try:
            network = EvalModel(plan.encoder, plan.recipe.size, labels - len(Kind), pretrained=not resuming)
        except (OSError, RuntimeError) as error:
            raise DatasetError(f"The encoder {plan.encoder} could not be loaded; --start needs no download.") from error
    if plan.recipe.frozen_stem:
        for layer in [layer for layer in network.encoder.modules() if list(layer.parameters(recurse=False))][:2]:
            layer.requires_grad_(False)
    return network


def _plot_curves(history: History, path: Path) -> None:
    panels = [word for word in ("loss", "AUC") if any(name.startswith(word) for name in history[-1])]
    figure = Figure((6 * len(panels), 4.2), layout="constrained")
    for axes, word in zip(figure.subplots(1, len(panels), squeeze=False)[0], panels, strict=True):
        for name in (name for name in history[-1] if name.startswith(word)):
            axes.plot([row["epoch"] for row in history], [row.get(name, np.nan) for row in history], ".-", label=name)
        axes.set(xlabel="Epoch", title="Training loss" if word == "loss" else "AUC on val")
        axes.legend()
    figure.savefig(path)
