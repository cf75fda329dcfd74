"""What makes a card more than its rank: a hazard, or a second card that covers it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final, NamedTuple

from game.engine.cards import Card
from game.engine.rules import Rules, fitting_ranks

HAZARD_RULES = Rules.WRAP
WATER_COST = 3


class Hazard(StrEnum):
    """The values are how a board writes them."""

    WATER = "water"  # costs `WATER_COST` if it is left
    ROUGH = "rough"  # is played twice, and stays where it is the first time
    UP = "up"  # plays only on the rank below its own
    DOWN = "down"  # plays only on the rank above
    HILL = "hill"  # cannot be the first card of a run
    SAND = "sand"  # waits for the rake
    RAKE = "rake"


class Mark(NamedTuple):
    hazard: Hazard | None = None
    under: Card | None = None  # a card in a neighbouring column that also covers this one

    def __str__(self) -> str:
        """What follows the card in a board."""
        hazard = f":{self.hazard}" if self.hazard else ""
        return f"{hazard}:under={self.under}" if self.under else hazard


PLAIN: Final = Mark()


class Marks(dict[Card, Mark]):
    """The marked cards of a hole. It is never changed once made, so it can be part of a key."""

    def __missing__(self, card: Card) -> Mark:
        return PLAIN

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def cards_with(self, hazard: Hazard) -> list[Card]:
        return [card for card, mark in self.items() if mark.hazard is hazard]

    def plays(self, column: Sequence[Card]) -> Sequence[Card]:
        """The column with each rough card in it twice."""
        if not (self and (rough := self.cards_with(Hazard.ROUGH))):
            return column
        return [card for card in column for _ in range(1 + (card in rough))]

    def tops(self, card: Card) -> tuple[int, ...]:
        """The ranks that a marked card plays on."""
        upwind = upwind_rank(card.rank, self[card].hazard)
        return (upwind,) if upwind else fitting_ranks(HAZARD_RULES, card.rank)

    def waits_for(self, card: Card) -> list[Card]:
        """The cards that must leave first, apart from those below it in its column."""
        hazard, under = self[card]
        rakes = self.cards_with(Hazard.RAKE) if hazard is Hazard.SAND else []
        return [under, *rakes] if under else rakes


NO_MARKS: Final = Marks()


def upwind_rank(rank: int, hazard: Hazard | None) -> int | None:
    """The only rank that a card in the wind plays on. None for any other card."""
    if hazard is Hazard.UP or hazard is Hazard.DOWN:
        return fitting_ranks(HAZARD_RULES, rank)[hazard is Hazard.DOWN]
    return None
