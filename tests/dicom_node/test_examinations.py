"""Which of a study's files make its recording: parts end to end, cameras side by side, and no excerpts."""

from datetime import datetime, timedelta

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicom_node.errors import IncompleteError, InputError
from dicom_node.examinations.arrangement import Joining
from dicom_node.examinations.files import find_recordings, open_recording
from dicom_node.recordings.shared_clock import SharedClock
from tests.samples import real_frames, write_dicom, write_stills


@pytest.fixture(scope="module")
def footage(shared_data):
    return [cv2.resize(frame, (64, 64), interpolation=cv2.INTER_AREA) for frame in real_frames(shared_data)[0][:500]]


@pytest.fixture
def add(tmp_path, footage):
    """Writes the footage from `first` to before `last` as a video of the study, named as its series and number."""

    def write(name, first, last, **attributes):
        series, _, number = name.partition("-")
        identity = {"StudyInstanceUID": "1.2", "SeriesInstanceUID": f"1.2.{ord(series)}", "InstanceNumber": number or 1}
        return write_dicom(tmp_path / name, footage[first:last], **identity | attributes)

    return write


def at(seconds, prefix="Acquisition"):
    moment = datetime(2026, 3, 4, 8) + timedelta(seconds=int(seconds))
    return {f"{prefix}Date": f"{moment:%Y%m%d}", f"{prefix}Time": f"{moment:%H%M%S}"}


def arranged(folder, joining=None):
    (arrangement,) = find_recordings([folder], joining)
    return [[instance.path.name for instance in feed] for feed in arrangement]


def named(text):
    return {"SeriesDescription": text}


@pytest.mark.parametrize(
    ("files", "feeds"),
    [
        pytest.param([("A", 0, 40, {}), ("B", 0, 300, {})], [["B"]], id="a short clip"),
        pytest.param([("A", 60, 180, {}), ("B", 0, 200, {})], [["B"]], id="a long clip"),
        pytest.param([("A", 0, 150, at(0)), ("B", 0, 200, at(0))], [["B"]], id="a clip with the recording's header"),
        pytest.param([("A", 0, 200, at(0)), ("B", 60, 180, at(9000))], [["A"]], id="a clip that was exported later"),
        pytest.param([("A-1", 0, 200, {}), ("A-2", 60, 100, {})], [["A-1"]], id="a clip in the same series"),
        pytest.param([("A-1", 0, 200, {}), ("A-7", 0, 40, {})], [["A-1"]], id="a clip with a far number"),
        pytest.param([("A", 0, 200, at(0)), ("B", 0, 200, {"codec": "jpeg"})], [["A"]], id="a copy"),
        pytest.param([("A-1", 0, 200, {}), ("A-2", 0, 200, {})], [["A-1"]], id="a copy under the next number"),
        pytest.param(
            [("A-1", 0, 100, {}), ("A-2", 100, 200, {}), ("B", 40, 160, {})], [["A-1", "A-2"]], id="a clip across parts"
        ),
        pytest.param([("A-1", 0, 110, at(0)), ("A-2", 110, 160, at(0))], [["A-1", "A-2"]], id="parts with one header"),
        pytest.param(
            [("A-1", 0, 100, at(0, "Content")), ("A-2", 100, 200, at(0, "Content"))],
            [["A-1", "A-2"]],
            id="halves with one header",
        ),
        pytest.param(
            [("A", 300, 400, at(0) | named("Part 2")), ("B", 0, 100, at(0) | named("Part 1"))],
            [["B", "A"]],
            id="parts as series, by name",
        ),
        pytest.param([("A-1", 0, 100, {}), ("A-2", 300, 400, {})], [["A-1", "A-2"]], id="parts without times"),
        pytest.param([("A-10", 0, 50, {}), ("A-20", 300, 400, {})], [["A-10", "A-20"]], id="parts numbered in tens"),
        pytest.param([("A", 300, 420, at(50)), ("B", 0, 100, at(0))], [["B", "A"]], id="parts as series, by time"),
        pytest.param([("A", 0, 200, {}), ("B", 200, 230, {})], [["A", "B"]], id="a last part as a series"),
        pytest.param([("A", 0, 120, at(0)), ("B", 300, 420, at(0))], [["A"], ["B"]], id="cameras as series"),
        pytest.param([("A-1", 0, 120, at(0)), ("A-2", 300, 420, at(0))], [["A-1"], ["A-2"]], id="cameras as instances"),
        pytest.param(
            [("A", 0, 120, at(0, "Content")), ("B", 300, 420, at(0, "Content"))],
            [["A"], ["B"]],
            id="cameras by Content Time",
        ),
        pytest.param(
            [("A", 0, 120, named("Rear camera")), ("B", 300, 400, named("Front camera"))],
            [["B"], ["A"]],
            id="cameras by name",
        ),
        pytest.param(
            [("A", 0, 200, at(0)), ("B", 300, 340, at(0) | {"FrameTime": 2500})],
            [["A"], ["B"]],
            id="a much slower camera",
        ),
        pytest.param(
            [("A-1", 0, 80, at(0)), ("A-2", 80, 160, at(40)), ("B-1", 300, 380, at(0)), ("B-2", 380, 460, at(40))],
            [["A-1", "A-2"], ["B-1", "B-2"]],
            id="cameras in parts",
        ),
        pytest.param(
            [("A-1", 0, 80, at(0)), ("A-3", 80, 160, at(40)), ("A-2", 300, 380, at(0)), ("A-4", 380, 460, at(40))],
            [["A-1", "A-3"], ["A-2", "A-4"]],
            id="cameras in parts in one series",
        ),
        pytest.param(
            [("A", 0, 120, at(0)), ("B", 300, 420, at(0)), ("C", 310, 400, at(0))],
            [["A"], ["B"]],
            id="cameras and a clip",
        ),
        pytest.param(
            [("A", 0, 120, {}), ("B", 300, 500, named("Gastroscopy"))], [["A"]], id="the gastroscopy that placed it"
        ),
    ],
)
def test_a_study_is_one_recording(tmp_path, add, files, feeds):
    for name, first, last, attributes in files:
        add(name, first, last, **attributes)
    assert arranged(tmp_path) == feeds


