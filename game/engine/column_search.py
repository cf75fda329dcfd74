"""Exact search under the rule sets where only a column's bottom card is available.

The columns are described by how many plays each has had, and those counts are the digits of one
number, a *spot*. A whole set of spots is a Python integer with a bit for each, so one AND and one
shift play a card from every spot of a set at once.

Cards that play on the same cards are of one *kind*. That is their rank, but a hill or a card in the
wind is a kind of its own. A card that waits for another is available in fewer spots.

A large set is cut into *layers*, one for each value of its last digit. A layer fits the processor's
cache, and many are empty or have nothing new, which makes full columns twice as quick.
"""

from collections.abc import Iterator, Sequence
from math import inf, prod

from game.engine.cards import RANKS, Card
from game.engine.deals import is_classic
from game.engine.marks import WATER_COST, Hazard, Marks
from game.engine.rules import Rules, fitting_ranks
from game.work import Work

# Effort is counted in bits handled, so that it is the same on every machine.
_STEP_EFFORT = 3000  # the interpreter's own share of one step
_EFFORT_BETWEEN_PAUSES = 1_500_000
_MOST_IN_ONE_LAYER = 40_000  # spots
_MOST_TAILS = 300  # followed back together in looking for the shortest run
_OWN_KIND = (Hazard.UP, Hazard.DOWN, Hazard.HILL)


