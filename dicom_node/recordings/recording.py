"""A recording: the frames of one series, across all of its instances."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import tzinfo
from itertools import accumulate

from dicom_node.recordings import timing
from dicom_node.recordings.eligibility import reason_against
from dicom_node.recordings.formats import MAX_FRAMES
from dicom_node.recordings.header import read_header
from dicom_node.recordings.instance import Instance
from dicom_node.recordings.metadata import source_of
from dicom_node.recordings.pictures import Pictures
from dicom_node.recordings.private import stated_span
from dicom_node.recordings.video import Index, Video
from lewis_model.errors import ReviewError, StreamError
from lewis_model.field_of_view import Rgb, spread
from lewis_model.findings import Span
from lewis_model.frames import Frame
from lewis_model.scoring.review import check_span
from reports.source import Source, SourceInstance


class Recording:
    """One series as the model's `FrameSource`. Its methods raise `StreamError` if it cannot be scored.

    `elapsed_s`, `span` and `fetch` need a finished `scan`, which counts the frames.

    Args:
        instances: In frame order, as `grouping.recordings_of` returns them.
        span: The small bowel, in place of the one that `wrap` stated.
        trimmed: The recording is the small bowel and nothing else.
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
        self.parts = [open_part(instance) for instance in instances]

    @property
    def stated_frames(self) -> int:
        """The number of frames by the headers, which may differ from the number decoded."""
        return sum(instance.stated_frames or 1 for instance in self.instances)

    def sample(self, count: int) -> Iterator[Rgb]:
        """Yield about `count` RGB frames of (rows, columns, 3), spread over the recording.

        It first checks that the series is eligible, and it sets `rows` and `columns` from the decoded frames.
        """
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
        """Yield every frame in order, then set `frame_counts`."""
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
        """Return (frames,) seconds since the first frame, or None without capture times."""
        starts = [instance.acquired_at for instance in self.instances]
        if max(self.frame_counts) == 1:
            return timing.still_times(starts)
        parts = zip(self.instances, self.frame_counts, strict=True)
        return timing.joined_times(
            [timing.instance_times(instance.steps_s, count) for instance, count in parts], starts
        )

    def span(self) -> Span | None:
        """Return the small bowel's landmarks, or None if it is not marked."""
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
        """Yield each of these one-based frame numbers with its frame, in rising order."""
        return fetch_frames(self.frame_counts, self.parts.__getitem__, frame_numbers)

    def source(self, zone: tzinfo) -> Source:
        """Describe the recording for the report builders. `zone` applies if its header states no offset."""
        counts = self.frame_counts or [instance.stated_frames or 1 for instance in self.instances]
        parts = zip(self.instances, counts, strict=True)
        instances = tuple(SourceInstance(each.sop_class_uid, each.sop_instance_uid, count) for each, count in parts)
        return source_of(self.header, instances, self.rows, self.columns, zone)


def open_part(instance: Instance, index: Index | None = None) -> Video | Pictures:
    """Return the decoder for an instance. `index` lets a video seek, if an earlier scan made one."""
    return Video(instance, index) if instance.is_video else Pictures(instance)


def fetch_frames(
    frame_counts: Sequence[int], part_at: Callable[[int], Video | Pictures], frame_numbers: Iterable[int]
) -> Iterator[tuple[int, Frame]]:
    """Yield each of these one-based frame numbers with its frame, in rising order.

    Args:
        frame_counts: The number of frames in each of the recording's instances.
        part_at: Returns the decoder of the instance at an index.
    """
    ends = list(accumulate(frame_counts))
    by_part = defaultdict(list)
    for number in sorted(set(frame_numbers)):
        by_part[bisect_left(ends, number)].append(number)
    for part, numbers in by_part.items():
        first = ends[part] - frame_counts[part] + 1
        yield from zip(numbers, part_at(part).fetch([number - first for number in numbers]), strict=True)
