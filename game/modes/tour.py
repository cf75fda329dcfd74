"""A round on one of the tour's fixed courses, for a medal."""

from collections.abc import Sequence
from datetime import datetime
from typing import Self

from game.career.tour import course_of
from game.engine.round import HOLES
from game.language import N_, tr
from game.modes.game import Counts, Game, Help, Request
from game.modes.saved import Save
from game.words import rules_name


class Tour(Game):
    mode = "tour"
    label = onward = N_("Tour")
    holes = HOLES
    is_round = True
    has_course = True
    counts_for = Counts.STATISTICS  # never the best round, as its deals can be learnt
    help = ~Help.OUTLOOK
    # Its medal can still be won, or one bad round would close the rest of the tour.
    forfeit = N_("Known deal, no crown")

    @classmethod
    def ready(cls, request: Request, waiting: Sequence[Self], save: Save, now: datetime) -> Self:
        course = request.course
        assert course
        new = cls.new(now, course.deals[0], course.deals, course.rules, course=course.id)
        return next((game for game in waiting if game.course == course.id), new)

    def title(self) -> str:
        return tr("Tour, hole {hole}", hole=self.hole_number)

    def heading(self) -> tuple[str, str]:
        title, deal = super().heading()
        course = course_of(self.course)
        return title, f"{course.name} · {rules_name(self.hole.rules)}" if course else deal
