"""The second pass: the whole pipeline on the few frames that decide a lesion."""

import heapq
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import compress
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from lewis_model.findings import Kind
from lewis_model.geometry import OUTLINED_KINDS
from lewis_model.inference import counting
from lewis_model.inference.engine import Engine
from lewis_model.inference.outlines import detection_of, main_mask, strongest_region
from lewis_model.inference.tracks import EVIDENCE_FRAMES, Hit, Track

ALWAYS_VERIFIED = 32
ROUND = 16
"""Beyond the strongest tracks, the second pass goes on by rounds of this many, for as long as it finds lesions."""
CLOSE_CALLS = 12
CLOSE_CALL_FALSE_RATE = 0.02
"""This many of the strongest tracks, if so few normal places match them, get the second pass on all their frames."""

Rivals = Callable[[Sequence[Track]], NDArray[np.float64]]
"""Gives, for each track, the number of normal places that it must stand out from."""


def spend_second_pass(engine: Engine, kind: Kind, tracks: Sequence[Track], rivals: Rivals) -> None:
    """Give the second pass to those of a recording's tracks that it could make count, and an outline to the others.

    The others stay candidates. Their evidence is taken to move as far as that of the verified tracks did.
    """
    description = engine.bundle.description
    calibration = description.calibration[kind]
    waiting = sorted((track for track in tracks if track.best[0].second_logit is None), key=lambda track: -track.peak)
    verified: list[Track] = []
    due = waiting[:ALWAYS_VERIFIED]
    shift = 0.0

    def could_count(some: Sequence[Track], shift: float = 0) -> NDArray[np.bool_]:
        false_counts = counting.expected_false([track.evidence + shift for track in some], rivals(some), calibration)
        return false_counts <= counting.FALSE_DISCOVERY_RATE * len(verified)

    while due:
        run_second_pass(engine, kind, due)
        verified += due
        waiting = [track for track in waiting if track not in due]
        shift = fmean(track.shift for track in verified)
        still_finds = could_count(due[-ROUND:]).any()
        due = waiting[:ROUND] if still_finds else list(compress(waiting, could_count(waiting, shift)))
    _in_workers(engine, (partial(_outline, engine, kind, track.best[0], shift) for track in waiting))
    if kind in description.scored_kinds:
        level = calibration.evidence_at(CLOSE_CALL_FALSE_RATE)
        strongest = heapq.nlargest(CLOSE_CALLS, verified, key=lambda track: track.evidence)
        run_second_pass(engine, kind, [track for track in strongest if track.evidence >= level], EVIDENCE_FRAMES)


def run_second_pass(engine: Engine, kind: Kind, tracks: Sequence[Track], frames: int = 1) -> None:
    """Fill in `second_logit` and `detection` for the best `frames` hits of each track, where they are missing.

    Each further frame of a track is turned by another quarter. Neighbouring frames differ little, and the networks'
    errors differ more between turns than between those frames.
    """
    hits = [(hit, turns) for track in tracks for turns, hit in enumerate(track.best[:frames]) if hit.picture]
    _in_workers(engine, (partial(_verify, engine, kind, hit, turns) for hit, turns in hits if hit.second_logit is None))


def _verify(engine: Engine, kind: Kind, hit: Hit, turns: int) -> None:
    assert hit.picture
    frame, view = hit.picture
    description = engine.bundle.description
    (prediction,) = engine.second_pass(np.rot90(frame.crop(view, description.size), turns)[None].copy())
    mask = main_mask(prediction, kind) if kind in OUTLINED_KINDS else None
    hit.second_logit = float(prediction.logits[description.outputs.index(kind)])
    hit.detection = detection_of(mask, hit.frame_index + 1, hit.second_logit, view, turns)


def _outline(engine: Engine, kind: Kind, hit: Hit, shift: float) -> None:
    assert hit.picture
    frame, view = hit.picture
    image = frame.crop(view, engine.bundle.description.size)
    mask = strongest_region(engine.masks(image[None])[0], kind) if kind in OUTLINED_KINDS else None
    hit.second_logit = hit.logit + shift
    hit.detection = detection_of(mask, hit.frame_index + 1, hit.second_logit, view)


def _in_workers(engine: Engine, jobs: Iterable[Callable[[], None]]) -> None:
    with ThreadPoolExecutor(engine.workers) as pool:
        for future in [pool.submit(job) for job in jobs]:
            future.result()
