"""Put pending work on DBOS queues and run it: one queue for each stage and for each destination."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from dbos import DBOS, SetEnqueueOptions
from dbos import error as dbos_error
from sqlalchemy.exc import SQLAlchemyError

from dicom_node.logs import fault, log
from dicom_node.store.database import Store, workflow_database_url
from dicom_node.store.holdings import follow_settings
from dicom_node.store.tables import DeliveryRow, PullRow
from dicom_node.store.versions import issue_preliminary
from dicom_node.work import isolation, pending
from dicom_node.work.arrangement_stage import arrange
from dicom_node.work.build_stage import build
from dicom_node.work.delivery_stage import deliver
from dicom_node.work.inference_stage import infer
from dicom_node.work.pull_stage import pull
from dicom_node.work.steps import InterruptionError
from lewis_model.errors import LewisError

WORKFLOW_VERSION = "1"
"""DBOS resumes only workflows of its own version, so this stays. They take a stage's name and an id."""
# The names of stages and queues are stored with the workflows.
PULL = "pull"
ARRANGE = "arrange"
INFER = "read"
BUILD = "build"
DELIVER = "deliver"
PARALLEL_DELIVERIES = 2
QUEUE_POLL_S = 5
"""A look for work wakes the queues that have some, so only periodic jobs and outdated workflows wait this long."""
WINDING_UP_S = 0.1
"""DBOS frees a stage's place on its queue only a moment after the stage has ended."""
LOW_PRIORITY = 1
"""The DBOS priority of work that can wait. Work without one goes first."""


class Work(NamedTuple):
    """A pending stage: its queue, its name, and the id of its pull, recording, report version or delivery.

    Attributes:
        lane: Of a delivery, its study and destination. They have one at a time, so that none overtakes another.
        can_wait: It lets others go first: a pulled study routed ones, and the sweep's pull a reader's.
    """

    queue: str
    stage: str
    subject: str
    lane: str = ""
    can_wait: bool = False

    @property
    def key(self) -> str:
        """The deduplication id, by which DBOS keeps the same work from being queued twice."""
        return f"{self.stage}-{self.lane or self.subject}"


