"""Deals a designed hole: the same shape and hazards, with fresh cards that can be cleared."""

from random import Random

from game.ai.solver import best_score
from game.engine.deals import Deal, shuffled
from game.engine.marks import HAZARD_RULES
from game.engine.position import Position
from game.work import Work

MOST_SHUFFLES = 1000


class UnclearableError(ValueError):
    """The design can seldom or never be cleared."""


def deal_hole(design: Deal, seed: int | str) -> Work[Deal]:
    """The first shuffle that can be cleared."""
    # Python promises the same sequence in every version for `random()` and nothing else.
    chance = Random(f"{design.name} {seed}").random
    for _ in range(MOST_SHUFFLES):
        laid = shuffled(design, chance)
        if (yield from best_score(Position.dealt(laid, HAZARD_RULES))) <= 0:
            return laid
    raise UnclearableError(
        f"none of {MOST_SHUFFLES} deals of {design.name} can be cleared: give it a larger deck"
    )
