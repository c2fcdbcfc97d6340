"""From the detector's and the mask head's outputs for one frame to boxes, masks and an outline."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from lewis_model.field_of_view import FieldOfView
from lewis_model.findings import Kind, Outline
from lewis_model.geometry import OUTLINED_KINDS, view_disc
from lewis_model.inference.close_look import CloseLook
from lewis_model.inference.engine import Floats, sigmoid

SIDE = 224
SAME_LESION_OVERLAP = 0.3
BOX_MARGIN = 0.15
DISC = view_disc(SIDE)


@dataclass(frozen=True)
class ScoredBox:
    """`box` is x0, y0, x1, y1 as shares of the picture."""

    box: Floats
    confidence: float


def scored_boxes(logits: Floats, boxes: Floats, floor: float = 0.01, most: int = 10) -> list[ScoredBox]:
    """Of one finding's (places,) logits and (places, 4) boxes, those left after suppressing overlaps, best first.

    The best one is always there.
    """
    confidences = sigmoid(logits)
    places = np.flatnonzero(confidences >= min(floor, confidences.max()))
    boxes = boxes[places].clip(0, 1)
    sized = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]])
    kept = cv2.dnn.NMSBoxes(sized.tolist(), (confidences[places] + 1e-6).tolist(), 0, SAME_LESION_OVERLAP)
    return [ScoredBox(boxes[index], float(confidences[places[index]])) for index in kept[:most]]


def mask_of(look: CloseLook, kind: Kind, box: Floats | None) -> NDArray[np.uint8]:
    """(SIDE, SIDE), 1 on the lesion: the mask head's strongest region in and just around the box."""
    logits = cv2.resize(look.mask_logits[OUTLINED_KINDS.index(kind)], (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
    allowed = DISC.copy()
    if box is not None:
        margin = BOX_MARGIN * (box[2:] - box[:2])
        x0, y0, x1, y1 = (np.concatenate([box[:2] - margin, box[2:] + margin]).clip(0, 1) * SIDE).round().astype(int)
        near = np.zeros_like(allowed)
        near[y0:y1, x0:x1] = True
        allowed &= near
    logits = np.where(allowed if allowed.any() else DISC, logits, -np.inf)
    # A faint lesion still gets the region around its own peak.
    _, regions = cv2.connectedComponents((logits >= min(-0.5, logits.max() - 1)).astype(np.uint8))
    return np.asarray(regions == regions.flat[logits.argmax()], np.uint8)


def outline_of(look: CloseLook, kind: Kind, view: FieldOfView) -> tuple[Outline, float]:
    """The main lesion's outline in the frame, and its share of the field of view."""
    if kind not in OUTLINED_KINDS:
        return view.outline, 0.0
    mask = mask_of(
        look, kind, scored_boxes(look.box_logits[0], look.boxes, most=1)[0].box if kind is Kind.ULCER else None
    )
    contours, _ = cv2.findContours(
        cv2.dilate(mask, np.ones((3, 3), np.uint8)), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    corners = view.to_frame((cv2.approxPolyDP(contours[0], 0.8, closed=True)[:, 0] + 0.5) / SIDE)
    return tuple((x, y) for x, y in corners.round(4).tolist()), max(1e-4, round(float(mask.sum() / DISC.sum()), 4))
