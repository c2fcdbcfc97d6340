"""Make a DICOM recording of a plain video or a folder of stills."""

from datetime import date, datetime
from pathlib import Path

from dicom_node.errors import InputError
from dicom_node.leniency import lenient_pydicom
from dicom_node.offline.arguments import Landmark, StrPath, existing, stated_landmarks
from dicom_node.recordings.capture_times import CaptureTimes, times_from_stills, times_from_table
from dicom_node.recordings.folders import stills_in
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
    capture_times: StrPath | None = None,
    stills_times: bool = False,
    first_duodenal_frame: Landmark | None = None,
    first_cecal_frame: Landmark | None = None,
    cecum_not_reached: bool = False,
    trimmed: bool = False,
    cecum_reached: bool = False,
) -> int:
    """Write a Video Endoscopic Image object, and return its number of frames.

    Plain H.264 and HEVC are copied as they are, without sound. Anything else is encoded as H.264.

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
        capture_rate: The frames that the capsule took a second. Without it, or one of the next two, there are no
            capture times.
        capture_times: A CSV table with each frame's time, for a capsule that varies its rate.
        stills_times: Take each still's time from its EXIF data, or from the end of its name.
        first_duodenal_frame: The first duodenal image: its number from 1, or its time as "hh:mm:ss".
        first_cecal_frame: The first cecal image, likewise.
        cecum_not_reached: The recording ends in the small bowel. Give it in place of `first_cecal_frame`.
        trimmed: The recording is the small bowel and nothing else. Give it in place of the landmarks.
        cecum_reached: A `trimmed` recording ends with the first cecal image. Unless this is given, that is open.

    Raises:
        InputError: The source is missing, cut short or no readable video, or a value is not valid in DICOM.
        LewisError: A still cannot be read, or a landmark lies outside the recording.
    """
    landmarks = stated_landmarks(
        first_duodenal_frame,
        first_cecal_frame,
        cecum_reached=cecum_reached,
        cecum_not_reached=cecum_not_reached,
        trimmed=trimmed,
    )
    if (capture_rate is not None) + (capture_times is not None) + stills_times > 1:
        raise InputError("Give only one of the capture rate, a table of capture times and the stills' own times.")
    times = _capture_times(existing(source), capture_times, stills_times=stills_times)
    with lenient_pydicom():
        particulars = Particulars(
            patient_id=patient_id,
            patient_name=patient_name,
            issuer=issuer,
            birth_date=birth_date,
            sex=sex.upper(),
            accession=accession,
            study_uid=study_uid,
            recorded_at=recorded_at or (times.started_at if times else None),
            capture_rate=capture_rate,
            capture_times=times.seconds if times else None,
            landmarks=landmarks,
        )
        return wrap_source(existing(source), particulars, Path(out))


def _capture_times(source: Path, table: StrPath | None, *, stills_times: bool) -> CaptureTimes | None:
    if table is not None:
        return times_from_table(existing(table), stills_in(source) if source.is_dir() else ())
    if stills_times and not source.is_dir():
        raise InputError(f"{source} is not a folder of stills, so it has no times of its own.")
    return times_from_stills(stills_in(source)) if stills_times else None
