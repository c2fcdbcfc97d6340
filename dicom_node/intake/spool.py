"""Taking in one received file: checking it, keeping it durably, and placing it in its recording."""

import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from pydicom import Dataset
from sqlalchemy import select
from sqlalchemy.orm import Session

from dicom_node.errors import InputError, LimitError
from dicom_node.logs import log
from dicom_node.recordings.header import read_header
from dicom_node.recordings.instance import instance_from, is_recording
from dicom_node.settings.site import Sender
from dicom_node.store.database import Store
from dicom_node.store.folder import flush, key_of
from dicom_node.store.studies import describe, update_failure
from dicom_node.store.tables import InstanceRow, RecordingRow, Standing
from dicom_node.store.versions import NODE, Actor, audit, withdraw_row
from reports.subject import patient_of, text_of

OTHER_CONTENT = "An instance arrived again under the same UID with other content or another patient."
TWO_PATIENTS = "The study holds more than one patient."
THUMBNAILS = "These stills accompany the study's video."


@dataclass(frozen=True)
class Arrival:
    path: Path
    header: Dataset
    sender: Sender

    @property
    def uid_key(self) -> str:
        return key_of(text_of(self.header, "SOPInstanceUID"))

    @property
    def patient_key(self) -> str:
        return key_of(*patient_of(self.header).key)

    @property
    def recording_id(self) -> str | None:
        uids = [text_of(self.header, keyword) for keyword in ("StudyInstanceUID", "SeriesInstanceUID")]
        return key_of(*uids) if all(uids) else None


def check_room(store: Store, size: int) -> None:
    limits = store.settings.limits
    if size > limits.max_file_gib * 2**30:
        raise LimitError(f"The file is past the limit of {limits.max_file_gib:g} GiB.")
    if store.folder.free_gib() < limits.min_free_gib:
        raise LimitError("The node's disk is nearly full.")


def take_in(store: Store, path: Path, sender: Sender) -> Dataset:
    """Return the file's header only once the file is safe, or is nothing to score. Raises `InputError`."""
    header = Dataset()
    try:
        header, pixel_start = read_header(path)
        if not is_recording(header):
            return header
        instance = instance_from(path, header, pixel_start)
    except InputError as error:
        _keep_refused(store, Arrival(path, header, sender), str(error))
        raise
    with ThreadPoolExecutor(1) as pool:
        digest = pool.submit(instance.digest)
        flush(path)
    with store.write() as session:
        _place(store, session, Arrival(path, header, sender), digest.result(), is_still=instance.is_still)
    return header


def _place(store: Store, session: Session, arrival: Arrival, digest: str, *, is_still: bool) -> None:
    namesakes = session.scalars(select(InstanceRow).where(InstanceRow.uid_key == arrival.uid_key)).all()
    if known := next((each for each in namesakes if each.digest == digest), None):
        # A PACS forwards the study again when our result lands. Only a file past retention is wanted back.
        if known.file is None and known.standing == Standing.ACCEPTED:
            known.file = _keep(store, arrival, digest)
            row = session.get_one(RecordingRow, known.recording_id)
            row.touched_at = time.time()
            row.purged = any(each.file is None for each in row.instances if each.standing == Standing.ACCEPTED)
        return

    row = _recording(store, session, arrival, is_still=is_still)
    repeated = any(each.standing == Standing.ACCEPTED for each in namesakes)
    conflict = OTHER_CONTENT if repeated else TWO_PATIENTS if arrival.patient_key != row.patient_key else None
    is_thumbnail = is_still and not row.is_stills
    standing = Standing.CONFLICTING if conflict else Standing.SET_ASIDE if is_thumbnail else Standing.ACCEPTED
    _record(session, arrival, row.id, standing, _keep(store, arrival, digest), digest)
    if conflict:
        row.held = conflict
    elif not is_thumbnail:
        row.revision = row.revision + 1
        row.is_stills = is_still
        row.ignored = None
        for earlier in namesakes:
            earlier.standing = Standing.SET_ASIDE
        if row.failure:
            update_failure(session, row)
    _consider_study(store, session, row)
    if row.revision <= 1 or not is_still:
        audit(session, Actor(arrival.sender.ae_title), "receive", row.id, standing)
        log.info("received", recording=row.id, standing=standing)


