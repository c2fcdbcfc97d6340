"""Finding studies, and what an administrator can do about one that is stuck."""

from collections.abc import Sequence
from datetime import tzinfo
from typing import Literal

from pydicom import Dataset
from sqlalchemy import or_, select
from sqlalchemy.orm import Session, selectinload

from dicom_node.errors import StateError
from dicom_node.recordings.header import read_header
from dicom_node.store.database import Store
from dicom_node.store.folder import key_of
from dicom_node.store.tables import OPEN, InstanceRow, RecordingRow, ReportVersionRow, Standing
from dicom_node.store.versions import Actor, audit, find, withdraw_row
from reports.subject import Patient, patient_of, recorded_at, text_of

Choice = Literal["first", "latest", "discard"]


def describe(row: RecordingRow, header: Dataset, zone: tzinfo) -> None:
    """Copy what the worklist shows from a header."""
    patient = patient_of(header)
    recorded = recorded_at(header, zone)
    texts = (patient.id, patient.display_name, text_of(header, "AccessionNumber"))
    row.patient_id, row.patient_name, row.accession = (text.replace("\0", "")[:256] for text in texts)
    row.patient_key = key_of(*patient.key)
    row.birth_date = str(patient.birth_date or "")
    row.search_text = f"{row.patient_id} {row.patient_name} {row.accession}".casefold()
    row.recorded_on = f"{recorded:%Y-%m-%d}" if recorded else ""


def search(session: Session, text: str = "", limit: int | None = None, offset: int = 0) -> Sequence[RecordingRow]:
    """The newest first. Each word must be in the patient's name or ID, or the accession number."""
    words = text.replace("^", " ").replace("\0", "").casefold().split()[:10]
    query = select(RecordingRow).where(*(RecordingRow.search_text.contains(word, autoescape=True) for word in words))
    query = query.options(selectinload(RecordingRow.versions).selectinload(ReportVersionRow.deliveries))
    return session.scalars(query.order_by(RecordingRow.received_at.desc()).limit(limit).offset(offset)).all()


def refused_files(session: Session, limit: int) -> Sequence[InstanceRow]:
    query = select(InstanceRow).where(InstanceRow.standing == Standing.REFUSED, InstanceRow.file.is_not(None))
    return session.scalars(query.order_by(InstanceRow.received_at.desc()).limit(limit)).all()


def conflicts_of(store: Store, recording_id: str) -> list[Patient]:
    """Whose the files are that a held recording's study disagrees about: its own late ones, and its other series."""
    with store.read() as session:
        row = find(session, recording_id)
        others = (
            select(InstanceRow)
            .join(RecordingRow)
            .where(RecordingRow.study_key == row.study_key, InstanceRow.file.is_not(None))
        )
        differing = or_(InstanceRow.standing == Standing.CONFLICTING, InstanceRow.patient_key != row.patient_key)
        files = {
            each.patient_key: each.file
            for each in session.scalars(others.where(differing, InstanceRow.standing != Standing.REFUSED))
        }
    return [patient_of(read_header(store.folder.received(file or ""))[0]) for file in files.values()]


def update_failure(session: Session, row: RecordingRow) -> None:
    """Clear a failure, unless a part that was refused is still missing."""
    refused = select(InstanceRow.reason).where(
        InstanceRow.recording_id == row.id, InstanceRow.standing == Standing.REFUSED
    )
    reason = session.scalars(refused).first()
    row.failure = reason and f"A part was refused, and the recording waits for a sound copy of it. {reason}"


def retry(store: Store, recording_id: str, actor: Actor) -> None:
    """Run the failed stage again, and try every open delivery now."""
    with store.write() as session:
        row = find(session, recording_id)
        waiting = [delivery for version in row.versions for delivery in version.deliveries if delivery.state in OPEN]
        if not (row.failure or waiting):
            raise StateError("Nothing has failed, and nothing waits to be delivered.")
        update_failure(session, row)
        if row.failure and not waiting:
            raise StateError(row.failure)
        for delivery in waiting:
            delivery.due_at = 0
        audit(session, actor, "retry", row.id)


def rescore(store: Store, recording_id: str, actor: Actor) -> None:
    """Read the recording again with the present model. A signed result stands until a reader amends it."""
    with store.write() as session:
        row = find(session, recording_id)
        if row.purged or not row.revision:
            raise StateError("The recording's files are not here. Send it again from the PACS first.")
        row.revision = row.revision + 1
        row.ignored = None
        update_failure(session, row)
        audit(session, actor, "rescore", row.id)


def resolve(store: Store, recording_id: str, choice: Choice, actor: Actor) -> None:
    """Settle a held or failed recording: go on with what came first, with what came last, or not at all."""
    with store.write() as session:
        row = find(session, recording_id)
        if not (row.held or row.failure) or (choice != "discard" and not row.held):
            raise StateError("The study is not held.")
        conflicting = [each for each in row.instances if each.standing == Standing.CONFLICTING]
        if choice == "latest" and conflicting:
            _prefer(store, row, conflicting, actor)
        if choice == "discard":
            row.ignored = f"Discarded by {actor.name or actor.login}."
            row.failure = None
            withdraw_row(store, row, actor, "The recording was discarded.")
        for each in conflicting:
            each.standing = Standing.SET_ASIDE if each.standing == Standing.CONFLICTING else each.standing
        row.held = None
        audit(session, actor, "resolve", row.id, choice)


def _prefer(store: Store, row: RecordingRow, conflicting: list[InstanceRow], actor: Actor) -> None:
    newest = conflicting[-1]
    if newest.patient_key != row.patient_key:
        withdraw_row(store, row, actor, "The recording belongs to another patient.")
    winners = {each.uid_key: each for each in conflicting if each.patient_key == newest.patient_key}
    for each in row.instances:
        if each.standing == Standing.ACCEPTED and (each.uid_key in winners or each.patient_key != newest.patient_key):
            each.standing = Standing.SET_ASIDE
    for each in winners.values():
        each.standing = Standing.ACCEPTED
    describe(row, read_header(store.folder.received(newest.file or ""))[0], store.settings.zone)
    row.revision = row.revision + 1
    row.failure = None
    row.purged = any(each.file is None for each in row.instances if each.standing == Standing.ACCEPTED)
