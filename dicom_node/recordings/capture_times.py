"""Per-frame capture times for `wrap`: from a table, or from the stills themselves."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from dicom_node.errors import InputError
from dicom_node.recordings.timing import MAX_CAPTURE_RATE, MAX_RECORDING_S, PLAYBACK_STEP_S, Seconds
from lewis_model.data.tables import Row, read_table
from lewis_model.errors import DatasetError

TIME_COLUMNS = {
    **dict.fromkeys(("time", "seconds", "time_s", "elapsed", "elapsed_s", "timestamp", "capture_time"), 1.0),
    **dict.fromkeys(("time_(s)", "time_[s]", "time(s)", "elapsed_(s)"), 1.0),
    **dict.fromkeys(("milliseconds", "ms", "time_ms", "elapsed_ms", "timestamp_ms"), 0.001),
    **dict.fromkeys(("time_(ms)", "time_[ms]", "time(ms)", "elapsed_(ms)"), 0.001),
}
"""The names that a table's column of times may have, each with the seconds in its unit."""
CLOCK = re.compile(r"(\d{1,3}):([0-5]?\d):([0-5]?\d(?:[.,]\d+)?)")
NAMED_TIME = re.compile(
    r"(?<!\d)(?:(\d{4})[-_.]?(\d\d)[-_.]?(\d\d)[-_. T]?(\d\d)[-_.:]?(\d\d)[-_.:]?(\d\d)"
    r"|(\d\d)[-_.:h](\d\d)[-_.:m](\d\d)s?)(?:[-_.,](\d{3}))?$"
)
DAY_S = 86_400


@dataclass(frozen=True, eq=False)
class CaptureTimes:
    """When each frame was taken.

    Attributes:
        seconds: (frames,), rising, on the clock that landmarks are given on. From dates, they start at 0.
        started_at: The first frame's date and time, if the source has dates.
    """

    seconds: Seconds
    started_at: datetime | None = None


def parse_clock(text: str) -> timedelta | None:
    """Parse hh:mm:ss, with any fraction of a second, or return None."""
    match = CLOCK.fullmatch(text.strip())
    return match and timedelta(hours=int(match[1]), minutes=int(match[2]), seconds=float(match[3].replace(",", ".")))


def times_from_table(path: Path, stills: Sequence[Path] = ()) -> CaptureTimes:
    """Read one time for each frame: seconds, hh:mm:ss, or an ISO date and time.

    The rows are in frame order, unless a column `frame` numbers them or a column `file` names the `stills`.

    Raises:
        LewisError: The table cannot be read, or its times do not rise or are too close together.
    """
    column, rows = _time_column(path)
    if stills and rows and rows[0]["file"]:
        by_name = {row["file"].replace("\\", "/").rpartition("/")[2].casefold(): row for row in rows}
        if absent := [still.name for still in stills if still.name.casefold() not in by_name]:
            raise InputError(f"{path} has no row for {absent[0]}.")
        rows = [by_name[still.name.casefold()] for still in stills]
    elif rows and rows[0]["frame"]:
        rows.sort(key=lambda row: row.whole_number("frame"))
    times = _on_one_clock([_time_in(row, column) for row in rows], [row.place for row in rows], str(path))
    if len(rows) - 1 > MAX_CAPTURE_RATE * np.ptp(times.seconds):
        raise InputError(
            f"The times in {path} give over {MAX_CAPTURE_RATE} frames a second, which no capsule takes. "
            "A spreadsheet may have saved them as days; write them as seconds or hh:mm:ss."
        )
    return times


def times_from_stills(stills: Sequence[Path]) -> CaptureTimes:
    """Read each still's time from its EXIF data, or else from the end of its name.

    Raises:
        InputError: A still has none, or the times do not rise or are those of an export.
    """
    source = str(stills[0].parent) if stills else "The folder"
    times = _on_one_clock([_own_time(still) for still in stills], list(map(str, stills)), source)
    if np.ptp(times.seconds) < PLAYBACK_STEP_S * (len(stills) - 1) - 1:
        raise InputError(f"The stills in {source} are under 0.1 s apart, so their times are those of the export.")
    return times


def _time_column(path: Path) -> tuple[str, list[Row]]:
    errors = []
    for column in TIME_COLUMNS:
        try:
            return column, read_table(path, [column])
        except DatasetError as error:
            errors.append(error)
    # All but the right name fail alike, so an error that differs says what is wrong with the table.
    raise next((error for error in errors if "needs a header row" not in str(error)), errors[0])


def _time_in(row: Row, column: str) -> float | datetime:
    text = row[column]
    if (clock := parse_clock(text)) is not None:
        return clock.total_seconds()
    if ":" not in text:
        return row.number(column) * TIME_COLUMNS[column]
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        raise row.error(f'"{text}" in {column} must be seconds, hh:mm:ss or YYYY-MM-DD hh:mm:ss') from None


def _own_time(still: Path) -> float | datetime:
    with suppress(OSError, KeyError, ValueError), Image.open(still) as image:
        exif = {**image.getexif(), **image.getexif().get_ifd(ExifTags.IFD.Exif)}
        suffix = "Original" if ExifTags.Base.DateTimeOriginal in exif else ""
        moment, fraction, offset = (
            str(exif.get(ExifTags.Base[name + suffix], "")).strip("\0 ")
            for name in ("DateTime", "SubsecTime", "OffsetTime")
        )
        return datetime.fromisoformat(f"{moment.replace(':', '-', 2)}.{fraction or 0}{offset}")
    if match := NAMED_TIME.search(still.stem):
        *day, hours, minutes, seconds = (int(part) for part in match.groups()[:9] if part)
        clock = timedelta(hours=hours, minutes=minutes, seconds=seconds, milliseconds=int(match[10] or 0))
        with suppress(ValueError):
            return datetime.combine(date(*day), datetime.min.time()) + clock if day else clock.total_seconds()
    raise InputError(f"{still} has no time of its own, in its EXIF data or at the end of its name.")


def _on_one_clock(times: Sequence[float | datetime], places: Sequence[str], source: str) -> CaptureTimes:
    dates = [each for each in times if isinstance(each, datetime)]
    if len(times) < 2 or len(dates) not in (0, len(times)) or len({each.tzinfo is None for each in dates}) > 1:
        raise InputError(f"{source} must give two or more times, all written in the same way.")
    seconds = np.array([(each - dates[0]).total_seconds() for each in dates] or times, np.float64)
    steps = np.diff(seconds)
    if not dates:  # A time of day starts again at midnight.
        steps[steps < -DAY_S / 2] += DAY_S
    if (steps < 0).any():
        raise InputError(f"{places[int((steps < 0).argmax()) + 1]}: the time is before that of the frame before.")
    if not 0 < steps.sum() <= MAX_RECORDING_S:
        raise InputError(f"The times in {source} span {steps.sum() / 3600:,.0f} hours, which no capsule records for.")
    return CaptureTimes(_spread(seconds[0] + np.append(0, steps.cumsum())), dates[0] if dates else None)


def _spread(seconds: Seconds) -> Seconds:
    """Spread frames that share a time, as they do on a clock of whole seconds, over up to the next second."""
    distinct, firsts, counts = np.unique(seconds, return_index=True, return_counts=True)
    room = np.minimum(1, np.diff(distinct, append=np.inf))
    return np.asarray(seconds + (np.arange(len(seconds)) - firsts.repeat(counts)) * (room / counts).repeat(counts))
