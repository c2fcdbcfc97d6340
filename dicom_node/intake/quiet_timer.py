"""The quiet timer: a recording is whole once its sender has sent nothing for `dicom.quiet_s`."""

import time
import uuid
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import or_, update

from dicom_node.store.database import Store
from dicom_node.store.tables import RecordingRow

BUSY_FOR_S = 1.5
IS_OPEN = or_(RecordingRow.awaits_arrangement, RecordingRow.awaits_preliminary)


class Transfer(NamedTuple):
    """A C-STORE or STOW-RS request in progress: its sender's AE title, and its start in seconds since the epoch."""

    sender: str
    started_at: float


StowTransfers = dict[uuid.UUID, Transfer]


def restart_quiet_timers(store: Store) -> None:
    """Start every running timer again. Call it at start-up, as no sender could reach a node that was down."""
    waiting = update(RecordingRow).where(IS_OPEN)
    with store.write() as session:
        session.execute(waiting.values(quiet_at=time.time() + store.settings.dicom.quiet_s))


def wait_for_transfers(store: Store, transfers: Iterable[Transfer]) -> None:
    """Keep a recording open for `BUSY_FOR_S` more while a transfer that may be its next part is in progress.

    That is any transfer from its sender that began before its timer ran out.
    """
    for transfer in transfers:
        with store.write() as session:
            busy_until = time.time() + BUSY_FOR_S
            waiting = update(RecordingRow).where(
                IS_OPEN,
                RecordingRow.sender == transfer.sender,
                RecordingRow.quiet_at > transfer.started_at,
                RecordingRow.quiet_at < busy_until,
            )
            session.execute(waiting.values(busy_until=busy_until))
