"""From an inference result and a review to an assessment: the one way to a score, automatic or corrected."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from lewis_model.errors import ReviewError
from lewis_model.findings import LEWIS_KINDS, Decision, Kind, Lesion, Span
from lewis_model.inference_result import InferenceResult
from lewis_model.scoring.assessment import Assessment, ScoreKind, Slice, Tertile
from lewis_model.scoring.descriptors import Stretch, describe_stenosis, describe_ulcers, describe_villi
from lewis_model.scoring.review import Review, check_span, corrected_lesions
from lewis_model.scoring.table import Stenosis

MIN_FRAMES = 100
MIN_SPAN_FRAMES = 900
"""Both count distinct frames: a repeated frame is no new evidence."""
FROZEN_COLOUR_RANGE = 2
"""In grey levels: how far noise or a printed clock moves the mean colour of a picture."""
MIN_VISIBLE_SHARE = 0.3
MIN_TERTILE_VISIBLE_SHARE = 0.1
TIMELINE_SLICES = 600
PASSED_AFTER_SHARE = 0.02
"""Without a cecal image, a stenosis was traversed if this share of the transit follows it."""


@dataclass(frozen=True)
class Transit:
    """The scored frames, first and last inclusive, and their thirds by time."""

    inference: InferenceResult
    first_frame: int
    last_frame: int

    @cached_property
    def positions(self) -> np.ndarray:
        """Each frame's place in tertiles: 0 at the first scored frame and 3 at the last."""
        clock = self.inference.clock
        start = clock[self.first_frame - 1]
        end = clock[self.last_frame - 1]
        return np.asarray(np.round(3 * (clock - start) / ((end - start) or 1), 9))

    @property
    def tertile_frames(self) -> list[tuple[int, int]]:
        """The first and last frame number of each tertile."""
        starts = np.clip(np.searchsorted(self.positions, [1, 2]) + 1, self.first_frame, self.last_frame + 1)
        edges = [self.first_frame, *starts.tolist(), self.last_frame + 1]
        return [(first, following - 1) for first, following in pairwise(edges)]


def assess(inference: InferenceResult, review: Review | None = None, *, signed: bool = False) -> Assessment:
    """Apply a reader's review to an inference result, and work out the score.

    Args:
        signed: Whether a reader has signed it. Until then the band is a minimum, and a part that the model mostly
            misses is not assessed unless a lesion is counted in it.

    Raises:
        ReviewError: The review does not fit this result.
    """
    review = review or Review()
    if not (review.villi.keys() | review.ulcers.keys()) <= {1, 2, 3}:
        raise ReviewError("Tertiles are numbered 1 to 3.")
    reason = inference.refusal or _too_short(inference)
    span = None if reason else review.span or inference.span
    transit, kind = find_transit(inference, span)
    visible_share = _visible_share(inference, transit.first_frame, transit.last_frame)
    if reason is None and visible_share < MIN_VISIBLE_SHARE:
        reason = f"Only {visible_share:.0%} of the frames show mucosa, and a score needs {MIN_VISIBLE_SHARE:.0%}."

    lesions = corrected_lesions(inference, review)
    reached_cecum = kind is ScoreKind.LEWIS_SCORE and span is not None and span.first_cecal_frame is not None
    end_is_unknown = inference.end_is_unknown and not review.span
    tertiles: tuple[Tertile, ...] = ()
    stenosis = None
    transit_s = None
    if reason:
        lesions = [replace(lesion, counted=False) for lesion in lesions]
    else:
        frames = transit.tertile_frames
        lesions = [_placed(lesion, frames, review) for lesion in lesions]
        counted = [lesion for lesion in lesions if lesion.counted]
        vouched = _vouched_kinds(inference, review, signed=signed)
        tertiles = tuple(_tertile(number, transit, counted, review, vouched) for number in (1, 2, 3))
        stenosis = review.stenosis or _stenosis(transit, counted, vouched, reached_cecum=reached_cecum)
        if reached_cecum and inference.elapsed_s is not None:
            transit_s = float(inference.clock[transit.last_frame - 1] - inference.clock[transit.first_frame - 1])
    return Assessment(
        model=inference.model,
        frames_read=inference.frames_read,
        cameras=len(inference.cameras),
        score_kind=kind,
        reason=reason,
        span=span,
        cecum_reached=None if end_is_unknown or not span else span.first_cecal_frame is not None,
        tertiles=tertiles,
        stenosis=stenosis,
        lesions=tuple(lesion for lesion in lesions if lesion.kind in LEWIS_KINDS),
        other_findings=tuple(replace(each, counted=False) for each in lesions if each.kind not in LEWIS_KINDS),
        signed=signed,
        timed=inference.elapsed_s is not None,
        transit_s=transit_s,
        visible_share=visible_share,
        timeline=_timeline(inference),
        sequence_score=inference.sequence_score if tertiles and span == inference.span else None,
    )


def find_transit(inference: InferenceResult, span: Span | None) -> tuple[Transit, ScoreKind]:
    """Return the frames to score: the span where it is known and long enough, else the whole recording."""
    if span:
        check_span(span, inference.frames_read)
        last_frame = span.first_cecal_frame or inference.frames_read
        if inference.distinct_frames(span.first_duodenal_frame, last_frame) >= MIN_SPAN_FRAMES:
            return Transit(inference, span.first_duodenal_frame, last_frame), ScoreKind.LEWIS_SCORE
    return Transit(inference, 1, inference.frames_read), ScoreKind.WHOLE_RECORDING_ESTIMATE


