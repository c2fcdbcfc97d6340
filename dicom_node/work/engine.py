"""The stages as durable workflows on DBOS queues: one for reading, one for reports, one for each destination."""

import threading
import time
import uuid
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from dbos import DBOS, Queue, SetEnqueueOptions, SetWorkflowID
from dbos import error as dbos_error
from sqlalchemy import select

from dicom_node.logs import fault, log
from dicom_node.store.database import Store, database_url
from dicom_node.store.tables import WorkerRow
from dicom_node.store.versions import issue_preliminary
from dicom_node.work import due, isolation
from dicom_node.work.stages import Stages

WORKFLOW_VERSION = "1"
"""DBOS resumes only the workflows of its own version. They take a stage's name and an id, and that must not change."""
PARALLEL_DELIVERIES = 2
KEEP_WORKFLOWS = timedelta(days=1)


class Engine:
    """Queues whatever is due, and works on the queues. Workflows carry ids, never patient data."""

    def __init__(self, store: Store, stopping: threading.Event, wake: threading.Event) -> None:
        self.store = store
        settings = store.settings
        stages = Stages(store, stopping)
        isolation.warm_up()

        @DBOS.step(name="run")
        def run(stage: str, subject: str) -> None:
            try:
                getattr(stages, stage)(subject)
            except Exception as error:
                # Most likely the database is away. The work is still due, so it is queued again.
                log.error("stage interrupted", stage=stage, fault=fault(error))
                time.sleep(settings.limits.first_retry_s)

        @DBOS.workflow(name="stage", max_recovery_attempts=None)
        def workflow(stage: str, subject: str) -> None:
            run(stage, subject)
            wake.set()

        self._workflow = workflow
        DBOS(
            config={
                "name": "lewis-node",
                "system_database_url": database_url(settings, "workflows.sqlite"),
                "application_version": WORKFLOW_VERSION,
                "executor_id": settings.node_name,
                "log_level": "CRITICAL",
                "enable_otlp": False,
            }
        )
        widths = {"read": 1, "build": 1} | {f"to-{name}": PARALLEL_DELIVERIES for name in settings.destinations}
        DBOS.listen_queues(list(widths))
        self.beat()
        DBOS.launch()
        self._queues: dict[str, Queue] = {
            name: DBOS.register_queue(name, worker_concurrency=width, polling_interval_sec=0.5)
            for name, width in widths.items()
        }

    def dispatch(self) -> None:
        with self.store.read() as session:
            anything_quiet = session.scalar(due.preliminary_results().limit(1)) is not None
        if anything_quiet:
            with self.store.write() as session:
                for row in session.scalars(due.preliminary_results()).all():
                    try:
                        issue_preliminary(self.store, row)
                    except OSError as error:
                        row.failure = f"The stored reading cannot be opened ({error.strerror}); rescore the study."
        with self.store.read() as session:
            work = [("read", "read", subject) for subject in session.scalars(due.inferences())]
            work += [("build", "build", subject) for subject in session.scalars(due.versions())]
            if not self.store.settings.shadow:
                work += [(f"to-{name}", "deliver", subject) for subject, name in session.execute(due.deliveries())]
        queued = DBOS.list_queued_workflows(load_input=False, load_output=False) if work else []
        active = {each.workflow_id.partition("/")[0] for each in queued}
        for queue, stage, subject in work:
            if queue in self._queues and (key := f"{stage}-{subject}") not in active:
                with (
                    suppress(dbos_error.DBOSQueueDeduplicatedError),
                    SetWorkflowID(f"{key}/{uuid.uuid4().hex}"),
                    SetEnqueueOptions(deduplication_id=key),
                ):
                    self._queues[queue].enqueue(self._workflow, stage, subject)
        for queue in {queue for queue, _, _ in work} & self._queues.keys():
            DBOS.wake_queue(queue)

    def beat(self) -> None:
        with self.store.write() as session:
            session.merge(WorkerRow(id=self.store.settings.node_name, seen_at=time.time()))

    def take_over(self) -> None:
        """Put the workflows of workers that have gone silent back on their queues."""
        silent = select(WorkerRow.id).where(WorkerRow.seen_at < time.time() - self.store.settings.limits.takeover_s)
        with self.store.read() as session:
            names = [name for name in session.scalars(silent) if name != self.store.settings.node_name]
        if names and DBOS.recover_workflows(names):
            log.warning("took over", workers=names)

    def forget_finished(self) -> None:
        before = (datetime.now(UTC) - KEEP_WORKFLOWS).isoformat()
        finished = DBOS.list_workflows(
            status=["SUCCESS", "ERROR"], end_time=before, limit=5000, load_input=False, load_output=False
        )
        DBOS.delete_workflows([each.workflow_id for each in finished])
