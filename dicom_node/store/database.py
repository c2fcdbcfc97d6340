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
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session

from dicom_node.errors import SettingsError
from dicom_node.settings.site import Settings
from dicom_node.store.folder import DataFolder

DATABASE_FILE = "lewis.sqlite"
WORKFLOWS_FILE = "workflows.sqlite"
WRITE_LOCK = 0x4C45574953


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
            lock = "BEGIN IMMEDIATE" if self.is_sqlite else f"SELECT pg_advisory_xact_lock({WRITE_LOCK})"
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
        except OperationalError as error:
            raise SettingsError(f"The database cannot be opened: {' '.join(str(error.orig).split())}") from error


class Store(Database):
    """A site's database, data folder and settings. Making one creates or migrates them, or raises `SettingsError`."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.folder = DataFolder(settings.data)
        try:
            self.folder.create()
        except OSError as error:
            raise SettingsError(f"The data folder {settings.data} cannot be used: {error.strerror}.") from error
        url = settings.database.get_secret_value() if settings.database else sqlite_url(settings.data / DATABASE_FILE)
        super().__init__(url)
        self.migrate()


def workflow_database_url(settings: Settings) -> str:
    """Return the URL for DBOS's tables: the site's PostgreSQL, or an SQLite file of their own, which this creates."""
    if settings.database:
        return settings.database.get_secret_value()
    path = settings.data / WORKFLOWS_FILE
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


def _configure_sqlite(connection: Any, _record: object) -> None:
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
