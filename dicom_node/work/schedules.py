"""A worker's periodic jobs, as DBOS schedules. DBOS fires each tick once, however many workers there are."""

import threading
import time
from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial

from dbos import DBOS, ScheduleInput
from sqlalchemy import delete

from dicom_node.delivery import dimse
from dicom_node.intake.pull.sweep import sweep
from dicom_node.logs import log
from dicom_node.operations.retention import apply_retention
from dicom_node.settings.destinations import DicomDestination
from dicom_node.settings.site import Settings
from dicom_node.store.database import Store
from dicom_node.store.tables import WorkerRow
from dicom_node.work.dispatcher import Dispatcher
from dicom_node.work.steps import InterruptionError, step
from dicom_node.work.watchdog import Watchdog, take_over
from lewis_model.errors import LewisError

KEEP_WORKFLOWS = timedelta(minutes=10)
FORGET_WORKERS_AFTER = timedelta(days=7)
DELETE_AT_ONCE = 5000
LONGEST_LOOK_S = 2


@dataclass(frozen=True)
class PeriodicJob:
    """A job with a schedule and a queue of its own, so that a slow one delays no other.

    Attributes:
        cron: A cron expression whose first field is the second.
    """

    cron: str
    run: Callable[[], None]


def start_worker(dispatcher: Dispatcher) -> None:
    """Start the dispatcher, the periodic jobs and the watchdog. Work, retention and the sweep begin at once."""
    store = dispatcher.store
    jobs = {
        "retention": PeriodicJob("0 */10 * * * *", partial(apply_retention, store)),
        "remind": PeriodicJob("30 */5 * * * *", partial(remind_senders, store.settings)),
        "sweep": PeriodicJob("15 20 * * * *", partial(sweep, store)),
        "prune": PeriodicJob("0 * * * * *", partial(prune, store)),
    }

    @DBOS.workflow(name="periodic")
    def workflow(scheduled_at: datetime, name: str) -> None:
        try:
            with dispatcher.attending():
                step(name, jobs[name].run)
        except InterruptionError as error:
            log.error("periodic job failed", job=name, fault=str(error))

    schedules: list[ScheduleInput] = [
        {"schedule_name": name, "workflow_fn": workflow, "schedule": job.cron, "context": name, "queue_name": name}
        for name, job in jobs.items()
    ]

    def apply_schedules() -> None:
        _drop_stale_schedules(jobs)
        DBOS.apply_schedules(schedules)

    dispatcher.start(list(jobs))
    apply_schedules()
    Watchdog(dispatcher, apply_schedules).start()
    shortest_timer_s = min(store.settings.limits.first_retry_s, store.settings.dicom.quiet_s)
    every_s = min(max(1, shortest_timer_s), LONGEST_LOOK_S)
    threading.Thread(target=dispatcher.keep_looking, args=(every_s,), name="looking", daemon=True).start()
    DBOS.trigger_schedule("retention")
    DBOS.trigger_schedule("sweep")


def remind_senders(settings: Settings) -> None:
    """Tell each PACS that is both a destination and a sender that the node is up, if it answers."""
    senders = {sender.ae_title for sender in settings.senders}
    for peer in settings.destinations.values():
        if isinstance(peer, DicomDestination) and peer.remind and (peer.ae_title in senders or not senders):
            with suppress(LewisError):
                dimse.remind(settings.dicom.ae_title, peer)


def prune(store: Store) -> None:
    """Delete DBOS's records of old workflows and ticks, and forget the workers that are long gone."""
    before = (datetime.now(UTC) - KEEP_WORKFLOWS).isoformat()
    old = partial(DBOS.list_workflows, end_time=before, limit=DELETE_AT_ONCE, load_input=False, load_output=False)
    finished = old(status=["SUCCESS", "ERROR", "CANCELLED"])
    never_run = old(status="ENQUEUED", name="periodic")
    DBOS.delete_workflows([each.workflow_id for each in (*finished, *never_run)])

    take_over(store)  # Once a worker is forgotten, nothing would release its workflows.
    long_ago = time.time() - FORGET_WORKERS_AFTER.total_seconds()
    with store.write() as session:
        session.execute(delete(WorkerRow).where(WorkerRow.seen_at < long_ago, WorkerRow.id != store.settings.node_name))


def _drop_stale_schedules(jobs: Container[str]) -> None:
    """Delete the schedules that have no job, or last fired while the clock was ahead: DBOS would wait for that time."""
    soon = datetime.now(UTC) + timedelta(seconds=5)
    for schedule in DBOS.list_schedules():
        fired_at = schedule["last_fired_at"]
        if schedule["schedule_name"] not in jobs or (fired_at and datetime.fromisoformat(fired_at) > soon):
            DBOS.delete_schedule(schedule["schedule_name"])
