"""Stage 1: the verifier, then Eval-Model's lesion parts. From halfway, the verifier boxes the unboxed ulcers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import cv2
import torch

from lewis_model.bundles import VERIFIER_WEIGHTS, WEIGHTS, Bundle, Description
from lewis_model.data.dataset import Dataset
from lewis_model.data.examples import Example
from lewis_model.data.manifest import with_model_labels
from lewis_model.data.prepared import PreparedFrames, label_names
from lewis_model.errors import DatasetError
from lewis_model.findings import Kind
from lewis_model.network import verifier as vision
from lewis_model.network.encoders import CSP
from lewis_model.network.eval_model import EvalModel
from lewis_model.network.verifier import Verifier
from lewis_model.network.weights import Network, load_network, load_verifier, save_weights
from lewis_model.training import bundle_writer, calibrate
from lewis_model.training.curves import save_history
from lewis_model.training.loop import Budget, Trainer
from lewis_model.training.objectives import lesion_part_losses, verifier_losses
from lewis_model.training.optimise import best_device
from lewis_model.training.pseudo_boxes import box_the_unboxed
from lewis_model.training.recipes import VERIFIER_RECIPE, Recipe

OnProgress = Callable[[float], None]
MIN_FRAMES_TO_SCORE = 20
HEALTHY_FRAMES_TO_WATCH = 400
VERIFIER_TIME_SHARE = 0.75
FROZEN_VERIFIER_BLOCKS = 2


@dataclass(frozen=True)
class Plan:
    """Attributes:
    epochs: For each network, in place of its recipe's.
    minutes: For both together.
    start: A bundle to go on from, in place of the encoders' own pretrained weights.
    teacher: A bundle to distil.
    model_labels: A partial list of edema labels that no person made. Edema then earns no points.
    """

    recipe: Recipe
    encoder: str
    with_verifier: bool
    epochs: float | None
    minutes: float | None
    name: str
    version: str
    start: Bundle | None = None
    teacher: Bundle | None = None
    model_labels: Path | None = None


class StageOne:
    """Checkpoints, curves and histories go to `training/` in the bundle's folder."""

    def __init__(self, dataset: Dataset, plan: Plan, folder: Path) -> None:
        cv2.setNumThreads(0)
        self.plan, self.folder, self.work = plan, folder, folder / "training"
        examples = dataset.split("train")
        self.scored = [kind for kind in Kind if sum(kind in each.labels for each in examples) >= MIN_FRAMES_TO_SCORE]
        if Kind.ULCER not in self.scored:
            raise DatasetError(
                f"The train split needs at least {MIN_FRAMES_TO_SCORE} frames labelled ulcer or erosion."
            )
        if plan.model_labels:
            examples = with_model_labels(examples, plan.model_labels)
            self.scored = [kind for kind in self.scored if kind is not Kind.EDEMA]
        self.labels = list(plan.start.description.labels) if plan.start else label_names(examples)
        # Data that never labels a finding says nothing of its absence either.
        unlabelled = {label for label in self.labels if not any(label in example.labels for example in examples)}
        examples = [replace(example, unknown=example.unknown | unlabelled) for example in examples]
        self.size = plan.start.description.size if plan.start else plan.recipe.size
        if plan.teacher and (taught := plan.teacher.description.size) != self.size:
            raise DatasetError(f"The teacher takes {taught} pixels a side, and this network {self.size}.")
        self.with_verifier = plan.with_verifier and self.size == vision.SIZE
        self.frames = PreparedFrames(examples, self.labels, self.size)
        self.val = PreparedFrames(_to_watch(dataset.split("val")), self.labels, self.size)
        self.work.mkdir(parents=True, exist_ok=True)

    def train_verifier(self, on_progress: OnProgress) -> None:
        torch.manual_seed(0)
        plan, checkpoint = self.plan, self.work / "verifier-checkpoint.pt"
        if plan.start and plan.start.has_verifier:
            verifier = load_verifier(plan.start)
        else:
            verifier = _downloaded(vision.ENCODER, partial(Verifier, len(self.labels) - len(Kind)), checkpoint)
        verifier.encoder.requires_grad_(False).blocks[FROZEN_VERIFIER_BLOCKS:].requires_grad_(True)
        trainer = Trainer(verifier, partial(verifier_losses, verifier), self.frames, VERIFIER_RECIPE)
        budget = self._budget(VERIFIER_RECIPE, VERIFIER_TIME_SHARE)
        trainer.run(budget, self.val, checkpoint, on_progress, until=0.5)
        box_the_unboxed(self.frames, trainer.averaged)
        trainer.run(budget, self.val, checkpoint, on_progress)
        save_history(trainer.history, self.work / "verifier")
        save_weights(trainer.averaged, self.folder / VERIFIER_WEIGHTS)

    def train_lesion_parts(self, on_progress: OnProgress) -> Bundle:
        torch.manual_seed(0)
        plan, recipe, checkpoint = self.plan, self.plan.recipe, self.work / "checkpoint.pt"
        encoder = plan.start.description.encoder if plan.start else plan.encoder
        if plan.start:
            network = load_network(plan.start)
        else:
            network = _downloaded(
                encoder, partial(EvalModel, encoder, self.size, len(self.labels) - len(Kind)), checkpoint
            )
        if encoder == CSP and not plan.start:
            recipe = replace(recipe, frozen_stem=False, pretrained_rate_share=1)
        if recipe.frozen_stem:
            for layer in [layer for layer in network.encoder.modules() if list(layer.parameters(recurse=False))][:2]:
                layer.requires_grad_(False)
        teacher = load_network(plan.teacher) if plan.teacher else None
        if teacher:
            teacher.to(best_device(), memory_format=torch.channels_last)  # type: ignore[call-overload]
        trainer = Trainer(network, partial(lesion_part_losses, network, teacher), self.frames, recipe)
        trainer.run(
            self._budget(recipe, 1 - VERIFIER_TIME_SHARE * self.with_verifier), self.val, checkpoint, on_progress
        )
        save_history(trainer.history, self.work / "lesion-parts")
        save_weights(trainer.averaged, self.folder / WEIGHTS)
        for stale in () if self.with_verifier else self.folder.glob("models/verif*"):
            stale.unlink()
        gates = dict.fromkeys(Kind, calibrate.OPEN_GATE)
        description = Description(1, encoder, self.size, tuple(self.labels), tuple(self.scored), gates, None, {})
        return bundle_writer.write_metadata(self.folder, plan.name, plan.version, description)

    def _budget(self, recipe: Recipe, time_share: float) -> Budget:
        return Budget(self.plan.epochs or recipe.epochs, self.plan.minutes and self.plan.minutes * time_share)


def _downloaded(encoder: str, build: Callable[..., Network], checkpoint: Path) -> Network:
    try:
        return build(pretrained=not checkpoint.exists())
    except (OSError, RuntimeError) as error:
        raise DatasetError(f"The encoder {encoder} could not be loaded; --start shipped needs no download.") from error


def _to_watch(val: Sequence[Example]) -> list[Example]:
    """The frames that the curves are drawn from: those with a finding, and enough of each source's without."""
    watched = [example for example in val if example.labels & set(Kind)]
    for source in sorted({example.source for example in val}):
        healthy = [example for example in val if example.source == source and not example.labels]
        watched += healthy[:: max(1, len(healthy) // HEALTHY_FRAMES_TO_WATCH)]
    return watched
