"""One hole, shared by its deal number."""

from typing import TYPE_CHECKING

from game.language import tr
from game.modes.terms import Terms

if TYPE_CHECKING:
    from game.modes.game import Game


class Single(Terms):
    def title(self, game: "Game") -> str:
        return tr("Single hole")
