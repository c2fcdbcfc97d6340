"""Check a received file, store it durably, and add it to its recording."""

import time
import uuid
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from pydicom import Dataset
from sqlalchemy import select
from sqlalchemy.orm import Session

from dicom_node.errors import InputError, LimitError
from dicom_node.logs import log
from dicom_node.recordings.attributes import text_of
from dicom_node.recordings.grouping import TWO_PATIENTS, Member, has_two_patients, thumbnails_among
from dicom_node.recordings.header import read_header
from dicom_node.recordings.instance import instance_from, is_recording
from dicom_node.recordings.metadata import patient_of
from dicom_node.settings.site import Sender
from dicom_node.store.audit import NODE, Actor, audit
from dicom_node.store.database import Store
from dicom_node.store.folder import flush, key_of
from dicom_node.store.states import Disposition
from dicom_node.store.studies import describe, update_failure, update_purged
from dicom_node.store.tables import InstanceRow, RecordingRow
from dicom_node.store.versions import withdraw_row

OTHER_CONTENT = "An instance arrived again under the same UID with other content or another patient."
THUMBNAILS = "These stills accompany the study's video."


@dataclass(frozen=True)
class Arrival:
    """A received file in the scratch folder. Its header is empty if it could not be read."""

    path: Path
    header: Dataset
    sender: Sender
    is_still: bool

    @property
    def uid_key(self) -> str:
        """The hash of its SOP Instance UID."""
        return key_of(text_of(self.header, "SOPInstanceUID"))

    @property
    def patient_key(self) -> str:
        """The hash of its patient's identifiers."""
        return key_of(*patient_of(self.header).key)

    @property
    def recording_id(self) -> str | None:
        """The hash of its study and series UIDs, or None if either is missing."""
        uids = [text_of(self.header, keyword) for keyword in ("StudyInstanceUID", "SeriesInstanceUID")]
        return key_of(*uids) if all(uids) else None


def check_room(store: Store, size: int) -> None:
    """Raise `LimitError` if a file of `size` bytes is too large, or the disk is nearly full."""
    limits = store.settings.limits
    if size > limits.max_file_gib * 2**30:
        raise LimitError(f"The file is past the limit of {limits.max_file_gib:g} GiB.")
    if store.folder.free_gib() < limits.min_free_gib:
        raise LimitError("The node's disk is nearly full.")


def take_in(store: Store, path: Path, sender: Sender) -> Dataset:
    """Move a received file into the data folder, record it in the database, and return its header.

    When it returns, both are flushed to disk. A duplicate, or an object that is not a recording, is left where it is.

    Raises:
        InputError: The file is damaged, unsupported or past a limit. It is kept among the refused files.
    """
    header = Dataset()
    try:
        header, pixel_start = read_header(path)
        if not is_recording(header):
            return header
        instance = instance_from(path, header, pixel_start)
    except InputError as error:
        is_still = text_of(header, "NumberOfFrames") in ("", "1")
        _keep_refused(store, Arrival(path, header, sender, is_still), str(error))
        raise
    with ThreadPoolExecutor(1) as pool:
        digest = pool.submit(instance.digest)
        flush(path)
    with store.write() as session:
        _place(store, session, Arrival(path, header, sender, instance.is_still), digest.result())
    return header


def _place(store: Store, session: Session, arrival: Arrival, digest: str) -> None:
    same_uid = session.scalars(select(InstanceRow).where(InstanceRow.uid_key == arrival.uid_key)).all()
    if known := next((each for each in same_uid if each.digest == digest), None):
        # A PACS forwards the study again when our result lands. Only a file past retention is wanted back.
        if known.file is None and known.disposition == Disposition.ACCEPTED:
            known.file = _keep(store, arrival, digest)
            row = session.get_one(RecordingRow, known.recording_id)
            row.touched_at = time.time()
            update_purged(row)
        return

    row = _recording(store, session, arrival)
    if any(each.disposition == Disposition.ACCEPTED for each in same_uid):
        disposition = Disposition.CONFLICTING
        row.hold_reason = OTHER_CONTENT
    elif has_two_patients([row, arrival]):
        disposition = Disposition.CONFLICTING
        row.hold_reason = TWO_PATIENTS
    elif _is_thumbnail(arrival, row):
        disposition = Disposition.SET_ASIDE
    else:
        disposition = Disposition.ACCEPTED
        row.revision += 1
        row.is_still = arrival.is_still
        row.ignore_reason = None
        for earlier in same_uid:
            earlier.disposition = Disposition.SET_ASIDE
        if row.failure or row.build_failure:
            update_failure(session, row)
    _record(session, arrival, row.id, disposition, _keep(store, arrival, digest), digest)
    _update_study(store, session, row)
    if row.revision <= 1 or not arrival.is_still:
        audit(session, Actor(arrival.sender.ae_title), "receive", row.id, disposition)
        log.info("received", recording=row.id, disposition=disposition)


