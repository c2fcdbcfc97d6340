"""One series as one recording, however many instances hold it."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import tzinfo
from itertools import accumulate

import numpy as np

from dicom_node.errors import InputError
from dicom_node.recordings import timing
from dicom_node.recordings.eligibility import reason_against
from dicom_node.recordings.formats import MAX_FRAMES
from dicom_node.recordings.header import read_header
from dicom_node.recordings.instance import Instance
from dicom_node.recordings.pictures import Pictures
from dicom_node.recordings.private import stated_span
from dicom_node.recordings.video import Video
from lewis_model.errors import ReviewError, StreamError
from lewis_model.field_of_view import Rgb, spread
from lewis_model.findings import Span
from lewis_model.frames import Frame
from lewis_model.scoring.review import check_span
from reports.report import Source, SourceInstance


class Recording:
    """A `FrameSource`.

    Args:
        instances: In frame order, as `in_order` gives them.
        span: Replaces the one that `wrap` stated.
        trimmed: The recording holds the small bowel and nothing else.
    """

    def __init__(
        self,
        instances: Sequence[Instance],
        *,
        span: Span | None = None,
        trimmed: bool = False,
    ) -> None:
        self.instances = list(instances)
        self.frame_counts: list[int] = []
        self.header = read_header(instances[0].path)[0]
        self.rows = instances[0].layout.rows
        self.columns = instances[0].layout.columns
        self._span = span or stated_span(self.header)
        self._trimmed = trimmed
        self.parts = [Video(instance) if instance.is_video else Pictures(instance) for instance in instances]

    @property
    def stated_frames(self) -> int:
        return sum(instance.stated_frames or 1 for instance in self.instances)

    def sample(self, count: int) -> Iterator[Rgb]:
        if reason := reason_against(self.header, self.instances):
            raise StreamError(reason)
        chosen = spread(len(self.parts), count)
        frames = (frame.rgb() for index in chosen for frame in self.parts[index].sample(-(-count // len(chosen))))
        for number, frame in enumerate(frames):
            if number and frame.shape[:2] != (self.rows, self.columns):
                raise StreamError("The recording's frames are not all of one size.")
            self.rows, self.columns = frame.shape[:2]
            yield frame

    def scan(self) -> Iterator[Frame]:
        counts = []
        total = 0
        for instance, part in zip(self.instances, self.parts, strict=True):
            count = 0
            for count, frame in enumerate(part.scan(), 1):
                if total + count > MAX_FRAMES:
                    raise StreamError(f"The recording is past the limit of {MAX_FRAMES:,} frames.")
                yield frame
            if count < max(1, (1 - timing.MISMATCH_SHARE) * instance.stated_frames):
                raise StreamError(
                    f"The stream ends after {count:,} of the {instance.stated_frames:,} frames in its header."
                )
            counts.append(count)
            total += count
        self.frame_counts = counts

    def elapsed_s(self) -> timing.Seconds | None:
        starts = [instance.acquired_at for instance in self.instances]
        if max(self.frame_counts) == 1:
            return timing.still_times(starts)
        parts = zip(self.instances, self.frame_counts, strict=True)
        return timing.joined_times(
            [timing.instance_times(instance.steps_s, count) for instance, count in parts], starts
        )

    def span(self) -> Span | None:
        frames = sum(self.frame_counts)
        if self._span is None:
            return Span(1, frames) if self._trimmed and frames > 1 else None
        first = self._span.first_duodenal_frame
        last = self._span.first_cecal_frame
        span = Span(first, min(last, frames) if last and last <= self.stated_frames else last)
        try:
            check_span(span, frames)
        except ReviewError as error:
            raise StreamError(str(error)) from error
        return span

    def fetch(self, frame_numbers: Iterable[int]) -> Iterator[tuple[int, Frame]]:
        """These frames, in rising order, after a scan."""
        return fetch_frames(self.frame_counts, self.parts.__getitem__, frame_numbers)

    def source(self, zone: tzinfo) -> Source:
        counts = self.frame_counts or [instance.stated_frames or 1 for instance in self.instances]
        parts = zip(self.instances, counts, strict=True)
        instances = tuple(SourceInstance(each.sop_class_uid, each.sop_instance_uid, count) for each, count in parts)
        return Source(self.header, instances, self.rows, self.columns, zone)


def fetch_frames(
    frame_counts: Sequence[int], part_at: Callable[[int], Video | Pictures], frame_numbers: Iterable[int]
) -> Iterator[tuple[int, Frame]]:
    """The frames with these numbers, in rising order, from parts that hold so many frames each."""
    ends = list(accumulate(frame_counts))
    by_part = defaultdict(list)
    for number in sorted(set(frame_numbers)):
        by_part[bisect_left(ends, number)].append(number)
    for part, numbers in by_part.items():
        first = ends[part] - frame_counts[part] + 1
        yield from zip(numbers, part_at(part).fetch([number - first for number in numbers]), strict=True)


def in_order(series: Sequence[Instance]) -> list[Instance]:
    """The instances that make the recording, in frame order. Stills beside a video are its thumbnails."""
    chosen = [instance for instance in series if not instance.is_still] or list(series)
    if len({instance.patient_key for instance in chosen}) > 1:
        raise InputError("The series holds more than one patient.")
    numbers = [each.number for each in chosen]
    starts = [each.acquired_at for each in chosen]
    numbered = len(chosen) == 1 or (None not in numbers and len(set(numbers)) == len(chosen))
    distinct_starts = None not in starts and len(set(starts)) == len(chosen)
    timed_stills = chosen[0].is_still and timing.still_times(starts) is not None
    if numbered and not timed_stills:
        return sorted(chosen, key=lambda instance: instance.number or 0)
    if not (timed_stills or distinct_starts):
        raise InputError("The instances cannot be put in order: they have neither distinct numbers nor distinct times.")
    order = np.lexsort(([number or 0 for number in numbers], [start.timestamp() for start in starts if start]))
    return [chosen[index] for index in order]
