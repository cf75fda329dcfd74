"""A newcomer's tips. Each shows once, when it applies."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from game.engine.cards import ACE, DRAW, KING
from game.engine.hole import Hole
from game.engine.marks import Hazard
from game.language import N_, tr
from game.modes.game import Game, Help
from game.ui.devices.commands import Command, pad_in_use, touch_in_use


class Tip(NamedTuple):
    name: str
    message: str
    applies: Callable[[Hole], bool]
    with_gamepad: str = ""
    by_touch: str = ""
    needs: Help = Help.NONE
    lacks: Help | None = None
    stays: bool = False  # until the run ends, and not only until the next move

    @property
    def text(self) -> str:
        other = self.with_gamepad if pad_in_use() else self.by_touch if touch_in_use() else ""
        keys = {"confirm": Command.CONFIRM.cap, "joker": Command.JOKER.cap, "bag": Command.BAG.cap}
        return tr(other or self.message, key=Command.DRAW.cap, **keys)


def _meets(*hazards: Hazard) -> Callable[[Hole], bool]:
    def applies(hole: Hole) -> bool:
        position = hole.position
        return any(
            position.hazard(card) in hazards for card in filter(position.holds, position.marks)
        )

    return applies


_HAZARD_TIPS = (
    Tip(
        "water",
        N_("A card in water costs 3 if it is left, not 1. Get it out if you can."),
        _meets(Hazard.WATER),
    ),
    Tip(
        "rough",
        N_(
            "A card in the rough is played twice. The first time mows the grass: "
            "your run goes on, but the card stays."
        ),
        _meets(Hazard.ROUGH),
    ),
    Tip(
        "wind",
        N_(
            "A card in the wind plays one way only. "
            "Arrow up: a 7 goes on a 6. Arrow down: a 7 goes on an 8."
        ),
        _meets(Hazard.UP, Hazard.DOWN),
    ),
    Tip(
        "hill",
        N_("A card on a hill needs a run-up. It cannot be the first card of a run."),
        _meets(Hazard.HILL),
    ),
    Tip(
        "sand",
        N_("Cards in sand are locked. Play the card with the rake to free them all."),
        _meets(Hazard.SAND),
    ),
    Tip(
        "under",
        N_("A card can lie under two others. It is free only when both have gone."),
        lambda hole: any(map(hole.position.cover_of, hole.position.marks)),
    ),
)
HAZARD_TIPS = tuple(tip._replace(stays=True) for tip in _HAZARD_TIPS)
CROWN_TIP = "mulligan"
MATCH_TIPS = (
    Tip(
        CROWN_TIP,
        N_(
            "Taking back a draw spends one of your three mulligans. "
            "Win with no mulligan or hint for a crown."
        ),
        lambda hole: hole.moves[-1:] == (DRAW,),
        needs=Help.UNDO,
        lacks=Help.RESTART,
    ),
    Tip(
        "match",
        N_(
            "Score lower than your host to win a hole. "
            "Win more holes than they do to win the medal."
        ),
        lambda hole: True,
        needs=Help.UNDO,
        lacks=Help.RESTART,
    ),
)
FIRST_TIPS = (
    Tip(
        "play",
        N_(
            "Play an uncovered card that is one higher or one lower than the pile, in any suit. "
            "Click it, or press its column’s number."
        ),
        lambda hole: bool(hole.position.playable()),
        N_(
            "Play an uncovered card that is one higher or one lower than the pile, in any suit. "
            "Move to it and press {confirm}."
        ),
        N_(
            "Play an uncovered card that is one higher or one lower than the pile, in any suit. "
            "Tap it."
        ),
    ),
    Tip(
        "draw",
        N_(
            "Nothing fits. Click the deck or press {key} to turn up a new card. "
            "You go through the deck only once."
        ),
        lambda hole: not hole.position.playable(),
        N_("Nothing fits. Press {key} to turn up a new card. You go through the deck only once."),
        N_("Nothing fits. Tap the deck to turn up a new card. You go through the deck only once."),
    ),
)
TIPS = (
    *FIRST_TIPS,
    *HAZARD_TIPS,
    *MATCH_TIPS,
    Tip(
        "goal",
        N_(
            "Each card that you play carries the ball toward the flag. "
            "Each one left at the end adds 1 to your score, and the lowest score wins."
        ),
        lambda hole: hole.run >= 1,
    ),
    Tip(
        "corner",
        N_("These rules go around the corner: a King and an Ace fit on each other."),
        lambda hole: {hole.position.top.rank, *hole.position.wanted_ranks} >= {ACE, KING},
    ),
    Tip(
        "undo",
        N_(
            "Undo is free, and Hint shows where the longest run begins. Neither changes your score."
        ),
        lambda hole: hole.moves.count(DRAW) >= 4,
        needs=Help.RESTART | Help.HINT,
    ),
)


def tip_for(game: Game, seen: Collection[str], tips: Iterable[Tip]) -> Tip | None:
    if game.hole.position.is_over:
        return None
    fresh = (tip for tip in tips if tip.name not in seen and game.allows(tip.needs))
    fitting = (tip for tip in fresh if not (tip.lacks and game.allows(tip.lacks)))
    return next((tip for tip in fitting if tip.applies(game.hole)), None)
