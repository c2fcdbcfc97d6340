"""Each lesion's clearest picture, saved at inference, so that the gallery need not seek a hundred times."""

import heapq
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from PIL import Image

from lewis_model.cameras import Camera
from lewis_model.field_of_view import WHOLE_FRAME, Rgb
from lewis_model.frames import Fetch, Frame
from lewis_model.inference.read import Outcome

PREVIEW_SIDE = 384
ALWAYS_PREVIEWED = 200
"""Enough for the gallery's first hundred places."""
PREVIEW_FILES = "preview-*.jpg"


def preview_path(folder: Path, frame_number: int, camera_index: int) -> Path:
    """Return where a camera's picture of a frame is saved, if it is."""
    return folder / PREVIEW_FILES.replace("*", f"{frame_number}-{camera_index}")


def with_likeliest_pictures(outcome: Outcome, fetch: Fetch) -> Outcome:
    """Return the outcome with each likely lesion's clearest picture. In a long recording the model lets some go."""
    likeliest = heapq.nlargest(ALWAYS_PREVIEWED, outcome.inference.lesions, key=lambda lesion: lesion.confidence)
    missing = {lesion.key_detection.frame_key for lesion in likeliest} - outcome.pictures.keys()
    return replace(outcome, pictures=outcome.pictures | dict(fetch(missing)))


def save_previews(outcome: Outcome, folder: Path) -> None:
    """Write into `folder` the preview of each lesion whose clearest picture the outcome has."""
    for lesion in outcome.inference.lesions:
        detection = lesion.key_detection
        if frame := outcome.pictures.get(detection.frame_key):
            preview = preview_of(frame, outcome.inference.cameras[detection.camera], detection.frame_number)
            preview_path(folder, detection.frame_number, detection.camera).write_bytes(preview)


def preview_of(frame: Frame, camera: Camera, frame_number: int) -> bytes:
    """Return the camera's field of view in its feed's frame, as a square JPEG."""
    return as_jpeg(frame.crop(camera.view_at(frame_number) or WHOLE_FRAME, PREVIEW_SIDE))


def as_jpeg(picture: Rgb) -> bytes:
    """Encode a picture for the screen. Colour keeps its full resolution, as small red lesions need it."""
    content = BytesIO()
    Image.fromarray(picture).save(content, "JPEG", quality=92, subsampling=0)
    return content.getvalue()
