"""Collects lesions while frames stream past, holding on to only what each one needs."""

import heapq

import numpy as np
from numpy.typing import NDArray

from lewis_model.bundles import Description
from lewis_model.field_of_view import FieldOfView
from lewis_model.findings import Detection, Kind, Lesion
from lewis_model.frames import Frame
from lewis_model.inference.close_look import CloseLook
from lewis_model.inference.engine import sigmoid
from lewis_model.inference.examine import Examined
from lewis_model.inference.outlines import outline_of
from lewis_model.inference.tracks import Track, Tracker, join_returns

EDGE_RADIUS = 0.97
KEPT_PICTURES = 100
"""Of each finding. Seeking back into a video for a key frame costs as much as reading a hundred frames."""


class LesionCollector:
    def __init__(self, kind: Kind, description: Description, view: FieldOfView) -> None:
        self.kind, self.view = kind, view
        self.thresholds, self.scored = description.thresholds[kind], kind in description.scored_kinds
        self._tracker = Tracker(kind, self.thresholds)
        self._tracks: list[Track] = []
        self._held: dict[int, tuple[Frame, CloseLook]] = {}
        self._detections: dict[int, Detection] = {}
        self._pictures: list[tuple[float, int, Frame]] = []

    def take(self, chunk: Examined, first_index: int) -> None:
        for hit in chunk.hits(self.kind, self._tracker.floor, first_index):
            self._keep(self._tracker.see(hit))
            if hit.looked_at:
                index = hit.frame_index - first_index
                self._held[hit.frame_index] = (chunk.frames[index], chunk.close_looks[index])
        best = self._tracker.open.best if self._tracker.open else []
        self._held = {hit.frame_index: self._held[hit.frame_index] for hit in best}

    def finish(self, elapsed_s: NDArray[np.float64] | None) -> list[Lesion]:
        self._keep(self._tracker.close())
        tracks = join_returns(self._tracks, elapsed_s)
        return [self._lesion(number, track, elapsed_s) for number, track in enumerate(tracks, 1)]

    @property
    def pictures(self) -> dict[int, Frame]:
        """The key frames of the clearest lesions, by frame number."""
        return {index + 1: frame for _, index, frame in self._pictures}

    def _keep(self, track: Track | None) -> None:
        if track is None:
            return
        self._tracks.append(track)
        for hit in track.best:
            outline, area_share = outline_of(self._held[hit.frame_index][1], self.kind, self.view)
            self._detections[hit.frame_index] = Detection(
                hit.frame_index + 1, _confidence(hit.logit), outline, area_share
            )
        key_index = self._clearest_first(track)[0].frame_number - 1
        heapq.heappush(self._pictures, (track.evidence, key_index, self._held[key_index][0]))
        if len(self._pictures) > KEPT_PICTURES:
            heapq.heappop(self._pictures)

    def _clearest_first(self, track: Track) -> tuple[Detection, ...]:
        """By confidence, but a frame that shows the lesion whole comes before one that cuts it at the edge."""
        low, high = self.view.to_frame(np.array([[0.0, 0.0], [1.0, 1.0]]))

        def is_cut(detection: Detection) -> bool:
            from_centre = (2 * np.array(detection.outline) - low - high) / (high - low)
            return bool(np.linalg.norm(from_centre, axis=1).max() > EDGE_RADIUS)

        return tuple(sorted((self._detections[hit.frame_index] for hit in track.best), key=is_cut))

    def _lesion(self, number: int, track: Track, elapsed_s: NDArray[np.float64] | None) -> Lesion:
        counted = self.scored and track.evidence >= self.thresholds.counted
        return Lesion(
            id=f"{self.kind[0].upper()}{number}",
            kind=self.kind,
            first_frame=track.first_index + 1,
            last_frame=track.last_index + 1,
            confidence=_confidence(track.evidence),
            counted=bool(counted and (self.kind is not Kind.STENOSIS or track.held_up(elapsed_s))),
            detections=self._clearest_first(track),
        )


def _confidence(logit: float) -> float:
    return round(float(sigmoid(np.array(logit, np.float32))), 4)
