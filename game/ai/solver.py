"""The best score that a position allows, knowing the deck's order. Exact under every rule set."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.relaxed_search import RelaxedSearch
from game.engine.cards import DRAW, Card, Move
from game.engine.column_search import ColumnSearch
from game.engine.deals import next_deal
from game.engine.marks import Marks
from game.engine.position import Position
from game.engine.rules import Rules
from game.work import Work


class Solution(NamedTuple):
    score: int
    moves: tuple[Move, ...]  # from the position to the end of the hole


def best_score(position: Position) -> Work[int]:
    """0 or less means that the columns can be cleared."""
    search = search_of(position.rules, position.columns, position.live_marks)
    return (yield from search.best_score(_starts(position), position.running))


def solve(position: Position) -> Work[Solution]:
    search = search_of(position.rules, position.columns, position.live_marks)
    score = yield from search.best_score(_starts(position), position.running)
    runs = yield from search.runs()
    moves: list[Move] = [*runs[0]]
    for run in runs[1:]:
        moves += [DRAW, *run]
    # Mowing gains nothing at the very end, but the hole is not over while it can be done.
    while position.marks and (rough := position.after(moves).playable()):
        moves.append(rough[0])
    return Solution(score, tuple(moves))


def clearable_deals(start: int, rules: Rules, count: int) -> Work[tuple[int, ...]]:
    """The first `count` deals from `start` on that can be cleared."""
    deals: list[int] = []
    number = start
    while len(deals) < count:
        if (yield from best_score(Position.start(number, rules))) <= 0:
            deals.append(number)
        number = next_deal(number)
    return tuple(deals)


def search_of(
    rules: Rules, columns: Sequence[Sequence[Card]], marks: Marks
) -> ColumnSearch | RelaxedSearch:
    return RelaxedSearch(columns) if rules is Rules.RELAXED else ColumnSearch(rules, columns, marks)


def _starts(position: Position) -> list[int]:
    return [card.rank for card in (position.top, *position.deck)]
