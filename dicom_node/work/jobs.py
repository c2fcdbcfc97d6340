"""The two jobs that touch pixels. Each makes one folder, whole or not at all, and knows nothing of the database."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

from pydicom import Dataset

from dicom_node.delivery import routes
from dicom_node.offline import read_with
from dicom_node.recordings.header import read_header
from dicom_node.recordings.instance import open_instance
from dicom_node.recordings.recording import Recording, in_order
from dicom_node.results import write_results
from dicom_node.settings.site import Settings
from dicom_node.store.folder import DataFolder
from dicom_node.store.inferences import StoredInference, save_inference
from lewis_model.scoring.assess import assess
from lewis_model.scoring.review import Review
from reports.report import Report, ReportVersion

OUTBOX = "outbox.json"
OnProgress = Callable[[float], None]


def read(settings: Settings, files: list[str], target: Path, on_progress: OnProgress, *, trimmed: bool) -> None:
    data = DataFolder(settings.data)
    instances = []
    for file in files:
        instances.append(open_instance(data.received(file)))
        on_progress(0)
    recording = Recording(in_order(instances), trimmed=trimmed)
    stated = recording.stated_frames
    outcome = read_with(settings.model, recording, lambda frames_read: on_progress(min(1, frames_read / stated)))
    with data.building(target, settings.node_name) as folder:
        save_inference(recording, outcome, data, settings.zone, folder)


def build(
    settings: Settings,
    recording_id: str,
    revision: int,
    review: Review,
    version: ReportVersion,
    predecessor: int | None,
    audience: dict[str, int | None],
    on_progress: OnProgress,
) -> None:
    """`audience` names each destination, with the version that it was last sent."""
    data = DataFolder(settings.data)
    stored = StoredInference(data, recording_id, revision)
    report = Report(assess(stored.inference, review), stored.source(settings.zone), version)

    def objects_of(version: int | None) -> Iterator[Dataset]:
        paths = sorted(data.version(recording_id, version).glob("*.dcm")) if version else []
        return (read_header(path)[0] for path in paths)

    with data.building(data.version(recording_id, version.number), settings.node_name) as folder:
        earlier = list(objects_of(predecessor))
        objects = write_results(report, stored.key_pictures(), stored.fetch, settings.outputs, folder, earlier)
        outbox = {
            name: routes.prepare(name, settings.destinations[name], report, folder, objects, objects_of(last_sent))
            for name, last_sent in audience.items()
        }
        (folder / OUTBOX).write_text(json.dumps(outbox))
