"""Exact search under Relaxed: the fewest runs that take every card, else the most they can take."""

from bisect import bisect_left
from collections.abc import Sequence

from game.engine.cards import RANKS, Card
from game.engine.rank_circle import RankCircle
from game.work import Work

# What a solve usually costs, in the units of `ColumnSearch.effort`.
_LEAST_EFFORT, _EFFORT_PER_CARD_PAIR = 2_000_000, 30_000


class RelaxedSearch:
    """One set of cards, to be solved for any number of deck orders, one after another."""

    def __init__(self, columns: Sequence[Sequence[Card]]) -> None:
        self._cards = [card for column in columns for card in column]
        self.effort = _LEAST_EFFORT + _EFFORT_PER_CARD_PAIR * len(self._cards) ** 2
        self._ranks = [card.rank for card in self._cards]
        self._counts = [self._ranks.count(rank) for rank in RANKS]
        # Whether some runs can take the cards does not depend on the order of those runs.
        self._left_by_starts: dict[tuple[int, ...], int] = {}
        self._used: Sequence[int] = ()

    def best_score(self, starts: Sequence[int], running: bool = False) -> Work[int]:
        """As in `ColumnSearch`. Relaxed has no hills, so `running` changes nothing."""
        self._used = starts
        if cards_left := (yield from self._cards_left(starts)):
            return cards_left
        enough = len(starts)
        fewest = bisect_left(range(enough), True, key=lambda n: self._can_supply(starts[:n]))
        too_few, used = fewest - 1, fewest  # the bound is usually exact, so try it first
        while enough - too_few > 1:
            if (yield from self._cards_left(starts[:used])):
                too_few = used
            else:
                enough = used
            used = (too_few + enough) // 2
        self._used = starts[: max(enough, 1)]
        return len(self._used) - len(starts)

    def runs(self) -> Work[list[list[Card]]]:
        """After `best_score`: the cards to play on each start that is needed."""
        by_rank = {rank: [card for card in self._cards if card.rank == rank] for rank in RANKS}
        runs = yield from RankCircle(self._ranks, self._used).runs()
        return [[by_rank[rank].pop() for rank in run] for run in runs]

    def _cards_left(self, starts: Sequence[int]) -> Work[int]:
        key = tuple(sorted(starts))
        if key not in self._left_by_starts:
            taken = yield from RankCircle(self._ranks, key).most_cards()
            self._left_by_starts[key] = len(self._cards) - taken
        return self._left_by_starts[key]

    def _can_supply(self, starts: Sequence[int]) -> bool:
        """Whether every card can be given a card of its own to be played on.

        A clear needs that, but it may not be enough: cards can be given to each other in a loop.
        """
        counts = self._counts
        places = [count + starts.count(rank) for rank, count in zip(RANKS, counts, strict=True)]
        # Each rank takes all that it can from the rank below, and the rest from the rank above,
        # which leaves less there for the rank two higher. Two laps settle the circle.
        index, from_below = 0, counts[0]
        for _ in range(2 * len(RANKS)):
            spare = places[(index + 1) % len(RANKS)] - (counts[index] - from_below)
            if spare < 0:
                return False
            index = (index + 2) % len(RANKS)
            from_below = min(counts[index], spare)
        return True
