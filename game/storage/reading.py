"""A save that is open only to be read. Nothing in its folder is changed or made."""

import sqlite3
from collections.abc import Hashable
from typing import TypeVar

from game.files import StorageError, shown
from game.language import tr
from game.storage import schema
from game.storage.database import Database, Step
from game.storage.errors import FAULTS, DamageError
from game.storage.files import BACKUP_NAME
from game.storage.repair import Salvage

T = TypeVar("T")


class ReadOnlyDatabase(Database):
    def write(self, step: Step[T], key: Hashable = None, *, durable: bool = False) -> T:
        raise sqlite3.ProgrammingError("the store is open only for reading")

    def _start(self, exclusive: bool, progress: schema.Progress) -> None:
        try:
            version = schema.stored_version(self._path)
            if version >= schema.SAME_ROWS_SINCE:
                self._memory = schema.connect_read_only(self._path)
                return
            (salvage := Salvage(self._path)).read()
            self._memory = salvage.db
            # Someone who has not played yet has neither file.
            if not salvage.whole and (version or (self.folder / BACKUP_NAME).exists()):
                raise DamageError("the save is damaged or missing")
        except FAULTS as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        raise StorageError(tr("{file} cannot be read.", file=shown(self._path))) from error
