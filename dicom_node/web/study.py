"""Load one study for the review page and the API."""

from dataclasses import dataclass

from flask import abort
from sqlalchemy import func, select

from dicom_node.store.database import Store
from dicom_node.store.inferences import StoredInference, stored_inference
from dicom_node.store.listing import summary_of, version_summary
from dicom_node.store.states import Disposition
from dicom_node.store.studies import Choice, choices_for
from dicom_node.store.tables import InstanceRow, RecordingRow
from dicom_node.store.versions import REVIEWABLE, draft_of, has_unsigned_changes
from lewis_model.scoring.assess import assess
from lewis_model.scoring.assessment import Assessment
from lewis_model.scoring.review import Review
from reports.result import Json


@dataclass(frozen=True)
class Study:
    """A study at one moment.

    Attributes:
        summary: Its worklist entry.
        review: The draft's corrections.
        stored, assessment: Its inference result, and the draft's assessment; None until it can be reviewed.
        unsigned_changes: Whether the draft differs from the signed version in force.
        history: The patient's signed scores from other recordings, oldest first.
        choices: How an administrator can settle it now.
        left_out: How many of the study's files are thumbnails, clips or copies.
    """

    summary: Json
    draft_version: int
    can_undo: bool
    has_frames: bool
    review: Review
    stored: StoredInference | None
    assessment: Assessment | None
    is_signed: bool
    unsigned_changes: bool
    versions: list[Json]
    history: list[Json]
    choices: tuple[Choice, ...]
    left_out: int


def load_study(store: Store, recording_id: str) -> Study:
    """Return a study, or answer 404 if there is none with this id."""
    with store.read() as session:
        if (row := session.get(RecordingRow, recording_id)) is None:
            abort(404, "There is no such study.")
        stored = stored_inference(store.folder, row.id, row.revision) if row.state in REVIEWABLE else None
        review = draft_of(row)
        same_patient = select(RecordingRow).where(
            RecordingRow.patient_key == row.patient_key, RecordingRow.id != row.id
        )
        others = session.scalars(same_patient.order_by(RecordingRow.recorded_on)).all() if row.patient_id else []
        left_out = select(func.count()).where(
            InstanceRow.recording_id == row.id, InstanceRow.disposition == Disposition.LEFT_OUT
        )
        draft_is_signed = row.signed_version is not None and not has_unsigned_changes(row)
        return Study(
            summary=summary_of(row),
            draft_version=row.draft_version,
            can_undo=bool(row.drafts),
            has_frames=bool(stored and stored.inference.frames_read and not row.purged),
            review=review,
            stored=stored,
            assessment=assess(stored.inference, review, signed=draft_is_signed) if stored else None,
            is_signed=row.signed_version is not None,
            unsigned_changes=has_unsigned_changes(row),
            versions=[version_summary(version) for version in row.versions],
            choices=choices_for(row),
            left_out=session.scalar(left_out) or 0,
            history=[
                {
                    "id": each.id,
                    "recorded_on": each.recorded_on,
                    "lewis_score": each.signed_version.score,
                    "score_kind": each.signed_version.score_kind,
                }
                for each in others
                if each.signed_version and each.signed_version.score is not None
            ],
        )
