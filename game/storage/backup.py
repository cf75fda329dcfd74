"""The backup: a second file that takes each new row after the save has, once it checks out."""

import os
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from game.storage import rows
from game.storage.errors import FAULTS, DamageError, NewerSaveError, is_damage
from game.storage.rescue import set_aside
from game.storage.schema import TABLES, atomic, connect, stored_version

_IDENTITY = "save/identity"
_STEP = 200  # rows of each table copied at a time, so that catching up never holds up a move
_ALL = -1


def _launch_rows(db: Connection) -> tuple[int, list[rows.Row]]:
    """The games and settings, with the last `seq` as it stood at that same moment."""
    db.execute("BEGIN")
    with db:
        found = rows.live_entries(db, "game") + rows.live_entries(db, "setting")
        return rows.last_seq(db, "entries"), found


class Backup:
    """Faults in the save are raised. The backup's own never are: play matters more."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._db: Connection | None = None

    def join(self, save: Connection) -> None:
        """Pair up with a save, giving back to it any rows that a power cut took from its end."""
        identity = rows.entry(save, _IDENTITY)
        if identity is None:
            with atomic(save):
                identity = rows.entry(save, _IDENTITY) or os.urandom(8).hex()
                rows.put_entry(save, _IDENTITY, identity)
        ends = {table: rows.last_seq(save, table) for table in TABLES}
        try:
            backup = self._open()
            if rows.entry(backup, _IDENTITY) not in (None, identity):
                self._discard()  # someone has put another save in this folder
                return
            ahead = {table: rows.after(backup, table, ends[table], _ALL) for table in TABLES}
            copied_to, copied = _launch_rows(backup)
        except (*FAULTS, NewerSaveError) as error:
            self._failed(error)
            return
        if any(ahead.values()):
            with atomic(save):
                for table, found in ahead.items():
                    end = rows.last_seq(save, table)  # a running game may have moved on
                    rows.insert(save, table, [row for row in found if row[0] > end])
                rows.drop_erased(save)
        # A damaged index can hide a waiting game without any error.
        saved_to, saved = _launch_rows(save)
        if saved_to == copied_to and saved != copied:
            raise DamageError("the save and its backup disagree")

    def follow(self, save: Connection) -> bool:
        """Copy some of what is new. True if there may be more."""
        try:
            backup = self._open()
            ends = {table: rows.last_seq(backup, table) for table in TABLES}
        except (*FAULTS, NewerSaveError) as error:
            self._failed(error)
            return False
        new = {table: rows.after(save, table, ends[table], _STEP) for table in TABLES}
        if not any(new.values()):
            return False
        try:
            with atomic(backup):
                if ends != {table: rows.last_seq(backup, table) for table in TABLES}:
                    return True  # another process has just done it
                for table, found in new.items():
                    rows.insert(backup, table, found)
                rows.drop_erased(backup)
        except FAULTS as error:
            self._failed(error)
            return False
        return any(len(found) == _STEP for found in new.values())

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _open(self) -> Connection:
        if not self._db:
            stored_version(self.path)
            self._db = connect(self.path, patience=0)
        return self._db

    def _failed(self, error: Exception) -> None:
        if isinstance(error, NewerSaveError) or is_damage(error):
            self._discard()

    def _discard(self) -> None:
        self.close()
        with suppress(OSError):
            set_aside(self.path, "old")
