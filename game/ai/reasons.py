"""Why one run is better than another, as a fact about what could be seen. Screens word it."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from game.ai.solver import search_of
from game.ai.trials import imagined_orders
from game.ai.view import View
from game.engine.cards import Card
from game.engine.hint import longest_run_length
from game.engine.position import Position
from game.engine.rules import Rules, fitting_ranks
from game.work import Work

Run = tuple[Card, ...]  # the cards played before the next draw; none for a draw at once

_MUCH_LONGER = 3  # cards in a run
_FEW = 1  # cards in the deck
_ORDERS_FOR_A_BRIDGE = 8


class Why(StrEnum):
    """What each claims. "It" is the better run."""

    LONGER_RUN = "longer run"  # it has `number` cards, and the other move allows at most `against`
    FITS = "fits"  # it has `number` cards and begins with `card`, and the other move is a draw
    LAST_CHANCE = "last chance"  # only it takes `card`, which fits on no card in the deck
    FEW_CHANCES = "few chances"  # only it takes `card`, which fits on just `number` in the deck
    BRIDGE = "bridge"  # only it keeps `card`, and a later run can go from that to `other`
    UNCOVERS = "uncovers"  # only it uncovers `card`, which fits on `number` cards in the deck
    NEXT_RUN = "next run"  # if `card` is drawn next, a run of `number` follows, not of `against`
    DIGS = "digs"  # it digs towards `card`, which fits on only `number` cards in the deck
    TALLER_COLUMN = "taller column"  # it starts in a column of `number` cards, not of `against`
    ON_AVERAGE = "on average"  # no one fact shows it


class Reason(NamedTuple):
    why: Why
    card: Card | None = None
    other: Card | None = None
    number: int = 0
    against: int = 0

    @property
    def cards_named(self) -> list[Card]:
        """The cards in the columns that the reason is about."""
        if self.why in (Why.FITS, Why.NEXT_RUN):
            return []
        return [card for card in (self.card, self.other) if card]


def reason(view: View, better: Run, worse: Run) -> Work[Reason]:
    """The first true fact, in the order in which they usually explain a loss."""
    now = view.imagined()
    allowed = 1 + (yield from longest_run_length(now.play(worse[0]))) if worse else 0
    if worse and len(better) > allowed:
        return Reason(Why.LONGER_RUN, number=len(better), against=allowed)
    if not worse and len(better) > 1:
        return Reason(Why.FITS, better[0], number=len(better))
    facts = _Facts(view, better, worse)
    hardest = [*facts.hardest_taken()]
    if hardest and hardest[0].why is Why.LAST_CHANCE:
        return hardest[0]
    bridges = yield from facts.bridges()
    next_runs = yield from facts.next_runs()
    found = bridges[:1] if len(better) < len(worse) else []
    found += [run for run in next_runs if run.number - run.against >= _MUCH_LONGER]
    found += [*facts.uncovered(), *bridges, *hardest]
    if better and not worse:
        found.append(Reason(Why.FITS, better[0], number=1))
    found += [*next_runs, *facts.digs(), *facts.taller()]
    return found[0] if found else Reason(Why.ON_AVERAGE)


class _Facts:
    """Each method gives its most telling fact first."""

    def __init__(self, view: View, better: Run, worse: Run) -> None:
        now, self._kind = view.imagined(), view.kind
        self._now, self._better, self._worse = now, better, worse
        self._good, self._bad = now.after(better), now.after(worse)

    def hardest_taken(self) -> Iterator[Reason]:
        """A card that the deck can hardly take, unless the other run takes as many as hard."""
        ours = [card for card in self._better if card not in self._worse]
        theirs = [card for card in self._worse if card not in self._better]
        for card in sorted(ours, key=self._takers):
            takers = self._takers(card)
            own, other = (
                sum(self._takers(each) <= takers for each in cards) for cards in (ours, theirs)
            )
            if own > other and all(card.rank != rival.rank for rival in theirs):
                if not takers:
                    yield Reason(Why.LAST_CHANCE, card)
                elif takers <= _FEW + 1 and theirs and not other:
                    yield Reason(Why.FEW_CHANCES, card, number=takers)

    def bridges(self) -> Work[list[Reason]]:
        left = [card for column in self._bad.columns for card in column]
        # A bridge is no reason if the better run uses up another one to the same card.
        used = [card for card in self._better if card not in self._worse]
        pairs = [
            (kept, beyond)
            for kept in self._worse
            if kept not in self._better
            for beyond in left
            if beyond not in self._better and self._fits(beyond, kept)
            if not any(self._fits(beyond, card) for card in used)
        ]

        def other_ways(pair: tuple[Card, Card]) -> tuple[int, bool]:
            beyond = pair[1]
            ways = self._takers(beyond) + sum(self._fits(beyond, card) for card in left)
            alike = sum(card.rank == beyond.rank for card in left)
            return ways - alike, beyond not in _available(self._bad)

        crossed = (yield from self._crossings()) if pairs else set()
        return [
            Reason(Why.BRIDGE, kept, beyond)
            for kept, beyond in sorted(pairs, key=other_ways)
            if (self._kind(kept), self._kind(beyond)) in crossed
        ]

    def uncovered(self) -> Iterator[Reason]:
        before, good, bad = map(_available, (self._now, self._good, self._bad))
        ours = [c for c in good if c not in before and c not in bad and c not in self._worse]
        theirs = [self._takers(card) for card in bad if card not in before and card not in good]
        for card in sorted(ours, key=self._takers, reverse=True):
            if self._takers(card) > max(theirs, default=0):
                yield Reason(Why.UNCOVERS, card, number=self._takers(card))

    def next_runs(self) -> Work[list[Reason]]:
        """The draw that shows the difference best, if the next run is longer on average."""
        draws = []
        for card in self._now.deck:
            good = yield from longest_run_length(self._good._replace(pile=(card,)))
            bad = yield from longest_run_length(self._bad._replace(pile=(card,)))
            draws.append(Reason(Why.NEXT_RUN, card, number=good, against=bad))
        if sum(draw.number - draw.against for draw in draws) <= 0:
            return []
        return [max(draws, key=lambda draw: draw.number - draw.against)]

    def digs(self) -> Iterator[Reason]:
        good, bad = (self._column_under(run) for run in (self._better, self._worse))
        waiting = [card for card in good if card not in self._better]
        if waiting and bad and good != bad:
            hardest = min(waiting, key=self._takers)
            if self._takers(hardest) < min(*map(self._takers, bad), _FEW + 1):
                yield Reason(Why.DIGS, hardest, number=self._takers(hardest))

    def taller(self) -> Iterator[Reason]:
        good, bad = (len(self._column_under(run)) for run in (self._better, self._worse))
        if good > bad > 0:
            yield Reason(Why.TALLER_COLUMN, number=good, against=bad)

    def _crossings(self) -> Work[set[tuple[object, object]]]:
        """The cards that follow each other in the best lines for some imagined orders of the deck.

        Two cards that merely fit may be buried too deep ever to meet.
        """
        search = search_of(self._now.rules, self._good.columns, self._good.live_marks)
        ranks = tuple(card.rank for card in self._now.deck)
        crossed: set[tuple[object, object]] = set()
        for order in imagined_orders(ranks, _ORDERS_FOR_A_BRIDGE, 0) if ranks else ():
            yield from search.best_score(order)
            for run in (yield from search.runs()):
                crossed.update(pairwise(map(self._kind, run)))
        return crossed

    def _column_under(self, run: Run) -> Run:
        """The column that the run starts in, where that matters."""
        if not run or self._now.rules is Rules.RELAXED:
            return ()
        return next(column for column in self._now.columns if run[0] in column)

    def _takers(self, card: Card) -> int:
        """How many cards in the deck it fits on."""
        return sum(self._fits(card, top) for top in self._now.deck)

    def _fits(self, card: Card, top: Card) -> bool:
        return card.rank in fitting_ranks(self._now.rules, top.rank)


def _available(position: Position) -> list[Card]:
    return [card for index in range(len(position.columns)) for card in position.available_in(index)]
