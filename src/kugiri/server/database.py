"""Opening a database, and all that differs between SQLite and PostgreSQL."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.dialects import postgresql, sqlite

WAIT_SECONDS = 10
POOL_SIZE = 10
MIGRATION_LOCK = int.from_bytes(b"kugiri")


class DatabaseError(Exception):
    """The database cannot be used. The message says why, and holds no password."""


class Database:
    """An open database whose schema is this release's."""

    def __init__(self, where: str | None, *, create: bool = True) -> None:
        url = _locate(where)
        self.path = Path(url.database or "") if url.drivername == "sqlite" else None
        self.name = str(self.path or url.set(drivername="postgresql", query={}))
        self._writer = threading.Lock()
        if self.path and not create and not self.path.is_file():
            raise DatabaseError(f"There is no database at {self.name}.")
        self.engine = _sqlite_engine(url) if self.path else _postgresql_engine(url)
        try:
            self._prepare()
        except (OSError, sqlite3.Error, sa.exc.DBAPIError) as error:
            self.close()
            cause = str(getattr(error, "orig", error)).strip()
            raise DatabaseError(f"Cannot open the database {self.name}: {cause}") from error
        except DatabaseError:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()

    def read(self) -> sa.Connection:
        return self.engine.connect()

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """A transaction, which is on disk when the block ends."""
        if not self.path:
            with self.engine.begin() as connection:
                yield connection
            return
        # SQLite's own waiting sleeps and polls, so this process's writers queue on a lock instead.
        with self._writer, self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def insert_new(self, table: sa.Table) -> sa.Insert:
        """An INSERT that leaves a row with the same key as it is."""
        insert = sqlite.insert(table) if self.path else postgresql.insert(table)
        return insert.on_conflict_do_nothing().execution_options(preserve_rowcount=True)

    def back_up(self, target: Path) -> None:
        """Write a consistent copy to a new file, while servers go on writing."""
        if not self.path:
            raise DatabaseError("Only SQLite is backed up this way. For PostgreSQL use pg_dump.")
        if target.exists():
            raise DatabaseError(f"{target} exists already. Choose a new name for the backup.")
        # It will hold the daily charts' secret, so only its owner may read it.
        target.touch(mode=0o600, exist_ok=False)
        try:
            with closing(sqlite3.connect(self.path, timeout=WAIT_SECONDS)) as source:
                source.execute("VACUUM INTO ?", [str(target.absolute())])
        except sqlite3.Error as error:
            target.unlink()
            raise DatabaseError(f"Cannot write the backup {target}: {error}") from error

    def _prepare(self) -> None:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        config = Config()
        config.set_main_option("script_location", "kugiri.server:migrations")
        # Processes that start together take turns here, and the later ones find nothing to do.
        with self.write() as connection:
            if not self.path:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            self._refuse_unknown(connection, ScriptDirectory.from_config(config))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
        if self.path:
            _use_write_ahead_log(self.path)

    def _refuse_unknown(self, connection: sa.Connection, scripts: ScriptDirectory) -> None:
        found = set(MigrationContext.configure(connection).get_current_heads())
        if unknown := found - {script.revision for script in scripts.walk_revisions()}:
            raise DatabaseError(
                f"The database {self.name} is from a newer release of Kugiri (schema "
                f"{min(unknown)!r}), and was left untouched. Upgrade Kugiri to use it."
            )
        if self.path and not found and sa.inspect(connection).get_table_names():
            raise DatabaseError(f"{self.name} is not a Kugiri database, and was left untouched.")


def _locate(where: str | None) -> sa.URL:
    if not where:
        where = str(platformdirs.user_data_path("kugiri", appauthor=False) / "records.sqlite")
    try:
        url = sa.make_url(where) if "://" in where else sa.URL.create("sqlite", database=where)
    except (sa.exc.ArgumentError, ValueError) as error:
        raise DatabaseError("The database URL cannot be read.") from error
    backend = url.get_backend_name()
    if backend in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseError("The database must be a file, sqlite:///FILE or postgresql://….")
    return sa.URL.create("sqlite", database=str(Path(url.database or "").expanduser().absolute()))


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(url, pool_size=POOL_SIZE, connect_args={"timeout": WAIT_SECONDS})

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # FULL: an acknowledged result outlives a power cut, not only a killed process.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _postgresql_engine(url: sa.URL) -> sa.Engine:
    try:
        return sa.create_engine(
            url,
            pool_size=POOL_SIZE,
            pool_pre_ping=True,
            connect_args={"connect_timeout": WAIT_SECONDS},
        )
    except ImportError as error:
        raise DatabaseError(
            'PostgreSQL needs its driver. In the checkout, run: pip install ".[postgresql]"'
        ) from error


def _use_write_ahead_log(path: Path) -> None:
    """Let readers work beside a writer. SQLite does not wait for the lock that this needs."""
    deadline = time.monotonic() + WAIT_SECONDS
    with closing(sqlite3.connect(path, timeout=WAIT_SECONDS)) as connection:
        while True:
            try:
                connection.execute("PRAGMA journal_mode = WAL")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)
            else:
                return
