"""Collects one finding's lesions while frames stream past, holding on to only the strongest."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from lewis_model.findings import RULES, Detection, Kind, Lesion, Passage
from lewis_model.frames import CroppedFrame, Frame
from lewis_model.inference import counting
from lewis_model.inference.engine import Engine
from lewis_model.inference.first_pass import Chunk
from lewis_model.inference.outlines import detection_of
from lewis_model.inference.passing import Sight, same_lesions
from lewis_model.inference.places import count_rests
from lewis_model.inference.second_pass import Rivals, run_second_pass, spend_second_pass
from lewis_model.inference.tracks import EVIDENCE_FRAMES, Hit, Track, Tracker, group_returns, seen_again

SPARED_APART_STEPS = 100
"""A strong track that is crowded out stays in the running, if no other such track lies this near."""
MOST_SPARED_WAITING = 200
"""Spared tracks wait with a small picture for the end. So many get their second pass early, which bounds the memory."""
MOST_WITH_ALL_FRAMES = 48
"""Weaker tracks keep the picture of their best frame alone, which bounds the memory."""
MIN_PLACES = 50
MIN_RESTS = 6
REST_WEIGHT = 5
"""Rests get a fifth as much of a study's allowance for error as all other places."""
LONG_HOLD_STEPS = 20
SUSPECTED_IN_PASSING_FALSE = 0.01
SUSPECTED_HOLD_UP_FALSE = 0.1 * REST_WEIGHT
COUNTED_HOLD_UP_FALSE = 0.002 * REST_WEIGHT
"""The false stenoses that a study may be expected to have, at the level of a suspected one and of a counted one."""
EDGE_RADIUS = 0.97


@dataclass(frozen=True)
class Survey:
    """What a whole recording's lesions are judged against.

    Attributes:
        new_places: (frames,), whether each frame begins a new place.
        seconds: (frames,), as `seconds_of` gives them.
        timed: Whether those are capture times.
    """

    new_places: NDArray[np.bool_]
    seconds: NDArray[np.float64]
    timed: bool


