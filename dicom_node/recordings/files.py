"""Recordings from files and folders that a user names."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from pydicom.misc import is_dicom

from dicom_node.errors import InputError, UnsupportedError
from dicom_node.recordings.header import read_header
from dicom_node.recordings.instance import Instance, instance_from, is_recording
from dicom_node.recordings.recording import Recording, in_order
from lewis_model.findings import Span


def find_recordings(paths: Sequence[Path]) -> list[list[Instance]]:
    """Each series' instances in order. In a folder, what is no recording is passed over; a damaged one is not."""
    series: defaultdict[tuple[str, str], dict[str, Instance]] = defaultdict(dict)
    for path in paths:
        for file in sorted(filter(_may_be_an_image, path.rglob("*"))) if path.is_dir() else [path]:
            try:
                header, pixel_start = read_header(file)
                if is_recording(header):
                    instance = instance_from(file, header, pixel_start)
                    _add(series[instance.study_uid, instance.series_uid], instance)
                elif file is path:
                    raise UnsupportedError("The file is not an endoscopic video or still.")
            except InputError as error:
                raise type(error)(f"{file}: {error}") from error
    if not series:
        raise InputError("No DICOM recording was found. For a plain video or images, use `lewis-node wrap` first.")

    recordings = [in_order(list(instances.values())) for instances in series.values()]
    patients: dict[str, tuple[str, ...]] = {}
    for first, *_ in recordings:
        if patients.setdefault(first.study_uid, first.patient_key) != first.patient_key:
            raise InputError("One study holds more than one patient.")
    with_video = {first.study_uid for first, *_ in recordings if not first.is_still}
    return [
        instances for instances in recordings if not (instances[0].is_still and instances[0].study_uid in with_video)
    ]


def open_recording(paths: Sequence[Path], span: Span | None = None) -> Recording:
    first, *others = find_recordings(paths)
    if others:
        raise InputError(f"{paths[0]} holds {1 + len(others)} recordings; name one.")
    return Recording(first, span=span)


def _may_be_an_image(path: Path) -> bool:
    return path.is_file() and not path.name.startswith(".") and (path.suffix.lower() == ".dcm" or is_dicom(path))


def _add(instances: dict[str, Instance], instance: Instance) -> None:
    known = instances.setdefault(instance.sop_instance_uid, instance)
    if known is not instance and known.digest() != instance.digest():
        raise InputError(f"It has the same SOP Instance UID as {known.path}, with other content.")
