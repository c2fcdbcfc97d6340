"""A capsule's cameras, and where each one's picture is in the recording."""

from bisect import bisect_right
from dataclasses import dataclass

from lewis_model.field_of_view import WHOLE_FRAME, FieldOfView


@dataclass(frozen=True)
class Placement:
    """Where a camera's picture lies from a one-based frame number on. No view means that it is not shown."""

    first_frame: int
    view: FieldOfView | None


@dataclass(frozen=True)
class Camera:
    """One camera of a recording.

    Attributes:
        feed: The index of the feed whose frames show it. Cameras that were exported side by side share one.
        placements: In frame order. There are several if its picture moves.
    """

    feed: int = 0
    placements: tuple[Placement, ...] = (Placement(1, WHOLE_FRAME),)

    def view_at(self, frame_number: int) -> FieldOfView | None:
        """Return where its picture lies in its feed's frame, or None if it is not shown then."""
        position = bisect_right(self.placements, frame_number, key=lambda placement: placement.first_frame)
        return self.placements[position - 1].view if position else None
