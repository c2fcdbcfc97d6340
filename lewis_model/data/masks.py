"""Mask targets: a reference mask where the data has one, else one drawn from a box and the pixels."""

import cv2
import numpy as np
from numpy.typing import NDArray

from lewis_model.data.examples import Example
from lewis_model.data.images import read_image
from lewis_model.field_of_view import Rgb

Mask = NDArray[np.uint8]


def reference_mask(example: Example, label: str, columns: int, rows: int) -> Mask:
    """Return the label's pixels, 0 or 255, at the image's own size."""
    mask = np.zeros((rows, columns), np.uint8)
    boxes = [box for box in example.boxes if box.label == label]
    for polygon in (polygon for box in boxes for polygon in box.polygons):
        cv2.fillPoly(mask, [np.round(polygon).astype(np.int32)], (255,))
    if example.mask and label in example.labels:
        drawn = cv2.resize(read_image(example.mask).max(2), (columns, rows), interpolation=cv2.INTER_NEAREST)
        regions = [np.round(box.corners).astype(int).clip(0) for box in boxes] or [np.array([0, 0, columns, rows])]
        for x0, y0, x1, y1 in regions:
            mask[y0:y1, x0:x1][drawn[y0:y1, x0:x1] > 0] = 255
    return mask


def mask_from_box(image: Rgb, corners: NDArray[np.float32]) -> Mask:
    """Return the pixels of a box, 0 or 255, that are unlike the mucosa around it.

    An ulcer is a pale base with a red rim: both have less green against red and blue than villi or bile,
    or stand out in brightness. Measured against a ring around the box, this holds under any camera's colours.
    """
    size = len(image)
    x0, y0, x1, y1 = corners * size
    columns, rows = np.meshgrid(np.arange(size) + 0.5, np.arange(size) + 0.5)
    across = np.abs(2 * columns - x0 - x1) / (x1 - x0)
    down = np.abs(2 * rows - y0 - y1) / (y1 - y0)
    reach = np.maximum(across, down)
    lit = image.max(2) > 40
    inside = (reach <= 1) & lit
    ring = (reach > 0.9) & (reach < 1.7) & lit
    if inside.sum() < 16 or ring.sum() < 16:
        return np.asarray(255 * (np.hypot(across, down) <= 1), np.uint8)

    scale = float(np.sqrt(inside.sum()))
    red, green, blue = cv2.split(np.log(cv2.GaussianBlur(image, (0, 0), 1).astype(np.float32) + 12))
    weight = lit.astype(np.float32)
    surround = cv2.GaussianBlur(green * weight, (0, 0), scale / 4) / (
        cv2.GaussianBlur(weight, (0, 0), scale / 4) + 1e-4
    )
    cues = [red - green, blue - green, green - surround]
    unlike = sum(((cue - np.median(cue[ring])) / (cue[ring].std() + 0.015)).clip(0, 4) for cue in cues)
    evidence = cv2.GaussianBlur(unlike * np.exp(-0.6 * (across**2 + down**2)) * inside, (0, 0), 0.6 + scale / 40)
    levels = (evidence * 255 / (evidence.max() + 1e-6)).astype(np.uint8)
    threshold, _ = cv2.threshold(levels[inside], 0, 255, cv2.THRESH_OTSU)
    closing = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (int(scale / 7) | 1,) * 2)
    found = cv2.morphologyEx(((levels > 0.85 * threshold) & inside).astype(np.uint8), cv2.MORPH_CLOSE, closing)
    contours, _ = cv2.findContours(found, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    largest = max(map(cv2.contourArea, contours), default=0)
    kept = [contour for contour in contours if cv2.contourArea(contour) >= largest / 4]
    return np.asarray(cv2.drawContours(np.zeros_like(found), kept, -1, (255,), cv2.FILLED))
