"""Decode frames that are stored one by one: JPEG, JPEG 2000, JPEG-LS, RLE or native."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from io import BytesIO

import numpy as np
from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile
from pydicom import uid
from pydicom.encaps import encapsulate
from pydicom.pixels import get_decoder

from dicom_node.recordings.colour import components_to_rgb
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
        tagged_ycbcr = self.instance.layout.photometric_interpretation.startswith(("YBR_FULL", "YBR_PARTIAL"))
        try:
            if syntax == uid.JPEGBaseline8Bit or syntax in JPEG_2000_SYNTAXES:
                return _with_pillow(content, halved=halved, tagged_ycbcr=tagged_ycbcr)
            return components_to_rgb(self._with_pydicom(content), stated_ycbcr=tagged_ycbcr)
        except Exception as error:  # Each codec has exceptions of its own.
            raise StreamError("A frame is damaged and cannot be decoded.") from error

    def _with_pydicom(self, content: bytes) -> Rgb:
        syntax = self.instance.syntax
        options = {
            **asdict(self.instance.layout),
            "pixel_keyword": "PixelData",
            "bits_stored": 8,
            "pixel_representation": 0,
            "number_of_frames": 1,
        }
        if syntax not in NATIVE_SYNTAXES:
            # A compressed frame has its own order of samples, whatever the header says.
            options |= {"planar_configuration": 0, "photometric_interpretation": "RGB"}
            content = encapsulate([content])
        return np.ascontiguousarray(get_decoder(syntax).as_array(content, raw=True, **options)[0])


def _with_pillow(content: bytes, *, halved: bool, tagged_ycbcr: bool) -> Rgb:
    with Image.open(BytesIO(content), formats=("JPEG", "JPEG2000")) as image:
        if max(image.size) > MAX_SIDE:
            raise ValueError(image.size)
        stated_ycbcr = tagged_ycbcr
        is_subsampled = False
        if isinstance(image, JpegImageFile):
            is_subsampled = len({component[1:3] for component in image.layer}) > 1
            is_rgb = "jfif" not in image.info and (
                image.info.get("adobe_transform") == 0 or bytes(each[0] for each in image.layer) == b"RGB"
            )
            stated_ycbcr = not is_rgb and (tagged_ycbcr or "jfif" in image.info or "adobe" in image.info)
            # Only YCbCr is ever subsampled. Any other stream is decoded as it is stored, and then looked at.
            size = (image.width // 2, image.height // 2) if halved else image.size
            image.draft("RGB" if is_subsampled or is_rgb else "YCbCr", size)
        elif halved and not (image.width % 2 or image.height % 2):
            image.reduce = 1  # type: ignore[method-assign, assignment]
        try:
            image.load()
        except OSError:
            if halved:  # A JPEG 2000 stream may have been written with one resolution only.
                return _with_pillow(content, halved=False, tagged_ycbcr=tagged_ycbcr)
            raise
        if is_subsampled or image.mode not in ("RGB", "YCbCr"):
            return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
        return components_to_rgb(np.asarray(image), stated_ycbcr=stated_ycbcr)


class Pictures:
    """The frames of an instance that is not a video."""

    def __init__(self, instance: Instance) -> None:
        self.instance = instance

    @property
    def frame_count(self) -> int:
        """The number of frames that are stored."""
        return len(self._frames)

    def scan(self) -> Iterator[Frame]:
        """Yield every frame in order."""
        return self.fetch(range(len(self._frames)))

    def sample(self, count: int, among: range) -> Iterator[Frame]:
        """Yield up to `count` frames, spread evenly over these indices."""
        return self.fetch([among[index] for index in spread(len(among), count)])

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
