"""Cameras, thumbnails and moving pictures in a frame, repeats, and what the shipped model then counts."""

from dataclasses import replace
from functools import partial

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lewis_model.errors import StreamError
from lewis_model.field_of_view import VIEW_SAMPLES, FieldOfView, find_field_of_view, spread
from lewis_model.findings import Span
from lewis_model.frames import StillFrame
from lewis_model.inference.passing import Sight, same_lesions
from lewis_model.inference.read import read_recording
from lewis_model.layout.following import LayoutFollower
from lewis_model.scoring.assess import assess
from lewis_model.scoring.review import Review
from lewis_model.storage import dump_inference, load_inference
from tests.builders import make_inference, make_lesion
from tests.samples import real_frames

SIDE = 112


class Frames:
    """A recording in memory, without capture times."""

    def __init__(self, frames):
        self.frames = frames

    def sample(self, count):
        return (self.frames[index] for index in spread(len(self.frames), count))

    def scan(self):
        return (StillFrame(partial(np.ascontiguousarray, frame)) for frame in self.frames)

    def elapsed_s(self):
        return None

    span = elapsed_s


@pytest.fixture(scope="module")
def clips(shared_data):
    """A clip of 120 frames that ends with an ulcer, and a healthy one that is as long."""
    frames, ulcer = real_frames(shared_data)
    frames = [cv2.resize(frame, (224, 224), interpolation=cv2.INTER_AREA) for frame in frames[: ulcer.stop - 1]]
    return frames[: 120 - len(ulcer)] + frames[ulcer.start - 1 :], frames[300:420]


def screen(*placed, colour=(0, 0, 0), size=(240, 420)):
    """A frame with each (picture, left, top, side) on it."""
    frame = np.full((*size, 3), colour, np.uint8)
    for picture, left, top, side in placed:
        frame[top : top + side, left : left + side] = cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA)
    return frame


def followed(frames):
    """Each frame's views, as boxes in pixels."""
    feed = Frames(frames)
    placed = LayoutFollower(feed.sample(VIEW_SAMPLES)).follow(feed.scan())
    return [[view.pixels(*frames[0].shape[1::-1]) for view in views] for _, views in placed]


def box(left, top, side):
    return left, top, left + side, top + side


@pytest.mark.parametrize(
    ("places", "colour"),
    [
        ([(20, 40, SIDE), (160, 40, SIDE)], (0, 0, 0)),
        ([(20, 40, SIDE), (20 + SIDE, 40, SIDE)], (0, 0, 0)),
        ([(90, 0, SIDE), (90, 125, SIDE)], (60, 70, 90)),
        ([(10, 10, 200), (260, 60, 130)], (236, 224, 192)),
    ],
    ids=["side by side", "touching", "one above the other", "of two sizes on beige"],
)
def test_two_cameras_are_both_found(clips, places, colour):
    frames = [
        screen((first, *places[0]), (second, *places[1]), colour=colour) for first, second in zip(*clips, strict=True)
    ]
    assert np.abs(np.subtract(followed(frames), [box(*place) for place in places])).max() <= 4


