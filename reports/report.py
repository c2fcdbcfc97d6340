"""What every builder takes: an assessment, the recording it belongs to, and which edition this is."""

from dataclasses import dataclass
from datetime import datetime, tzinfo
from enum import StrEnum

from pydicom import Dataset

from lewis_model.scoring.assessment import Assessment


class Status(StrEnum):
    PRELIMINARY = "preliminary"
    FINAL = "final"
    AMENDED = "amended"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True)
class Signer:
    """The reader who signed, amended or withdrew a result."""

    login: str
    name: str
    organization: str


@dataclass(frozen=True)
class ReportVersion:
    """One issue of a recording's result.

    Attributes:
        number: From 1, rising with each edition of the recording.
        issued_at: With its zone.
        note: The reader's comment, or why the result was amended or withdrawn.
    """

    number: int
    status: Status
    issued_at: datetime
    signer: Signer | None = None
    note: str = ""


@dataclass(frozen=True)
class SourceInstance:
    """One DICOM instance of a recording. A still has one frame."""

    sop_class_uid: str
    sop_instance_uid: str
    frame_count: int


@dataclass(frozen=True)
class Source:
    """One recording, which is one series.

    Attributes:
        header: The first instance as received, without pixel data and not yet cleaned.
        instances: In frame order.
        rows, columns: The size of the decoded frames.
        zone: The site's zone, for a header that states no offset.
    """

    header: Dataset
    instances: tuple[SourceInstance, ...]
    rows: int
    columns: int
    zone: tzinfo

    def locate(self, frame_number: int) -> tuple[SourceInstance, int]:
        """The instance that holds a frame of the recording, and the frame's number within it."""
        for instance in self.instances[:-1]:
            if frame_number <= instance.frame_count:
                return instance, frame_number
            frame_number -= instance.frame_count
        return self.instances[-1], frame_number


@dataclass(frozen=True)
class Report:
    assessment: Assessment
    source: Source
    version: ReportVersion
