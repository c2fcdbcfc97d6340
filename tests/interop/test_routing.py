"""Our routing files, installed beside Debian's configuration. A scripted peer stands for the node."""

import json
import re
import shutil
from pathlib import Path

import pytest
from pydicom import Dataset, FileMetaDataset, uid
from pynetdicom import AE
from pynetdicom.sop_class import StudyRootQueryRetrieveInformationModelFind as StudyFind

from dicom_node.pynetdicom_internals import keep_answers
from dicom_node.recordings.formats import INPUT_CLASSES
from dicom_node.settings.site import Settings
from dicom_node.work.schedules import remind_senders
from tests.peers.processes import eventually
from tests.peers.real import Orthanc
from tests.peers.scripted import Pacs
from tests.samples import header

ROUTING = Path(__file__).parents[2] / "config/orthanc"
VIDEO = uid.VideoEndoscopicImageStorage
OWN_SCRIPT = "function OnStableStudy(studyId) print('own script saw ' .. studyId) end"


class Hospital:
    def __init__(self, folder):
        self.folder = folder
        self.node = Pacs(without=[uid.VLPhotographicImageStorage, uid.UltrasoundImageStorage])
        self.orthanc = Orthanc(folder)
        etc = folder / "etc"
        shutil.copytree("/etc/orthanc", etc, ignore=shutil.ignore_patterns("credentials.json"))
        shutil.copytree(ROUTING, etc, dirs_exist_ok=True)
        (etc / "lewis.json").write_text((etc / "lewis.json").read_text().replace("11112", str(self.node.port)))
        (etc / "own.lua").write_text(OWN_SCRIPT)
        # Only the scripts are the manual's change. The rest keeps the test apart from a running Orthanc, and quick.
        edits = json.loads((folder / "orthanc.json").read_text())
        edits["LuaScripts"] = [str(etc / "own.lua"), str(etc / "route-to-lewis.lua")]
        text = (etc / "orthanc.json").read_text()
        for name in ("LuaScripts", "StorageDirectory", "IndexDirectory", "HttpPort", "DicomPort", "StableAge"):
            text = re.sub(rf'(?m)^  "{name}" : (\[[^]]*]|[^,]*)', f'"{name}": {json.dumps(edits[name])}', text)
        (etc / "orthanc.json").write_text(text)
        self.orthanc.command[1] = str(etc)

    def upload(self, *classes, **attributes):
        """Store a study with a series of each class, and give Orthanc's id for it."""
        study = uid.generate_uid()
        for sop_class in classes:
            dataset = header(SOPClassUID=sop_class, StudyInstanceUID=study, **attributes)
            dataset.file_meta = FileMetaDataset()
            dataset.save_as(self.folder / "object.dcm", implicit_vr=True, enforce_file_format=True)
            name = self.orthanc.upload(self.folder / "object.dcm")["ParentStudy"]
        return name

    def wait_for_log(self, text):
        eventually(lambda: text in self.orthanc.log.read_text(), 30, self.orthanc.log.read_text)

    def wait_until_sent(self, name):
        metadata = f"/studies/{name}/metadata?expand"
        eventually(lambda: "4231" not in self.orthanc.http.get(metadata).json(), 30, self.orthanc.log.read_text)

    def remind(self):
        remind_senders(Settings(destinations={"pacs": self.orthanc.destination}))

    def videos(self):
        return len({each.SOPInstanceUID for each in self.node.stored if each.SOPClassUID == VIDEO})


@pytest.fixture
def hospital(tmp_path):
    hospital = Hospital(tmp_path)
    with hospital.orthanc:
        yield hospital
    assert "route-to-lewis.lua failed" not in hospital.orthanc.log.read_text()


def test_the_script_sends_every_class_that_is_scored():
    assert set(INPUT_CLASSES) <= set(re.findall(r"'([\d.]+)'", (ROUTING / "route-to-lewis.lua").read_text()))


def test_every_video_arrives_beside_objects_that_the_node_refuses(hospital):
    with hospital.node:
        hospital.upload(uid.SecondaryCaptureImageStorage, Modality="CT")
        for _ in range(4):
            hospital.upload(uid.VLPhotographicImageStorage, VIDEO)
        name = hospital.upload(uid.UltrasoundImageStorage, VIDEO)
        # On a busy machine the script's echo may time out, and the study then waits for a reminder.
        eventually(lambda: hospital.videos() == 5 or hospital.remind(), 90, hospital.orthanc.log.read_text)
        hospital.wait_until_sent(name)
    assert {each.SOPClassUID for each in hospital.node.stored} == {VIDEO}


def test_a_study_waits_while_the_node_is_down_or_full(hospital):
    name = hospital.upload(VIDEO)
    hospital.wait_for_log(f"own script saw {name}")
    hospital.node.answer = lambda dataset: 0xA700
    with hospital.node:
        hospital.remind()
        hospital.wait_for_log(f"{name} did not reach")
        hospital.node.answer = lambda dataset: 0
        hospital.remind()
        hospital.wait_until_sent(name)
    assert hospital.videos() == 1


def test_a_restart_of_orthanc_loses_no_study(hospital):
    with hospital.node:
        unstable = hospital.upload(VIDEO)
        eventually(lambda: "4231" in hospital.orthanc.http.get(f"/studies/{unstable}/metadata?expand").json())
        hospital.orthanc.kill()
        hospital.orthanc.start()
        hospital.wait_until_sent(unstable)
    assert hospital.videos() == 1


def test_other_queries_are_answered_as_before(hospital):
    hospital.upload(VIDEO, PatientID="FOUND")
    hospital.upload(VIDEO, PatientID="OTHER")
    entity = AE("LEWIS")
    entity.add_requested_context(StudyFind)
    association = entity.associate("127.0.0.1", hospital.orthanc.dicom_port)
    keep_answers(association)
    query = Dataset()
    query.QueryRetrieveLevel = "STUDY"
    query.PatientID = "FOUND"
    answers = [found.PatientID for _, found in association.send_c_find(query, StudyFind) if found]
    association.release()
    assert answers == ["FOUND"]
