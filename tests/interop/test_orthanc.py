"""Against Debian's Orthanc and DCMTK."""

import subprocess
from pathlib import Path

import highdicom as hd
import pytest
from pydicom import uid

from tests.peers.node import Node
from tests.peers.processes import Process, eventually, program, unused_port
from tests.peers.real import Orthanc
from tests.reports.cases import numbers_in
from tests.reports.test_dicom import dciodvfy_errors
from tests.samples import footage_with_debris, real_frames, short_study, write_dicom

IDENTIFICATION = "SegmentIdentificationSequence"
ROUTING = Path(__file__).parents[2] / "config/orthanc"


def test_a_real_ulcer_that_came_while_the_node_was_down_is_routed_and_scored_once(tmp_path, medplum, shared_data):
    frames, ulcer_frames = real_frames(shared_data)
    video = write_dicom(tmp_path / "video.dcm", frames, PatientID="ROUTED")
    subject = medplum.add_patient("ROUTED")
    with Orthanc(tmp_path / "orthanc", LuaScripts=[str(ROUTING / "route-to-lewis.lua")]) as orthanc:
        settings = {
            "destinations": {"pacs": orthanc.destination, "ehr": medplum.destination},
            "senders": [{"ae_title": "ORTHANC", "address": "127.0.0.1", "trimmed": True}],
            "model": {"require_capsule_images": True},
        }
        node = Node(tmp_path, **settings)
        orthanc.know(node)
        name = orthanc.upload(video)["ParentStudy"]
        eventually(lambda: orthanc.http.get(f"/studies/{name}").json()["IsStable"])
        with node:
            (study,) = node.delivered()
            returned = orthanc.instances()

            def forwarded_again():
                images = sum("PixelData" in each and each.Modality != "SEG" for each in returned)
                jobs = orthanc.http.get("/jobs?expand").json()
                return any(job["State"] == "Success" and job["Content"]["InstancesCount"] == images for job in jobs)

            eventually(forwarded_again)
            assert node.studies() == [study]
            assert study["state"] == "awaiting review"
            assert study["version"] == 1
            assert len(orthanc.instances()) == len(returned)

    by_uid = {each.SOPInstanceUID: each for each in returned}
    by_series = {each.get("SeriesDescription"): each for each in returned}
    assert len({each.StudyInstanceUID for each in returned}) == 1
    segmentation = hd.seg.Segmentation.from_dataset(by_series["Lewis masks v1 preliminary"])
    shared = segmentation.SharedFunctionalGroupsSequence[0]
    counted = [
        by_uid[group.DerivationImageSequence[0].SourceImageSequence[0].ReferencedSOPInstanceUID]
        .SourceImageSequence[0]
        .ReferencedFrameNumber
        for group in segmentation.PerFrameFunctionalGroupsSequence
        if segmentation.get_segment_description(
            (group.get(IDENTIFICATION) or shared.get(IDENTIFICATION))[0].ReferencedSegmentNumber
        ).segment_label
        == "Ulcer"
    ]
    assert counted
    assert set(counted) <= set(ulcer_frames)
    (tmp_path / "returned").mkdir()
    for name, dataset in by_series.items():
        if name:
            dataset.save_as(tmp_path / "returned" / f"{name}.dcm")
    assert "Lewis findings v1 preliminary" in by_series
    assert dciodvfy_errors(tmp_path / "returned") == set()
    (observation,) = medplum.find("Observation", subject=subject)
    in_report = numbers_in(by_series["Lewis score v1 preliminary"])["lewis-score"]
    assert observation["status"] == "preliminary"
    assert observation["valueQuantity"]["value"] == 135
    assert in_report == 135
    assert study["lewis_score"] == 135


@pytest.mark.long
def test_routed_recordings_with_debris_score_by_their_real_ulcers_alone(tmp_path, medplum, shared_data):
    recordings = {
        name: list(footage_with_debris(shared_data, ulcers).frames()) for name, ulcers in (("HEALTHY", 0), ("MILD", 12))
    }
    subjects = {name: medplum.add_patient(name) for name in recordings}
    with Orthanc(tmp_path / "orthanc", LuaScripts=[str(ROUTING / "route-to-lewis.lua")], StableAge=1) as orthanc:
        settings = {
            "destinations": {"pacs": orthanc.destination, "ehr": medplum.destination},
            "senders": [{"ae_title": "ORTHANC", "address": "127.0.0.1", "trimmed": True}],
            "model": {"require_capsule_images": True},
        }
        with Node(tmp_path, **settings) as node:
            orthanc.know(node)
            for name, frames in recordings.items():
                orthanc.upload(write_dicom(tmp_path / f"{name}.dcm", frames, PatientID=name))
            node.delivered(2)
            in_pacs = {
                each.PatientID: numbers_in(each)["lewis-score"]
                for each in orthanc.instances()
                if each.get("SeriesDescription") == "Lewis score v1 preliminary"
            }
    in_ehr = {
        name: [each["valueQuantity"]["value"] for each in medplum.find("Observation", subject=subject)]
        for name, subject in subjects.items()
    }
    assert in_pacs["HEALTHY"] == 0
    assert 135 <= in_pacs["MILD"] < 790
    assert in_ehr == {name: [score] for name, score in in_pacs.items()}


