"""What a club or a boss can do to Arcade's rules. Each sets one or two fields of a `Power`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.cards import JOKER, KING, Card
from game.engine.marks import Hazard
from game.engine.position import Position


class Run(NamedTuple):
    """The cards played since the last draw."""

    length: int = 0
    multiplier: int = 0
    step: int = 0  # of its last card
    column: int | None = None  # of its last card
    has_joker: bool = False
    idle_draws: int = 0  # how many draws in a row before it led to no card
    last_multiplier: int = 0  # what the hole's last run reached


class CardPlay(NamedTuple):
    """A card being played, with all that a power may ask about it."""

    card: Card
    top: Card
    hazard: Hazard | None  # as dealt, so rough counts both times and raked sand is still sand
    column: int
    run: Run  # as it was before this card
    after: Position
    jokers: int
    lives: int

    @property
    def place(self) -> int:
        """In its run, from 1."""
        return self.run.length + 1

    @property
    def step(self) -> int:
        return step(self.card, self.top)


def step(card: Card, top: Card) -> int:
    """How many ranks `card` is above `top`, the short way round: -6 to 6, and 0 on a joker."""
    return 0 if top == JOKER else (card.rank - top.rank + 6) % KING - 6


@dataclass(frozen=True, eq=False)
class Power:
    id: str  # stored with every game, so a power that changes needs a new one

    # A card scores its worth × the run's multiplier × any factors.
    when: Callable[[CardPlay], int] | None = None  # the next two are added this many times over
    worth: int = 0
    multiplier: int = 0  # it stays for the rest of the run
    doubles: bool = False  # the multiplier, once everything has been added to it
    factor: int = 1
    lives: int = 0
    jokers: int = 0
    returns_card: bool = False  # the last card drawn goes back under the deck
    grows: Callable[[CardPlay], bool] | None = None  # `when` is scaled by how often this has held

    # What can be played.
    fits: Callable[[Card, Card], bool] | None = None  # a card on a top card, whatever their ranks
    ignores: tuple[Hazard, ...] = ()
    bars: Callable[[CardPlay], bool] | None = None
    bars_jokers: bool = False
    saves_run: int = 0  # a run at least this long survives a draw
    uses: int = 0  # of `fits` or `saves_run` in a hole; 0 is no limit

    # The whole hole.
    deck: int = 0  # more cards are dealt to it, or fewer
    first_jokers: int = 0
    shows_next_card: bool = False
    toll: Callable[[Position], int] | None = None  # lives lost at its end, beyond the usual
    ceiling: int = 0  # on the multiplier
    benches: int = 0  # how many of the bag's first clubs are out of play
