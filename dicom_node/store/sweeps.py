"""How each source's last sweep went. The audit trail holds that, so every node of a site knows it."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from dicom_node.settings.site import Settings
from dicom_node.store.audit import NODE, audit
from dicom_node.store.database import Store
from dicom_node.store.tables import AuditRow

SWEPT = "sweep"
FAILED = "sweep failed"


def note_sweep(store: Store, source: str, *, failed: bool) -> None:
    """Record that a source was asked for its recent studies."""
    with store.write() as session:
        audit(session, NODE, FAILED if failed else SWEPT, None, source)


def failed_sweeps(session: Session, settings: Settings) -> list[str]:
    """Return the names of the swept sources whose last sweep failed."""
    latest = select(AuditRow.action).where(AuditRow.action.in_((SWEPT, FAILED))).order_by(AuditRow.at.desc()).limit(1)
    return [
        name
        for name, peer in settings.sources.items()
        if peer.sweep_days and session.scalar(latest.where(AuditRow.detail == name)) == FAILED
    ]
