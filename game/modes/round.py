"""Nine holes from a round number, against par and a field of computer rivals."""

from dataclasses import replace
from datetime import datetime
from typing import Self

from game.engine.round import HOLES
from game.language import N_, tr
from game.modes.game import Counts, Request
from game.modes.hole_by_hole import HoleByHoleGame
from game.work import Work


class Round(HoleByHoleGame):
    mode = flag = "round"
    label = N_("Nine holes")
    holes = HOLES
    counts_for = Counts.STATISTICS | Counts.BEST_ROUND | Counts.TOURNAMENT
    forfeit = N_("Known deal, no trophy")
    onward = N_("New round")

    @classmethod
    def deal(cls, request: Request, number: int, now: datetime) -> Work[Self]:
        game = yield from super().deal(request, number, now)
        return replace(
            game, number=number, clearable_only=request.clearable_only, division=request.division
        )

    def answers(self, request: Request) -> bool:
        return super().answers(request) and self.clearable_only == request.clearable_only

    @classmethod
    def named(cls, number: int) -> str:
        return tr("Round {number}", number=number)

    def title(self) -> str:
        return tr("Round, hole {hole}", hole=self.hole_number)

    def caption(self) -> str:
        return self.named(self.number)
