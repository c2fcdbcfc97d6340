"""Correct a recording's draft, and issue its report versions.

A reader's action takes `seen`, the `draft_version` on their screen. It raises `StateError` if that is no longer the
current one, or if the study's state does not allow it.
"""

import time
from collections.abc import Callable

from sqlalchemy.orm import Session

from dicom_node.errors import StateError
from dicom_node.store.audit import NODE, Actor, audit
from dicom_node.store.database import Store
from dicom_node.store.holdings import reconcile
from dicom_node.store.inferences import stored_inference
from dicom_node.store.states import SIGNED, State
from dicom_node.store.tables import RecordingRow, ReportVersionRow
from lewis_model.inference_result import InferenceResult
from lewis_model.scoring.assess import assess
from lewis_model.scoring.review import Review
from lewis_model.storage import REVIEW
from reports import wording
from reports.report import Status

REVIEWABLE = (State.AWAITING_REVIEW, State.SIGNED, State.WITHDRAWN)
CORRECTED = "The patient's details or the accession number were corrected."


def find(session: Session, recording_id: str) -> RecordingRow:
    """Return a recording's row, or raise `StateError` if there is none."""
    if (row := session.get(RecordingRow, recording_id)) is None:
        raise StateError("There is no such study.")
    return row


def draft_of(row: RecordingRow) -> Review:
    """Return the reader's current corrections, which are empty if there are none."""
    return REVIEW.validate_json(row.drafts[-1]) if row.drafts else Review()


def has_unsigned_changes(row: RecordingRow) -> bool:
    """Return whether a signed version is in force and the draft, the revision or the details differ from it."""
    signed = row.signed_version
    if signed is None:
        return False
    is_same_source = (signed.revision, signed.details) == (row.revision, row.details)
    return not is_same_source or REVIEW.validate_json(signed.review) != draft_of(row)


def issue_preliminary(store: Store, row: RecordingRow) -> None:
    """Add the automatic version of the present revision. A new revision drops the drafts, which name old lesions."""
    is_correction = any(each.revision == row.revision for each in row.versions)
    signed = row.signed_version
    review = REVIEW.validate_json(signed.review) if signed and signed.revision == row.revision else Review()
    _add_version(store, row, Status.PRELIMINARY, review, NODE, CORRECTED if is_correction else "")
    row.issued_revision = row.revision
    if not is_correction:
        row.drafts = []


def correct(
    store: Store,
    recording_id: str,
    seen: int,
    actor: Actor,
    what: str,
    change: Callable[[Review, InferenceResult], Review],
) -> None:
    """Replace the draft with the result of `change`, and record `what` in the audit trail.

    Raises:
        ReviewError: The new draft does not fit the recording. Nothing changes then.
    """
    with store.write() as session:
        row = _unchanged(session, recording_id, seen)
        inference = stored_inference(store.folder, row.id, row.revision).inference
        review = change(draft_of(row), inference)
        assess(inference, review)
        _set_drafts(row, [*row.drafts, REVIEW.dump_json(review).decode()], actor)
        audit(session, actor, "correct", row.id, what)


def undo(store: Store, recording_id: str, seen: int, actor: Actor) -> None:
    """Take back the last correction, or raise `StateError` if there is none."""
    with store.write() as session:
        row = _unchanged(session, recording_id, seen)
        if not row.drafts:
            raise StateError("There is nothing to undo.")
        _set_drafts(row, row.drafts[:-1], actor)
        audit(session, actor, "undo", row.id)


