"""Nine holes at most, for points, with a club to pick between them and no help."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from typing import Annotated, Self

from msgspec import Meta

from game.career import arcade_course
from game.career.arcade import (
    ARCADE_GAMES,
    ArcadeRecord,
    Boards,
    Feats,
    Ids,
    Lines,
    Log,
    Points,
    TeesNumber,
)
from game.career.friends import Cards
from game.career.records import HoleRecord
from game.codec.fields import DealNumber, RuleSet
from game.codec.replay import replaying
from game.codec.shapes import mismatch
from game.engine.arcade import ARCADE_RULES, ArcadeHole, Pick
from game.engine.bosses import Boss
from game.engine.clubs import Club
from game.engine.position import IllegalMoveError
from game.engine.round import HOLES
from game.language import N_, tr
from game.modes.game import Game, Help, Request
from game.modes.saved import SavedGame
from game.modes.whole import WholeGame
from game.words import points_text
from game.work import Work


@dataclass(kw_only=True)
class SavedArcade(SavedGame):
    # A game with tees leaves this out. A release without tees then refuses the game, where it
    # would otherwise play it on other cards.
    rules: RuleSet | None = None  # type: ignore[assignment]
    number: DealNumber
    points: Points | None = None  # so far; written for readers of an export, and never trusted
    earlier: Annotated[Lines, Meta(max_length=HOLES - 1)] = ()
    tees: TeesNumber | None = None
    boards: Boards | None = None
    bosses: Ids | None = None
    clubs: Ids | None = None
    dropped: Ids | None = None


@dataclass(frozen=True, kw_only=True)
class Arcade(WholeGame):
    mode = flag = "arcade"
    label = N_("Arcade")
    holes = HOLES
    help = Help.NONE
    forfeit = N_("Known deal, no high score")
    form = SavedArcade
    kind = ARCADE_GAMES

    log: Log
    earlier: tuple[ArcadeHole, ...] = ()
    hole: ArcadeHole

    @classmethod
    def deal(cls, request: Request, number: int, now: datetime) -> Work[Self]:
        yield from ()
        hole = arcade_course.first_hole(number, request.tees or 1)
        bosses = tuple(boss.id for boss in arcade_course.bosses(number).values())
        log = Log(number, hole.tees.number, (str(hole.board),), bosses, (), ())
        return cls.new(now, number, log.deals, ARCADE_RULES, log=log, hole=hole)

    def answers(self, request: Request) -> bool:
        if request.number:
            return request.number == self.number
        return request.tees in (None, self.log.tees)

    def with_help_of(self, other: Game) -> Self:
        """It has none to gain, and a copy of the hole would have to be replayed."""
        return self

    @property
    def cards(self) -> Cards:
        return super().cards._replace(tees=self.log.tees)

    # Between holes

    @property
    def next_boss(self) -> Boss | None:
        return self.log.boss_by_hole.get(self.hole_number + 1)

    @property
    def offers(self) -> list[Club]:
        return arcade_course.offers(self.number, self.hole) if self.hole.picking else []

    def legal_picks(self) -> list[Pick]:
        return arcade_course.legal_picks(self.number, self.hole) if self.hole.picking else []

    def picked(self, pick: Pick) -> Self:
        """Raises IllegalMoveError."""
        if pick.taken not in self.offers:
            raise IllegalMoveError(f"{pick.taken.id} is not on offer")
        return self.with_pick(pick)

    def with_pick(self, pick: Pick) -> Self:
        """Whether or not it is on offer. Raises IllegalMoveError."""
        hole, log = arcade_course.after_pick(self.number, self.hole, pick), self.log
        log = log._replace(
            boards=(*(log.boards or ())[:-1], str(hole.board)),
            clubs=(*(log.clubs or ()), pick.taken.id),
            dropped=(*(log.dropped or ()), pick.dropped.id) if pick.dropped else log.dropped,
        )
        return replace(self, hole=hole, log=log)

    @property
    def choices(self) -> tuple[object, ...]:
        return tuple(self.log.picks)

    def leads_to(self, ending: ArcadeRecord) -> bool:
        picks = self.log.picks
        return Log.of(ending).picks[: len(picks)] == picks and super().leads_to(ending)

    # In words

    def title(self) -> str:
        return tr("Arcade, hole {hole}", hole=self.hole_number)

    def identity(self) -> str:
        return points_text(self.hole.tally.points)

    def warning(self) -> tuple[str, str]:
        text = tr("If you give it up, it ends with its points now.")
        return tr("An Arcade game is waiting"), text

    # Signing

    def following(self, signed: HoleRecord) -> Self | None:
        if not self.hole.goes_on:
            return None
        if (log := self.log).tees:
            hole = arcade_course.next_hole(self.number, self.hole, self.next_boss)
            log = log._replace(boards=(*(log.boards or ()), str(hole.board)))
        else:
            hole = self.hole.following(log.numbered_board(self.hole_number), None)
        return replace(self._moved_on(hole), log=log, updated=signed.signed)

    def _moved_on(self, hole: ArcadeHole) -> Self:
        # Only the moves of earlier holes are stored, so they all carry the time the game began.
        signed_holes = (*self.signed_holes, replace(self.record(self.began), known=False))
        earlier = (*self.earlier, self.hole)
        return replace(self, signed_holes=signed_holes, earlier=earlier, hole=hole)

    def result(self, now: datetime) -> ArcadeRecord:
        return ArcadeRecord(
            id=self.id,
            points=self.hole.final_points,
            began=self.began,
            signed=now,
            known=self.known,
            moves=self.lines,
            feats=Feats.of((*self.earlier, self.hole)) if self.log.tees else None,
            **self.log._asdict(),
        )

    # Storing

    def to_saved(self) -> SavedGame:
        saved = self.saved_with(earlier=self.lines[:-1], **self.log._asdict())
        assert isinstance(saved, SavedArcade)
        return replace(saved, rules=None, points=self.hole.tally.points) if saved.tees else saved

    @classmethod
    def from_saved(cls, saved: SavedArcade) -> "Arcade":
        if saved.rules not in (None, ARCADE_RULES):
            raise mismatch("rules", "mode")
        game = _game_after(saved.id, saved.began, Log.of(saved), saved.earlier)
        hole = replace(game.hole, moves=saved.moves)
        return replace(game, hole=hole, updated=saved.updated, known=saved.known)

    def check(self) -> None:
        with replaying():
            self.hole.moments  # noqa: B018 (it is worked out by replay)


@lru_cache(maxsize=4)  # a waiting game is read back after every move
def _game_after(id: str, began: datetime, log: Log, earlier: Lines) -> Arcade:
    """The game at the start of the hole that follows those. Raises FormatError."""
    first, *rest = log.holes((*earlier, ()))
    game = Arcade(
        id=id, number=log.number, deals=log.deals, hole=first, began=began, updated=began, log=log
    )
    for hole in rest:
        game = game._moved_on(hole)
    return game
