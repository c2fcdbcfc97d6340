"""Cached predictions: frames go through each pass once, and can then be replayed in any order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from tempfile import TemporaryFile

import numpy as np
import xxhash

from lewis_model.data.composed import ComposedStudy
from lewis_model.data.footage import Footage
from lewis_model.field_of_view import WHOLE_FRAME, Rgb
from lewis_model.frames import CroppedFrame, Frame
from lewis_model.inference.engine import Engine, FirstPass, Floats, Images, SecondPass
from lewis_model.inference.first_pass import Chunk, run_first_pass
from lewis_model.inference.quality import Quality
from lewis_model.inference.read import Outcome, collect
from lewis_model.sequence import Variant

Codec = Callable[[Iterable[Rgb]], Iterator[Frame]]
"""Encodes frames as a video and decodes them again."""


class CachedPredictions:
    """The first pass of all of some footage. It is also an `Engine` that runs each second pass only once.

    With a codec, the footage passes through that first, as it would on its way to the node. Setting `bundle` to one
    with the same weights and other thresholds changes how studies are read.
    """

    def __init__(self, engine: Engine, footage: Footage, codec: Codec | None = None) -> None:
        self.engine = engine
        self.footage = footage
        self.bundle = engine.bundle
        self.workers = engine.workers
        self.chunk_size = engine.chunk_size
        self._second_passes: dict[bytes, SecondPass] = {}
        self._masks: dict[bytes, Floats] = {}
        size = self.bundle.description.size
        with TemporaryFile() as file:
            images = np.asarray(np.memmap(file, np.uint8, "w+", shape=(len(footage), size, size, 3)))
        for image, frame in zip(images, (codec or _unchanged)(footage.frames()), strict=True):
            image[:] = frame.crop(WHOLE_FRAME, size)
        self._pictures = [(CroppedFrame(image), WHOLE_FRAME) for image in images]
        chunks = [_columns(chunk) for chunk in run_first_pass(engine, self._pictures)]
        self._columns = [np.concatenate(column) for column in zip(*chunks, strict=True)]

    def chunk(self, indices: Sequence[int]) -> Chunk:
        """Return the first pass of these frames of the footage, in this order."""
        logits, features, embeddings, repeats, *quality = (column[indices] for column in self._columns)
        repeats[0] = False
        pictures = [self._pictures[index] for index in indices]
        return Chunk(pictures, logits, features, embeddings, repeats, Quality(*quality))

    def read(self, study: ComposedStudy) -> Outcome:
        """Return what the service makes of a study of this footage."""
        return collect([self.chunk(study.indices.tolist())], self, WHOLE_FRAME, study)

    def first_pass(self, images: Images, *, exact: bool = False) -> FirstPass:
        """See `Engine.first_pass`."""
        return self.engine.first_pass(images, exact=exact)

    def expect_second_pass(self) -> None:
        """See `Engine.expect_second_pass`."""
        self.engine.expect_second_pass()

    def second_pass(self, images: Images) -> list[SecondPass]:
        """See `Engine.second_pass`."""
        return [_once(self.engine.second_pass, image, self._second_passes) for image in images]

    def masks(self, images: Images) -> Floats:
        """See `Engine.masks`."""
        return np.stack([_once(self.engine.masks, image, self._masks) for image in images])

    def score_sequence(self, variant: Variant, sequence: Floats) -> float:
        """See `Engine.score_sequence`."""
        return self.engine.score_sequence(variant, sequence)


def _once[Result](run: Callable[[Images], Iterable[Result]], image: Rgb, results: dict[bytes, Result]) -> Result:
    key = xxhash.xxh3_128_digest(image.tobytes())
    if key not in results:
        (results[key],) = run(image[None])
    return results[key]


def _unchanged(frames: Iterable[Rgb]) -> Iterator[Frame]:
    return map(CroppedFrame, frames)


def _columns(chunk: Chunk) -> list[np.ndarray]:
    return [chunk.logits, chunk.features, chunk.embeddings, chunk.repeats, *vars(chunk.quality).values()]
