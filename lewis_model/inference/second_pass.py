"""The second pass: the whole pipeline on the few frames that decide a lesion."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from lewis_model.findings import Kind
from lewis_model.inference.engine import Engine
from lewis_model.inference.outlines import detection_of
from lewis_model.inference.tracks import Hit, Track


def run_second_pass(engine: Engine, kind: Kind, tracks: Sequence[Track], frames: int = 1) -> None:
    """Fill in `second_logit` and `detection` for the best `frames` hits of each track, where they are missing.

    Each further frame of a track is turned by another quarter. Neighbouring frames differ little, and the networks'
    errors differ more between turns than between those frames.
    """
    description = engine.bundle.description
    channel = description.outputs.index(kind)

    def verify(hit: Hit, turns: int) -> None:
        assert hit.picture
        frame, view = hit.picture
        (prediction,) = engine.second_pass(np.rot90(frame.crop(view, description.size), turns)[None].copy())
        hit.second_logit = float(prediction.logits[channel])
        hit.detection = detection_of(prediction, kind, hit.frame_index + 1, hit.second_logit, view, turns)

    with ThreadPoolExecutor(engine.workers) as pool:
        pending = [
            pool.submit(verify, hit, turns)
            for track in tracks
            for turns, hit in enumerate(track.best[:frames])
            if hit.second_logit is None
        ]
    for future in pending:
        future.result()
