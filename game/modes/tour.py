"""A round on one of the tour's fixed courses, for a medal."""

from typing import TYPE_CHECKING, Any

from game.engine.round import HOLES
from game.language import tr
from game.modes.terms import Counts, Help, Request, Terms
from game.work import Work

if TYPE_CHECKING:
    from game.modes.game import Game


class Tour(Terms):
    holes = HOLES
    numbered = False
    scorecard = True
    counts_for = Counts.STATISTICS  # never the best round, as its deals can be learnt

    def title(self, game: "Game") -> str:
        return tr("Tour, hole {hole}", hole=game.hole_number)

    def forfeit(self) -> str:
        """Its medal can still be won, or one bad round would close the rest of the tour."""
        return tr("Known deal, no crown")

    def help(self, game: "Game") -> Help:
        return Help.UNDO | Help.HINT

    def deals(self, request: Request, number: int) -> Work[tuple[int, ...]]:
        assert request.course
        yield from ()
        return request.course.deals

    def details(self, request: Request, number: int, deals: tuple[int, ...]) -> dict[str, Any]:
        assert request.course
        return {"number": deals[0], "rules": request.course.rules, "course": request.course.id}

    def answers(self, game: "Game", request: Request) -> bool:
        return request.course is not None and game.course == request.course.id