def test_stow_rs_in_both_directions(tmp_path):
    with Orthanc(tmp_path / "orthanc") as orthanc:
        senders = [{"ae_title": "ORTHANC", "address": "127.0.0.1", "stow_password": {"env": "STOW"}}]
        archive = {"archive": {"kind": "stow", "url": f"{orthanc.url}/dicom-web"}}
        with Node(tmp_path, env={"STOW": "s3cret"}, senders=senders, destinations=archive) as node:
            study = {"Resources": [orthanc.upload(short_study(tmp_path / "a.dcm"))["ParentStudy"]]}
            for password, accepted in (("wrong", False), ("s3cret", True)):
                server = {"Url": f"{node.url}/dicom-web/", "Username": "ORTHANC", "Password": password}
                orthanc.http.put("/dicom-web/servers/lewis", json=server).raise_for_status()
                assert orthanc.http.post("/dicom-web/servers/lewis/stow", json=study).is_success is accepted
                assert len(node.studies()) == accepted
            node.delivered()
            assert sorted(each.Modality for each in orthanc.instances()) == ["DOC", "ES", "OT", "SR"]
            assert orthanc.http.post("/dicom-web/servers/lewis/stow", json=study).is_success


def test_storage_commitment_covers_only_what_the_node_stored(tmp_path):
    with Orthanc(tmp_path / "orthanc") as orthanc, Node(tmp_path, destinations={"pacs": orthanc.destination}) as node:
        orthanc.know(node)
        instance = orthanc.upload(short_study(tmp_path / "a.dcm"))["ID"]
        sent = orthanc.http.post(
            "/modalities/lewis/store", json={"Resources": [instance], "StorageCommitment": True}
        ).json()
        asked = orthanc.http.post(
            "/modalities/lewis/storage-commitment",
            json={"DicomInstances": [[uid.VideoEndoscopicImageStorage, "1.2.3"]]},
        ).json()

        def reports():
            found = [
                orthanc.http.get(f"/storage-commitment/{name}").json()
                for name in (sent["StorageCommitmentTransactionUID"], asked["ID"])
            ]
            return all(each["Status"] != "Pending" for each in found) and found

        stored, unknown = eventually(reports)
    assert stored["Status"] == "Success"
    assert len(stored["Success"]) == 1
    assert unknown["Status"] == "Failure"
    assert unknown["Failures"][0]["FailureReason"] == 0x0112


def dcmtk_tls(files):
    return ["+tls", files["key"], files["certificate"], "+cf", files["ca"]]


def test_dicom_tls_in_both_directions_with_client_certificates(tmp_path, certificates):
    port = unused_port()
    video = short_study(tmp_path / "a.dcm")
    (tmp_path / "pacs").mkdir()
    archive = [program("storescp"), *dcmtk_tls(certificates["peer"]), "+xa", "-od", tmp_path / "pacs", port]
    pacs = {"kind": "dicom", "ae_title": "PACS", "host": "127.0.0.1", "port": port, "tls": certificates["node"]}
    with (
        Process(archive, tmp_path / "storescp.log", port),
        Node(tmp_path, dicom={"tls": certificates["node"]}, destinations={"pacs": pacs}) as node,
    ):

        def stored(*security):
            command = [
                program("storescu"),
                *security,
                "-aec",
                "LEWIS",
                "-R",
                "--propose-mpeg4",
                "127.0.0.1",
                str(node.dicom_port),
                video,
            ]
            return subprocess.run(command, capture_output=True).returncode == 0

        refused = [[], ["+tla", "+cf", certificates["peer"]["ca"]], dcmtk_tls(certificates["stranger"])]
        assert [stored(*each) for each in refused] == [False] * 3
        assert node.studies() == []
        assert stored(*dcmtk_tls(certificates["peer"]))
        node.delivered()
    assert len(list((tmp_path / "pacs").iterdir())) == 3


@pytest.mark.parametrize(
    "options", [[], ["--trimmed", "--capture-rate", 2, "--patient-id", "P", "--recorded-at", "2026-03-04 08:30"]]
)
def test_a_wrapped_video_is_valid(tmp_path, cli, options):
    from tests.samples import encoded_video, healthy_frames

    (tmp_path / "a.mp4").write_bytes(encoded_video(healthy_frames()))
    cli("wrap", tmp_path / "a.mp4", "--out", tmp_path / "a.dcm", *options)
    assert dciodvfy_errors(tmp_path) == set()
