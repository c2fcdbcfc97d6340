"""The audit trail: who did what to which study, and when."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from dicom_node.store.tables import AuditRow


@dataclass(frozen=True)
class Actor:
    """Who does something: a user, a sender or the node.

    Attributes:
        login: What the audit trail records.
        name: What a signed report shows.
        address: The IP address that a request came from.
    """

    login: str
    name: str = ""
    address: str = ""


NODE = Actor("lewis-node")


def audit(session: Session, actor: Actor, action: str, recording_id: str | None = None, detail: str = "") -> None:
    """Add an entry in the caller's transaction, so that it is stored only if the action is."""
    session.add(
        AuditRow(actor=actor.login, address=actor.address, action=action, recording_id=recording_id, detail=detail)
    )


def audit_trail(session: Session, recording_id: str | None = None) -> Iterable[AuditRow]:
    """Return all entries, or those of one recording, oldest first."""
    query = select(AuditRow).order_by(AuditRow.at)
    return session.scalars(query.where(AuditRow.recording_id == recording_id) if recording_id else query)
