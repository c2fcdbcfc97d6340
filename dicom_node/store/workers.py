"""Which workers are alive, by the heartbeat that each records in the database."""

import time

from sqlalchemy import ColumnElement

from dicom_node.settings.site import Settings
from dicom_node.store.database import Store
from dicom_node.store.tables import WorkerRow

HEARTBEATS_TO_MISS = 6


def heartbeat_s(settings: Settings) -> int:
    """Return the time between a worker's heartbeats, in whole seconds from 1 to 30."""
    return min(max(1, int(settings.limits.takeover_s / HEARTBEATS_TO_MISS)), 30)


def record_heartbeat(store: Store) -> None:
    """Record that this node's worker is alive now."""
    with store.write() as session:
        session.merge(WorkerRow(id=store.settings.node_name, seen_at=time.time()))


def is_alive(settings: Settings) -> ColumnElement[bool]:
    """Return the SQL condition that a worker's last heartbeat is within `takeover_s`, or six heartbeats if longer."""
    silence_s = max(settings.limits.takeover_s, HEARTBEATS_TO_MISS * heartbeat_s(settings))
    return WorkerRow.seen_at > time.time() - silence_s
