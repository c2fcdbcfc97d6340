"""The steps from trained weights to a bundle that can read recordings."""

from contextlib import suppress

import numpy as np
import torch

from lewis_model.bundles import APPEARANCE, Bundle
from lewis_model.data.composed import compose
from lewis_model.data.dataset import Dataset
from lewis_model.data.footage import Footage
from lewis_model.data.prepared import PreparedFrames
from lewis_model.errors import DatasetError
from lewis_model.evaluation.findings import part_sensitivity
from lewis_model.findings import NOT_CAPSULE
from lewis_model.inference.cached import CachedPredictions, Codec
from lewis_model.inference.loading import load_engine
from lewis_model.inference.runtime import Runtime
from lewis_model.network.weights import load_pipeline
from lewis_model.scoring.assess import assess
from lewis_model.training import bundle_writer, calibrate
from lewis_model.training.batches import Batches
from lewis_model.training.export import export_pipeline

APPEARANCE_FRAMES = 4000
QUANTISATION_FRAMES = 400
BATCH_SIZE = 40
SENSITIVITY_STUDIES = 60
FORMAT_1_EXPORTS = ("screen", "inspect", "verify")


def export_bundle(bundle: Bundle, dataset: Dataset) -> Bundle:
    """Export the fast path from the bundle's weights, and describe how the `train` split's frames look to it."""
    pipeline = load_pipeline(bundle)
    description = bundle.description
    examples = [example for example in dataset.split("train") if NOT_CAPSULE not in example.labels]
    spaced = examples[:: max(1, len(examples) // APPEARANCE_FRAMES)]
    batches = Batches(PreparedFrames(spaced, description.labels, description.size), BATCH_SIZE, 1, 0, with_masks=False)
    drawn = [batches.draw().images for _ in range(min(APPEARANCE_FRAMES, 4 * len(spaced)) // BATCH_SIZE + 1)]
    with torch.no_grad():
        _, features, textures = map(torch.cat, zip(*(pipeline.first_pass(each.float()) for each in drawn), strict=True))
    calibrate.save_appearance(features.numpy(), textures.numpy(), bundle.folder / APPEARANCE)
    samples = np.ascontiguousarray(torch.cat(drawn)[:QUANTISATION_FRAMES].permute(0, 2, 3, 1))
    exports = export_pipeline(pipeline, samples, bundle.folder / "models")
    if outdated := [path for path in (bundle.folder / "models").iterdir() if path.stem in FORMAT_1_EXPORTS]:
        for path in (*outdated, bundle.folder / "configs/inference.json"):
            path.unlink(missing_ok=True)
    return bundle_writer.revised(bundle, exports=description.exports | exports)


def calibrate_bundle(bundle: Bundle, dataset: Dataset, codec: Codec) -> Bundle:
    """Calibrate each finding on the `val` split, after the codec and through the fast path.

    Where that split gives composed studies, each part's sensitivity is measured on those.
    """
    val = CachedPredictions(load_engine(bundle, Runtime.OPENVINO), Footage(dataset, dataset.split("val")), codec)
    val.bundle = bundle_writer.revised(bundle, calibration=calibrate.calibrate_findings(val), sensitivity={})
    with suppress(DatasetError):
        studies = compose(val.footage, SENSITIVITY_STUDIES)
        measured = part_sensitivity([(study.reference, assess(val.read(study).inference)) for study in studies])
        return bundle_writer.revised(val.bundle, sensitivity=measured)
    return val.bundle
