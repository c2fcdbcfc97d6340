"""A feed: frames that follow one another, in however many instances. A recording has one, or one for each camera."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import accumulate

from pydicom import Dataset

from dicom_node.recordings import timing
from dicom_node.recordings.eligibility import reason_against
from dicom_node.recordings.formats import MAX_FRAMES
from dicom_node.recordings.header import read_header
from dicom_node.recordings.instance import Instance
from dicom_node.recordings.landmarks import Landmarks
from dicom_node.recordings.part import Part
from dicom_node.recordings.private import stated_landmarks
from lewis_model.errors import StreamError
from lewis_model.field_of_view import Rgb, spread
from lewis_model.frames import Frame
from reports.source import SourceFeed, SourceInstance


class Feed:
    """Instances in frame order, as the model's `FrameFeed`. Its methods raise `StreamError` if it cannot be scored.

    Counts and times are exact once a `scan` has ended. Before that they go by the videos' packets.
    """

    def __init__(self, instances: Sequence[Instance]) -> None:
        self.instances = list(instances)
        self.parts = [Part(instance) for instance in instances]

    @cached_property
    def header(self) -> Dataset:
        """Its first instance's."""
        return read_header(self.instances[0].path)[0]

    @property
    def frame_counts(self) -> list[int]:
        """The number of frames in each part."""
        return [len(part.shown) for part in self.parts]

    def sample(self, count: int) -> Iterator[Rgb]:
        """Check that the feed is eligible, and yield about `count` RGB frames that are spread over it."""
        if reason := reason_against(self.header, self.instances):
            raise StreamError(reason)
        chosen = spread(len(self.parts), count)
        return (frame.rgb() for index in chosen for frame in self.parts[index].sample(-(-count // len(chosen))))

    def scan(self) -> Iterator[Frame]:
        """Yield every frame in order."""
        for number, frame in enumerate((frame for part in self.parts for frame in part.scan()), 1):
            if number > MAX_FRAMES:
                raise StreamError(f"The recording is past the limit of {MAX_FRAMES:,} frames.")
            yield frame

    def times(self) -> timing.Seconds | None:
        """Return each frame's seconds since the first instance began, or None without capture times."""
        starts = [instance.acquired_at for instance in self.instances]
        if max(self.frame_counts) == 1:
            return timing.still_times(starts)
        return timing.joined_times([part.times() for part in self.parts], starts)

    def start_s(self) -> float | None:
        """Return when its first instance began, in seconds since the epoch, if that is surely not an export's time."""
        first = self.instances[0]
        is_capture = first.has_acquisition_time or (first.is_still and self.times() is not None)
        return first.acquired_at.timestamp() if first.acquired_at and is_capture else None

    def landmarks(self) -> Landmarks | None:
        """Return the landmarks that `wrap` stated, in this feed's frame numbers.

        Parts that were wrapped one by one each have their own. Parts that share a header have those of the whole.
        """
        if self.instances[0].is_still:
            return None
        stated = [stated_landmarks(read_header(instance.path)[0]) for instance in self.instances]
        firsts = [0, *accumulate(self.frame_counts)]
        moved = [
            marks.moved(first - part.skipped)
            for marks, first, part in zip(stated, firsts, self.parts, strict=False)
            if marks
        ]
        if len(moved) < 2 or len(set(stated)) == 1:
            return moved[0] if moved else None
        return replace(moved[-1], first_duodenal=moved[0].first_duodenal)

    def fetch(self, frame_numbers: Iterable[int]) -> Iterator[tuple[int, Frame]]:
        """Yield each of these one-based frame numbers with its frame, in rising order."""
        return fetch_frames(self.frame_counts, self.parts.__getitem__, frame_numbers)

    def source(self) -> SourceFeed:
        """Describe the feed for the report builders. One that cannot be decoded goes by its headers."""
        counts = [instance.stated_frames or 1 for instance in self.instances]
        size = self.instances[0].layout.rows, self.instances[0].layout.columns
        with suppress(StreamError):
            size = self.parts[0].size
            counts = self.frame_counts
        instances = tuple(
            SourceInstance(each.sop_class_uid, each.sop_instance_uid, count, each.series_uid, each.trim.start)
            for each, count in zip(self.instances, counts, strict=True)
        )
        return SourceFeed(instances, *size)


def fetch_frames(
    frame_counts: Sequence[int], part_at: Callable[[int], Part], frame_numbers: Iterable[int]
) -> Iterator[tuple[int, Frame]]:
    """Yield each of these one-based frame numbers of a feed with its frame, in rising order.

    Args:
        frame_counts: The number of frames in each of the feed's parts.
        part_at: Returns the part at an index.
    """
    ends = list(accumulate(frame_counts))
    by_part = defaultdict(list)
    for number in sorted(set(frame_numbers)):
        by_part[bisect_left(ends, number)].append(number)
    for part, numbers in by_part.items():
        first = ends[part] - frame_counts[part] + 1
        yield from zip(numbers, part_at(part).fetch([number - first for number in numbers]), strict=False)
