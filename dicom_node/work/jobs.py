"""The two jobs that decode pixels, and so run in a child process. Each writes one folder and uses no database."""

import json
from collections.abc import Iterator
from pathlib import Path

from pydicom import Dataset

from dicom_node.delivery import routes
from dicom_node.inference import run_model
from dicom_node.recordings.grouping import recordings_of
from dicom_node.recordings.header import read_header
from dicom_node.recordings.instance import open_instance
from dicom_node.recordings.recording import Recording
from dicom_node.results import write_results
from dicom_node.settings.site import Settings
from dicom_node.store.folder import DataFolder
from dicom_node.store.inferences import StoredInference, save_inference
from dicom_node.work.isolation import OnProgress
from lewis_model.scoring.assess import assess
from lewis_model.scoring.review import Review
from reports.report import Report, ReportVersion

OUTBOX = "outbox.json"


def infer(settings: Settings, files: list[str], target: Path, on_progress: OnProgress, *, trimmed: bool) -> None:
    """Run the model on a recording, and store the inference result in `target`.

    Args:
        files: The recording's accepted files, under `received`, in any order.
        trimmed: Its sender sends the small bowel and nothing else.
    """
    data = DataFolder(settings.data)
    instances = []
    for file in files:
        instances.append(open_instance(data.received(file)))
        on_progress(0)
    (series,) = recordings_of(instances)
    recording = Recording(series, trimmed=trimmed)
    stated = recording.stated_frames
    outcome = run_model(settings.model, recording, lambda frames_read: on_progress(min(1, frames_read / stated)))
    with data.building(target, settings.node_name) as folder:
        save_inference(recording, outcome, data, settings.zone, folder)


def build(
    settings: Settings,
    recording_id: str,
    revision: int,
    review: Review,
    version: ReportVersion,
    predecessor: int | None,
    recipients: dict[str, int | None],
    on_progress: OnProgress,
) -> None:
    """Write a report version's folder, with `OUTBOX` naming the files for each recipient.

    Args:
        predecessor: The version whose structured reports this one's name as their predecessors.
        recipients: Each destination's name, with the version that it was last sent, if any.
    """
    data = DataFolder(settings.data)
    stored = StoredInference(data, recording_id, revision)
    assessment = assess(stored.inference, review, signed=version.status.is_signed)
    report = Report(assessment, stored.source(settings.zone), version)

    def objects_of(version: int | None) -> Iterator[Dataset]:
        paths = sorted(data.version(recording_id, version).glob("*.dcm")) if version else []
        return (read_header(path)[0] for path in paths)

    with data.building(data.version(recording_id, version.number), settings.node_name) as folder:
        earlier = list(objects_of(predecessor))
        objects = write_results(report, stored.key_pictures(), stored.fetch, settings.outputs, folder, earlier)
        outbox = {
            name: routes.prepare(name, settings.destinations[name], report, folder, objects, objects_of(last_sent))
            for name, last_sent in recipients.items()
        }
        (folder / OUTBOX).write_text(json.dumps(outbox))
