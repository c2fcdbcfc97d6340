"""Search for studies, and retry, rescore or resolve one."""

import time
from collections.abc import Sequence
from datetime import tzinfo
from typing import Literal

from pydicom import Dataset
from sqlalchemy import or_, select
from sqlalchemy.orm import Session, selectinload

from dicom_node.errors import StateError
from dicom_node.recordings.header import read_header
from dicom_node.recordings.metadata import patient_of, study_of
from dicom_node.store.audit import Actor, audit
from dicom_node.store.database import Store
from dicom_node.store.folder import key_of
from dicom_node.store.states import CANDIDATES, OPEN, Disposition
from dicom_node.store.tables import InstanceRow, RecordingRow, ReportVersionRow
from dicom_node.store.versions import find, withdraw_row
from reports.source import Patient

Choice = Literal["first", "latest", "cameras", "parts", "discard"]


def describe(row: RecordingRow, header: Dataset, zone: tzinfo) -> None:
    """Set a row's patient, accession number, date and search text from a header."""
    patient = patient_of(header)
    study = study_of(header, zone)
    row.patient_id = _storable(patient.id)
    row.patient_name = _storable(patient.display_name)
    row.accession = _storable(study.accession_number)
    row.patient_key = key_of(*patient.key)
    row.birth_date = str(patient.birth_date or "")
    row.search_text = f"{row.patient_id} {row.patient_name} {row.accession}".casefold()
    row.recorded_on = f"{study.recorded_at:%Y-%m-%d}" if study.recorded_at else ""


def search(session: Session, text: str = "", limit: int | None = None, offset: int = 0) -> Sequence[RecordingRow]:
    """Return the studies whose patient name, ID or accession number contain each word of `text`, newest first."""
    words = text.replace("^", " ").replace("\0", "").casefold().split()[:10]
    query = select(RecordingRow).where(*(RecordingRow.search_text.contains(word, autoescape=True) for word in words))
    query = query.options(selectinload(RecordingRow.versions).selectinload(ReportVersionRow.deliveries))
    return session.scalars(query.order_by(RecordingRow.received_at.desc()).limit(limit).offset(offset)).all()


def refused_files(session: Session, limit: int) -> Sequence[InstanceRow]:
    """Return the newest refused files that are still on disk."""
    query = select(InstanceRow).where(InstanceRow.disposition == Disposition.REFUSED, InstanceRow.file.is_not(None))
    return session.scalars(query.order_by(InstanceRow.received_at.desc()).limit(limit)).all()


def conflicts_of(store: Store, recording_id: str) -> list[Patient]:
    """Return the patients of the files that a held recording conflicts with, in its own series or another."""
    with store.read() as session:
        row = find(session, recording_id)
        others = (
            select(InstanceRow)
            .join(RecordingRow)
            .where(RecordingRow.study_key == row.study_key, InstanceRow.file.is_not(None))
        )
        differing = or_(InstanceRow.disposition == Disposition.CONFLICTING, InstanceRow.patient_key != row.patient_key)
        files = {
            each.patient_key: each.file
            for each in session.scalars(others.where(differing, InstanceRow.disposition != Disposition.REFUSED))
        }
    return [patient_of(read_header(store.folder.received(file or ""))[0]) for file in files.values()]


def update_purged(row: RecordingRow) -> None:
    """Record whether retention has removed any of the recording's accepted files."""
    row.purged = any(each.file is None for each in row.instances if each.disposition == Disposition.ACCEPTED)


def retry(store: Store, recording_id: str, actor: Actor) -> None:
    """Run the failed stage again, and try every open delivery now.

    Raises:
        StateError: There is nothing to retry, or the recording waits for a missing part.
    """
    with store.write() as session:
        row = find(session, recording_id)
        waiting = [delivery for version in row.versions for delivery in version.deliveries if delivery.state in OPEN]
        if not (row.failure or row.build_failure or waiting):
            raise StateError(row.incomplete_reason or "Nothing has failed, and nothing waits to be delivered.")
        row.arrivals += row.failure is not None
        row.failure = None
        row.build_failure = None
        for delivery in waiting:
            delivery.next_attempt_at = 0
        audit(session, actor, "retry", row.id)


