import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from lewis_model.inference.close_look import WINDOW, CloseLook, settled_logits, worth_a_look

GATES = np.array([-2, -1, -1], np.float32)


def screened(ulcer, stenosis=-9):
    return np.column_stack(np.broadcast_arrays(ulcer, stenosis, -9)).astype(np.float32)


def look(ulcer):
    return CloseLook(screened([ulcer])[0], *[np.zeros(0)] * 3)


def test_in_video_the_highest_frames_of_a_window_are_looked_at_and_of_stills_all_that_pass():
    logits = screened([0, 5, 1, 4, 3, *[-6] * 12, -1.5])
    assert worth_a_look(logits, GATES, is_video=True) == [1, 3, 4, 17]
    assert worth_a_look(logits, GATES, is_video=False) == [0, 1, 2, 3, 4, 17]


def test_of_doubtful_frames_only_the_highest_is_looked_at():
    assert worth_a_look(screened([-1.5, -0.5, -1]), GATES, is_video=True) == [1]


def test_ulcers_do_not_crowd_out_a_stenosis():
    assert worth_a_look(screened([9, 9, 9, 9, -6], [-9, -9, -9, -9, 0]), GATES, is_video=True) == [0, 1, 2, 4]


def test_a_frame_that_passed_without_a_look_follows_its_own_window():
    logits = screened([4, 3, -6, *[-6] * 13, 4, 3])
    assert settled_logits(logits, GATES, {0: look(-3), 16: look(5)})[[0, 1, 2, 16, 17], 0].tolist() == [
        -3,
        -4,
        -6,
        5,
        4,
    ]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(arrays(np.float32, (70, 3), elements=st.floats(-8, 8, width=32)), st.integers(1, 4))
def test_the_size_of_an_engines_chunks_changes_nothing(logits, windows):
    def settled(part):
        looks = {index: look(part[index, 0] / 2) for index in worth_a_look(part, GATES, is_video=True)}
        return settled_logits(part, GATES, looks)

    chunks = np.split(logits, range(windows * WINDOW, len(logits), windows * WINDOW))
    assert np.array_equal(np.vstack([settled(chunk) for chunk in chunks]), settled(logits))
