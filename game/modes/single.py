"""One hole, shared by its deal number."""

from game.language import N_, tr
from game.modes.hole_by_hole import HoleByHoleGame


class Single(HoleByHoleGame):
    mode = "single"
    label = N_("Single hole")
    flag = "deal"

    @classmethod
    def named(cls, number: int) -> str:
        return tr("Deal {number}", number=number)