@pytest.mark.parametrize(("side", "every"), [(80, 1000), (55, 30), (55, 1)], ids=["still", "replaced", "scrolling"])
def test_thumbnails_are_not_cameras(clips, side, every):
    live, other = clips
    grid = [(170 + side * (n % 3), 30 + side * (n // 3), side) for n in range(6)]
    frames = [
        screen((picture, 20, 50, 140), *((other[(at // every * every + 19 * n) % 120], *grid[n]) for n in range(6)))
        for at, picture in enumerate(live)
    ]
    assert np.abs(np.subtract(followed(frames), [box(20, 50, 140)])).max() <= 4


@pytest.mark.parametrize("later", [(280, 100, SIDE), (80, 20, SIDE), (10, 10, 200)], ids=["far", "near", "larger"])
def test_a_picture_that_moves_is_followed_from_its_first_frame_there(clips, later):
    places = [(20, 20, SIDE)] * 50 + [later] * 70
    frames = [screen((picture, *place)) for picture, place in zip(clips[0], places, strict=True)]
    assert np.abs(np.subtract(followed(frames), [[box(*place)] for place in places])).max() <= 4


def test_a_lone_picture_keeps_one_exact_view(clips):
    frames = [screen((picture, 301, 33, 401), size=(480, 720)) for picture in clips[0][::2]]
    view = find_field_of_view(Frames(frames).sample(VIEW_SAMPLES))
    assert followed(frames) == [[view.pixels(720, 480)]] * 60


def test_a_panoramic_strip_and_a_mosaic_are_named(clips):
    with pytest.raises(StreamError, match="panoramic strip"):
        followed([cv2.resize(picture[40:-40, 40:-40], (576, 106)) for picture in clips[0]])
    tiles = [(n % 3 * 125, n // 3 * 125, SIDE) for n in range(6)]
    with pytest.raises(StreamError, match="mosaic of 6"):
        followed([screen(*((clips[1][at + n], *tiles[n]) for n in range(6))) for at in range(100)])


def counted(inference):
    return [(each.kind, each.key_detection.camera) for each in assess(inference).lesions if each.counted]


def test_the_second_cameras_ulcer_counts_and_is_outlined_on_its_picture(engine, clips):
    frames = [np.hstack(pair) for pair in zip(*clips[::-1], strict=True)]
    inference = load_inference(dump_inference(read_recording(engine, Frames(frames)).inference))
    (lesion,) = [each for each in assess(inference).lesions if each.counted]
    assert assess(inference).lewis_score == 135
    assert lesion.key_detection.camera == 1
    assert min(x for x, _ in lesion.key_detection.outline) >= 0.5


def test_an_ulcer_that_both_cameras_see_counts_once(engine, clips):
    ulcer, healthy = clips
    front = ulcer + healthy[:60]
    back = healthy[60:] + [picture[::-1, ::-1] for picture in ulcer]
    inference = read_recording(engine, Frames([np.hstack(pair) for pair in zip(front, back, strict=True)])).inference
    (lesion,) = [each for each in assess(inference).lesions if each.counted]
    assert {each.camera for each in lesion.passages} == {0, 1}


def test_a_lone_thumbnail_that_is_replaced_is_not_read_as_a_camera(engine, clips):
    ulcer, healthy = clips
    thumbnails = [ulcer[-1 - 7 * (at // 20)] for at in range(120)]
    frames = [screen((live, 0, 8, 224), (small, 260, 40, 130)) for live, small in zip(healthy, thumbnails, strict=True)]
    result = assess(read_recording(engine, Frames(frames)).inference)
    assert result.cameras == 1
    assert result.lewis_score == 0


def test_repeats_change_nothing(engine, clips):
    noise = np.random.RandomState(0).randint(0, 2, (3, 224, 224, 3), np.uint8)
    repeated = [cv2.add(picture, noise[n % 3]) if n else picture for picture in clips[0] for n in range(6)]
    plain, slow = (read_recording(engine, Frames(frames)).inference for frames in (clips[0], repeated))
    assert slow.distinct_frames() == pytest.approx(plain.distinct_frames(), abs=2)
    assert counted(slow) == counted(plain)
    assert assess(slow).lewis_score == 135


@pytest.mark.parametrize("noise", [0, 30])
def test_a_frozen_picture_gets_no_score_though_it_is_noisy_under_a_running_clock(engine, clips, noise):
    random = np.random.RandomState(0)
    frames = [
        cv2.add(clips[1][0], random.randint(0, noise + 1, (224, 224, 1), np.uint8).repeat(3, 2) // 4)
        for _ in range(110)
    ]
    for number, frame in enumerate(frames):
        cv2.putText(frame, f"{number:04}", (60, 30), 0, 0.5, (255, 255, 255))
    result = assess(read_recording(engine, Frames(frames)).inference)
    assert result.lewis_score is None
    assert "frozen" in result.reason


@pytest.mark.parametrize(
    ("sights", "lesions"),
    [
        ([(0, 0, 10), (1, 40, 50)], 1),
        ([(0, 0, 10), (1, 400, 410)], 2),
        ([(0, 0, 10), (0, 30, 40)], 2),
        ([(0, 0, 10), (0, 30, 40), (1, 50, 60), (1, 80, 90)], 2),
        ([(0, 0, 60), (1, 0, 20), (1, 25, 61)], 1),
        ([(camera, 20 * n + 10 * camera, 20 * n + 10 * camera + 15) for n in range(9) for camera in (0, 1)], 9),
    ],
)
def test_sights_in_passing_are_one_lesion(sights, lesions):
    groups = same_lesions([Sight(*each) for each in sights])
    assert len(groups) == lesions
    assert sorted(index for group in groups for index in group) == list(range(len(sights)))


def test_a_stenosis_up_to_the_last_frame_is_traversed_only_if_someone_marks_the_cecum():
    lesions = make_lesion("ulcer", 2900), make_lesion("stenosis", 2800, 3000, area_share=0)
    trimmed = replace(make_inference(*lesions), span=Span(1, None), end_is_unknown=True)
    unmarked = assess(trimmed)
    marked = assess(trimmed, Review(span=Span(1, 3000)))
    assert unmarked.lewis_score == 3495
    assert unmarked.transit_s is None
    assert unmarked.cecum_reached is None
    assert marked.lewis_score == 2487
    assert marked.transit_s == 1499.5


@given(st.integers(8, 80), st.integers(1, 2), st.floats(0, 0.4), st.floats(0.6, 1))
def test_planes_cropped_together_are_as_each_cropped_alone(side, subsampling, low, high):
    random = np.random.default_rng(side)
    planes = [random.integers(0, 256, (side * scale,) * 2, np.uint8) for scale in (subsampling, 1, 1)]
    view = FieldOfView(low, low, high, high)
    alone = np.dstack([view.crop(plane, 16) for plane in planes])
    assert np.abs(view.crop_planes(planes, 16).astype(int) - alone).max() <= 1
