"""The backup: a second file that takes each new row after the save has, once it checks out.

Copying "the rows after the last one" is right only between a file and an earlier state of itself.
So each run of writes gives the save a new random name, and notes how far the last name had got.
Two copies of a folder that were both played on have names that the other has never heard of.
"""

import os
import time
from contextlib import suppress
from operator import le
from pathlib import Path
from sqlite3 import Connection

from game.storage import record_rows, rows, schema
from game.storage.errors import FAULTS, NewerSaveError, is_damage
from game.storage.schema import TABLES, atomic

IDENTITY = "save/identity"  # shared by all the copies of one save
RUN = "save/run"
ENDED = "ended"  # the group of entries that say where each earlier run stopped
_PLAYER = "player/id"


def begin_run(db: Connection, run: str | None) -> str:
    """Call it before writing, with its last answer. The run goes on unless another has begun."""
    latest = rows.entry(db, RUN)
    if run and run == latest:
        return run
    ends = [rows.last_seq(db, table) for table in TABLES]
    # Entries are numbered from the time, so that the later of two copies' entries can be told.
    rows.set_last_seq(db, "entries", max(ends[-1], time.time_ns() // 1000))
    if latest:
        rows.put_entry(db, f"{ENDED}/{latest}", ends)
    elif not rows.entry(db, IDENTITY):
        rows.put_entry(db, IDENTITY, os.urandom(8).hex())
    rows.put_entry(db, RUN, run := os.urandom(8).hex())
    return run


def are_strangers(one: Connection, other: Connection) -> bool:
    """Whether they are two people's. Without a player's id, only copies of one save are not."""
    for key in (_PLAYER, IDENTITY):
        if all(names := [rows.entry(db, key) for db in (one, other)]):
            return bool(names[0] != names[1])
    return False


def _catch_up(behind: Connection, ahead: Connection) -> bool:
    """Copy what is new. False, and nothing is copied, unless `behind` is an earlier state."""
    with atomic(behind), atomic(ahead, "DEFERRED"):
        run = rows.entry(behind, RUN)
        query = "SELECT ifnull(max(seq), 0) FROM {}"
        ends = [behind.execute(query.format(table)).fetchone()[0] for table in TABLES]
        if run == rows.entry(ahead, RUN):
            reached = [rows.last_seq(ahead, table) for table in TABLES]
        else:
            reached = rows.entry(ahead, f"{ENDED}/{run}") or [0, 0]
        if not all(map(le, ends, reached)):
            return False
        for page in rows.pages(ahead, "records", ends[0]):
            rows.insert(behind, "records", page)
        for page in rows.pages(ahead, "entries", ends[1]):
            rows.insert(behind, "entries", page)
            record_rows.drop_erased(behind, page)
    return True


class Backup:
    """A disk that refuses the backup stops nothing: play matters more."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.db: Connection | None = None

    def join(self, save: Connection) -> bool:
        """Bring whichever is behind up to the other. False if they need repair instead."""
        try:
            backup = self._open()
            return _catch_up(backup, save) or (
                not are_strangers(save, backup) and _catch_up(save, backup)
            )
        except NewerSaveError:
            return False
        except FAULTS as error:
            return not is_damage(error)

    def follow(self, save: Connection) -> None:
        with suppress(*FAULTS, NewerSaveError):  # the next launch finds any damage again
            _catch_up(self._open(), save)

    def close(self) -> None:
        if self.db:
            self.db.close()
            self.db = None

    def _open(self) -> Connection:
        self.db = self.db or schema.connect(self.path, patience=0)
        return self.db
