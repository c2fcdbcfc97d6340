"""A running site gives an examination one result, whatever series it comes in and in whatever order."""

from io import BytesIO
from unittest.mock import patch

import numpy as np
import pydicom
import pytest
from PIL import Image

from dicom_node.intake import spool
from dicom_node.store import studies
from tests.dicom_node.test_web import User
from tests.peers.scripted import Pacs
from tests.samples import healthy_frames, read_json, write_dicom
from tests.site import READER, Site


@pytest.fixture
def site(tmp_path):
    with Pacs() as pacs:
        yield Site(tmp_path, destinations={"pacs": pacs.destination})


@pytest.fixture
def video(tmp_path):
    """Writes the phantom from `first` to before `last` as a video of one study."""

    def write(series, first, last, number=1, **attributes):
        identity = {"StudyInstanceUID": "1.2", "SeriesInstanceUID": f"1.2.{series}", "InstanceNumber": number}
        return write_dicom(tmp_path / f"{series}-{number}", healthy_frames(360)[first:last], **identity | attributes)

    return write


def folder_of(site, version, study=None):
    return site.store.folder.version((study or site.study)["id"], version)


def observation_id(folder):
    resources = (entry["resource"] for entry in read_json(folder / "fhir.json")["entry"])
    return next(each["identifier"][0] for each in resources if each["resourceType"] == "Observation")


def test_the_recording_revises_its_clips_result_and_a_later_clip_changes_nothing(site, video):
    site.receive(video(1, 20, 130)).settle([])
    whole = site.receive(video(2, 0, 200)).settle([])
    assert read_json(folder_of(site, 2) / "result.json")["frames_read"] == 200
    assert observation_id(folder_of(site, 2)) == observation_id(folder_of(site, 1))
    site.receive(video(3, 90, 200)).settle([])
    (study,) = site.studies()
    assert study == whole | {"received_at": study["received_at"]}


def test_a_gap_in_the_parts_withdraws_the_result_until_it_is_filled(site, video):
    site.receive(video(1, 0, 110)).settle([])
    gap = site.receive(video(1, 150, 200, number=3)).settle([])
    assert gap["state"] == "failed"
    assert gap["headline"] == "Withdrawn"
    assert "part 2 " in gap["problem"]
    whole = site.receive(video(1, 110, 150, number=2)).settle([])
    assert [each["state"] for each in whole["deliveries"]] == ["sent"]
    assert read_json(folder_of(site, 3) / "result.json")["frames_read"] == 200


def test_an_administrator_joins_unclear_series_as_cameras_and_a_box_lands_on_the_right_one(site, video):
    second = video(2, 240, 360)
    held = site.receive(video(1, 0, 120), second).settle([])
    assert held["state"] == "held"
    assert held["version"] is None
    user = User(site, "both", "reader", "administrator")
    assert "read them side by side" in user.http.get(f"/studies/{held['id']}").text
    user.post(f"{user.api}/resolve", choice="cameras")
    site.settle([])
    served = np.asarray(Image.open(BytesIO(user.http.get(f"{user.api}/frames/7").data)), int)
    assert np.abs(served - np.hstack(healthy_frames(360)[6:247:240])).mean() < 4

    draft = user.change(action="add", kind="ulcer", frame=7, box=[0.7, 0.4, 0.8, 0.6]).json["draft"]
    assert draft["frames_read"] == 120
    assert draft["lesions"][0]["camera"] == 2
    site.sign()
    (key_frame,) = map(pydicom.dcmread, folder_of(site, 2).glob("key-*.dcm"))
    assert key_frame.SourceImageSequence[0].ReferencedSOPInstanceUID == pydicom.dcmread(second).SOPInstanceUID
    assert key_frame.SourceImageSequence[0].ReferencedFrameNumber == 7


def test_choosing_one_of_two_examinations_scores_it_alone(site, video):
    held = site.receive(video(2, 0, 110), video(1, 220, 360)).settle([])
    assert "of 110 and 140 frames" in held["problem"]
    studies.resolve(site.store, held["id"], "latest", READER)
    site.settle([])
    assert read_json(folder_of(site, 1) / "result.json")["frames_read"] == 140


def test_series_that_format_1_scored_apart_are_gathered_under_the_recordings_identifier(site, video):
    whole = site.receive(video(1, 0, 200)).settle([])
    with patch.object(spool, "_study_of", return_value=[]), patch("dicom_node.work.arrangement_stage.gather_series"):
        clip = site.receive(video(2, 20, 130)).settle([])
    studies.rescore(site.store, whole["id"], READER)
    site.settle([])
    assert {each["id"]: (each["state"], each["headline"]) for each in site.studies()} == {
        whole["id"]: ("awaiting review", "Whole-recording estimate 0"),
        clip["id"]: ("ignored", "Withdrawn"),
    }
    assert observation_id(folder_of(site, 2, whole)) == observation_id(folder_of(site, 1, whole))
