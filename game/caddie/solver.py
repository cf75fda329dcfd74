"""The best score that a position allows, knowing the deck's order. Exact under every rule set."""

from typing import NamedTuple

from game.caddie.column_search import ColumnSearch
from game.caddie.relaxed_search import RelaxedSearch
from game.engine.cards import DRAW, Move
from game.engine.deals import next_deal
from game.engine.position import Position
from game.engine.rules import Rules
from game.work import Work


class Solution(NamedTuple):
    score: int
    moves: tuple[Move, ...]  # from the position to the end of the hole


def best_score(position: Position) -> Work[int]:
    """0 or less means that the columns can be cleared."""
    return (yield from _search(position).best_score())


def solve(position: Position) -> Work[Solution]:
    search = _search(position)
    score = yield from search.best_score()
    runs = yield from search.runs()
    moves: list[Move] = [*runs[0]]
    for run in runs[1:]:
        moves += [DRAW, *run]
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


def _search(position: Position) -> ColumnSearch | RelaxedSearch:
    return RelaxedSearch(position) if position.rules is Rules.RELAXED else ColumnSearch(position)
