"""The answers of our STOW-RS server."""

import pytest
from pydicom import Dataset, FileMetaDataset, dcmread, uid

from dicom_node.web.server import create_app
from tests.samples import header, short_study
from tests.site import Site


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setenv("STOW", "s3cret")
    site = Site(tmp_path, senders=[{"ae_title": "SENDER", "address": "127.0.0.1", "stow_password": {"env": "STOW"}}])
    site.store.folder.scratch("local").mkdir(parents=True)
    return site


def post(site, *paths, study=""):
    """The HTTP status, and by SOP Instance UID each part's failure or warning, or 0."""
    body = b"".join(b"--b\r\nContent-Type: application/dicom\r\n\r\n%s\r\n" % path.read_bytes() for path in paths)
    client = create_app(site.store, {}, lambda: None).test_client()
    response = client.post(
        f"/dicom-web/studies/{study}".rstrip("/"),
        data=body + b"--b--\r\n",
        content_type='multipart/related; type="application/dicom"; boundary=b',
        auth=("SENDER", "s3cret"),
    )
    answer = Dataset.from_json(response.text)
    failed = {item.get("ReferencedSOPInstanceUID"): item.FailureReason for item in answer.get("FailedSOPSequence", [])}
    taken = answer.get("ReferencedSOPSequence", [])
    return response.status_code, failed | {
        item.ReferencedSOPInstanceUID: item.get("WarningReason", 0) for item in taken
    }


def empty_object(path, sop_class, sop_instance):
    dataset = header(SOPClassUID=sop_class, SOPInstanceUID=sop_instance)
    dataset.file_meta = FileMetaDataset()
    dataset.save_as(path, implicit_vr=True, enforce_file_format=True)
    return path


def test_each_part_is_named_with_what_became_of_it(site, tmp_path):
    video = short_study(tmp_path / "a.dcm", SOPInstanceUID="1.1")
    report = empty_object(tmp_path / "sr.dcm", uid.ComprehensiveSRStorage, "1.2")
    scan = empty_object(tmp_path / "ct.dcm", uid.CTImageStorage, "1.3")
    cut = short_study(tmp_path / "b.dcm", SOPInstanceUID="1.4")
    cut.write_bytes(cut.read_bytes()[:500])
    (tmp_path / "text").write_text("not DICOM")
    assert post(site, video) == (200, {"1.1": 0})
    assert post(site, video, report) == (202, {"1.1": 0, "1.2": 0xB006})
    assert post(site, scan, cut, tmp_path / "text") == (409, {"1.3": 0x0122, "1.4": 0xC000, None: 0xC000})


def test_a_studys_url_takes_only_that_study(site, tmp_path):
    wanted = short_study(tmp_path / "a.dcm", SOPInstanceUID="1.1")
    other = short_study(tmp_path / "b.dcm", SOPInstanceUID="1.2")
    assert post(site, wanted, other, study=dcmread(wanted).StudyInstanceUID) == (202, {"1.1": 0, "1.2": 0xA901})
    assert len(site.studies()) == 1
