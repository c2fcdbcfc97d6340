"""Damaged backups and databases, and a node that freezes. No test here runs the model."""

import sys
import tarfile
import threading

import pytest
from dbos import DBOS
from sqlalchemy import select
from sqlalchemy.exc import DBAPIError

from dicom_node.cli.main import main
from dicom_node.errors import StateError
from dicom_node.operations.backup import back_up, restore
from dicom_node.operations.checks import run_checks
from dicom_node.store import database
from dicom_node.store.tables import WorkerRow
from tests.format_1.site import unpack
from tests.peers.real import postgres
from tests.site import Site


@pytest.fixture
def site(tmp_path):
    """Three studies, with the backup of them that 0.1.0 wrote."""
    unpack(tmp_path)
    return Site(tmp_path)


def store_problem(site):
    return next(run_checks(site.store.settings))[1]


@pytest.mark.parametrize("name", ["backup.tar", "new.tar"])
def test_a_backup_that_is_cut_anywhere_restores_nothing(site, tmp_path, name):
    back_up(site.store, tmp_path / "new.tar")
    content = (tmp_path / name).read_bytes()
    with tarfile.open(tmp_path / name) as tar:
        members = tar.getmembers()
    middle = members[len(members) // 2]
    damaged = [content[:end] for end in (0, len(content) // 2, middle.offset, middle.offset + 100, members[-1].offset)]
    if name == "new.tar":
        damaged.append(content[: middle.offset].ljust(len(content), b"\0"))
        damaged.append(content[: middle.offset_data] + b"?" + content[middle.offset_data + 1 :])
    empty = Site(tmp_path / "other")
    for each in damaged:
        (tmp_path / "damaged.tar").write_bytes(each)
        with pytest.raises(StateError, match="Nothing was restored"):
            restore(empty.store, tmp_path / "damaged.tar")
    restore(empty.store, tmp_path / name)
    assert empty.studies() == site.studies()


def test_a_backup_that_fails_leaves_no_archive(site, tmp_path):
    (site.store.folder.root / "results/loop").symlink_to("loop")
    with pytest.raises(OSError, match="symbolic"):
        back_up(site.store, tmp_path / "new.tar")
    assert not (tmp_path / "new.tar").exists()


def test_results_that_are_newer_than_a_backups_database_are_not_restored(site, tmp_path):
    def stored(data):
        return {
            path.relative_to(data.root) for name in ("readings", "results") for path in data.root.glob(f"{name}/*/*")
        }

    data = site.store.folder
    study = site.study
    data.receipts(study["id"]).mkdir()
    (data.receipts(study["id"]) / "receipt").touch()
    before = stored(data)
    newer = [data.version(study["id"], study["version"] + 1), data.inference(study["id"], 9), data.version("new", 1)]
    for folder in newer:
        folder.mkdir(parents=True)
        (folder / "file").touch()
    back_up(site.store, tmp_path / "new.tar")
    other = Site(tmp_path / "other")
    restore(other.store, tmp_path / "new.tar")
    assert stored(other.store.folder) == before


@pytest.mark.parametrize("damage", ["garbage", "half", "empty", "one table"])
def test_a_damaged_database_is_one_sentence(site, monkeypatch, damage):
    with site.store.read() as session:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'recordings'"
        start = (session.connection().exec_driver_sql(query).scalar() - 1) * 4096
    site.store.engine.dispose()
    path = site.store.folder.root / "lewis.sqlite"
    content = path.read_bytes()
    contents = {
        "garbage": b"?" * len(content),
        "half": content[: len(content) // 2],
        "empty": b"",
        "one table": content[:start] + b"?" * 4096 + content[start + 4096 :],
    }
    path.write_bytes(contents[damage])
    assert "Restore a backup" in store_problem(site)
    monkeypatch.setattr(sys, "argv", ["lewis-node", "studies", "list", "--config", str(site.config)])
    with pytest.raises(SystemExit, match=r"^Error: .* Restore a backup into an empty data folder\.$"):
        main()


def test_a_damaged_workflow_file_fails_the_check_and_is_replaced_at_the_start(site):
    path = site.store.folder.root / "workflows.sqlite"
    path.write_bytes(b"?" * 8192)
    assert "workflows.sqlite is damaged" in store_problem(site)
    site.settle()
    assert DBOS.list_queued_workflows() == []
    assert store_problem(site) is None


def test_a_frozen_writer_loses_its_turn_on_postgresql(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "FROZEN_AFTER_S", 1)
    with postgres() as url:
        frozen, other = (Site(tmp_path, database=url).store for _ in range(2))

        def write():
            with other.write() as session:
                session.add(WorkerRow(id="other", seen_at=0))

        with pytest.raises(DBAPIError), frozen.write() as session:
            session.add(WorkerRow(id="frozen", seen_at=0))
            session.flush()
            thread = threading.Thread(target=write, daemon=True)
            thread.start()
            thread.join(20)
        with frozen.read() as session:
            assert session.scalars(select(WorkerRow.id)).all() == ["other"]
