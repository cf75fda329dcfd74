"""A simulated golfer, who chooses from the face-up cards alone."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.engine.cards import DRAW, Card, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.steps import ALL_CARDS, steps_by_top
from game.work import Work

FURTHEST_SIGHT = 10  # cards that the most careful golfers look ahead
_CARELESS_OVERSIGHT = 0.08  # how often the least careful golfer draws though a card fits


class Plan(NamedTuple):
    """Some cards to play in a row."""

    run: tuple[Card, ...]
    cards: int  # the set that it leaves
    worth: int  # higher for digging into tall columns and for cards that are hard to play


class Table:
    """The columns as dealt, and the runs that golfers have spotted in them. It has no deck."""

    def __init__(self, rules: Rules, columns: Sequence[Sequence[Card]]) -> None:
        self._steps = steps_by_top(rules, columns)
        self._spotted: dict[tuple[int, int], list[list[Plan]]] = {}
        ways_on = Counter(step.card for steps in self._steps.values() for step in steps)
        self._awkward = {card: 3 if ways == 1 else 0 for card, ways in ways_on.items()}

    def longest_plans(self, cards: int, top: int, sight: int) -> list[Plan]:
        """The longest runs of at most `sight` cards; one empty run if nothing fits."""
        by_length = self._spotted.get((cards, top))
        if by_length is None:
            by_length = self._spotted[cards, top] = [[Plan((), cards, 0)]]
        while len(by_length) <= sight and by_length[-1]:
            by_length.append(self._extended(by_length[-1], top))
        length = min(sight, len(by_length) - 1)
        return by_length[length] or by_length[length - 1]

    def _extended(self, plans: list[Plan], top: int) -> list[Plan]:
        longer = {}
        for run, cards, worth in plans:
            for card, bit, needs, covers in self._steps[run[-1].rank if run else top]:
                if cards & needs == bit and (end := (cards ^ bit, card.rank)) not in longer:
                    gain = covers + self._awkward[card]
                    longer[end] = Plan((*run, card), cards ^ bit, worth + gain)
        return list(longer.values())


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
            while (plan := self._choose(table, cards, top, in_deck)).run:
                moves += plan.run
                cards, top = plan.cards, plan.run[-1].rank
                cards_left -= len(plan.run)
                if len(plan.run) == self._sight > 3:
                    yield  # only a full look ahead is slow
            if not cards_left:
                break
        yield
        return cards_left or -in_deck, moves

    def _choose(self, table: Table, cards: int, top: int, in_deck: int) -> Plan:
        if in_deck and self._chance() < self._oversight:
            return Plan((), cards, 0)
        plans = table.longest_plans(cards, top, self._sight)
        if len(plans) == 1:
            return plans[0]
        if self._chance() < self._care:
            return max(plans, key=lambda plan: plan.worth)
        return plans[int(self._chance() * len(plans))]
