"""What work is due. The database alone decides that, so no crash can lose a step or make one count twice."""

import time

from sqlalchemy import ColumnElement, Select, and_, exists, or_, select
from sqlalchemy.orm import aliased

from dicom_node.store.tables import OPEN, DeliveryRow, DeliveryState, RecordingRow, ReportVersionRow
from reports.report import Status

STILLS_SETTLE_S = 3
BUILD_FAILED = "Writing the reports failed."


def _in_good_standing() -> ColumnElement[bool]:
    return and_(RecordingRow.held.is_(None), RecordingRow.failure.is_(None), RecordingRow.ignored.is_(None))


def inferences() -> Select[str]:
    """Reading starts on receipt, while the quiet timer still runs. A further part starts it again."""
    now = time.time()
    settled = or_(
        ~RecordingRow.is_stills, RecordingRow.received_at < now - STILLS_SETTLE_S, RecordingRow.quiet_at < now
    )
    unread = RecordingRow.read_revision < RecordingRow.revision
    return select(RecordingRow.id).where(unread, settled, _in_good_standing()).order_by(RecordingRow.received_at)


def preliminary_results() -> Select[RecordingRow]:
    now = time.time()
    unissued = and_(
        RecordingRow.read_revision == RecordingRow.revision, RecordingRow.issued_revision < RecordingRow.revision
    )
    return select(RecordingRow).where(
        unissued, RecordingRow.quiet_at < now, RecordingRow.busy_until < now, _in_good_standing()
    )


def versions() -> Select[str]:
    """In order for each recording, as an edition names the one before it."""
    earlier = aliased(ReportVersionRow)
    waits = exists().where(
        earlier.recording_id == ReportVersionRow.recording_id,
        earlier.number < ReportVersionRow.number,
        ~earlier.built,
    )
    sound = or_(RecordingRow.failure.is_(None), ~RecordingRow.failure.startswith(BUILD_FAILED))
    return (
        select(ReportVersionRow.id)
        .join(RecordingRow)
        .where(~ReportVersionRow.built, ~waits, sound)
        .order_by(ReportVersionRow.issued_at)
    )


def deliveries() -> Select[str, str]:
    """In order for each recording and destination. Only a withdrawal leaves a recording that is held."""
    earlier = aliased(DeliveryRow)
    its_version = aliased(ReportVersionRow)
    waits = exists().where(
        earlier.version_id == its_version.id,
        its_version.recording_id == ReportVersionRow.recording_id,
        its_version.number < ReportVersionRow.number,
        earlier.destination == DeliveryRow.destination,
        earlier.state == DeliveryState.PENDING,
    )
    free = or_(RecordingRow.held.is_(None), ReportVersionRow.status == Status.WITHDRAWN)
    query = (
        select(DeliveryRow.id, DeliveryRow.destination)
        .select_from(DeliveryRow)
        .join(ReportVersionRow)
        .join(RecordingRow)
    )
    return query.where(DeliveryRow.state.in_(OPEN), DeliveryRow.due_at <= time.time(), ~waits, free).order_by(
        ReportVersionRow.issued_at
    )
