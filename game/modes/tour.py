"""A round on a course's fixed deals. None can be started, but one that is waiting plays on."""

from game.career.tour import course_of
from game.engine.round import HOLES
from game.language import N_, tr
from game.modes.game import Counts, Help
from game.modes.hole_by_hole import HoleByHoleGame
from game.words import dotted


class Tour(HoleByHoleGame):
    mode = "tour"
    label = onward = N_("Tour")
    holes = HOLES
    has_course = True
    counts_for = Counts.STATISTICS  # never the best round, as its deals can be learnt
    help = ~Help.OUTLOOK
    forfeit = N_("Known deal, no crown")

    def title(self) -> str:
        return tr("Tour, hole {hole}", hole=self.hole_number)

    def heading(self) -> tuple[str, str]:
        title, rules = super().heading()
        course = course_of(self.course)
        return title, dotted(course.name if course else "", rules)
