"""Counting by the error of the whole study, on recordings whose logits are made to order."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import norm, poisson

from lewis_model.bundles import Bundle
from lewis_model.calibration import Calibration
from lewis_model.field_of_view import WHOLE_FRAME
from lewis_model.findings import LEWIS_KINDS, Kind
from lewis_model.frames import StillFrame
from lewis_model.inference import counting, lesions
from lewis_model.inference.engine import SecondPass
from lewis_model.inference.first_pass import Chunk
from lewis_model.inference.quality import Quality
from lewis_model.inference.read import collect
from lewis_model.scoring.assess import assess
from lewis_model.training.calibrate import fit_tail

NORMAL = norm(-3, 2)
CALIBRATION = Calibration(NORMAL.isf(0.2), 0.2, NORMAL.isf(0.02), -3, 2, 0.9, -1.8)
OUTPUTS = (Kind.BLEEDING, *reversed(LEWIS_KINDS))


class ScriptedEngine:
    """Its second pass reads a frame's logits back from the picture, which is of one colour."""

    workers = 1

    def __init__(self):
        shipped = Bundle.open()
        calibration = dict.fromkeys(OUTPUTS, CALIBRATION)
        self.bundle = replace(
            shipped, description=replace(shipped.description, outputs=OUTPUTS, calibration=calibration, size=8)
        )
        self.second_passes = 0

    def second_pass(self, images):
        self.second_passes += 1
        bleeding, stenosis, ulcer = images[0, 4, 4] / 10 - 10
        box = np.array([[0.4, 0.4, 0.6, 0.6]], np.float32)
        logits = np.array([bleeding, -10, stenosis, ulcer])
        return [SecondPass(logits, np.zeros((2, 1), np.float32), box, np.zeros((2, 56, 56), np.float32))]

    def expect_second_pass(self):
        pass

    def masks(self, images):
        return np.zeros((1, 2, 56, 56), np.float32)


def read(places, *, ulcers=None, stenoses=None, bleeding=None, frames=None, alike=(), repeat=1, engine=None):
    """Each place is six frames at one a second, unless `frames` says otherwise. The findings give logits by place.

    The places in `alike` all look the same.
    """
    logits = np.full((places, 4), -10, np.float32)
    logits[:, 3] = np.random.RandomState(0).permutation(NORMAL.isf((np.arange(places) + 1) / (places + 1))).clip(-10)
    for column, findings in ((0, bleeding), (2, stenoses), (3, ulcers)):
        for place, logit in (findings or {}).items():
            logits[place, column] = logit
    place_of = np.repeat(np.arange(places), [repeat * (frames or {}).get(place, 6) for place in range(places)])
    colours = np.round(10 * logits[:, [0, 2, 3]] + 100).astype(np.uint8)
    pictures = [(StillFrame(lambda colour=colour: np.tile(colour, (8, 8, 1))), WHOLE_FRAME) for colour in colours]
    embeddings = np.random.RandomState(1).normal(0, 192**-0.5, (places, 192)).astype(np.float32)
    embeddings[list(alike)] = embeddings[0] / np.linalg.norm(embeddings[0])
    every = np.ones(len(place_of), bool)
    chunk = Chunk(
        [pictures[place] for place in place_of],
        logits[place_of],
        np.zeros((len(place_of), 1)),
        embeddings[place_of],
        np.arange(len(place_of)) % repeat > 0,
        Quality(colours[place_of], every, ~every, every),
    )
    timing = SimpleNamespace(elapsed_s=lambda: np.arange(len(place_of)) / repeat, span=lambda: None)
    return assess(collect([chunk], engine or ScriptedEngine(), WHOLE_FRAME, timing).inference)


def counted(assessment):
    return [lesion for lesion in assessment.lesions if lesion.counted]


def discoveries(false_counts):
    return counting.discoveries(false_counts, np.ones(len(false_counts), bool))


@pytest.mark.parametrize("places", [100, 2000, 10_000])
def test_a_healthy_bowel_of_any_length_scores_nothing(places):
    assert read(places).lewis_score == 0


def test_a_lone_finding_counts_in_a_short_clip_and_is_the_first_candidate_in_a_long_recording():
    assert read(100, ulcers={50: 5.3}).lewis_score == 135
    long = read(2000, ulcers={50: 5.3})
    assert long.lewis_score == 0
    assert long.candidates[0].first_frame == 301


