"""A line of play that lost to another device's. It is kept whole, and counts for nothing."""

import json
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Annotated, Any, Self

from game.career.records import id_of_play
from game.codec.fields import FieldType, read_time
from game.codec.record import Finished, Kind
from game.codec.shapes import Json, inside
from game.formats.games import game_text, read_game
from game.modes.game import Game


def _read_game(data: Json, field: str) -> str:
    with inside(f"“{field}”"):
        game = read_game(data, replay=False)
        read_time(str(data.get("updated")), "updated")  # even a later release's game needs one
    return game_text(game)


@dataclass(frozen=True)
class DroppedLine(Finished):
    game: Annotated[str, FieldType(Json, _read_game, json.loads)]  # as `game_text` writes it

    @cached_property
    def played(self) -> datetime:
        return read_time(json.loads(self.game)["updated"], "updated")

    @cached_property
    def deals_met(self) -> tuple[int, ...]:
        game = read_game(json.loads(self.game), replay=False)
        return game.deals_met if isinstance(game, Game) else ()

    def checked(self, shape: Any) -> Self:
        with inside("“game”"):
            return type(self)(self.id, game_text(read_game(shape.game)))


def dropped_line(game: Game) -> DroppedLine:
    """The same line dropped on two devices gets one id."""
    play = " ".join(map(str, (game.id, *(hole.id for hole in game.signed_holes), *game.hole.moves)))
    return DroppedLine(id_of_play(play), game_text(game))


DROPPED_LINES = Kind(
    key="dropped_lines",
    record=DroppedLine,
    merge=lambda one, other: max(one, other, key=lambda line: (line.played, line.game)),
    order=lambda line: (line.played, line.id),
)
