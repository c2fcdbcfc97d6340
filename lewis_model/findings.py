"""What is found in a recording: lesions, and the frames that show them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import AliasChoices, Field

Outline = tuple[tuple[float, float], ...]
"""The corners (x, y) of a polygon, as shares of the source frame's width and height."""


class Kind(StrEnum):
    """The findings of the Lewis score, in the order of the network's channels."""

    ULCER = "ulcer"
    STENOSIS = "stenosis"
    EDEMA = "edema"


class Decision(StrEnum):
    """What a reader did with a lesion."""

    CONFIRMED = "confirmed"
    REJECTED = "rejected"
    ADDED = "added"


@dataclass(frozen=True, slots=True)
class Detection:
    """One lesion on one frame.

    `area_share` is the lesion's share of the field of view. It is 0 when the finding belongs to the
    frame as a whole, and the outline then runs around the field of view.
    """

    frame_number: int
    confidence: float
    outline: Outline
    area_share: float = 0.0


@dataclass(frozen=True, slots=True)
class Lesion:
    """One distinct lesion, however many frames show it.

    Frame numbers are one-based and run through the whole recording. `sightings` holds the clearest
    frames, best first, and is never empty. A lesion that is not `counted` earns no points.
    `tertile` is 1 to 3 once assessed, and None outside the scored span.
    """

    id: str
    kind: Kind
    first_frame: int
    last_frame: int
    confidence: float
    counted: bool
    detections: Annotated[tuple[Detection, ...], Field(validation_alias=AliasChoices("detections", "sightings"))]
    decision: Decision | None = None
    tertile: int | None = None

    @property
    def key_detection(self) -> Detection:
        return self.detections[0]

    @property
    def is_candidate(self) -> bool:
        """Whether it lies in the scored span and still waits for a reader's decision to earn points."""
        return not self.counted and self.decision is None and self.tertile is not None


@dataclass(frozen=True)
class Span:
    """The small bowel, in one-based frame numbers. No cecal frame means that the cecum was not reached."""

    first_duodenal_frame: int
    first_cecal_frame: int | None