class LesionCollector:
    """Takes one camera's chunks in order, and keeps the tracks of one kind that `finish_cameras` judges.

    Attributes:
        pictures: After `finish_cameras`, the key frames that are still at hand, by frame number.
        spared: Strong tracks that stronger ones crowded out, by their stretch.
    """

    def __init__(self, kind: Kind, engine: Engine) -> None:
        description = engine.bundle.description
        self.kind = kind
        self.engine = engine
        self.rules = RULES[kind]
        self.calibration = description.calibration[kind]
        self.scored = kind in description.scored_kinds
        self.pictures: dict[int, Frame] = {}
        self._channel = description.outputs.index(kind)
        self._tracker = Tracker(self.rules, self.calibration)
        self._tracks_seen = 0
        self._kept: list[tuple[float, int, Track]] = []
        self._leading: list[tuple[float, int, Track]] = []
        self.spared: dict[int, Track] = {}
        self._waiting: list[Track] = []

    def take(self, chunk: Chunk, first_index: int, steps: NDArray[np.int64]) -> None:
        """Take the next chunk, given its first frame's index and each frame's position among the distinct frames."""
        logits = chunk.logits[:, self._channel]
        for index in np.flatnonzero((logits >= self.calibration.gate) & chunk.quality.lit).tolist():
            if chunk.repeats[index]:
                self._tracker.see_repeat(first_index + index)
            else:
                embedding = chunk.embeddings[index].copy()
                hit = Hit(
                    float(logits[index]), first_index + index, int(steps[index]), embedding, chunk.pictures[index]
                )
                self._keep(self._tracker.see(hit))

    def close(self) -> list[Track]:
        """End the stream, and return the kept and the spared tracks."""
        self._keep(self._tracker.close())
        return [*(track for _, _, track in self._kept), *self.spared.values()]

    def rivals(self, survey: Survey) -> tuple[float, int]:
        """Return how many normal places had the chance to look like a lesion, and at how many the capsule rested."""
        # A recording with much debris has more tracks than its places would give, and more false lesions with them.
        places = (survey.new_places.sum() + self._tracks_seen / self.calibration.gate_share) / 2
        return places, count_rests(survey.new_places, survey.seconds)

    def detections(self, group: list[Track]) -> list[Detection]:
        """Return the clearest frames of one lesion's tracks, best first, and keep the first in `pictures`."""
        hits = [hit for track in group for hit in track.best]
        found = [(detection, hit) for hit in hits if (detection := self._detection(hit))]
        # By confidence, but a frame that shows the lesion whole comes before one that cuts it at the edge.
        found.sort(key=lambda pair: (_is_cut(*pair), -pair[0].confidence))
        key_hit = found[0][1]
        if key_hit.picture and not isinstance(key_hit.picture[0], CroppedFrame):
            self.pictures[key_hit.frame_index + 1] = key_hit.picture[0]
        return [detection for detection, _ in found]

    def _keep(self, track: Track | None) -> None:
        if track is None:
            return
        if self.rules.second_pass and not self._tracks_seen:
            self.engine.expect_second_pass()
        self._tracks_seen += 1
        for hit in track.best[EVIDENCE_FRAMES if self.scored else 1 :]:
            hit.picture = None
        # Among stenoses, one at which the capsule stays comes before one that is merely stronger.
        stays = self.rules.needs_hold_up and track.last_step - track.first_step >= LONG_HOLD_STEPS
        entry = (track.peak + 3 * stays, track.first_index, track)
        heapq.heappush(self._kept, entry)
        heapq.heappush(self._leading, entry)
        if len(self._leading) > min(MOST_WITH_ALL_FRAMES, self.rules.most_kept):
            for hit in heapq.heappop(self._leading)[2].best[1:]:
                hit.picture = None
        if len(self._kept) > self.rules.most_kept:
            self._crowd_out(heapq.heappop(self._kept)[2])

    def _crowd_out(self, track: Track) -> None:
        stretch = track.first_step // SPARED_APART_STEPS
        if (
            self.scored
            and not self.rules.needs_hold_up
            and track.peak >= self.calibration.strong
            and stretch not in self.spared
        ):
            self.spared[stretch] = track
            best = track.best[0]
            assert best.picture
            frame, view = best.picture
            best.picture = (CroppedFrame(frame.crop(view, self.engine.bundle.description.size)), view)
            self._waiting.append(track)
            if len(self._waiting) >= MOST_SPARED_WAITING:
                self._verify_waiting()

    def _verify_waiting(self) -> None:
        run_second_pass(self.engine, self.kind, self._waiting)
        for hit in (hit for track in self._waiting for hit in track.best):
            hit.picture = None
        self._waiting.clear()

    def _detection(self, hit: Hit) -> Detection | None:
        if self.rules.second_pass or hit.picture is None:
            return hit.detection
        return detection_of(None, hit.frame_index + 1, hit.logit, hit.picture[1])


@dataclass(frozen=True)
class _Seen:
    """One camera's tracks of one lesion, in frame order."""

    camera: int
    tracks: list[Track]

    @property
    def strongest(self) -> Track:
        return max(self.tracks, key=lambda track: track.evidence)

    @property
    def passage(self) -> Passage:
        return Passage(self.camera, self.tracks[0].first_index + 1, self.tracks[-1].last_index + 1)

    def sight(self, seconds: NDArray[np.float64]) -> Sight:
        return Sight(self.camera, seconds[self.tracks[0].first_index], seconds[self.tracks[-1].last_index])


