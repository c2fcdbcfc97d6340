"""Frames through the network, in order, with the work spread over the engine's threads."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice

import cv2
import numpy as np
from numpy.typing import NDArray

from lewis_model.bundles import APPEARANCE
from lewis_model.field_of_view import FieldOfView
from lewis_model.findings import Kind
from lewis_model.frames import Frame
from lewis_model.inference.engine import Engine, Floats, Inspection
from lewis_model.inference.quality import Appearance, Quality, judge, whitened

STENOSIS = list(Kind).index(Kind.STENOSIS)
DETECTOR_SAY = 1.0
"""The most by which the detector lowers or raises an ulcer's logit."""
STENOSIS_GIVEN_INFLAMMATION = 0.017
"""The share of the public training set's ulcer frames that show a stenosis."""


@dataclass(frozen=True)
class Examined:
    """Consecutive frames and what the network made of them.

    Attributes:
        logits: (frames, 3), after the second look where there was one.
        looks: Each frame's features, whitened, for telling whether two frames show the same place.
        details: By index, the heads' outputs for each frame that passed the gate, turned upright.
    """

    frames: Sequence[Frame]
    logits: Floats
    features: Floats
    looks: Floats
    quality: Quality
    details: dict[int, Inspection]

    def evidence(self, kind: Kind) -> Floats:
        """The logits that tracks are made of. For an ulcer, the detector must agree that there is one to box."""
        logits = self.logits[:, list(Kind).index(kind)].copy()
        for index, details in self.details.items() if kind is Kind.ULCER else ():
            logits[index] += min(max(2 * details.box_logits[0].max() - 1, -DETECTOR_SAY), DETECTOR_SAY)
        return logits

    @property
    def usable(self) -> NDArray[np.bool_]:
        return self.quality.mucosa & ~self.quality.foreign


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits.astype(np.float64) / 2), np.float32)


def examine(engine: Engine, frames: Iterable[tuple[Frame, FieldOfView]]) -> Iterator[Examined]:
    cv2.setNumThreads(0)
    appearance = Appearance.load(engine.bundle.read(APPEARANCE))
    remaining = iter(frames)
    waiting: deque[Future[Examined]] = deque()
    with ThreadPoolExecutor(engine.workers) as pool:
        while chunk := list(islice(remaining, engine.chunk_size)):
            waiting.append(pool.submit(_examine_chunk, engine, appearance, chunk))
            if len(waiting) > engine.workers + 1:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def _examine_chunk(engine: Engine, appearance: Appearance, chunk: list[tuple[Frame, FieldOfView]]) -> Examined:
    description = engine.bundle.description
    images = np.stack([frame.crop(view, description.size) for frame, view in chunk])
    logits, features, textures = engine.screen(images)
    passed = np.flatnonzero((logits >= [description.thresholds[kind].gate for kind in Kind]).any(1))
    details = {}
    if len(passed):
        # The encoder runs again for the heads, so it may as well see the frame upside down: a second opinion.
        turned = engine.inspect(np.stack([cv2.flip(images[index], -1) for index in passed]))
        logits[passed] = (logits[passed] + turned.logits) / 2
        logits[passed, STENOSIS] = (2 * logits[passed, STENOSIS] + turned.stenosis_logits) / 3
        upright = turned._replace(
            boxes=1 - turned.boxes[..., [2, 3, 0, 1]], mask_logits=turned.mask_logits[..., ::-1, ::-1]
        )
        details = {int(index): Inspection(*(part[row].copy() for part in upright)) for row, index in enumerate(passed)}
    _raise_stenosis_to_its_prior(logits)
    frames = [frame for frame, _ in chunk]
    return Examined(
        frames, logits, features, whitened(features, appearance.features), judge(images, textures, appearance), details
    )


def _raise_stenosis_to_its_prior(logits: Floats) -> None:
    """With a few dozen stenoses to learn from, the head rules out any that is unlike them. Inflamed mucosa
    keeps its ordinary chance of one, which is far too small to make a candidate.
    """
    inflamed = sigmoid(np.delete(logits, STENOSIS, axis=1)).mean(1)
    logits[:, STENOSIS] = np.logaddexp(logits[:, STENOSIS], np.log(STENOSIS_GIVEN_INFLAMMATION * inflamed + 1e-12))
