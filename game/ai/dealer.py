"""Deals a designed hole: the same shape and hazards, with fresh cards that can be cleared."""

from random import Random

from game.ai.solver import best_score
from game.engine.cards import PACK, Card
from game.engine.deals import Deal
from game.engine.marks import HAZARD_RULES, Mark, Marks
from game.engine.position import Position
from game.work import Work

MOST_SHUFFLES = 1000


class UnclearableError(ValueError):
    """The design can seldom or never be cleared."""


def deal_hole(design: Deal, seed: int | str) -> Work[Deal]:
    """The first shuffle that can be cleared. The design's own cards only stand for places."""
    # Python promises the same sequence in every version for `random()` and nothing else.
    chance = Random(f"{design.name} {seed}").random
    for _ in range(MOST_SHUFFLES):
        shuffled = sorted(PACK, key=lambda _: chance())
        laid = _relabelled(design, dict(zip(PACK, shuffled, strict=True)))
        if (yield from best_score(Position.dealt(laid, HAZARD_RULES))) <= 0:
            return laid
    raise UnclearableError(
        f"none of {MOST_SHUFFLES} deals of {design.name} can be cleared: give it a larger deck"
    )


def _relabelled(design: Deal, new: dict[Card, Card]) -> Deal:
    marks = {
        new[card]: Mark(hazard, under and new[under])
        for card, (hazard, under) in design.marks.items()
    }
    return Deal(
        tuple(tuple(new[card] for card in cards) for cards in design.columns),
        new[design.starter],
        tuple(new[card] for card in design.deck),
        Marks(marks),
        design.name,
    )