def test_a_clip_does_not_displace_a_longer_series_of_stills(tmp_path, add, footage):
    write_stills(tmp_path, footage[:150], StudyInstanceUID="1.2")
    add("A", 20, 130)
    assert [len(feed) for feed in arranged(tmp_path)] == [150]


@pytest.mark.parametrize("interleaved", [False, True])
def test_two_cameras_stills_in_one_series_are_two_feeds(tmp_path, footage, interleaved):
    order = np.arange(120).reshape(2, 60).T.ravel() if interleaved else np.arange(120)
    frames = [footage[index if index < 60 else 300 + index] for index in order]
    write_stills(
        tmp_path, frames, lambda n: at(order[n - 1] % 60) | {"ImageComments": f"Camera {1 + order[n - 1] // 60}"}
    )
    assert [len(feed) for feed in arranged(tmp_path)] == [60, 60]


@pytest.mark.parametrize(
    "files",
    [
        pytest.param([("A", 0, 120, {}), ("B", 300, 420, {})], id="no times"),
        pytest.param([("A", 0, 120, at(0)), ("B", 300, 420, at(86_400))], id="a day apart"),
        pytest.param([("A", 0, 100, at(0)), ("B", 200, 300, at(100))], id="room for a part between"),
        pytest.param([("A", 0, 200, at(0)), ("B", 300, 420, at(0))], id="one start and two lengths"),
        pytest.param([("A-1", 0, 100, at(0)), ("A-2", 100, 200, at(0))], id="halves that claim to be simultaneous"),
    ],
)
def test_what_is_unclear_is_left_to_a_person(tmp_path, add, files):
    for name, first, last, attributes in files:
        add(name, first, last, **attributes)
    names = [name for name, *_ in files]
    with pytest.raises(InputError, match="unclear"):
        arranged(tmp_path)
    assert arranged(tmp_path, Joining.CAMERAS) == [[name] for name in names]
    assert arranged(tmp_path, Joining.PARTS) == [names]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ([("A-1", 0, 100, {}), ("A-3", 200, 300, {})], "part 2 "),
        ([("A-1", 0, 100, at(0)), ("A-3", 200, 300, at(100))], "part 2 "),
        ([("A-2", 0, 100, {}), ("A-3", 100, 200, {})], "part 1 "),
        ([("A-1", 0, 100, named("Part 1 of 2"))], "part 2 "),
        ([("A", 0, 100, named("Part 1")), ("B", 200, 300, named("Part 3"))], "part 2 "),
    ],
)
def test_a_missing_part_is_named(tmp_path, add, files, cause):
    for name, first, last, attributes in files:
        add(name, first, last, **attributes)
    with pytest.raises(IncompleteError, match=cause):
        arranged(tmp_path)


def test_a_missing_stretch_of_stills_is_named(tmp_path, footage):
    write_stills(tmp_path, footage[:110], lambda number: {"InstanceNumber": number + 40 * (number > 50)})
    with pytest.raises(IncompleteError, match="40 stills are missing"):
        arranged(tmp_path)


def test_a_damaged_part_stops_the_score_and_a_damaged_clip_does_not(tmp_path, add):
    add("A-1", 0, 200)
    clip = add("B", 0, 30)
    clip.write_bytes(clip.read_bytes()[:-100])
    assert arranged(tmp_path) == [["A-1"]]
    part = add("A-2", 200, 230)
    part.write_bytes(part.read_bytes()[:-100])
    with pytest.raises(InputError, match="cut short"):
        arranged(tmp_path)


def test_cameras_share_one_clock(tmp_path, add):
    add("A", 0, 120, **at(0))
    add("B", 300, 355, **at(5), FrameTime=1000)
    recording = open_recording([tmp_path])
    shown = list(recording.in_step([iter(range(120)), iter(range(55))]))
    assert shown[9:13] == [[9, None], [10, 0], [11, 0], [12, 1]]
    assert recording.elapsed_s().tolist() == [index / 2 for index in range(120)]


@given(st.lists(st.lists(st.floats(0, 40), min_size=1, max_size=12), min_size=2, max_size=3))
def test_the_shared_clock_shows_every_frame_in_order_and_never_runs_back(steps):
    times = [np.cumsum(each) for each in steps]
    clock = SharedClock(len(times))
    shown = list(clock.merge([iter(range(len(each))) for each in times], times))
    for feed, own in enumerate(times):
        assert list(dict.fromkeys(row[feed] for row in shown if row[feed] is not None)) == list(range(len(own)))
    assert (np.diff(clock.elapsed_s(times)) >= 0).all()
    assert clock.elapsed_s(times)[-1] <= np.ptp(np.concatenate(times)) + 1e-6
