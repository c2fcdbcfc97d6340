"""Find the recordings in the files and folders that a user names."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from pydicom.misc import is_dicom

from dicom_node.errors import InputError, UnsupportedError
from dicom_node.recordings.grouping import recordings_of
from dicom_node.recordings.header import read_header
from dicom_node.recordings.instance import Instance, instance_from, is_recording
from dicom_node.recordings.recording import Recording
from lewis_model.findings import Span


def find_recordings(paths: Sequence[Path]) -> list[list[Instance]]:
    """Return each recording's instances, in frame order.

    Folders are searched with their sub-folders, and their files that are not recordings are skipped.

    Raises:
        InputError: There is no recording, a file is damaged, a named file is not a recording, a study has two
            patients, or a series has no order.
    """
    studies: defaultdict[str, dict[tuple[str, str], Instance]] = defaultdict(dict)
    for path in paths:
        for file in sorted(filter(_may_be_an_image, path.rglob("*"))) if path.is_dir() else [path]:
            try:
                header, pixel_start = read_header(file)
                if is_recording(header):
                    instance = instance_from(file, header, pixel_start)
                    _add(studies[instance.study_uid], instance)
                elif file is path:
                    raise UnsupportedError("The file is not an endoscopic video or still.")
            except InputError as error:
                raise type(error)(f"{file}: {error}") from error
    if not studies:
        raise InputError("No DICOM recording was found. For a plain video or images, use `lewis-node wrap` first.")
    return [recording for study in studies.values() for recording in recordings_of(list(study.values()))]


def open_recording(paths: Sequence[Path], span: Span | None = None, *, trimmed: bool = False) -> Recording:
    """Return the one recording in these files and folders. `span` and `trimmed` are as for `Recording`.

    Raises:
        InputError: There are several, or `find_recordings` raises it.
    """
    first, *others = find_recordings(paths)
    if others:
        raise InputError(f"{paths[0]} holds {1 + len(others)} recordings; name one.")
    return Recording(first, span=span, trimmed=trimmed)


def _may_be_an_image(path: Path) -> bool:
    return path.is_file() and not path.name.startswith(".") and (path.suffix.lower() == ".dcm" or is_dicom(path))


def _add(instances: dict[tuple[str, str], Instance], instance: Instance) -> None:
    known = instances.setdefault((instance.series_uid, instance.sop_instance_uid), instance)
    if known is not instance and known.digest() != instance.digest():
        raise InputError(f"It has the same SOP Instance UID as {known.path}, with other content.")
