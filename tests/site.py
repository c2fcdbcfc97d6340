"""A site in this process, with the real store, dispatcher and DBOS queues.

It has no periodic jobs, so work starts only in `settle` and a test decides what happens in between.
"""

import shutil
from functools import partial
from unittest.mock import patch

from dbos import DBOS

from dicom_node.intake.spool import take_in
from dicom_node.settings.loading import load_settings
from dicom_node.store import studies, versions
from dicom_node.store.audit import Actor
from dicom_node.store.database import Store
from dicom_node.store.listing import summary_of
from dicom_node.store.tables import RecordingRow
from dicom_node.work import isolation, jobs
from dicom_node.work.dispatcher import Dispatcher
from tests.jobs import infer_with
from tests.peers.node import write_settings
from tests.peers.processes import eventually

READER = Actor("reader1", "Test Reader")
SLOW_RETRIES = {"first_retry_s": 3600, "longest_retry_s": 3600}
"""A delivery that fails is tried again only on `retry`."""
isolation.PRELOADED.append("tests.preloaded")


class Site:
    running = None
    """The dispatcher that DBOS now works for, as a process can have only one."""

    def __init__(self, folder, **settings):
        settings = {"data": "data", "dicom": {"quiet_s": 0.001}, **settings}
        settings["limits"] = SLOW_RETRIES | settings.get("limits", {})
        self.config = write_settings(folder / "lewis-node.toml", **settings)
        self.store = Store(load_settings(self.config))

    @classmethod
    def stop(cls):
        """Shut down the running dispatcher, if there is one."""
        if cls.running:
            cls.running.stop()
            cls.running = None
            DBOS.destroy(destroy_registry=True)

    def receive(self, *paths):
        for path in paths:
            copy = shutil.copy(path, self.store.folder.root / "arriving")
            take_in(self.store, type(path)(copy), self.store.settings.sender("SENDER", "127.0.0.1"))
        return self

    def settle(self, lesions=None):
        """Let the dispatcher do all pending work, and return the newest study.

        With `lesions`, a new inference result has those in place of the model's.
        """
        if not (Site.running and Site.running.store is self.store):
            Site.stop()
            Site.running = Dispatcher(self.store)
            Site.running.start()

        def is_idle():
            was_busy = DBOS.list_queued_workflows(load_input=False)
            return Site.running.wake().result() == [] and not was_busy

        with patch.object(jobs, "infer", jobs.infer if lesions is None else partial(infer_with, lesions)):
            eventually(is_idle, 600, self.studies)
        return self.study

    def studies(self):
        with self.store.read() as session:
            return [summary_of(row) for row in studies.search(session)]

    @property
    def study(self):
        return self.studies()[0]

    def row(self, recording_id=None):
        with self.store.read() as session:
            return session.get(RecordingRow, recording_id or self.study["id"])

    def sign(self, note=""):
        versions.sign(self.store, self.study["id"], self.row().draft_version, READER, note)
        return self.settle()

    def withdraw(self):
        versions.withdraw(self.store, self.study["id"], self.row().draft_version, READER, "Wrong landmarks")
        return self.settle()

    def retry(self):
        studies.retry(self.store, self.study["id"], READER)
        return self.settle()
