"""What a first game of Arcade says, beside golf's first tips and those of the hazards."""

from collections.abc import Callable

from game.engine.arcade import ArcadeHole
from game.engine.cards import JOKER
from game.language import N_
from game.ui.table.tips import FIRST_TIPS, HAZARD_TIPS, Tip

_RUN_WORTH_A_JOKER = 3


def wants_joker(hole: ArcadeHole) -> bool:
    """Whether a draw would end a run that a joker could keep going."""
    return hole.run >= _RUN_WORTH_A_JOKER and hole.allows(JOKER) and not hole.position.playable()


def _tip(name: str, applies: Callable[[ArcadeHole], object], text: str, by_touch: str = "") -> Tip:
    return Tip(
        f"arcade-{name}",
        text,
        lambda hole: isinstance(hole, ArcadeHole) and bool(applies(hole)),
        by_touch=by_touch,
        stays=True,
    )


ARCADE_TIPS = (
    _tip(
        "joker",
        wants_joker,
        N_("Stuck? Press {joker} to play a joker. Any card fits on it, and your run goes on."),
    ),
    *FIRST_TIPS,
    _tip(
        "lives",
        lambda hole: True,
        N_(
            "Each card left at the end of a hole costs a life. "
            "Below zero, the game is over. There is no undo."
        ),
    ),
    *HAZARD_TIPS,
    _tip(
        "multiplier",
        lambda hole: hole.run >= 2,
        N_(
            "Each card of a run adds 1 to the multiplier, and a draw ends the run. "
            "Its seventh card earns a joker."
        ),
    ),
    _tip(
        "bag",
        lambda hole: hole.scored and hole.fired,
        N_("A club jumps when it helps, and shows what it added. Press {bag} to read your clubs."),
        N_("A club jumps when it helps, and shows what it added. Tap a club to read it."),
    ),
)
