"""Reading a whole recording."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from lewis_model.errors import StreamError
from lewis_model.field_of_view import VIEW_SAMPLES, FieldOfView, find_field_of_view
from lewis_model.frames import Frame, FrameSource, Timing
from lewis_model.inference.engine import Engine, sigmoid
from lewis_model.inference.first_pass import Chunk, run_first_pass
from lewis_model.inference.lesions import LesionCollector, Survey
from lewis_model.inference.places import PlaceFinder, seconds_of
from lewis_model.inference_result import InferenceResult
from lewis_model.sequence import Variant, sequence_of

MAX_FOREIGN_SHARE = 0.5


@dataclass(frozen=True)
class Outcome:
    """An inference result, with what is not stored in it.

    Attributes:
        pictures: The lesions' key frames by number, which spares seeking back for them.
        features: (frames, 96), for the paper's sequence scorer.
    """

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
    """Put every frame through the model. A damaged stream gives a refused result, not an error."""
    bundle = engine.bundle
    try:
        view = find_field_of_view(source.sample(VIEW_SAMPLES))
        chunks = _reported(run_first_pass(engine, ((frame, view) for frame in source.scan())), on_progress)
        outcome = collect(chunks, engine, view, source, require_capsule_images=require_capsule_images)
    except StreamError as error:
        return Outcome(InferenceResult.refused(bundle.identity, str(error)))
    if bundle.description.scorer_trained_on != "readers" or outcome.inference.refusal:
        return outcome
    variant = Variant.POOLED if bundle.has(Variant.POOLED.weights) else Variant.PAPER
    score = engine.score_sequence(variant, sequence_of(variant, outcome.inference, outcome.features))
    return replace(outcome, inference=replace(outcome.inference, sequence_score=round(score)))


def collect(
    chunks: Iterable[Chunk], engine: Engine, view: FieldOfView, source: Timing, *, require_capsule_images: bool = True
) -> Outcome:
    """Find the lesions in a recording's first-pass chunks, with a second pass on the frames that decide them."""
    description = engine.bundle.description
    collectors = [LesionCollector(kind, engine) for kind in description.calibration]
    places = PlaceFinder()
    columns = []
    frames_read = 0
    distinct_frames = 0
    for chunk in chunks:
        steps = distinct_frames + np.cumsum(~chunk.repeats)
        for collector in collectors:
            collector.take(chunk, frames_read, steps)
        frames_read += len(steps)
        distinct_frames = steps[-1]
        new_places = places.mark(chunk.embeddings, chunk.repeats)
        features = chunk.features.astype(np.float16)
        columns.append((chunk.logits, features, chunk.repeats, new_places, *vars(chunk.quality).values()))

    logits, features, repeats, new_places, colours, lit, foreign, mucosa = (
        np.concatenate(column) for column in zip(*columns, strict=True)
    )
    elapsed_s = source.elapsed_s()
    inference = InferenceResult(
        model=engine.bundle.identity,
        tracks=dict(zip(description.outputs, sigmoid(logits).T, strict=True)),
        usable=mucosa & ~(foreign & require_capsule_images),
        repeats=repeats,
        new_places=new_places,
        colours=colours,
        elapsed_s=elapsed_s,
        lesions=(),
        view=view,
    )
    if require_capsule_images and foreign[~repeats].sum() > MAX_FOREIGN_SHARE * lit[~repeats].sum():
        return Outcome(replace(inference, refusal="The frames do not look like capsule endoscopy images."))
    survey = Survey(new_places, seconds_of(elapsed_s, repeats), timed=elapsed_s is not None)
    lesions = tuple(lesion for collector in collectors for lesion in collector.finish(survey))
    pictures = {number: frame for collector in collectors for number, frame in collector.pictures.items()}
    return Outcome(replace(inference, lesions=lesions, span=source.span()), pictures, features)


def _reported(chunks: Iterable[Chunk], on_progress: Callable[[int], None]) -> Iterator[Chunk]:
    frames_read = 0
    for chunk in chunks:
        yield chunk
        frames_read += len(chunk.pictures)
        on_progress(frames_read)
