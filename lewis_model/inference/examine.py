"""Frames through the network, in order, with the work spread over the engine's threads."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import cv2
import numpy as np
from numpy.typing import NDArray

from lewis_model.bundles import APPEARANCE
from lewis_model.field_of_view import FieldOfView
from lewis_model.findings import Kind
from lewis_model.frames import Frame
from lewis_model.inference.close_look import CloseLook, look_closely, settled_logits, worth_a_look
from lewis_model.inference.engine import Engine, Floats
from lewis_model.inference.quality import Appearance, Quality, judge, whitened
from lewis_model.inference.tracks import Hit


@dataclass(frozen=True)
class Examined:
    """Consecutive frames and what the network made of them.

    Attributes:
        screened: (frames, 3), the frame head's logits.
        looks: Each frame's features, whitened, for telling whether two frames show the same place.
        close_looks: By index.
    """

    frames: Sequence[Frame]
    screened: Floats
    gates: Floats
    features: Floats
    looks: Floats
    quality: Quality
    close_looks: dict[int, CloseLook]

    @cached_property
    def logits(self) -> Floats:
        return settled_logits(self.screened, self.gates, self.close_looks)

    @property
    def usable(self) -> NDArray[np.bool_]:
        return self.quality.mucosa & ~self.quality.foreign

    def hits(self, kind: Kind, floor: float, first_index: int = 0) -> Iterator[Hit]:
        """The lit frames whose logit reaches the floor, numbered from `first_index`."""
        logits = self.logits[:, list(Kind).index(kind)]
        for index in map(int, np.flatnonzero((logits >= floor) & self.quality.lit)):
            yield Hit(float(logits[index]), first_index + index, self.looks[index].copy(), index in self.close_looks)


def examine(engine: Engine, frames: Iterable[tuple[Frame, FieldOfView]], *, is_video: bool) -> Iterator[Examined]:
    cv2.setNumThreads(0)
    appearance = Appearance.load(engine.bundle.read(APPEARANCE))
    remaining = iter(frames)
    waiting: deque[Future[Examined]] = deque()
    with ThreadPoolExecutor(engine.workers) as pool:
        while chunk := list(islice(remaining, engine.chunk_size)):
            waiting.append(pool.submit(_examine_chunk, engine, appearance, chunk, is_video))
            if len(waiting) > engine.workers + 1:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def _examine_chunk(
    engine: Engine, appearance: Appearance, chunk: list[tuple[Frame, FieldOfView]], is_video: bool
) -> Examined:
    description = engine.bundle.description
    images = np.stack([frame.crop(view, description.size) for frame, view in chunk])
    screened, features, textures = engine.screen(images)
    gates = np.array([description.thresholds[kind].gate for kind in Kind], np.float32)
    chosen = worth_a_look(screened, gates, is_video=is_video)
    close_looks = look_closely(engine, images[chosen], screened[chosen]) if chosen else []
    return Examined(
        [frame for frame, _ in chunk],
        screened,
        gates,
        features,
        whitened(features, appearance.features),
        judge(images, textures, appearance),
        dict(zip(chosen, close_looks, strict=True)),
    )