def rescore(store: Store, recording_id: str, actor: Actor) -> None:
    """Queue inference again, with the present model. A signed version stays in force until a reader amends it.

    Raises:
        StateError: The recording's files are past retention, or none was accepted.
    """
    with store.write() as session:
        row = find(session, recording_id)
        if row.purged or not row.revision:
            raise StateError("The recording's files are not here. Send it again from the PACS first.")
        row.revision = row.revision + 1
        row.arrivals = row.arrivals + 1
        row.ignore_reason = None
        row.failure = None
        row.build_failure = None
        audit(session, actor, "rescore", row.id)


def resolve(store: Store, recording_id: str, choice: Choice, actor: Actor) -> None:
    """Settle a held or failed study.

    Args:
        choice: "first" or "latest" goes on with the files that came so. "cameras" or "parts" takes the files that
            are here as the whole recording, side by side or end to end. "discard" gives the study up. That, or
            choosing another patient's files, withdraws its result.

    Raises:
        StateError: The study is not in a state that this choice settles.
    """
    with store.write() as session:
        row = find(session, recording_id)
        if choice not in choices_for(row):
            allowed = " or ".join(choices_for(row))
            raise StateError(f"This study can be settled only by {allowed}." if allowed else "The study is not held.")
        conflicting = [each for each in row.instances if each.disposition == Disposition.CONFLICTING]
        if choice == "discard":
            row.ignore_reason = f"Discarded by {actor.name or actor.login}."
            row.failure = None
            row.build_failure = None
            withdraw_row(store, row, actor, "The recording was discarded.")
        elif choice in ("cameras", "parts"):
            row.joining = choice
            row.joined_at = time.time()
        elif not row.hold_reason:
            _choose_alternative(row, latest=choice == "latest")
        elif choice == "latest" and conflicting:
            _prefer(store, row, conflicting, actor)
        for each in conflicting:
            if each.disposition == Disposition.CONFLICTING:
                each.disposition = Disposition.SET_ASIDE
        row.hold_reason = None
        row.unclear_reason = None
        row.incomplete_reason = None
        row.arrivals = row.arrivals + 1
        if choice == "discard":
            row.arranged_arrivals = row.arrivals
        audit(session, actor, "resolve", row.id, choice)


def choices_for(row: RecordingRow) -> tuple[Choice, ...]:
    """Return the choices that `resolve` takes for a study as it is now."""
    if row.hold_reason:
        return "first", "latest", "discard"
    if row.unclear_reason:
        return "first", "latest", "cameras", "parts", "discard"
    if row.incomplete_reason and not row.purged and any(each.disposition in CANDIDATES for each in row.instances):
        return "cameras", "parts", "discard"
    return ("discard",) if row.incomplete_reason or row.failure or row.build_failure else ()


def _choose_alternative(row: RecordingRow, *, latest: bool) -> None:
    """Set aside the files of every recording but the one that began to arrive first, or last."""
    position = {each.file: index for index, each in enumerate(row.instances)}
    in_order = sorted(row.alternatives or [], key=lambda files: min(position[file] for file in files))
    others = {file for files in (in_order[:-1] if latest else in_order[1:]) for file in files}
    for each in row.instances:
        if each.file in others:
            each.disposition = Disposition.SET_ASIDE


def _storable(text: str) -> str:
    return text.replace("\0", "")[:256]


def _prefer(store: Store, row: RecordingRow, conflicting: list[InstanceRow], actor: Actor) -> None:
    newest = conflicting[-1]
    if newest.patient_key != row.patient_key:
        withdraw_row(store, row, actor, "The recording belongs to another patient.")
    winners = {each.uid_key: each for each in conflicting if each.patient_key == newest.patient_key}
    for each in row.instances:
        if each.disposition in CANDIDATES and (each.uid_key in winners or each.patient_key != newest.patient_key):
            each.disposition = Disposition.SET_ASIDE
    for each in winners.values():
        each.disposition = Disposition.ACCEPTED
    describe(row, read_header(store.folder.received(newest.file or ""))[0], store.settings.zone)
    row.failure = None
    row.build_failure = None
    update_purged(row)
