"""The camera and the part that a header names in its free text, as DICOM has no attribute for either."""

import re
from typing import NamedTuple

from pydicom import Dataset

from dicom_node.recordings.attributes import integer_of, text_of

TEXTS = ("SeriesDescription", "ImageComments", "ViewName", "ImageType")
CAMERA = re.compile(r"\b(?:cam|[ck]am[eé]ra|head|lens)\W?([1-4a-d])\b|\b(front|forward|rear|back|backward)\b")
CAMERA_NUMBERS = {"a": 1, "b": 2, "c": 3, "d": 4, "front": 1, "forward": 1, "rear": 2, "back": 2, "backward": 2}
PART = re.compile(r"\b(?:part|teil|partie|parte)\W{0,2}(\d{1,3})(?:\s*(?:of|/|von|de|di|sur)\s*(\d{1,3}))?\b")


class Naming(NamedTuple):
    """What "Camera 2" or "rear", and "part 1 of 3", say. Each is None unless it is stated."""

    camera: int | None
    part: int | None
    part_count: int | None


def naming_of(header: Dataset) -> Naming:
    """Return what a header's descriptions say, or for the parts its concatenation attributes."""
    text = " ".join(text_of(header, keyword) for keyword in TEXTS).lower().replace("_", " ")
    camera = CAMERA.search(text)
    part = PART.search(text)
    name = camera and (camera[1] or camera[2])
    return Naming(
        CAMERA_NUMBERS.get(name) or int(name) if name else None,
        int(part[1]) if part else integer_of(header, "InConcatenationNumber"),
        int(part[2]) if part and part[2] else integer_of(header, "InConcatenationTotalNumber"),
    )
