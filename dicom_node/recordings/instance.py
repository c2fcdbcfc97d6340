"""One DICOM file of a recording, with only what ordering and decoding need."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import xxhash
from numpy.typing import NDArray
from pydicom import Dataset
from pydicom.uid import UID

from dicom_node.errors import InputError, LimitError, UnsupportedError
from dicom_node.recordings import formats
from dicom_node.recordings.attributes import integer_of, text_of
from dicom_node.recordings.header import read_header, readable_syntax
from dicom_node.recordings.metadata import acquired_at, patient_of
from dicom_node.recordings.naming import Naming, naming_of
from dicom_node.recordings.pixel_data import CUT_SHORT, Fragment, JoinedFragments, find_fragments
from dicom_node.recordings.timing import capture_steps
from reports.codes import RESULT_MODEL_NAME


@dataclass(frozen=True, slots=True)
class Layout:
    """A frame's pixel layout as the header states it. The names are those of pydicom's decoder options."""

    rows: int
    columns: int
    samples_per_pixel: int
    bits_allocated: int
    photometric_interpretation: str
    planar_configuration: int

    @property
    def frame_bytes(self) -> int:
        """The size of one uncompressed frame."""
        samples = 2 if self.photometric_interpretation == "YBR_FULL_422" else self.samples_per_pixel
        return self.rows * self.columns * samples * self.bits_allocated // 8


@dataclass(frozen=True, slots=True, eq=False)
class Instance:
    """A checked DICOM file. Its pixels stay on disk.

    Attributes:
        patient_key: `Patient.key`, which is equal for instances of the same patient.
        number: The Instance Number, if there is one.
        has_acquisition_time: Whether `acquired_at` is stated as that. Content Time may be the time of an export.
        stated_frames: The header's Number of Frames, or 0 if it gives none.
        trim: The zero-based indices from Start Trim to Stop Trim. Without a Stop Trim it runs past the last frame.
        pixel_aspect: A pixel's width over its height, by the header.
        steps_s: The capture time since the frame before: (frames,), or (1,) for a constant rate. None if the header
            gives only a playback rate.
        fragments: Where the pixel data lies in the file.
    """

    path: Path
    syntax: UID
    sop_class_uid: str
    sop_instance_uid: str
    series_uid: str
    study_uid: str
    patient_key: tuple[str, ...]
    number: int | None
    naming: Naming
    acquired_at: datetime | None
    has_acquisition_time: bool
    stated_frames: int
    trim: range
    pixel_aspect: float
    steps_s: NDArray[np.float64] | None
    layout: Layout
    fragments: tuple[Fragment, ...]

    @property
    def is_video(self) -> bool:
        """Whether its pixel data is an MPEG-2, H.264 or HEVC stream."""
        return self.syntax in formats.VIDEO_SYNTAXES

    @property
    def is_still(self) -> bool:
        """Whether it is a single image of a single-image class."""
        return not self.is_video and self.stated_frames <= 1 and self.sop_class_uid in formats.STILL_CLASSES

    @property
    def shown_frames(self) -> int:
        """The number of frames between its trims by the header, or 0 if that gives no Number of Frames."""
        return 1 if self.is_still else len(range(self.trim.start, min(self.trim.stop, self.stated_frames)))

    def digest(self) -> str:
        """Return a hash of the pixel data, patient, study and series, by which a resent file is recognised.

        The rest of the header and the fragment boundaries are left out, as a PACS may change them.
        """
        owner = repr((self.patient_key, self.study_uid, self.series_uid)).encode()
        with JoinedFragments(self.path, self.fragments) as pixels:
            return hashlib.file_digest(pixels, lambda: xxhash.xxh3_128(owner)).hexdigest()


def is_recording(header: Dataset) -> bool:
    """Return whether a header is of a class that is scored, and is not one of the node's own images."""
    own = text_of(header, "ManufacturerModelName") == RESULT_MODEL_NAME
    return not own and text_of(header, "SOPClassUID") in formats.INPUT_CLASSES


