"""Inference results on disk, each with what is needed to report on it and to decode any of its frames."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from functools import cached_property, lru_cache, partial
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter

from dicom_node.recordings.feed import fetch_frames
from dicom_node.recordings.formats import MAX_FRAMES
from dicom_node.recordings.header import read_header
from dicom_node.recordings.instance import open_instance
from dicom_node.recordings.metadata import source_of
from dicom_node.recordings.part import Part
from dicom_node.recordings.pixel_data import read_fragments
from dicom_node.recordings.recording import Recording
from dicom_node.recordings.shared_clock import fetch_pictures
from dicom_node.recordings.video import Index, Video
from dicom_node.store.folder import DataFolder
from dicom_node.store.previews import save_previews, with_likeliest_pictures
from lewis_model.findings import FrameKey
from lewis_model.frames import Frame, StillFrame
from lewis_model.inference.read import Outcome
from lewis_model.inference_result import InferenceResult
from lewis_model.scoring.assess import assess
from lewis_model.storage import dump_inference, load_inference
from reports.key_frames import lesions_to_show
from reports.source import Source, SourceFeed

INFERENCE_FILE = "reading.npz"
PARTS_FILE = "parts.json"
HEADER_FILE = "header.dcm"


@dataclass(frozen=True)
class StoredFeed:
    """A feed, with each of its instances' file and seek index."""

    source: SourceFeed
    files: list[str]
    indices: list[Index | None]


_FEEDS = TypeAdapter(list[StoredFeed])


def save_inference(recording: Recording, outcome: Outcome, data: DataFolder, zone: tzinfo, folder: Path) -> None:
    """Write into `folder` the inference result, the first instance's header, the list of files and key frames."""
    feeds = [
        StoredFeed(
            source,
            [str(instance.path.relative_to(data.received(""))) for instance in feed.instances],
            [part.decoder.index if isinstance(part.decoder, Video) else None for part in feed.parts],
        )
        for feed, source in zip(recording.feeds, recording.source(zone).feeds, strict=True)
    ]
    first = recording.feeds[0].instances[0].path
    (folder / PARTS_FILE).write_bytes(_FEEDS.dump_json(feeds))
    (folder / INFERENCE_FILE).write_bytes(dump_inference(outcome.inference))
    (folder / HEADER_FILE).write_bytes(read_fragments(first, [(0, read_header(first)[1])]))
    outcome = with_likeliest_pictures(outcome, recording.fetch)
    save_previews(outcome, folder)
    for lesion in lesions_to_show(assess(outcome.inference)):
        if frame := outcome.pictures.get(key := lesion.key_detection.frame_key):
            np.save(folder / f"{key.frame_number}-{key.feed}.npy", frame.rgb())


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
    def feeds(self) -> list[StoredFeed]:
        """The recording's feeds. Format 1 stored the members of its only one."""
        stored = json.loads((self.folder / PARTS_FILE).read_bytes())
        return _FEEDS.validate_python([stored | {"source": stored}] if isinstance(stored, dict) else stored)

    @property
    def files(self) -> list[list[str]]:
        """For each feed, its files under `received`."""
        return [feed.files for feed in self.feeds]

    def source(self, zone: tzinfo) -> Source:
        """Describe the recording for the report builders. `zone` applies if its header states no offset."""
        header, _ = read_header(self.folder / HEADER_FILE)
        return source_of(header, [feed.source for feed in self.feeds], zone)

    def key_pictures(self) -> dict[FrameKey, Frame]:
        """Return the key frames that were saved at inference. Retention deletes them."""
        paths = self.folder.glob("*.npy")
        return {FrameKey(*map(int, path.stem.split("-"))): StillFrame(partial(np.load, path)) for path in paths}

    def fetch(self, keys: Iterable[FrameKey]) -> Iterator[tuple[FrameKey, Frame]]:
        """Decode these pictures from the received files, and yield each with its key, feed by feed."""
        feeds = [
            partial(fetch_frames, [each.frame_count for each in feed.source.instances], partial(self._part_at, index))
            for index, feed in enumerate(self.feeds)
        ]
        return fetch_pictures([feed.source.frame_numbers for feed in self.feeds], feeds, keys)

    def frames(self, numbers: Sequence[int]) -> Iterator[tuple[int, list[Frame]]]:
        """Yield each of these rising one-based frame numbers with every feed's picture."""
        feeds = [self.fetch([FrameKey(number, feed) for number in numbers]) for feed in range(len(self.feeds))]
        for number, *pictures in zip(numbers, *feeds, strict=True):
            yield number, [frame for _, frame in pictures]

    def _open_part(self, feed_index: int, index: int) -> Part:
        feed = self.feeds[feed_index]
        instance = open_instance(self.data.received(feed.files[index]))
        # As it was read, since format 1 read past Start Trim.
        trim = range(feed.source.instances[index].skipped, MAX_FRAMES + 1)
        return Part(replace(instance, trim=trim), feed.indices[index], is_scanned=True)


stored_inference = lru_cache(8)(StoredInference)
"""Open a `StoredInference`, keeping the last few in memory. Their files never change."""
