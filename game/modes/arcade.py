"""Nine holes at most, for points, with no help. The game is recorded whole, and its holes never."""

from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING, Any

from game.career.arcade import ArcadeRecord
from game.career.records import HoleRecord
from game.engine.arcade import ARCADE_RULES, ArcadeHole
from game.engine.cards import Move
from game.engine.hole import Hole
from game.engine.round import HOLES
from game.engine.rules import Rules
from game.modes.terms import Help, Request, Result, Terms

if TYPE_CHECKING:
    from game.modes.game import Game


class Arcade(Terms):
    holes = HOLES

    def help(self, game: "Game") -> Help:
        return Help.NONE

    def details(self, request: Request, number: int, deals: tuple[int, ...]) -> dict[str, Any]:
        return {"number": number, "rules": ARCADE_RULES}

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
        card = (*game.card, replace(signed, signed=game.began))
        return replace(game, card=card, hole=hole, updated=signed.signed)

    def records(self, game: "Game", signed: HoleRecord, ends: bool) -> list[Result]:
        return [_record(game, signed.signed)] if ends else []

    def given_up(self, game: "Game", now: datetime) -> list[Result]:
        return [_record(game, now)] if game.touched else []


def arcade_hole(game: "Game") -> ArcadeHole:
    assert isinstance(game.hole, ArcadeHole)
    return game.hole


def arcade_moves(game: "Game") -> tuple[tuple[Move, ...], ...]:
    return (*(hole.moves for hole in game.card), game.hole.moves)


def _record(game: "Game", now: datetime) -> ArcadeRecord:
    points = arcade_hole(game).final_points
    return ArcadeRecord(game.id, game.number, arcade_moves(game), points, game.began, now)
