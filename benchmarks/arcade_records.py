"""Finished Arcade games that the bots have played, to fill a record with."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count, cycle

from benchmarks.arcade_bots import played_out, random_picker
from game.career.arcade import ArcadeRecord
from game.modes.arcade import Arcade
from game.modes.game import Request
from game.work import finish

_BEGAN = datetime(2027, 1, 1, 12, tzinfo=UTC)


@cache
def played_game(number: int, tees: int = 1) -> Arcade:
    """With random picks, up to the signing of its last hole."""
    game, pick = (
        finish(Arcade.deal(Request(Arcade.mode, tees=tees), number, _BEGAN)),
        random_picker(number),
    )
    while True:
        game = replace(game, hole=played_out(game.hole))
        if not (following := game.following(game.record(_BEGAN))):
            return game
        game = following.picked(pick(following.hole, following.legal_picks()))


def first_game(*, won: bool, tees: int = 1) -> Arcade:
    """The lowest number that ends that way, however the game is tuned."""
    return next(game for n in count(1) if (game := played_game(n, tees)).hole.wins == won)


def copies(games: list[Arcade], total: int) -> Iterator[ArcadeRecord]:
    """A minute apart, each with an id of its own."""
    records = [replace(game.result(_BEGAN), known=False) for game in games]
    for index, record in zip(range(total), cycle(records)):
        time = _BEGAN + timedelta(minutes=index)
        yield replace(record, id=f"arcade {record.number} {index}", began=time, signed=time)
