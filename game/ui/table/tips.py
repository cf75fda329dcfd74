"""A newcomer's tips. Each shows once, when it applies, until the next move."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from game.engine.cards import ACE, DRAW, KING
from game.engine.hole import Hole


class Tip(NamedTuple):
    name: str
    text: str
    applies: Callable[[Hole], bool]


TIPS = (
    Tip(
        "play",
        "Play an uncovered card that is one higher or one lower than the pile, in any suit. "
        "Click it, or press its column’s number.",
        lambda hole: bool(hole.position.playable()),
    ),
    Tip(
        "draw",
        "Nothing fits. Click the deck or press Space to turn up a new card. "
        "You go through the deck only once.",
        lambda hole: not hole.position.playable(),
    ),
    Tip(
        "goal",
        "Clear as many cards as you can. Each one left at the end adds 1 to your score, "
        "and the lowest score wins.",
        lambda hole: hole.run >= 1,
    ),
    Tip(
        "corner",
        "These rules go around the corner: a King and an Ace fit on each other.",
        lambda hole: {hole.position.top.rank, *hole.position.wanted_ranks} >= {ACE, KING},
    ),
    Tip(
        "undo",
        "Undo is free, and Hint shows where the longest run begins. Neither changes your score.",
        lambda hole: hole.moves.count(DRAW) >= 4,
    ),
)


def tip_for(hole: Hole, seen: Collection[str]) -> Tip | None:
    if hole.position.is_over:
        return None
    return next((tip for tip in TIPS if tip.name not in seen and tip.applies(hole)), None)
