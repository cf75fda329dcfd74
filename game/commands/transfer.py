"""`export` and `import`. Both work while the game is running; `-` is standard output or input."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.crash import reader_has_gone
from game.formats.kinds import SIGNED_HOLES
from game.language import trn
from game.play import exports, imports
from game.play.identity import open_save
from game.play.players import Player, PlayerError, Players
from game.storage.errors import TransferError, cause
from game.storage.store import Store
from game.work import finish


def export(players: Players, player: Player, file: str, force: bool = False) -> None:
    with _opened(players, player) as store:
        if file == "-":
            _export_to_output(store)
        else:
            try:
                holes = finish(exports.export_to(store, _path(file), force=force))
            except exports.WouldLoseError as error:
                raise TransferError(f"{error} --force replaces it anyway.") from None
            words = [trn("Exported {n} hole.", "Exported {n} holes.", holes)]
            kinds = set(store.kinds()) - {SIGNED_HOLES.key}
            if n := sum(len(finish(store.ids(kind))) for kind in kinds):
                words.append(trn("Exported {n} other result.", "Exported {n} other results.", n))
            print(*words, file=sys.stderr)


def import_(players: Players, player: Player, file: str) -> None:
    with _opened(players, player) as store:
        if file != "-":
            print(finish(imports.import_from(store, _path(file))))
        elif sys.stdin is None:
            raise TransferError("There is no standard input to import.")
        else:
            with os.fdopen(sys.stdin.fileno(), "rb", closefd=False) as stream:
                checked = finish(imports.check_stream(stream, "standard input"))
            print(finish(imports.merge_file(store, checked)))


def _export_to_output(store: Store) -> None:
    if sys.stdout is None:
        raise TransferError("There is no standard output to export to.")
    try:
        # A stream of its own, so that nothing unwritten is left for Python to retry at exit.
        with os.fdopen(sys.stdout.fileno(), "wb", closefd=False) as output:
            finish(exports.write_export(store, output))
    except OSError as error:
        if reader_has_gone(error):
            raise
        raise TransferError(f"Cannot export. {cause(error)}") from None


def _path(file: str) -> Path:
    if not file.strip():
        raise TransferError("The file's name is empty.")
    return Path(os.path.expanduser(file))  # noqa: PTH111 (Path's raises on an unknown user)


@contextmanager
def _opened(players: Players, player: Player) -> Iterator[Store]:
    expected = players.id_of(player)
    store = open_save(players, player, exclusive=False)
    swapped = expected not in ("", store.identity().id)
    try:
        with store:
            if swapped and len(players.all()) > 1:
                name = players.at(player.folder).name
                raise PlayerError(f"the save in {player.name}'s folder is that of {name}.")
            yield store
    finally:
        for notice in store.notices:
            print(notice(), file=sys.stderr)
