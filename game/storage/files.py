"""A save's folder: the names of its files, its lock, and writing a file whole and privately."""

import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from game.storage.errors import AlreadyRunningError, is_damage, primary_code

PRIVATE = 0o600
SAVE_NAME = "save.sqlite3"
BACKUP_NAME = "backup.sqlite3"
LOCK_NAME = "running.lock"
ERASED_STEM = "erased-record"
BEFORE_IMPORT_STEM = "before-import"
_PARTIALS = ".golf-*.partial"
_ABANDONED_SECONDS = 600


@contextmanager
def partial_beside(path: Path) -> Iterator[Path]:
    """An empty, private file to fill and then move to `path`. It is removed if it is not moved."""
    _remove_partials(path.parent, _ABANDONED_SECONDS)
    partial = path.with_name(_PARTIALS.replace("*", os.urandom(4).hex()))
    try:
        partial.touch(PRIVATE, exist_ok=False)
        yield partial
    finally:
        with suppress(OSError):
            partial.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write the whole file or leave `path` as it was. A new file is private."""
    with partial_beside(path) as partial:
        with partial.open("wb") as file:
            with suppress(OSError):  # there is no old file, or the disk has no permissions
                partial.chmod(path.stat().st_mode)
            yield file
        partial.replace(path)


def tidy(data_folder: Path) -> None:
    _remove_partials(data_folder, 0)
    with suppress(OSError):
        for backup in data_folder.glob(f"{ERASED_STEM}-*.json"):
            backup.chmod(PRIVATE)  # the first release let anyone read them


def _remove_partials(folder: Path, older_than: float) -> None:
    """Those of writers that were killed."""
    with suppress(OSError):
        for partial in folder.glob(_PARTIALS):
            if abs(time.time() - partial.stat().st_mtime) >= older_than:
                partial.unlink()


def take_lock(folder: Path, refusal: str) -> sqlite3.Connection:
    """One game to a folder, until the result is closed or its holder ends, however it ends."""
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


def wait_for_disk(file: BinaryIO) -> None:
    """Return once a power cut could not take back what has been written to the file."""
    file.flush()
    if sys.platform == "darwin":  # there, fsync stops at the drive's own cache
        import fcntl

        with suppress(OSError):  # not every file system offers it
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
            return
    os.fsync(file.fileno())
