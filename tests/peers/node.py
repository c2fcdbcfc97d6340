"""`lewis-node serve` as a process of its own."""

import json
import os
import sys

import httpx
from pydicom.filereader import read_file_meta_info
from pynetdicom import AE, _config

from dicom_node.pynetdicom_internals import keep_answers
from dicom_node.settings.loading import load_settings
from dicom_node.store import studies
from dicom_node.store.database import Store
from dicom_node.store.listing import summary_of
from tests.peers.processes import Process, eventually, unused_port

QUICK = {
    "dicom": {"quiet_s": 0.5},
    "model": {"require_capsule_images": False},
    "limits": {"first_retry_s": 0.1, "longest_retry_s": 1, "min_free_gib": 0},
}


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {as_toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    return json.dumps(value if isinstance(value, bool | int | float) else str(value))


def write_settings(path, **settings):
    merged = {**QUICK, **settings, **{name: QUICK[name] | settings.get(name, {}) for name in QUICK}}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{key} = {as_toml(value)}\n" for key, value in merged.items()))
    return path


def c_store(port, *paths, calling="SENDER"):
    """Send files byte for byte, and give each status; None where there was no answer."""
    _config.STORE_SEND_CHUNKED_DATASET = True
    entity = AE(calling)
    entity.dimse_timeout = 60
    entity.acse_timeout = 60
    for meta in {(m.MediaStorageSOPClassUID, m.TransferSyntaxUID) for m in map(read_file_meta_info, paths)}:
        entity.add_requested_context(*meta)
    association = entity.associate("127.0.0.1", port, ae_title="LEWIS")
    keep_answers(association)
    try:
        return [association.send_c_store(path).get("Status") if association.is_established else None for path in paths]
    except RuntimeError:
        return [None] * len(paths)
    finally:
        association.release()


class Node(Process):
    def __init__(self, folder, prefix=(), env=None, **settings):
        self.dicom_port = unused_port()
        web_port = unused_port()
        settings["dicom"] = {"port": self.dicom_port, **settings.get("dicom", {})}
        settings["web"] = {"port": web_port, **settings.get("web", {})}
        self.config = write_settings(folder / "lewis-node.toml", **{"data": "data", **settings})
        self.url = f"http://127.0.0.1:{web_port}"
        self.store = Store(load_settings(self.config))
        command = [*prefix, sys.executable, "-m", "dicom_node", "serve", "--config", self.config]
        super().__init__(command, folder / "node.log", web_port, env=os.environ | (env or {}))
        self.starts = 0

    def start(self):
        self.starts = self.log.read_text().count('"started"') if self.log.exists() else 0
        return super().start()

    __enter__ = start

    def is_up(self):
        return self.log.read_text().count('"started"') > self.starts

    def send(self, *paths, calling="SENDER"):
        return c_store(self.dicom_port, *paths, calling=calling)

    def get(self, path):
        return httpx.get(self.url + path, trust_env=False)

    def studies(self):
        with self.store.read() as session:
            return [summary_of(row) for row in studies.search(session)]

    def delivered(self, count=1, version=1, seconds=120):
        """Wait until so many studies have this version built and sent everywhere."""

        def done():
            rows = self.studies()
            built = [row for row in rows if (self.store.folder.version(row["id"], version)).exists()]
            wanted = len(self.store.settings.destinations)
            sent = [
                row
                for row in built
                if sum(each["state"] == "sent" and each["version"] == version for each in row["deliveries"]) == wanted
            ]
            return len(sent) >= count and sent

        return eventually(done, seconds, lambda: f"{self.studies()}\n{self.log.read_text()[-3000:]}")
