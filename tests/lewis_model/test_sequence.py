"""The inputs of the two sequence scorers."""

from dataclasses import replace

import numpy as np

from lewis_model.findings import LEWIS_KINDS
from lewis_model.sequence import Variant, sample_indices, sequence_of
from tests.builders import make_inference, make_lesion


def with_tracks(inference):
    return replace(inference, tracks={kind: np.zeros(inference.frames_read, np.float32) for kind in LEWIS_KINDS})


def test_the_papers_sample_is_300_seconds_around_each_midpoint():
    inference = make_inference(frames=25_201)
    windows = sample_indices(inference).reshape(3, 300)
    assert (np.diff(windows) == 2).all()
    assert windows[:, 150].tolist() == [4200, 12_600, 21_000]
    assert sample_indices(inference, (50, 0, -50)).reshape(3, 300)[:, 150].tolist() == [4300, 12_600, 20_900]


def test_a_short_tertile_is_padded_with_zeros():
    sequence = sequence_of(Variant.PAPER, with_tracks(make_inference(frames=600)), np.ones((600, 96)))
    assert sequence.shape == (900, 99)
    assert 300 <= sequence.any(1).sum() <= 303


def test_the_pooled_steps_hold_a_single_frame_that_the_papers_sample_misses():
    inference = with_tracks(make_inference(make_lesion("ulcer", 151, confidence=0.75), frames=30_001))
    inference.tracks["ulcer"][150] = 0.5
    features = np.zeros((30_001, 96))
    pooled = sequence_of(Variant.POOLED, inference, features)
    assert not sequence_of(Variant.PAPER, inference, features).any()
    assert np.flatnonzero(pooled.any(1)).tolist() == [1]
    assert np.allclose(pooled[1], [0.75, 0, 0, 0.5, 0, 0, 0.005, 0, 0])
