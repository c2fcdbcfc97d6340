"""One DICOM file of a recording, reduced to what reading it needs."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import xxhash
from numpy.typing import NDArray
from pydicom import Dataset
from pydicom.uid import UID

from dicom_node.errors import InputError, LimitError, UnsupportedError
from dicom_node.recordings import formats
from dicom_node.recordings.header import read_header
from dicom_node.recordings.pixel_data import CUT_SHORT, Fragment, JoinedFragments, find_fragments
from dicom_node.recordings.timing import capture_steps
from reports.codes import RESULT_MODEL_NAME
from reports.subject import acquired_at, patient_of, text_of


@dataclass(frozen=True, slots=True)
class Layout:
    """How the header says that a frame's pixels are laid out, under the names that pydicom's decoders take."""

    rows: int
    columns: int
    samples_per_pixel: int
    bits_allocated: int
    photometric_interpretation: str
    planar_configuration: int

    @property
    def frame_bytes(self) -> int:
        samples = 2 if self.photometric_interpretation == "YBR_FULL_422" else self.samples_per_pixel
        return self.rows * self.columns * samples * self.bits_allocated // 8


@dataclass(frozen=True, slots=True, eq=False)
class Instance:
    """Attributes:
    stated_frames: The header's count, or 0 where it gives none.
    steps_s: Capture time since the frame before, for each frame or one for all; None for a playback rate.
    patient_key: Equal for two instances when they are of one patient.
    """

    path: Path
    syntax: UID
    sop_class_uid: str
    sop_instance_uid: str
    series_uid: str
    study_uid: str
    patient_key: tuple[str, ...]
    number: int | None
    acquired_at: datetime | None
    stated_frames: int
    steps_s: NDArray[np.float64] | None
    layout: Layout
    fragments: tuple[Fragment, ...]

    @property
    def is_video(self) -> bool:
        return self.syntax in formats.VIDEO_SYNTAXES

    @property
    def is_still(self) -> bool:
        return not self.is_video and self.stated_frames <= 1 and self.sop_class_uid in formats.STILL_CLASSES

    def digest(self) -> str:
        """Of the pixels and whose they are. A PACS may rewrite the rest of a header, or split fragments anew."""
        owner = repr((self.patient_key, self.study_uid, self.series_uid)).encode()
        with JoinedFragments(self.path, self.fragments) as pixels:
            return hashlib.file_digest(pixels, lambda: xxhash.xxh3_128(owner)).hexdigest()


def is_recording(header: Dataset) -> bool:
    """Whether it is of an input class, and not one of the node's own key frames come back."""
    own = text_of(header, "ManufacturerModelName") == RESULT_MODEL_NAME
    return not own and text_of(header, "SOPClassUID") in formats.INPUT_CLASSES


def open_instance(path: Path) -> Instance:
    """Raises `InputError` unless the file is a whole, supported image with its identifiers."""
    return instance_from(path, *read_header(path))


def instance_from(path: Path, header: Dataset, pixel_start: int) -> Instance:
    sop_class = UID(text_of(header, "SOPClassUID"))
    if sop_class not in formats.INPUT_CLASSES:
        name = sop_class.name if sop_class.is_valid else "no valid SOP class"
        raise UnsupportedError(f"The file is not an endoscopic video or still ({name}).")
    syntax = header.file_meta.TransferSyntaxUID
    fragments = find_fragments(path, pixel_start, encapsulated=syntax not in formats.NATIVE_SYNTAXES)
    for keyword in ("StudyInstanceUID", "SeriesInstanceUID", "SOPInstanceUID"):
        if not 0 < len(text_of(header, keyword)) <= 64 or not text_of(header, keyword).isascii():
            raise InputError(f"The file has no valid {keyword}.")
    layout = Layout(
        _integer(header, "Rows") or 0,
        _integer(header, "Columns") or 0,
        _integer(header, "SamplesPerPixel") or 3,
        _integer(header, "BitsAllocated") or 8,
        text_of(header, "PhotometricInterpretation").upper(),
        _integer(header, "PlanarConfiguration") or 0,
    )
    frames = max(0, _integer(header, "NumberOfFrames") or 0)
    if frames > formats.MAX_FRAMES or max(layout.rows, layout.columns) > formats.MAX_SIDE:
        raise LimitError(
            f"The file is past the limit of {formats.MAX_FRAMES:,} frames of {formats.MAX_SIDE} pixels a side."
        )
    if syntax not in formats.VIDEO_SYNTAXES and layout.frame_bytes <= 0:
        raise InputError("The file does not state the size of its frames.")
    if syntax in formats.NATIVE_SYNTAXES and fragments[0][1] < layout.frame_bytes:
        raise InputError(CUT_SHORT)
    return Instance(
        path=path,
        syntax=syntax,
        sop_class_uid=sop_class,
        sop_instance_uid=text_of(header, "SOPInstanceUID"),
        series_uid=text_of(header, "SeriesInstanceUID"),
        study_uid=text_of(header, "StudyInstanceUID"),
        patient_key=patient_of(header).key,
        number=_integer(header, "InstanceNumber"),
        acquired_at=acquired_at(header, UTC),
        stated_frames=frames,
        steps_s=capture_steps(header),
        layout=layout,
        fragments=fragments,
    )


def _integer(header: Dataset, keyword: str) -> int | None:
    try:
        return int(float(text_of(header, keyword)))
    except (ValueError, OverflowError):
        return None
