"""A save that is open only to be read. Nothing in its folder is changed or made."""

import sqlite3
from collections.abc import Hashable
from contextlib import closing
from typing import TypeVar

from game.language import tr
from game.storage import schema
from game.storage.database import Database, Step
from game.storage.errors import FAULTS, DamageError, StorageError, shown
from game.storage.files import BACKUP_NAME

T = TypeVar("T")


class ReadOnlyDatabase(Database):
    def write(self, step: Step[T], key: Hashable = None, *, durable: bool = False) -> T:
        raise sqlite3.ProgrammingError("the store is open only for reading")

    def _start(self, exclusive: bool) -> None:
        try:
            version = schema.stored_version(self._path)
            if version >= schema.SAME_ROWS_SINCE:
                self._memory = schema.connect_read_only(self._path)
                return
            if version:
                with closing(schema.connect_read_only(self._path)) as source:
                    self._memory = schema.in_memory(source)
            elif (self.folder / BACKUP_NAME).exists():
                raise DamageError("the save is empty or missing")
            else:
                self._memory = schema.in_memory()  # that player has not played yet
            schema.migrate(self._memory)
        except FAULTS as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        raise StorageError(tr("{file} cannot be read.", file=shown(self._path))) from error
