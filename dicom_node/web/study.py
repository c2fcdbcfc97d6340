"""One study as it stands now, for the page and the API."""

from dataclasses import dataclass

from flask import abort
from sqlalchemy import select

from dicom_node.store.database import Store
from dicom_node.store.inferences import StoredInference, stored_inference
from dicom_node.store.listing import Json, summary_of, version_summary
from dicom_node.store.tables import RecordingRow
from dicom_node.store.versions import REVIEWABLE, draft_of
from lewis_model.scoring.assess import assess
from lewis_model.scoring.assessment import Assessment
from lewis_model.scoring.review import Review
from lewis_model.storage import REVIEW


@dataclass(frozen=True)
class Study:
    """Attributes:
    assessment: Of the draft, once the study can be reviewed.
    unsigned_changes: The draft differs from the signed result in force.
    history: The patient's signed scores from other recordings, oldest first.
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


def load_study(store: Store, recording_id: str) -> Study:
    with store.read() as session:
        if (row := session.get(RecordingRow, recording_id)) is None:
            abort(404, "There is no such study.")
        stored = stored_inference(store.folder, row.id, row.revision) if row.state in REVIEWABLE else None
        review = draft_of(row)
        standing = row.standing
        same_patient = select(RecordingRow).where(
            RecordingRow.patient_key == row.patient_key, RecordingRow.id != row.id
        )
        others = session.scalars(same_patient.order_by(RecordingRow.recorded_on)).all() if row.patient_id else []
        return Study(
            summary=summary_of(row),
            draft_version=row.draft_version,
            can_undo=bool(row.drafts),
            has_frames=bool(stored and stored.inference.frames_read and not row.purged),
            review=review,
            stored=stored,
            assessment=assess(stored.inference, review) if stored else None,
            is_signed=standing is not None,
            unsigned_changes=bool(
                standing and (standing.revision, REVIEW.validate_json(standing.review)) != (row.revision, review)
            ),
            versions=[version_summary(version) for version in row.versions],
            history=[
                {
                    "id": each.id,
                    "recorded_on": each.recorded_on,
                    "lewis_score": each.standing.score,
                    "score_kind": each.standing.score_kind,
                }
                for each in others
                if each.standing and each.standing.score is not None
            ],
        )
