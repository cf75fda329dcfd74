"""Writing and reading a waiting game of any mode, even one that only a later release plays."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

from game.codec import shapes
from game.codec.fields import read_name, read_text
from game.codec.record import codec_of
from game.codec.shapes import Json
from game.codec.unknown import kept, unknown_fields, with_unknown
from game.modes.game import Game
from game.modes.registry import MODES


class UnknownGame(NamedTuple):
    """A game of a mode that only a later release plays. It is kept, and never offered."""

    id: str
    slot: str
    body: str


def write_game(game: Game | UnknownGame) -> Json:
    if isinstance(game, UnknownGame):
        data: Json = json.loads(game.body)
        return data
    return with_unknown(_pack(game), game.unknown)


def game_text(game: Game | UnknownGame) -> str:
    """`write_game` as canonical JSON."""
    if isinstance(game, Game) and not game.unknown:
        return shapes.to_text(_pack(game))
    return shapes.to_text(write_game(game))


def read_game(data: object, *, replay: bool = True) -> Game | UnknownGame:
    """Check a game by replay, its redo line and its card included. Raises FormatError."""
    data = shapes.read_object(data)
    if not isinstance(written := data.get("mode"), str):
        raise shapes.missing("mode") if written is None else shapes.invalid("mode")
    name = read_name(written, "mode")
    if not _is_played_here(name):
        slot = read_text(data.get("slot") or name, "slot")
        if _is_played_here(slot.partition("-")[0]):
            raise shapes.mismatch("slot", "mode")
        return UnknownGame(read_text(data.get("id"), "id"), slot, kept(data))
    mode = MODES[name]
    codec = codec_of(mode.form)
    shape = shapes.read_shape(data, codec.shape)
    saved = codec.unpack(shape)
    game = mode.from_saved(saved.checked(shape) if replay else saved)
    if replay:
        game.check()
    return replace(game, unknown=unknown_fields(data, shape))


def _is_played_here(name: str) -> bool:
    return name in MODES and MODES[name].saved


def _pack(game: Game) -> Any:
    return codec_of(game.form).pack(game.to_saved())
