"""Health, readiness and Prometheus metrics. They need no login, so they give counts and nothing else."""

import time
from collections import Counter
from collections.abc import Iterator

from flask import Blueprint, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from sqlalchemy import func, select
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import Session

from dicom_node.errors import LimitError
from dicom_node.intake.spool import check_room
from dicom_node.store.database import Store
from dicom_node.store.states import OPEN, Disposition, PullState, State
from dicom_node.store.sweeps import failed_sweeps
from dicom_node.store.tables import DeliveryRow, InstanceRow, PullRow, RecordingRow, ReportVersionRow, WorkerRow
from dicom_node.store.workers import is_alive


class _Metrics(Collector):
    """Reads its figures from the database, so that every node of a site gives the same ones."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def collect(self) -> Iterator[GaugeMetricFamily]:
        with self.store.read() as session:
            states = Counter(session.scalars(select(RecordingRow.state).where(~RecordingRow.purged)))
            studies = GaugeMetricFamily("lewis_studies", "Studies within retention.", labels=["state"])
            for state in State:
                studies.add_metric([state], states[state])
            deliveries = GaugeMetricFamily("lewis_deliveries", "Deliveries.", labels=["destination", "state"])
            labels = (DeliveryRow.destination, DeliveryRow.state)
            for destination, delivery_state, count in session.execute(select(*labels, func.count()).group_by(*labels)):
                deliveries.add_metric([destination, delivery_state], count)
            oldest = session.scalar(
                select(func.min(ReportVersionRow.issued_at)).join(DeliveryRow).where(DeliveryRow.state.in_(OPEN))
            )
            refused = session.scalar(select(func.count()).where(InstanceRow.disposition == Disposition.REFUSED))
            pull_states = Counter(session.scalars(select(PullRow.state)))
            pulls = GaugeMetricFamily("lewis_pulls", "Studies that are not fetched yet.", labels=["state"])
            for pull_state in PullState:
                pulls.add_metric([pull_state], pull_states[pull_state])
            yield from (studies, deliveries, pulls)
            yield GaugeMetricFamily(
                "lewis_oldest_undelivered_seconds", "Age of the oldest.", time.time() - oldest if oldest else 0
            )
            unswept = failed_sweeps(session, self.store.settings)
            yield GaugeMetricFamily("lewis_failed_sweeps", "Sources whose last sweep failed.", len(unswept))
            yield GaugeMetricFamily("lewis_refused_files", "Files refused and not sent again.", refused or 0)
            yield GaugeMetricFamily("lewis_workers", "Workers that are alive.", _workers(self.store, session))
        yield GaugeMetricFamily(
            "lewis_free_bytes", "Free space in the data folder.", self.store.folder.free_gib() * 2**30
        )


def health_blueprint(store: Store) -> Blueprint:
    """Return the routes `/health`, `/ready` and `/metrics`."""
    blueprint = Blueprint("health", __name__)
    registry = CollectorRegistry()
    registry.register(_Metrics(store))
    ProcessCollector(registry=registry)

    @blueprint.get("/health")
    def health() -> dict[str, str]:
        return {"status": "alive"}

    @blueprint.get("/ready")
    def ready() -> tuple[dict[str, str], int]:
        try:
            check_room(store, 0)
            with store.read() as session:
                problem = _problem_with_workers(store, session)
        except LimitError as error:
            problem = str(error)
        except SQLAlchemyError:
            problem = "The database cannot be reached."
        return {"status": problem or "ready"}, 503 if problem else 200

    @blueprint.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)

    return blueprint


def _problem_with_workers(store: Store, session: Session) -> str | None:
    stalled = session.scalars(select(WorkerRow.is_stalled).where(is_alive(store.settings))).all()
    if any(stalled):
        return "Work is waiting and not moving. The worker's log has the cause."
    return None if stalled else "No worker is running."


def _workers(store: Store, session: Session) -> int:
    return session.scalar(select(func.count()).where(is_alive(store.settings))) or 0
