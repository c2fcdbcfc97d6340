"""The database: SQLite in the data folder, or PostgreSQL for several machines."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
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
WRITE_LOCK = 0x4C45574953


class Database:
    """Writes take turns, across all machines. They are short, and no two can then decide on the same stale rows."""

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
        """One consistent view."""
        with Session(self.engine) as session:
            snapshot = "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"
            session.connection().exec_driver_sql(snapshot)
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        with self._turn, Session(self.engine, expire_on_commit=False) as session, session.begin():
            lock = "BEGIN IMMEDIATE" if self.is_sqlite else f"SELECT pg_advisory_xact_lock({WRITE_LOCK})"
            session.connection().exec_driver_sql(lock)
            yield session

    def migrate(self) -> None:
        try:
            with self.write() as session:
                command.upgrade(migrations(session.connection()), "head")
        except CommandError as error:
            raise SettingsError("The database was written by a newer lewis-node; upgrade this one.") from error
        except OperationalError as error:
            raise SettingsError(f"The database cannot be opened: {' '.join(str(error.orig).split())}") from error


class Store(Database):
    """The database and the data folder of a site, brought up to this release's format."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.folder = DataFolder(settings.data)
        try:
            self.folder.create()
        except OSError as error:
            raise SettingsError(f"The data folder {settings.data} cannot be used: {error.strerror}.") from error
        super().__init__(database_url(settings, DATABASE_FILE))
        self.migrate()


def database_url(settings: Settings, sqlite_file: str) -> str:
    return settings.database.get_secret_value() if settings.database else sqlite_url(settings.data / sqlite_file)


def sqlite_url(path: Path) -> str:
    return f"sqlite:///{path}"


def migrations(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "dicom_node.store:migrations")
    return config


def _configure_sqlite(connection: Any, _record: object) -> None:
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