def _too_short(inference: InferenceResult) -> str | None:
    distinct = inference.distinct_frames()
    if distinct >= MIN_FRAMES:
        # Noise, or a clock that is printed over the picture, keeps a frozen picture's frames from being repeats.
        is_frozen = inference.new_places.sum() <= 1 and np.ptp(inference.colours, axis=0).max() <= FROZEN_COLOUR_RANGE
        return "The picture is frozen: every frame shows the same view." if is_frozen else None
    if inference.frames_read < MIN_FRAMES:
        return f"The recording has {inference.frames_read} frames, and a score needs at least {MIN_FRAMES}."
    return (
        f"The picture is frozen: only {distinct} of the {inference.frames_read:,} frames show anything new, "
        f"and a score needs at least {MIN_FRAMES}."
    )


def _vouched_kinds(inference: InferenceResult, review: Review, *, signed: bool) -> Collection[Kind]:
    """Return the findings for which no counted lesion means "none", rather than "not assessed"."""
    if review.all_parts_assessed:
        return LEWIS_KINDS
    model = inference.model
    return [kind for kind in model.scored_kinds if signed or not model.mostly_misses(kind)]


def _placed(lesion: Lesion, tertile_frames: list[tuple[int, int]], review: Review) -> Lesion:
    """Give a lesion the tertile of its clearest frame, or of its nearest frame in the span."""
    first = max(lesion.first_frame, tertile_frames[0][0])
    last = min(lesion.last_frame, tertile_frames[-1][1])
    if first > last:
        return replace(lesion, counted=False, tertile=None)
    frame_number = min(max(lesion.key_detection.frame_number, first), last)
    tertile = next(number for number, (_, end) in enumerate(tertile_frames, 1) if frame_number <= end)
    if lesion.kind is Kind.STENOSIS and review.stenosis and not review.stenosis.points:
        return replace(lesion, counted=False, decision=Decision.REJECTED, tertile=tertile)
    return replace(lesion, tertile=tertile)


def _tertile(
    number: int, transit: Transit, counted: list[Lesion], review: Review, vouched: Collection[Kind]
) -> Tertile:
    first_frame, last_frame = transit.tertile_frames[number - 1]
    positions = np.clip(transit.positions - (number - 1), 0, 1)
    visible_share = _visible_share(transit.inference, first_frame, last_frame)

    def stretches(lesions: list[Lesion]) -> list[Stretch]:
        return [(positions[lesion.first_frame - 1], positions[lesion.last_frame - 1]) for lesion in lesions]

    def assessed(kind: Kind, lesions: list[Lesion]) -> bool:
        return bool(lesions) or (visible_share >= MIN_TERTILE_VISIBLE_SHARE and kind in vouched)

    # An ulcer belongs to one tertile, while a stretch of edema involves each that it runs through.
    ulcers = [lesion for lesion in counted if lesion.kind is Kind.ULCER and lesion.tertile == number]
    edema = [
        lesion
        for lesion in counted
        if lesion.kind is Kind.EDEMA and max(lesion.first_frame, first_frame) <= min(lesion.last_frame, last_frame)
    ]
    largest = max((lesion.key_detection.area_share for lesion in ulcers), default=0.0)
    derived_villi = describe_villi(stretches(edema)) if assessed(Kind.EDEMA, edema) else None
    derived_ulcers = describe_ulcers(stretches(ulcers), largest) if assessed(Kind.ULCER, ulcers) else None
    return Tertile(
        number,
        first_frame,
        last_frame,
        visible_share,
        review.villi.get(number, derived_villi),
        review.ulcers.get(number, derived_ulcers),
    )


def _stenosis(
    transit: Transit, counted: list[Lesion], vouched: Collection[Kind], *, reached_cecum: bool
) -> Stenosis | None:
    stenoses = [lesion for lesion in counted if lesion.kind is Kind.STENOSIS]
    if not stenoses:
        return Stenosis() if Kind.STENOSIS in vouched else None
    last_seen = transit.positions[max(lesion.last_frame for lesion in stenoses) - 1] / 3
    traversed = reached_cecum or bool(last_seen <= 1 - PASSED_AFTER_SHARE)
    return describe_stenosis(stenoses, [lesion for lesion in counted if lesion.kind is Kind.ULCER], traversed=traversed)


def _visible_share(inference: InferenceResult, first_frame: int, last_frame: int) -> float:
    frames = slice(first_frame - 1, last_frame)
    usable = inference.usable[frames][~inference.repeats[frames]]
    return float(usable.mean()) if len(usable) else 0.0


def _timeline(inference: InferenceResult) -> tuple[Slice, ...]:
    if not inference.frames_read:
        return ()
    edges = np.linspace(0, inference.frames_read, min(TIMELINE_SLICES, inference.frames_read) + 1).round().astype(int)
    sizes = np.diff(edges)
    colours = np.add.reduceat(inference.colours, edges[:-1], dtype=np.int64) // sizes[:, None]
    visible = np.add.reduceat(inference.usable, edges[:-1], dtype=np.int64) / sizes
    return tuple(
        Slice(first + 1, last, (red, green, blue), round(share, 3))
        for (first, last), (red, green, blue), share in zip(
            pairwise(edges.tolist()), colours.tolist(), visible.tolist(), strict=True
        )
    )
