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
from game.engine.marks import Hazard
from game.engine.position import Obstacle, Position
from game.engine.rules import Rules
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
    WATER = "water"  # it takes more cards out of the water, and only it takes `card`
    RAKE = "rake"  # only it takes the rake, `card`, which frees `number` cards
    WIND = "wind"  # only it takes `card`, in the wind, and it takes more such cards
    HILL = "hill"  # the same for a hill
    ROUGH = "rough"  # it plays the rough more often, and `card` in particular
    PEAK = "peak"  # only it lifts the neighbour off `card`, and it lifts more such cards
    TO_WATER = "to water"  # it digs further towards `card`, in the water, and no less towards any
    TO_RAKE = "to rake"  # it digs further towards the rake, `card`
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
    last_chances = [fact for fact in hardest[:1] if fact.why is Why.LAST_CHANCE]
    if plain := [*facts.water(), *facts.rake(), *last_chances, *facts.hazards_taken()]:
        return plain[0]
    bridges = yield from facts.bridges()
    next_runs = yield from facts.next_runs()
    found = bridges[:1] if len(better) < len(worse) else []
    found += [run for run in next_runs if run.number - run.against >= _MUCH_LONGER]
    found += [*facts.peaks(), *facts.digs_to_hazards(), *facts.uncovered(), *bridges, *hardest]
    if better and not worse:
        found.append(Reason(Why.FITS, better[0], number=1))
    found += [*next_runs, *facts.digs(), *facts.taller()]
    return found[0] if found else Reason(Why.ON_AVERAGE)


class _Facts:
    """Each method gives its most telling fact first."""

    def __init__(self, view: View, better: Run, worse: Run) -> None:
        now = view.imagined()
        self._kind, self._fits = view.kind, now.fits
        self._now, self._better, self._worse = now, better, worse
        self._good, self._bad = now.after(better), now.after(worse)
        self._marks = now.live_marks
        # The cards that leave with one run and not with the other.
        self._ours, self._theirs = (
            [card for card in dict.fromkeys(run) if other.holds(card) and not own.holds(card)]
            for run, own, other in ((better, self._good, self._bad), (worse, self._bad, self._good))
        )

    def water(self) -> Iterator[Reason]:
        return self._takes_more(Why.WATER, Hazard.WATER)

    def rake(self) -> Iterator[Reason]:
        if sand := self._marks.cards_with(Hazard.SAND):
            for fact in self._takes_more(Why.RAKE, Hazard.RAKE):
                yield fact._replace(number=len(sand))

    def hazards_taken(self) -> Iterator[Reason]:
        yield from self._takes_more(Why.WIND, Hazard.UP, Hazard.DOWN)
        yield from self._takes_more(Why.HILL, Hazard.HILL)
        rough = self._marks.cards_with(Hazard.ROUGH)
        gains = {card: self._better.count(card) - self._worse.count(card) for card in rough}
        if sum(gains.values()) > 0:
            yield Reason(Why.ROUGH, max(gains, key=gains.__getitem__))

    def peaks(self) -> Iterator[Reason]:
        ours, theirs = (
            [card for card, mark in self._marks.items() if mark.under in taken]
            for taken in (self._ours, self._theirs)
        )
        if len(ours) > len(theirs):
            yield Reason(Why.PEAK, ours[0])

    def digs_to_hazards(self) -> Iterator[Reason]:
        marks = self._marks
        rakes = marks.cards_with(Hazard.RAKE) if marks.cards_with(Hazard.SAND) else []
        for why, cards in ((Why.TO_RAKE, rakes), (Why.TO_WATER, marks.cards_with(Hazard.WATER))):
            gains = {card: _depth(self._bad, card) - _depth(self._good, card) for card in cards}
            if min(gains.values(), default=0) >= 0:
                yield from (Reason(why, c) for c in cards if gains[c] and self._good.holds(c))

    def hardest_taken(self) -> Iterator[Reason]:
        """A card that the deck can hardly take, unless the other run takes as many as hard."""
        ours, theirs = self._ours, self._theirs
        for card in sorted(ours, key=self._takers):
            takers = self._takers(card)
            own, other = (
                sum(self._takers(each) <= takers for each in cards) for cards in (ours, theirs)
            )
            is_telling = own > other and all(card.rank != rival.rank for rival in theirs)
            if is_telling and not self._is_hill(card):
                if not takers:
                    yield Reason(Why.LAST_CHANCE, card)
                elif takers <= _FEW + 1 and theirs and not other:
                    yield Reason(Why.FEW_CHANCES, card, number=takers)

    def bridges(self) -> Work[list[Reason]]:
        left = [card for column in self._bad.columns for card in column]
        # A bridge is no reason if the better run uses up another one to the same card.
        used = self._ours
        pairs = [
            (kept, beyond)
            for kept in self._theirs
            for beyond in left
            if self._good.holds(beyond) and self._fits(beyond, kept)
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
        ours = [c for c in good if c not in before and c not in bad and self._bad.holds(c)]
        theirs = [self._takers(card) for card in bad if card not in before and card not in good]
        for card in sorted(ours, key=self._takers, reverse=True):
            if self._takers(card) > max(theirs, default=0):
                yield Reason(Why.UNCOVERS, card, number=self._takers(card))

    def next_runs(self) -> Work[list[Reason]]:
        """The draw that shows the difference best, if the next run is longer on average."""
        draws = []
        for card in self._now.deck:
            good = yield from longest_run_length(self._good._replace(pile=(card,), running=False))
            bad = yield from longest_run_length(self._bad._replace(pile=(card,), running=False))
            draws.append(Reason(Why.NEXT_RUN, card, number=good, against=bad))
        if sum(draw.number - draw.against for draw in draws) <= 0:
            return []
        return [max(draws, key=lambda draw: draw.number - draw.against)]

    def digs(self) -> Iterator[Reason]:
        good, bad = (self._column_under(run) for run in (self._better, self._worse))
        waiting = [card for card in good if self._good.holds(card) and not self._is_hill(card)]
        if waiting and bad and good != bad:
            hardest = min(waiting, key=self._takers)
            if self._takers(hardest) < min(*map(self._takers, bad), _FEW + 1):
                yield Reason(Why.DIGS, hardest, number=self._takers(hardest))

    def taller(self) -> Iterator[Reason]:
        good, bad = (len(self._column_under(run)) for run in (self._better, self._worse))
        if good > bad > 0:
            yield Reason(Why.TALLER_COLUMN, number=good, against=bad)

    def _takes_more(self, why: Why, *hazards: Hazard) -> Iterator[Reason]:
        ours, theirs = (
            [card for card in taken if self._marks[card].hazard in hazards]
            for taken in (self._ours, self._theirs)
        )
        if len(ours) > len(theirs):
            yield Reason(why, ours[0])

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
        """How many cards in the deck it can be played on."""
        return 0 if self._is_hill(card) else sum(self._fits(card, top) for top in self._now.deck)

    def _is_hill(self, card: Card) -> bool:
        """No draw takes a hill, but it would mislead to say that it fits on nothing there."""
        return card in self._marks and self._marks[card].hazard is Hazard.HILL


def _available(position: Position) -> list[Card]:
    """The cards that wait for no other."""
    cards = [c for index in range(len(position.columns)) for c in position.available_in(index)]
    waiting = (Obstacle.UNDER, Obstacle.SAND)
    return [c for c in cards if not (c in position.marks and position.obstacle(c) in waiting)]


def _depth(position: Position, card: Card) -> int:
    """How many cards of its column must leave for this one to be gone."""
    return next((len(cards) - cards.index(card) for cards in position.columns if card in cards), 0)
