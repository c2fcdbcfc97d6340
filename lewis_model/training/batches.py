"""Which frames a training step sees."""

from collections import Counter
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor

from lewis_model.data.prepared import PreparedFrames
from lewis_model.findings import Kind
from lewis_model.training.augment import Sample, augmentation, graft

MAX_BOXES = 8
GRAFT_SHARE = 0.06
"""Of frames without a finding: this share gets an ulcer grafted in, and as many get healthy mucosa."""


class Batch(NamedTuple):
    """`boxes` is (batch, MAX_BOXES, 5) with label -1 as padding; `masks` has a quarter of the images' side."""

    indices: Tensor
    images: Tensor
    targets: Tensor
    boxes: Tensor
    masks: Tensor


class Batches:
    """Draws balanced batches, with more of the frames that the network gets wrong.

    The first `detailed` frames of a batch also pass the neck, so they are drawn richer in located lesions.
    """

    def __init__(self, frames: PreparedFrames, batch_size: int, detailed: int, seed: int) -> None:
        self.frames, self.batch_size, self.detailed = frames, batch_size, detailed
        self.random = np.random.RandomState(seed)
        self.augment = augmentation(frames.size).set_random_state(seed)
        self.difficulty = np.zeros(len(frames))
        ulcer, stenosis, edema = (frames.targets[:, : len(Kind)] == 1).T
        boxed = np.array([(boxes[:, 0] == 0).any() for boxes in frames.boxes])
        normal = ~(frames.targets == 1).any(1)
        other = ~(ulcer | stenosis | edema | normal)
        # Consecutive frames of one lesion say much the same, so a long run weighs less than its length.
        keys = [(example.group, example.labels, example.frame is None) for example in frames.examples]
        near = Counter((*key, (example.frame or 0) // 100) for key, example in zip(keys, frames.examples, strict=True))
        runs = np.array([near[*key, (each.frame or 0) // 100] for key, each in zip(keys, frames.examples, strict=True)])
        self.weights = np.minimum(1, (25 / runs) ** 0.7)
        self.donors = np.flatnonzero(boxed)
        self.normals = np.flatnonzero(normal)
        self.mix = self._mix([(ulcer, 0.35), (stenosis, 0.005), (edema, 0.01), (other, 0.185), (normal, 0.45)])
        self.detail_mix = self._mix(
            [(boxed, 0.33), (ulcer, 0.15), (stenosis, 0.04), (edema, 0.03), (other, 0.15), (normal, 0.25)]
        )

    def draw(self) -> Batch:
        counts = (self.detailed, self.batch_size - self.detailed)
        indices = np.concatenate(
            [self._choose(*each) for each in zip((self.detail_mix, self.mix), counts, strict=True)]
        )
        samples = [self.augment(self._sample(index)) for index in indices]
        boxes = np.full((len(samples), MAX_BOXES, 5), -1, np.float32)
        for padded, sample in zip(boxes, samples, strict=True):
            padded[: len(sample["boxes"])] = sample["boxes"][:MAX_BOXES]
        side = self.frames.size // 4
        masks = [
            cv2.resize(each["masks"], (side, side), interpolation=cv2.INTER_AREA) for each in samples[: self.detailed]
        ]
        return Batch(
            torch.from_numpy(indices),
            torch.from_numpy(np.stack([sample["image"] for sample in samples])).permute(0, 3, 1, 2),
            torch.from_numpy(np.stack([sample["targets"] for sample in samples])),
            torch.from_numpy(boxes),
            torch.from_numpy(np.stack(masks)).permute(0, 3, 1, 2) / 255,
        )

    def note(self, batch: Batch, ulcer_probabilities: Tensor) -> None:
        """Remember how wrong the network was, on the frames whose label no graft changed."""
        indices, targets = batch.indices.numpy(), batch.targets[:, 0].cpu().numpy()
        own = targets == self.frames.targets[indices, 0]
        # Only false alarms are mined: a missed "lesion" is too often one that cannot be seen.
        errors = ulcer_probabilities.cpu().numpy() * (targets == 0)
        self.difficulty[indices[own]] = 0.6 * self.difficulty[indices[own]] + 0.4 * errors[own]

    def _mix(self, classes: list[tuple[np.ndarray, float]]) -> list[tuple[np.ndarray, float]]:
        return [(members * self.weights, share) for members, share in classes if members.any()]

    def _choose(self, mix: list[tuple[np.ndarray, float]], count: int) -> np.ndarray:
        boost = 1 + 3 * self.difficulty
        chances = np.sum([share * weights * boost / (weights @ boost) for weights, share in mix], axis=0)
        return self.random.choice(len(chances), count, p=chances / chances.sum())

    def _plain(self, index: int) -> Sample:
        targets, boxes = self.frames.targets[index].copy(), self.frames.boxes[index]
        unlocated = bool(set(np.flatnonzero(targets == 1)) - set(boxes[:, 0]))
        image, masks = np.asarray(self.frames.images[index]), self.frames.masks(index)
        return {"image": image, "masks": masks, "boxes": boxes, "targets": targets, "unlocated": unlocated}

    def _sample(self, index: int) -> Sample:
        sample, chance = self._plain(index), self.random.rand()
        if (sample["targets"] == 1).any() or chance >= 2 * GRAFT_SHARE or not len(self.donors):
            return sample
        weights = self.weights[self.donors] ** 2
        donor = self._plain(self.random.choice(self.donors, p=weights / weights.sum()))
        box = donor["boxes"][donor["boxes"][:, 0] == 0][0]
        if chance >= GRAFT_SHARE:
            graft(sample, self._plain(self.random.choice(self.normals)), box[1:], self.random)
        elif (shift := graft(sample, donor, box[1:], self.random)) is not None:
            sample["boxes"] = np.array([[0, *(box[1:] + shift)]], np.float32)
            sample["targets"][0] = 1
        return sample
