"""Where exports are found, and where a new one goes, so that nobody has to type a path."""

import json
import os
import re
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

from platformdirs import user_documents_path, user_downloads_path

_MOST_OPENED = 300  # the newest files; opening one may fetch it from a cloud drive
_HEAD = 2**16
_MARKS = re.compile(r'"format"\s*:\s*\d'), re.compile(r'"(holes|daily_attempts)"\s*:\s*\[')
_ROOM = 2**20


class Found(NamedTuple):
    changed: float  # seconds since 1970
    path: Path


def export_folder() -> Path:
    return next(filter(_can_write, _usual_folders()), Path.home())


def folder_with_room(full: Path, size: int) -> Path:
    """Somewhere for `size` bytes when `full` cannot be written: on another disk, if possible."""
    folders = [*_usual_folders(), *_drives()]
    folders.sort(key=lambda folder: _disk(folder) == _disk(full))
    folders.append(Path(gettempdir()))  # last, because the system may empty it
    roomy = (folder for folder in folders if _can_write(folder) and _free(folder) > size + _ROOM)
    return next(roomy, export_folder())


def find_exports(more_folders: Iterable[Path]) -> list[Found]:
    """The newest first, whatever they are called. What cannot be read is passed over."""
    folders = dict.fromkeys(map(os.path.realpath, [*_usual_folders(), *more_folders]))
    files = sorted((each for folder in folders for each in _json_files(folder)), reverse=True)
    return [found for found in files[:_MOST_OPENED] if _looks_like_an_export(found.path)]


def _usual_folders() -> list[Path]:
    folders = []
    for known_folder in (user_documents_path, user_downloads_path):
        with suppress(OSError, ValueError):  # the desktop's list of folders is unreadable
            folders.append(known_folder())
    return [*folders, Path.home()]


def _drives() -> Iterator[Path]:
    if os.name == "nt":
        yield from (Path(f"{letter}:/") for letter in "DEFGHIJKLMNOPQRSTUVWXYZ")
        return
    user = Path.home().name
    for mounts in ("/Volumes", f"/media/{user}", f"/run/media/{user}"):
        with suppress(OSError):
            yield from sorted(Path(mounts).iterdir())


def _can_write(folder: Path) -> bool:
    """Listing it shows a refusal that `access` does not, such as that of macOS's privacy rules."""
    try:
        os.scandir(folder).close()
    except OSError:
        return False
    return os.access(folder, os.W_OK | os.X_OK)


def _free(folder: Path) -> int:
    with suppress(OSError):
        return shutil.disk_usage(folder).free
    return 0


def _disk(folder: Path) -> int | None:
    with suppress(OSError):
        return folder.stat().st_dev
    return None


def _json_files(folder: str) -> Iterator[Found]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.lower().endswith(".json") and stat.S_ISREG(entry.stat().st_mode):
                    yield Found(entry.stat().st_mtime, Path(entry.path))


def _looks_like_an_export(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD)
    except OSError:
        return False
    text = head.decode(json.detect_encoding(head), errors="replace")
    return all(mark.search(text) for mark in _MARKS)
