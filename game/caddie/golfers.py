"""A simulated golfer, who chooses from the face-up cards alone."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from game.engine.cards import DRAW, Card, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.steps import ALL_CARDS, steps_by_top
from game.work import Work

FURTHEST_SIGHT = 10  # cards that the most careful golfers look ahead
_QUICK_SIGHT = 3  # looking no further than this needs no pause
_AWKWARD_WORTH = 3
_CARELESS_OVERSIGHT = 0.08  # how often the least careful golfer draws though a card fits


# Some cards to play in a row: their worth, the set that they leave, the rank then on top, and their
# bits. A plain tuple of numbers, so the thousands kept never set off a long garbage collection.
Plan = tuple[int, int, int, tuple[int, ...]]


class Table:
    """The columns as dealt, and the runs that golfers have spotted in them. It has no deck."""

    def __init__(self, rules: Rules, columns: Sequence[Sequence[Card]]) -> None:
        self._steps = steps_by_top(rules, columns)
        self._spotted: dict[tuple[int, int, int], tuple[Plan, ...]] = {}
        ways_on = Counter(step for steps in self._steps.values() for step in steps)
        self.card_of = {step.bit: step.card for step in ways_on}
        # It pays to dig into tall columns, and to be rid of cards that fit on one rank only.
        self._worth = {
            step.bit: step.covers + (_AWKWARD_WORTH if ways == 1 else 0)
            for step, ways in ways_on.items()
        }

    def longest_plans(self, cards: int, top: int, sight: int) -> tuple[Plan, ...]:
        """The longest runs of at most `sight` cards; one empty run if nothing fits."""
        plans: tuple[Plan, ...] = ((0, cards, top, ()),)
        for length in range(1, sight + 1):
            if (key := (cards, top, length)) not in self._spotted:
                self._spotted[key] = self._extended(plans)
            if not self._spotted[key]:
                break
            plans = self._spotted[key]
        return plans

    def _extended(self, plans: Sequence[Plan]) -> tuple[Plan, ...]:
        longer = {}
        for worth, cards, top, run in plans:
            for card, bit, needs, _ in self._steps[top]:
                if cards & needs == bit and (end := (cards ^ bit, card.rank)) not in longer:
                    longer[end] = (worth + self._worth[bit], *end, (*run, bit))
        return tuple(longer.values())


class Golfer:
    """`care` runs from 0 (plays any card, and misses some) to 1 (plans well ahead)."""

    def __init__(self, care: float, seed: int) -> None:
        self._care = care
        self._sight = 1 + int(care * care * (FURTHEST_SIGHT - 0.5))
        self._oversight = _CARELESS_OVERSIGHT * (1 - care) * (1 - care)
        # Python promises the same sequence in every version for `random()` and nothing else.
        self._chance = Random(seed).random

    def play(self, table: Table, start: Position) -> Work[tuple[int, list[Move]]]:
        """The golfer's score and moves from `start`, whose columns are the table's."""
        cards, cards_left = ALL_CARDS, start.cards_left
        moves: list[Move] = []
        for draws, turned in enumerate((start.top, *start.deck)):
            if draws:
                moves.append(DRAW)
            in_deck, top = len(start.deck) - draws, turned.rank
            while not (in_deck and self._chance() < self._oversight):
                _, cards, top, run = self._choose(table.longest_plans(cards, top, self._sight))
                if not run:
                    break
                moves += [table.card_of[bit] for bit in run]
                cards_left -= len(run)
                if len(run) == self._sight > _QUICK_SIGHT:
                    yield
            if not cards_left:
                break
        yield
        return cards_left or -in_deck, moves

    def _choose(self, plans: Sequence[Plan]) -> Plan:
        if len(plans) == 1:
            return plans[0]
        if self._chance() < self._care:
            return max(plans)
        return plans[int(self._chance() * len(plans))]
