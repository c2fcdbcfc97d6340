"""Make a DICOM recording of a plain video or a folder of stills."""

from datetime import date, datetime
from pathlib import Path

from dicom_node.leniency import lenient_pydicom
from dicom_node.offline.arguments import StrPath, existing, marked_span
from dicom_node.recordings.wrap import Particulars, wrap_source


def wrap(
    source: StrPath,
    out: StrPath,
    *,
    patient_id: str = "",
    patient_name: str = "",
    issuer: str = "",
    birth_date: date | None = None,
    sex: str = "",
    accession: str = "",
    study_uid: str = "",
    recorded_at: datetime | None = None,
    capture_rate: float | None = None,
    first_duodenal_frame: int | None = None,
    first_cecal_frame: int | None = None,
    cecum_not_reached: bool = False,
    trimmed: bool = False,
) -> int:
    """Write a Video Endoscopic Image object, and return its number of frames.

    H.264 and HEVC are copied as they are, without sound. Anything else is encoded as H.264.

    Args:
        source: A video file, or a folder of stills, which are taken in the numeric order of their names.
        out: The DICOM file to write. It appears only once it is whole.
        patient_id: With `birth_date`, it is what an EHR's patient is matched by.
        patient_name: As Family^Given.
        issuer: The authority that issued the patient ID.
        birth_date: The patient's.
        sex: "F", "M" or "O".
        accession: The accession number, of up to 16 characters.
        study_uid: A study to join. The default is a new one.
        recorded_at: When the recording began. Without a zone, it is read in that of the site that scores it.
        capture_rate: The frames that the capsule took a second. Without it there are no capture times.
        first_duodenal_frame: The first duodenal image, counting from 1.
        first_cecal_frame: The first cecal image.
        cecum_not_reached: The recording ends in the small bowel. Give it in place of `first_cecal_frame`.
        trimmed: The recording is the small bowel and nothing else. Give it in place of the landmarks.

    Raises:
        InputError: The source is missing or no readable video, or a value is not valid in DICOM.
        LewisError: A still cannot be read, or a landmark lies outside the recording.
    """
    span = marked_span(first_duodenal_frame, first_cecal_frame, cecum_not_reached=cecum_not_reached, trimmed=trimmed)
    with lenient_pydicom():
        particulars = Particulars(
            patient_id=patient_id,
            patient_name=patient_name,
            issuer=issuer,
            birth_date=birth_date,
            sex=sex.upper(),
            accession=accession,
            study_uid=study_uid,
            recorded_at=recorded_at,
            capture_rate=capture_rate,
            span=span,
            trimmed=trimmed,
        )
        return wrap_source(existing(source), particulars, Path(out))
