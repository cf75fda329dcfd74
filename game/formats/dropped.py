"""A line of play that lost to another device's. It is kept whole, and counts for nothing."""

import json
from datetime import datetime
from typing import NamedTuple

from game.formats import shapes
from game.formats.games import game_text, read_game
from game.formats.kind import Kind
from game.formats.shapes import Id, Json, Shape
from game.modes.game import Game, id_of_play


class DroppedLine(NamedTuple):
    id: str
    played: datetime
    game: str  # as `game_text` writes it


class DroppedShape(Shape):
    id: Id
    game: Json


def dropped_line(game: Game) -> DroppedLine:
    """The same line dropped on two devices gets one id."""
    play = " ".join(map(str, (game.id, *(hole.id for hole in game.signed_holes), *game.hole.moves)))
    return DroppedLine(id_of_play(play), game.updated, game_text(game))


def _unpack(shape: DroppedShape, replay: bool = False) -> DroppedLine:
    with shapes.inside("“game”"):
        game = read_game(shape.game, replay=replay)
        played = shapes.read_time(str(shape.game.get("updated")), "updated")
    return DroppedLine(shapes.read_text(shape.id, "id"), played, game_text(game))


DROPPED_LINES = Kind(
    key="dropped_lines",
    record=DroppedLine,
    shape=DroppedShape,
    pack=lambda line: DroppedShape(id=line.id, game=json.loads(line.game)),
    unpack=_unpack,
    check=lambda shape: _unpack(shape, replay=True),
    merge=lambda one, other: max(one, other, key=lambda line: (line.played, line.game)),
    order=lambda line: (line.played, line.id),
)