class Dispatcher:
    """Queues the work that the database says is pending, and runs the stages as DBOS workflows.

    It looks for work after each stage and on `wake`. DBOS is global, so a process can start only one at a time.

    Attributes:
        attended: The ids of the workflows that a thread of this process is running.
        interrupted: The subjects whose last stage was interrupted.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self.stopping = threading.Event()
        self.attended: set[str] = set()
        self.interrupted: set[str] = set()
        self._thread = ThreadPoolExecutor(1, "dispatcher")
        self._next: Future[list[Work] | None] | None = None
        self._lock = threading.Lock()
        self._stage_ended = threading.Event()
        self._stages: dict[str, Callable[[str], None]] = {
            PULL: partial(pull, store),
            ARRANGE: partial(arrange, store, stopping=self.stopping),
            INFER: partial(infer, store, stopping=self.stopping),
            BUILD: partial(build, store, stopping=self.stopping),
            DELIVER: partial(deliver, store),
        }
        self._concurrency = {PULL: 1, ARRANGE: 2, INFER: 1, BUILD: 1}
        self._concurrency |= {_queue_of(name): PARALLEL_DELIVERIES for name in store.settings.destinations}

        @DBOS.workflow(name="stage", max_recovery_attempts=None)
        def workflow(stage: str, subject: str) -> None:
            with self.attending():
                self._run(stage, subject)

        self._workflow = workflow

    def start(self, other_queues: Sequence[str] = ()) -> None:
        """Launch DBOS, which resumes this worker's unfinished workflows.

        Args:
            other_queues: Further queues to work on, one workflow at a time.
        """
        settings = self.store.settings
        follow_settings(self.store)
        isolation.warm_up()
        DBOS(
            config={
                "name": "lewis-node",
                "system_database_url": workflow_database_url(settings),
                "application_version": WORKFLOW_VERSION,
                "executor_id": settings.node_name,
                "log_level": "CRITICAL",
                "enable_otlp": False,
            }
        )
        DBOS.listen_queues([*self._concurrency, *other_queues])
        DBOS.launch()
        for name, concurrency in (self._concurrency | dict.fromkeys(other_queues, 1)).items():
            DBOS.register_queue(name, worker_concurrency=concurrency, polling_interval_sec=QUEUE_POLL_S)

    def keep_looking(self, every_s: float) -> None:
        """Look for work until `stop`, for what no event here announces: timers, and other processes' changes.

        Run it in a thread. As a DBOS schedule, each look would cost several times as much.
        """
        while not self.stopping.is_set():
            self.wake()
            if self._stage_ended.wait(every_s):
                self._stage_ended.clear()
                self.stopping.wait(WINDING_UP_S)

    def stop(self) -> None:
        """Queue nothing more. A job that dies from now on is not counted against its study."""
        self.stopping.set()

    @contextmanager
    def attending(self) -> Iterator[None]:
        """Count the calling workflow as `attended` within the block."""
        workflow_id = DBOS.workflow_id
        assert workflow_id
        self.attended.add(workflow_id)
        try:
            yield
        finally:
            self.attended.discard(workflow_id)

    def wake(self) -> Future[list[Work] | None]:
        """Look for pending work and queue it, in the dispatcher's own thread. Calls close together share one look.

        Returns:
            A future of all pending work, queued before or now; of None if the look failed, which is logged.
        """
        with self._lock:
            if self._next is None:
                self._next = self._thread.submit(self._dispatch)
            return self._next

    def _dispatch(self) -> list[Work] | None:
        with self._lock:
            self._next = None
        if self.stopping.is_set():
            return None
        try:
            work = find_work(self.store)
            if work:
                self._enqueue(work)
        except Exception as error:
            log.error("dispatch failed", fault=fault(error))
            return None
        return work

    def _enqueue(self, work: list[Work]) -> None:
        queues = sorted({each.queue for each in work})
        active = DBOS.list_queued_workflows(queue_name=queues, load_input=False, load_output=False)
        keys = {each.deduplication_id for each in active}
        for each in work:
            # Release 0.1.0 queued a delivery without a lane.
            if keys.isdisjoint((each.key, each._replace(lane="").key)):
                priority = LOW_PRIORITY if each.can_wait else None
                options = SetEnqueueOptions(deduplication_id=each.key, priority=priority)
                # Another worker may have queued it meanwhile.
                with suppress(dbos_error.DBOSQueueDeduplicatedError), options:
                    DBOS.enqueue_workflow(each.queue, self._workflow, each.stage, each.subject)
        for queue in queues:
            DBOS.wake_queue(queue)

    def _run(self, stage: str, subject: str) -> None:
        try:
            self._stages[stage](subject)
            self.interrupted.discard(subject)
        except InterruptionError as error:
            self.interrupted.add(subject)
            log.error("stage interrupted", stage=stage, fault=str(error))
            DBOS.sleep(self.store.settings.limits.first_retry_s)
        self.wake()
        self._stage_ended.set()


def find_work(store: Store) -> list[Work]:
    """Issue the preliminary versions that are due, and return all pending work."""
    _issue_preliminary_versions(store)
    with store.read() as session:
        work = [
            Work(stage, stage, subject, can_wait=can_wait)
            for stage, query in ((ARRANGE, pending.arrangements()), (INFER, pending.inferences()))
            for subject, can_wait in session.execute(query.add_columns(pending.IS_PULLED))
        ]
        work += [
            Work(PULL, PULL, subject, can_wait=can_wait)
            for subject, can_wait in session.execute(pending.pulls().add_columns(PullRow.owner.is_(None)))
        ]
        work += [Work(BUILD, BUILD, subject) for subject in session.scalars(pending.builds())]
        if not store.settings.shadow:
            # Another worker's settings may have a destination that this one's lack.
            own = pending.deliveries().where(DeliveryRow.destination.in_(store.settings.destinations))
            work += [Work(_queue_of(to), DELIVER, each, f"{study}-{to}") for each, to, study in session.execute(own)]
    return work


def _issue_preliminary_versions(store: Store) -> None:
    with store.read() as session:
        if session.scalar(pending.preliminary_versions().limit(1)) is None:
            return
    with store.write() as session:
        for row in session.scalars(pending.preliminary_versions()).all():
            try:
                issue_preliminary(store, row)
            except SQLAlchemyError:
                raise
            except Exception as error:
                cause = error if isinstance(error, LewisError) else f"It failed with {fault(error)}."
                row.failure = f"The stored inference result cannot be used; rescore the study. {cause}"


def _queue_of(destination: str) -> str:
    return f"to-{destination}"
