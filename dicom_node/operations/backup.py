"""Backup and restore. A backup is a tar archive of the stored files and of the database, always as SQLite."""

import tarfile
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import insert, select

from dicom_node.errors import StateError
from dicom_node.store.database import DATABASE_FILE, Database, Store, sqlite_url
from dicom_node.store.folder import flush
from dicom_node.store.tables import RecordingRow, Table, UserRow, WorkerRow

FOLDERS = ("received", "readings", "results")


def back_up(store: Store, archive: Path) -> None:
    """Write a new archive, or raise `FileExistsError`.

    The node may be running: the database is copied first, and the files that it names never change.
    """
    with TemporaryDirectory(dir=store.folder.root) as folder, archive.open("xb") as file:
        archive.chmod(0o600)
        copy = _opened(Path(folder, DATABASE_FILE))
        _copy_rows(store, copy)
        copy.engine.dispose()
        with tarfile.open(fileobj=file, mode="w") as tar:
            tar.add(Path(folder, DATABASE_FILE), DATABASE_FILE)
            for path in (path for name in FOLDERS for path in sorted((store.folder.root / name).rglob("*"))):
                with suppress(FileNotFoundError):  # Retention may remove a file meanwhile.
                    tar.add(path, path.relative_to(store.folder.root), recursive=False)
    flush(archive)


def restore(store: Store, archive: Path) -> None:
    """Restore an archive of this or an earlier format. Pending work goes on when the node starts.

    Raises:
        StateError: The site is not empty, or the archive is not a backup.
    """
    with store.read() as session:
        in_use = any(session.scalar(select(table.id).limit(1)) for table in (RecordingRow, UserRow))
    if in_use or any((store.folder.root / name).exists() for name in FOLDERS):
        raise StateError("Restore needs an empty data folder and database.")
    with TemporaryDirectory(dir=store.folder.root) as folder:
        try:
            with tarfile.open(archive) as tar:
                tar.getmember(DATABASE_FILE)
                tar.extractall(folder, filter="data")
        except (tarfile.TarError, KeyError) as error:
            raise StateError(f"{archive} is not a whole lewis-node backup.") from error
        copy = _opened(Path(folder, DATABASE_FILE))
        for source in filter(Path.exists, (Path(folder, name) for name in FOLDERS)):
            for path in source.rglob("*"):
                flush(path)
            store.folder.keep(source, store.folder.root / source.name)
        _copy_rows(copy, store)
        copy.engine.dispose()


def _opened(path: Path) -> Database:
    database = Database(sqlite_url(path))
    database.migrate()
    return database


def _copy_rows(source: Database, target: Database) -> None:
    with source.read() as old, target.write() as new:
        for table in Table.metadata.sorted_tables:
            if table is not WorkerRow.__table__:
                for rows in old.execute(select(table)).mappings().partitions(1000):
                    new.execute(insert(table), [dict(row) for row in rows])
