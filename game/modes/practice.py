"""A position from a review, or a board from a file. Nothing is saved or recorded."""

from game.language import N_, tr
from game.modes.game import Counts
from game.modes.hole_by_hole import HoleByHoleGame


class Practice(HoleByHoleGame):
    mode = "practice"
    label = N_("Practice")
    saved = False
    counts_for = Counts.NOTHING

    def heading(self) -> tuple[str, str]:
        name = self.hole.board and self.hole.board.name
        return name or tr(self.label), tr("Nothing here is recorded")
