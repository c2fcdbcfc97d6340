"""A site in this process: the real store and stages, with the workflow engine's part played by `settle`."""

import shutil
from dataclasses import replace

from dicom_node.intake.spool import take_in
from dicom_node.settings.site import load_settings
from dicom_node.store import studies, versions
from dicom_node.store.database import Store
from dicom_node.store.listing import summary_of
from dicom_node.store.tables import RecordingRow
from dicom_node.work import due, isolation
from dicom_node.work.stages import Stages
from lewis_model.storage import dump_inference, load_inference
from tests.peers.node import write_settings

READER = versions.Actor("reader1", "Test Reader")


class Site:
    def __init__(self, folder, **settings):
        self.config = write_settings(
            folder / "lewis-node.toml", **{"data": "data", "dicom": {"quiet_s": 0.001}, **settings}
        )
        self.store = Store(load_settings(self.config))
        self.stages = Stages(self.store)
        isolation.warm_up()

    def receive(self, *paths):
        for path in paths:
            copy = shutil.copy(path, self.store.folder.root / "arriving")
            take_in(self.store, type(path)(copy), self.store.settings.sender("SENDER", "127.0.0.1"))
        return self

    def settle(self, lesions=None):
        """Do all that is due. With `lesions`, a new reading holds those in place of the model's."""
        for recording_id in self._due(due.inferences()):
            self.stages.read(recording_id)
            if lesions is not None:
                path = self.store.folder.inference(recording_id, self.row(recording_id).revision) / "reading.npz"
                path.write_bytes(dump_inference(replace(load_inference(path.read_bytes()), lesions=tuple(lesions))))
        with self.store.write() as session:
            for row in session.scalars(due.preliminary_results()).all():
                versions.issue_preliminary(self.store, row)
        tried = set()
        for query, stage in ((due.versions, self.stages.build), (due.deliveries, self.stages.deliver)):
            while waiting := [each for each in self._due(query()) if each not in tried]:
                tried.add(waiting[0])
                stage(waiting[0])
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

    def _due(self, query):
        with self.store.read() as session:
            return session.scalars(query).all()
