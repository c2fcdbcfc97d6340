"""Which studies the worklist shows, and in which order."""

from collections import Counter
from enum import StrEnum

from sqlalchemy import ColumnElement, Select, and_, case, false, func, or_, select
from sqlalchemy.orm import Session

from dicom_node.store.search_text import search_words
from dicom_node.store.states import OPEN, PullState, State
from dicom_node.store.tables import DeliveryRow, PullRow, RecordingRow, ReportVersionRow

_LATEST_ALERT = (
    select(ReportVersionRow.alert)
    .where(ReportVersionRow.recording_id == RecordingRow.id)
    .order_by(ReportVersionRow.number.desc())
    .limit(1)
    .correlate_except(ReportVersionRow)
    .scalar_subquery()
)
_IS_UNDELIVERED = RecordingRow.id.in_(
    select(ReportVersionRow.recording_id).join(DeliveryRow).where(DeliveryRow.state.in_(OPEN))
)


class View(StrEnum):
    """A filter of the worklist: the studies that wait for one kind of action."""

    AWAITING_REVIEW = "awaiting-review"
    HELD = "held"
    FAILED = "failed"
    UNDELIVERED = "undelivered"


_STATES = {View.AWAITING_REVIEW: State.AWAITING_REVIEW, View.HELD: State.HELD, View.FAILED: State.FAILED}


def selected(text: str = "", view: View | None = None, *, by_urgency: bool = False) -> Select[RecordingRow]:
    """Select the studies whose patient name, ID or accession number contain each word of `text`, newest first.

    Args:
        by_urgency: Put first the studies that await review with a suspected stenosis or bleeding. In the view of those
            that await review, routed ones then come before pulled ones, and the oldest first.
    """
    query = select(RecordingRow).where(*_matching(text))
    if view:
        query = query.where(_IS_UNDELIVERED if view is View.UNDELIVERED else RecordingRow.state == _STATES[view])
    if by_urgency:
        is_urgent = and_(_LATEST_ALERT.is_not(None), RecordingRow.state == State.AWAITING_REVIEW)
        query = query.order_by(case((is_urgent, 0), else_=1))
        if view is View.AWAITING_REVIEW:
            return query.order_by(RecordingRow.pulled_from.is_not(None), RecordingRow.received_at)
    return query.order_by(RecordingRow.received_at.desc())


def counts(session: Session, text: str = "") -> dict[str, int]:
    """Return how many of the studies that match `text` each view has, and how many there are as "all"."""
    states = select(RecordingRow.state.label("state")).where(*_matching(text)).subquery()
    by_state = Counter(dict(session.execute(select(states.c.state, func.count()).group_by(states.c.state)).all()))
    undelivered = session.scalar(select(func.count(RecordingRow.id)).where(*_matching(text), _IS_UNDELIVERED)) or 0
    by_view = {view.value: by_state[state] for view, state in _STATES.items()}
    return {"all": by_state.total(), **by_view, View.UNDELIVERED.value: undelivered}


def next_to_review(session: Session, after: str) -> str | None:
    """Return the id of the most urgent study that awaits review, other than `after`; None if there is none."""
    query = selected(view=View.AWAITING_REVIEW, by_urgency=True).where(RecordingRow.id != after)
    return session.scalar(query.with_only_columns(RecordingRow.id).limit(1))


def open_pulls(session: Session, limit: int) -> list[PullRow]:
    """Return the pulls that have failed, and then those that are under way, each newest first."""
    query = select(PullRow).where(PullRow.state != PullState.CANCELLED)
    query = query.order_by(PullRow.state != PullState.FAILED, PullRow.requested_at.desc())
    return list(session.scalars(query.limit(limit)))


def failed_pulls(session: Session) -> list[PullRow]:
    """Return the pulls that have failed with no study on the worklist to show it, newest first."""
    has_study = select(RecordingRow.id).where(RecordingRow.study_key == PullRow.id).exists()
    query = select(PullRow).where(PullRow.state == PullState.FAILED, ~has_study)
    return list(session.scalars(query.order_by(PullRow.requested_at.desc())))


def _matching(text: str) -> list[ColumnElement[bool]]:
    words = [or_(*map(RecordingRow.search_text.contains, spellings)) for spellings in search_words(text)]
    return words if words or not text.strip() else [false()]
