"""One incoming DICOM connection: reading it quickly and within limits, and knowing what it is doing."""

import os
import socket
import time
from contextlib import suppress
from pathlib import Path

from pynetdicom.association import Association

from dicom_node.errors import LimitError
from dicom_node.intake.spool import check_room
from dicom_node.store.database import Store

MAX_PDU = 2**20
MAX_MESSAGE_IN_MEMORY = 32 * 2**20
CHECK_EVERY = 16 * 2**20
P_DATA = 0x04
MIDDLE_OF_DATASET = 0x00


class Connection:
    """Stands in for pynetdicom's socket reader, which takes 4 KB at a time, believes any length and never times out.

    Attributes:
        transfer_started_at: When the C-STORE in progress began, if there is one.
        refusal: Why that transfer's bytes are being thrown away.
    """

    def __init__(self, association: Association, store: Store) -> None:
        self.association = association
        self.store = store
        self.active_at = time.time()
        self.transfer_started_at: float | None = None
        self.refusal: LimitError | None = None
        self.handling = False
        self._file: Path | None = None
        self._checked_at = 0
        self._at_header = False
        self._body_start = bytearray()
        wrapper = association.dul.socket
        assert wrapper
        assert wrapper.socket
        self._socket = wrapper.socket
        self._socket.settimeout(store.settings.dicom.idle_timeout_s)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        wrapper.recv = self._receive  # type: ignore[method-assign, assignment]

    def drop(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def transfer_ended(self) -> None:
        self.transfer_started_at = None
        self.refusal = None
        self.active_at = time.time()
        self.handling = False

    def closed(self) -> None:
        """pynetdicom leaves the file of a cut transfer behind."""
        self._watch()
        if self._file and not self.handling:
            self._file.unlink(missing_ok=True)

    def _receive(self, count: int) -> bytearray:
        """pynetdicom asks in turn for a PDU's header and for its body."""
        if count > MAX_PDU:
            raise OSError("The PDU is longer than was agreed.")
        self._at_header = not self._at_header
        if self._at_header:
            self._watch()
            return self._next_header()
        begun = self._body_start
        self._body_start = bytearray()
        return begun + self._read(count - len(begun))

    def _next_header(self) -> bytearray:
        """The middle fragments of a dataset go straight to its file. pynetdicom would copy each five times."""
        message = self.association.dimse.message
        file = message._data_set_file if message and self.association.dul.event_queue.empty() else None
        while len(header := self._read(6)) == 6 and file and header[0] == P_DATA:
            length = int.from_bytes(header[2:])
            if not 6 < length <= MAX_PDU:
                break
            item = self._read(6)
            if len(item) < 6 or int.from_bytes(item[:4]) != length - 4 or item[5] != MIDDLE_OF_DATASET:
                self._body_start = item
                break
            file.file.write(self._read(length - 6))
            self._watch()
        return header

    def _read(self, count: int) -> bytearray:
        """Fewer bytes only when the connection has ended."""
        content = bytearray(count)
        with memoryview(content) as view:
            filled = 0
            while filled < count and (more := self._socket.recv_into(view[filled:])):
                filled = filled + more
                self.active_at = time.time()
                self.association.dul._idle_timer.restart()
        del content[filled:]
        return content

    def _watch(self) -> None:
        message = self.association.dimse.message
        if message is None:
            return
        held = message.encoded_command_set.tell() + (message.data_set.tell() if message.data_set else 0)
        if held > MAX_MESSAGE_IN_MEMORY:
            self.drop()
        if (file := message._data_set_file) is None or file.file.closed:
            return
        if Path(file.name) != self._file:
            self._file = Path(file.name)
            self._checked_at = -CHECK_EVERY
            self.transfer_started_at = time.time()
        if self.refusal is None and (size := file.file.tell()) >= self._checked_at + CHECK_EVERY:
            if hasattr(os, "posix_fadvise") and self._checked_at >= 0:
                # Starts writing the new part to disk now, so that little is left for the flush before the answer.
                os.posix_fadvise(file.file.fileno(), self._checked_at, 0, os.POSIX_FADV_DONTNEED)
            self._checked_at = size
            try:
                check_room(self.store, size)
            except LimitError as error:
                # The sender only hears a status once it has sent all, so the rest goes nowhere.
                self.refusal = error
                os.ftruncate(file.file.fileno(), 0)
                with Path(os.devnull).open("wb") as nowhere:
                    os.dup2(nowhere.fileno(), file.file.fileno())
