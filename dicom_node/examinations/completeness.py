"""Tell that a part of a recording is missing, so that the rest is not scored as the whole."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from dicom_node.errors import IncompleteError
from dicom_node.examinations.excerpts import Extent, minor_series
from dicom_node.examinations.pieces import Piece
from dicom_node.recordings.instance import Instance
from dicom_node.recordings.naming import Naming
from dicom_node.recordings.timing import MISMATCH_SHARE
from lewis_model.scoring.assess import MIN_FRAMES

NUMBERED_FROM_ONE_BELOW = 10
"""Parts whose first number is higher than this carry a running number, and did not begin with 1."""


class Refused(NamedTuple):
    """A file of the study that could not be taken in, with the sentence that says why."""

    extent: Extent
    reason: str


def missed(refused: Sequence[Refused], present: Iterable[Extent]) -> Refused | None:
    """Return the first refused file that may be a part or a camera of the recording, rather than an excerpt."""
    minor = minor_series([*present, *(each.extent for each in refused)]) if refused else set()
    return next((each for each in refused if each.extent[:2] not in minor), None)


def check_complete(series: Sequence[Piece], study: Sequence[Instance]) -> None:
    """Raise `IncompleteError` if the numbers of a series' videos, or of its stills, show that some are missing.

    Args:
        series: The pieces of one series that are not excerpts.
        study: All files, as any of them may hold a number between two parts.
    """
    if series[0].is_still:
        _check_stills([still for piece in series for still in piece.instances])
        return
    for piece in series:
        _check_named_parts(piece.instances[0].naming, study)
    if (number := _missing_number(series, study)) is not None:
        raise IncompleteError(f"The recording is incomplete: part {number} (by Instance Number) is missing.")


def _check_named_parts(naming: Naming, study: Sequence[Instance]) -> None:
    """Parts that share a header all have the first one's name, so a name that comes again stands for another."""
    videos = [each for each in study if not each.is_still and each.naming.camera == naming.camera]
    named = [each.naming.part for each in videos if each.naming.part is not None]
    absent = set(range(1, max(naming.part or 0, naming.part_count or 0) + 1)).difference(named)
    if len(absent) > len(named) - len(set(named)) + (0 if named else len(videos)):
        raise IncompleteError(f"The recording is incomplete: part {min(absent)} (by its description) is missing.")


def _missing_number(series: Sequence[Piece], study: Sequence[Instance]) -> int | None:
    numbered = {number: piece for piece in series if (number := piece.instances[0].number) is not None}
    numbers = sorted(numbered)
    if len(numbers) < 2:
        return None
    if 1 < numbers[0] < NUMBERED_FROM_ONE_BELOW and all(instance.number != numbers[0] - 1 for instance in study):
        return numbers[0] - 1
    taken = {instance.number for instance in study if instance.series_uid == series[0].series_uid}
    step = next(step for step in (1000, 100, 10, 1) if not any(np.diff(numbers) % step))
    for before, after in pairwise(numbers):
        # Some writers number a part by its first frame.
        is_next = after - before == numbered[before].frames or numbered[after].follows_in_time(numbered[before])
        between = range(before + step, min(after, before + step * (len(taken) + 2)), step)
        if not is_next and (absent := [number for number in between if number not in taken]):
            return absent[0]
    return None


def _check_stills(stills: Sequence[Instance]) -> None:
    """Stills may be numbered in any even step, and each camera's from its own thousand."""
    numbers = sorted({instance.number for instance in stills if instance.number is not None})
    if len(numbers) < MIN_FRAMES:
        return
    steps = np.diff(numbers)
    gaps = steps // np.gcd.reduce(steps) - 1 if steps.min() > 1 else steps - 1
    absent = int(gaps[(np.array(numbers[1:]) % 1000 > 1) | (gaps < len(numbers))].sum())
    if absent > MISMATCH_SHARE * len(stills):
        raise IncompleteError(
            f"The recording is incomplete: {absent:,} stills are missing between Instance Numbers "
            f"{numbers[0]} and {numbers[-1]}."
        )
