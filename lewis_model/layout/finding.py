"""Tell the cameras' pictures in some frames from the thumbnails beside them, and name a layout that cannot be read."""

from collections.abc import Sequence
from dataclasses import dataclass

from lewis_model.errors import StreamError
from lewis_model.field_of_view import FieldOfView, Rgb, view_around
from lewis_model.layout.regions import Region, Scene

MAX_CAMERAS = 4
MIN_SIDE_SHARE = 0.15
LIVE_SHARE = 0.25
"""A picture is live if it changes this often, against the one that changes most."""
SAME_SIZE = 0.85
SECOND_CAMERA_SIZE = 0.4
STRIP_ASPECT = 2.6
SQUARE_CORNERS_FILL = 0.97
PANORAMA = "The frames show a panoramic strip, which the model cannot read: it knows only a forward camera's picture."
MOSAIC = "The frames show a mosaic of {} pictures, which cannot be read. Export one picture for each camera."


@dataclass(frozen=True)
class Layout:
    """The live pictures in a frame.

    Attributes:
        views: One for each camera, in reading order.
        thumbnails: Smaller pictures that change too, and are not read.
        is_whole: Whether every camera's outline was seen whole, with no dark side to guess.
        is_exact: Whether each is square as well.
    """

    views: tuple[FieldOfView, ...]
    thumbnails: tuple[FieldOfView, ...] = ()
    is_whole: bool = False
    is_exact: bool = False


def find_layout(frames: Sequence[Rgb], least_changes: int = 1) -> Layout | None:
    """Return the layout of some frames, or None if no picture in them changes `least_changes` times.

    Raises:
        StreamError: They show a panoramic strip or a mosaic.
    """
    scene = Scene(frames)
    changes = {region: scene.changes(region) for whole in scene.regions() for region in _pieces(scene, whole)}
    needed = max(least_changes, LIVE_SHARE * max(changes.values(), default=0))
    live = [region for region, count in changes.items() if count >= needed]
    large = [region for region in live if max(region.mask.shape) >= MIN_SIDE_SHARE * min(scene.rows, scene.columns)]
    if not large:
        return None
    cameras = _in_reading_order(_cameras_among(scene, large))
    others = [region for region in live if region not in cameras and region.side < cameras[0].side]
    return Layout(
        tuple(_view_of(scene, region, cameras) for region in cameras),
        tuple(_box_of(scene, region) for region in others),
        all(region.is_whole for region in cameras),
        all(region.is_whole and region.aspect < 1.1 for region in cameras),
    )


def _is_strip(region: Region) -> bool:
    return region.aspect >= STRIP_ASPECT and region.fill >= 0.75


def _pieces(scene: Scene, region: Region) -> list[Region]:
    """Return the pictures in a region. A strip stays whole, though its tiles may look like pictures."""
    pieces = scene.pictures_in(region)
    is_pair = len(pieces) == 2 and all(piece.is_squarish for piece in pieces)
    return [region] if _is_strip(region) and not is_pair and scene.shown(region).any() else pieces


def _cameras_among(scene: Scene, regions: list[Region]) -> list[Region]:
    """Return the largest pictures, or the largest with one smaller that has no like: thumbnails come in sets."""
    pictures = [each for each in regions if each.is_squarish or (each.is_whole and not _is_strip(each))]
    main = max(pictures or regions, key=lambda region: region.side)
    # A strip that no single frame fills is the trail of a picture that moves.
    if any(_is_strip(each) and each.side >= SAME_SIZE * main.side and scene.shown(each).any() for each in regions):
        raise StreamError(PANORAMA)
    # A picture that is never shown together with the main one is the same picture at another time.
    others = [each for each in pictures if each is not main and (scene.shown(each) & scene.shown(main)).any()]
    cameras = [main, *(each for each in others if each.side >= SAME_SIZE * main.side)]
    if len(cameras) > MAX_CAMERAS:
        raise StreamError(MOSAIC.format(len(cameras)))
    in_a_row = all(abs(each.top - main.top) < main.side / 2 for each in cameras)
    if len(cameras) > 2 and in_a_row and main.fill >= SQUARE_CORNERS_FILL:
        raise StreamError(PANORAMA)
    if len(cameras) == 1 and others:
        second = max(others, key=lambda region: region.side)
        is_unique = sum(each.side >= SAME_SIZE * second.side for each in others) == 1
        if is_unique and second.side >= SECOND_CAMERA_SIZE * main.side:
            cameras.append(second)
    return cameras


def _in_reading_order(regions: list[Region]) -> list[Region]:
    def place(region: Region) -> tuple[int, int]:
        above = sum(other.top + 0.9 * other.mask.shape[0] <= region.top for other in regions)
        return above, region.left

    return sorted(regions, key=place)


def _view_of(scene: Scene, region: Region, cameras: list[Region]) -> FieldOfView:
    """A whole outline is the picture even if an export stretched it. Any other has a dark side to restore."""
    is_stretched = region.is_whole and region.aspect > 1.1 and region.fill < SQUARE_CORNERS_FILL
    if is_stretched or (len(cameras) > 1 and region.is_whole):
        return _box_of(scene, region)
    return view_around(region.box, scene.columns, scene.rows)


def _box_of(scene: Scene, region: Region) -> FieldOfView:
    left, top, width, height = region.box
    return FieldOfView(
        left / scene.columns, top / scene.rows, (left + width) / scene.columns, (top + height) / scene.rows
    )
