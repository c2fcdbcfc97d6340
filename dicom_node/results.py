"""The files of one edition. `score` and the service write the same ones."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
from pydicom import Dataset

from lewis_model.frames import Frame
from reports.dicom.result_set import build_result_set
from reports.ehr.fhir import FhirNames, build_bundle
from reports.key_frames import key_frames, lesions_to_show
from reports.outputs import Outputs
from reports.print.pdf import build_pdf
from reports.report import Report, Status
from reports.result import build_result

Fetch = Callable[[Iterable[int]], Iterator[tuple[int, Frame]]]
RESULT = "result.json"
PDF = "report.pdf"
FHIR = "fhir.json"


def write_results(
    report: Report,
    at_hand: dict[int, Frame],
    fetch: Fetch,
    outputs: Outputs,
    folder: Path,
    earlier: Sequence[Dataset] = (),
) -> list[str]:
    """Gives the DICOM files' names in the order to send them. Key frames that are not at hand are fetched."""
    lesions = [] if report.version.status is Status.WITHDRAWN else lesions_to_show(report.assessment)
    numbers = {lesion.key_detection.frame_number for lesion in lesions}
    frames = at_hand | dict(fetch(numbers - at_hand.keys()))
    # A stream may change its size on the way, and one segmentation needs key frames of one size.
    size = (report.source.columns, report.source.rows)
    shown = key_frames(lesions, {number: np.asarray(cv2.resize(frames[number].rgb(), size)) for number in numbers})

    pdf = build_pdf(report, shown, outputs.fonts)
    objects = build_result_set(report, shown, pdf, outputs, earlier)
    for name, dataset in objects.items():
        dataset.save_as(folder / name, enforce_file_format=True)
    (folder / PDF).write_bytes(pdf)
    (folder / FHIR).write_text(json.dumps(build_bundle(report, FhirNames(), pdf), indent=1))
    (folder / RESULT).write_text(json.dumps(build_result(report)))
    return list(objects)
