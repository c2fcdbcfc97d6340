"""Arrange a study's files as one recording: parts end to end, cameras side by side, and excerpts left out."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import reduce
from itertools import pairwise

from dicom_node.errors import InputError
from dicom_node.examinations.completeness import check_complete
from dicom_node.examinations.excerpts import without_excerpts
from dicom_node.examinations.pieces import SAME_LENGTH, Piece, in_frame_order
from dicom_node.recordings.instance import Instance
from dicom_node.recordings.recording import Arrangement
from lewis_model.layout.finding import MAX_CAMERAS

TWO_PATIENTS = "The study holds more than one patient."
MIN_CAMERA_SHARE = 0.5
"""A camera records for at least this share of the time that another does."""


class Joining(StrEnum):
    """A person's word on how a study's recordings belong together, and that nothing is missing from them."""

    CAMERAS = "cameras"
    PARTS = "parts"


class UnclearError(InputError):
    """A study holds several recordings, and only a person can say how they belong together.

    Attributes:
        alternatives: Each one's instances. The one that began to arrive first comes first.
    """

    def __init__(self, alternatives: list[list[Instance]]) -> None:
        counts = [f"{sum(each.shown_frames for each in instances):,}" for instances in alternatives[:4]]
        super().__init__(
            f"It is unclear whether the study's {len(alternatives)} recordings (of {' and '.join(counts)} frames) are "
            "a capsule's cameras, parts of one recording, or separate examinations."
        )
        self.alternatives = alternatives


def arrange(
    study: Sequence[Instance], joining: Joining | None = None, on_frame: Callable[[], None] = lambda: None
) -> Arrangement:
    """Return the recording in one study's files. Pictures are decoded only where the headers leave a doubt.

    Args:
        study: In the order of their arrival, if there is one.
        on_frame: Is called for each frame that is decoded.

    Raises:
        InputError: The study has two patients, or its stills have no order. It is an `IncompleteError` if a part is
            missing, and an `UnclearError` if several recordings remain.
    """
    if len({instance.patient_key for instance in study}) > 1:
        raise InputError(TWO_PATIENTS)
    everything = _pieces_of(study, on_frame)
    pieces = without_excerpts(everything, by_length=joining is None)
    for piece in pieces:
        in_frame_order(piece.instances)
    series = _by_series(pieces)
    if joining is None:
        for members in series:
            # What looks like a copy of a part is still numbered as one.
            alike = [each for each in everything if each.series_uid == members[0].series_uid and not each.is_still]
            copies = [each for each in alike if each not in members and any(map(each.is_as_long_as, members))]
            check_complete([*members, *copies], study)
    runs = sorted((run for members in series for run in _runs_of(members)), key=_in_time_order)
    if joining is Joining.PARTS:
        cameras = [reduce(Piece.then, runs)]
    elif joining is Joining.CAMERAS:
        cameras = runs if len(runs) > 1 else pieces
    else:
        cameras = _one_examination(runs, study)
    if len(cameras) > MAX_CAMERAS:
        raise InputError(f"There are {len(cameras)} recordings, and a capsule has at most {MAX_CAMERAS} cameras.")
    return [camera.instances for camera in sorted(cameras, key=lambda camera: (camera.rank, camera.series_uid))]


def _pieces_of(study: Sequence[Instance], on_frame: Callable[[], None]) -> list[Piece]:
    unnamed = {instance.series_uid for instance in study if instance.is_still and instance.naming.camera is None}
    members = defaultdict(list)
    for instance in study:
        camera = None if instance.series_uid in unnamed else instance.naming.camera
        members[(instance.series_uid, camera) if instance.is_still else instance].append(instance)
    pieces = []
    for instances in members.values():
        ordered = instances
        with suppress(InputError):  # Thumbnails need no order.
            ordered = in_frame_order(instances)
        pieces.append(Piece(ordered, on_frame))
    return pieces


def _by_series(pieces: Iterable[Piece]) -> list[list[Piece]]:
    series = defaultdict(list)
    for piece in pieces:
        series[piece.series_uid, piece.is_still].append(piece)
    return list(series.values())


def _in_time_order(piece: Piece) -> tuple[float, tuple[int, ...]]:
    return piece.start_s or 0, piece.rank


def _runs_of(series: list[Piece]) -> list[Piece]:
    """Join a series' pieces end to end. They stay apart if they have no order, or may have been recorded at once."""
    if len(series) == 1:
        return series
    by_camera = defaultdict(list)
    for piece in series:
        by_camera[piece.camera].append(piece)
    if len(by_camera) > 1 and None not in by_camera:
        return [run for members in by_camera.values() for run in _runs_of(members)]
    try:
        order = in_frame_order([piece.instances[0] for piece in series])
    except InputError:
        return series
    parts = sorted(series, key=lambda piece: order.index(piece.instances[0]))
    return parts if _may_be_simultaneous(parts) else [reduce(Piece.then, parts)]