def open_instance(path: Path) -> Instance:
    """Read and check a file. Raises `InputError` unless it is a whole, supported image with its UIDs."""
    return instance_from(path, *read_header(path))


def instance_from(path: Path, header: Dataset, pixel_start: int) -> Instance:
    """Do the same as `open_instance`, with the header and the offset that `read_header` returned."""
    sop_class = UID(text_of(header, "SOPClassUID"))
    if sop_class not in formats.INPUT_CLASSES:
        name = sop_class.name if sop_class.is_valid else "no valid SOP class"
        raise UnsupportedError(f"The file is not an endoscopic video or still ({name}).")
    syntax = readable_syntax(header)
    fragments = find_fragments(path, pixel_start, encapsulated=syntax not in formats.NATIVE_SYNTAXES)
    for keyword in ("StudyInstanceUID", "SeriesInstanceUID", "SOPInstanceUID"):
        if not 0 < len(text_of(header, keyword)) <= 64 or not text_of(header, keyword).isascii():
            raise InputError(f"The file has no valid {keyword}.")
    layout = Layout(
        integer_of(header, "Rows") or 0,
        integer_of(header, "Columns") or 0,
        integer_of(header, "SamplesPerPixel") or 3,
        integer_of(header, "BitsAllocated") or 8,
        text_of(header, "PhotometricInterpretation").upper(),
        integer_of(header, "PlanarConfiguration") or 0,
    )
    frames = max(0, integer_of(header, "NumberOfFrames") or 0)
    if frames > formats.MAX_FRAMES or max(layout.rows, layout.columns) > formats.MAX_SIDE:
        raise LimitError(
            f"The file is past the limit of {formats.MAX_FRAMES:,} frames of {formats.MAX_SIDE} pixels a side."
        )
    if syntax not in formats.VIDEO_SYNTAXES and layout.frame_bytes <= 0:
        raise InputError("The file does not state the size of its frames.")
    if syntax in formats.NATIVE_SYNTAXES and fragments[0][1] < layout.frame_bytes:
        raise InputError(CUT_SHORT)
    if syntax in formats.NATIVE_SYNTAXES and layout.photometric_interpretation == "YBR_FULL_422":
        # A converter that decompresses JPEG may leave this value on pixels that are no longer subsampled.
        unpacked = replace(layout, photometric_interpretation="YBR_FULL")
        layout = unpacked if fragments[0][1] // unpacked.frame_bytes == max(1, frames) else layout
    return Instance(
        path=path,
        syntax=syntax,
        sop_class_uid=sop_class,
        sop_instance_uid=text_of(header, "SOPInstanceUID"),
        series_uid=text_of(header, "SeriesInstanceUID"),
        study_uid=text_of(header, "StudyInstanceUID"),
        patient_key=patient_of(header).key,
        number=integer_of(header, "InstanceNumber"),
        naming=naming_of(header),
        acquired_at=acquired_at(header, UTC),
        has_acquisition_time=any(text_of(header, name) for name in ("AcquisitionDateTime", "AcquisitionTime")),
        stated_frames=frames,
        trim=_trim(header, frames),
        pixel_aspect=_pixel_aspect(header),
        steps_s=capture_steps(header),
        layout=layout,
        fragments=fragments,
    )


def _trim(header: Dataset, stated_frames: int) -> range:
    start = max(1, integer_of(header, "StartTrim") or 1)
    stop = max(0, integer_of(header, "StopTrim") or 0)
    return range(start - 1, stop if stop and stop != stated_frames else formats.MAX_FRAMES + 1)


def _pixel_aspect(header: Dataset) -> float:
    for keyword in ("PixelAspectRatio", "PixelSpacing"):
        with suppress(ValueError, ZeroDivisionError):
            height, width = map(float, text_of(header, keyword).split("\\"))
            if width / height > 0:
                return width / height
    return 1.0
