"""The three stages. Each checks that it is still due, so running one twice does no harm."""

import json
import random
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path

from sqlalchemy import select

from dicom_node.delivery import routes
from dicom_node.errors import DeliveryError, JobError, RefusedError
from dicom_node.logs import fault, log
from dicom_node.store.database import Store
from dicom_node.store.tables import (
    OPEN,
    DeliveryRow,
    DeliveryState,
    InstanceRow,
    RecordingRow,
    ReportVersionRow,
    Standing,
)
from dicom_node.store.versions import NODE, audit
from dicom_node.work import due, jobs
from dicom_node.work.audience import audience_of, earlier_versions
from dicom_node.work.isolation import Job, run_isolated
from lewis_model.errors import LewisError
from lewis_model.storage import REVIEW
from reports.report import ReportVersion, Signer, Status

TRIES = 3
BUILD_STALLS = 5
"""Building reports no progress, and may have to decode a bare stream up to its last key frame."""
REFUSAL_SLOWDOWN = 30


@dataclass(frozen=True)
class Stages:
    store: Store
    stopping: threading.Event = field(default_factory=threading.Event)

    def read(self, recording_id: str) -> None:
        store = self.store
        with store.read() as session:
            if not session.scalar(due.inferences().where(RecordingRow.id == recording_id)):
                return
            row = session.get_one(RecordingRow, recording_id)
            accepted = (InstanceRow.recording_id == recording_id, InstanceRow.standing == Standing.ACCEPTED)
            files = list(session.scalars(select(InstanceRow.file).where(*accepted)))
        target = store.folder.inference(row.id, row.revision)
        started = time.monotonic()

        def still_wanted(share: float) -> bool:
            with store.write() as session:
                now = session.get_one(RecordingRow, recording_id)
                wanted = now.revision == row.revision and not now.problem
                now.progress = share if wanted else None
                return wanted

        job = partial(jobs.read, store.settings, list(filter(None, files)), target, trimmed=row.trimmed)
        failure = "Some of its files are past retention; send it again." if None in files else None
        failure = failure or self._run(job, target, store.settings.limits.stall_s, still_wanted)
        with store.write() as session:
            now = session.get_one(RecordingRow, recording_id)
            now.progress = None
            if now.revision == row.revision and failure:
                now.failure = f"Reading failed. {failure}"
            elif now.revision == row.revision and target.exists():
                now.read_revision = row.revision
        log.info("read", recording=recording_id, seconds=round(time.monotonic() - started, 2), failure=failure)

    def build(self, version_id: str) -> None:
        store = self.store
        settings = self.store.settings
        with store.read() as session:
            if not session.scalar(due.versions().where(ReportVersionRow.id == version_id)):
                return
            row = session.get_one(ReportVersionRow, version_id)
            audience = audience_of(row, settings)
            earlier = earlier_versions(row)
            predecessor = max(
                (each.number for each in [each for each in earlier if each.deliveries] or earlier), default=None
            )
        signer = Signer(row.signer_login, row.signer_name or "", settings.organization) if row.signer_login else None
        version = ReportVersion(
            row.number, Status(row.status), datetime.fromtimestamp(row.issued_at, settings.zone), signer, row.note
        )
        review = REVIEW.validate_json(row.review)
        target = store.folder.version(row.recording_id, row.number)
        job = partial(jobs.build, settings, row.recording_id, row.revision, review, version, predecessor, audience)
        failure = self._run(job, target, BUILD_STALLS * settings.limits.stall_s)
        with store.write() as session:
            row = session.get_one(ReportVersionRow, version_id)
            if failure:
                row.recording.failure = f"{due.BUILD_FAILED} {failure}"
            elif not row.built:
                outbox = json.loads((target / jobs.OUTBOX).read_bytes())
                row.deliveries = [DeliveryRow(destination=name, files=files) for name, files in outbox.items() if files]
                row.built = True
                for delivery in (delivery for each in earlier_versions(row) for delivery in each.deliveries):
                    if delivery.state == DeliveryState.REFUSED and delivery.destination in outbox:
                        delivery.state = DeliveryState.REPLACED
                audit(session, NODE, "issue", row.recording_id, f"version {row.number}, {row.status}")
        log.info("built", recording=row.recording_id, version=row.number, failure=failure)

    def deliver(self, delivery_id: str) -> None:
        store = self.store
        settings = self.store.settings
        with store.read() as session:
            if settings.shadow or not session.scalar(due.deliveries().where(DeliveryRow.id == delivery_id)):
                return
            row = session.get_one(DeliveryRow, delivery_id)
            recording_id = row.version.recording_id
            version = row.version.number
        folder = store.folder.version(recording_id, version)
        sent: set[Path] = set()
        error: DeliveryError | None = None
        try:
            paths = [folder / file for file in row.files]
            routes.send(settings.dicom.ae_title, settings.destinations[row.destination], paths, sent.add)
        except LewisError as expected:
            error = expected if isinstance(expected, DeliveryError) else RefusedError(str(expected))
        except Exception as unexpected:
            error = RefusedError(f"Sending failed with {fault(unexpected)}.")
        with store.write() as session:
            row = session.get_one(DeliveryRow, delivery_id)
            if row.state in OPEN:
                self._note_attempt(row, [file for file in row.files if error and folder / file not in sent], error)
                if not error:
                    audit(session, NODE, "deliver", recording_id, f"version {version} to {row.destination}")
        # The peer's own reason may name the patient, so it stays in the database.
        log.info("delivery", recording=recording_id, version=version, destination=row.destination, state=row.state)

    def _note_attempt(self, row: DeliveryRow, unsent: list[str], error: DeliveryError | None) -> None:
        limits = self.store.settings.limits
        refused = isinstance(error, RefusedError)
        row.files = unsent
        row.attempts = row.attempts + 1
        row.reason = str(error).replace("\0", "")[:1000] if error else None
        later = row.version.recording.versions[row.version.number :]
        replaced = any(
            delivery.destination == row.destination
            for each in later
            if each.patient_key == row.version.patient_key
            for delivery in each.deliveries
        )
        if error is None:
            row.state = DeliveryState.SENT
        elif refused and replaced:
            row.state = DeliveryState.REPLACED
        else:
            row.state = DeliveryState.REFUSED if refused else DeliveryState.PENDING
            wait_s = limits.first_retry_s * 2 ** min(row.attempts - 1, 20) * (REFUSAL_SLOWDOWN if refused else 1)
            row.due_at = time.time() + max(
                min(wait_s, limits.longest_retry_s) * random.uniform(0.8, 1), error.retry_after_s
            )

    def _run(
        self, job: Job, target: Path, stall_s: float, on_progress: Callable[[float], bool] = lambda share: True
    ) -> str | None:
        """Make `target` unless an earlier run did. Gives the reason if that fails."""
        for attempt in range(1, TRIES + 1):
            try:
                if not target.exists():
                    run_isolated(job, stall_s, on_progress)
                break
            except JobError as error:
                if self.stopping.is_set():
                    threading.Event().wait()  # The node is on its way out, and that is not this file's fault.
                if attempt == TRIES:
                    return f"{error} It is set aside after {TRIES} tries."
            except LewisError as error:
                return str(error)
        return None