def _recording(store: Store, session: Session, arrival: Arrival, *, is_still: bool) -> RecordingRow:
    row = session.get(RecordingRow, arrival.recording_id)
    if row is None:
        row = RecordingRow(id=arrival.recording_id, study_key=key_of(text_of(arrival.header, "StudyInstanceUID")))
        row.sender = arrival.sender.ae_title
        row.trimmed = arrival.sender.trimmed
        row.is_stills = is_still
        describe(row, arrival.header, store.settings.zone)
        session.add(row)
        row.received_at = 0
        row.quiet_at = 0
        study = session.scalars(select(RecordingRow).where(RecordingRow.study_key == row.study_key)).all()
        if len({each.patient_key for each in study}) > 1:
            for each in study:
                each.held = TWO_PATIENTS
    row.received_at = time.time()
    row.quiet_at = row.received_at + store.settings.dicom.quiet_s
    return row


def _consider_study(store: Store, session: Session, row: RecordingRow) -> None:
    """Stills wait while any of their study arrives, and give way to its video."""
    study = session.scalars(select(RecordingRow).where(RecordingRow.study_key == row.study_key)).all()
    has_video = any(not each.is_stills and each.revision and each.patient_key == row.patient_key for each in study)
    for each in study:
        if each.issued_revision < each.revision:
            each.quiet_at = row.quiet_at
        if has_video and each.is_stills and not (each.standing or each.held):
            each.ignored = THUMBNAILS
            withdraw_row(store, each, NODE, THUMBNAILS)


def _keep_refused(store: Store, arrival: Arrival, reason: str) -> None:
    """A refused part fails its recording, so that the rest is not scored as if it were the whole."""
    log.warning("refused", sender=arrival.sender.ae_title, reason=reason)
    flush(arrival.path)
    with store.write() as session:
        namesakes = select(InstanceRow).where(InstanceRow.uid_key == arrival.uid_key)
        earlier = session.scalars(namesakes).all() if text_of(arrival.header, "SOPInstanceUID") else []
        if any(each.standing == Standing.REFUSED and each.reason == reason and each.file for each in earlier):
            return
        is_part = arrival.recording_id and not any(each.standing == Standing.ACCEPTED for each in earlier)
        is_still = text_of(arrival.header, "NumberOfFrames") in ("", "1")
        row = _recording(store, session, arrival, is_still=is_still) if is_part else None
        row = None if row and is_still and not row.is_stills else row
        file = f"refused/{uuid.uuid4().hex}.dcm"
        store.folder.keep(arrival.path, store.folder.received(file))
        _record(session, arrival, row.id if row else None, Standing.REFUSED, file, "").reason = reason
        if row:
            update_failure(session, row)
        audit(session, Actor(arrival.sender.ae_title), "refuse", row.id if row else None, reason)


def _keep(store: Store, arrival: Arrival, digest: str) -> str:
    file = f"{arrival.recording_id}/{key_of(arrival.uid_key, digest)}.dcm"
    store.folder.keep(arrival.path, store.folder.received(file))
    return file


def _record(
    session: Session, arrival: Arrival, recording_id: str | None, standing: Standing, file: str, digest: str
) -> InstanceRow:
    row = InstanceRow(
        recording_id=recording_id, uid_key=arrival.uid_key, patient_key=arrival.patient_key, digest=digest
    )
    row.standing = standing
    row.file = file
    row.sender = arrival.sender.ae_title
    row.received_at = time.time()
    session.add(row)
    return row
