"""The patient and the times in a header, read as leniently as real headers need. Identifiers are never altered."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone, tzinfo

from pydicom import Dataset, Sequence
from pydicom.multival import MultiValue

DATE = re.compile(r"(\d{4})[-./]?(\d\d)[-./]?(\d\d)")
TIME = re.compile(r"(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d{1,6})\d*)?)?)?")
OFFSET = re.compile(r"([+-])(0\d|1[0-4]):?([0-5]\d)")
DATE_TIME = re.compile(r"(\d{4}[-.]?\d\d[-.]?\d\d)[T ]?([\d:.]*)(.*)")


@dataclass(frozen=True)
class Patient:
    """`name` is as DICOM writes it: Family^Given^Middle^Prefix^Suffix, with `=` between scripts."""

    id: str
    issuer: str
    name: str
    birth_date: date | None
    sex: str

    @property
    def key(self) -> tuple[str, ...]:
        """Equal for one patient. A name may be spelt two ways, so it decides only where there is no ID."""
        return self.id or self.name, self.issuer, str(self.birth_date or "")

    @property
    def display_name(self) -> str:
        return display_name(self.name)


def display_name(name: str) -> str:
    """Each script's form of a name, family name first."""
    forms = [[part for part in form.split("^") if part] for form in name.split("=")]
    return " / ".join(", ".join(filter(None, [parts[0], " ".join(parts[1:])])) for parts in forms if parts)


def text_of(header: Dataset, keyword: str) -> str:
    """An attribute as text; empty when it is absent or cannot be decoded."""
    try:
        value = header.get(keyword)
    except Exception:  # pydicom decodes on first use, and raises a dozen built-in types on damaged values.
        return ""
    if isinstance(value, MultiValue):
        return "\\".join(map(str, value))
    return "" if value is None or isinstance(value, bytes) else str(value).strip("\0 ")


def items_of(header: Dataset, keyword: str) -> list[Dataset]:
    try:
        value = header.get(keyword)
    except Exception:  # As in `text_of`.
        return []
    return list(value) if isinstance(value, Sequence) else []


def patient_of(header: Dataset) -> Patient:
    sex = text_of(header, "PatientSex").upper()
    return Patient(
        id=text_of(header, "PatientID"),
        issuer=text_of(header, "IssuerOfPatientID"),
        name=text_of(header, "PatientName"),
        birth_date=parse_date(text_of(header, "PatientBirthDate")),
        sex=sex[0] if sex in ("F", "M", "O", "FEMALE", "MALE") else "",
    )


def parse_date(text: str) -> date | None:
    """Year first, with or without separators. Any other order is ambiguous, and so no date."""
    match = DATE.fullmatch(text)
    try:
        return date(*map(int, match.groups())) if match and "1850" < match[1] < "2200" else None
    except ValueError:
        return None


def parse_time(text: str) -> time | None:
    if not (match := TIME.fullmatch(text)):
        return None
    hour, minute, second, fraction = match.groups("0")
    try:
        return time(int(hour), int(minute), min(int(second), 59), int(fraction.ljust(6, "0")))
    except ValueError:
        return None


def zone_of(header: Dataset, site_zone: tzinfo) -> tzinfo:
    return _offset(text_of(header, "TimezoneOffsetFromUTC")) or site_zone


def acquired_at(header: Dataset, site_zone: tzinfo) -> datetime | None:
    """When this instance's first frame was taken."""
    zone = zone_of(header, site_zone)
    match = DATE_TIME.fullmatch(text_of(header, "AcquisitionDateTime"))
    if match and (moment := _moment(match[1], match[2], _offset(match[3]) or zone)):
        return moment
    return _first_moment(header, ("Acquisition", "Content"), zone)


def recorded_at(header: Dataset, site_zone: tzinfo) -> datetime | date | None:
    """When the recording was made. The study's time comes first, as an export may stamp the content's."""
    zone = zone_of(header, site_zone)
    return (
        _first_moment(header, ("Study",), zone)
        or parse_date(text_of(header, "StudyDate"))
        or acquired_at(header, site_zone)
        or _first_moment(header, ("Series",), zone)
    )


def _first_moment(header: Dataset, prefixes: tuple[str, ...], zone: tzinfo) -> datetime | None:
    moments = (_moment(text_of(header, f"{prefix}Date"), text_of(header, f"{prefix}Time"), zone) for prefix in prefixes)
    return next(filter(None, moments), None)


def _moment(day_text: str, time_text: str, zone: tzinfo) -> datetime | None:
    day = parse_date(day_text)
    clock = parse_time(time_text)
    return datetime.combine(day, clock, zone) if day and clock else None


def _offset(text: str) -> tzinfo | None:
    match = OFFSET.fullmatch(text)
    return timezone(int(f"{match[1]}1") * timedelta(hours=int(match[2]), minutes=int(match[3]))) if match else None
