"""The periodic jobs, fired by DBOS."""

import sqlite3
import time
from contextlib import closing
from datetime import timedelta

from dbos import DBOS

from dicom_node.store.tables import WorkerRow
from dicom_node.work import dispatcher, schedules
from dicom_node.work.dispatcher import Dispatcher
from tests.peers.processes import eventually
from tests.samples import short_study
from tests.site import Site


def start_worker(site):
    Site.stop()
    Site.running = Dispatcher(site.store)
    schedules.start_worker(Site.running)


def seen_at(site, name):
    with site.store.read() as session:
        row = session.get(WorkerRow, name)
    return row and row.seen_at


def test_a_worker_finds_unannounced_work_keeps_its_heartbeat_and_applies_retention(tmp_path):
    site = Site(tmp_path, retention_days=0, limits={"takeover_s": 6})
    site.receive(short_study(tmp_path / "a.dcm")).settle()
    signed = site.sign()
    start_worker(site)
    started = seen_at(site, "local")
    eventually(lambda: site.row(signed["id"]).purged, 60)
    site.receive(short_study(tmp_path / "b.dcm"))
    eventually(lambda: site.store.folder.version(site.study["id"], 1).exists(), 60)
    eventually(lambda: seen_at(site, "local") > started + 2, 60)
    assert site.study["state"] == "awaiting review"


def test_a_restart_revives_schedules_that_fired_while_the_clock_was_ahead_and_drops_those_without_a_job(tmp_path):
    site = Site(tmp_path)
    start_worker(site)
    Site.stop()
    with closing(sqlite3.connect(site.store.folder.root / "workflows.sqlite")) as database, database:
        database.execute("UPDATE workflow_schedules SET schedule_name = 'dispatch' WHERE schedule_name = 'sweep'")
        changed = database.execute(
            "UPDATE workflow_schedules SET last_fired_at = '2199-01-01T00:00:00+00:00' WHERE schedule_name = 'prune'"
        )
        assert changed.rowcount == 1
    start_worker(site)
    assert {each["schedule_name"] for each in DBOS.list_schedules()} == {"retention", "remind", "sweep", "prune"}
    assert eventually(lambda: "2000" < (DBOS.get_schedule("prune")["last_fired_at"] or "") < "2199", 90)


def test_the_next_study_does_not_wait_for_a_queues_polling(tmp_path, monkeypatch):
    monkeypatch.setattr(dispatcher, "QUEUE_POLL_S", 3600)
    site = Site(tmp_path).receive(short_study(tmp_path / "a.dcm"), short_study(tmp_path / "b.dcm"))
    start_worker(site)
    assert eventually(lambda: [each["state"] for each in site.studies()] == ["awaiting review"] * 2)


def test_pruning_removes_old_workflows_and_a_worker_that_is_long_gone(tmp_path, monkeypatch):
    start_worker(Site(tmp_path, name="gone"))
    site = Site(tmp_path)
    start_worker(site)
    with site.store.write() as session:
        session.get_one(WorkerRow, "gone").seen_at = time.time() - 8 * 86_400
    finished = eventually(lambda: [each.workflow_id for each in DBOS.list_workflows(status="SUCCESS")], 60)
    monkeypatch.setattr(schedules, "KEEP_WORKFLOWS", timedelta(0))
    DBOS.trigger_schedule("prune").get_result()
    assert DBOS.list_workflows(workflow_ids=finished) == []
    assert seen_at(site, "gone") is None