def test_the_same_findings_count_when_many_stand_out_together():
    ulcers = dict.fromkeys(range(10, 660, 32), 5.3)
    found = read(2000, ulcers=ulcers)
    assert ulcers.keys() <= {(lesion.key_detection.frame_number - 1) // 6 for lesion in counted(found)}
    assert found.lewis_score >= 790


def test_one_flake_that_is_seen_again_and_again_is_no_more_certain_than_if_seen_once():
    flake = dict.fromkeys(range(10, 660, 32), 5.3)
    found = read(2000, ulcers=flake, alike=flake)
    assert found.lewis_score == 0
    once = read(2000, ulcers={10: 5.3})
    assert found.candidates[0].confidence == pytest.approx(once.candidates[0].confidence, abs=0.02)


def test_a_clear_ulcer_that_is_seen_again_still_counts():
    ulcers = {100: 9, 1900: 9}
    assert len(counted(read(2000, ulcers=ulcers, alike=ulcers))) == 2


@pytest.mark.parametrize("most_waiting", [20, lesions.MOST_SPARED_WAITING])
def test_a_bowel_full_of_ulcers_is_counted_throughout_with_a_bounded_second_pass(most_waiting, monkeypatch):
    monkeypatch.setattr(lesions, "MOST_SPARED_WAITING", most_waiting)
    engine = ScriptedEngine()
    found = read(3000, ulcers=dict.fromkeys(range(0, 3000, 4), 6), engine=engine)
    assert [tertile.ulcers.extent for tertile in found.tertiles] == ["whole"] * 3
    assert engine.second_passes < 350


@pytest.mark.parametrize("places", [2000, 10_000])
def test_a_healthy_bowel_gets_little_second_pass_and_all_its_candidates_an_outline(places):
    engine = ScriptedEngine()
    found = read(places, engine=engine)
    assert engine.second_passes < 90
    assert len(found.lesions) >= 100
    assert all(lesion.key_detection.area_share for lesion in found.lesions)


def test_every_counted_ulcer_had_the_second_pass_however_many_there_are():
    engine = ScriptedEngine()
    ulcers = dict.fromkeys(range(10, 1990, 22), 6)
    found = counted(read(2000, ulcers=ulcers, engine=engine))
    assert len(found) >= len(ulcers)
    assert engine.second_passes >= len(found)


def test_a_clear_ulcer_in_a_single_frame_is_counted():
    (lesion,) = counted(read(2000, ulcers={700: 9}, frames={700: 1}))
    assert lesion.first_frame == lesion.last_frame == 4201


def test_repeated_frames_change_neither_what_is_counted_nor_its_confidence():
    once, repeated = (read(300, ulcers={50: 6, 51: 6, 53: 3}, frames={50: 1}, repeat=repeat) for repeat in (1, 6))
    assert [each.confidence for each in counted(repeated)] == [each.confidence for each in counted(once)]
    assert counted(once)


@pytest.mark.parametrize(
    ("logit", "frames", "suspected", "points"),
    [(2.6, 6, False, 0), (2.6, 150, True, 0), (7, 6, True, 0), (7, 150, False, 196)],
)
def test_a_stenosis_needs_less_evidence_where_the_capsule_is_held_up(logit, frames, suspected, points):
    found = read(1000, stenoses={500: logit}, ulcers={500: -9}, frames={500: frames})
    assert found.stenosis_suspected is suspected
    assert found.lewis_score == points


def test_bleeding_is_read_from_its_own_output_and_earns_no_points():
    found = read(1000, bleeding={500: 8})
    (bleeding,) = found.other_findings
    assert bleeding.id == "B1"
    assert bleeding.confidence > 0.9
    assert not bleeding.counted
    assert found.candidates[0] == bleeding


@pytest.mark.parametrize(("excess", "most"), [(1, 0.05), (counting.HOSPITAL_MARGIN, 0.1)])
def test_chance_rarely_counts_anything_even_at_a_hospital_with_more_debris(excess, most):
    random = np.random.RandomState(0)
    evidence = NORMAL.isf(np.cumsum(random.exponential(1 / (excess * 2000), (1000, 30)), axis=1))
    assert np.mean([discoveries(counting.expected_false(each, 2000, CALIBRATION)).any() for each in evidence]) < most


@given(st.lists(st.floats(0, 50), max_size=30), st.floats(0, 1))
def test_stronger_evidence_never_counts_fewer_lesions(false_counts, shrink):
    before = discoveries(np.array(false_counts))
    assert discoveries(shrink * np.array(false_counts)).sum() >= before.sum()


@given(st.integers(1, 200), st.floats(0, 100))
def test_the_poisson_tail_is_scipys(count, expected):
    assert counting.chance_of_at_least(count, expected) == pytest.approx(poisson.sf(count - 1, expected), abs=1e-9)


def test_a_level_that_no_held_out_place_reached_is_taken_for_less_rare_than_a_gaussian_says():
    assert CALIBRATION.false_rate(NORMAL.isf(1e-3)) == pytest.approx(1e-3)
    assert CALIBRATION.false_rate(NORMAL.isf(1e-7)) > 20 * 1e-7


@given(st.floats(1e-12, 0.5))
def test_the_evidence_at_a_false_rate_has_that_rate(rate):
    assert CALIBRATION.false_rate(CALIBRATION.evidence_at(rate)) == pytest.approx(rate, rel=1e-6)


def test_the_tail_is_found_from_the_highest_normal_places_alone():
    evidence = np.maximum(NORMAL.rvs(20_000, random_state=0), -1)
    assert fit_tail(evidence) == pytest.approx((-3, 2), abs=0.4)
