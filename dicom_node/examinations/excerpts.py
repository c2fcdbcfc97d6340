"""Leave out thumbnails, clips and copies. They never displace or add to the recording that they came from."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pydicom import Dataset

from dicom_node.examinations.pieces import Piece
from dicom_node.recordings.attributes import integer_of, text_of
from dicom_node.recordings.eligibility import reason_against
from dicom_node.recordings.formats import MAX_FRAMES, STILL_CLASSES
from lewis_model.scoring.assess import MIN_FRAMES

EXCERPT_SHARE = 0.25
MAX_EXCERPT_FRAMES = 2000
"""A series within both limits is taken for an excerpt by its length. A longer one must be found in the recording."""


class Extent(NamedTuple):
    """How many frames some files add to the videos, or to the stills, of a series. 0 frames means unknown."""

    series: str
    is_still: bool
    frames: int


def extent_of(header: Dataset) -> Extent:
    """Return the extent of a file by as much of its header as could be read."""
    frames = max(0, integer_of(header, "NumberOfFrames") or 0)
    is_still = frames <= 1 and text_of(header, "SOPClassUID") in STILL_CLASSES
    return Extent(text_of(header, "SeriesInstanceUID"), is_still, 1 if is_still else min(frames, MAX_FRAMES))


def minor_series(extents: Iterable[Extent]) -> set[tuple[str, bool]]:
    """Return the series, each with whether its stills are meant, that are too short to be more than an excerpt."""
    totals: Counter[tuple[str, bool]] = Counter()
    unknown = set()
    for extent in extents:
        totals[extent.series, extent.is_still] += extent.frames
        unknown |= set() if extent.frames else {extent[:2]}
    main = max(totals, key=lambda series: (totals[series], not series[1]))
    most = min(MAX_EXCERPT_FRAMES, EXCERPT_SHARE * totals[main])
    return {
        series
        for series, frames in totals.items()
        if series != main and series not in unknown and (frames <= most or (series[1] and frames < MIN_FRAMES))
    }


def without_excerpts(pieces: Sequence[Piece], *, by_length: bool) -> list[Piece]:
    """Return the pieces that hold frames of their own, in their order. Of two copies, the earlier stays.

    Args:
        by_length: Whether a short video that continues no other piece may be left out without looking for its pictures.
    """
    kept = list(pieces)
    if len(kept) == 1:
        return kept
    # Not the gastroscopy by which the capsule was placed, for one.
    eligible = [piece for piece in kept if not reason_against(piece.feed.header, piece.instances)]
    kept = eligible if sum(piece.frames for piece in eligible) >= MIN_FRAMES else kept
    kept = _without_minor_series(kept, by_length=by_length)
    for piece in sorted(kept, key=lambda piece: (piece.frames, not piece.is_still, -pieces.index(piece))):
        others = [other for other in kept if other is not piece]
        if piece.looks.is_within([other.looks for other in _possible_sources(piece, others)]):
            kept.remove(piece)
    video_frames = sum(piece.frames for piece in kept if not piece.is_still)
    return [piece for piece in kept if not (by_length and piece.is_still and piece.frames <= video_frames)]


def _series_of(piece: Piece) -> tuple[str, bool]:
    return piece.series_uid, piece.is_still


def _without_minor_series(pieces: list[Piece], *, by_length: bool) -> list[Piece]:
    minor = minor_series(Extent(*_series_of(piece), piece.frames) for piece in pieces)
    major = [piece for piece in pieces if _series_of(piece) not in minor]
    cameras = {piece.camera for piece in major}
    longest = max(major, key=lambda piece: piece.frames)

    def may_be_more(piece: Piece) -> bool:
        is_another_camera = piece.camera is not None and None not in cameras and piece.camera not in cameras
        if piece.is_still and piece.frames < MIN_FRAMES:
            return False
        lasts_as_long = bool(longest.duration_s) and piece.is_dated and piece.is_as_long_as(longest)
        return not by_length or is_another_camera or lasts_as_long or _adjoins(piece, major)

    spared = {_series_of(piece) for piece in pieces if _series_of(piece) in minor and may_be_more(piece)}
    return [piece for piece in pieces if _series_of(piece) not in minor - spared]


def _adjoins(piece: Piece, others: Iterable[Piece]) -> bool:
    return any(piece.follows(other) or other.follows(piece) for other in others)


def _possible_sources(piece: Piece, others: list[Piece]) -> list[Piece]:
    """Return the pieces that it may have been taken from. Each costs a decoding, so the others are ruled out first."""
    in_series = [other for other in others if _series_of(other) == _series_of(piece)]
    is_a_part = _adjoins(piece, in_series)

    def may_hold_it(other: Piece) -> bool:
        if other in in_series and (is_a_part or (other.frames < piece.frames and not piece.is_as_long_as(other))):
            return False
        return not piece.is_as_long_as(other) or piece.looks.opens_like(other.looks)

    return list(filter(may_hold_it, others))
