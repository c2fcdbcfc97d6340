"""The outputs of a report version: their file names, their DICOM series, and which of them a site wants."""

import re
from enum import Enum
from pathlib import Path
from typing import Self

from pydantic import BaseModel, model_validator

RESULT_FILE = "result.json"
PDF_FILE = "report.pdf"
FHIR_FILE = "fhir.json"


class Series(Enum):
    """The DICOM series of a report version.

    Attributes:
        digit: The last digit of its Series Number. A later version finds its predecessor by it, so it never changes.
        stem: Its files' name, without a number or a suffix.
        title: The start of its Series Description.
    """

    SUMMARY = (0, "summary", "Lewis summary")
    PDF = (1, "report", "Lewis report")
    OUTLINED_FRAMES = (2, "outlined", "Lewis outlined frames")
    KEY_FRAMES = (3, "key-frame", "Lewis key frames")
    SEGMENTATION = (4, "segmentation", "Lewis masks")
    FINDINGS = (5, "sr-findings", "Lewis findings")
    SCORE = (6, "sr-score", "Lewis score")
    VIDEO_SEGMENTATION = (7, "video-segmentation", "Lewis masks on video")
    REJECTION_NOTE = (8, "rejection-note", "Lewis earlier result retired")

    def __init__(self, digit: int, stem: str, title: str) -> None:
        self.digit = digit
        self.stem = stem
        self.title = title

    def file_name(self, number: int | None = None) -> str:
        """Return the file name of the series' one object, or of its image with this one-based number."""
        return f"{self.stem}.dcm" if number is None else f"{self.stem}-{number:02}.dcm"

    def has_file(self, name: str) -> bool:
        """Return whether `file_name` can give this name."""
        numbers = {Series.KEY_FRAMES: r"-\d+", Series.OUTLINED_FRAMES: r"-\d+", Series.VIDEO_SEGMENTATION: r"(-\d+)?"}
        return re.fullmatch(rf"{self.stem}{numbers.get(self, '')}\.dcm", name) is not None


def is_output_file(name: str) -> bool:
    """Return whether a report version can have a file of this name."""
    return name in (RESULT_FILE, PDF_FILE, FHIR_FILE) or any(series.has_file(name) for series in Series)


class Outputs(BaseModel, extra="forbid", frozen=True):
    """Which DICOM objects to build, and further font files for the PDF."""

    key_frames: bool = True
    segmentation: bool = True
    findings_report: bool = True
    outlined_key_frames: bool = True
    summary_image: bool = True
    score_report: bool = True
    pdf: bool = True
    video_segmentation: bool = False
    fonts: tuple[Path, ...] = ()

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        needs = {"segmentation": "key_frames", "findings_report": "key_frames", "score_report": "summary_image"}
        for output, needed in needs.items():
            if getattr(self, output) and not getattr(self, needed):
                raise ValueError(f"{output} points at the images of {needed}; turn that on, or {output} off")
        return self
