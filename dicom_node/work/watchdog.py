"""Keep a worker's heartbeat, see that its work moves, and take over that of silent workers.

It has a thread of its own, as it looks after what stops DBOS: a clock that is set back, and a disk that was full.
"""

import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress

from dbos import DBOS
from sqlalchemy import select

from dicom_node.logs import fault, log
from dicom_node.store import workers
from dicom_node.store.database import Store
from dicom_node.store.tables import WorkerRow
from dicom_node.work.dispatcher import Dispatcher, Work


class Watchdog:
    """Makes a round with each heartbeat, until the dispatcher stops.

    Args:
        on_clock_set_back: Is called when the time is earlier than in the round before.
    """

    def __init__(self, dispatcher: Dispatcher, on_clock_set_back: Callable[[], None]) -> None:
        self.dispatcher = dispatcher
        self.store = dispatcher.store
        self.on_clock_set_back = on_clock_set_back
        self._last_time = workers.last_heartbeat(self.store)
        self._unattended: set[str] = set()
        self._work: set[Work] = set()
        self._stuck_since: dict[Hashable, float] = {}

    def start(self) -> None:
        """Record the first heartbeat, and go on in a thread."""
        self._check_clock()
        workers.record_heartbeat(self.store, is_stalled=False)
        threading.Thread(target=self._run, name="watchdog", daemon=True).start()

    def _run(self) -> None:
        while not self.dispatcher.stopping.wait(workers.heartbeat_s(self.store.settings)):
            try:
                self._check_clock()
                workers.record_heartbeat(self.store, is_stalled=self._is_stalled())
                take_over(self.store)
            except Exception as error:
                with suppress(OSError):  # The log may be on the full disk.
                    log.error("heartbeat failed", fault=fault(error))

    def _check_clock(self) -> None:
        if time.time() < self._last_time:
            log.warning("the clock was set back")
            workers.rewind_timers(self.store)
            self.on_clock_set_back()
        self._last_time = time.time()

    def _is_stalled(self) -> bool:
        """Return whether a queue, a stage or the look for work has got nowhere for `limits.stall_s`."""
        try:
            stuck = self._stuck()
        except Exception as error:
            log.error("the work cannot be looked at", fault=fault(error))
            stuck = {"look"}
        now = time.monotonic()
        self._stuck_since = {each: self._stuck_since.get(each, now) for each in stuck}
        return now - min(self._stuck_since.values(), default=now) > self.store.settings.limits.stall_s

    def _stuck(self) -> set[Hashable]:
        """Return the queues on which work waits and none runs or was done, and the work that was interrupted."""
        started = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
        self._release({each.workflow_id for each in started if each.executor_id == self.store.settings.node_name})
        found = self.dispatcher.wake().result(workers.heartbeat_s(self.store.settings))
        if found is None:
            return {"look"}
        work = set(found)
        moving = {each.queue_name for each in started} | {each.queue for each in self._work - work}
        self._work = work
        self.dispatcher.interrupted &= {each.subject for each in work}
        return {*({each.queue for each in work} - moving), *self.dispatcher.interrupted}

    def _release(self, own: set[str]) -> None:
        """Cancel the workflows that no thread has run for two rounds. Their work is queued again if it is pending.

        DBOS leaves one so when it cannot write its outcome, and it would hold its place until a restart.
        """
        unattended = own - self.dispatcher.attended
        if lost := unattended & self._unattended:
            DBOS.cancel_workflows(sorted(lost))
            log.warning("released lost workflows", count=len(lost))
        self._unattended = unattended


def take_over(store: Store) -> None:
    """Cancel the running workflows of silent workers. Their work is still pending, so it is queued again."""
    with store.read() as session:
        silent = list(
            session.scalars(
                select(WorkerRow.id).where(~workers.is_alive(store.settings), WorkerRow.id != store.settings.node_name)
            )
        )
    if not silent:
        return
    abandoned = DBOS.list_workflows(status="PENDING", executor_id=silent, load_input=False, load_output=False)
    if abandoned:
        DBOS.cancel_workflows([each.workflow_id for each in abandoned])
        log.warning("took over", workers=sorted({each.executor_id or "" for each in abandoned}))
