"""Rebuilding a damaged save from its backup and from whatever can still be read of it."""

from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection, connect
from typing import NamedTuple

from game.storage import rows, schema
from game.storage.errors import FAULTS, is_damage

# Lost rows took their numbers with them. New rows start far beyond, so no number is used twice.
_SEQ_LEAP = 10**9
_MAX_FAILED_READS = 5000


class Rescued(NamedTuple):
    db: Connection  # in memory
    outcome: str  # for the player
    backup_sound: bool


class _Salvage:
    """The sound rows of one file."""

    def __init__(self, path: Path) -> None:
        self.rows: dict[str, list[rows.Row]] = {table: [] for table in schema.TABLES}
        self.version = 0
        self.whole = True
        if schema.is_empty(path):
            return
        try:
            with closing(schema.connect_read_only(path)) as db:
                db.execute("PRAGMA writable_schema = ON")  # or a file cut short is refused outright
                self.version = schema.version_of(db)
                for table, found in self.rows.items():
                    found.extend(self._read(db, table))
                self.whole &= db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        except FAULTS:
            self.whole = False

    def _read(self, db: Connection, table: str) -> Iterator[rows.Row]:
        query = f"SELECT * FROM {table} WHERE seq > ? ORDER BY seq LIMIT 1"
        seq = failures = 0
        while failures < _MAX_FAILED_READS:
            row = None
            with suppress(*FAULTS):
                row = db.execute(query, (seq,)).fetchone()
                if row is None:
                    return
            if row and rows.is_sound(row) and row[0] > seq:
                seq, failures = row[0], 0
                yield row
            else:
                # Feel for the far side of the damage, in longer and longer strides.
                self.whole = False
                failures += 1
                seq += 1 + failures // 100


def rescue(save: Path, backup: Path) -> Rescued:
    """The newest sound copy of each row in either file. Neither file is changed."""
    try:
        schema.stored_version(backup)
    except FAULTS as error:
        if not is_damage(error):
            raise
    spare, damaged = _Salvage(backup), _Salvage(save)
    upgraded = [_upgraded(source) for source in (spare, damaged)]
    db = schema.in_memory()
    schema.migrate(db)
    with schema.atomic(db):
        for table in schema.TABLES:
            # Oldest first, so that a later row replaces an earlier one with the same id.
            found = sorted((row for each in upgraded for row in each[table]), key=lambda r: r[0])
            rows.insert(db, table, found)
            end = rows.last_seq(db, table) + _SEQ_LEAP
            db.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
            db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, end))
        rows.drop_erased(db)
    if not spare.whole:
        outcome = "The backup was damaged too, so only what could still be read has been kept."
    elif any(spare.rows.values()):
        outcome = "Your games were restored from the backup."
    else:
        outcome = "There was no backup, so only what could still be read has been kept."
    return Rescued(db, outcome, spare.whole)


def _upgraded(source: _Salvage) -> dict[str, list[rows.Row]]:
    """Take rows from an older release's file through the migrations."""
    if not 0 < source.version < schema.latest_version():
        return source.rows
    with closing(schema.in_memory()) as db:
        schema.migrate(db, source.version)
        for table, found in source.rows.items():
            rows.insert(db, table, found)
        schema.migrate(db)
        return {table: rows.after(db, table, 0, -1) for table in schema.TABLES}


def install(db: Connection, save: Path) -> Path | None:
    """Write a rebuilt save in full, and only then swap it in. Returns where the old one went."""
    fresh = save.with_name(f"{save.name}.new")
    fresh.unlink(missing_ok=True)
    schema.create_private(fresh)
    try:
        with closing(connect(fresh)) as target:
            target.execute("PRAGMA journal_mode = OFF")
            db.backup(target)
        aside = set_aside(save, "damaged")
        fresh.replace(save)
    finally:
        fresh.unlink(missing_ok=True)
    return aside


def set_aside(path: Path, label: str) -> Path | None:
    """Move a database and its logs to a name that nothing has. None if there was nothing."""
    names = (path.with_stem(f"{path.stem}-{label}-{number}") for number in count(1))
    aside = next(name for name in names if not (name.exists() or schema.log_of(name).exists()))
    moves = [(Path(f"{path}{end}"), Path(f"{aside}{end}")) for end in ("", "-wal", "-journal")]
    moved = [old.rename(new) for old, new in moves if old.exists()]
    path.with_name(f"{path.name}-shm").unlink(missing_ok=True)  # only an index of the log
    return moved[0] if moved else None
