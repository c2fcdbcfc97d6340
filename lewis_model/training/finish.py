"""The steps from trained weights to a finished bundle."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import numpy as np
import torch

from lewis_model.bundles import APPEARANCE, SCORER_WEIGHTS, Bundle
from lewis_model.data.composed import compose
from lewis_model.data.dataset import Dataset
from lewis_model.data.prepared import PreparedFrames
from lewis_model.evaluation.pool import Codec, Pool
from lewis_model.findings import Kind
from lewis_model.inference.engine import load_engine
from lewis_model.inference.runtime import Runtime
from lewis_model.network.weights import load_network, load_verifier, save_weights
from lewis_model.training import bundle_writer, calibrate
from lewis_model.training.batches import Batches
from lewis_model.training.curves import save_history
from lewis_model.training.export import export_network, export_scorer, export_verifier
from lewis_model.training.recipes import Recipe
from lewis_model.training.stage_two import ScoredSequences, train_scorer

OnProgress = Callable[[float], None]
COMPOSED_TRAINING_STUDIES = 150
APPEARANCE_FRAMES = 4000
QUANTISATION_FRAMES = 400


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
    if bundle.has_verifier:
        export_verifier(load_verifier(bundle), samples, bundle.folder / "models")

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
    save_weights(scorer, bundle.folder / SCORER_WEIGHTS)
    export_scorer(scorer, bundle.folder / "models")
    history = [{"epoch": epoch, "loss scorer": loss} for epoch, loss in enumerate(losses, 1)]
    save_history(history, bundle.folder / "training" / "scorer")
    return bundle_writer.revised(bundle, scorer_trained_on=origin)
