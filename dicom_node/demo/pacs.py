"""A minimal PACS for the demo."""

import socket
import uuid
from pathlib import Path

from pynetdicom import AE, ALL_TRANSFER_SYNTAXES, AllStoragePresentationContexts, evt
from pynetdicom.events import Event

from dicom_node.delivery.dimse import store_files
from dicom_node.settings.destinations import DicomDestination

LOOPBACK = "127.0.0.1"


def two_free_ports() -> tuple[int, int]:
    """Return two different loopback TCP ports that are free at this moment."""
    with socket.create_server((LOOPBACK, 0)) as first, socket.create_server((LOOPBACK, 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


class SmallPacs:
    """A storage SCP on loopback, which listens once it is made and writes each object into `folder`."""

    ae_title = "DEMO-PACS"

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(parents=True)
        entity = AE(self.ae_title)
        for context in AllStoragePresentationContexts:
            entity.add_supported_context(context.abstract_syntax or "", ALL_TRANSFER_SYNTAXES)
        server = entity.start_server((LOOPBACK, 0), block=False, evt_handlers=[(evt.EVT_C_STORE, self._keep)])
        assert server
        self.server = server
        self.port = server.server_address[1]

    def send(self, path: Path, port: int) -> None:
        """Send a DICOM file to the node that listens on this loopback port."""
        node = DicomDestination(kind="dicom", ae_title="LEWIS", host=LOOPBACK, port=port)
        store_files(self.ae_title, node, [path], lambda _: None)

    def _keep(self, event: Event) -> int:
        (self.folder / f"{uuid.uuid4().hex}.dcm").write_bytes(event.encoded_dataset())
        return 0
