"""The save's tables and their versions. The backup has the same ones.

Every change writes a row with a new `seq` and a checksum, and a removed entry leaves a row that
holds null. So "what is new since" is one range, for the backup, the salvage and the sync alike.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.storage.errors import DamageError, NewerSaveError

# Step N takes a save from version N to N + 1. A released step is never edited, and one that
# changes a row's columns must renew its checksum.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE holes (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            began TEXT NOT NULL,
            daily TEXT,
            counted INTEGER NOT NULL,
            body TEXT NOT NULL,
            checksum INTEGER NOT NULL)""",
        "CREATE INDEX holes_by_start ON holes (began)",
        "CREATE INDEX holes_by_day ON holes (daily, counted) WHERE daily IS NOT NULL",
        """CREATE TABLE entries (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            body TEXT NOT NULL,
            checksum INTEGER NOT NULL)""",
        "CREATE INDEX live_entries ON entries (id) WHERE body != 'null'",
    ),
]
TABLES = ("holes", "entries")


def latest_version() -> int:
    return len(MIGRATIONS)


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version < 0:
        raise DamageError("no such version")
    return version


def stored_version(path: Path) -> int:
    """The file's version, found without changing it; 0 if there is none. Refuses a newer one."""
    if is_empty(path):
        return 0
    with closing(connect_read_only(path)) as db:
        version = version_of(db)
    if version > latest_version():
        raise NewerSaveError(path)
    return version


def is_empty(path: Path) -> bool:
    try:
        return not path.stat().st_size
    except FileNotFoundError:
        return True


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def connect_read_only(path: Path) -> sqlite3.Connection:
    # With nothing in the log, "immutable" reads it all, and needs no room or right to write.
    how = "mode=ro&immutable=1" if is_empty(log_of(path)) else "mode=ro"
    return sqlite3.connect(f"{path.absolute().as_uri()}?{how}", uri=True, isolation_level=None)


def connect(path: Path, patience: float) -> sqlite3.Connection:
    """Open or make a save at the latest version, waiting `patience` seconds for other writers."""
    create_private(path)
    db = sqlite3.connect(path, timeout=patience, isolation_level=None)
    try:
        # A commit appends to the log without waiting for the disk. That survives a kill, and a
        # power cut can cost the last moves but not the file.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA cell_size_check = ON")
        migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def create_private(path: Path) -> None:
    """Only the player may read a save. SQLite gives its log the same permissions."""
    if not path.exists():
        path.touch(0o600)


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    if source:
        version_of(source)  # raises if the source is locked, where a copy would wait for ever
        source.backup(db)
    return db


def migrate(db: sqlite3.Connection, target: int | None = None) -> None:
    """Run the missing steps, all or none."""
    target = target or latest_version()
    if version_of(db) < target:
        with atomic(db):
            for version in range(version_of(db), target):
                for statement in MIGRATIONS[version]:
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {version + 1}")


@contextmanager
def atomic(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield
