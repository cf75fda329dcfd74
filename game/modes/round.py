"""Nine holes from a round number, against par and a field of computer rivals."""

from typing import TYPE_CHECKING, Any

from game.engine.round import HOLES
from game.language import tr
from game.modes.terms import Counts, Request, Terms

if TYPE_CHECKING:
    from game.modes.game import Game


class Round(Terms):
    holes = HOLES
    scorecard = True
    counts_for = Counts.STATISTICS | Counts.BEST_ROUND | Counts.TOURNAMENT

    def title(self, game: "Game") -> str:
        return tr("Round, hole {hole}", hole=game.hole_number)

    def forfeit(self) -> str:
        return tr("Known deal, no trophy")

    def details(self, request: Request, number: int, deals: tuple[int, ...]) -> dict[str, Any]:
        return {
            "number": number,
            "rules": request.rules,
            "clearable_only": request.clearable_only,
            "division": request.division,
        }

    def answers(self, game: "Game", request: Request) -> bool:
        return super().answers(game, request) and game.clearable_only == request.clearable_only
