"""The jobs that decode pixels, and so run in a child process. None uses the database."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pydicom import Dataset

from dicom_node.delivery import routes
from dicom_node.errors import IncompleteError
from dicom_node.examinations.arrangement import Joining, UnclearError, arrange
from dicom_node.examinations.completeness import Refused, missed
from dicom_node.examinations.excerpts import Extent
from dicom_node.inference import run_model
from dicom_node.recordings.header import read_header
from dicom_node.recordings.instance import Instance, open_instance
from dicom_node.recordings.recording import Arrangement, Recording
from dicom_node.results import write_results
from dicom_node.settings.site import Settings
from dicom_node.store.arrangements import Arranged
from dicom_node.store.details import Details
from dicom_node.store.folder import DataFolder, key_of
from dicom_node.store.inferences import StoredInference, save_inference
from dicom_node.work.isolation import OnProgress
from lewis_model.scoring.assess import assess
from lewis_model.scoring.review import Review
from reports.report import Report, ReportVersion

OUTBOX = "outbox.json"
PART_REFUSED = "The recording is incomplete: a part was refused, and it waits for a sound copy."


@dataclass(frozen=True)
class Decision:
    """A person's `joining`, with the files that it was given for and those that were refused since."""

    joining: Joining
    files: frozenset[str]
    refused_since: list[Refused]


def arrange_files(
    data: DataFolder, files: list[str], refused: list[Refused], decision: Decision | None, on_progress: OnProgress
) -> Arranged:
    """Arrange a study's files, which are under `received` and in the order of their arrival.

    A person's decision holds for as long as no further file would be part of the recording.
    """
    names = {instance: file for file, instance in zip(files, _opened(data, files, on_progress), strict=True)}
    present = [Extent(key_of(each.series_uid), each.is_still, each.shown_frames) for each in names]

    def named(groups: Arrangement) -> list[list[str]]:
        return [[names[instance] for instance in group] for group in groups]

    if decision and not missed(decision.refused_since, present):
        feeds = named(arrange(list(names), decision.joining, partial(on_progress, 0)))
        if decision.files.issuperset(file for feed in feeds for file in feed):
            return Arranged(feeds)
    if lacking := missed(refused, present):
        return Arranged(incomplete=f"{PART_REFUSED} {lacking.reason}")
    try:
        return Arranged(named(arrange(list(names), None, partial(on_progress, 0))))
    except IncompleteError as error:
        return Arranged(incomplete=str(error))
    except UnclearError as error:
        return Arranged(unclear=str(error), alternatives=named(error.alternatives))


def infer(settings: Settings, feeds: list[list[str]], target: Path, on_progress: OnProgress, *, trimmed: bool) -> None:
    """Run the model on a recording, and store the inference result in `target`.

    Args:
        feeds: For each of the recording's feeds, its files under `received`, in frame order.
        trimmed: Its sender sends the small bowel and nothing else.
    """
    data = DataFolder(settings.data)
    recording = Recording([list(_opened(data, files, on_progress)) for files in feeds], trimmed=trimmed)
    stated = recording.stated_frames
    outcome = run_model(settings.model, recording, lambda frames_read: on_progress(min(1, frames_read / stated)))
    with data.building(target, settings.node_name) as folder:
        save_inference(recording, outcome, data, settings.zone, folder)


def build(
    settings: Settings,
    recording_id: str,
    revision: int,
    first_revision: int,
    details: Details | None,
    review: Review,
    version: ReportVersion,
    predecessor: int | None,
    recipients: dict[str, routes.Earlier | None],
    on_progress: OnProgress,
) -> None:
    """Write a report version's folder, with `OUTBOX` naming the files for each recipient.

    Args:
        first_revision: The one that the patient's first version reported, from which the result has its identity.
        details: Take the place of those in the recording's header.
        predecessor: The version whose structured reports this one's name as their predecessors.
        recipients: Each destination's name, with its last delivery of an earlier version, if any.
    """
    data = DataFolder(settings.data)
    stored = StoredInference(data, recording_id, revision)
    assessment = assess(stored.inference, review, signed=version.status.is_signed)
    first = StoredInference(data, recording_id, first_revision).source(settings.zone)
    source = stored.source(settings.zone)
    report = Report(assessment, details.applied_to(source) if details else source, version, first.series_instance_uid)

    def objects_of(version: int | None) -> Iterator[Dataset]:
        paths = sorted(data.version(recording_id, version).glob("*.dcm")) if version else []
        return (read_header(path)[0] for path in paths)

    with data.building(data.version(recording_id, version.number), settings.node_name) as folder:
        earlier = list(objects_of(predecessor))
        objects = write_results(report, stored.key_pictures(), stored.fetch, settings.outputs, folder, earlier)
        outbox = {
            name: routes.prepare(name, settings.destinations[name], report, folder, objects, last)
            for name, last in recipients.items()
        }
        (folder / OUTBOX).write_text(json.dumps(outbox))


def _opened(data: DataFolder, files: list[str], on_progress: OnProgress) -> Iterator[Instance]:
    for file in files:
        yield open_instance(data.received(file))
        on_progress(0)
