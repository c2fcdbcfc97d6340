"""Which instances make a recording, and in which order. `score` and the service both follow these rules."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Protocol, TypeVar

import numpy as np

from dicom_node.errors import InputError
from dicom_node.recordings.instance import Instance
from dicom_node.recordings.timing import still_times

TWO_PATIENTS = "The study holds more than one patient."


class Member(Protocol):
    """An instance or a series of a study, as far as the rules need to know it."""

    @property
    def patient_key(self) -> Hashable:
        """A value that is equal for members of the same patient."""

    @property
    def is_still(self) -> bool:
        """Whether it is a single image, or a series of them."""


AnyMember = TypeVar("AnyMember", bound=Member)


def has_two_patients(members: Iterable[Member]) -> bool:
    """Return whether the members of one study name more than one patient. Such a study is not scored."""
    return len({member.patient_key for member in members}) > 1


def thumbnails_among(members: Sequence[AnyMember]) -> list[AnyMember]:
    """Return the stills whose patient also has a video among these members of one study. They are not scored."""
    with_video = {member.patient_key for member in members if not member.is_still}
    return [member for member in members if member.is_still and member.patient_key in with_video]


def recordings_of(study: Sequence[Instance]) -> list[list[Instance]]:
    """Group one study's instances into recordings, one for each series, in frame order and without thumbnails.

    Raises:
        InputError: The study has two patients, or a series has no order.
    """
    if has_two_patients(study):
        raise InputError(TWO_PATIENTS)
    thumbnails = set(thumbnails_among(study))
    series: dict[str, list[Instance]] = {}
    for instance in study:
        if instance not in thumbnails:
            series.setdefault(instance.series_uid, []).append(instance)
    return [_in_frame_order(instances) for instances in series.values()]


def _in_frame_order(series: Sequence[Instance]) -> list[Instance]:
    """Sort by Instance Number, else by acquisition time. For stills, capture times come first."""
    numbers = [each.number for each in series]
    starts = [each.acquired_at for each in series]
    numbered = len(series) == 1 or (None not in numbers and len(set(numbers)) == len(series))
    distinct_starts = None not in starts and len(set(starts)) == len(series)
    timed_stills = series[0].is_still and still_times(starts) is not None
    if numbered and not timed_stills:
        return sorted(series, key=lambda instance: instance.number or 0)
    if not (timed_stills or distinct_starts):
        raise InputError("The instances cannot be put in order: they have neither distinct numbers nor distinct times.")
    order = np.lexsort(([number or 0 for number in numbers], [start.timestamp() for start in starts if start]))
    return [series[index] for index in order]
