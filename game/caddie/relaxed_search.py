"""Exact search under Relaxed: the fewest runs that take every card, else the most they can take."""

from game.engine.cards import RANKS, Card
from game.engine.position import Position
from game.engine.rank_circle import RankCircle
from game.work import Work


class RelaxedSearch:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._cards = [card for column in position.columns for card in column]
        self._circle = self._with_draws(len(position.deck))

    def best_score(self) -> Work[int]:
        if cards_left := len(self._cards) - (yield from self._circle.most_cards()):
            return cards_left
        too_few, enough = -1, len(self._position.deck)
        while enough - too_few > 1:
            draws = (too_few + enough) // 2
            circle = self._with_draws(draws)
            if (yield from circle.most_cards()) == len(self._cards):
                enough, self._circle = draws, circle
            else:
                too_few = draws
        return enough - len(self._position.deck)

    def runs(self) -> Work[list[list[Card]]]:
        """After `best_score`: the cards to play on the pile's top, then on each card drawn."""
        by_rank = {rank: [card for card in self._cards if card.rank == rank] for rank in RANKS}
        runs = yield from self._circle.runs()
        return [[by_rank[rank].pop() for rank in run] for run in runs]

    def _with_draws(self, draws: int) -> RankCircle:
        starts = (self._position.top, *self._position.deck[:draws])
        return RankCircle([card.rank for card in self._cards], [card.rank for card in starts])
