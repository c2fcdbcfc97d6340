"""`lewis-node serve`: starts the parts that this node's roles call for, and stops them cleanly."""

import multiprocessing.util
import os
import shutil
import signal
import tempfile
import threading
import time
from collections.abc import Callable
from typing import NoReturn

from filelock import FileLock, Timeout
from sqlalchemy import update

from dicom_node.errors import SettingsError
from dicom_node.intake.receiver import Receiver
from dicom_node.intake.stow import Transfers
from dicom_node.logs import configure_logs, fault, log
from dicom_node.operations.retention import apply_retention
from dicom_node.settings.site import Settings
from dicom_node.store.database import Store
from dicom_node.store.tables import RecordingRow
from dicom_node.web.server import WebServer
from dicom_node.work.engine import Engine
from lewis_model.bundles import Bundle

DISPATCH_EVERY_S = 0.25
BUSY_FOR_S = 1.5
STOP_GRACE_S = 8


class Service:
    def __init__(self, settings: Settings) -> None:
        configure_logs()
        os.umask(0o077)
        if "worker" in settings.roles:
            Bundle.open(settings.model.bundle)
        self.settings = settings
        self.store = Store(settings)
        self.stopping = threading.Event()
        self.wake = threading.Event()
        self.receiver: Receiver | None = None
        self._stow_transfers: Transfers = {}
        self._lock = FileLock(settings.data / f"{settings.node_name}.lock")

    def start(self) -> list[str]:
        """Gives the lines that tell an administrator where the node is."""
        settings = self.settings
        self._claim_scratch()
        try:
            self.web = WebServer(self.store, self._stow_transfers, self.wake.set)
            self.receiver = Receiver(self.store, self.wake.set) if "receiver" in settings.roles else None
        except OSError as error:
            ports = f"{settings.dicom.port} (DICOM) or {settings.web.port} (web)"
            raise SettingsError(f"Port {ports} cannot be opened: {error.strerror or 'it is in use'}.") from error
        lines = self.web.addresses()
        if self.receiver:
            self._restart_quiet_timers()
            self._every(min(0.25, settings.dicom.quiet_s / 2), self._note_transfers)
        if "worker" in settings.roles:
            engine = Engine(self.store, self.stopping, self.wake)
            self._every(DISPATCH_EVERY_S, engine.dispatch, self.wake)
            self._every(settings.limits.takeover_s / 6, engine.beat)
            self._every(settings.limits.takeover_s / 3, engine.take_over)
            self._every(600, engine.forget_finished)
            self._every(600, lambda: apply_retention(self.store))
        if self.receiver:
            threading.Thread(target=self.receiver.server.serve_forever, daemon=True).start()
            lines.insert(0, f"DICOM: {settings.dicom.ae_title}@{settings.dicom.host}:{settings.dicom.port}")
        threading.Thread(target=self.web.server.serve, daemon=True).start()
        log.info("started", node=settings.node_name, roles=sorted(settings.roles), shadow=settings.shadow)
        return lines

    def run(self, say: Callable[[str], None]) -> NoReturn:
        asked: list[int] = []
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda number, _: asked.append(number))
        for line in self.start():
            say(line)
        while not asked:
            time.sleep(0.1)
        self.stopping.set()
        if self.receiver:
            self.receiver.stop(STOP_GRACE_S)
        log.info("stopped")
        shutil.rmtree(self.store.folder.scratch(self.settings.node_name), ignore_errors=True)
        # All state is durable at every moment. Waiting for threads would mean waiting for a whole recording.
        os._exit(0)

    def _claim_scratch(self) -> None:
        try:
            self._lock.acquire(timeout=2)
        except Timeout as error:
            raise SettingsError(f'A node named "{self.settings.node_name}" already uses this data folder.') from error
        scratch = self.store.folder.scratch(self.settings.node_name)
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir(parents=True, exist_ok=True)
        # multiprocessing puts a socket in the temporary folder, whose path must be short: let it choose first.
        multiprocessing.util.get_temp_dir()
        # pynetdicom receives into the temporary folder. Here that is private, and a rename away from the spool.
        tempfile.tempdir = str(scratch)

    def _restart_quiet_timers(self) -> None:
        """Senders could not reach a node that was down, so its silence says nothing."""
        waiting = update(RecordingRow).where(RecordingRow.issued_revision < RecordingRow.revision)
        with self.store.write() as session:
            session.execute(waiting.values(quiet_at=time.time() + self.settings.dicom.quiet_s))

    def _note_transfers(self) -> None:
        """A transfer that began before a recording fell quiet may be its next part."""
        assert self.receiver
        for sender, started_at in [*self.receiver.transfers(), *list(self._stow_transfers.values())]:
            unissued = RecordingRow.issued_revision < RecordingRow.revision
            waiting = update(RecordingRow).where(
                unissued, RecordingRow.sender == sender, RecordingRow.quiet_at > started_at
            )
            with self.store.write() as session:
                session.execute(
                    waiting.where(RecordingRow.quiet_at < time.time() + BUSY_FOR_S).values(
                        busy_until=time.time() + BUSY_FOR_S
                    )
                )

    def _every(self, seconds: float, task: Callable[[], None], wake: threading.Event | None = None) -> None:
        def loop() -> None:
            sleep = wake or threading.Event()
            while not self.stopping.is_set():
                sleep.clear()
                try:
                    task()
                except Exception as error:
                    log.error("task failed", fault=fault(error))
                    time.sleep(1)
                time.sleep(0.02)
                sleep.wait(seconds)

        threading.Thread(target=loop, daemon=True).start()
