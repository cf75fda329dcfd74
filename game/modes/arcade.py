"""Nine holes at most, for points, with no help. Only moves are stored: replay gives the rest."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from typing import Annotated, Self

from msgspec import Meta

from game.career.arcade import ArcadeRecord, Lines, merge_arcade
from game.career.records import HoleRecord
from game.codec.fields import DealNumber
from game.codec.record import Kind
from game.codec.replay import replaying
from game.codec.shapes import mismatch
from game.engine.arcade import ARCADE_RULES, ArcadeHole
from game.engine.position import IllegalMoveError
from game.engine.round import HOLES, round_deals
from game.language import N_, tr, trn
from game.modes.game import Help, Request
from game.modes.saved import SavedGame
from game.modes.whole import WholeGame
from game.words import points_text
from game.work import Work

ARCADE_GAMES = Kind(
    key="arcade",
    record=ArcadeRecord,
    merge=merge_arcade,
    order=lambda game: (game.signed, game.id),
    in_export=lambda n: trn("It has {n} Arcade game.", "It has {n} Arcade games.", n),
)


@dataclass(kw_only=True)
class SavedArcade(SavedGame):
    number: DealNumber
    earlier: Annotated[Lines, Meta(max_length=HOLES - 1)] = ()


class Arcade(WholeGame):
    mode = flag = "arcade"
    label = N_("Arcade")
    holes = HOLES
    help = Help.NONE
    forfeit = N_("Known deal, no high score")
    form = SavedArcade
    kind = ARCADE_GAMES

    hole: ArcadeHole

    @classmethod
    def deal(cls, request: Request, number: int, now: datetime) -> Work[Self]:
        yield from ()
        game = cls.new(now, number, round_deals(number), ARCADE_RULES)
        return replace(game, hole=ArcadeHole(number, ARCADE_RULES))

    def answers(self, request: Request) -> bool:
        """With no number asked for, the waiting game goes on: there is nothing else to choose."""
        return request.number in (None, self.number)

    def title(self) -> str:
        return tr("Arcade, hole {hole}", hole=self.hole_number)

    def identity(self) -> str:
        return points_text(self.hole.tally.points)

    def warning(self) -> tuple[str, str]:
        text = tr("If you give it up, it ends with its points now.")
        return tr("An Arcade game is waiting"), text

    def following(self, signed: HoleRecord) -> Self | None:
        hole = self.hole.following()
        if hole is None:
            return None
        # Only the moves of earlier holes are stored, so they all carry the time the game began.
        signed_holes = (*self.signed_holes, replace(signed, signed=self.began, known=False))
        return replace(self, signed_holes=signed_holes, hole=hole, updated=signed.signed)

    def result(self, now: datetime) -> ArcadeRecord:
        points = self.hole.final_points
        return ArcadeRecord(self.id, self.number, self.lines, points, self.began, now, self.known)

    def to_saved(self) -> SavedGame:
        return self.saved_with(number=self.number, earlier=self.lines[:-1])

    @classmethod
    def from_saved(cls, saved: SavedArcade) -> "Arcade":
        if saved.rules is not ARCADE_RULES:
            raise mismatch("rules", "mode")
        with replaying():
            game = _game_after(saved.id, saved.number, saved.began, saved.earlier)
        hole = replace(game.hole, moves=saved.moves)
        return replace(game, hole=hole, updated=saved.updated, known=saved.known)

    def check(self) -> None:
        with replaying():
            self.result(self.updated)  # which replays the hole on the table


@lru_cache(maxsize=4)  # a waiting game is read back after every move
def _game_after(id: str, number: int, began: datetime, earlier: Lines) -> Arcade:
    """The game at the start of the hole that follows those. Raises IllegalMoveError."""
    game = Arcade(id, number, round_deals(number), ArcadeHole(number, ARCADE_RULES), began, began)
    for line in earlier:
        game = replace(game, hole=replace(game.hole, moves=line))
        if not (following := game.following(game.record(began))):
            raise IllegalMoveError
        game = following
    return game
