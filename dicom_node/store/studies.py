"""Search for studies, and retry, rescore or resolve one."""

import time
from collections.abc import Sequence
from typing import Literal

from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload

from dicom_node.errors import StateError
from dicom_node.recordings.header import read_header
from dicom_node.recordings.metadata import patient_of
from dicom_node.store import conflicts
from dicom_node.store.audit import Actor, audit
from dicom_node.store.database import Store
from dicom_node.store.states import CANDIDATES, OPEN, DeliveryState, Disposition
from dicom_node.store.tables import InstanceRow, RecordingRow, ReportVersionRow
from dicom_node.store.versions import find, withdraw_row
from reports.source import Patient

Choice = Literal["first", "latest", "cameras", "parts", "discard"]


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
    """Return the patients of the files that a held study conflicts with."""
    with store.read() as session:
        against = conflicts.files_against(session, find(session, recording_id))
    files = {each.patient_key: each.file for each in against if each.file}
    return [patient_of(read_header(store.folder.received(file))[0]) for file in files.values()]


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


def give_up(store: Store, recording_id: str, destination: str, actor: Actor) -> None:
    """Cancel a study's open deliveries to one destination, or raise `StateError` if there are none."""
    with store.write() as session:
        row = find(session, recording_id)
        deliveries = [each for version in row.versions for each in version.deliveries]
        if not (waiting := [each for each in deliveries if each.state in OPEN and each.destination == destination]):
            raise StateError(f'Nothing of this study waits to be delivered to "{destination}".')
        for delivery in waiting:
            delivery.state = DeliveryState.CANCELLED
            delivery.reason = f"Given up by {actor.name or actor.login}."
            audit(session, actor, "give up", row.id, f"version {delivery.version.number} to {destination}")


def rescore(store: Store, recording_id: str, actor: Actor) -> None:
    """Queue inference again, with the present model. A signed version stays in force until a reader amends it.

    Raises:
        StateError: The recording's files are past retention, or none was accepted.
    """
    with store.write() as session:
        row = find(session, recording_id)
        if row.purged or not row.revision or not any(each.disposition in CANDIDATES for each in row.instances):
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
        audit(session, actor, "resolve", row.id, choice)
        if row.hold_reason and choice != "discard":
            conflicts.settle(store, session, row, actor, latest=choice == "latest")
            return
        row.arrivals = row.arrivals + 1
        if choice == "discard":
            conflicts.leave(session, row)
            row.ignore_reason = f"Discarded by {actor.name or actor.login}."
            row.failure = None
            row.build_failure = None
            row.arranged_arrivals = row.arrivals
            withdraw_row(store, row, actor, "The recording was discarded.")
        elif choice in ("cameras", "parts"):
            row.joining = choice
            row.joined_at = time.time()
        else:
            _choose_alternative(row, latest=choice == "latest")
        row.hold_reason = None
        row.unclear_reason = None
        row.incomplete_reason = None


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
