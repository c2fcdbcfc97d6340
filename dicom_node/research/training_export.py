"""Signed studies as training data. Names are random, dates are gone, and all outside the picture is black."""

import csv
import secrets
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PIL import Image

from dicom_node.errors import StateError
from dicom_node.recordings.encode import encode_frames
from dicom_node.recordings.wrap import Particulars, video_header, write_video
from dicom_node.store.audit import Actor, audit
from dicom_node.store.database import Store
from dicom_node.store.inferences import StoredInference
from dicom_node.store.studies import search
from lewis_model.field_of_view import Rgb, spread
from lewis_model.findings import Decision, Detection, Kind, Lesion
from lewis_model.scoring.assess import assess
from lewis_model.scoring.assessment import Assessment, ScoreKind
from lewis_model.storage import REVIEW
from reports.key_frames import corners_of

HEALTHY_STRETCHES = 20
STRETCH_FRAMES = 15
CLEAR_OF_LESIONS_FRAMES = 30
VAL_EVERY = 5
COLUMNS = {
    "frames": ("file", "source", "group", "split", "frame", "labels", "unknown"),
    "boxes": ("file", "label", "x0", "y0", "x1", "y1"),
    "studies": ("recording", "group", "split", "score", "first_duodenal_frame", "first_cecal_frame"),
}


@dataclass
class _Export:
    folder: Path
    tables: dict[str, list[tuple[object, ...]]] = field(default_factory=lambda: defaultdict(list))

    def add(self, stored: StoredInference, assessment: Assessment, group: str, split: str) -> None:
        name = secrets.token_hex(6)
        inference = stored.inference
        (self.folder / name).mkdir()
        findings = _labelled_frames(assessment)
        unknown = ";".join(assessment.not_assessed)

        def frames() -> Iterator[Rgb]:
            for number, frame in stored.fetch(range(1, inference.frames_read + 1)):
                picture = inference.view.blanked(frame.rgb())
                if number in findings:
                    file = f"{name}/{number:07}.png"
                    Image.fromarray(picture).save(self.folder / file, compress_level=1)
                    labels = ";".join(sorted({lesion.kind for lesion, _ in findings[number]}))
                    self.tables["frames"].append((file, "site", group, split, number, labels, unknown))
                    for lesion, detection in findings[number]:
                        if detection and detection.area_share:
                            corners = corners_of(detection, *picture.shape[:2]).round(1)
                            self.tables["boxes"].append((file, lesion.kind, *corners.min(0), *corners.max(0) + 1))
                yield picture

        video = encode_frames(frames(), self.folder / name / "video.mp4")
        header = video_header(video, Particulars(capture_rate=None if inference.elapsed_s is None else 1))
        if inference.elapsed_s is not None:
            del header.FrameTime
            header.FrameTimeVector = [f"{step:.1f}" for step in 1000 * np.diff(inference.elapsed_s, prepend=0)]
            header.FrameIncrementPointer = 0x00181065
        write_video(header, video.path, self.folder / name / "recording.dcm")
        video.path.unlink()
        if (span := assessment.span) and assessment.score_kind is ScoreKind.LEWIS_SCORE:
            landmarks = (span.first_duodenal_frame, span.first_cecal_frame)
            self.tables["studies"].append((f"{name}/recording.dcm", group, split, assessment.lewis_score, *landmarks))


def export_signed(store: Store, folder: Path, actor: Actor) -> int:
    """Each patient is one group, and every fifth, from the second on, goes to `val`."""
    with store.read() as session:
        signed = [
            row.signed_version
            for row in search(session)
            if row.signed_version and row.signed_version.score is not None and not row.purged
        ]
    if not signed:
        raise StateError("There is no signed study with a score whose files are still here.")
    folder.mkdir(parents=True)
    export = _Export(folder)
    patients = sorted({version.patient_key for version in signed})
    groups = {key: (secrets.token_hex(6), "val" if n % VAL_EVERY == 1 else "train") for n, key in enumerate(patients)}
    for version in secrets.SystemRandom().sample(signed, len(signed)):
        stored = StoredInference(store.folder, version.recording_id, version.revision)
        export.add(
            stored,
            assess(stored.inference, REVIEW.validate_json(version.review), signed=True),
            *groups[version.patient_key],
        )
        with store.write() as session:
            audit(session, actor, "export for training", version.recording_id)
    for name, columns in COLUMNS.items():
        with (folder / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([columns, *export.tables[name]])
    return len(signed)


def _labelled_frames(assessment: Assessment) -> dict[int, list[tuple[Lesion, Detection | None]]]:
    """Counted lesions' clearest frames, rejected ones as healthy, and stretches far from any finding.

    A frame that also lies in an undecided candidate says nothing certain, and is left out.
    """
    clear = np.zeros(assessment.frames_read + 1, bool)
    clear[assessment.tertiles[0].first_frame : assessment.tertiles[-1].last_frame + 1] = True
    numbers = set()
    for lesion in assessment.lesions:
        clear[
            max(0, lesion.first_frame - CLEAR_OF_LESIONS_FRAMES) : lesion.last_frame + CLEAR_OF_LESIONS_FRAMES + 1
        ] = False
        if lesion.counted or lesion.decision is Decision.REJECTED:
            numbers |= {detection.frame_number for detection in lesion.detections}
    healthy = np.flatnonzero(clear)
    for start in spread(len(healthy), HEALTHY_STRETCHES):
        numbers.update(healthy[start : start + STRETCH_FRAMES].tolist())

    labelled: dict[int, list[tuple[Lesion, Detection | None]]] = {}
    for number in numbers:
        there = [each for each in assessment.lesions if each.first_frame <= number <= each.last_frame]
        there = [each for each in there if each.decision is not Decision.REJECTED]
        if all(each.counted or each.kind is Kind.EDEMA for each in there):
            detections = [
                next((seen for seen in each.detections if seen.frame_number == number), None) for each in there
            ]
            labelled[number] = [pair for pair in zip(there, detections, strict=True) if pair[0].counted]
    return labelled
