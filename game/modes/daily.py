"""A date's deal. The first attempt on the day counts, and any other is practice."""

from typing import TYPE_CHECKING

from game.language import tr
from game.modes.terms import Help, Terms

if TYPE_CHECKING:
    from game.modes.game import Game


class Daily(Terms):
    numbered = False  # the number is a secret until the hole is signed

    def title(self, game: "Game") -> str:
        return tr("Daily Deal") if game.counted else tr("Daily Deal practice")

    def slot(self, game: "Game") -> str:
        """A counted attempt has a slot of its own, so that nothing can displace it."""
        return f"daily-{game.daily}" if game.counted else super().slot(game)

    def help(self, game: "Game") -> Help:
        return Help.UNDO | Help.HINT if game.counted else Help.ALL
