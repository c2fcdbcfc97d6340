"""Stage 1: the verifier, then Eval-Model's lesion parts. The verifier also boxes the unboxed ulcers for both."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import cv2
import torch
from torch import nn

from lewis_model.bundles import VERIFIER_WEIGHTS, WEIGHTS, Bundle, Description
from lewis_model.calibration import UNCALIBRATED
from lewis_model.data.dataset import Dataset
from lewis_model.data.examples import Example
from lewis_model.data.prepared import PreparedFrames, label_names
from lewis_model.errors import DatasetError
from lewis_model.findings import FRAME_QUALITIES, LEWIS_KINDS, RULES, Kind
from lewis_model.network import verifier as vision
from lewis_model.network.encoders import CSP
from lewis_model.network.eval_model import EvalModel
from lewis_model.network.verifier import Verifier
from lewis_model.network.weights import Network, load_eval_model, load_verifier, save_weights
from lewis_model.training import bundle_writer
from lewis_model.training.curves import save_history
from lewis_model.training.loop import WATCHED_KINDS, Budget, OnProgress, Trainer
from lewis_model.training.objectives import lesion_part_losses, verifier_losses
from lewis_model.training.optimise import best_device
from lewis_model.training.pseudo_boxes import box_the_unboxed
from lewis_model.training.recipes import VERIFIER_RECIPE, Recipe

MIN_FRAMES_TO_SCORE = 20
HEALTHY_FRAMES_TO_WATCH = 300
VERIFIER_TIME_SHARE = 0.75
FROZEN_VERIFIER_BLOCKS = 2


@dataclass(frozen=True)
class Plan:
    """What to train, and for how long.

    Attributes:
        epochs: For each network, in place of its recipe's.
        minutes: For both together.
        start: A bundle to go on from, in place of the encoders' own pretrained weights.
        teacher: A bundle to distil.
        seed: For the first weights and the order of the frames.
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
    seed: int = 0


