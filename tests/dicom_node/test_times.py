"""Capture times, landmarks and time zones, from `wrap` to the results."""

from datetime import UTC, datetime, timedelta, timezone
from io import BytesIO

import av
import numpy as np
import pydicom
import pytest
from PIL import ExifTags, Image
from pydicom.encaps import generate_frames

import dicom_node
from lewis_model.errors import LewisError
from lewis_model.findings import Span
from tests.reports.cases import INFERENCES, written
from tests.samples import encoded_video, index_of, make_report, numbered_frames, scanned

FRAMES = numbered_frames(6)
SECONDS = [0, 0.5, 0.7, 0.9, 2.9, 3662]
CLOCKS = ["00:00:00", "00:00:00.5", "0:00:00.7", "00:00:00.9", "00:00:02.9", "01:01:02"]
START = datetime(2026, 3, 4, 23, 30)


@pytest.fixture
def video(tmp_path):
    (tmp_path / "video.mp4").write_bytes(encoded_video(FRAMES))
    return tmp_path / "video.mp4"


def stream_times(path):
    (content,) = generate_frames(pydicom.dcmread(path).PixelData, number_of_frames=1)
    with av.open(BytesIO(content)) as container:
        times = np.array([frame.time for frame in container.decode(video=0)])
    return times - times[0]


@pytest.mark.parametrize(
    "lines",
    [
        ["time", *SECONDS],
        ["Frame;Time", *(f"{n};{each}".replace(".", ",") for n, each in reversed(list(enumerate(SECONDS))))],
        ["Capsule export", "", "Frame\tTime (ms)", *(f"{n}\t{1000 * each:.0f}" for n, each in enumerate(SECONDS))],
        ["timestamp", *CLOCKS],
        ["Capture time", *(START + timedelta(seconds=each) for each in SECONDS)],
    ],
)
def test_wrap_takes_a_table_of_times_and_landmarks_as_times(tmp_path, cli, video, lines):
    (tmp_path / "times.csv").write_text("\n".join(map(str, lines)))
    landmarks = ["--first-duodenal-frame", "00:00:00.6", "--first-cecal-frame", "1:01:02"]
    cli("wrap", video, "--out", tmp_path / "a.dcm", "--capture-times", tmp_path / "times.csv", *landmarks)
    recording, frames = scanned(tmp_path / "a.dcm")
    assert [index_of(frame) for frame in frames] == list(range(6))
    assert recording.elapsed_s() == pytest.approx(SECONDS)
    assert stream_times(tmp_path / "a.dcm") == pytest.approx(SECONDS)
    assert recording.span() == Span(3, 6)


@pytest.mark.parametrize(
    ("times", "options", "cause"),
    [
        (SECONDS[1:], {}, "5 capture times for 6 frames"),
        (SECONDS[::-1], {}, "before that of the frame before"),
        ([46_095 + each / 86_400 for each in SECONDS], {}, "as days"),
        (["soon"] * 6, {}, "soon"),
        (SECONDS, {"capture_rate": 2}, "only one"),
        (SECONDS, {"first_duodenal_frame": "02:00:00", "cecum_not_reached": True}, "outside the recording"),
        (None, {"first_duodenal_frame": "00:00:01", "cecum_not_reached": True}, "capture times"),
    ],
)
def test_times_that_do_not_fit_name_their_cause(tmp_path, video, times, options, cause):
    table = tmp_path / "times.csv"
    table.write_text("\n".join(map(str, ["time", *(times or [])])))
    with pytest.raises(LewisError, match=cause):
        dicom_node.wrap(video, tmp_path / "a.dcm", capture_times=times and table, **options)


@pytest.mark.parametrize("source", ["exif", "name"])
def test_wrap_takes_the_stills_own_times_across_midnight(tmp_path, source):
    for number, (frame, seconds) in enumerate(zip(FRAMES, SECONDS, strict=True)):
        moment = START + timedelta(seconds=seconds)
        exif = Image.Exif()
        if source == "exif":
            taken = exif.get_ifd(ExifTags.IFD.Exif)
            taken[ExifTags.Base.DateTimeOriginal] = f"{moment:%Y:%m:%d %H:%M:%S}"
            taken[ExifTags.Base.SubsecTimeOriginal] = f"{moment:%f}"[:2]
        name = number if source == "exif" else f"{moment:%Y%m%d_%H%M%S_%f}"[:-3]
        Image.fromarray(frame).save(tmp_path / f"image-{name}.jpg", exif=exif)
    dicom_node.wrap(tmp_path, tmp_path / "a.dcm", stills_times=True)
    recording, _ = scanned(tmp_path / "a.dcm")
    assert recording.elapsed_s() == pytest.approx(SECONDS)
    assert recording.source(UTC).study.recorded_at == START.replace(tzinfo=UTC)


@pytest.mark.parametrize(("rate", "step_ms"), [(None, 40), (2, 500), (0.3, 10_000 / 3)])
def test_wraps_frame_time_agrees_with_its_stream(tmp_path, video, rate, step_ms):
    dicom_node.wrap(video, tmp_path / "a.dcm", capture_rate=rate)
    assert pydicom.dcmread(tmp_path / "a.dcm").FrameTime == pytest.approx(step_ms)
    assert 1000 * np.diff(stream_times(tmp_path / "a.dcm")) == pytest.approx([step_ms] * 5)


@pytest.mark.parametrize(
    ("options", "span", "is_open"),
    [
        ({}, Span(1, None), True),
        ({"cecum_reached": True}, Span(1, 6), False),
        ({"cecum_not_reached": True}, Span(1, None), False),
    ],
)
def test_a_trimmed_recording_ends_in_the_cecum_only_if_someone_says_so(tmp_path, video, options, span, is_open):
    dicom_node.wrap(video, tmp_path / "a.dcm", trimmed=True, **options)
    recording, _ = scanned(tmp_path / "a.dcm")
    assert recording.span() == span
    assert recording.end_is_unknown() == is_open


def test_wrap_states_the_offset_that_it_is_given(tmp_path, video):
    dicom_node.wrap(video, tmp_path / "a.dcm", recorded_at=START.replace(tzinfo=timezone(timedelta(hours=-5))))
    assert scanned(tmp_path / "a.dcm")[0].source(UTC).study.recorded_at.isoformat() == "2026-03-04T23:30:00-05:00"


def test_results_keep_the_sources_offset(tmp_path):
    objects = written(make_report(INFERENCES["mild"], TimezoneOffsetFromUTC="+0530"), tmp_path).values()
    assert {(each.TimezoneOffsetFromUTC, each.StudyTime, each.ContentTime) for each in objects} == {
        ("+0530", "083000", "143100")
    }
    assert '"2026-03-04T08:30:00+05:30"' in (tmp_path / "fhir.json").read_text()
