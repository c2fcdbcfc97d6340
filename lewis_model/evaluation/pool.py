"""A split's frames through the network once, to be replayed in any order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from functools import partial
from itertools import chain, groupby

import numpy as np
from numpy.typing import NDArray

from lewis_model.bundles import Bundle
from lewis_model.data.composed import ComposedStudy
from lewis_model.data.dataset import Dataset
from lewis_model.data.examples import Example
from lewis_model.data.images import read_image, shared_views
from lewis_model.field_of_view import WHOLE_FRAME, Rgb
from lewis_model.frames import Frame, StillFrame
from lewis_model.inference.close_look import CloseLook, worth_a_look
from lewis_model.inference.engine import Engine
from lewis_model.inference.examine import Examined, examine
from lewis_model.inference.quality import Quality
from lewis_model.inference.read import Outcome, collect

Codec = Callable[[Iterable[Rgb]], Iterator[Frame]]
"""Encodes frames as a video and decodes them again."""


@dataclass(frozen=True)
class Pool:
    examples: list[Example]
    examined: Examined

    @classmethod
    def of(cls, engine: Engine, dataset: Dataset, examples: list[Example], codec: Codec | None = None) -> "Pool":
        """With a codec, frames from videos pass through it first, as they would on their way to the node."""
        views = shared_views([example.path for example in examples], [example.source for example in examples])

        def frames(members: list[Example], is_video: bool) -> Iterable[Frame]:
            if codec and is_video:
                return codec(read_image(example.path) for example in members)
            return _stills(members)

        stretches = groupby(examples, dataset.is_video)
        every = chain.from_iterable(frames(list(members), is_video) for is_video, members in stretches)
        columns, count = [], 0
        close_looks: dict[int, CloseLook] = {}
        for chunk in examine(engine, zip(every, views, strict=True), is_video=False):
            columns.append((chunk.screened, chunk.features, chunk.looks, *_columns(chunk.quality)))
            close_looks |= {count + index: look for index, look in chunk.close_looks.items()}
            count += len(chunk.frames)
        screened, features, looks, *quality = (np.concatenate(column) for column in zip(*columns, strict=True))
        return cls(
            examples,
            Examined(_stills(examples), screened, chunk.gates, features, looks, Quality(*quality), close_looks),
        )

    def has(self, label: str) -> NDArray[np.bool_]:
        return np.array([label in example.labels for example in self.examples])

    @property
    def normal(self) -> NDArray[np.bool_]:
        return np.array([not example.labels for example in self.examples])

    def as_video(self, indices: Sequence[int]) -> Examined:
        """What `examine` makes of these frames in this order."""
        whole = self.examined
        chosen = worth_a_look(whole.screened[indices], whole.gates, is_video=True)
        return Examined(
            [whole.frames[index] for index in indices],
            whole.screened[indices],
            whole.gates,
            whole.features[indices],
            whole.looks[indices],
            Quality(*(column[indices] for column in _columns(whole.quality))),
            {place: whole.close_looks[indices[place]] for place in chosen},
        )

    def read(self, bundle: Bundle, study: ComposedStudy) -> Outcome:
        """What the service makes of a study of these frames."""
        return collect([self.as_video(study.indices.tolist())], bundle, WHOLE_FRAME, study)


def clip(indices: Sequence[int]) -> ComposedStudy:
    """A stretch of video as a study of its own."""
    return ComposedStudy("", np.array(indices), ())


def _stills(examples: list[Example]) -> list[Frame]:
    return [StillFrame(partial(read_image, example.path)) for example in examples]


def _columns(quality: Quality) -> list[np.ndarray]:
    return [getattr(quality, field.name) for field in fields(quality)]
