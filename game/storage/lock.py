"""One game to a folder. The system drops the lock when its holder ends, however it ends."""

import sqlite3
from pathlib import Path

from game.storage.errors import AlreadyRunningError, is_damage, primary_code

LOCK_NAME = "running.lock"


def take_lock(folder: Path, refusal: str) -> sqlite3.Connection:
    """Closing the result gives up the lock."""
    path = folder / LOCK_NAME
    try:
        return _hold(path)
    except sqlite3.DatabaseError as error:
        if primary_code(error) == sqlite3.SQLITE_BUSY:
            raise AlreadyRunningError(refusal) from None
        if not is_damage(error):
            raise
    path.write_bytes(b"")  # it never holds anything, so whatever is in it is rubbish
    return _hold(path)


def _hold(path: Path) -> sqlite3.Connection:
    lock = sqlite3.connect(path, timeout=0.1, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except BaseException:
        lock.close()
        raise
    return lock
