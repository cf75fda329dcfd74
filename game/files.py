"""What the save and the window share about files: their names, and the error to show."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path


class StorageError(Exception):
    """Something stops the save, or an export of it, from being used."""


def shown(path: Path | str) -> str:
    """A name with bytes that are not text can be neither drawn nor printed as it is."""
    return str(path).encode(errors="replace").decode()


def free_name(
    path: Path, *, numbered: bool = False, taken: Callable[[Path], bool] = os.path.lexists
) -> Path:
    """``a.json``, or else ``a-2.json``, and so on. If `numbered`, it starts at ``a-1.json``."""
    names = (
        path.with_stem(f"{path.stem}-{number}") if numbered or number > 1 else path
        for number in count(1)
    )
    return next(name for name in names if not taken(name))
