"""The names of a save's files, and writing a file whole and privately."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

PRIVATE = 0o600
SAVE_NAME = "save.sqlite3"
BACKUP_NAME = "backup.sqlite3"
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


def wait_for_disk(file: BinaryIO) -> None:
    """Return once a power cut could not take back what has been written to the file."""
    file.flush()
    if sys.platform == "darwin":  # there, fsync stops at the drive's own cache
        import fcntl

        with suppress(OSError):  # not every file system offers it
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
            return
    os.fsync(file.fileno())
