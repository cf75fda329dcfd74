"""The pro: judges moves by how they turn out over many imagined orders of the deck.

The work is limited by counting, never by the clock, and the sums are of whole numbers, so one view
always gets one answer.
"""

from math import sqrt
from typing import NamedTuple

from game.ai.plans import first_move, plans_of
from game.ai.trials import PARTS, Trial, imagined_orders
from game.ai.view import View
from game.engine.cards import DRAW, Card, Move
from game.work import Work

MISTAKE = 0.5  # strokes
FULL_STRENGTH = 512  # the most deck orders that a plan meets

_EFFORT_PER_ORDER = 9_000_000  # about a millisecond, so full columns meet far fewer orders
_FIRST_ORDERS, _MOST_ORDERS_IN_A_ROUND = 4, 32
_ORDERS_FOR_A_VERDICT = 16
_SPREAD = 3.0  # strokes; a gap this large is assumed to be among the orders not yet tried
_DOUBT = 2.4  # standard errors
_TRIFLE = 0.04  # strokes not worth more orders
_SURELY_SMALL, _SURELY_LARGE = 0.3, 0.8  # a loss beyond these must be on the right side of MISTAKE
# Even blended (see `Trial`), the scores flatter a card held back. This many strokes for each card
# left, for each draw after the next, make up for that.
_FORESIGHT = 0.005


class Rating(NamedTuple):
    move: Move
    loss: float  # strokes worse than the best move, on average over the deck's orders
    run: tuple[Card, ...]  # the cards that the pro would play, this one first, before drawing
    is_open: bool = False  # only the run's first card has been chosen


class _Gap(NamedTuple):
    """How much worse a plan is than the leader, over the orders that both have met."""

    strokes: float
    error: float


def advise(view: View, orders: int = FULL_STRENGTH, seed: int = 0) -> Work[tuple[Rating, ...]]:
    """Every legal move with its loss, the best first."""
    moves = view.moves()
    if len(moves) < 2:
        return tuple(
            Rating(move, 0.0, () if move is DRAW else (move,), move is not DRAW) for move in moves
        )
    best: dict[object, Rating] = {}
    for trial, loss in (yield from _Race(view, orders, seed, judging=True).run()):
        for run in trial.plan.runs:
            rating = Rating(first_move(run), round(loss, 2), run, trial.plan.top is not None)
            best.setdefault(view.kind(rating.move), rating)
    ratings = []
    for kind, rating in best.items():
        twins = [move for move in moves if move != rating.move and view.kind(move) == kind]
        ratings += [rating, *(_with_twin(rating, twin) for twin in twins)]
    return tuple(ratings)


def best_run(view: View, orders: int = FULL_STRENGTH, seed: int = 0) -> Work[tuple[Card, ...]]:
    """The cards to play before the next draw. Another `seed` imagines other orders."""
    played: tuple[Card, ...] = ()
    while (position := view.imagined()).playable():
        (leader, _), *_ = yield from _Race(view, orders, seed, judging=False).run()
        run = leader.plan.runs[0]
        played += run
        if leader.plan.top is None:
            break
        view = View.of(position.after(run))
    return played


def _with_twin(rating: Rating, twin: Move) -> Rating:
    assert twin is not DRAW
    first, *rest = rating.run
    return rating._replace(move=twin, run=(twin, *(first if c == twin else c for c in rest)))


class _Race:
    """Plans meet more and more orders, for as long as the orders could change an answer."""

    def __init__(self, view: View, orders: int, seed: int, judging: bool) -> None:
        ranks = tuple(sorted(card.rank for card in view.unseen))
        imagined = imagined_orders(ranks, orders, seed)
        self._trials = [Trial(view.rules, plan, imagined) for plan in plans_of(view)]
        self._most = len(imagined)
        self._effort_left = orders * _EFFORT_PER_ORDER
        self._card_cost = _FORESIGHT * max(len(ranks) - 1, 0)
        self._judging = judging
        self._leader = self._trials[0]

    def run(self) -> Work[list[tuple[Trial, float]]]:
        """The plans with their losses, the best first."""
        for trial in self._trials:
            self._effort_left -= yield from trial.extend(_FIRST_ORDERS)
        while True:
            self._choose_leader()
            gaps = {trial: self._gap(trial) for trial in self._trials}
            yield
            unsure = [trial for trial in gaps if self._is_unsure(trial, gaps)]
            if not unsure or self._effort_left <= 0:
                break
            fewest = min(len(trial.scores) for trial in unsure)
            count = fewest + min(max(_FIRST_ORDERS, fewest // 4 * 2), _MOST_ORDERS_IN_A_ROUND)
            for trial in (self._leader, *unsure):
                if self._effort_left > 0:
                    self._effort_left -= yield from trial.extend(count)
        ranked = sorted(gaps, key=lambda t: (t is not self._leader, gaps[t].strokes))
        return [(trial, max(gaps[trial].strokes, 0.0)) for trial in ranked]

    def _choose_leader(self) -> None:
        for trial in self._trials:
            is_tried = len(trial.scores) >= len(self._leader.scores)
            fewer_plays = trial.plan.plays_left - self._leader.plan.plays_left
            if is_tried and (self._gap(trial).strokes, fewer_plays) < (0, 0):
                self._leader = trial

    def _gap(self, trial: Trial) -> _Gap:
        leader = self._leader
        gaps = [own - best for own, best in zip(trial.scores, leader.scores, strict=False)]
        count, total = len(gaps), sum(gaps)
        squares = sum(gap * gap for gap in gaps) - total * total / count
        held_back = trial.plan.plays_left - leader.plan.plays_left
        return _Gap(
            total / count / PARTS + self._card_cost * held_back,
            sqrt(squares / PARTS**2 + _SPREAD * _SPREAD) / count,
        )

    def _is_unsure(self, trial: Trial, gaps: dict[Trial, _Gap]) -> bool:
        if trial is self._leader or len(trial.scores) >= self._most:
            return False
        strokes, error = gaps[trial]
        if strokes + _TRIFLE < _DOUBT * error:
            return True
        if not self._judging:
            return False
        for run in trial.plan.runs:
            alike = [t for t in gaps if any(run[:1] == other[:1] for other in t.plan.runs)]
            loss = min(gaps[t].strokes for t in alike)
            if strokes == loss and len(trial.scores) < _ORDERS_FOR_A_VERDICT:
                return True
            if loss >= MISTAKE and strokes - _DOUBT * error < _SURELY_SMALL:
                return True
            if strokes == loss < MISTAKE and strokes + _DOUBT * error > _SURELY_LARGE:
                return True
        return False