def _is_thumbnail(arrival: Arrival, row: RecordingRow) -> bool:
    members: list[Member] = [row, arrival]
    return any(each is arrival for each in thumbnails_among(members))


def _study_of(session: Session, row: RecordingRow) -> Sequence[RecordingRow]:
    return session.scalars(select(RecordingRow).where(RecordingRow.study_key == row.study_key)).all()


def _recording(store: Store, session: Session, arrival: Arrival) -> RecordingRow:
    row = session.get(RecordingRow, arrival.recording_id)
    if row is None:
        row = RecordingRow(id=arrival.recording_id, study_key=key_of(text_of(arrival.header, "StudyInstanceUID")))
        row.sender = arrival.sender.ae_title
        row.trimmed = arrival.sender.trimmed
        row.is_still = arrival.is_still
        describe(row, arrival.header, store.settings.zone)
        session.add(row)
        row.received_at = 0
        row.quiet_at = 0
        study = _study_of(session, row)
        if has_two_patients(study):
            for each in study:
                each.hold_reason = TWO_PATIENTS
    row.received_at = time.time()
    row.quiet_at = row.received_at + store.settings.dicom.quiet_s
    return row


def _update_study(store: Store, session: Session, row: RecordingRow) -> None:
    """Restart the quiet timers of the study's other series, and ignore those that are now thumbnails."""
    study = _study_of(session, row)
    for each in study:
        if each.awaits_preliminary:
            each.quiet_at = row.quiet_at
    # A video whose files were all refused has no revision, and displaces nothing.
    for each in thumbnails_among([each for each in study if each.is_still or each.revision]):
        if not (each.signed_version or each.hold_reason):
            each.ignore_reason = THUMBNAILS
            withdraw_row(store, each, NODE, THUMBNAILS)


def _keep_refused(store: Store, arrival: Arrival, reason: str) -> None:
    """Keep a refused file, and fail its recording so that the other parts are not scored as the whole."""
    log.warning("refused", sender=arrival.sender.ae_title, reason=reason)
    flush(arrival.path)
    with store.write() as session:
        same_uid = select(InstanceRow).where(InstanceRow.uid_key == arrival.uid_key)
        earlier = session.scalars(same_uid).all() if text_of(arrival.header, "SOPInstanceUID") else []
        if any(each.disposition == Disposition.REFUSED and each.reason == reason and each.file for each in earlier):
            return
        is_part = arrival.recording_id and not any(each.disposition == Disposition.ACCEPTED for each in earlier)
        row = _recording(store, session, arrival) if is_part else None
        if row and _is_thumbnail(arrival, row):
            row = None
        file = f"refused/{uuid.uuid4().hex}.dcm"
        store.folder.keep(arrival.path, store.folder.received(file))
        _record(session, arrival, row.id if row else None, Disposition.REFUSED, file, "").reason = reason
        if row:
            update_failure(session, row)
        audit(session, Actor(arrival.sender.ae_title), "refuse", row.id if row else None, reason)


def _keep(store: Store, arrival: Arrival, digest: str) -> str:
    file = f"{arrival.recording_id}/{key_of(arrival.uid_key, digest)}.dcm"
    store.folder.keep(arrival.path, store.folder.received(file))
    return file


def _record(
    session: Session, arrival: Arrival, recording_id: str | None, disposition: Disposition, file: str, digest: str
) -> InstanceRow:
    row = InstanceRow(
        recording_id=recording_id, uid_key=arrival.uid_key, patient_key=arrival.patient_key, digest=digest
    )
    row.disposition = disposition
    row.file = file
    row.sender = arrival.sender.ae_title
    row.received_at = time.time()
    session.add(row)
    return row
