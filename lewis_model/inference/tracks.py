"""From frames to distinct lesions. An ulcer seen forty times, or again as the capsule rocks back, is one."""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from lewis_model.bundles import Thresholds
from lewis_model.findings import Kind
from lewis_model.inference.engine import Floats

BEST_FRAMES = 8
EVIDENCE_FRAMES = 3
MISSING_FRAME_PENALTY = 3.0
LINK_BELOW_CANDIDATE = 1.0
GAP_FRAMES = {Kind.ULCER: 10, Kind.STENOSIS: 30, Kind.EDEMA: 30}
LONG_TRACK_FRAMES = 120
RETURN_WITHIN_S = 120.0
UNTIMED_FRAMES_PER_S = 2.0
RETURNED_LIKENESS, MOVED_ON_LIKENESS = 0.7, 0.5
HOLD_UP_S = 60.0
HOLD_UP_FRAMES = 20
HOLD_UP_DENSITY = 0.5


@dataclass(frozen=True, order=True)
class Hit:
    """One frame of a track. One that was not `looked_at` closely holds the track together, but is no evidence."""

    logit: float
    frame_index: int
    look: Floats = field(compare=False)
    looked_at: bool = True


@dataclass
class Track:
    """Frames that show one lesion. Only the `best` are kept, so memory does not grow with its length."""

    first_index: int
    last_index: int
    best: list[Hit] = field(default_factory=list)
    hits: int = 0

    def add(self, hits: Iterable[Hit]) -> None:
        self.best = heapq.nlargest(BEST_FRAMES, [*self.best, *(hit for hit in hits if hit.looked_at)])

    @property
    def evidence(self) -> float:
        """The mean logit of its best three frames. One seen in fewer must be that much clearer."""
        logits = [hit.logit for hit in self.best[:EVIDENCE_FRAMES]]
        floor = logits[0] - MISSING_FRAME_PENALTY
        return sum(max(logit, floor) for logit in [*logits, floor, floor][:EVIDENCE_FRAMES]) / EVIDENCE_FRAMES

    def likeness(self, hits: Iterable[Hit]) -> float:
        """The cosine between the most alike of its best frames and these."""
        ours, theirs = (np.array([hit.look / np.linalg.norm(hit.look) for hit in each]) for each in (self.best, hits))
        return float((ours @ theirs.T).max())

    def held_up(self, elapsed_s: NDArray[np.float64] | None) -> bool:
        """Whether the capsule stayed at it: a fold that looks narrow is gone in seconds."""
        return (
            elapsed_s is not None
            and elapsed_s[self.last_index] - elapsed_s[self.first_index] >= HOLD_UP_S
            and self.hits >= max(HOLD_UP_FRAMES, HOLD_UP_DENSITY * (self.last_index - self.first_index + 1))
        )


class Tracker:
    """Follows one finding through a recording, a frame at a time."""

    def __init__(self, kind: Kind, thresholds: Thresholds) -> None:
        self.kind, self.thresholds = kind, thresholds
        self.floor = thresholds.candidate - LINK_BELOW_CANDIDATE
        self.open: Track | None = None

    def see(self, hit: Hit) -> Track | None:
        """Take the next frame at or above `floor`. Gives the track that this ends, if it is worth keeping."""
        ended = self.close() if self.open and self._ends(self.open, hit) else None
        self.open = self.open or Track(hit.frame_index, hit.frame_index)
        self.open.last_index = hit.frame_index
        self.open.hits += 1
        self.open.add([hit])
        return ended

    def close(self) -> Track | None:
        track, self.open = self.open, None
        return track if track and track.best and track.evidence >= self.thresholds.candidate else None

    def _ends(self, track: Track, hit: Hit) -> bool:
        if hit.frame_index - track.last_index > GAP_FRAMES[self.kind]:
            return True
        # Unbroken ulceration is not one ulcer once the capsule has long moved on.
        is_long = self.kind is Kind.ULCER and hit.frame_index - track.first_index > LONG_TRACK_FRAMES
        return is_long and (not track.best or track.likeness([hit]) < MOVED_ON_LIKENESS)


def join_returns(tracks: list[Track], elapsed_s: NDArray[np.float64] | None) -> list[Track]:
    """Join each track to a recent one that shows the same place."""

    def gap_s(earlier: Track, later: Track) -> float:
        if elapsed_s is None:
            return (later.first_index - earlier.last_index) / UNTIMED_FRAMES_PER_S
        return float(elapsed_s[later.first_index] - elapsed_s[earlier.last_index])

    joined: list[Track] = []
    recent: list[Track] = []
    for track in tracks:
        recent = [earlier for earlier in recent if gap_s(earlier, track) <= RETURN_WITHIN_S]
        if same := next(
            (earlier for earlier in reversed(recent) if earlier.likeness(track.best) >= RETURNED_LIKENESS), None
        ):
            same.last_index, same.hits = track.last_index, same.hits + track.hits
            same.add(track.best)
        else:
            joined.append(track)
            recent.append(track)
    return joined
