"""The columns in a form that is quick to search: a set of plays is an integer, a bit for each."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import RANKS, Card
from game.engine.marks import WATER_COST, Hazard, Marks
from game.engine.rules import Rules, fitting_ranks

_CARD_WORTH = 11


class Step(NamedTuple):
    """`card` is available when ``left & needs == bit``: it is there and its blockers are not."""

    card: Card
    bit: int
    needs: int
    worth: int  # more for each card that it covers, so that of equal runs the deepest digging wins


class Steps:
    """`marks` are a position's `live_marks`."""

    def __init__(self, rules: Rules, columns: Sequence[Sequence[Card]], marks: Marks) -> None:
        if rules is Rules.RELAXED:
            # Cards of one rank are interchangeable, so they may as well be taken in a fixed order.
            cards = [card for column in columns for card in column]
            columns = [[card for card in cards if card.rank == rank] for rank in RANKS]
        by_rank: dict[int, list[Step]] = {rank: [] for rank in RANKS}
        bit = 1
        for plays in map(marks.plays, columns):
            for covers, card in enumerate(plays):
                blocker = 0 if covers == len(plays) - 1 else bit << 1
                by_rank[card.rank].append(Step(card, bit, bit | blocker, covers + _CARD_WORTH))
                bit <<= 1
        self.all = self._cards = bit - 1
        self._water = 0
        # By the rank on the pile, the plays that fit it. See `start` for the negative keys.
        self.on = {
            top: [step for rank in fitting_ranks(rules, top) for step in by_rank[rank]]
            for top in RANKS
        }
        if marks:
            self._add_marks([step for steps in by_rank.values() for step in steps], marks)

    def start(self, top: int, running: bool = False) -> int:
        """The key in `on` for a run's first card: a list without the hills, if there are any."""
        return top if running or -top not in self.on else -top

    def cost(self, left: int) -> int:
        return (left & self._cards).bit_count() + (WATER_COST - 1) * (
            left & self._water
        ).bit_count()

    def _add_marks(self, steps: list[Step], marks: Marks) -> None:
        leaves = {step.card: step.bit for step in reversed(steps)}  # with its last play
        self._cards = sum(leaves.values())
        self._water = sum(leaves[card] for card in marks.cards_with(Hazard.WATER))
        hills = marks.cards_with(Hazard.HILL)

        def marked(step: Step) -> Step:
            card, bit, needs, worth = step
            for blocker in marks.waits_for(card):
                needs |= leaves[blocker]
            return Step(card, bit, needs, worth + _CARD_WORTH * bool(bit & self._water))

        for top in RANKS:
            self.on[top] = fitting = [
                marked(step) if step.card in marks else step
                for step in self.on[top]
                if step.card not in marks or top in marks.tops(step.card)
            ]
            if len(openers := [step for step in fitting if step.card not in hills]) < len(fitting):
                self.on[-top] = openers
