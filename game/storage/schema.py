"""The save's tables and their versions. The backup has the same ones.

Every change writes a row with a new `seq` and a checksum, and a removed entry leaves a row that
holds null. So "what is new since" is one range, for the backup, the salvage and the sync alike.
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
_PAGE = 500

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


def version_of(db: sqlite3.Connection) -> int:
    stated, written = versions_of(db)
    if stated != written or stated < 0:
        raise DamageError("the version is garbled")
    return stated


def stored_version(path: Path) -> int:
    """The file's version, found without changing it; 0 if there is none. Refuses a newer one."""
    if is_empty(path):
        return 0
    with closing(connect_read_only(path)) as db:
        version = version_of(db)
    if version > FORMAT:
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
    """It changes no file and makes none beside the save, so it needs no room or right to write."""
    logged = not is_empty(log_of(path))
    if logged and not path.with_name(f"{path.name}-shm").exists():
        return _read_from_copy(path)
    how = "mode=ro&readonly_shm=1" if logged else "mode=ro&immutable=1"
    return sqlite3.connect(f"{uri_of(path.absolute())}?{how}", uri=True, isolation_level=None)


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


def connect(path: Path, patience: float, progress: Progress | None = None) -> sqlite3.Connection:
    """Open or make a save at the latest version, waiting `patience` seconds for other writers."""
    create_private(path)
    db = sqlite3.connect(path, timeout=patience, isolation_level=None)
    try:
        # A commit appends to the log without waiting for the disk, which survives a kill.
        # `Settler` does the waiting for the commits that must survive a power cut as well.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA checkpoint_fullfsync = ON")
        db.execute("PRAGMA cell_size_check = ON")
        migrate(db, progress)
    except BaseException:
        db.close()
        raise
    return db


def empty_log(path: Path) -> None:
    """Move the log into the file. It opens its own connection, so any thread may call it."""
    with (
        suppress(*FAULTS),  # the log keeps it all, and the next write reports any real fault
        closing(sqlite3.connect(f"{uri_of(path.absolute())}?mode=rw", uri=True)) as db,
    ):
        db.execute("PRAGMA checkpoint_fullfsync = ON")
        db.execute("PRAGMA wal_checkpoint")


def expect_bulk(db: sqlite3.Connection, bulk: bool) -> None:
    """In bulk, the indexes stay in memory, and the log is left for `empty_log`."""
    with suppress(*FAULTS):
        db.execute(f"PRAGMA cache_size = {-16_000 if bulk else -2000}")
        db.execute(f"PRAGMA wal_autocheckpoint = {0 if bulk else 1000}")
        db.execute("PRAGMA journal_size_limit = 5000000")


def create_private(path: Path) -> None:
    """Only the player may read a save. SQLite gives its log the same permissions."""
    if not path.exists():
        path.touch(PRIVATE)


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    if source:
        version_of(source)  # raises if the source is locked, where a copy would wait for ever
        source.backup(db)
    return db


def migrate(db: sqlite3.Connection, progress: Progress | None = None) -> None:
    """Make the tables, moving an older release's rows into them: all of it or none."""
    if version_of(db) == FORMAT:
        return
    with atomic(db):
        version = version_of(db)  # another process may have done it meanwhile
        if version == FORMAT:
            return
        ends = {table: _move_aside(db, table, version) for table in TABLES if version}
        for statement in _LAYOUT:
            db.execute(statement)
        total, done = sum(count for count, _ in ends.values()), 0
        for table, (count, end) in ends.items():
            seq = 0
            while found := rows.after(db, f"old_{table}", seq, _PAGE):
                rows.insert(db, table, [upgraded_row(table, row, version) for row in found])
                seq, count = found[-1][0], count - len(found)
                done += len(found)
                if progress:
                    progress(done / max(done, total))
            if count:
                raise DamageError("a table and its index disagree")
            db.execute(f"DROP TABLE old_{table}")
            rows.set_last_seq(db, table, end)
        db.execute(f"PRAGMA user_version = {FORMAT}")
        db.execute(f"PRAGMA application_id = {_SEAL + FORMAT}")


def upgraded_row(table: str, row: rows.Row, version: int) -> rows.Row:
    """It keeps its `seq`, so the backup and sync carry on from where they were."""
    if version == FORMAT:
        return row
    key = "holes" if table_name(table, version) == "holes" else row[1]
    value = upgraded(key, json.loads(row[-2]), version)
    if table == "entries":
        return rows.new_row(key, rows.entry_text(value), seq=row[0])
    return record_rows.to_row(*read_with_record(key, value, replay=False), row[0])


def _move_aside(db: sqlite3.Connection, table: str, version: int) -> tuple[int, int]:
    """Returns how many rows its index lists, and its last `seq`."""
    name = table_name(table, version)
    count: int = db.execute(f"SELECT count(*) FROM {name}").fetchone()[0]
    end = rows.last_seq(db, name)
    query = "SELECT name FROM sqlite_master WHERE type = 'index' AND tbl_name = ? AND sql NOT NULL"
    for (index,) in db.execute(query, (name,)).fetchall():
        db.execute(f'DROP INDEX "{index}"')
    db.execute(f"ALTER TABLE {name} RENAME TO old_{table}")
    return count, end


@contextmanager
def atomic(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield
