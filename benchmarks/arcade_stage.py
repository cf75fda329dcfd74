"""Arcade games brought to a chosen hole with a chosen bag, for tests, benchmarks and pictures."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from itertools import count

from benchmarks.arcade_bots import played_out
from game.engine.arcade import Pick
from game.engine.bosses import BOSS_HOLES
from game.engine.cards import KING, PACK, Card
from game.engine.clubs import CLUBS
from game.engine.deals import COLUMNS
from game.engine.marks import NO_MARKS
from game.modes.arcade import Arcade
from game.modes.game import Request
from game.work import finish

BUSY_BAG = ("zigzag", "chequers", "long-iron", "hoarder", "ladder")
_BEGAN = datetime(2027, 3, 14, 11, tzinfo=UTC)


@cache
def staged(
    hole: int, clubs: Sequence[str] = (), boss: str = "", tees: int = 1, first: int = 1
) -> Arcade:
    """The game, numbered `first` or later, in which a bot survives to the start of that hole.

    It takes `clubs` whether or not they are on offer, and then the first of each offer. With too
    few of `clubs` for all the picks, the last pick is still to be made. Every boss is `boss`.
    """
    games = (_reach(number, hole, clubs, boss, tees) for number in count(first))
    return next(filter(None, games))


def one_long_run() -> tuple[Arcade, list[Card]]:
    """A hole, and the run that clears it. From its fifth card on, all five clubs fire."""
    game = staged(7, ("twins", "chequers", "ladder", "long-iron", "early-bird", "gambler"))
    starter, *run = (Card(at % KING + 1, "SHCD"[at % 2 + at // 26 * 2]) for at in range(36))
    columns = tuple(tuple(reversed(run[column::COLUMNS])) for column in range(COLUMNS))
    deck = tuple(card for card in PACK if card not in (starter, *run))
    assert game.hole.board and game.log.boards
    board = game.hole.board._replace(columns=columns, starter=starter, deck=deck, marks=NO_MARKS)
    log = game.log._replace(boards=(*game.log.boards[:-1], str(board)))
    return replace(game, log=log, hole=replace(game.hole, board=board)), run


def _reach(number: int, hole: int, clubs: Sequence[str], boss: str, tees: int) -> Arcade | None:
    game = finish(Arcade.deal(Request(Arcade.mode, tees=tees), number, _BEGAN))
    if boss:
        game = replace(game, log=game.log._replace(bosses=(boss,) * len(BOSS_HOLES)))
    while game.hole_number < hole:
        game = replace(game, hole=played_out(game.hole))
        if not (following := game.following(game.record(_BEGAN))):
            return None
        game, picks = following, game.hole_number - 1
        if picks < len(clubs):
            game = _given(game, clubs[picks])
        elif game.hole_number < hole:
            game = game.picked(game.legal_picks()[0])
    return game


def _given(game: Arcade, club: str) -> Arcade:
    return game.with_pick(Pick(CLUBS[club], game.hole.droppable[0]))
