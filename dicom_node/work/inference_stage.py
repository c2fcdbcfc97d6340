"""The second stage: run the model on a recording and store its inference result."""

import asyncio
import threading
import time
from functools import partial

from dicom_node.errors import InputError
from dicom_node.logs import log
from dicom_node.store.database import Store
from dicom_node.store.tables import RecordingRow
from dicom_node.work import jobs, pending
from dicom_node.work.isolation import Job, run_isolated
from dicom_node.work.steps import job_step, step


def infer(store: Store, recording_id: str, stopping: threading.Event) -> None:
    """Run inference on a recording if that is still pending, and record the outcome. Call it in a workflow."""
    started = time.monotonic()
    revision = step("find revision", partial(_pending_revision, store, recording_id))
    if revision is None:
        return
    failure = job_step("infer", partial(_run, store, recording_id, revision), stopping)
    step("record inference", partial(_record, store, recording_id, revision, failure))
    log.info("inference", recording=recording_id, seconds=round(time.monotonic() - started, 2), failure=failure)


def _pending_revision(store: Store, recording_id: str) -> int | None:
    query = pending.inferences().where(RecordingRow.id == recording_id)
    with store.read() as session:
        return session.scalar(query.with_only_columns(RecordingRow.revision))


async def _run(store: Store, recording_id: str, revision: int) -> None:
    if job := await asyncio.to_thread(_job, store, recording_id, revision):
        await run_isolated(job, store.settings.limits.stall_s, partial(_note_progress, store, recording_id, revision))


def _job(store: Store, recording_id: str, revision: int) -> Job[None] | None:
    """Return the job, or None if an earlier run stored this revision's result or a later revision replaced it."""
    target = store.folder.inference(recording_id, revision)
    with store.read() as session:
        row = session.get_one(RecordingRow, recording_id)
        feeds = row.feeds
    if row.revision != revision or target.exists() or not feeds:
        return None
    if row.purged:
        raise InputError("Some of its files are past retention; send it again.")
    return partial(jobs.infer, store.settings, feeds, target, trimmed=row.trimmed)


def _note_progress(store: Store, recording_id: str, revision: int, share: float) -> bool:
    """Store the progress, and return whether the result is still wanted."""
    with store.write() as session:
        row = session.get_one(RecordingRow, recording_id)
        is_wanted = row.revision == revision and not row.problem
        row.progress = share if is_wanted else None
        return is_wanted


def _record(store: Store, recording_id: str, revision: int, failure: str | None) -> None:
    with store.write() as session:
        row = session.get_one(RecordingRow, recording_id)
        row.progress = None
        if row.revision != revision:
            return
        if failure:
            row.failure = f"Inference failed. {failure}"
        elif store.folder.inference(recording_id, revision).exists():
            row.inferred_revision = revision
