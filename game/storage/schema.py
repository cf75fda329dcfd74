"""The save's tables and their versions. The backup has the same ones.

Every change writes a row with a new `seq` and a checksum, and a removed entry leaves a row that
holds null. So "what is new since" is one range, for the backup and the sync alike.
"""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from game.formats.kinds import read_with_record
from game.formats.upgrades import FORMAT, upgraded
from game.storage import record_rows, rows
from game.storage.errors import FAULTS, DamageError, NewerSaveError
from game.storage.files import PRIVATE

TABLES = ("records", "entries")
SAME_ROWS_SINCE = 2  # the format in which rows were last written differently
# A hole's deal, or the number of a longer game. A garbled body must not make a write fail.
DEAL = """CASE WHEN json_valid(body) THEN
    json_extract(body, CASE kind WHEN 'holes' THEN '$.deal' ELSE '$.number' END) END"""
_LAYOUT = (
    """CREATE TABLE records (
        seq INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL,
        id TEXT NOT NULL,
        known INTEGER NOT NULL,
        place TEXT NOT NULL,
        mode TEXT,
        began TEXT,
        daily TEXT,
        counted INTEGER NOT NULL,
        digest INTEGER NOT NULL,
        body TEXT NOT NULL,
        checksum INTEGER NOT NULL)""",
    "CREATE UNIQUE INDEX records_by_id ON records (kind, id)",
    "CREATE INDEX records_by_kind ON records (kind)",
    "CREATE INDEX holes_by_start ON records (began)",
    "CREATE INDEX holes_by_day ON records (daily, counted) WHERE daily IS NOT NULL",
    "CREATE INDEX tour_holes ON records (mode) WHERE mode = 'tour'",
    f"CREATE INDEX records_by_deal ON records (kind, {DEAL})",
    """CREATE TABLE entries (
        seq INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        body TEXT NOT NULL,
        checksum INTEGER NOT NULL)""",
    "CREATE INDEX live_entries ON entries (id) WHERE body != 'null'",
)
# The version is written a second time, added to this, so that a flipped bit is not taken for the
# work of a newer release. Format 1 left that field at 0.
_SEAL = int.from_bytes(b"Gol\0")
# A log's header, by SQLite's file format: a magic number, a version and the page size come first.
_LOG_HEADER = 32
_LOG_MAGIC = (0x377F0682, 0x377F0683)
_PAGE_SIZES = [2**power for power in range(9, 17)]

Progress = Callable[[float], None]  # told the share of an upgrade that is done


def table_name(table: str, version: int) -> str:
    return "holes" if (table, version) == ("records", 1) else table


def versions_of(db: sqlite3.Connection) -> tuple[int, int]:
    """The version that the file states, and the one that it was written with."""
    stated: int = db.execute("PRAGMA user_version").fetchone()[0]
    seal: int = db.execute("PRAGMA application_id").fetchone()[0]
    sealed = seal - _SEAL if seal else 1
    one_bit_off = ((stated ^ sealed) & 0xFFFFFFFF).bit_count() == 1
    has_tables = db.execute("PRAGMA schema_version").fetchone()[0]
    return stated, sealed if 0 < sealed <= FORMAT and one_bit_off and has_tables else stated


def _version_of(db: sqlite3.Connection) -> int:
    stated, written = versions_of(db)
    if stated != written or stated < 0:
        raise DamageError("the version is garbled")
    return stated


def stored_version(path: Path) -> int:
    """The file's version, found without changing it; 0 if there is none. Refuses a newer one."""
    if not (path.exists() and path.stat().st_size):
        return 0
    with closing(connect_read_only(path)) as db:
        version = _version_of(db)
    if version > FORMAT:
        raise NewerSaveError(path)
    return version


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def connect_read_only(path: Path) -> sqlite3.Connection:
    """It changes no file and makes none beside the save, so it needs no room or right to write."""
    logged = _may_hold_commits(log_of(path))
    if logged and not path.with_name(f"{path.name}-shm").exists():
        return _read_from_copy(path)
    how = "mode=ro&readonly_shm=1" if logged else "mode=ro&immutable=1"
    return sqlite3.connect(f"{uri_of(path.absolute())}?{how}", uri=True, isolation_level=None)


