"""The choices that the pro weighs: where to stop the run in hand and draw.

A run is played with everything in view, so judging whole runs keeps the imagined deck from steering
the rest of one.
"""

from typing import NamedTuple

from game.ai.view import View
from game.engine.cards import DRAW, RANKS, Card, Move
from game.engine.marks import Marks
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.steps import Steps

MOST_PLANS = 32
_SUITLESS = {rank: Card(rank, "") for rank in RANKS}

Columns = tuple[tuple[Card, ...], ...]


class Plan(NamedTuple):
    columns: Columns  # what it leaves, without order or needless suits, so equal plans look alike
    marks: Marks  # the live ones
    top: int | None  # the rank to go on from, if the run is not played to its end
    runs: tuple[tuple[Card, ...], ...]  # ways to get there, each with a first move of its own
    plays_left: int


def plans_of(view: View) -> list[Plan]:
    """Every place to stop. If there are too many, each first card, with its run left open."""
    now = view.imagined()
    runs = _every_run(now)
    is_open = runs is None
    if runs is None:
        runs = [(), *((card,) for card in now.playable())]
    ways: dict[tuple[Columns, Marks, int | None], dict[Move, tuple[Card, ...]]] = {}
    for run in runs:
        if run or view.unseen:
            top = run[0].rank if is_open and run else None
            ways.setdefault((*_left_in(now.after(run)), top), {}).setdefault(first_move(run), run)
    return [
        Plan(columns, marks, top, tuple(runs.values()), sum(map(len, map(marks.plays, columns))))
        for (columns, marks, top), runs in ways.items()
    ]


def first_move(run: tuple[Card, ...]) -> Move:
    return run[0] if run else DRAW


def _every_run(now: Position) -> list[tuple[Card, ...]] | None:
    steps = Steps(now.rules, now.columns, now.live_marks)
    runs: list[tuple[Card, ...]] = [()]
    stops, start = {steps.all}, steps.start(now.top.rank, now.running)
    ends: dict[tuple[int, int, Move], tuple[Card, ...]] = {(steps.all, start, DRAW): ()}
    while ends := {
        (cards ^ bit, card.rank, run[0] if run else card): (*run, card)
        for (cards, top, _), run in ends.items()
        for card, bit, needs, _ in steps.on[top]
        if cards & needs == bit
    }:
        stops.update(cards for cards, _, _ in ends)
        if len(stops) > MOST_PLANS:
            return None
        runs += ends.values()
    return runs


def _left_in(position: Position) -> tuple[Columns, Marks]:
    marks = position.live_marks
    columns = [[c if marks else _SUITLESS[c.rank] for c in column] for column in position.columns]
    if position.rules is Rules.RELAXED:
        columns = [sorted(card for column in columns for card in column)]
    return tuple(sorted(map(tuple, filter(None, columns)))), marks
