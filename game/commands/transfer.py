"""`export` and `import`. Both work while the game is running; `-` is standard output or input."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.storage import transfer
from game.storage.errors import TransferError, cause
from game.storage.store import Store
from game.words import count
from game.work import finish


def export(folder: Path, file: str) -> None:
    with _opened(folder) as store:
        if file == "-":
            _export_to_output(store)
        else:
            holes = finish(transfer.export_to(store, _path(file)))
            print(f"Exported {count(holes, 'hole')}.", file=sys.stderr)


def import_(folder: Path, file: str) -> None:
    with _opened(folder) as store:
        if file != "-":
            print(finish(transfer.import_from(store, _path(file))))
        elif sys.stdin is None:
            raise TransferError("There is no standard input to import.")
        else:
            print(finish(transfer.read_import(store, sys.stdin.buffer, "standard input")))


def _export_to_output(store: Store) -> None:
    if sys.stdout is None:
        raise TransferError("There is no standard output to export to.")
    try:
        # A stream of its own, so that nothing unwritten is left for Python to retry at exit.
        with os.fdopen(sys.stdout.fileno(), "wb", closefd=False) as output:
            finish(transfer.write_export(store, output))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise TransferError(f"Cannot export: {cause(error)}.") from None


def _path(file: str) -> Path:
    if not file.strip():
        raise TransferError("The file's name is empty.")
    return Path(os.path.expanduser(file))  # noqa: PTH111 (Path's raises on an unknown user)


@contextmanager
def _opened(folder: Path) -> Iterator[Store]:
    store = Store(folder, exclusive=False)
    try:
        with store:
            yield store
    finally:
        for notice in store.notices:
            print(notice, file=sys.stderr)
