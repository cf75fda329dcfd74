"""Nine holes from a round number, against par and a field of computer rivals."""

from typing import TYPE_CHECKING, Any

from game.engine.round import HOLES
from game.modes.terms import Request, Terms

if TYPE_CHECKING:
    from game.modes.game import Game


class Round(Terms):
    holes = HOLES
    scorecard = True
    has_rivals = True

    def details(self, request: Request, number: int, deals: tuple[int, ...]) -> dict[str, Any]:
        return {
            "number": number,
            "rules": request.rules,
            "clearable_only": request.clearable_only,
            "division": request.division,
        }

    def answers(self, game: "Game", request: Request) -> bool:
        return super().answers(game, request) and game.clearable_only == request.clearable_only
