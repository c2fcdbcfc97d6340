"""A worker goes on after a full disk or a clock that was set back, and `/ready` says when it does not."""

import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from dbos import DBOS
from flask import Flask
from sqlalchemy import update

from dicom_node.operations.health import health_blueprint
from dicom_node.store.tables import DeliveryRow, RecordingRow
from dicom_node.work import delivery_stage, watchdog
from tests.dicom_node.test_schedules import start_worker
from tests.format_1.site import unpack
from tests.peers.processes import eventually
from tests.peers.scripted import Hl7Receiver
from tests.site import Site


@pytest.fixture
def site(tmp_path):
    """With one message to deliver."""
    unpack(tmp_path)
    (tmp_path / "data/workflows.sqlite").unlink()
    with Hl7Receiver() as interface:
        limits = {"takeover_s": 6, "stall_s": 1, "first_retry_s": 0.2}
        yield Site(tmp_path, destinations={"interface": interface.destination}, limits=limits)


def is_sent(site):
    return "sent" in [each["state"] for each in site.study["deliveries"]]


def readiness(site):
    app = Flask(__name__)
    app.register_blueprint(health_blueprint(site.store))
    return app.test_client().get("/ready").json["status"]


def in_workflows(site, statement):
    with closing(sqlite3.connect(site.store.folder.root / "workflows.sqlite", timeout=60)) as database, database:
        database.execute(statement)


def postpone_deliveries(site, until):
    with site.store.write() as session:
        session.execute(update(DeliveryRow).values(next_attempt_at=until))


@pytest.mark.parametrize("status", ["PENDING", "SUCCESS"], ids=["it cannot start", "it cannot end"])
def test_work_goes_on_after_dbos_could_not_write(site, monkeypatch, status):
    postpone_deliveries(site, time.time() + 3600)
    start_worker(site)
    full = f"WHEN new.status = '{status}' BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END"
    in_workflows(site, f"CREATE TRIGGER full BEFORE UPDATE ON workflow_status {full}")
    with monkeypatch.context() as patch:
        patch.setattr(delivery_stage, "_attempt", lambda *_: 1 / 0)
        postpone_deliveries(site, 0)
        eventually(lambda: "not moving" in readiness(site), 30)
    in_workflows(site, "DROP TRIGGER full")
    eventually(lambda: is_sent(site), 30)
    assert eventually(lambda: readiness(site) == "ready", 30)


def test_timers_and_schedules_follow_a_clock_that_is_set_back(site, monkeypatch):
    tomorrow = time.time() + 86_400
    postpone_deliveries(site, tomorrow)
    with site.store.write() as session:
        session.execute(update(RecordingRow).filter_by(patient_id="DRAFT").values(quiet_at=tomorrow, issued_revision=0))
    with monkeypatch.context() as patch:
        patch.setattr(watchdog, "time", SimpleNamespace(time=lambda: tomorrow, monotonic=time.monotonic))
        start_worker(site)
        in_workflows(site, "UPDATE workflow_schedules SET last_fired_at = '2199-01-01T00:00:00+00:00'")
        assert site.studies()[1]["state"] == "receiving"
    eventually(lambda: is_sent(site), 30)
    eventually(lambda: site.studies()[1]["version"] == 2, 30)
    assert not [each for each in DBOS.list_schedules() if (each["last_fired_at"] or "") > "2199"]
