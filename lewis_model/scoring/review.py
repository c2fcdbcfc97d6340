"""A reader's corrections to an inference result."""

from dataclasses import dataclass, field, replace

from lewis_model.errors import ReviewError
from lewis_model.findings import Decision, Lesion, Span
from lewis_model.inference_result import InferenceResult
from lewis_model.scoring.table import Stenosis, Ulcers, Villi


@dataclass(frozen=True)
class Review:
    """Corrections as one value. The default is the automatic result, and undo is the previous value.

    Attributes:
        span: Replaces the span that came with the recording.
        confirmed, rejected: Lesion ids.
        merged: Groups of lesion ids that are one lesion. The group keeps its first id.
        added: Lesions that the reader found, with ids of their own.
        villi, ulcers: Descriptors that replace the derived ones, by tertile (1 to 3).
        all_parts_assessed: The reader vouches for the parts that the model cannot score, so that a
            part without a counted lesion is normal instead of not assessed.
    """

    span: Span | None = None
    confirmed: frozenset[str] = frozenset()
    rejected: frozenset[str] = frozenset()
    merged: tuple[tuple[str, ...], ...] = ()
    added: tuple[Lesion, ...] = ()
    villi: dict[int, Villi] = field(default_factory=dict)
    ulcers: dict[int, Ulcers] = field(default_factory=dict)
    stenosis: Stenosis | None = None
    all_parts_assessed: bool = False


def check_span(span: Span, frame_count: int) -> None:
    """Raise `ReviewError` unless the landmarks lie in the recording and in order."""
    last = frame_count if span.first_cecal_frame is None else span.first_cecal_frame
    if not (1 <= span.first_duodenal_frame <= frame_count and last <= frame_count):
        raise ReviewError(f"The small-bowel landmarks must lie within frames 1 to {frame_count}.")
    if span.first_cecal_frame is not None and last <= span.first_duodenal_frame:
        raise ReviewError("The first cecal image must come after the first duodenal image.")


def corrected_lesions(inference: InferenceResult, review: Review) -> list[Lesion]:
    """Return the lesions after the reader's additions, decisions and merges, in frame order.

    Raises:
        ReviewError: The review names a lesion or a frame that does not exist.
    """
    lesions = {lesion.id: lesion for lesion in inference.lesions}
    for lesion in review.added:
        if lesion.id in lesions:
            raise ReviewError(f"There is already a lesion {lesion.id}.")
        if not (lesion.detections and 1 <= lesion.first_frame <= lesion.last_frame <= inference.frames_read):
            raise ReviewError(f"An added lesion must lie within frames 1 to {inference.frames_read}.")
        lesions[lesion.id] = replace(lesion, counted=True, decision=Decision.ADDED)
    if unknown := review.confirmed.union(review.rejected, *review.merged) - lesions.keys():
        raise ReviewError(f"There is no lesion {min(unknown)}.")
    for name in review.confirmed:
        lesions[name] = replace(lesions[name], counted=True, decision=lesions[name].decision or Decision.CONFIRMED)
    for group in review.merged:
        if len(set(group)) < max(2, len(group)) or not lesions.keys() >= set(group):
            raise ReviewError("A merge needs two or more different lesions that are not merged into another.")
        lesions[group[0]] = _merge([lesions.pop(name) for name in group])
    for name in review.rejected & lesions.keys():
        lesions[name] = replace(lesions[name], counted=False, decision=Decision.REJECTED)
    return sorted(lesions.values(), key=lambda lesion: (lesion.first_frame, lesion.id))


def _merge(parts: list[Lesion]) -> Lesion:
    if len({part.kind for part in parts}) > 1:
        raise ReviewError("Only lesions of one kind can be merged.")
    by_frame = {(each.frame_number, each.camera): each for part in parts for each in part.detections}
    return replace(
        parts[0],
        first_frame=min(part.first_frame for part in parts),
        last_frame=max(part.last_frame for part in parts),
        confidence=max(part.confidence for part in parts),
        counted=any(part.counted for part in parts),
        decision=next((part.decision for part in parts if part.decision), None),
        detections=tuple(sorted(by_frame.values(), key=lambda detection: -detection.confidence)),
        passages=(),
    )
