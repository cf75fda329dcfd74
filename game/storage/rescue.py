"""Rebuilding a damaged save from its backup and from whatever can still be read of it."""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection, connect
from typing import NamedTuple

from game.formats.upgrades import FORMAT
from game.language import tr
from game.storage import rows, schema
from game.storage.errors import FAULTS, is_damage
from game.storage.files import free_name, partial_beside

# Lost rows took their numbers with them. New rows start far beyond, so no number is used twice.
_SEQ_LEAP = 10**9
_MAX_FAILED_READS = 5000


class Rescued(NamedTuple):
    db: Connection  # in memory
    outcome: str  # for the player
    backup_sound: bool


class _Salvage:
    """The sound rows of one file, in the present format."""

    def __init__(self, path: Path) -> None:
        self.rows: dict[str, list[rows.Row]] = {table: [] for table in schema.TABLES}
        self.whole = True
        if schema.is_empty(path):
            return
        try:
            with closing(schema.connect_read_only(path)) as db:
                db.execute("PRAGMA writable_schema = ON")  # or a file cut short is refused outright
                version = min(max(schema.versions_of(db)[1], 1), FORMAT)
                for table, found in self.rows.items():
                    sound = self._read(db, schema.table_name(table, version))
                    found.extend(schema.upgraded_row(table, row, version) for row in sound)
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
    db = schema.in_memory()
    schema.migrate(db)
    with schema.atomic(db):
        for table in schema.TABLES:
            # Oldest first, so that a later row replaces an earlier one with the same id.
            found = sorted(spare.rows[table] + damaged.rows[table], key=lambda row: row[0])
            rows.insert(db, table, found)
            rows.set_last_seq(db, table, rows.last_seq(db, table) + _SEQ_LEAP)
        rows.drop_erased(db)
    if spare.whole and any(spare.rows.values()):
        outcome = tr("Your games were restored from the backup.")
    else:
        outcome = tr("There was no sound backup, so only what could still be read has been kept.")
    return Rescued(db, outcome, spare.whole)


def install(db: Connection, save: Path) -> Path | None:
    """Write a rebuilt save in full, and only then swap it in. Returns where the old one went."""
    with partial_beside(save) as fresh:
        with closing(connect(fresh)) as target:
            target.execute("PRAGMA journal_mode = OFF")
            db.backup(target)
        aside = set_aside(save, "damaged")
        fresh.replace(save)
    return aside


def set_aside(path: Path, label: str) -> Path | None:
    """Move a database and its logs to a name that nothing has. None if there was nothing."""
    aside = free_name(
        path.with_stem(f"{path.stem}-{label}"),
        numbered=True,
        taken=lambda name: name.exists() or schema.log_of(name).exists(),
    )
    moves = [(Path(f"{path}{end}"), Path(f"{aside}{end}")) for end in ("", "-wal", "-journal")]
    moved = [old.rename(new) for old, new in moves if old.exists()]
    path.with_name(f"{path.name}-shm").unlink(missing_ok=True)  # only an index of the log
    return moved[0] if moved else None
