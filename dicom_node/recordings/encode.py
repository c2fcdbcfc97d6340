"""Write the MP4 stream that goes into a DICOM video."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import cv2
import numpy as np
from pydicom import uid

from dicom_node.errors import InputError
from dicom_node.recordings.colour import VideoFrame
from lewis_model.field_of_view import Rgb
from lewis_model.frames import Frame

PLAYBACK_RATE = 25
KEY_FRAME_INTERVAL = 50
QUALITY = 16
EXPORT_SIDE = 448
EXPORT_QUALITY = 23
BT_601 = 6
LIMITED_RANGE = 1
SYNTAXES = {"h264": uid.MPEG4HP41, "hevc": uid.HEVCMP51}
CONTAINERS = "mov,mp4,matroska,webm,avi,asf,mpegts,mpeg,mpegvideo,h264,hevc,flv,ogg,mjpeg,gif"


@dataclass(frozen=True)
class Encoded:
    """An MP4 file, with what its DICOM header must state."""

    path: Path
    syntax: uid.UID
    frame_count: int
    rows: int
    columns: int


def encode_frames(frames: Iterable[Rgb], path: Path, quality: int = QUALITY, preset: str = "veryfast") -> Encoded:
    """Encode RGB frames of (rows, columns, 3) as H.264, with a key frame every fifty so that seeking is quick.

    An odd height or width is padded with black. `quality` is x264's CRF: lower is better.

    Raises:
        InputError: There are no frames, or they differ in size.
    """
    remaining = iter(frames)
    if (first := next(remaining, None)) is None:
        raise InputError("There are no frames to wrap.")
    rows, columns = first.shape[:2]
    count = 0
    with av.open(path, "w", "mp4") as container:
        options = {"crf": str(quality), "preset": preset, "g": str(KEY_FRAME_INTERVAL), "profile": "high"}
        stream = container.add_stream("libx264", PLAYBACK_RATE, options)
        assert isinstance(stream, av.VideoStream)
        stream.height = rows + rows % 2
        stream.width = columns + columns % 2
        stream.pix_fmt = "yuv420p"
        stream.codec_context.colorspace = BT_601
        stream.codec_context.color_range = LIMITED_RANGE
        stream.thread_type = "AUTO"
        for count, frame in enumerate(chain([first], remaining), 1):
            if frame.shape != first.shape:
                raise InputError(f"Frame {count} is not of the same size as the first.")
            even = cv2.copyMakeBorder(frame, 0, rows % 2, 0, columns % 2, cv2.BORDER_CONSTANT)
            picture = av.VideoFrame.from_ndarray(even, "rgb24")  # type: ignore[arg-type]
            picture.pts = count - 1
            picture.time_base = Fraction(1, PLAYBACK_RATE)
            container.mux(stream.encode(picture))
        container.mux(stream.encode())
    return Encoded(path, uid.MPEG4HP41, count, stream.height, stream.width)


def through_h264(frames: Iterable[Rgb]) -> Iterator[Frame]:
    """Yield the frames after a workstation's kind of export: enlarged, and H.264 at x264's default quality."""
    with TemporaryDirectory() as folder:
        enlarged = (
            np.asarray(cv2.resize(frame, (EXPORT_SIDE,) * 2, interpolation=cv2.INTER_CUBIC), np.uint8)
            for frame in frames
        )
        with av.open(encode_frames(enlarged, Path(folder, "frames.mp4"), EXPORT_QUALITY).path) as container:
            yield from map(VideoFrame, container.decode(video=0))


def encode_video(video: Path, path: Path) -> Encoded:
    """Write a video as MP4 without sound. An H.264 or HEVC stream is copied, and any other encoded as H.264.

    Raises:
        InputError: The file is not a readable video, or is cut short.
    """
    try:
        with video.open("rb") as file, av.open(file, "r", options={"format_whitelist": CONTAINERS}) as source:
            stream = source.streams.video[0]
            stream.thread_type = "AUTO"
            codec = stream.codec_context
            has_times = source.format.name.split(",")[0] in ("mov", "matroska", "mpegts")
            if codec.name in SYNTAXES and codec.pix_fmt in ("yuv420p", "yuvj420p") and has_times:
                encoded = Encoded(path, SYNTAXES[codec.name], _copy(stream, path), codec.height, codec.width)
            else:
                encoded = encode_frames((VideoFrame(frame).rgb() for frame in source.decode(stream)), path)
            if encoded.frame_count < 0.99 * stream.frames and source.format.name != "avi":
                raise InputError(
                    f"{video} is cut short: it has {encoded.frame_count:,} of its {stream.frames:,} frames."
                )
            return encoded
    except (av.FFmpegError, IndexError, AttributeError) as error:
        raise InputError(f"{video} is not a readable video.") from error


def _copy(stream: av.VideoStream, path: Path) -> int:
    count = 0
    assert isinstance(stream.container, av.container.InputContainer)
    with av.open(path, "w", "mp4") as target:
        copy = target.add_stream_from_template(stream)
        for packet in stream.container.demux(stream):
            if packet.size:
                count += not packet.is_discard
                packet.stream = copy
                target.mux(packet)
    return count
