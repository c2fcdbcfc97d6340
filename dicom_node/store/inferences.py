"""A reading on disk, with all that is needed to report on it and to show any of its frames."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import tzinfo
from functools import cached_property, lru_cache, partial
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter

from dicom_node.recordings.header import read_header
from dicom_node.recordings.instance import open_instance
from dicom_node.recordings.pictures import Pictures
from dicom_node.recordings.pixel_data import read_fragments
from dicom_node.recordings.recording import Recording, fetch_frames
from dicom_node.recordings.video import Index, Video
from dicom_node.store.folder import DataFolder
from lewis_model.frames import Frame, StillFrame
from lewis_model.inference.read import Outcome
from lewis_model.inference_result import InferenceResult
from lewis_model.scoring.assess import assess
from lewis_model.storage import dump_inference, load_inference
from reports.key_frames import lesions_to_show
from reports.report import Source, SourceInstance


@dataclass(frozen=True)
class _Parts:
    instances: tuple[SourceInstance, ...]
    files: tuple[str, ...]
    indices: tuple[Index | None, ...]
    rows: int
    columns: int


_PARTS = TypeAdapter(_Parts)


def save_inference(recording: Recording, outcome: Outcome, data: DataFolder, zone: tzinfo, folder: Path) -> None:
    source = recording.source(zone)
    first = recording.instances[0].path
    files = tuple(str(instance.path.relative_to(data.received(""))) for instance in recording.instances)
    indices = tuple(part.index if isinstance(part, Video) else None for part in recording.parts)
    (folder / "parts.json").write_bytes(
        _PARTS.dump_json(_Parts(source.instances, files, indices, source.rows, source.columns))
    )
    (folder / "reading.npz").write_bytes(dump_inference(outcome.inference))
    (folder / "header.dcm").write_bytes(read_fragments(first, [(0, read_header(first)[1])]))
    for lesion in lesions_to_show(assess(outcome.inference)):
        if frame := outcome.pictures.get(number := lesion.key_detection.frame_number):
            np.save(folder / f"{number}.npy", frame.rgb())


class StoredInference:
    def __init__(self, data: DataFolder, recording_id: str, revision: int) -> None:
        self.data = data
        self.folder = data.inference(recording_id, revision)
        self._part_at = lru_cache(8)(self._open_part)

    @cached_property
    def inference(self) -> InferenceResult:
        return load_inference((self.folder / "reading.npz").read_bytes())

    @cached_property
    def parts(self) -> _Parts:
        return _PARTS.validate_json((self.folder / "parts.json").read_bytes())

    def source(self, zone: tzinfo) -> Source:
        header, _ = read_header(self.folder / "header.dcm")
        return Source(header, self.parts.instances, self.parts.rows, self.parts.columns, zone)

    def key_pictures(self) -> dict[int, Frame]:
        """The key frames that were at hand when it was read. They go with the recording's files."""
        return {int(path.stem): StillFrame(partial(np.load, path)) for path in self.folder.glob("*.npy")}

    def fetch(self, frame_numbers: Iterable[int]) -> Iterator[tuple[int, Frame]]:
        return fetch_frames([instance.frame_count for instance in self.parts.instances], self._part_at, frame_numbers)

    def _open_part(self, index: int) -> Video | Pictures:
        instance = open_instance(self.data.received(self.parts.files[index]))
        return Video(instance, self.parts.indices[index]) if instance.is_video else Pictures(instance)


stored_inference = lru_cache(8)(StoredInference)
"""A reading never changes, so the few that are being worked on stay in memory."""
