"""Exact search under the rule sets where only a column's bottom card is available.

The columns are described by how many cards each has lost, and those counts are the digits of one
number, a *spot*. A whole set of spots is a Python integer with a bit for each, so one AND and one
shift play a card from every spot of a set at once.
"""

from collections.abc import Iterator

from game.engine.cards import RANKS, Card
from game.engine.position import Position
from game.engine.rules import fitting_ranks
from game.work import Work


class ColumnSearch:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._fits = {rank: fitting_ranks(position.rules, rank) for rank in RANKS}
        self._starts = (position.top, *position.deck)
        self._columns: list[tuple[int, tuple[Card, ...]]] = []  # a digit's value, cards in order
        self._size = 1
        for cards in filter(None, position.columns):
            self._columns.append((self._size, cards[::-1]))
            self._size *= len(cards) + 1
        self._everywhere = (1 << self._size) - 1
        # By rank: the spots where a card of it is available, and how far playing it moves them.
        self._plays: dict[int, list[tuple[int, int]]] = {rank: [] for rank in RANKS}
        self._touched: list[tuple[int, int]] = []  # the same for taking back a column's last card
        self._reached = [1]  # the spots within reach of no run, of one run, of two…
        self._goal = self._size - 1

    def best_score(self) -> Work[int]:
        yield from self._build_masks()
        # A spot met again with the same rank on top can lead nowhere new.
        untried = dict.fromkeys(RANKS, self._everywhere)
        for draws, start in enumerate(self._starts):
            yield from self._add_runs(start.rank, untried)
            if self._reached[-1].bit_length() == self._size:
                return draws - len(self._position.deck)
        cards_left, near = 0, 1 << self._goal
        while not (best := near & self._reached[-1]):
            further = 0
            for touched, stride in self._touched:
                further |= (near & touched) >> stride
            cards_left, near = cards_left + 1, further
            yield
        self._goal = best.bit_length() - 1
        return cards_left

    def runs(self) -> Work[list[list[Card]]]:
        """After `best_score`: the cards to play on the pile's top, then on each card drawn."""
        spot = self._goal
        runs = []
        for index in reversed(range(len(self._reached) - 1)):
            spot, run = yield from self._run_into(spot, self._starts[index], self._reached[index])
            runs.append(run)
        return runs[::-1]

    def _build_masks(self) -> Work[None]:
        for stride, cards in self._columns:
            untouched, period = (1 << stride) - 1, stride * (len(cards) + 1)
            while period < self._size:
                untouched |= untouched << period
                period *= 2
            untouched &= self._everywhere
            self._touched.append((self._everywhere ^ untouched, stride))
            for lost, card in enumerate(cards):
                self._plays[card.rank].append((untouched << lost * stride, stride))
            yield

    def _add_runs(self, start: int, untried: dict[int, int]) -> Work[None]:
        """Extend every spot reached so far by every run on a card of rank `start`."""
        reached = self._reached[-1]
        arrivals = {start: reached}
        while arrivals:
            sources: dict[int, int] = {}
            for top, spots in arrivals.items():
                if fresh := spots & untried[top]:
                    untried[top] ^= fresh
                    reached |= fresh
                    for rank in self._fits[top]:
                        sources[rank] = sources[rank] | fresh if rank in sources else fresh
            arrivals = {}
            for rank, spots in sources.items():
                for available, stride in self._plays[rank]:
                    if movers := spots & available:
                        moved = movers << stride
                        arrivals[rank] = arrivals[rank] | moved if rank in arrivals else moved
                yield
        self._reached.append(reached)

    def _run_into(self, goal: int, start: Card, earlier: int) -> Work[tuple[int, list[Card]]]:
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
                    if card.rank in self._fits[start.rank] and earlier >> before & 1:
                        return before, [card, *tail]
                    longer[before, card.rank] = [card, *tail]
                yield
            tails = longer
        raise AssertionError("a spot that was reached has a run that leads to it")

    def _last_played(self, spot: int) -> Iterator[tuple[int, Card]]:
        for stride, cards in self._columns:
            if lost := spot // stride % (len(cards) + 1):
                yield spot - stride, cards[lost - 1]
