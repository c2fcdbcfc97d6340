"""Check and convert the arguments that `score`, `wrap` and `detect` share."""

import re
from datetime import timedelta
from os import PathLike
from pathlib import Path

from dicom_node.errors import InputError
from dicom_node.examinations.arrangement import Joining
from dicom_node.recordings.capture_times import parse_clock
from dicom_node.recordings.landmarks import Landmarks, Position

StrPath = str | PathLike[str]
Landmark = int | str | timedelta
"""A frame number, or a time as a `timedelta` or as "hh:mm:ss"."""


def existing(path: StrPath) -> Path:
    """Return the path of a file or folder, or raise `InputError` if there is none."""
    if not Path(path).exists():
        raise InputError(f"{path} does not exist.")
    return Path(path)


def optional_path(path: StrPath | None) -> Path | None:
    """Return the argument as a `Path`, or None."""
    return None if path is None else Path(path)


def stated_landmarks(
    first_duodenal_frame: Landmark | None,
    first_cecal_frame: Landmark | None,
    *,
    cecum_reached: bool,
    cecum_not_reached: bool,
    trimmed: bool,
) -> Landmarks | None:
    """Return the small bowel that the arguments mark, or None if they mark none.

    Raises:
        InputError: The landmarks are incomplete, out of order, or contradict `trimmed`.
    """
    first = _position(first_duodenal_frame)
    last = _position(first_cecal_frame)
    if trimmed and first is None and last is None and not (cecum_reached and cecum_not_reached):
        return Landmarks(cecum_reached=cecum_reached if cecum_reached or cecum_not_reached else None)
    if first is None and last is None and not (cecum_reached or cecum_not_reached):
        return None
    if trimmed or first is None or (last is not None) == cecum_not_reached or (cecum_reached and cecum_not_reached):
        raise InputError(
            'Give either "trimmed", or the first duodenal frame with one of the first cecal frame and '
            '"cecum not reached".'
        )
    if type(first) is type(last) and last <= first:  # type: ignore[operator]
        raise InputError("The first cecal image must come after the first duodenal image.")
    return Landmarks(first, last, last is not None)


def joining_of(join: str | None) -> Joining | None:
    """Return the argument as a `Joining`, or raise `InputError` if it is none."""
    if join is not None and join not in list(Joining):
        raise InputError(f"The way to join must be {' or '.join(Joining)}.")
    return Joining(join) if join else None


def _position(landmark: Landmark | None) -> Position | None:
    if landmark is None or isinstance(landmark, timedelta):
        return landmark
    if (time := parse_clock(str(landmark))) is not None:
        return time
    if not re.fullmatch(r"-?\d{1,9}", str(landmark).strip()):
        raise InputError(f'A landmark must be a frame number or a time as hh:mm:ss, not "{landmark}".')
    if int(landmark) < 1:
        raise InputError("Frames count from 1.")
    return int(landmark)