def _may_hold_commits(log: Path) -> bool:
    """A kill can leave a log that is only a header, and damage one whose header is not valid.

    A writer ignores both, but a read-only SQLite retries for ten seconds and then reports a lock.
    """
    with suppress(FileNotFoundError), log.open("rb") as file:
        start = file.read(_LOG_HEADER + 1)
        magic, page_size = int.from_bytes(start[:4]), int.from_bytes(start[8:12])
        return len(start) > _LOG_HEADER and magic in _LOG_MAGIC and page_size in _PAGE_SIZES
    return False


def _read_from_copy(path: Path) -> sqlite3.Connection:
    """SQLite reads a log only through its index, and would make one that is missing."""
    from shutil import copy
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        copy(log_of(path), folder)
        with closing(sqlite3.connect(copy(path, folder))) as source:
            return in_memory(source)


def uri_of(path: PurePath) -> str:
    r"""SQLite refuses a host in a URI, so ``\\server\share`` has to be part of its path."""
    name = path.as_posix()
    start = "file://" if name.startswith("/") else "file:///"
    return start + quote(name, safe="/:", errors="surrogateescape")


def connect(path: Path, patience: float) -> sqlite3.Connection:
    """Open or make a save, waiting `patience` seconds for other writers."""
    if stored_version(path) not in (0, FORMAT):
        raise DamageError("the format is an older one")
    if not path.exists():
        path.touch(PRIVATE)  # SQLite gives its log the same permissions
    db = sqlite3.connect(path, timeout=patience, isolation_level=None)
    try:
        # A commit appends to the log without waiting for the disk, which survives a kill.
        # `DiskSync` does the waiting for the commits that must survive a power cut as well.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA checkpoint_fullfsync = ON")
        db.execute("PRAGMA cell_size_check = ON")
        _create(db)
    except BaseException:
        db.close()
        raise
    return db


def connect_beside(path: Path) -> sqlite3.Connection:
    """Another connection to an open save, for a thread to use."""
    return sqlite3.connect(f"{uri_of(path.absolute())}?mode=rw", uri=True)


def empty_log(path: Path) -> None:
    """Move the log into the file. If that fails the log keeps it, and the next write says why."""
    with suppress(*FAULTS), closing(connect_beside(path)) as db:
        db.execute("PRAGMA checkpoint_fullfsync = ON")
        db.execute("PRAGMA wal_checkpoint")


def expect_bulk(db: sqlite3.Connection, bulk: bool) -> None:
    """In bulk, the indexes stay in memory, and the log is left for `empty_log`."""
    with suppress(*FAULTS):
        db.execute(f"PRAGMA cache_size = {-16_000 if bulk else -2000}")
        db.execute(f"PRAGMA wal_autocheckpoint = {0 if bulk else 1000}")
        db.execute("PRAGMA journal_size_limit = 5000000")


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    if source:
        _version_of(source)  # raises if the source is locked, where a copy would wait for ever
        source.backup(db)
    else:
        _create(db)
    return db


def _create(db: sqlite3.Connection) -> None:
    if not _version_of(db):
        with atomic(db):
            for statement in () if _version_of(db) else _LAYOUT:  # another process may be first
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {FORMAT}")
            db.execute(f"PRAGMA application_id = {_SEAL + FORMAT}")


def upgraded_row(table: str, row: rows.Row, version: int) -> rows.Row:
    """It keeps its `seq`, so cursors into the save still hold."""
    unread = table == "records" and not row[record_rows.KNOWN]
    if version == FORMAT or (version >= SAME_ROWS_SINCE and not unread):
        return row
    key = "holes" if table_name(table, version) == "holes" else row[1]
    value = upgraded(key, json.loads(row[-2]), version)
    if table == "entries":
        return rows.new_row(key, rows.entry_text(value), seq=row[0])
    return record_rows.to_row(*read_with_record(key, value, replay=False), row[0])


@contextmanager
def atomic(db: sqlite3.Connection, how: str = "IMMEDIATE") -> Iterator[None]:
    db.execute(f"BEGIN {how}")
    with db:
        yield
