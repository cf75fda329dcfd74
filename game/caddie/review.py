"""Where a hole's strokes went: in hindsight, and by what could be seen at the time."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate

from game.caddie.reasons import hindsight_reason, name_on_table
from game.caddie.solver import Solution, solve
from game.engine.cards import DRAW, Card, Move
from game.engine.hint import longest_run_length, run_opener
from game.engine.position import Position
from game.engine.rules import Rules
from game.words import count
from game.work import Work


@dataclass(frozen=True)
class CostlyMove:
    """A move that made the best possible score worse, judged knowing the deck's order."""

    index: int  # into the hole's moves, from 0
    move: Move
    cost: int
    line: tuple[Move, ...]  # a best line from just before the move to the end of the hole
    reason: str

    @property
    def better(self) -> Move:
        return self.line[0]


class Oversight(Enum):
    DREW_WHILE_A_CARD_FITTED = auto()
    MISSED_A_LONGER_RUN = auto()


@dataclass(frozen=True)
class VisibleMiss:
    """Something that the cards on the table showed at the time."""

    index: int
    move: Move
    kind: Oversight
    better: Card  # the first card of the longest run
    cost: int  # in hindsight; often 0, since holding a card back can be right
    reason: str


@dataclass(frozen=True)
class Review:
    positions: tuple[Position, ...]  # before the first move, then after each
    outlooks: tuple[int, ...]  # the best score still possible in each of those positions
    costly: tuple[CostlyMove, ...]
    visible: tuple[VisibleMiss, ...]

    @property
    def best(self) -> int:
        return self.outlooks[0]

    @property
    def score(self) -> int:
        return self.positions[-1].score

    @property
    def stopping_cost(self) -> int:
        """Strokes lost by picking up. With the costly moves it makes up `score - best`."""
        return self.score - self.outlooks[-1]


def review(deal: int, rules: Rules, moves: Sequence[Move]) -> Work[Review]:
    """Raises IllegalMoveError if the moves cannot be played."""
    positions = tuple(accumulate(moves, Position.play, initial=Position.start(deal, rules)))
    yield
    solutions = yield from _solve_around_losses(positions)
    outlooks = [solutions[0].score]
    for index in range(1, len(positions)):
        outlooks.append(solutions[index].score if index in solutions else outlooks[-1])

    costly, visible = [], []
    for index, move in enumerate(moves):
        if cost := outlooks[index + 1] - outlooks[index]:
            best, left = solutions[index], solutions[index + 1]
            reason = yield from hindsight_reason(positions[index], move, best, left)
            costly.append(CostlyMove(index, move, cost, best.moves, reason))
        if miss := (yield from _visible_miss(index, positions[index], move, cost)):
            visible.append(miss)
        yield
    return Review(positions, tuple(outlooks), tuple(costly), tuple(visible))


def _solve_around_losses(positions: Sequence[Position]) -> Work[dict[int, Solution]]:
    """Solve both ends and both sides of each costly move.

    The best score never improves, so nothing was lost between two positions that agree on it.
    """
    solutions: dict[int, Solution] = {}
    spans = [(0, len(positions) - 1)]
    while spans:
        first, last = spans.pop()
        for index in (first, last):
            if index not in solutions:
                solutions[index] = yield from solve(positions[index])
        if last - first > 1 and solutions[first].score != solutions[last].score:
            middle = (first + last) // 2
            spans += [(first, middle), (middle, last)]
    return solutions


def _visible_miss(index: int, before: Position, move: Move, cost: int) -> Work[VisibleMiss | None]:
    opener = yield from run_opener(before)
    if opener is None or opener == move:
        return None
    longest = yield from longest_run_length(before)
    name = name_on_table(before, opener)
    if move is DRAW:
        run = f" and began a run of {longest}" if longest > 1 else ""
        reason = f"You drew while the {name} fitted{run}."
        return VisibleMiss(index, move, Oversight.DREW_WHILE_A_CARD_FITTED, opener, cost, reason)
    taken = 1 + (yield from longest_run_length(before.play(move)))
    if taken == longest:
        return None
    reason = f"The {name} began a run of {longest}; your move allowed only {count(taken, 'card')}."
    return VisibleMiss(index, move, Oversight.MISSED_A_LONGER_RUN, opener, cost, reason)
