"""A first game's tips: strokes in hand, runs, jokers and the deck, each as it first matters."""

from collections.abc import Collection
from typing import NamedTuple

from game.engine.arcade import ArcadeHole
from game.language import tr
from game.ui.devices.commands import Command

RUN_WORTH_A_JOKER = 3


class ArcadeTip(NamedTuple):
    name: str
    text: str


def arcade_tip(hole: ArcadeHole, seen: Collection[str]) -> ArcadeTip | None:
    position, tips = hole.position, {}
    stuck = not position.playable() and not position.is_clear
    if not position.is_over:
        tips["arcade-strokes"] = tr(
            "Each card left at the end of a hole costs a stroke. "
            "Below zero, the game is over. There is no undo."
        )
    if hole.number > 1 and not hole.moves:
        tips["arcade-deck"] = tr("Each hole has one card fewer in the deck.")
    if hole.run >= 2:
        tips["arcade-runs"] = tr(
            "Each card in a run scores more: 10, 20, 30… A draw ends the run. "
            "Its seventh card earns a joker."
        )
    if stuck and hole.tally.jokers and (hole.run >= RUN_WORTH_A_JOKER or position.is_over):
        tips["arcade-joker"] = tr(
            "Stuck? Press {key} to play a joker. Any bottom card fits on it, and your run goes on.",
            key=Command.JOKER.cap,
        )
    unseen = [ArcadeTip(*tip) for tip in tips.items() if tip[0] not in seen]
    return unseen[0] if unseen else None