class ColumnSearch:
    """One set of columns, to be solved for any number of deck orders, one after another.

    `marks` are a position's `live_marks`. With `by_plays`, every play left costs one.
    """

    def __init__(
        self, rules: Rules, columns: Sequence[Sequence[Card]], marks: Marks, by_plays: bool = False
    ) -> None:
        self.effort = 0  # of the latest solve
        self._marks, self._by_plays = marks, by_plays
        self._most_tails = inf if is_classic(columns, marks) else _MOST_TAILS
        in_order = [cards[::-1] for cards in sorted(map(marks.plays, columns), key=len) if cards]
        layered = prod(len(cards) + 1 for cards in in_order) > _MOST_IN_ONE_LAYER
        self._across = in_order.pop() if layered else ()  # each play leads to the next layer
        self._columns: list[tuple[int, Sequence[Card]]] = []  # a digit's value, plays in order
        self._size = 1  # of a layer
        for cards in in_order:
            self._columns.append((self._size, cards))
            self._size *= len(cards) + 1
        self._digits = (*self._columns, (self._size, self._across))
        # By kind, the kinds that play on it; by rank, those that do so as a run's first card.
        self._fits = [(), *(fitting_ranks(rules, rank) for rank in RANKS)]
        self._opens = self._fits[:]
        self._kinds: dict[Card, int] = {}  # where that is not the rank
        self._waits: dict[Card, list[tuple[int, int]]] = {}  # for a digit to reach a count
        if marks:
            self._add_marks()
        # By layer and kind: the spots where a card is available, and how far playing it moves them.
        self._plays: list[list[list[tuple[int, int]]]] = []
        self._gates: dict[int, int] = {}  # by layer, the spots that may leave it, if not all
        # By what it adds to the cost, the same for taking back a column's last play.
        self._take_backs: dict[int, list[tuple[int, int]]] = {0: [], 1: [], WATER_COST: []}
        self._leaving = [1 << self._size - 1]  # a layer's spots that cost nothing, one, two…
        self._ways_on = [*map(self._kind, self._across), 0]
        self._across_costs = self._costs(self._across)
        self._openings: list[tuple[int, ...]] = []  # the kinds that each run can begin with
        self._reached: list[list[int]] = []  # the layers within reach of no run, one run, two…
        self._goal = 0

    def best_score(self, starts: Sequence[int], running: bool = False) -> Work[int]:
        """`starts` are the ranks that runs begin on: the pile's top, then the deck in order.

        If `running`, the first of those runs is already under way.
        """
        if not self._plays:
            yield from self._build_masks()
        layers = [1] + [0] * len(self._across)
        self._openings, self._reached, self.effort = [], [layers], 0
        # By layer and kind. Trying a kind again from the same spot can lead nowhere new.
        tried = [[0] * len(self._fits) for _ in layers]
        for used, start in enumerate(starts, 1):
            opening = (self._fits if running and used == 1 else self._opens)[start]
            layers = yield from self._add_runs(layers, opening, tried)
            self._openings.append(opening)
            self._reached.append(layers)
            if layers[-1].bit_length() == self._size:
                self._goal = len(layers) * self._size - 1
                return used - len(starts)
        ends = [self._best_end(index, spots) for index, spots in enumerate(layers) if spots]
        cost, self._goal = min(ends)
        return cost

    def runs(self) -> Work[list[list[Card]]]:
        """After `best_score`: the cards to play on each start that is needed."""
        spot = self._goal
        runs = []
        for index in reversed(range(len(self._reached) - 1)):
            spot, run = yield from self._run_into(spot, index)
            runs.append(run)
        return runs[::-1]

    def _add_marks(self) -> None:
        marks = self._marks
        leaves = {
            card: (digit, played)
            for digit, (_, cards) in enumerate(self._digits)
            for played, card in enumerate(cards, 1)
        }
        for card, (hazard, _) in marks.items():
            if blockers := marks.waits_for(card):
                self._waits[card] = [leaves[blocker] for blocker in blockers]
            if hazard in _OWN_KIND:
                self._kinds[card] = kind = len(self._fits) + len(self._kinds)
                for top in marks.tops(card):
                    self._fits[top] += (kind,)
                    self._opens[top] += () if hazard is Hazard.HILL else (kind,)
        self._fits += [self._fits[card.rank] for card in self._kinds]

    def _kind(self, card: Card) -> int:
        return self._kinds.get(card, card.rank)

    def _costs(self, cards: Sequence[Card]) -> list[int]:
        """What each of a column's plays takes off the cost."""
        costs = [1] * len(cards)
        for at, card in enumerate(cards if self._marks and not self._by_plays else ()):
            if card in cards[at + 1 :]:
                costs[at] = 0
            elif self._marks[card].hazard is Hazard.WATER:
                costs[at] = WATER_COST
        return costs

    def _build_masks(self) -> Work[None]:
        everywhere = (1 << self._size) - 1
        untouched = []  # by column, the spots where it has had no play
        for stride, cards in self._columns:
            spots, period = (1 << stride) - 1, stride * (len(cards) + 1)
            while period < self._size:
                spots |= spots << period
                period *= 2
            untouched.append(spots & everywhere)

        def freed(card: Card) -> tuple[int, int]:
            """The first layer in which the card waits for nothing, and the spots there."""
            layer, spots = 0, everywhere
            for digit, count in self._waits[card]:
                if digit == len(untouched):
                    layer = max(layer, count)
                    continue
                for played in range(count):
                    spots ^= spots & untouched[digit] << played * self._columns[digit][0]
            return layer, spots

        plays: list[list[tuple[int, int]]] = [[] for _ in self._fits]
        later = []  # the plays that the first layer lacks
        for (stride, cards), spots in zip(self._columns, untouched, strict=True):
            available: dict[int, int] = {}
            touched = everywhere ^ spots
            for card, cost in zip(cards, self._costs(cards), strict=True):
                kind, layer, here = self._kind(card), 0, spots
                if card in self._waits:
                    layer, free = freed(card)
                    here &= free
                if layer:
                    later.append((layer, kind, (here, stride)))
                else:
                    available[kind] = available[kind] | here if kind in available else here
                spots <<= stride
                if cost != 1:
                    self._take_backs[cost].append((spots, stride))
                    touched ^= spots
            self._take_backs[1].append((touched, stride))
            for kind, here in available.items():
                plays[kind].append((here, stride))
            yield
        self._plays = [plays[:] for _ in self._ways_on]
        for layer, kind, play in later:
            for plays in self._plays[layer:]:
                plays[kind] = [*plays[kind], play]
        self._gates = {at: freed(c)[1] for at, c in enumerate(self._across) if c in self._waits}

    def _best_end(self, layer: int, spots: int) -> tuple[int, int]:
        """The least cost among a layer's spots, and a spot that has it."""
        leaving, left = self._leaving, 0
        while not (best := leaving[left] & spots):
            left += 1
            if left == len(leaving):
                further = 0
                for cost in (1, WATER_COST):
                    for played, stride in self._take_backs[cost] if cost <= left else ():
                        further |= (leaving[-cost] & played) >> stride
                for mown, stride in self._take_backs[0]:
                    further |= (further & mown) >> stride
                leaving.append(further)
        return left + sum(self._across_costs[layer:]), layer * self._size + best.bit_length() - 1

    def _add_runs(
        self, layers: list[int], opening: tuple[int, ...], tried: list[list[int]]
    ) -> Work[list[int]]:
        """Extend every spot reached so far by every run that begins with one of these kinds."""
        fits = self._fits
        extended = []
        effort = moved = kind = 0  # `moved` has just played a card of `kind`
        for index, reached in enumerate(layers):
            known, plays, way_on = tried[index], self._plays[index], self._ways_on[index]
            gone_on = known[way_on]
            waiting = dict.fromkeys(opening, reached) if reached else {}  # by the next kind
            while True:
                if moved:
                    reached |= moved
                    for then in fits[kind]:
                        waiting[then] = waiting[then] | moved if then in waiting else moved
                    if effort > _EFFORT_BETWEEN_PAUSES:
                        self.effort, effort = self.effort + effort, 0
                        yield
                if not waiting:
                    break
                kind = next(iter(waiting))
                fresh, moved = waiting.pop(kind), 0
                if before := known[kind]:
                    known[kind] = fresh = before | fresh
                    fresh ^= before
                else:
                    known[kind] = fresh
                effort += fresh.bit_length() + _STEP_EFFORT
                for available, stride in plays[kind] if fresh else ():
                    if movers := fresh & available:
                        moved = moved | movers << stride if moved else movers << stride
            extended.append(reached)
            moved, kind = known[way_on] ^ gone_on, way_on
            if index in self._gates:
                moved &= self._gates[index]
        self.effort += effort
        yield
        return extended

    def _run_into(self, goal: int, index: int) -> Work[tuple[int, list[Card]]]:
        """A spot reached before run `index`, and a short run from it to `goal`."""
        if self._is_reached(goal, index):
            return goal, []
        tails: dict[tuple[int, int], list[Card]] = {(goal, 0): []}
        tried: list[list[int]] = []
        while tails:
            if len(tails) > self._most_tails and not tried:
                tried = [[0] * len(self._fits) for _ in self._ways_on]
                yield from self._add_runs(self._reached[index], self._openings[index], tried)
            if tried:  # it shows which tails end a whole run, so one of those is enough
                spot, kind = next(
                    (spot, kind)
                    for spot, kind in tails
                    if tried[spot // self._size][kind] >> spot % self._size & 1
                )
                tails = {(spot, kind): tails[spot, kind]}
            longer = {}
            for (spot, following), tail in tails.items():
                for before, card in self._last_played(spot):
                    if tail and following not in self._fits[card.rank]:
                        continue
                    kind = self._kind(card)
                    if kind in self._openings[index] and self._is_reached(before, index):
                        return before, [card, *tail]
                    if self._is_reached(before, index + 1):
                        longer[before, kind] = [card, *tail]
                yield
            tails = longer
        raise AssertionError("a spot that was reached has a run that leads to it")

    def _is_reached(self, spot: int, runs: int) -> int:
        layer, place = divmod(spot, self._size)
        return self._reached[runs][layer] >> place & 1

    def _last_played(self, spot: int) -> Iterator[tuple[int, Card]]:
        counts = [spot // stride % (len(cards) + 1) for stride, cards in self._digits]
        for (stride, cards), played in zip(self._digits, counts, strict=True):
            if played:
                waits = self._waits.get(card := cards[played - 1])
                if not waits or all(counts[digit] >= count for digit, count in waits):
                    yield spot - stride, card
