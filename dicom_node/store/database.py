"""The database: SQLite in the data folder, or PostgreSQL for several machines."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, create_engine, event
from sqlalchemy.exc import DatabaseError
from sqlalchemy.orm import Session

from dicom_node.errors import SettingsError
from dicom_node.logs import log
from dicom_node.settings.site import Settings
from dicom_node.store.folder import DataFolder

DATABASE_FILE = "lewis.sqlite"
WORKFLOWS_FILE = "workflows.sqlite"
WRITE_LOCK = 0x4C45574953
FROZEN_AFTER_S = 60
"""PostgreSQL ends a write transaction whose node is silent for this long, as it holds up all others."""
RESTORE = "Restore a backup into an empty data folder."


class Database:
    """Transactions on SQLite or PostgreSQL.

    Write transactions run one at a time across all machines, so none acts on rows that another is changing.
    """

    def __init__(self, url: str) -> None:
        self.is_sqlite = url.startswith("sqlite")
        arguments = {"timeout": 60, "isolation_level": None} if self.is_sqlite else {"connect_timeout": 10}
        url = url.replace("postgresql://", "postgresql+psycopg://")
        self.engine = create_engine(
            url, connect_args=arguments, hide_parameters=True, pool_pre_ping=True, max_overflow=50
        )
        self._turn = threading.Lock()
        if self.is_sqlite:
            event.listen(self.engine, "connect", _configure_sqlite)

    @contextmanager
    def read(self) -> Iterator[Session]:
        """Yield a session for reading, which sees one consistent snapshot."""
        with Session(self.engine) as session:
            snapshot = "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"
            session.connection().exec_driver_sql(snapshot)
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """Yield a session that has the write lock, and commit it unless the block raises. Keep it short."""
        with self._turn, Session(self.engine, expire_on_commit=False) as session, session.begin():
            limit = f"set_config('idle_in_transaction_session_timeout', '{FROZEN_AFTER_S}s', true)"
            lock = "BEGIN IMMEDIATE" if self.is_sqlite else f"SELECT {limit}, pg_advisory_xact_lock({WRITE_LOCK})"
            session.connection().exec_driver_sql(lock)
            yield session

    def migrate(self) -> None:
        """Bring the tables to this release's format.

        Raises:
            SettingsError: The database cannot be opened, or is of a newer format.
        """
        try:
            with self.write() as session:
                command.upgrade(migrations(session.connection()), "head")
        except CommandError as error:
            raise SettingsError("The database was written by a newer lewis-node; upgrade this one.") from error
        except DatabaseError as error:
            raise SettingsError(explain(error)) from error


class Store(Database):
    """A site's database, data folder and settings. Making one creates or migrates them, or raises `SettingsError`."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.folder = DataFolder(settings.data)
        try:
            self.folder.create()
        except OSError as error:
            raise SettingsError(f"The data folder {settings.data} cannot be used: {error.strerror}.") from error
        path = settings.data / DATABASE_FILE
        if not settings.database and self.folder.has_files() and not (path.exists() and path.stat().st_size):
            raise SettingsError(f"{path} is missing or empty, although the data folder holds studies. {RESTORE}")
        super().__init__(settings.database.get_secret_value() if settings.database else sqlite_url(path))
        self.migrate()

    def verify(self) -> None:
        """Read every page of an SQLite database, and raise `SettingsError` if it is damaged."""
        if self.is_sqlite and (damage := damage_in(self.folder.root / DATABASE_FILE)):
            raise SettingsError(f"The database is damaged: {damage}. {RESTORE}")


def explain(error: DatabaseError) -> str:
    """Return a sentence for the user on why the database failed."""
    reason = " ".join(str(error.orig).split())
    if _is_damage(error.orig):
        return f"The database is damaged: {reason}. {RESTORE}"
    return f"The database cannot be used: {reason.rstrip('.')}."


def damage_in(path: Path) -> str | None:
    """Return what is wrong with an SQLite file, or None if it is sound or does not exist.

    Raises:
        SettingsError: It cannot be opened for another reason.
    """
    if not path.exists():
        return None
    try:
        with closing(sqlite3.connect(path, timeout=60)) as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if not _is_damage(error):
            raise SettingsError(f"{path} cannot be opened: {error}.") from error
        return str(error)
    return None if verdict == "ok" else str(verdict.splitlines()[-1])


def workflow_database_url(settings: Settings) -> str:
    """Return the URL for DBOS's tables: the site's PostgreSQL, or an SQLite file of their own, which this creates.

    A damaged file is replaced. That loses nothing, as the site's database says what is pending.
    """
    if settings.database:
        return settings.database.get_secret_value()
    path = settings.data / WORKFLOWS_FILE
    if damage := damage_in(path):
        log.warning("replaced a damaged file", file=WORKFLOWS_FILE, damage=damage)
        for suffix in ("-wal", "-shm", ""):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")  # Each tick of a schedule then writes far less.
    return sqlite_url(path)


def sqlite_url(path: Path) -> str:
    """Return SQLAlchemy's URL for an SQLite file."""
    return f"sqlite:///{path}"


def migrations(connection: Connection) -> Config:
    """Return the Alembic configuration that runs the migrations on this connection."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "dicom_node.store:migrations")
    return config


def _is_damage(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _configure_sqlite(connection: Any, _record: object) -> None:
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
