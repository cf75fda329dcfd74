"""One club's database, SQLite or PostgreSQL, with transactions that mean the same on both."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from threading import Lock

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from game.launch import SetupError

FILE_NAME = "clubhouse.sqlite3"
_PATIENCE = 10  # seconds to wait for a connection or for another writer
_OLDEST_SQLITE = (3, 35)  # the first with RETURNING
_DRIVERS = {"sqlite": "sqlite", "postgres": "postgresql+psycopg"}
_DRIVERS |= dict.fromkeys(("postgresql", "postgresql+psycopg"), _DRIVERS["postgres"])


def database_url(typed: str | None, folder: Path) -> URL:
    if typed is None:
        return URL.create("sqlite", database=str(folder / FILE_NAME))
    try:
        url = make_url(typed.strip())
        url = url.set(drivername=_DRIVERS[url.drivername.lower()])
    except (ArgumentError, KeyError, ValueError):
        raise SetupError(
            "--database must be a URL such as postgresql://user@host/name or sqlite:///club.db"
        ) from None
    if url.drivername == "sqlite" and (url.host or url.database in (None, "", ":memory:")):
        raise SetupError("an SQLite URL needs three slashes and a file, as in sqlite:///club.db")
    return url


class ClubDatabase:
    def __init__(self, url: URL) -> None:
        self._url = url
        self._sqlite = url.drivername == "sqlite"
        # SQLite's own wait for a writer sleeps in steps; threads pass a lock on at once.
        self._writer = Lock() if self._sqlite else nullcontext()
        arguments = (
            {"timeout": _PATIENCE, "isolation_level": None}
            if self._sqlite
            else {"connect_timeout": _PATIENCE, "client_encoding": "utf8"}
        )
        self._engine = create_engine(
            url,
            connect_args=arguments,
            pool_size=8,
            max_overflow=0,
            pool_timeout=_PATIENCE,
            hide_parameters=True,  # they are password hashes and players' games
        )
        if self._sqlite:
            event.listen(self._engine, "connect", _prepare_sqlite)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Every query inside sees the database at one moment."""
        # It ends in a commit, because a rollback makes psycopg drop its prepared statements.
        with self._engine.begin() as db:
            db.exec_driver_sql(
                "BEGIN" if self._sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            yield db

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """Committed, and on disk, on the way out. On PostgreSQL, lock the rows you rely on."""
        with self._writer, self._engine.begin() as db:
            if self._sqlite:
                db.exec_driver_sql("BEGIN IMMEDIATE")
            yield db

    def migrate(self) -> None:
        """Bring the tables up to date, all or nothing. Servers that start together take turns."""
        config = Config()
        scripts = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", scripts.replace("%", "%%"))
        try:
            if self._sqlite:
                _create_sqlite(Path(self._url.database or ""))
            with self.write() as db:
                take_turn(db, b"golf")
                config.attributes["connection"] = db
                command.upgrade(config, "head")
        except CommandError:
            raise SetupError(
                "the database belongs to a newer Golf Solitaire, or to another program; "
                "it has been left untouched"
            ) from None
        except (DBAPIError, sqlite3.Error, OSError) as error:
            cause = str(error.orig if isinstance(error, DBAPIError) else error).splitlines()[0]
            raise SetupError(f"the database cannot be opened: {cause}") from None


def take_turn(db: Connection, subject: bytes) -> None:
    """Wait for any other transaction about that subject. SQLite's writers always take turns."""
    if db.dialect.name != "sqlite":
        db.execute(select(func.pg_advisory_xact_lock(int.from_bytes(subject))))


def move_sqlite(source: Path, target: Path) -> None:
    """Raises SetupError, and moves nothing, while another server has the file open."""
    try:
        # This folds the log into the file, which only the last connection may do.
        with closing(sqlite3.connect(source, timeout=0)) as db:
            db.execute("PRAGMA journal_mode = DELETE")
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)
    except (sqlite3.Error, OSError) as error:
        raise SetupError(f"cannot move {source} to {target.parent}: {error}") from None


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _create_sqlite(path: Path) -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise SetupError(
            f"this Python has SQLite {'.'.join(map(str, sqlite3.sqlite_version_info))}; "
            "a clubhouse needs 3.35 or later, or PostgreSQL"
        )
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
    deadline = time.monotonic() + _PATIENCE
    with closing(sqlite3.connect(path, timeout=_PATIENCE)) as db:
        while True:
            try:
                db.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                # This one statement does not wait for another server that is doing the same.
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)
