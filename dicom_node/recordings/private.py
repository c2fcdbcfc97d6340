"""The private block in which `wrap` states the landmarks and the meaning of Frame Time. DICOM has no place for them."""

from pydicom import Dataset

from lewis_model.findings import Span

GROUP = 0x0041
CREATOR = "LEWIS-NODE 1"
FIRST_DUODENAL_FRAME = 0x01
FIRST_CECAL_FRAME = 0x02
FRAME_TIME_IS_CAPTURE = 0x03


def write_block(header: Dataset, span: Span | None, *, frame_time_is_capture: bool) -> None:
    """Add the small bowel's landmarks, and whether Frame Time is a capture time, to a header."""
    values = {
        FIRST_DUODENAL_FRAME: span and span.first_duodenal_frame,
        FIRST_CECAL_FRAME: span and span.first_cecal_frame,
        FRAME_TIME_IS_CAPTURE: int(frame_time_is_capture),
    }
    for offset, value in values.items():
        if value:
            header.private_block(GROUP, CREATOR, create=True).add_new(offset, "IS", value)


def stated_span(header: Dataset) -> Span | None:
    """Return the landmarks in the header's private block, or None if it has none."""
    first = _number(header, FIRST_DUODENAL_FRAME)
    return Span(first, _number(header, FIRST_CECAL_FRAME)) if first else None


def frame_time_is_capture(header: Dataset) -> bool:
    """Return whether the private block says that Frame Time is a capture time, however short."""
    return bool(_number(header, FRAME_TIME_IS_CAPTURE))


def _number(header: Dataset, offset: int) -> int | None:
    try:
        return int(header.private_block(GROUP, CREATOR)[offset].value)
    except (KeyError, TypeError, ValueError):
        return None
