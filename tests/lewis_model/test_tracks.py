import numpy as np
import pytest

from lewis_model.bundles import Thresholds
from lewis_model.findings import Kind
from lewis_model.inference.tracks import Hit, Tracker, join_returns
from lewis_model.sequence import sample_indices, sequence_of
from tests.builders import make_inference

PLACES = np.eye(8, dtype=np.float32)
CLOCK = np.arange(10_000) / 2


def tracks_of(*runs, kind=Kind.ULCER, elapsed_s=CLOCK):
    """Each run is a range of frames, a logit and the place that it shows."""
    tracker = Tracker(kind, Thresholds(-2, 0, 2))
    ended = [tracker.see(Hit(logit, index, PLACES[place])) for frames, logit, place in runs for index in frames]
    return join_returns([track for track in (*ended, tracker.close()) if track], elapsed_s)


def test_an_ulcer_seen_for_long_with_gaps_is_one():
    (track,) = tracks_of((range(100, 700, 5), 3, 0))
    assert (track.first_index, track.last_index, track.evidence, len(track.best)) == (100, 695, 3, 8)


@pytest.mark.parametrize(("again_at", "place", "count"), [(200, 0, 1), (200, 1, 2), (1000, 0, 2)])
def test_only_the_same_place_seen_again_soon_is_the_same_ulcer(again_at, place, count):
    assert len(tracks_of((range(100, 110), 3, 0), (range(again_at, again_at + 10), 3, place))) == count


def test_unbroken_ulceration_is_several_ulcers_as_the_capsule_moves_on():
    assert len(tracks_of(*[(range(200 * place, 200 * place + 200), 3, place) for place in range(4)])) == 4


def test_a_single_frame_is_weaker_evidence_than_three():
    single, three = (tracks_of((range(frames), 3, 0))[0].evidence for frames in (1, 3))
    assert single < 2 <= three


def test_frames_without_a_close_look_hold_a_track_together_but_are_no_evidence():
    def track_with(looked_at):
        tracker = Tracker(Kind.ULCER, Thresholds(-2, 0, 2))
        assert not any(tracker.see(Hit(1 + 8 * (i not in looked_at), i, PLACES[0], i in looked_at)) for i in range(60))
        return tracker.close()

    track = track_with({5, 30, 55})
    assert (track.first_index, track.last_index, track.hits, track.evidence, track_with(())) == (0, 59, 60, 1, None)


def test_a_stenosis_needs_the_capsule_to_be_held_up():
    brief, held = (tracks_of((range(frames), 5, 0), kind=Kind.STENOSIS)[0] for frames in (30, 200))
    assert (brief.held_up(CLOCK), held.held_up(CLOCK), held.held_up(None)) == (False, True, False)


def test_the_papers_sample_is_300_seconds_around_each_midpoint():
    inference = make_inference(frames=25_201)
    windows = sample_indices(inference).reshape(3, 300)
    assert (np.diff(windows) == 2).all()
    assert windows[:, 150].tolist() == [4200, 12_600, 21_000]
    assert sample_indices(inference, (50, 0, -50)).reshape(3, 300)[:, 150].tolist() == [4300, 12_600, 20_900]


def test_a_short_tertile_is_padded_with_zeros():
    sequence = sequence_of(make_inference(frames=600), np.ones((600, 96)))
    assert sequence.shape == (900, 99)
    assert 300 <= sequence.any(1).sum() <= 303
