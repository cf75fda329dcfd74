"""What can go wrong with a save. Each StorageError's text is fit to show to the player."""

import errno
import sqlite3
from pathlib import Path

from game.files import StorageError, shown
from game.language import N_, tr

_IN_USE = N_("Another program is using it.")
_FULL = N_("The disk is full or failing.")
_FORBIDDEN = N_("The game is not allowed to use it.")
_NO_MEMORY = N_("There is not enough memory.")

# Faults of the disk or of another program. They say nothing against the save's contents.
_OUTSIDE_FAULTS = {
    sqlite3.SQLITE_BUSY: _IN_USE,
    sqlite3.SQLITE_LOCKED: _IN_USE,
    sqlite3.SQLITE_PROTOCOL: _IN_USE,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _FULL,
    sqlite3.SQLITE_NOLFS: _FULL,
    sqlite3.SQLITE_NOMEM: _NO_MEMORY,
    sqlite3.SQLITE_READONLY: _FORBIDDEN,
    sqlite3.SQLITE_PERM: _FORBIDDEN,
    sqlite3.SQLITE_CANTOPEN: _FORBIDDEN,
}
_SYSTEM_FAULTS = {
    errno.ENOENT: N_("There is no such file or folder."),
    errno.EISDIR: N_("It is a folder."),
    errno.ENOSPC: _FULL,
    errno.EFBIG: _FULL,
    errno.EIO: _FULL,
    errno.EACCES: _FORBIDDEN,
    errno.EPERM: _FORBIDDEN,
    errno.EROFS: _FORBIDDEN,
    errno.EEXIST: N_("A file is in the way."),
}


class NewerSaveError(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            tr(
                "{file} was saved by a newer Golf Solitaire. Update the game to open it.",
                file=shown(path),
            )
        )


class AlreadyRunningError(StorageError):
    """Another game has the folder."""


class FolderError(StorageError):
    def __init__(self, folder: Path, error: Exception) -> None:
        failure = tr("Games cannot be saved in {folder}.", folder=shown(folder))
        super().__init__(f"{failure} {cause(error)}")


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
    """One sentence."""
    if isinstance(error, ValueError) and not is_damage(error):  # such as a FormatError
        return str(error)
    if isinstance(error, MemoryError):
        return tr(_NO_MEMORY)
    if isinstance(error, OSError):
        known = _SYSTEM_FAULTS.get(error.errno or 0)
        return tr(known) if known else f"{error.strerror or error}."
    return tr(_OUTSIDE_FAULTS.get(primary_code(error), N_("Your save is damaged.")))


# Everything that reading or writing a save can raise through no fault of the program.
FAULTS = (sqlite3.DatabaseError, UnicodeDecodeError, OSError)
