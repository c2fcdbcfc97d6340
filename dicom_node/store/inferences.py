"""Inference results on disk, each with what is needed to report on it and to decode any of its frames."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import tzinfo
from functools import cached_property, lru_cache, partial
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter

from dicom_node.recordings.header import read_header
from dicom_node.recordings.instance import open_instance
from dicom_node.recordings.metadata import source_of
from dicom_node.recordings.pictures import Pictures
from dicom_node.recordings.pixel_data import read_fragments
from dicom_node.recordings.recording import Recording, fetch_frames, open_part
from dicom_node.recordings.video import Index, Video
from dicom_node.store.folder import DataFolder
from lewis_model.frames import Frame, StillFrame
from lewis_model.inference.read import Outcome
from lewis_model.inference_result import InferenceResult
from lewis_model.scoring.assess import assess
from lewis_model.storage import dump_inference, load_inference
from reports.key_frames import lesions_to_show
from reports.source import Source, SourceInstance

INFERENCE_FILE = "reading.npz"
PARTS_FILE = "parts.json"
HEADER_FILE = "header.dcm"


@dataclass(frozen=True)
class _Parts:
    instances: tuple[SourceInstance, ...]
    files: tuple[str, ...]
    indices: tuple[Index | None, ...]
    rows: int
    columns: int


_PARTS = TypeAdapter(_Parts)


def save_inference(recording: Recording, outcome: Outcome, data: DataFolder, zone: tzinfo, folder: Path) -> None:
    """Write into `folder` the inference result, the first instance's header, the list of files and key frames."""
    source = recording.source(zone)
    first = recording.instances[0].path
    files = tuple(str(instance.path.relative_to(data.received(""))) for instance in recording.instances)
    indices = tuple(part.index if isinstance(part, Video) else None for part in recording.parts)
    (folder / PARTS_FILE).write_bytes(
        _PARTS.dump_json(_Parts(source.instances, files, indices, source.rows, source.columns))
    )
    (folder / INFERENCE_FILE).write_bytes(dump_inference(outcome.inference))
    (folder / HEADER_FILE).write_bytes(read_fragments(first, [(0, read_header(first)[1])]))
    for lesion in lesions_to_show(assess(outcome.inference)):
        if frame := outcome.pictures.get(number := lesion.key_detection.frame_number):
            np.save(folder / f"{number}.npy", frame.rgb())


class StoredInference:
    """The stored inference result for a revision of a recording. Each file is read at its first use."""

    def __init__(self, data: DataFolder, recording_id: str, revision: int) -> None:
        self.data = data
        self.folder = data.inference(recording_id, revision)
        self._part_at = lru_cache(8)(self._open_part)

    @cached_property
    def inference(self) -> InferenceResult:
        """The per-frame outputs and the lesions."""
        return load_inference((self.folder / INFERENCE_FILE).read_bytes())

    @cached_property
    def parts(self) -> _Parts:
        """The recording's instances, files, seek indices and frame size."""
        return _PARTS.validate_json((self.folder / PARTS_FILE).read_bytes())

    def source(self, zone: tzinfo) -> Source:
        """Describe the recording for the report builders. `zone` applies if its header states no offset."""
        header, _ = read_header(self.folder / HEADER_FILE)
        return source_of(header, self.parts.instances, self.parts.rows, self.parts.columns, zone)

    def key_pictures(self) -> dict[int, Frame]:
        """Return the key frames that were saved at inference, by number. Retention deletes them."""
        return {int(path.stem): StillFrame(partial(np.load, path)) for path in self.folder.glob("*.npy")}

    def fetch(self, frame_numbers: Iterable[int]) -> Iterator[tuple[int, Frame]]:
        """Decode these one-based frames from the received files, and yield each number with its frame."""
        return fetch_frames([instance.frame_count for instance in self.parts.instances], self._part_at, frame_numbers)

    def _open_part(self, index: int) -> Video | Pictures:
        instance = open_instance(self.data.received(self.parts.files[index]))
        return open_part(instance, self.parts.indices[index])


stored_inference = lru_cache(8)(StoredInference)
"""Open a `StoredInference`, keeping the last few in memory. Their files never change."""
