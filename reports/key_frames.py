"""Choose the key frames that show the lesions, and draw the lesions on them."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import zip_longest

import cv2
import numpy as np
from numpy.typing import NDArray

from lewis_model.field_of_view import Rgb
from lewis_model.findings import Detection, FrameKey, Kind, Lesion
from lewis_model.scoring.assessment import Assessment
from reports import wording

MAX_KEY_FRAMES = 60
MAX_CANDIDATES = 20
COLOURS = {Kind.ULCER: (0, 230, 255), Kind.STENOSIS: (255, 110, 255), Kind.EDEMA: (140, 255, 90)}
"""Each finding's RGB colour in overlays, chosen to differ from any tissue's."""


@dataclass(frozen=True)
class KeyFrame:
    """A frame of the recording as (rows, columns, 3) RGB, with the lesions whose clearest frame it is."""

    key: FrameKey
    picture: Rgb
    lesions: tuple[Lesion, ...]

    @property
    def frame_number(self) -> int:
        """Its one-based number in the recording."""
        return self.key.frame_number


def lesions_to_show(assessment: Assessment) -> list[Lesion]:
    """Return the lesions that get a key frame, the most important first and at most `MAX_KEY_FRAMES`.

    Up to four stenoses come first. Then the tertiles take turns with their counted lesions, each with its largest
    and then by confidence. Candidates come last.
    """
    ranked = sorted(assessment.lesions, key=lambda lesion: (not lesion.counted, -lesion.confidence))
    shown = [lesion for lesion in ranked if lesion.counted or lesion.is_candidate]
    stenoses = [lesion for lesion in shown if lesion.kind is Kind.STENOSIS][:4]
    groups: defaultdict[object, list[Lesion]] = defaultdict(list)
    for lesion in shown:
        if lesion.counted and lesion not in stenoses:
            groups[lesion.kind, lesion.tertile].append(lesion)
    for group in groups.values():
        group.insert(0, group.pop(group.index(max(group, key=lambda lesion: lesion.key_detection.area_share))))
    in_turn = [lesion for turn in zip_longest(*groups.values()) for lesion in turn if lesion]
    candidates = [lesion for lesion in shown if not lesion.counted and lesion not in stenoses]
    return [*stenoses, *in_turn, *candidates[:MAX_CANDIDATES]][:MAX_KEY_FRAMES]


def key_frames(lesions: list[Lesion], pictures: dict[FrameKey, Rgb]) -> list[KeyFrame]:
    """Group lesions by their clearest picture, in their order.

    One segmentation needs key frames of one size, so each is fitted into the first.
    """
    by_picture = defaultdict(list)
    for lesion in lesions:
        by_picture[lesion.key_detection.frame_key].append(lesion)
    frames = [KeyFrame(key, pictures[key], tuple(shown)) for key, shown in by_picture.items()]
    return [_fitted(frame, *frames[0].picture.shape[:2]) for frame in frames]


def _fitted(key_frame: KeyFrame, rows: int, columns: int) -> KeyFrame:
    """Scale a key frame to this size without distortion, with black to its right or below it."""
    own_rows, own_columns = key_frame.picture.shape[:2]
    if (own_rows, own_columns) == (rows, columns):
        return key_frame
    scale = min(rows / own_rows, columns / own_columns)
    width = max(1, round(scale * own_columns))
    height = max(1, round(scale * own_rows))
    picture = np.zeros((rows, columns, 3), np.uint8)
    picture[:height, :width] = cv2.resize(key_frame.picture, (width, height), interpolation=cv2.INTER_AREA)

    def moved(lesion: Lesion) -> Lesion:
        outline = tuple((x * width / columns, y * height / rows) for x, y in lesion.key_detection.outline)
        return replace(lesion, detections=(replace(lesion.key_detection, outline=outline),))

    return KeyFrame(key_frame.key, picture, tuple(map(moved, key_frame.lesions)))


def corners_of(detection: Detection, rows: int, columns: int) -> NDArray[np.float64]:
    """Return an outline's corners as (n, 2) columns and rows, where (0, 0) is the picture's top left corner."""
    return np.asarray(np.array(detection.outline) * (columns, rows))


def mask_of(detection: Detection, rows: int, columns: int) -> NDArray[np.uint8]:
    """Return a (rows, columns) mask that is 1 on the lesion. A finding of the whole frame gives a ring around it."""
    mask = np.zeros((rows, columns), np.uint8)
    polygon = [corners_of(detection, rows, columns).astype(np.int32).clip(0, (columns - 1, rows - 1))]
    if detection.area_share:
        return np.asarray(cv2.fillPoly(mask, polygon, (1,)))
    return np.asarray(cv2.polylines(mask, polygon, True, (1,), max(2, rows // 50)))


def outlined(key_frame: KeyFrame, *, captioned: bool = True) -> Rgb:
    """Return a copy of the picture with its lesions outlined: thick if counted, thin for a candidate."""
    picture = key_frame.picture.copy()
    rows, columns = picture.shape[:2]
    scale = rows / 512
    for line, lesion in enumerate(key_frame.lesions, 1):
        polygon = [corners_of(lesion.key_detection, rows, columns).astype(np.int32)]
        thickness = max(1, round(3 * scale)) + 1 if lesion.counted else max(1, round(scale))
        cv2.polylines(picture, polygon, True, COLOURS[lesion.kind], thickness, cv2.LINE_AA)
        if captioned:
            text = wording.lesion_label(lesion)
            size = max(0.35, 0.55 * scale)
            (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, size, 1)
            bottom = line * (height + 8)
            picture[bottom - height - 8 : bottom, : width + 8] = 0
            cv2.putText(
                picture, text, (4, bottom - 5), cv2.FONT_HERSHEY_SIMPLEX, size, COLOURS[lesion.kind], 1, cv2.LINE_AA
            )
    return picture
