"""Exact search under the rule sets where only a column's bottom card is available.

The columns are described by how many cards each has lost, and those counts are the digits of one
number, a *spot*. A whole set of spots is a Python integer with a bit for each, so one AND and one
shift play a card from every spot of a set at once.

A large set is cut into *layers*, one for each value of its last digit. A layer fits the processor's
cache, and many are empty or have nothing new, which makes full columns twice as quick.
"""

from collections.abc import Iterator, Sequence
from math import prod

from game.engine.cards import KING, RANKS, Card
from game.engine.rules import Rules, fitting_ranks
from game.work import Work

# Effort is counted in bits handled, so that it is the same on every machine.
_STEP_EFFORT = 3000  # the interpreter's own share of one step
_EFFORT_BETWEEN_PAUSES = 1_500_000
_MOST_IN_ONE_LAYER = 40_000  # spots


class ColumnSearch:
    """One set of columns, to be solved for any number of deck orders, one after another."""

    def __init__(self, rules: Rules, columns: Sequence[Sequence[Card]]) -> None:
        self.effort = 0  # of the latest solve
        self._fits = [(), *(fitting_ranks(rules, rank) for rank in RANKS)]
        in_order = [cards[::-1] for cards in sorted(filter(None, columns), key=len)]
        layered = prod(len(cards) + 1 for cards in in_order) > _MOST_IN_ONE_LAYER
        self._across = in_order.pop() if layered else ()  # each card leads to the next layer
        self._columns: list[tuple[int, Sequence[Card]]] = []  # a digit's value, cards in order
        self._size = 1  # of a layer
        for cards in in_order:
            self._columns.append((self._size, cards))
            self._size *= len(cards) + 1
        # By rank: the spots where a card of it is available, and how far playing it moves them.
        self._plays: list[list[tuple[int, int]]] = [[] for _ in range(KING + 1)]
        self._touched: list[tuple[int, int]] = []  # the same for taking back a column's last card
        self._leaving = [1 << self._size - 1]  # a layer's spots with no card left, one card, two…
        self._starts: Sequence[int] = ()
        self._reached: list[list[int]] = []  # the layers within reach of no run, one run, two…
        self._goal = 0

    def best_score(self, starts: Sequence[int]) -> Work[int]:
        """`starts` are the ranks that runs begin on: the pile's top, then the deck in order."""
        if len(self._touched) < len(self._columns):
            yield from self._build_masks()
        layers = [1] + [0] * len(self._across)
        self._starts, self._reached, self.effort = starts, [layers], 0
        # By layer and rank. Trying a rank again from the same spot can lead nowhere new.
        tried = [[0] * (KING + 1) for _ in layers]
        for used, start in enumerate(starts, 1):
            layers = yield from self._add_runs(layers, start, tried)
            self._reached.append(layers)
            if layers[-1].bit_length() == self._size:
                self._goal = len(layers) * self._size - 1
                return used - len(starts)
        ends = [self._best_end(index, spots) for index, spots in enumerate(layers) if spots]
        cards_left, self._goal = min(ends)
        return cards_left

    def runs(self) -> Work[list[list[Card]]]:
        """After `best_score`: the cards to play on each start that is needed."""
        spot = self._goal
        runs = []
        for index in reversed(range(len(self._reached) - 1)):
            earlier = sum(spots << at * self._size for at, spots in enumerate(self._reached[index]))
            spot, run = yield from self._run_into(spot, self._starts[index], earlier)
            runs.append(run)
        return runs[::-1]

    def _build_masks(self) -> Work[None]:
        everywhere = (1 << self._size) - 1
        for stride, cards in self._columns:
            untouched, period = (1 << stride) - 1, stride * (len(cards) + 1)
            while period < self._size:
                untouched |= untouched << period
                period *= 2
            untouched &= everywhere
            self._touched.append((everywhere ^ untouched, stride))
            available: dict[int, int] = {}
            for lost, card in enumerate(cards):
                available[card.rank] = available.get(card.rank, 0) | untouched << lost * stride
            for rank, spots in available.items():
                self._plays[rank].append((spots, stride))
            yield

    def _best_end(self, layer: int, spots: int) -> tuple[int, int]:
        """The fewest cards left among a layer's spots, and a spot that has them."""
        left = 0
        while not (best := self._leaving[left] & spots):
            left += 1
            if left == len(self._leaving):
                further = 0
                for touched, stride in self._touched:
                    further |= (self._leaving[-1] & touched) >> stride
                self._leaving.append(further)
        return left + len(self._across) - layer, layer * self._size + best.bit_length() - 1

    def _add_runs(self, layers: list[int], start: int, tried: list[list[int]]) -> Work[list[int]]:
        """Extend every spot reached so far by every run on a card of rank `start`."""
        fits, plays = self._fits, self._plays
        extended = []
        effort = moved = rank = 0  # `moved` has just played a card of `rank`
        for index, reached in enumerate(layers):
            known = tried[index]
            way_on = self._across[index].rank if index < len(self._across) else 0
            gone_on = known[way_on]
            waiting = dict.fromkeys(fits[start], reached) if reached else {}  # by the next rank
            while True:
                if moved:
                    reached |= moved
                    for then in fits[rank]:
                        waiting[then] = waiting[then] | moved if then in waiting else moved
                    if effort > _EFFORT_BETWEEN_PAUSES:
                        self.effort, effort = self.effort + effort, 0
                        yield
                if not waiting:
                    break
                rank = next(iter(waiting))
                fresh, moved = waiting.pop(rank), 0
                if before := known[rank]:
                    known[rank] = fresh = before | fresh
                    fresh ^= before
                else:
                    known[rank] = fresh
                effort += fresh.bit_length() + _STEP_EFFORT
                for available, stride in plays[rank] if fresh else ():
                    if movers := fresh & available:
                        moved = moved | movers << stride if moved else movers << stride
            extended.append(reached)
            moved, rank = known[way_on] ^ gone_on, way_on
        self.effort += effort
        yield
        return extended

    def _run_into(self, goal: int, start: int, earlier: int) -> Work[tuple[int, list[Card]]]:
        """A spot in `earlier`, and the shortest run on `start` that leads from it to `goal`."""
        if earlier >> goal & 1:
            return goal, []
        tails: dict[tuple[int, int], list[Card]] = {(goal, 0): []}
        while tails:
            longer = {}
            for (spot, _), tail in tails.items():
                for before, card in self._last_played(spot):
                    if tail and tail[0].rank not in self._fits[card.rank]:
                        continue
                    if card.rank in self._fits[start] and earlier >> before & 1:
                        return before, [card, *tail]
                    longer[before, card.rank] = [card, *tail]
                yield
            tails = longer
        raise AssertionError("a spot that was reached has a run that leads to it")

    def _last_played(self, spot: int) -> Iterator[tuple[int, Card]]:
        for stride, cards in (*self._columns, (self._size, self._across)):
            if lost := spot // stride % (len(cards) + 1):
                yield spot - stride, cards[lost - 1]
