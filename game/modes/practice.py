"""Trying other moves from a position in a review. Nothing is saved or recorded."""

from typing import TYPE_CHECKING

from game.language import tr
from game.modes.terms import Counts, Terms

if TYPE_CHECKING:
    from game.modes.game import Game


class Practice(Terms):
    saved = False
    counts_for = Counts.NOTHING

    def title(self, game: "Game") -> str:
        return tr("Practice")
