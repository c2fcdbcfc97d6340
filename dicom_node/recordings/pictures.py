"""Decode frames that are stored one by one: JPEG, JPEG 2000, JPEG-LS, RLE or native."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from io import BytesIO

import numpy as np
from PIL import Image
from pydicom import uid
from pydicom.encaps import encapsulate
from pydicom.pixels import get_decoder

from dicom_node.recordings.formats import JPEG_2000_SYNTAXES, MAX_SIDE, NATIVE_SYNTAXES
from dicom_node.recordings.instance import Instance
from dicom_node.recordings.pixel_data import Fragment, read_fragments
from lewis_model.errors import StreamError
from lewis_model.field_of_view import FieldOfView, Rgb, spread
from lewis_model.frames import Frame

FRAME_STARTS = (b"\xff\xd8\xff", b"\xff\x4f\xff\x51", b"\x00\x00\x00\x0cjP")


@dataclass(frozen=True, slots=True)
class Picture:
    """One stored frame, as the model's `Frame`. It is decoded only when asked, and raises `StreamError` if damaged."""

    instance: Instance
    fragments: Sequence[Fragment]

    def rgb(self) -> Rgb:
        """Return the whole frame as (rows, columns, 3) uint8."""
        return self._decode(halved=False)

    def crop(self, view: FieldOfView, size: int) -> Rgb:
        """Return the field of view as (size, size, 3) uint8.

        JPEG and JPEG 2000 are decoded at half size where that is enough, which takes a third of the time.
        """
        left, top, right, bottom = view.pixels(self.instance.layout.columns, self.instance.layout.rows)
        return view.crop(self._decode(halved=min(right - left, bottom - top) >= 2 * size), size)

    def _decode(self, *, halved: bool) -> Rgb:
        content = read_fragments(self.instance.path, self.fragments)
        syntax = self.instance.syntax
        colour = self.instance.layout.photometric_interpretation
        try:
            if (syntax == uid.JPEGBaseline8Bit and colour != "RGB") or (
                syntax in JPEG_2000_SYNTAXES and colour != "YBR_FULL"
            ):
                return _with_pillow(content, halved=halved)
            options = {
                **asdict(self.instance.layout),
                "pixel_keyword": "PixelData",
                "bits_stored": 8,
                "pixel_representation": 0,
                "number_of_frames": 1,
            }
            source = content if syntax in NATIVE_SYNTAXES else encapsulate([content])
            return np.ascontiguousarray(get_decoder(syntax).as_array(source, **options)[0])
        except Exception as error:  # Each codec has exceptions of its own.
            raise StreamError("A frame is damaged and cannot be decoded.") from error


def _with_pillow(content: bytes, *, halved: bool) -> Rgb:
    with Image.open(BytesIO(content), formats=("JPEG", "JPEG2000")) as image:
        if max(image.size) > MAX_SIDE:
            raise ValueError(image.size)
        if halved and image.format == "JPEG":
            image.draft("RGB", (image.width // 2, image.height // 2))
        elif halved and not (image.width % 2 or image.height % 2):
            image.reduce = 1  # type: ignore[method-assign, assignment]
        try:
            image.load()
        except OSError:
            if halved:  # A JPEG 2000 stream may have been written with one resolution only.
                return _with_pillow(content, halved=False)
            raise
        return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


class Pictures:
    """The frames of an instance that is not a video. It has the same methods as `Video`."""

    def __init__(self, instance: Instance) -> None:
        self.instance = instance

    def scan(self) -> Iterator[Frame]:
        """Yield every frame in order."""
        return self.fetch(range(len(self._frames)))

    def sample(self, count: int) -> Iterator[Frame]:
        """Yield up to `count` frames, spread evenly."""
        return self.fetch(spread(len(self._frames), count))

    def fetch(self, indices: Sequence[int]) -> Iterator[Frame]:
        """Yield the frames at these zero-based indices."""
        return (Picture(self.instance, self._frames[index]) for index in indices)

    @cached_property
    def _frames(self) -> list[list[Fragment]]:
        """Each frame's fragments. Where they differ in number, a frame starts at its codec's start marker."""
        instance = self.instance
        if instance.syntax in NATIVE_SYNTAXES:
            (start, length) = instance.fragments[0]
            size = instance.layout.frame_bytes
            return [[(start + index * size, size)] for index in range(length // size)]
        if instance.syntax == uid.RLELossless or len(instance.fragments) in (1, instance.stated_frames):
            return [[fragment] for fragment in instance.fragments]
        frames: list[list[Fragment]] = []
        with instance.path.open("rb") as file:
            for fragment in instance.fragments:
                if not frames or os.pread(file.fileno(), 6, fragment[0]).startswith(FRAME_STARTS):
                    frames.append([])
                frames[-1].append(fragment)
        return frames
