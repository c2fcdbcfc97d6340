"""Queries for pending work. The database alone decides it, so no crash can lose a stage or make one count twice."""

import time

from sqlalchemy import Select, and_, exists, or_, select
from sqlalchemy.orm import aliased

from dicom_node.store.states import OPEN, DeliveryState, State
from dicom_node.store.tables import DeliveryRow, RecordingRow, ReportVersionRow
from reports.report import Status

STILLS_SETTLE_S = 3


def arrangements() -> Select[str]:
    """Select the ids of the studies whose files are to be arranged, oldest first.

    That happens on receipt, while the quiet timer still runs. After a still it first waits for a short pause.
    """
    return (
        select(RecordingRow.id)
        .where(
            RecordingRow.awaits_arrangement,
            RecordingRow.hold_reason.is_(None),
            RecordingRow.failure.is_(None),
            or_(
                ~RecordingRow.is_still,
                RecordingRow.received_at < time.time() - STILLS_SETTLE_S,
                RecordingRow.quiet_at < time.time(),
            ),
        )
        .order_by(RecordingRow.received_at)
    )


def inferences() -> Select[str]:
    """Select the ids of the arranged recordings that need inference, oldest first. The quiet timer may still run."""
    return (
        select(RecordingRow.id)
        .where(
            RecordingRow.inferred_revision < RecordingRow.revision,
            RecordingRow.state.in_((State.RECEIVING, State.QUEUED, State.READING)),
            ~RecordingRow.awaits_arrangement,
            RecordingRow.unclear_reason.is_(None),
            RecordingRow.incomplete_reason.is_(None),
        )
        .order_by(RecordingRow.received_at)
    )


def preliminary_versions() -> Select[RecordingRow]:
    """Select the recordings that are whole and have an inference result, but no preliminary version of it."""
    return select(RecordingRow).where(
        RecordingRow.awaits_preliminary,
        ~RecordingRow.awaits_arrangement,
        RecordingRow.inferred_revision == RecordingRow.revision,
        RecordingRow.state == State.QUEUED,
    )


def builds() -> Select[str]:
    """Select the ids of the report versions whose files are to be built.

    A version waits for its recording's earlier ones, as its reports refer to theirs.
    """
    earlier = aliased(ReportVersionRow)
    waits = exists().where(
        earlier.recording_id == ReportVersionRow.recording_id,
        earlier.number < ReportVersionRow.number,
        ~earlier.built,
    )
    return (
        select(ReportVersionRow.id)
        .join(RecordingRow)
        .where(~ReportVersionRow.built, ~waits, RecordingRow.build_failure.is_(None))
        .order_by(ReportVersionRow.issued_at)
    )


def deliveries() -> Select[str, str]:
    """Select the id and the destination of each delivery that is to be tried now.

    A destination gets a recording's versions in order. While a study is held, only a withdrawal is sent.
    """
    earlier = aliased(DeliveryRow)
    its_version = aliased(ReportVersionRow)
    waits = exists().where(
        earlier.version_id == its_version.id,
        its_version.recording_id == ReportVersionRow.recording_id,
        its_version.number < ReportVersionRow.number,
        earlier.destination == DeliveryRow.destination,
        earlier.state == DeliveryState.PENDING,
    )
    is_settled = and_(RecordingRow.hold_reason.is_(None), RecordingRow.unclear_reason.is_(None))
    may_leave = or_(is_settled, ReportVersionRow.status == Status.WITHDRAWN)
    return (
        select(DeliveryRow.id, DeliveryRow.destination)
        .select_from(DeliveryRow)
        .join(ReportVersionRow)
        .join(RecordingRow)
        .where(DeliveryRow.state.in_(OPEN), DeliveryRow.next_attempt_at <= time.time(), ~waits, may_leave)
        .order_by(ReportVersionRow.issued_at)
    )
