"""A reader's corrections as the API takes them. Calling one with a `Review` returns the corrected `Review`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field, TypeAdapter

from lewis_model.cameras import Camera
from lewis_model.errors import ReviewError
from lewis_model.field_of_view import WHOLE_FRAME, FieldOfView
from lewis_model.findings import Detection, Kind, Lesion, Span
from lewis_model.inference_result import InferenceResult
from lewis_model.scoring.review import Review
from lewis_model.scoring.table import Stenosis, Ulcers, Villi

Share = Annotated[float, Field(ge=0, le=1)]
Tertile = Annotated[int, Field(ge=1, le=3)]


class Change(BaseModel, extra="forbid"):
    """The body of any change by a reader, with the `draft_version` on their screen."""

    draft_version: int


class Decide(Change):
    """Confirm or reject a lesion."""

    action: Literal["confirm", "reject"]
    lesion: str

    def __call__(self, review: Review, inference: InferenceResult) -> Review:
        """Return the review with this decision in place of any earlier one on the lesion."""
        if self.action == "confirm":
            return replace(review, confirmed=review.confirmed | {self.lesion}, rejected=review.rejected - {self.lesion})
        return replace(review, confirmed=review.confirmed - {self.lesion}, rejected=review.rejected | {self.lesion})


class Merge(Change):
    """Make several lesions of one kind into one, which keeps the first id."""

    action: Literal["merge"]
    lesions: tuple[str, ...] = Field(min_length=2)

    def __call__(self, review: Review, inference: InferenceResult) -> Review:
        """Return the review with the merge, or raise `ReviewError` if one of the lesions is rejected."""
        if review.rejected.intersection(self.lesions):
            raise ReviewError("A rejected lesion cannot be merged; confirm it first.")
        return replace(review, merged=(*review.merged, self.lesions))


class Add(Change):
    """Add a lesion that runs from `first_frame` to `frame`, and is shown on `frame`.

    Attributes:
        box: x0, y0, x1, y1 as shares of the served frame. The outline is the ellipse in it, or else the field of view.
    """

    action: Literal["add"]
    kind: Kind
    frame: int
    first_frame: int | None = None
    box: tuple[Share, Share, Share, Share] | None = None

    def __call__(self, review: Review, inference: InferenceResult) -> Review:
        """Return the review with the lesion, named R1, R2 and so on. Raises `ReviewError` for an empty box."""
        if self.box and (self.box[2] <= self.box[0] or self.box[3] <= self.box[1]):
            raise ReviewError("A box needs x1 and y1 greater than x0 and y0.")
        detection = self._detection(inference.cameras)
        first, last = sorted((self.frame if self.first_frame is None else self.first_frame, self.frame))
        lesion = Lesion(f"R{len(review.added) + 1}", self.kind, first, last, 1.0, True, (detection,))
        return replace(review, added=(*review.added, lesion))

    def _detection(self, cameras: Sequence[Camera]) -> Detection:
        """Put the box on the camera whose picture it covers most of, in the frame as it is served."""
        feed_count = 1 + max(camera.feed for camera in cameras)
        views = {index: view for index, camera in enumerate(cameras) if (view := camera.view_at(self.frame))}
        views = views or {0: WHOLE_FRAME}
        if not self.box:
            index, view = next(iter(views.items()))
            return Detection(self.frame, 1.0, view.outline, 0, index, cameras[index].feed)

        def box_in(index: int) -> FieldOfView:
            assert self.box
            x0, y0, x1, y1 = self.box
            left, right = np.clip(np.multiply((x0, x1), feed_count) - cameras[index].feed, 0, 1).tolist()
            return FieldOfView(left, y0, right, y1)

        index = max(views, key=lambda index: views[index].shared_area(box_in(index)))
        box = box_in(index)
        share = box.area / views[index].area
        return Detection(self.frame, 1.0, box.outline, float(np.clip(share, 1e-4, 1)), index, cameras[index].feed)


class Landmarks(Change):
    """Mark the small bowel. No cecal frame means that the cecum was not reached."""

    action: Literal["landmarks"]
    first_duodenal_frame: int
    first_cecal_frame: int | None

    def __call__(self, review: Review, inference: InferenceResult) -> Review:
        """Return the review with this span."""
        return replace(review, span=Span(self.first_duodenal_frame, self.first_cecal_frame))


class SetVilli(Change):
    """Set a tertile's villi descriptors, or with None go back to the derived ones."""

    action: Literal["villi"]
    tertile: Tertile
    value: Villi | None

    def __call__(self, review: Review, inference: InferenceResult) -> Review:
        """Return the review with the tertile's villi set or cleared."""
        return replace(
            review, villi={n: part for n, part in (review.villi | {self.tertile: self.value}).items() if part}
        )


class SetUlcers(Change):
    """Set a tertile's ulcer descriptors, or with None go back to the derived ones."""

    action: Literal["ulcers"]
    tertile: Tertile
    value: Ulcers | None

    def __call__(self, review: Review, inference: InferenceResult) -> Review:
        """Return the review with the tertile's ulcers set or cleared."""
        return replace(
            review, ulcers={n: part for n, part in (review.ulcers | {self.tertile: self.value}).items() if part}
        )


class SetStenosis(Change):
    """Set the stenosis descriptors, or with None go back to the derived ones."""

    action: Literal["stenosis"]
    value: Stenosis | None

    def __call__(self, review: Review, inference: InferenceResult) -> Review:
        """Return the review with the stenosis set or cleared."""
        return replace(review, stenosis=self.value)


class Vouch(Change):
    """State whether the reader has assessed the parts that the model cannot score."""

    action: Literal["assessed"]
    value: bool

    def __call__(self, review: Review, inference: InferenceResult) -> Review:
        """Return the review with `all_parts_assessed` set or cleared."""
        return replace(review, all_parts_assessed=self.value)


Correction = Decide | Merge | Add | Landmarks | SetVilli | SetUlcers | SetStenosis | Vouch
CORRECTION: TypeAdapter[Correction] = TypeAdapter(Annotated[Correction, Field(discriminator="action")])
