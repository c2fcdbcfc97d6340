"""Signed studies as training data. Names are random, dates are gone, and all outside the picture is black."""

import csv
import secrets
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from dicom_node.errors import StateError
from dicom_node.recordings.encode import encode_frames
from dicom_node.recordings.wrap import Particulars, wrap_encoded
from dicom_node.store.audit import Actor, audit
from dicom_node.store.database import Store
from dicom_node.store.inferences import StoredInference
from dicom_node.store.studies import search
from lewis_model.field_of_view import WHOLE_FRAME, FieldOfView, Rgb, spread
from lewis_model.findings import Decision, Detection, Kind, Lesion, Passage
from lewis_model.frames import BLACK
from lewis_model.scoring.assess import assess
from lewis_model.scoring.assessment import Assessment, ScoreKind
from lewis_model.storage import REVIEW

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
        findings = _labelled_pictures(assessment)
        unknown = ";".join(assessment.not_assessed)

        def label(number: int, camera: int, picture: Rgb, view: FieldOfView) -> None:
            file = f"{name}/{number:07}{f'-{camera + 1}' if camera else ''}.png"
            Image.fromarray(picture).save(self.folder / file, compress_level=1)
            labels = ";".join(sorted({lesion.kind for lesion, _ in findings[number, camera]}))
            self.tables["frames"].append((file, "site", group, split, number, labels, unknown))
            low, high = view.to_frame(np.array([[0.0, 0.0], [1.0, 1.0]]))
            for lesion, detection in findings[number, camera]:
                if detection and detection.area_share:
                    corners = (len(picture) * ((detection.outline - low) / (high - low)).clip(0, 1)).round(1)
                    self.tables["boxes"].append((file, lesion.kind, *corners.min(0), *corners.max(0) + 1))

        def frames() -> Iterator[Rgb]:
            """Each camera's picture alone, side by side."""
            side = _picture_side(stored)
            for number, shown in stored.frames(range(1, inference.frames_read + 1)):
                pictures = []
                for index, camera in enumerate(inference.cameras):
                    view = camera.view_at(number)
                    pictures.append(
                        WHOLE_FRAME.blanked((shown[camera.feed] if view else BLACK).crop(view or WHOLE_FRAME, side))
                    )
                    if view and (number, index) in findings:
                        label(number, index, pictures[-1], view)
                yield np.hstack(pictures)

        particulars = Particulars(capture_times=inference.elapsed_s)
        wrap_encoded(partial(encode_frames, frames()), particulars, self.folder / name / "recording.dcm")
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


def _picture_side(stored: StoredInference) -> int:
    camera = stored.inference.cameras[0]
    feed = stored.feeds[camera.feed].source
    view = next((each.view for each in camera.placements if each.view), WHOLE_FRAME)
    left, top, right, bottom = view.pixels(feed.columns, feed.rows)
    return max(right - left, bottom - top)


def _labelled_pictures(assessment: Assessment) -> dict[tuple[int, int], list[tuple[Lesion, Detection | None]]]:
    """Counted lesions' clearest pictures, rejected ones as healthy, and stretches far from any finding.

    They are keyed by frame number and camera. A picture that also lies in an undecided candidate says nothing
    certain, and is left out.
    """
    clear = np.zeros(assessment.frames_read + 1, bool)
    clear[assessment.tertiles[0].first_frame : assessment.tertiles[-1].last_frame + 1] = True
    keys = set()
    for lesion in assessment.lesions:
        for stretch in lesion.passages or (lesion,):
            first = max(0, stretch.first_frame - CLEAR_OF_LESIONS_FRAMES)
            clear[first : stretch.last_frame + CLEAR_OF_LESIONS_FRAMES + 1] = False
        # Without a box, a reader does not say which camera shows the lesion.
        is_placed = assessment.cameras == 1 or lesion.passages or lesion.key_detection.area_share
        if is_placed and (lesion.counted or lesion.decision is Decision.REJECTED):
            keys |= {(detection.frame_number, detection.camera) for detection in lesion.detections}
    healthy = np.flatnonzero(clear)
    for start in spread(len(healthy), HEALTHY_STRETCHES):
        keys.update(product(healthy[start : start + STRETCH_FRAMES].tolist(), range(assessment.cameras)))

    labelled: dict[tuple[int, int], list[tuple[Lesion, Detection | None]]] = {}
    for number, camera in keys:
        there = [
            each
            for each in assessment.lesions
            if each.decision is not Decision.REJECTED and _shows(each, number, camera)
        ]
        if all(each.counted or each.kind is Kind.EDEMA for each in there):
            detections = [
                next((seen for seen in each.detections if (seen.frame_number, seen.camera) == (number, camera)), None)
                for each in there
            ]
            labelled[number, camera] = [pair for pair in zip(there, detections, strict=True) if pair[0].counted]
    return labelled


def _shows(lesion: Lesion, frame_number: int, camera: int) -> bool:
    cameras = {detection.camera for detection in lesion.detections}
    passages = lesion.passages or [Passage(each, lesion.first_frame, lesion.last_frame) for each in cameras]
    return any(each.camera == camera and each.first_frame <= frame_number <= each.last_frame for each in passages)
