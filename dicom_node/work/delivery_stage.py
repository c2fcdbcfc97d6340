"""The last stage: one attempt to send a report version to one destination."""

import random
import time
from functools import partial

from sqlalchemy.exc import SQLAlchemyError

from dicom_node.delivery import routes
from dicom_node.delivery.progress import Fate, Progress
from dicom_node.errors import DeliveryError, RefusedError
from dicom_node.logs import fault, log
from dicom_node.settings.site import Limits
from dicom_node.store.audit import NODE, audit
from dicom_node.store.database import Store
from dicom_node.store.holdings import reconcile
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
        before = session.get_one(DeliveryRow, delivery_id)
        recording_id = before.version.recording_id
        version = before.version.number
    files = {store.folder.version(recording_id, version) / file: file for file in before.files}

    def on_progress(progress: Progress) -> None:
        _record_progress(store, before, files[progress.path], progress.fate)

    error: DeliveryError | None = None
    try:
        peer = settings.destinations[before.destination]
        routes.send(settings.dicom.ae_title, peer, list(files), on_progress, StoredReceipts(store, recording_id))
    except LewisError as expected:
        error = expected if isinstance(expected, DeliveryError) else RefusedError(str(expected))
    except SQLAlchemyError:
        raise
    except Exception as unexpected:
        error = RefusedError(f"Sending failed with {fault(unexpected)}.")
    with store.write() as session:
        row = session.get_one(DeliveryRow, delivery_id)
        row.attempts += 1
        if not error:
            row.files = []
            row.unanswered = []
            row.reached = True
            row.reason = None
            row.state = DeliveryState.SENT
            audit(session, NODE, "deliver", recording_id, f"version {version} to {row.destination}")
        elif row.state in OPEN:
            _record_failure(row, error, settings.limits)
        reconcile(row.version.recording)
    log.info("delivery", recording=recording_id, version=version, destination=row.destination, state=row.state)


def _record_progress(store: Store, before: DeliveryRow, file: str, fate: Fate) -> None:
    """Record a file's fate durably, or raise `DeliveryError` if it is about to leave although it is no longer wanted.

    Args:
        before: The delivery as it was before this attempt.
    """
    with store.write() as session:
        row = session.get_one(DeliveryRow, before.id)
        others = [each for each in row.unanswered if each != file]
        if fate is Fate.OFFERED:
            if not session.scalar(pending.deliveries(at_any_time=True).where(DeliveryRow.id == row.id)):
                raise DeliveryError("The study was held or changed while it was being sent.")
            row.unanswered = [*others, file]
        elif fate is Fate.TAKEN:
            row.unanswered = others
            row.files = [each for each in row.files if each != file]
            row.reached = True
        elif file not in before.unanswered:  # Declining it now says nothing of an earlier offer.
            row.unanswered = others


def _record_failure(row: DeliveryRow, error: DeliveryError, limits: Limits) -> None:
    is_refusal = isinstance(error, RefusedError)
    row.reason = str(error).replace("\0", "")[:MAX_REASON]
    row.state = DeliveryState.REFUSED if is_refusal else DeliveryState.PENDING
    wait_s = limits.first_retry_s * 2 ** min(row.attempts - 1, 20) * (REFUSAL_SLOWDOWN if is_refusal else 1)
    wait_s = min(wait_s, limits.longest_retry_s) * random.uniform(0.8, 1)
    row.next_attempt_at = time.time() + max(wait_s, error.retry_after_s)
