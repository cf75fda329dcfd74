"""Trying other moves from a position in a review. Nothing is saved or recorded."""

from game.language import N_, tr
from game.modes.game import Counts, Game


class Practice(Game):
    mode = "practice"
    label = N_("Practice")
    saved = False
    counts_for = Counts.NOTHING

    def heading(self) -> tuple[str, str]:
        return tr(self.label), tr("Nothing here is recorded")
