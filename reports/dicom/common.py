"""What all of a result's DICOM objects share: the patient, the study, and who made them."""

from typing import Any

import highdicom as hd
from pydicom import Dataset, FileMetaDataset, uid

from lewis_model.scoring.assessment import ScoreKind
from reports import codes
from reports.report import Report
from reports.subject import parse_date, parse_time, patient_of, text_of, zone_of

SERIES = {
    "summary": "Lewis summary",
    "pdf": "Lewis report",
    "outlined": "Lewis outlined frames",
    "key": "Lewis key frames",
    "seg": "Lewis masks",
    "findings": "Lewis findings",
    "score": "Lewis score",
    "video-seg": "Lewis masks on video",
    "rejection": "Lewis earlier result retired",
}
EQUIPMENT: dict[str, Any] = {
    "manufacturer": codes.MANUFACTURER,
    "manufacturer_model_name": codes.RESULT_MODEL_NAME,
    "software_versions": codes.SOFTWARE_VERSION,
    "device_serial_number": "0",
}


def coded(concept: codes.Concept) -> hd.sr.CodedConcept:
    return hd.sr.CodedConcept(*concept)


def study_header(report: Report) -> Dataset:
    """The source's patient and study in UTF-8, with every type 2 attribute and only valid dates."""
    source = report.source.header
    header = Dataset()
    patient = patient_of(source)
    day = parse_date(text_of(source, "StudyDate"))
    time = parse_time(text_of(source, "StudyTime"))
    header.SpecificCharacterSet = "ISO_IR 192"
    for keyword in (
        "StudyInstanceUID",
        "StudyID",
        "AccessionNumber",
        "ReferringPhysicianName",
        "PatientName",
        "PatientID",
    ):
        setattr(header, keyword, text_of(source, keyword))
    for keyword in ("IssuerOfPatientID", "StudyDescription"):
        if text := text_of(source, keyword):
            setattr(header, keyword, text)
    header.PatientBirthDate = f"{patient.birth_date:%Y%m%d}" if patient.birth_date else ""
    header.PatientSex = patient.sex
    header.StudyDate = f"{day:%Y%m%d}" if day else ""
    header.StudyTime = f"{time:%H%M%S}" if time else ""
    return header


def new_series(report: Report, name: str) -> dict[str, Any]:
    """The arguments that highdicom takes for the one object of a new series."""
    version = report.version
    is_estimate = report.assessment.score_kind is ScoreKind.WHOLE_RECORDING_ESTIMATE
    title = "Lewis whole-recording estimate" if name == "score" and is_estimate else SERIES[name]
    return {
        "series_instance_uid": uid.generate_uid(None),
        "series_number": 9000 + 10 * version.number + list(SERIES).index(name),
        "series_description": f"{title} v{version.number} {version.status}",
        "sop_instance_uid": uid.generate_uid(None),
        "instance_number": 1,
    }


def new_object(report: Report, sop_class: str, modality: str, series: dict[str, Any], number: int = 1) -> Dataset:
    dataset = Dataset()
    dataset.file_meta = FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = uid.ExplicitVRLittleEndian
    dataset.SOPClassUID = sop_class
    dataset.SOPInstanceUID = uid.generate_uid(None)
    dataset.Modality = modality
    dataset.SeriesInstanceUID = series["series_instance_uid"]
    dataset.SeriesNumber = series["series_number"]
    dataset.SeriesDescription = series["series_description"]
    dataset.InstanceNumber = number
    return stamped(dataset, report)


def stamped(dataset: Dataset, report: Report) -> Dataset:
    """Give an object the study, the edition's time, and the mark by which the node knows its own."""
    dataset.update(study_header(report))
    issued = report.version.issued_at.astimezone(zone_of(report.source.header, report.source.zone))
    for prefix in ("Content", "Series", "InstanceCreation"):
        setattr(dataset, f"{prefix}Date", f"{issued:%Y%m%d}")
        setattr(dataset, f"{prefix}Time", f"{issued:%H%M%S}")
    dataset.Manufacturer = codes.MANUFACTURER
    dataset.ManufacturerModelName = codes.RESULT_MODEL_NAME
    dataset.SoftwareVersions = codes.SOFTWARE_VERSION
    return dataset