def sign(store: Store, recording_id: str, seen: int, actor: Actor, note: str) -> None:
    """Issue the draft as a final version, or as an amended one if this patient's was signed before.

    Raises:
        StateError: The frames are past retention, or the same draft is already signed and there is no `note`.
    """
    with store.write() as session:
        row = _unchanged(session, recording_id, seen)
        review = draft_of(row)
        if row.purged:
            raise StateError("The recording's frames are past retention. Send it again from the PACS to amend it.")
        if row.signed_version and not has_unsigned_changes(row) and not note:
            raise StateError("This result is already signed, and nothing has changed.")
        signed_before = any(each.status in SIGNED and each.patient_key == row.patient_key for each in row.versions)
        version = _add_version(store, row, Status.AMENDED if signed_before else Status.FINAL, review, actor, note)
        audit(session, actor, "sign", row.id, f"version {version.number}")


def withdraw(store: Store, recording_id: str, seen: int, actor: Actor, note: str) -> None:
    """Issue a withdrawn version. Raises `StateError` without a `note`, or if there is no result to withdraw."""
    with store.write() as session:
        row = _unchanged(session, recording_id, seen, states=tuple(State))
        if not note.strip():
            raise StateError("Say why the result is withdrawn.")
        if not (version := withdraw_row(store, row, actor, note)):
            raise StateError("There is no result to withdraw.")
        audit(session, actor, "withdraw", row.id, f"version {version.number}")


def withdraw_row(store: Store, row: RecordingRow, actor: Actor, note: str) -> ReportVersionRow | None:
    """Add a withdrawn version in the caller's transaction, and return it; None if there is no result to withdraw.

    It reports the revision of the version that it withdraws, and so names the same patient.
    """
    # After a restore, a withdrawal may have been followed by versions that are lost.
    if row.latest is None or (row.latest.status == Status.WITHDRAWN and row.latest.number > row.version_floor):
        return None
    last = row.signed_version or row.latest
    version = _new_version(row, Status.WITHDRAWN, last.revision, last.review, actor, note)
    if last.patient_key != row.patient_key:
        version.patient_key = last.patient_key
        version.details = last.details
    version.score_kind = last.score_kind
    version.band = ""
    return _append(row, version)


def _unchanged(session: Session, recording_id: str, seen: int, states: tuple[State, ...] = REVIEWABLE) -> RecordingRow:
    row = find(session, recording_id)
    if row.draft_version != seen:
        raise StateError(
            f"{row.draft_by or 'The node'} changed this study meanwhile. Check it as it is now, then try again."
        )
    if row.state not in states:
        raise StateError(f"The study is {row.state}, so it cannot be reviewed now.")
    return row


def _set_drafts(row: RecordingRow, drafts: list[str], actor: Actor) -> None:
    row.drafts = drafts
    row.draft_by = actor.name or actor.login
    row.draft_version = row.draft_version + 1
    row.touched_at = time.time()


def _add_version(
    store: Store, row: RecordingRow, status: Status, review: Review, actor: Actor, note: str
) -> ReportVersionRow:
    assessment = assess(stored_inference(store.folder, row.id, row.revision).inference, review, signed=status.is_signed)
    version = _new_version(row, status, row.revision, REVIEW.dump_json(review).decode(), actor, note)
    version.score = assessment.lewis_score
    version.score_kind = assessment.score_kind
    version.band = wording.band(assessment)
    version.alert = wording.stenosis_alert(assessment)
    return _append(row, version)


def _new_version(
    row: RecordingRow, status: Status, revision: int, review: str, actor: Actor, note: str
) -> ReportVersionRow:
    by_person = actor != NODE
    return ReportVersionRow(
        number=max(row.latest.number if row.latest else 0, row.version_floor) + 1,
        revision=revision,
        patient_key=row.patient_key,
        details=row.details,
        status=status,
        issued_at=time.time(),
        signer_login=actor.login if by_person else None,
        signer_name=actor.name or actor.login if by_person else None,
        note=note.strip(),
        review=review,
    )


def _append(row: RecordingRow, version: ReportVersionRow) -> ReportVersionRow:
    """Add a version. What it outdates stops going out in the same transaction."""
    row.versions.append(version)
    row.draft_version = row.draft_version + 1
    row.draft_by = version.signer_name
    row.build_failure = None
    reconcile(row)
    return version
