"""Check and convert the arguments that `score`, `wrap` and `detect` share."""

from os import PathLike
from pathlib import Path

from dicom_node.errors import InputError
from lewis_model.findings import Span

StrPath = str | PathLike[str]


def existing(path: StrPath) -> Path:
    """Return the path of a file or folder, or raise `InputError` if there is none."""
    if not Path(path).exists():
        raise InputError(f"{path} does not exist.")
    return Path(path)


def optional_path(path: StrPath | None) -> Path | None:
    """Return the argument as a `Path`, or None."""
    return None if path is None else Path(path)


def marked_span(
    first_duodenal_frame: int | None, first_cecal_frame: int | None, *, cecum_not_reached: bool, trimmed: bool
) -> Span | None:
    """Return the small bowel that the landmarks mark, or None if none is given.

    Raises:
        InputError: The landmarks are incomplete, out of order, or contradict `trimmed`.
    """
    has_cecum = first_cecal_frame is not None
    if first_duodenal_frame is None and not has_cecum and not cecum_not_reached:
        return None
    if trimmed or first_duodenal_frame is None or has_cecum == cecum_not_reached:
        raise InputError(
            'Give either "trimmed", or the first duodenal frame with one of the first cecal frame and '
            '"cecum not reached".'
        )
    if first_duodenal_frame < 1:
        raise InputError("Frames count from 1.")
    if first_cecal_frame is not None and first_cecal_frame <= first_duodenal_frame:
        raise InputError("The first cecal image must come after the first duodenal image.")
    return Span(first_duodenal_frame, first_cecal_frame)
