"""What an Arcade game's number decides: its holes, their cards, its bosses and the clubs on offer.

Games store what they were dealt, so all of this can be retuned.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from math import ceil
from random import Random
from typing import NamedTuple, TypeVar

from game.career.courses import designs
from game.engine.arcade import ArcadeHole, Pick
from game.engine.boards import LARGEST_DECK
from game.engine.bosses import BOSS_HOLES, BOSSES, Boss
from game.engine.cards import PACK
from game.engine.clubs import CLUBS, Club
from game.engine.deals import Deal, shuffled
from game.engine.round import HOLES
from game.engine.tees import LATE_HOLE, TEES

OFFERS = 3
_SMALLEST_DECK = 9  # from the first tees, so that the fifth, a club and a boss have cards to take
_MOST_ADDED = sum(club.deck for club in CLUBS.values() if club.deck > 0)
_HOLES_IN_VIEW = 2  # a hazard's club is offered if the hazard is on one of the next so many

T = TypeVar("T")


class _Stage(NamedTuple):
    courses: tuple[int, ...]  # the Tour's, from 1
    fewest_cards: int
    deck: int  # cards more than the Tour deals, or fewer


_STAGES = (
    _Stage((1,), 19, 1),
    _Stage((2, 3), 18, 2),
    _Stage((2, 3, 4), 20, 2),
    _Stage((4, 5, 6), 18, 0),
    _Stage((5, 6, 7), 18, -2),
    _Stage((3, 4, 6, 7), 21, -3),
    _Stage((7, 8, 9), 18, -6),
    _Stage((8, 9), 22, -6),
    _Stage((8, 9), 24, -7),
)


def first_hole(number: int, tees: int) -> ArcadeHole:
    return dealt(number, ArcadeHole.first(TEES[tees], _designs(number)[0]))


def next_hole(number: int, hole: ArcadeHole, boss: Boss | None) -> ArcadeHole:
    """It waits for a pick. Raises IllegalMoveError."""
    return dealt(number, hole.following(_designs(number)[hole.number], boss))


def after_pick(number: int, hole: ArcadeHole, pick: Pick) -> ArcadeHole:
    """The same cards, though a club may change how many the deck has. Raises IllegalMoveError."""
    return dealt(number, hole.picked(pick))


def bosses(number: int) -> dict[int, Boss]:
    """By hole."""
    return dict(zip(BOSS_HOLES, _drawn(BOSSES.values(), f"bosses {number}"), strict=False))


def offers(number: int, hole: ArcadeHole) -> list[Club]:
    """Before `hole`, which is `picking`."""
    ahead = _designs(number)[hole.number - 1 :][:_HOLES_IN_VIEW]
    hazards = {mark.hazard for design in ahead for mark in design.marks.values()}
    return [
        club
        for club in _drawn(CLUBS.values(), f"clubs {number} {hole.number}")
        if club not in hole.clubs
        and (not club.needs or hazards.intersection(club.needs))
        and len(hole.start.deck) >= club.needs_deck
        and not (club.grows and hole.number == HOLES)
    ][:OFFERS]


def legal_picks(number: int, hole: ArcadeHole) -> list[Pick]:
    return [Pick(taken, dropped) for taken in offers(number, hole) for dropped in hole.droppable]


def dealt(number: int, hole: ArcadeHole) -> ArcadeHole:
    """With the board for its number, tees and powers."""
    design = _designs(number)[hole.number - 1]
    spare = PACK[_cards(design) + 1 :][:LARGEST_DECK]
    size = max(len(design.deck) + _STAGES[hole.number - 1].deck, _SMALLEST_DECK)
    size = min(size, len(spare) - _MOST_ADDED) + hole.tees.deck
    if hole.number >= LATE_HOLE:
        size = ceil(size * hole.tees.late_share)
    size += sum(power.deck for power in hole.powers)
    design = design._replace(deck=spare[: max(size, 0)])
    return replace(hole, board=shuffled(design, Random(f"cards {number} {hole.number}").random))


@lru_cache(maxsize=4)
def _designs(number: int) -> list[Deal]:
    courses, chosen = list(designs().values()), dict[tuple[int, int], Deal]()
    for index, stage in enumerate(_STAGES):
        places = [(course, hole) for course in stage.courses for hole in range(1, HOLES + 1)]
        for course, hole in _drawn(places, f"holes {number} {index}"):
            design = courses[course - 1].hole(hole)
            if (course, hole) not in chosen and _cards(design) >= stage.fewest_cards:
                chosen[course, hole] = design
                break
    return list(chosen.values())


def _cards(design: Deal) -> int:
    return sum(map(len, design.columns))


def _drawn(things: Iterable[T], seed: str) -> list[T]:
    # Python promises the same sequence in every version for `random()` and nothing else.
    chance = Random(seed).random
    return sorted(things, key=lambda _: chance())
