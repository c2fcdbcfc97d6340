"""From frames to tracks, and from tracks to distinct lesions."""

from dataclasses import replace

import numpy as np
import pytest

from lewis_model.calibration import UNCALIBRATED
from lewis_model.findings import RULES, Kind
from lewis_model.inference.places import PlaceFinder, count_rests, seconds_of
from lewis_model.inference.tracks import Hit, Tracker, group_returns

PLACES = np.eye(8, dtype=np.float32)
SECONDS = np.arange(10_000) / 2
STRONG = 3
WEAK = 0


def tracks_of(*runs, kind=Kind.ULCER):
    """Each run is a range of frames, a logit and the place that it shows."""
    tracker = Tracker(RULES[kind], replace(UNCALIBRATED, strong=2))
    hits = [Hit(logit, index, index, PLACES[place]) for frames, logit, place in runs for index in frames]
    return [track for track in (*map(tracker.see, hits), tracker.close()) if track]


def test_an_ulcer_seen_for_long_with_gaps_is_one():
    (track,) = tracks_of((range(100, 700, 5), STRONG, 0))
    assert track.first_index == 100
    assert track.last_index == 695
    assert track.evidence == STRONG


@pytest.mark.parametrize(("again_at", "place", "count"), [(200, 0, 1), (200, 1, 2), (1000, 0, 2)])
def test_only_the_same_place_seen_again_soon_is_the_same_ulcer(again_at, place, count):
    tracks = tracks_of((range(100, 110), STRONG, 0), (range(again_at, again_at + 10), STRONG, place))
    assert len(group_returns(tracks, SECONDS)) == count


@pytest.mark.parametrize(("first", "second", "count"), [(STRONG, STRONG, 1), (WEAK, WEAK, 2), (WEAK, STRONG, 2)])
def test_neighbours_that_look_different_are_one_lesion_only_if_both_are_strong(first, second, count):
    assert len(tracks_of((range(6), first, 0), (range(6, 12), second, 1))) == count


def test_a_weak_neighbour_neither_splits_nor_lengthens_a_strong_lesion():
    (track,) = tracks_of((range(3), STRONG, 0), ([4], WEAK, 1), (range(6, 9), STRONG, 2), ([10], WEAK, 3))
    assert track.last_index == 8


def test_unbroken_ulceration_is_several_ulcers_as_the_capsule_moves_on():
    assert len(tracks_of(*[(range(200 * place, 200 * place + 200), STRONG, place) for place in range(4)])) == 4


def test_a_single_frame_is_weaker_evidence_than_three():
    assert tracks_of(([0], STRONG, 0))[0].evidence < tracks_of((range(3), STRONG, 0))[0].evidence


def test_frames_without_a_second_pass_move_with_those_that_had_one():
    (track,) = tracks_of(([0], 5, 0), ([1], 4.5, 0), ([2], 4, 0))
    track.best[0].second_logit = 1
    assert track.evidence == pytest.approx(0.5)


@pytest.mark.parametrize(("frames", "held_up"), [(range(30), False), (range(200), True), (range(0, 400, 5), False)])
def test_the_capsule_is_held_up_where_most_frames_of_a_minute_show_the_lesion(frames, held_up):
    assert tracks_of((frames, STRONG, 0), kind=Kind.STENOSIS)[0].is_held_up(SECONDS) is held_up


def test_places_and_rests_are_counted_alike_in_any_chunks_and_without_repeats():
    embeddings = PLACES[np.repeat([0, 1, 2, 1], [5, 150, 5, 5])]
    repeats = np.zeros(len(embeddings), bool)
    finder = PlaceFinder()
    new_places = np.concatenate([finder.mark(embeddings[part], repeats[part]) for part in (slice(90), slice(90, None))])
    assert np.flatnonzero(new_places).tolist() == [0, 5, 155, 160]
    assert count_rests(new_places, seconds_of(None, repeats)) == 1
    repeats[6:150] = True
    assert count_rests(new_places, seconds_of(None, repeats)) == 0
