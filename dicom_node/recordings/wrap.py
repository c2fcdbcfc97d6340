"""Write an encoded video as a DICOM Video Endoscopic Image."""

import shutil
import struct
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from pydicom import Dataset, FileMetaDataset, uid

from dicom_node.errors import InputError
from dicom_node.recordings import private
from dicom_node.recordings.encode import Encoded, encode_frames, encode_video, open_video
from dicom_node.recordings.folders import stills_in
from dicom_node.recordings.landmarks import TRIMMED, Landmarks
from dicom_node.recordings.pixel_data import END, ITEM, PIXEL_DATA, UNDEFINED_LENGTH
from dicom_node.recordings.retime import copy_at_times
from dicom_node.recordings.stream import CUT_SHORT
from dicom_node.recordings.timing import MAX_CAPTURE_RATE, Seconds
from lewis_model.data.images import read_image
from lewis_model.errors import StreamError
from reports.codes import MANUFACTURER, SMALL_INTESTINE
from reports.dicom.references import code_item

MAX_FRAGMENT = 2**32 - 2


@dataclass(frozen=True)
class Particulars:
    """The patient, study, timing and landmarks that a plain video lacks, as `dicom_node.wrap` describes them.

    Raises:
        InputError: A value is not valid in DICOM, or the capture rate is implausible.
    """

    patient_id: str = ""
    patient_name: str = ""
    issuer: str = ""
    birth_date: date | None = None
    sex: str = ""
    accession: str = ""
    study_uid: str = ""
    description: str = "Capsule endoscopy"
    recorded_at: datetime | None = None
    capture_rate: float | None = None
    capture_times: Seconds | None = field(default=None, compare=False)
    landmarks: Landmarks | None = None
    trimmed: bool = False

    def __post_init__(self) -> None:
        texts = {
            "patient ID": (self.patient_id, 64),
            "issuer": (self.issuer, 64),
            "accession number": (self.accession, 16),
        }
        for name, (text, most) in {**texts, "patient name": (self.patient_name, 194)}.items():
            if len(text) > most or "\\" in text or not text.isprintable():
                raise InputError(f"DICOM allows the {name} {most} printable characters, and no backslash.")
        if self.sex not in ("", "F", "M", "O"):
            raise InputError("The sex must be F, M or O.")
        if self.study_uid and not uid.UID(self.study_uid).is_valid:
            raise InputError("The study UID is not a valid DICOM UID.")
        if self.capture_rate is not None and not 0.01 <= self.capture_rate <= MAX_CAPTURE_RATE:
            raise InputError(f"The capture rate must be between 0.01 and {MAX_CAPTURE_RATE} frames a second.")

    def seconds(self, frame_count: int) -> Seconds | None:
        """Return each frame's capture time, or None. Raises `InputError` if there is not one for each frame."""
        if self.capture_times is None:
            return np.arange(frame_count) / self.capture_rate if self.capture_rate else None
        if len(self.capture_times) != frame_count:
            raise InputError(f"There are {len(self.capture_times):,} capture times for {frame_count:,} frames.")
        return self.capture_times


def wrap_source(source: Path, particulars: Particulars, out: Path) -> int:
    """Write a video, or a folder of stills, as the DICOM file `out`, and return its number of frames."""
    if not source.is_file():
        return wrap_encoded(partial(encode_frames, map(read_image, stills_in(source))), particulars, out)
    if out.exists() and out.samefile(source):
        raise InputError("The output would overwrite the video.")
    try:
        return wrap_encoded(partial(encode_video, source), particulars, out)
    except StreamError as error:
        is_video = str(error) == CUT_SHORT
        raise InputError(f"{source}: {error}" if is_video else f"{source} is not a readable video. {error}") from error


def wrap_encoded(encode: Callable[[Path], Encoded], particulars: Particulars, out: Path) -> int:
    """Write the video that `encode` makes as the DICOM file `out`, and return its number of frames.

    `out` appears only once it is whole.
    """
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out.parent) as folder:
        video = encode(Path(folder, "encoded.mp4"))
        captured = particulars.seconds(video.frame_count)
        header = video_header(video, particulars)
        shown_at = np.arange(video.frame_count) / video.playback_rate if captured is None else captured
        copy_at_times(open_video(video.path), shown_at, Path(folder, "video.mp4"))
        write_video(header, Path(folder, "video.mp4"), Path(folder, "video.dcm"))
        Path(folder, "video.dcm").replace(out)
    return video.frame_count


