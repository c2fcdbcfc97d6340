"""The recording that a report is about: its patient, its study and its DICOM instances."""

from dataclasses import dataclass
from datetime import date, datetime, time, tzinfo


@dataclass(frozen=True)
class Patient:
    """A patient as a DICOM header names them. Text that the header lacks is empty.

    Attributes:
        name: As DICOM writes it: Family^Given^Middle^Prefix^Suffix, with `=` between scripts.
        sex: "F", "M", "O" or empty.
    """

    id: str
    issuer: str
    name: str
    birth_date: date | None
    sex: str

    @property
    def key(self) -> tuple[str, ...]:
        """The ID, issuer and birth date, which identify the patient. The name stands in for a missing ID."""
        return self.id or self.name, self.issuer, str(self.birth_date or "")

    @property
    def display_name(self) -> str:
        """The name as "Family, Given", with " / " between its forms in different scripts."""
        forms = [[part for part in form.split("^") if part] for form in self.name.split("=")]
        return " / ".join(", ".join(filter(None, [parts[0], " ".join(parts[1:])])) for parts in forms if parts)


@dataclass(frozen=True)
class Study:
    """A DICOM study. Text that the header lacks is empty, and an invalid date or time is None.

    Attributes:
        recorded_at: When the recording was made, with its zone; only a date if the header gives no time.
        zone: The header's offset from UTC, or the site's zone if it states none.
    """

    instance_uid: str
    id: str
    accession_number: str
    referring_physician: str
    description: str
    study_date: date | None
    study_time: time | None
    recorded_at: datetime | date | None
    zone: tzinfo


@dataclass(frozen=True)
class SourceInstance:
    """One DICOM instance of a recording. A still has one frame."""

    sop_class_uid: str
    sop_instance_uid: str
    frame_count: int


@dataclass(frozen=True)
class Source:
    """One recording, which is one DICOM series.

    Attributes:
        instances: In frame order.
        rows, columns: The size of the decoded frames, in pixels.
    """

    patient: Patient
    study: Study
    series_instance_uid: str
    instances: tuple[SourceInstance, ...]
    rows: int
    columns: int

    def locate(self, frame_number: int) -> tuple[SourceInstance, int]:
        """Return the instance that contains a frame of the recording, and the frame's one-based number in it."""
        for instance in self.instances[:-1]:
            if frame_number <= instance.frame_count:
                return instance, frame_number
            frame_number -= instance.frame_count
        return self.instances[-1], frame_number
