"""Capture times. Capsules vary their frame rate, and exports often state only a playback rate."""

from collections.abc import Sequence
from datetime import datetime

import numpy as np
from numpy.typing import NDArray
from pydicom import Dataset

from dicom_node.recordings.private import frame_time_is_capture
from lewis_model.errors import StreamError

Seconds = NDArray[np.float64]
PLAYBACK_STEP_S = 0.1
MISMATCH_SHARE = 0.01
MAX_CAPTURE_RATE = 100
MAX_RECORDING_S = 72 * 3600.0
BAD_TIMES = np.array([np.nan])


def capture_steps(header: Dataset) -> Seconds | None:
    """Return the seconds between frames, from Frame Time Vector or else Frame Time.

    Returns:
        One entry for each frame, or one for all; None if there are none or they are a playback rate; `BAD_TIMES` if
        they are invalid.
    """
    for keyword in ("FrameTimeVector", "FrameTime"):
        # The raw bytes: a vector over 64 KB arrives as UN, and NumPy reads 100,000 numbers far sooner than pydicom.
        value = header.get_item(keyword).value if keyword in header else None
        text = value.decode("latin-1") if isinstance(value, bytes) else "\\".join(map(str, np.atleast_1d(value or [])))
        if not (text := text.strip("\0 \\")):
            continue
        try:
            steps = np.array(text.replace(",", ".").split("\\"), np.float64) / 1000
        except ValueError:
            return BAD_TIMES
        moving = steps[1:] if len(steps) > 1 else steps
        if not np.isfinite(steps).all() or (steps < 0).any():
            return BAD_TIMES
        # A playback rate written in whole milliseconds alternates, as 33 and 34 do.
        is_playback = moving.max() < PLAYBACK_STEP_S and np.ptp(moving) < 0.0015
        if moving.any():
            stated = frame_time_is_capture(header)
            return steps if (not is_playback if stated is None else stated) else None
    return None


def instance_times(steps: Seconds | None, frame_count: int) -> Seconds | None:
    """Return (frame_count,) seconds since an instance's first frame, or None without capture times.

    Raises:
        StreamError: The `steps` from `capture_steps` are invalid, or their number does not fit the frames.
    """
    if steps is None:
        return np.zeros(1) if frame_count == 1 else None
    if np.isnan(steps).any():
        raise StreamError("The frame times in the header are not all numbers of zero or more.")
    if len(steps) == 1:
        return np.asarray(np.arange(frame_count) * steps[0])
    if abs(len(steps) - frame_count) > max(1, MISMATCH_SHARE * frame_count):
        raise StreamError(f"The Frame Time Vector has {len(steps):,} entries for {frame_count:,} frames.")
    # Some writers leave out the zero that stands for the first frame.
    following = steps if steps[0] and len(steps) == frame_count - 1 else steps[1:]
    padded = np.append(following, np.full(max(0, frame_count - 1 - len(following)), np.median(following)))
    return np.concatenate([[0], np.cumsum(padded[: frame_count - 1])])


def still_times(starts: Sequence[datetime | None]) -> Seconds | None:
    """Return each still's seconds since the earliest, or None if these are not capture times.

    They are not if any is missing, if they span over 72 hours, or if they are under 0.1 s apart on average, as the
    time stamps of an export are.
    """
    if None in starts:
        return None
    seconds = np.array([start.timestamp() for start in starts if start])
    seconds -= seconds.min()
    is_capture = PLAYBACK_STEP_S * (len(seconds) - 1) <= seconds.max() + 1e-3 <= MAX_RECORDING_S
    return seconds if is_capture and seconds.any() else None


def joined_times(parts: Sequence[Seconds | None], starts: Sequence[datetime | None]) -> Seconds | None:
    """Join the instances' frame times into seconds since the recording's start; None if any part has none.

    Each part follows the one before without a gap, unless its own entry in `starts` is later.
    """
    joined: list[Seconds] = []
    first_start = starts[0]
    previous_start = starts[0]
    end = 0.0
    for times, start in zip(parts, starts, strict=True):
        if times is None or not len(times):
            return None
        offset = end - times[0] if joined else 0.0
        if joined and start and first_start and start != previous_start:
            stated = (start - first_start).total_seconds()
            offset = stated if joined[-1][-1] < stated + times[0] <= MAX_RECORDING_S else offset
        joined.append(times + offset)
        previous_start = start
        end = joined[-1][-1] + (float(np.median(np.diff(times))) if len(times) > 1 else 0)
    clock = np.concatenate(joined)
    return clock if clock.any() else None