def finish_cameras(
    collectors: Sequence[LesionCollector], surveys: Sequence[Survey], feeds: Sequence[int]
) -> list[Lesion]:
    """Judge all cameras' lesions of one kind together, and return them in frame order.

    Each argument has an item for each camera. Counted lesions that may be one, seen in passing, become one. It has
    the evidence and the frames of its clearest camera alone, so a second camera never lengthens a lesion.
    """
    first = collectors[0]
    seconds = surveys[0].seconds
    kept = [collector.close() for collector in collectors]
    places, rests = np.sum([each.rivals(survey) for each, survey in zip(collectors, surveys, strict=True)], 0)
    rivals = partial(_rivals, seconds, places, rests)
    if first.rules.second_pass:
        spend_second_pass(first.engine, first.kind, [track for tracks in kept for track in tracks], rivals)
    seen = [_Seen(camera, group) for camera, tracks in enumerate(kept) for group in group_returns(tracks, seconds)]
    judge = partial(_judge, first, surveys[0], rivals)
    lesions = [[each] for each in seen]
    if len(collectors) > 1:
        counted = list(compress(seen, judge(seen)[0]))
        lesions = [lesion for lesion in lesions if lesion[0] not in counted]
        for indices in same_lesions([each.sight(seconds) for each in counted]):
            lesions.append(sorted((counted[index] for index in indices), key=lambda each: -each.strongest.evidence))
        lesions.sort(key=lambda lesion: lesion[0].passage.first_frame)
    counts, shown, confidences = judge([lesion[0] for lesion in lesions])
    return [
        Lesion(
            id=f"{first.rules.id_prefix}{number}",
            kind=first.kind,
            first_frame=lesions[index][0].passage.first_frame,
            last_frame=lesions[index][0].passage.last_frame,
            confidence=round(float(confidences[index]), 4),
            counted=first.scored and bool(counts[index]),
            detections=tuple(
                replace(detection, camera=each.camera, feed=feeds[each.camera])
                for each in lesions[index]
                for detection in collectors[each.camera].detections(each.tracks)
            ),
            passages=tuple(each.passage for each in lesions[index] if len(collectors) > 1),
        )
        for number, index in enumerate(np.flatnonzero(shown), 1)
    ]


def _rivals(seconds: NDArray[np.float64], places: float, rests: float, tracks: Sequence[Track]) -> NDArray[np.float64]:
    """The capsule rests at few places, and disease is likelier there, so a lesion at one competes only with those."""
    held = np.array([track.is_held_up(seconds) for track in tracks], bool)
    places = max(MIN_PLACES, places)
    return np.where(held, min(REST_WEIGHT * max(MIN_RESTS, rests), places), places)


def _judge(
    collector: LesionCollector, survey: Survey, rivals_of: Rivals, seen: Sequence[_Seen]
) -> tuple[NDArray[np.bool_], NDArray[np.bool_], NDArray[np.float64]]:
    """Return for each lesion whether it counts, whether it is shown, and its confidence."""
    strongest = [each.strongest for each in seen]
    evidence = np.array([track.evidence for track in strongest])
    held = np.array([track.is_held_up(survey.seconds) for track in strongest], bool)
    rivals = rivals_of(strongest)
    false_counts = counting.expected_false(evidence, rivals, collector.calibration)
    independent = ~seen_again(strongest)
    confidences = counting.confidences(evidence, rivals, independent, collector.calibration)
    if collector.rules.needs_hold_up:
        seen_long = np.array([track.hits >= LONG_HOLD_STEPS for track in strongest], bool)
        counted = survey.timed & held & seen_long & (false_counts <= COUNTED_HOLD_UP_FALSE)
        shown = false_counts <= np.where(held, SUSPECTED_HOLD_UP_FALSE, SUSPECTED_IN_PASSING_FALSE)
    else:
        counted = counting.discoveries(false_counts, independent)
        shown = counted | (confidences >= collector.rules.least_confidence)
    return counted, shown, confidences


def _is_cut(detection: Detection, hit: Hit) -> bool:
    if hit.picture is None:
        return True
    low, high = hit.picture[1].to_frame(np.array([[0.0, 0.0], [1.0, 1.0]]))
    from_centre = (2 * np.array(detection.outline) - low - high) / (high - low)
    return bool(np.linalg.norm(from_centre, axis=1).max() > EDGE_RADIUS)
