"""The backup: a second file that takes each new row after the save has, once it checks out."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.storage import rows
from game.storage.errors import FAULTS, DamageError, NewerSaveError, is_damage
from game.storage.rescue import set_aside
from game.storage.schema import TABLES, Progress, atomic, connect, expect_bulk, stored_version

_IDENTITY = "save/identity"
_STEP = 200  # rows of each table copied at a time, so that catching up never holds up a move
_ALL = -1

T = TypeVar("T")


def _ends(db: Connection) -> dict[str, int]:
    return {table: rows.last_seq(db, table) for table in TABLES}


class Backup:
    """Faults in the save are raised. The backup's own never are: play matters more."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._db: Connection | None = None

    def join(self, save: Connection, progress: Progress) -> None:
        """Pair up with a save, giving back to it any rows that a power cut took from its end."""
        identity = rows.entry(save, _IDENTITY)
        if identity is None:
            with atomic(save):
                identity = rows.entry(save, _IDENTITY) or os.urandom(8).hex()
                rows.put_entry(save, _IDENTITY, identity)
        ends = _ends(save)
        try:
            backup = self._open(progress)
            if rows.entry(backup, _IDENTITY) not in (None, identity):
                self._discard()  # someone has put another save in this folder
                return
            theirs = _ends(backup)
            ahead = {table: rows.after(backup, table, ends[table], _ALL) for table in TABLES}
        except (*FAULTS, NewerSaveError) as error:
            self._failed(error)
            return
        if any(theirs[table] > ends[table] for table in TABLES):
            with atomic(save):
                for table, found in ahead.items():
                    end = rows.last_seq(save, table)  # a running game may have moved on
                    rows.insert(save, table, [row for row in found if row[0] > end])
                    # The backup would never take a new row that was numbered below its own count.
                    rows.set_last_seq(save, table, max(rows.last_seq(save, table), theirs[table]))
                rows.drop_erased(save)
        self.confirm(save, lambda db: [rows.live_entries(db, each) for each in ("game", "setting")])

    def confirm(self, save: Connection, query: Callable[[Connection], T]) -> T:
        """The save's answer, compared with the backup's if the backup has caught up.

        A damaged index can hide a row without any error, and no checksum covers an index.
        """
        ends = _ends(save)
        answer = query(save)
        try:
            backup = self._db
            differs = backup and _ends(backup) == ends and query(backup) != answer
            differs = differs and backup and _ends(backup) == ends
        except FAULTS as error:
            self._failed(error)
            return answer
        if differs and _ends(save) == ends:  # or else another process has written meanwhile
            raise DamageError("the save and its backup disagree")
        return answer

    def follow(self, save: Connection) -> bool:
        """Copy some of what is new. True if there may be more."""
        try:
            backup = self._open()
            ends = _ends(backup)
        except (*FAULTS, NewerSaveError) as error:
            self._failed(error)
            return False
        new = {table: rows.after(save, table, ends[table], _STEP) for table in TABLES}
        if not any(new.values()):
            return False
        try:
            with atomic(backup):
                if ends != _ends(backup):
                    return True  # another process has just done it
                for table, found in new.items():
                    rows.insert(backup, table, found)
                rows.drop_erased(backup)
        except FAULTS as error:
            self._failed(error)
            return False
        return any(len(found) == _STEP for found in new.values())

    def expect_bulk(self, bulk: bool) -> None:
        if self._db:
            expect_bulk(self._db, bulk)

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _open(self, progress: Progress | None = None) -> Connection:
        if not self._db:
            stored_version(self.path)
            self._db = connect(self.path, patience=0, progress=progress)
        return self._db

    def _failed(self, error: Exception) -> None:
        if isinstance(error, NewerSaveError) or is_damage(error):
            self._discard()

    def _discard(self) -> None:
        self.close()
        with suppress(OSError):
            set_aside(self.path, "old")
