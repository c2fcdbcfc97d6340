from dataclasses import replace
from io import BytesIO
from unittest.mock import Mock

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from dicom_node.recordings.formats import MAX_FRAMES
from dicom_node.store.previews import PREVIEW_FILES, preview_path, save_previews, with_likeliest_pictures
from dicom_node.web.gallery import tiles_of
from dicom_node.web.narrowing import strip, strongest_changes
from lewis_model.cameras import Camera, Placement
from lewis_model.field_of_view import FieldOfView
from lewis_model.findings import FrameKey
from lewis_model.frames import StillFrame
from lewis_model.inference.read import Outcome
from lewis_model.scoring.assess import assess
from lewis_model.scoring.review import Review
from tests.builders import make_inference, make_lesion


@given(st.integers(1, MAX_FRAMES), st.floats(0, 1), st.sampled_from([30, 250, 5000, MAX_FRAMES]))
def test_five_choices_reach_any_frame(length, share, key_interval):
    wanted = max(1, round(share * length))
    keys = np.arange(1, length + 1, key_interval)
    first = 1
    last = length
    for _ in range(5):
        numbers = strip(first, last, keys)
        assert numbers == sorted(set(numbers))
        first = max([first] + [each + 1 for each in numbers if each < wanted])
        last = min(each for each in numbers if each >= wanted)
    assert first == last == wanted


def test_lasting_changes_of_appearance_are_offered_and_an_even_recording_has_none():
    inference = make_inference(frames=5000)
    assert strongest_changes(inference) == []
    assert strongest_changes(make_inference(frames=1)) == []
    inference.colours[:700] = (200, 150, 130)
    inference.colours[4000:] = (110, 120, 40)
    assert [at for _, at, _ in strongest_changes(inference)] == [701, 4001]


def test_a_place_has_one_tile_but_what_counts_has_its_own_and_decisions_move_nothing():
    inference = make_inference(
        make_lesion("ulcer", 10, counted=False, confidence=0.2),
        make_lesion("bleeding", 20, counted=False, confidence=0.6),
        make_lesion("ulcer", 30, confidence=0.5),
        make_lesion("stenosis", 40, counted=False, confidence=0.1),
        make_lesion("ulcer", 110, counted=False, confidence=0.7),
    )
    inference = replace(inference, new_places=np.arange(3000) % 100 == 0)
    for review in (Review(), Review(confirmed=frozenset({"U10"}), rejected=frozenset({"U30", "U110"}))):
        tiles = tiles_of(inference, assess(inference, review))
        assert [[each.id for each in tile] for tile in tiles] == [["U30"], ["S40"], ["U110"], ["B20", "U10"]]


def test_a_preview_shows_the_field_of_view_of_its_lesions_camera(tmp_path):
    right_half = Camera(0, (Placement(1, FieldOfView(0.5, 0, 1, 1)),))
    inference = replace(make_inference(make_lesion("ulcer", 10), make_lesion("ulcer", 20)), cameras=(right_half,))
    picture = np.zeros((64, 128, 3), np.uint8)
    picture[:, 64:] = 200
    frame = StillFrame(lambda: picture)
    fetch = Mock(return_value=[(FrameKey(20), frame)])
    save_previews(with_likeliest_pictures(Outcome(inference, {FrameKey(10): frame}), fetch), tmp_path)
    fetch.assert_called_once_with({FrameKey(20)})
    assert sorted(tmp_path.glob(PREVIEW_FILES)) == [preview_path(tmp_path, number, 0) for number in (10, 20)]
    assert np.asarray(Image.open(BytesIO(preview_path(tmp_path, 10, 0).read_bytes()))).min() > 190
