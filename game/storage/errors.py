"""What can go wrong with a save. Each StorageError's text is fit to show to the player."""

import sqlite3
from pathlib import Path

# Faults of the disk or of another program. They say nothing against the save's contents.
_OUTSIDE_FAULTS = {
    sqlite3.SQLITE_BUSY: "another program is using the save",
    sqlite3.SQLITE_LOCKED: "another program is using the save",
    sqlite3.SQLITE_PROTOCOL: "another program is using the save",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_NOMEM: "there is not enough memory",
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_PERM: "it is read-only",
    sqlite3.SQLITE_CANTOPEN: "its files cannot be opened for writing",
}


class StorageError(Exception):
    """Something stops the save, or an export of it, from being used."""


class NewerSaveError(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} was saved by a newer Golf Solitaire. It has been left untouched: "
            "update the game to open it."
        )


class AlreadyRunningError(StorageError):
    """Another game has the folder."""


class FolderError(StorageError):
    def __init__(self, folder: Path, error: Exception) -> None:
        super().__init__(f"Games cannot be saved in {folder}: {cause(error)}.")


class TransferError(StorageError):
    """An export could not be written, or an import was refused."""


class DamageError(sqlite3.DatabaseError):
    """SQLite read the file happily, but it is not what was written."""


def primary_code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: Exception) -> bool:
    if isinstance(error, UnicodeDecodeError):  # SQLite quoted a garbled schema in its message
        return True
    return isinstance(error, sqlite3.DatabaseError) and primary_code(error) not in _OUTSIDE_FAULTS


def cause(error: Exception) -> str:
    if isinstance(error, FileExistsError):
        return "a file has that name"
    if isinstance(error, OSError):
        return (error.strerror or str(error)).lower()
    return _OUTSIDE_FAULTS.get(primary_code(error), "the save is damaged")


# Everything that reading or writing a save can raise through no fault of the program.
FAULTS = (sqlite3.DatabaseError, UnicodeDecodeError, OSError)
