"""`lewis-node score`: the service's path from a recording to its results, without a database or a network."""

import re
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from dicom_node.recordings.recording import Recording
from dicom_node.results import FHIR, PDF, RESULT, write_results
from dicom_node.settings.site import Model, Settings
from lewis_model.bundles import Bundle
from lewis_model.inference.engine import load_engine
from lewis_model.inference.read import Outcome, read_recording
from lewis_model.scoring.assess import assess
from reports.report import Report, ReportVersion, Status

OWN_OBJECTS = re.compile(r"((key-frame|outlined)-\d+|(video-)?segmentation|sr-findings|sr-score|summary|report)\.dcm")


def result_folder(folder: Path) -> Path:
    """The folder without an earlier run's results, which may be another patient's."""
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / RESULT).exists():
        for path in folder.iterdir():
            if OWN_OBJECTS.fullmatch(path.name) or path.name in (RESULT, PDF, FHIR):
                path.unlink()
    return folder


def read_with(model: Model, recording: Recording, on_progress: Callable[[int], None]) -> Outcome:
    engine = load_engine(Bundle.open(model.bundle), model.runtime, model.threads)
    return read_recording(
        engine, recording, require_capsule_images=model.require_capsule_images, on_progress=on_progress
    )


def score_recording(
    recording: Recording, settings: Settings, folder: Path, on_progress: Callable[[int], None]
) -> Report:
    outcome = read_with(settings.model, recording, on_progress)
    version = ReportVersion(1, Status.PRELIMINARY, datetime.now(settings.zone))
    report = Report(assess(outcome.inference), recording.source(settings.zone), version)
    write_results(report, outcome.pictures, recording.fetch, settings.outputs, folder)
    return report
