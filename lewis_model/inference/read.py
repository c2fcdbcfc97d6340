"""Reading a whole recording."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from lewis_model.bundles import Bundle
from lewis_model.errors import StreamError
from lewis_model.field_of_view import VIEW_SAMPLES, FieldOfView, find_field_of_view
from lewis_model.findings import Kind
from lewis_model.frames import Frame, FrameSource, Timing
from lewis_model.inference.engine import Engine, sigmoid
from lewis_model.inference.examine import Examined, examine
from lewis_model.inference.lesions import LesionCollector
from lewis_model.inference_result import InferenceResult
from lewis_model.sequence import sequence_of

MAX_FOREIGN_SHARE = 0.5


@dataclass(frozen=True)
class Outcome:
    """A reading, with what is worth having while it is fresh: key frames by number, and (frames, 96) features."""

    inference: InferenceResult
    pictures: dict[int, Frame] = field(default_factory=dict)
    features: NDArray[np.float16] = field(default_factory=lambda: np.zeros((0, 0), np.float16))


def read_recording(
    engine: Engine,
    source: FrameSource,
    *,
    require_capsule_images: bool = True,
    on_progress: Callable[[int], None] = lambda frames_read: None,
) -> Outcome:
    """Put every frame through the network. A damaged stream gives a refused reading, not an error."""
    try:
        view = find_field_of_view(source.sample(VIEW_SAMPLES))
        chunks = _reported(examine(engine, ((frame, view) for frame in source.scan()), is_video=True), on_progress)
        outcome = collect(chunks, engine.bundle, view, source, require_capsule_images=require_capsule_images)
    except StreamError as error:
        return Outcome(InferenceResult.refused(engine.bundle.identity, str(error)))
    if engine.bundle.description.scorer_trained_on != "readers" or outcome.inference.refusal:
        return outcome
    score = engine.score_sequence(sequence_of(outcome.inference, outcome.features))
    return replace(outcome, inference=replace(outcome.inference, sequence_score=round(score)))


def collect(
    chunks: Iterable[Examined],
    bundle: Bundle,
    view: FieldOfView,
    source: Timing,
    *,
    require_capsule_images: bool = True,
) -> Outcome:
    """From a recording's examined frames to its reading."""
    collectors = [LesionCollector(kind, bundle.description, view) for kind in Kind]
    columns = []
    frames_read = lit = foreign = 0
    for chunk in chunks:
        quality = chunk.quality
        usable = chunk.usable if require_capsule_images else quality.mucosa
        for collector in collectors:
            collector.take(chunk, frames_read)
        columns.append((chunk.logits, usable, quality.colours, chunk.features.astype(np.float16)))
        frames_read, lit, foreign = (
            frames_read + len(usable),
            lit + quality.lit.sum(),
            foreign + quality.foreign.sum(),
        )

    logits, usable, colours, features = (np.concatenate(column) for column in zip(*columns, strict=True))
    elapsed_s = source.elapsed_s()
    inference = InferenceResult(bundle.identity, sigmoid(logits), usable, colours, elapsed_s, (), view=view)
    if require_capsule_images and foreign > MAX_FOREIGN_SHARE * lit:
        return Outcome(replace(inference, refusal="The frames do not look like capsule endoscopy images."))
    lesions = tuple(lesion for collector in collectors for lesion in collector.finish(elapsed_s))
    pictures = {number: frame for collector in collectors for number, frame in collector.pictures.items()}
    return Outcome(replace(inference, lesions=lesions, span=source.span()), pictures, features)


def _reported(chunks: Iterable[Examined], on_progress: Callable[[int], None]) -> Iterator[Examined]:
    frames_read = 0
    for chunk in chunks:
        yield chunk
        frames_read += len(chunk.frames)
        on_progress(frames_read)