class StageOne:
    """Trains a bundle's networks on frames. Checkpoints, curves and histories go to `training/` in its folder.

    Raises:
        DatasetError: The data has too few ulcers, or does not fit the teacher.
    """

    def __init__(self, dataset: Dataset, plan: Plan, folder: Path) -> None:
        cv2.setNumThreads(0)
        self.plan = plan
        self.folder = folder
        self.work = folder / "training"
        examples = dataset.split("train")
        self.scored = [
            kind
            for kind in LEWIS_KINDS
            if kind not in dataset.model_labelled
            and sum(kind in each.labels for each in examples) >= MIN_FRAMES_TO_SCORE
        ]
        if Kind.ULCER not in self.scored:
            raise DatasetError(
                f"The train split needs at least {MIN_FRAMES_TO_SCORE} frames labelled ulcer or erosion."
            )
        inherited = plan.start.description.labels if plan.start else ()
        self.labels = list(dict.fromkeys([*inherited, *label_names(examples)]))
        self.size = plan.start.description.size if plan.start else plan.recipe.size
        if plan.teacher and (taught := plan.teacher.description.size) != self.size:
            raise DatasetError(f"The teacher takes {taught} pixels a side, and this network {self.size}.")
        self.with_verifier = plan.with_verifier and self.size == vision.SIZE
        self.frames = PreparedFrames(examples, self.labels, self.size)
        # Data that never labels a finding says nothing of its absence either.
        self.frames.targets[:, ~(self.frames.targets > 0).any(0)] = -1
        self.val = PreparedFrames(_frames_for_curves(dataset.split("val")), self.labels, self.size)
        self.work.mkdir(parents=True, exist_ok=True)

    def train_verifier(self, on_progress: OnProgress) -> None:
        """Train the verifier and write its weights. A new one draws its boxes halfway, an inherited one at once."""
        plan = self.plan
        checkpoint = self.work / "verifier-checkpoint.pt"
        torch.manual_seed(plan.seed)
        inherited = load_verifier(plan.start) if plan.start and plan.start.has(VERIFIER_WEIGHTS) else None
        verifier = _started(partial(Verifier, self.labels), inherited, vision.ENCODER, checkpoint)
        verifier.encoder.requires_grad_(False).blocks[FROZEN_VERIFIER_BLOCKS:].requires_grad_(True)
        trainer = Trainer(verifier, partial(verifier_losses, verifier), self.frames, VERIFIER_RECIPE, plan.seed)
        budget = self._budget(VERIFIER_RECIPE, VERIFIER_TIME_SHARE)
        trainer.run(budget, self.val, checkpoint, on_progress, until=0 if inherited else 0.5)
        box_the_unboxed(self.frames, trainer.averaged)
        trainer.run(budget, self.val, checkpoint, on_progress)
        save_history(trainer.history, self.work / "verifier")
        save_weights(trainer.averaged, self.folder / VERIFIER_WEIGHTS)

    def train_lesion_parts(self, on_progress: OnProgress) -> Bundle:
        """Train Eval-Model, and return the bundle as it is before export and calibration."""
        plan = self.plan
        recipe = plan.recipe
        checkpoint = self.work / "checkpoint.pt"
        torch.manual_seed(plan.seed)
        encoder = plan.start.description.encoder if plan.start else plan.encoder
        inherited = load_eval_model(plan.start) if plan.start else None
        network = _started(partial(EvalModel, encoder, self.size, self.labels), inherited, encoder, checkpoint)
        if encoder == CSP and not plan.start:
            recipe = replace(recipe, frozen_stem=False, pretrained_rate_share=1)
        if recipe.frozen_stem:
            for layer in [layer for layer in network.encoder.modules() if list(layer.parameters(recurse=False))][:2]:
                layer.requires_grad_(False)
        teacher = load_eval_model(plan.teacher) if plan.teacher else None
        if teacher:
            teacher.to(best_device(), memory_format=torch.channels_last)  # type: ignore[call-overload]
        trainer = Trainer(network, partial(lesion_part_losses, network, teacher), self.frames, recipe, plan.seed)
        budget = self._budget(recipe, 1 - VERIFIER_TIME_SHARE * self.with_verifier)
        trainer.run(budget, self.val, checkpoint, on_progress)
        save_history(trainer.history, self.work / "lesion-parts")
        save_weights(trainer.averaged, self.folder / WEIGHTS)
        if not self.with_verifier:
            (self.folder / VERIFIER_WEIGHTS).unlink(missing_ok=True)
        outputs = tuple(name for name in (*RULES, *FRAME_QUALITIES) if name in self.labels)
        calibration = dict.fromkeys(LEWIS_KINDS, UNCALIBRATED)
        description = Description(encoder, self.size, tuple(self.labels), outputs, tuple(self.scored), calibration)
        return bundle_writer.write_metadata(self.folder, plan.name, plan.version, description)

    def _budget(self, recipe: Recipe, time_share: float) -> Budget:
        return Budget(self.plan.epochs or recipe.epochs, self.plan.minutes and self.plan.minutes * time_share)


def _started(build: Callable[..., Network], inherited: nn.Module | None, encoder: str, checkpoint: Path) -> Network:
    """Build a network with inherited weights, or else with its encoder's pretrained ones.

    Labels that the inherited network lacks come after its own, so their rows keep their fresh values.
    """
    try:
        network = build(pretrained=not (inherited or checkpoint.exists()))
    except (OSError, RuntimeError) as error:
        raise DatasetError(f"The encoder {encoder} could not be loaded; --start shipped needs no download.") from error
    state = network.state_dict()
    for name, tensor in inherited.state_dict().items() if inherited else ():
        state[name][tuple(map(slice, tensor.shape))] = tensor
    return network


def _frames_for_curves(val: Sequence[Example]) -> list[Example]:
    """Return the validation frames for the training curves: all with a finding, and a sample of the normal ones."""
    watched = [example for example in val if example.labels.intersection(WATCHED_KINDS)]
    for source in sorted({example.source for example in val}):
        healthy = [example for example in val if example.source == source and not example.labels]
        watched += healthy[:: max(1, len(healthy) // HEALTHY_FRAMES_TO_WATCH)]
    return watched
