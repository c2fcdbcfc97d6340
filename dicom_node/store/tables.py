"""The database's tables. Times are seconds since the epoch; `_key` columns are hashes, which outlive the files."""

import time
import uuid
from enum import StrEnum
from typing import Any, ClassVar

from sqlalchemy import JSON, Double, ForeignKey, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

from reports.report import Status

SIGNED = (Status.FINAL, Status.AMENDED)


class Table(DeclarativeBase):
    type_annotation_map: ClassVar[dict[Any, Any]] = {float: Double, list[str]: JSON}

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: uuid.uuid4().hex, sort_order=-1)


class State(StrEnum):
    RECEIVING = "receiving"
    QUEUED = "queued"
    READING = "reading"
    AWAITING_REVIEW = "awaiting review"
    SIGNED = "signed"
    WITHDRAWN = "withdrawn"
    HELD = "held"
    FAILED = "failed"
    IGNORED = "ignored"


class RecordingRow(Table):
    """One series. Its `revision` rises whenever it must be read again; the next two say how far the work got."""

    __tablename__ = "recordings"

    study_key: Mapped[str] = mapped_column(index=True)
    patient_key: Mapped[str] = mapped_column(index=True)
    patient_id: Mapped[str]
    patient_name: Mapped[str]
    birth_date: Mapped[str]
    accession: Mapped[str]
    search_text: Mapped[str]
    recorded_on: Mapped[str]
    sender: Mapped[str]
    trimmed: Mapped[bool]
    is_stills: Mapped[bool]
    revision: Mapped[int] = mapped_column(default=0)
    read_revision: Mapped[int] = mapped_column(default=0)
    issued_revision: Mapped[int] = mapped_column(default=0)
    progress: Mapped[float | None]
    held: Mapped[str | None]
    failure: Mapped[str | None]
    ignored: Mapped[str | None]
    purged: Mapped[bool] = mapped_column(default=False)
    received_at: Mapped[float] = mapped_column(index=True)
    touched_at: Mapped[float] = mapped_column(default=0)
    """When a reader last corrected it, or a file past retention came back."""
    quiet_at: Mapped[float]
    busy_until: Mapped[float] = mapped_column(default=0)
    drafts: Mapped[list[str]] = mapped_column(default=list, deferred=True)
    """The reader's successive reviews as JSON, the last of them current."""
    draft_version: Mapped[int] = mapped_column(default=0)
    draft_by: Mapped[str | None]

    instances: Mapped[list["InstanceRow"]] = relationship(order_by="InstanceRow.received_at")
    versions: Mapped[list["ReportVersionRow"]] = relationship(
        back_populates="recording", order_by="ReportVersionRow.number"
    )

    @property
    def latest(self) -> "ReportVersionRow | None":
        return self.versions[-1] if self.versions else None

    @property
    def standing(self) -> "ReportVersionRow | None":
        """The signed edition that is in force."""
        decided = [version for version in self.versions if version.status != Status.PRELIMINARY]
        return decided[-1] if decided and decided[-1].status in SIGNED else None

    @property
    def problem(self) -> str | None:
        return self.ignored or self.held or self.failure

    @property
    def state(self) -> State:
        for reason, state in ((self.ignored, State.IGNORED), (self.held, State.HELD), (self.failure, State.FAILED)):
            if reason:
                return state
        if self.latest and self.issued_revision == self.revision:
            states = {Status.PRELIMINARY: State.AWAITING_REVIEW, Status.WITHDRAWN: State.WITHDRAWN}
            return states.get(Status(self.latest.status), State.SIGNED)
        if self.progress is not None and self.read_revision < self.revision:
            return State.READING
        return State.RECEIVING if time.time() < max(self.quiet_at, self.busy_until) else State.QUEUED


class Standing(StrEnum):
    """What an instance is to its recording."""

    ACCEPTED = "accepted"
    CONFLICTING = "conflicting"
    SET_ASIDE = "set aside"
    REFUSED = "refused"


class InstanceRow(Table):
    """A received file. A refused one belongs to a recording only if its header could be read."""

    __tablename__ = "instances"

    recording_id: Mapped[str | None] = mapped_column(ForeignKey("recordings.id"), index=True)
    uid_key: Mapped[str] = mapped_column(index=True)
    patient_key: Mapped[str]
    digest: Mapped[str]
    standing: Mapped[str] = mapped_column(index=True)
    reason: Mapped[str | None]
    sender: Mapped[str]
    file: Mapped[str | None]
    received_at: Mapped[float]


class ReportVersionRow(Table):
    """One version of a recording's result. None is ever changed or removed once `built`."""

    __tablename__ = "editions"
    __table_args__ = (UniqueConstraint("recording_id", "version", name="one_of_each_version"),)

    recording_id: Mapped[str] = mapped_column(ForeignKey("recordings.id"))
    number: Mapped[int] = mapped_column("version")
    revision: Mapped[int]
    patient_key: Mapped[str]
    status: Mapped[str]
    issued_at: Mapped[float]
    signer_login: Mapped[str | None]
    signer_name: Mapped[str | None]
    note: Mapped[str] = mapped_column(default="")
    review: Mapped[str]
    score: Mapped[int | None]
    score_kind: Mapped[str]
    band: Mapped[str]
    alert: Mapped[str | None]
    built: Mapped[bool] = mapped_column(default=False, index=True)

    recording: Mapped[RecordingRow] = relationship(back_populates="versions")
    deliveries: Mapped[list["DeliveryRow"]] = relationship(back_populates="version", order_by="DeliveryRow.destination")


class DeliveryState(StrEnum):
    """Of a delivery. A refused one is tried again too, until a later edition replaces it."""

    PENDING = "pending"
    REFUSED = "refused"
    SENT = "sent"
    REPLACED = "replaced"


OPEN = (DeliveryState.PENDING, DeliveryState.REFUSED)


class DeliveryRow(Table):
    __tablename__ = "deliveries"

    version_id: Mapped[str] = mapped_column("edition_id", ForeignKey("editions.id"), index=True)
    destination: Mapped[str]
    state: Mapped[str] = mapped_column(default=DeliveryState.PENDING, index=True)
    files: Mapped[list[str]]
    """What is still to be sent, by name in the edition's folder."""
    attempts: Mapped[int] = mapped_column(default=0)
    due_at: Mapped[float] = mapped_column(default=0)
    reason: Mapped[str | None]

    version: Mapped[ReportVersionRow] = relationship(back_populates="deliveries")


class UserRow(Table):
    """`session_key` is what a cookie holds. Changing it ends all of the user's sessions."""

    __tablename__ = "users"

    name: Mapped[str]
    roles: Mapped[list[str]]
    password_hash: Mapped[str]
    session_key: Mapped[str] = mapped_column(index=True)


class AuditRow(Table):
    __tablename__ = "audit"

    at: Mapped[float] = mapped_column(default=time.time, index=True)
    actor: Mapped[str]
    address: Mapped[str] = mapped_column(default="")
    action: Mapped[str]
    recording_id: Mapped[str | None]
    detail: Mapped[str] = mapped_column(default="")


class WorkerRow(Table):
    __tablename__ = "workers"

    seen_at: Mapped[float]
