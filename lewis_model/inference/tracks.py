"""From frames to distinct lesions. An ulcer seen forty times, or again as the capsule rocks back, is one."""

import heapq
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from lewis_model.calibration import Calibration
from lewis_model.findings import Detection, Rules
from lewis_model.inference.engine import Floats
from lewis_model.inference.first_pass import Picture
from lewis_model.inference.places import HOLD_UP_S, SAME_PLACE_LIKENESS

EVIDENCE_FRAMES = 3
MISSING_FRAME_PENALTY = 1.5
LONG_TRACK_STEPS = 120
MOVED_ON_LIKENESS = 0.4
RETURN_WITHIN_S = 120.0
RETURNED_LIKENESS = 0.65
SEEN_AGAIN_LIKENESS = 0.8
HOLD_UP_DENSITY = 0.5


@dataclass(eq=False)
class Hit:
    """One frame of a track.

    Attributes:
        logit: From the first pass.
        step: The frame's position among the recording's distinct frames. Gaps and lengths are measured in steps.
        picture: The frame itself, while it may still be needed.
        second_logit, detection: From the second pass, or what `spend_second_pass` put in its place.
    """

    logit: float
    frame_index: int
    step: int
    embedding: Floats
    picture: Picture | None = None
    second_logit: float | None = None
    detection: Detection | None = None


@dataclass(eq=False)
class Track:
    """The frames that show one lesion. Only the `best` by the first pass are kept, so memory does not grow with it."""

    first_index: int
    last_index: int
    first_step: int
    last_step: int
    best: list[Hit] = field(default_factory=list)
    hits: int = 0

    @property
    def peak(self) -> float:
        """Its highest first-pass logit."""
        return self.best[0].logit

    @property
    def shift(self) -> float:
        """How far the second pass moved its frames' logits, on average; 0 before that pass."""
        shifts = [hit.second_logit - hit.logit for hit in self.best if hit.second_logit is not None]
        return sum(shifts) / max(1, len(shifts))

    @property
    def evidence(self) -> float:
        """The mean logit of its best three frames. One that is seen in fewer must be that much clearer.

        A frame without a second pass is taken to move as far as those with one did.
        """
        logits = [hit.logit + self.shift if hit.second_logit is None else hit.second_logit for hit in self.best]
        floor = max(logits) - MISSING_FRAME_PENALTY
        return sum(heapq.nlargest(EVIDENCE_FRAMES, [*logits, *[floor] * EVIDENCE_FRAMES])) / EVIDENCE_FRAMES

    def likeness(self, hits: Iterable[Hit]) -> float:
        """Return the cosine between the most alike of its best frames and these."""
        return max(float(ours.embedding.dot(theirs.embedding)) for theirs in hits for ours in self.best)

    def is_held_up(self, seconds: NDArray[np.float64]) -> bool:
        """Whether the capsule stayed at it for a minute: a fold that looks narrow is mostly gone in seconds."""
        stayed = seconds[self.last_index] - seconds[self.first_index] >= HOLD_UP_S
        return bool(stayed and self.hits >= HOLD_UP_DENSITY * (self.last_step - self.first_step + 1))


class Tracker:
    """Follows one finding through a recording, a frame at a time.

    Frames close together are one track if they look alike, or if both are strong: a real lesion changes its look as
    the capsule passes. A weak frame that looks different starts its own track, unless a strong one is under way.
    """

    def __init__(self, rules: Rules, calibration: Calibration) -> None:
        self.rules = rules
        self.strong = calibration.strong
        self.open: Track | None = None
        self._last_hit: Hit | None = None

    def see(self, hit: Hit) -> Track | None:
        """Take the next distinct frame that reaches the gate. Return the track that this ends, if any."""
        track = self.open
        ended = None
        if track and self._last_hit:
            is_near = hit.step - track.last_step <= self.rules.gap_frames and not self._has_moved_on(track, hit)
            is_alike = self._last_hit.embedding.dot(hit.embedding) >= SAME_PLACE_LIKENESS
            if not (is_near and (is_alike or track.peak >= self.strong)):
                ended = self.close()
            elif not is_alike and hit.logit < self.strong:
                return None
        track = self.open = self.open or Track(hit.frame_index, hit.frame_index, hit.step, hit.step)
        track.last_index = hit.frame_index
        track.last_step = hit.step
        track.hits += 1
        track.best = heapq.nlargest(EVIDENCE_FRAMES, [*track.best, hit], key=lambda each: each.logit)
        self._last_hit = hit
        return ended

    def see_repeat(self, frame_index: int) -> None:
        """Take a frame that repeats the one before. It is no evidence, but the lesion stays in view for it."""
        if self.open and self.open.last_index == frame_index - 1:
            self.open.last_index = frame_index

    def close(self) -> Track | None:
        """End the track that is under way, and return it."""
        track = self.open
        self.open = None
        return track

    def _has_moved_on(self, track: Track, hit: Hit) -> bool:
        """Unbroken ulceration is not one ulcer once the capsule has long moved on."""
        is_long = self.rules.focal and hit.step - track.first_step > LONG_TRACK_STEPS
        return is_long and track.likeness([hit]) < MOVED_ON_LIKENESS


def group_returns(tracks: Sequence[Track], seconds: NDArray[np.float64]) -> list[list[Track]]:
    """Group each track with a recent one that shows the same place. Groups and their tracks are in frame order."""
    groups: list[list[Track]] = []
    recent: list[list[Track]] = []
    for track in sorted(tracks, key=lambda each: each.first_index):
        start_s = seconds[track.first_index]
        recent = [group for group in recent if start_s - seconds[group[-1].last_index] <= RETURN_WITHIN_S]
        alike = (
            group for group in reversed(recent) if max(each.likeness(track.best) for each in group) >= RETURNED_LIKENESS
        )
        if same := next(alike, None):
            same.append(track)
        else:
            groups.append([track])
            recent.append(groups[-1])
    return groups


def seen_again(tracks: Sequence[Track]) -> NDArray[np.bool_]:
    """Mark each track that looks just like one with more evidence, however far apart the two lie."""
    again = np.zeros(len(tracks), bool)
    if tracks:
        order = np.argsort([-track.evidence for track in tracks], kind="stable")
        looks = np.array([tracks[index].best[0].embedding for index in order])
        again[order] = np.tril(looks @ looks.T >= SEEN_AGAIN_LIKENESS, -1).any(1)
    return again
