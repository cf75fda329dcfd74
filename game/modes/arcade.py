"""Nine holes at most, for points, with no help. The game is recorded whole, and its holes never."""

from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from game.career.arcade import ArcadeRecord
from game.career.records import HoleRecord
from game.engine.arcade import ARCADE_RULES, ArcadeHole
from game.engine.hole import Hole
from game.engine.round import HOLES
from game.engine.rules import Rules
from game.language import tr
from game.modes.terms import Counts, Help, Request, Result, Terms
from game.words import points_text

if TYPE_CHECKING:
    from game.modes.game import Game


class Arcade(Terms):
    holes = HOLES
    counts_for = Counts.NOTHING
    only_rules = ARCADE_RULES
    whole_record = ArcadeRecord

    def title(self, game: "Game") -> str:
        return tr("Arcade, hole {hole}", hole=game.hole_number)

    def identity(self, game: "Game") -> str:
        return points_text(arcade_hole(game).tally.points)

    def warning(self, game: "Game") -> tuple[str, str]:
        text = tr("If you give it up, it ends with its points now.")
        return tr("An Arcade game is waiting"), text

    def forfeit(self) -> str:
        return tr("Known deal, no high score")

    def help(self, game: "Game") -> Help:
        return Help.NONE

    def answers(self, game: "Game", request: Request) -> bool:
        """With no number asked for, the waiting game goes on: there is nothing else to choose."""
        return request.number in (None, game.number)

    def first_hole(self, deal: int, rules: Rules) -> Hole:
        return ArcadeHole(deal, rules)

    def following(self, game: "Game", signed: HoleRecord) -> "Game | None":
        hole = arcade_hole(game).following()
        if hole is None:
            return None
        # Only the moves of earlier holes are stored, so they all carry the time the game began.
        signed_holes = (*game.signed_holes, replace(signed, signed=game.began, known=False))
        return replace(game, signed_holes=signed_holes, hole=hole, updated=signed.signed)

    def records(self, game: "Game", signed: HoleRecord, ends: bool) -> list[Result]:
        return self.given_up(game, signed.signed) if ends else []

    def given_up(self, game: "Game", now: datetime) -> list[Result]:
        return [_record(game, now)] if game.touched else []


def arcade_hole(game: "Game") -> ArcadeHole:
    assert isinstance(game.hole, ArcadeHole)
    return game.hole


def _record(game: "Game", now: datetime) -> ArcadeRecord:
    points = arcade_hole(game).final_points
    return ArcadeRecord(game.id, game.number, game.lines, points, game.began, now, game.known)
