"""The last stage: one attempt to send a report version to one destination."""

import random
import time
from functools import partial
from pathlib import Path

from dicom_node.delivery import routes
from dicom_node.errors import DeliveryError, RefusedError
from dicom_node.logs import fault, log
from dicom_node.settings.site import Limits
from dicom_node.store.audit import NODE, audit
from dicom_node.store.database import Store
from dicom_node.store.receipts import StoredReceipts
from dicom_node.store.states import OPEN, DeliveryState
from dicom_node.store.tables import DeliveryRow
from dicom_node.work import pending
from dicom_node.work.steps import step
from lewis_model.errors import LewisError

REFUSAL_SLOWDOWN = 30
MAX_REASON = 1000


def deliver(store: Store, delivery_id: str) -> None:
    """Try a delivery if it is still pending, and record the outcome and any next attempt. Call it in a workflow."""
    # One step, as the peer's reason may name the patient and must not pass through DBOS's tables.
    step("deliver", partial(_attempt, store, delivery_id))


def _attempt(store: Store, delivery_id: str) -> None:
    settings = store.settings
    with store.read() as session:
        if settings.shadow or not session.scalar(pending.deliveries().where(DeliveryRow.id == delivery_id)):
            return
        row = session.get_one(DeliveryRow, delivery_id)
        recording_id = row.version.recording_id
        version = row.version.number
    folder = store.folder.version(recording_id, version)
    sent: set[Path] = set()
    error: DeliveryError | None = None
    try:
        paths = [folder / file for file in row.files]
        peer = settings.destinations[row.destination]
        routes.send(settings.dicom.ae_title, peer, paths, sent.add, StoredReceipts(store, recording_id))
    except LewisError as expected:
        error = expected if isinstance(expected, DeliveryError) else RefusedError(str(expected))
    except Exception as unexpected:
        error = RefusedError(f"Sending failed with {fault(unexpected)}.")
    with store.write() as session:
        row = session.get_one(DeliveryRow, delivery_id)
        if row.state in OPEN:
            row.attempts += 1
            if error:
                row.files = [file for file in row.files if folder / file not in sent]
                _record_failure(row, error, settings.limits)
            else:
                row.files = []
                row.reason = None
                row.state = DeliveryState.SENT
                audit(session, NODE, "deliver", recording_id, f"version {version} to {row.destination}")
    log.info("delivery", recording=recording_id, version=version, destination=row.destination, state=row.state)


def _record_failure(row: DeliveryRow, error: DeliveryError, limits: Limits) -> None:
    is_refusal = isinstance(error, RefusedError)
    row.reason = str(error).replace("\0", "")[:MAX_REASON]
    if is_refusal and _has_successor(row):
        row.state = DeliveryState.REPLACED
        return
    row.state = DeliveryState.REFUSED if is_refusal else DeliveryState.PENDING
    wait_s = limits.first_retry_s * 2 ** min(row.attempts - 1, 20) * (REFUSAL_SLOWDOWN if is_refusal else 1)
    wait_s = min(wait_s, limits.longest_retry_s) * random.uniform(0.8, 1)
    row.next_attempt_at = time.time() + max(wait_s, error.retry_after_s)


def _has_successor(row: DeliveryRow) -> bool:
    """Return whether a later version for the same patient goes to the same destination."""
    later = row.version.recording.versions[row.version.number :]
    return any(
        delivery.destination == row.destination
        for version in later
        if version.patient_key == row.version.patient_key
        for delivery in version.deliveries
    )
