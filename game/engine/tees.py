"""Arcade's five degrees of hardship."""

from typing import NamedTuple

LATE_HOLE = 6


class Tees(NamedTuple):
    """How hard a game is. Stored games are replayed by these, so they never change."""

    number: int
    lives: int = 30
    jokers: int = 1
    deck: int = 0  # cards more in each deck, or fewer
    late_share: float = 1  # of each deck that is left from `LATE_HOLE`, rounded up
    clear_gives_lives: bool = True


_FIRST = Tees(1)
_SECOND = _FIRST._replace(number=2, deck=-2)
_THIRD = _SECOND._replace(number=3, lives=22)
_FOURTH = _THIRD._replace(number=4, clear_gives_lives=False)
_FIFTH = _FOURTH._replace(number=5, late_share=0.5)
TEES = {each.number: each for each in (_FIRST, _SECOND, _THIRD, _FOURTH, _FIFTH)}
NO_TEES = Tees(0, lives=20)  # for a stored game that has none: it has numbered deals, and no clubs
