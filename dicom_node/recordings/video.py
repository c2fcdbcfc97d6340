"""Decode an MPEG-2, H.264 or HEVC instance, in any of the supported containers."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from io import BufferedReader
from itertools import islice
from typing import TypeAlias

import av
from av.container import InputContainer

from dicom_node.recordings.colour import VideoFrame
from dicom_node.recordings.formats import MAX_FRAMES, MAX_SIDE
from dicom_node.recordings.instance import Instance
from dicom_node.recordings.pixel_data import JoinedFragments
from lewis_model.errors import StreamError
from lewis_model.field_of_view import spread
from lewis_model.frames import Frame
from lewis_model.inference.runtime import available_cores

# FFmpeg also opens playlists, which name other files and hosts. Only these forms may be read.
OPTIONS = {
    "format_whitelist": "mov,mp4,mpegts,mpeg,mpegvideo,h264,hevc",
    "codec_whitelist": "mpeg2video,mpeg1video,h264,hevc",
    "protocol_whitelist": "none",
    "max_pixels": str(MAX_SIDE**2),
}
DAMAGED = "The video stream is damaged."
SEEK_RUN_UP_S = 2
Packet: TypeAlias = "av.Packet[av.VideoStream]"
BARE_STREAMS = ("mpegvideo", "h264", "hevc")


@dataclass(frozen=True)
class Index:
    """What seeking in a stream needs.

    Attributes:
        times: Each frame's presentation time stamp, in order.
        keys: The zero-based indices of the key frames, at which decoding can start.
    """

    times: list[int]
    keys: list[int]


class Video:
    """The frames of a video instance. Its methods raise `StreamError` on a damaged stream.

    Attributes:
        index: Lets `fetch` seek. `scan` sets it if the packets' time stamps match the decoded frames exactly.
            Without it, `fetch` decodes from the start.
    """

    def __init__(self, instance: Instance, index: Index | None = None) -> None:
        self.instance = instance
        self.index = index

    def scan(self) -> Iterator[Frame]:
        """Yield every frame in order, then set `index`."""
        times = []
        with self._open(threaded=True) as container:
            for frame in _decode(container, container.demux(video=0)):
                times.append(frame.pts)
                yield VideoFrame(frame)
        self.index = self._packets if self._packets and self._packets.times == times else None

    def sample(self, count: int) -> Iterator[Frame]:
        """Yield about `count` key frames, spread evenly. If there are few, add some of the opening frames."""
        found = []
        if packets := self._packets:
            found = list(self._seek(packets, [packets.keys[at] for at in spread(len(packets.keys), count)], alone=True))
        yield from found
        if len(found) <= count // 4:
            yield from islice(self.scan(), 0, 8 * count, 8)

    def fetch(self, indices: Sequence[int]) -> Iterator[Frame]:
        """Yield the frames at these zero-based indices, which must rise."""
        done = 0
        if self.index:
            for done, frame in enumerate(self._seek(self.index, indices, alone=False), 1):  # noqa: B007
                yield frame
        if wanted := set(indices[done:]):
            frames = enumerate(islice(self.scan(), max(wanted) + 1))
            yield from (frame for index, frame in frames if index in wanted)

    @cached_property
    def _packets(self) -> Index | None:
        """An index from the packets alone, or None if their time stamps are missing or ambiguous."""
        times = []
        keys = []
        with self._open() as container:
            if container.format.name in BARE_STREAMS:
                return None
            for packet in islice(container.demux(video=0), MAX_FRAMES + 1):
                if packet.size and not packet.is_discard:
                    if packet.pts is None:
                        return None
                    times.append(packet.pts)
                    keys += [packet.pts] * packet.is_keyframe
        if len(set(times)) < len(times) or keys != sorted(keys):
            return None
        times.sort()
        return Index(times, [bisect_right(times, key) - 1 for key in keys])

    def _seek(self, packets_at: Index, indices: Sequence[int], *, alone: bool) -> Iterator[Frame]:
        """Yield frames by seeking, and stop at the first that is not found. With `alone`, they are key frames."""
        times = packets_at.times
        keys = packets_at.keys or [0]
        with self._open(threaded=not alone) as container:
            stream = container.streams.video[0]
            # Only MP4 has an index. Elsewhere a seek goes by decoding times, and may land just past the frame.
            run_up = 0 if "mp4" in container.format.name else int(SEEK_RUN_UP_S / (stream.time_base or 1))
            frames: Iterator[av.VideoFrame] = iter(())
            position = -1
            for index in indices:
                key = keys[max(0, bisect_right(keys, index) - 1)]
                if key > position:
                    try:
                        container.seek(times[key] - run_up, stream=stream)
                    except av.FFmpegError:
                        return
                    packets = _from_time(container.demux(stream), times[key])
                    frames = _decode(container, [*islice(packets, 1), None] if alone else packets)
                if (frame := next((frame for frame in frames if frame.pts == times[index]), None)) is None:
                    return
                position = index
                yield VideoFrame(frame)

    @contextmanager
    def _open(self, *, threaded: bool = False) -> Iterator[InputContainer]:
        try:
            with (
                BufferedReader(JoinedFragments(self.instance.path, self.instance.fragments)) as file,
                av.open(file, "r", options=OPTIONS, buffer_size=2**18) as container,
            ):
                if not container.streams.video or container.streams.video[0].codec_context is None:
                    raise StreamError("The pixel data holds no MPEG-2, H.264 or HEVC video.")
                stream = container.streams.video[0]
                # Decoding is about two fifths of the work, and more threads than that only get in the network's way.
                stream.thread_type = "AUTO"
                stream.thread_count = min(16, max(1, available_cores() // 2)) if threaded else 1
                # Without `explode`, the decoder paints over damage and says nothing.
                stream.codec_context.options = {**OPTIONS, "err_detect": "explode"}
                yield container
        except av.FFmpegError as error:
            raise StreamError(DAMAGED) from error


def _from_time(packets: Iterator[Packet], key_time: int) -> Iterator[Packet]:
    for packet in packets:
        if packet.pts == key_time:
            yield packet
            yield from packets


def _decode(container: InputContainer, packets: "Iterable[Packet | None]") -> Iterator[av.VideoFrame]:
    stream = container.streams.video[0]
    for packet in packets:
        for frame in stream.decode(packet):
            if frame.is_corrupt:
                raise StreamError(DAMAGED)
            yield frame