def _may_be_simultaneous(parts: list[Piece]) -> bool:
    """Parts often share a header, and with it a start. Cameras come in pairs, and neither continues the other."""
    partners = [[other for other in parts if other is not part and _coincide(part, other)] for part in parts]
    overlap = any(
        not one.starts_with(other) and one.overlap_s(other) > (1 - SAME_LENGTH) * (other.duration_s or 0) + 60
        for one, other in pairwise(parts)
    )
    if not (overlap or all(len(each) == 1 for each in partners)):
        return False
    return not any(_goes_on(later, part) for part, later in pairwise(parts) if later.starts_with(part))


def _goes_on(later: Piece, part: Piece) -> bool:
    """Only a stated time of capture speaks so much for two cameras that a faint likeness is not enough."""
    if later.is_named_as_next(part):
        return True
    return later.looks.continues(part.looks) if later.is_dated else later.looks.may_continue(part.looks)


def _coincide(one: Piece, other: Piece) -> bool:
    return one.starts_with(other) and one.is_as_long_as(other)


def _one_examination(runs: list[Piece], study: Sequence[Instance]) -> list[Piece]:
    """Return the cameras that the runs make, or raise `UnclearError` if some belong with none of the others."""
    examinations: list[list[Piece]] = []
    for run in runs:
        if not any(_add(run, cameras) for cameras in examinations):
            examinations.append([run])
    if len(examinations) > 1:
        arrival = {instance: position for position, instance in enumerate(study)}
        found = [[each for camera in cameras for each in camera.instances] for cameras in examinations]
        raise UnclearError(sorted(found, key=lambda instances: min(arrival[each] for each in instances)))
    return examinations[0]


def _add(run: Piece, cameras: list[Piece]) -> bool:
    """Add a run to an examination, as a further part of a camera or as a further camera. Return whether it fits."""
    for index, camera in enumerate(cameras):
        if _named_apart(run, camera) or (_coincide(run, camera) and not run.is_named_as_next(camera)):
            continue
        if run.follows(camera) or camera.follows(run):
            cameras[index] = camera.then(run) if run.follows(camera) else run.then(camera)
            return True
    if len(cameras) < MAX_CAMERAS and all(_are_cameras(run, camera) for camera in cameras):
        cameras.append(run)
        return True
    return False


def _named_apart(one: Piece, other: Piece) -> bool:
    return None not in (one.camera, other.camera) and one.camera != other.camera


def _are_cameras(one: Piece, other: Piece) -> bool:
    longer_s = max(one.duration_s or 0, other.duration_s or 0)
    is_dated = one.is_dated and other.is_dated
    if _named_apart(one, other):
        if is_dated:
            return one.starts_with(other) or one.overlap_s(other) > 0
        return bool(one.duration_s and other.duration_s) or min(one.frames, other.frames) >= MIN_CAMERA_SHARE * max(
            one.frames, other.frames
        )
    if one.looks.continues(other.looks) or other.looks.continues(one.looks):
        return False
    if not one.starts_with(other):
        return one.overlap_s(other) >= MIN_CAMERA_SHARE * longer_s > 0
    # Two numbered instances of one series may as well be two halves that share a header.
    are_numbered = one.series_uid == other.series_uid and one.instances[0].number != other.instances[0].number
    return _coincide(one, other) and not (are_numbered and (not is_dated or one.looks.may_continue(other.looks)))
