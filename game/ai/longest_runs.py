"""The score of always taking the longest run, where only a column's bottom card is available."""

from collections.abc import Sequence

from game.engine.cards import Card
from game.engine.rules import Rules
from game.engine.steps import ALL_CARDS, steps_by_top

_CARD_WORTH = 11  # plus the cards that it covers, so that of equal runs the deepest digging wins


class LongestRuns:
    def __init__(self, rules: Rules, columns: Sequence[Sequence[Card]]) -> None:
        self._steps = steps_by_top(rules, columns)
        self._count = sum(map(len, columns))
        self._known: dict[tuple[int, int], tuple[int, int]] = {}

    def score(self, starts: Sequence[int]) -> int:
        """`starts` are the ranks that runs begin on, in order."""
        cards, clear = ALL_CARDS, ALL_CARDS >> self._count << self._count
        for used, start in enumerate(starts):
            if cards == clear:
                return used - len(starts)
            cards = self._run(cards, start)[1]
        return (cards ^ clear).bit_count()

    def _run(self, cards: int, top: int) -> tuple[int, int]:
        """The worth of the best run on `top`, and the cards that it leaves."""
        if (best := self._known.get((cards, top))) is None:
            best = (0, cards)
            for card, bit, needs, covers in self._steps[top]:
                if cards & needs == bit:
                    worth, left = self._run(cards ^ bit, card.rank)
                    best = max(best, (worth + covers + _CARD_WORTH, left))
            self._known[cards, top] = best
        return best
