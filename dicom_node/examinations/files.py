"""Find the recordings in the files and folders that a user names."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from pydicom import Dataset, uid

from dicom_node.errors import IncompleteError, InputError, UnsupportedError
from dicom_node.examinations.arrangement import Joining, UnclearError, arrange
from dicom_node.examinations.completeness import Refused, missed
from dicom_node.examinations.excerpts import Extent, extent_of
from dicom_node.recordings.attributes import items_of, text_of
from dicom_node.recordings.folders import visible_files
from dicom_node.recordings.formats import INPUT_CLASSES
from dicom_node.recordings.header import is_dicom, read_header
from dicom_node.recordings.instance import Instance, instance_from, is_recording
from dicom_node.recordings.landmarks import Landmarks
from dicom_node.recordings.recording import Arrangement, Recording
from lewis_model.findings import Span


def find_recordings(paths: Sequence[Path], joining: Joining | None = None) -> list[Arrangement]:
    """Return the recording of each study.

    Folders are searched with their sub-folders, and a DICOMDIR stands for the files that it lists. Their files that
    are not recordings are skipped, and so are unreadable ones that can only be thumbnails or clips.

    Raises:
        InputError: There is no recording, a file is damaged, a named file is not a recording, or `arrange` raises it.
    """
    studies: defaultdict[str, dict[tuple[str, str], Instance]] = defaultdict(dict)
    refused: defaultdict[str, list[Refused]] = defaultdict(list)
    for file, is_named in _files(paths):
        header = Dataset()
        try:
            header, pixel_start = read_header(file)
            if not is_recording(header) and is_named:
                raise UnsupportedError("The file is not an endoscopic video or still.")
            if not is_recording(header):
                continue
            instance = instance_from(file, header, pixel_start)
        except InputError as error:
            if is_named or not is_recording(header):
                raise type(error)(f"{file}: {error}") from error
            refused[text_of(header, "StudyInstanceUID")].append(Refused(extent_of(header), f"{file}: {error}"))
        else:
            _add(studies[instance.study_uid], instance)
    for study_uid, files in refused.items():
        # A file that names no study may belong to any.
        beside = [each for name, study in studies.items() if study_uid in ("", name) for each in study.values()]
        if first := missed(files, (Extent(each.series_uid, each.is_still, each.shown_frames) for each in beside)):
            raise InputError(first.reason)
    if not studies:
        raise InputError("No DICOM recording was found. For a plain video or images, use `lewis-node wrap` first.")
    try:
        return [arrange(list(study.values()), joining) for study in studies.values()]
    except UnclearError as error:
        raise InputError(f"{error} Name the files of one, or give `join` as cameras or parts.") from error


def open_recording(
    paths: Sequence[Path], span: Span | Landmarks | None = None, joining: Joining | None = None
) -> Recording:
    """Return the one recording in these files and folders, with `span` in place of any that `wrap` stated.

    Raises:
        InputError: There are several studies, or `find_recordings` raises it.
    """
    first, *others = find_recordings(paths, joining)
    if others:
        raise InputError(f"{paths[0]} holds {1 + len(others)} recordings; name one.")
    if isinstance(span, Span):
        span = Landmarks(span.first_duodenal_frame, span.first_cecal_frame, span.first_cecal_frame is not None)
    return Recording(first, landmarks=span)


def _files(paths: Sequence[Path]) -> Iterator[tuple[Path, bool]]:
    """Yield each file to read, with whether the user named it."""
    for path in paths:
        if path.is_dir():
            yield from (
                (file, False) for file in visible_files(path) if file.suffix.lower() == ".dcm" or is_dicom(file)
            )
        elif (listed := _listed_in(path)) is not None:
            yield from ((file, False) for file in listed)
        else:
            yield path, True


def _listed_in(path: Path) -> list[Path] | None:
    """Return the images that a DICOMDIR lists, or None for any other file. A disc may show names in another case."""
    try:
        directory, _ = read_header(path)
    except InputError as error:
        raise type(error)(f"{path}: {error}") from error
    if directory.file_meta.get("MediaStorageSOPClassUID") != uid.MediaStorageDirectoryStorage:
        return None
    present = {_plain(file.relative_to(path.parent).as_posix()): file for file in visible_files(path.parent)}
    files = []
    for record in items_of(directory, "DirectoryRecordSequence"):
        name = text_of(record, "ReferencedFileID").replace("\\", "/")
        if name and text_of(record, "ReferencedSOPClassUIDInFile") in ("", *INPUT_CLASSES):
            if _plain(name) not in present:
                raise IncompleteError(f"The export is incomplete: {path} lists {name}, which is missing.")
            files.append(present[_plain(name)])
    return files


def _plain(name: str) -> PurePosixPath:
    return PurePosixPath(name.upper().removesuffix(";1").removesuffix("."))


def _add(instances: dict[tuple[str, str], Instance], instance: Instance) -> None:
    known = instances.setdefault((instance.series_uid, instance.sop_instance_uid), instance)
    if known is not instance and known.digest() != instance.digest():
        raise InputError(f"{instance.path}: It has the same SOP Instance UID as {known.path}, with other content.")
