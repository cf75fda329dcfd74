"""The choices that the pro weighs: where to stop the run in hand and draw.

A run is played with everything in view, so judging whole runs keeps the imagined deck from steering
the rest of one.
"""

from typing import NamedTuple

from game.ai.view import View
from game.engine.cards import DRAW, Card, Move
from game.engine.rules import Rules
from game.engine.steps import ALL_CARDS, steps_by_top

MOST_PLANS = 32

Columns = tuple[tuple[Card, ...], ...]


class Plan(NamedTuple):
    columns: Columns  # what it leaves, without suits or order, so that equal plans look alike
    runs: tuple[tuple[Card, ...], ...]  # ways to get there, each with a first move of its own
    top: int | None = None  # the rank to go on from, if the run is not played to its end

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.columns))


def plans_of(view: View) -> list[Plan]:
    """Every place to stop. If there are too many, each first card, with its run left open."""
    runs = _every_run(view)
    is_open = runs is None
    if runs is None:
        runs = [(), *((card,) for card in view.imagined().playable())]
    ways: dict[tuple[Columns, int | None], dict[Move, tuple[Card, ...]]] = {}
    for run in runs:
        if run or view.unseen:
            top = run[0].rank if is_open and run else None
            ways.setdefault((_left_by(view, run), top), {}).setdefault(first_move(run), run)
    return [Plan(columns, tuple(runs.values()), top) for (columns, top), runs in ways.items()]


def first_move(run: tuple[Card, ...]) -> Move:
    return run[0] if run else DRAW


def _every_run(view: View) -> list[tuple[Card, ...]] | None:
    steps = steps_by_top(view.rules, view.columns)
    runs: list[tuple[Card, ...]] = [()]
    stops = {ALL_CARDS}
    ends: dict[tuple[int, int, Move], tuple[Card, ...]] = {(ALL_CARDS, view.top.rank, DRAW): ()}
    while ends := {
        (cards ^ bit, card.rank, run[0] if run else card): (*run, card)
        for (cards, top, _), run in ends.items()
        for card, bit, needs, _ in steps[top]
        if cards & needs == bit
    }:
        stops.update(cards for cards, _, _ in ends)
        if len(stops) > MOST_PLANS:
            return None
        runs += ends.values()
    return runs


def _left_by(view: View, run: tuple[Card, ...]) -> Columns:
    columns = [[Card(c.rank, "") for c in column if c not in run] for column in view.columns]
    if view.rules is Rules.RELAXED:
        columns = [sorted(card for column in columns for card in column)]
    return tuple(sorted(map(tuple, filter(None, columns))))