def video_header(video: Encoded, particulars: Particulars) -> Dataset:
    """Return the header for an encoded video, with new UIDs.

    Raises:
        ReviewError: A landmark lies outside the video.
    """
    seconds = particulars.seconds(video.frame_count)
    landmarks = particulars.landmarks or (TRIMMED if particulars.trimmed else None)
    span = landmarks.span(video.frame_count, seconds) if landmarks else None
    recorded = particulars.recorded_at
    born = particulars.birth_date
    day = f"{recorded:%Y%m%d}" if recorded else ""
    time = f"{recorded:%H%M%S}" if recorded else ""
    attributes: dict[Any, Any] = {
        "SpecificCharacterSet": "ISO_IR 192",
        "SOPClassUID": uid.VideoEndoscopicImageStorage,
        "SOPInstanceUID": uid.generate_uid(None),
        "StudyInstanceUID": particulars.study_uid or uid.generate_uid(None),
        "SeriesInstanceUID": uid.generate_uid(None),
        "PatientID": particulars.patient_id,
        "PatientName": particulars.patient_name,
        "IssuerOfPatientID": particulars.issuer,
        "PatientBirthDate": f"{born:%Y%m%d}" if born else "",
        "PatientSex": particulars.sex,
        "AccessionNumber": particulars.accession,
        "StudyDate": day,
        "StudyTime": time,
        **dict.fromkeys(("StudyDescription", "SeriesDescription"), particulars.description),
        **dict.fromkeys(("StudyID", "ReferringPhysicianName", "PatientOrientation"), ""),
        **dict.fromkeys(("SeriesNumber", "InstanceNumber"), 1),
        "Modality": "ES",
        "Manufacturer": MANUFACTURER,
        "ImageType": ["ORIGINAL", "PRIMARY"],
        "AnatomicRegionSequence": [code_item(SMALL_INTESTINE)],
        "AcquisitionContextSequence": [],
        **_timing(video, particulars),
        "NumberOfFrames": video.frame_count,
        "Rows": video.rows,
        "Columns": video.columns,
        "SamplesPerPixel": 3,
        "PhotometricInterpretation": "YBR_PARTIAL_420",
        **dict.fromkeys(("PlanarConfiguration", "PixelRepresentation"), 0),
        **dict.fromkeys(("BitsAllocated", "BitsStored"), 8),
        "HighBit": 7,
        "LossyImageCompression": "01",
    }
    header = Dataset()
    header.update(attributes)
    if recorded:
        header.ContentDate = day
        header.ContentTime = time
        header.AcquisitionDateTime = f"{recorded:%Y%m%d%H%M%S%z}"
    if recorded and recorded.tzinfo:
        header.TimezoneOffsetFromUTC = f"{recorded:%z}"
    is_stated = landmarks is not None and landmarks.cecum_reached is not None
    private.write_block(header, span, cecum_is_stated=is_stated, frame_time_is_capture=seconds is not None)
    header.file_meta = FileMetaDataset()
    header.file_meta.TransferSyntaxUID = video.syntax
    return header


def _timing(video: Encoded, particulars: Particulars) -> dict[str, object]:
    """A video with capture times runs at those, and asks viewers to play it faster."""
    if particulars.capture_times is None:
        step_ms = 1000 / (particulars.capture_rate or video.playback_rate)
        timing: dict[str, object] = {"FrameTime": f"{step_ms:.10g}", "FrameIncrementPointer": 0x00181063}
    else:
        steps_ms = np.diff(
            np.round(1000 * particulars.capture_times, 1), prepend=round(1000 * particulars.capture_times[0], 1)
        )
        timing = {"FrameTimeVector": [f"{step:.1f}" for step in steps_ms], "FrameIncrementPointer": 0x00181065}
    return timing | {"RecommendedDisplayFrameRate": max(1, round(video.playback_rate))}


def write_video(header: Dataset, stream: Path, out: Path) -> None:
    """Write a DICOM file of the header and the video as one fragment. Raises `InputError` above 4 GiB."""
    size = stream.stat().st_size
    if size > MAX_FRAGMENT:
        raise InputError("The video is larger than the 4 GiB that one DICOM fragment holds.")
    with out.open("wb") as file, stream.open("rb") as video:
        header.save_as(file, enforce_file_format=True)
        file.write(struct.pack("<4s4sI4sI4sI", PIXEL_DATA, b"OB", UNDEFINED_LENGTH, ITEM, 0, ITEM, size + size % 2))
        shutil.copyfileobj(video, file)
        file.write(bytes(size % 2) + END + bytes(4))
