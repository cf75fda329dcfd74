"""What a mode declares. The defaults describe one recorded hole, with every kind of help."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import Flag, auto
from typing import TYPE_CHECKING, Any

from game.career.arcade import ArcadeRecord
from game.career.records import HoleRecord, Mode
from game.career.tour import Course
from game.engine.hole import Hole
from game.engine.round import round_deals
from game.engine.rules import Rules
from game.work import Work

if TYPE_CHECKING:
    from game.modes.game import Game

Result = HoleRecord | ArcadeRecord


class Help(Flag):
    NONE = 0
    UNDO = auto()  # with redo and restart
    HINT = auto()  # with asking the pro
    OUTLOOK = auto()
    ALL = UNDO | HINT | OUTLOOK


@dataclass(frozen=True)
class Request:
    """The game that a player has asked for. Each mode reads the fields that concern it."""

    mode: Mode
    rules: Rules = Rules.WRAP
    number: int | None = None  # None: any
    clearable_only: bool = False
    course: Course | None = None
    day: date | None = None
    division: int | None = None


class Terms:
    holes = 1
    saved = True  # whether it waits in a slot
    scorecard = False  # whether its holes add up on one card, against par
    has_rivals = False

    def slot(self, game: "Game") -> str:
        """One game waits in each slot."""
        return game.mode.value

    def help(self, game: "Game") -> Help:
        return Help.ALL

    def deals(self, request: Request, number: int) -> Work[tuple[int, ...]]:
        """The deals of a new game. `number` is the one asked for, or else a random one."""
        if not request.clearable_only:
            return round_deals(number)[: self.holes]
        from game.caddie.solver import clearable_deals

        return (yield from clearable_deals(number, request.rules, self.holes))

    def details(self, request: Request, number: int, deals: tuple[int, ...]) -> dict[str, Any]:
        """The rules, the number that shares the new game, and any fields that only it has."""
        return {"number": deals[0], "rules": request.rules}

    def answers(self, game: "Game", request: Request) -> bool:
        """Whether a waiting game is the very one asked for, and so is resumed."""
        return (game.number, game.hole.rules) == (request.number, request.rules)

    def records(self, game: "Game", signed: HoleRecord, ends: bool) -> list[Result]:
        """What the player's record gains when a hole is signed."""
        # Earlier holes go too: they may have been erased, or signed on another device.
        return [*game.card, signed]

    def given_up(self, game: "Game", now: datetime) -> list[Result]:
        """What it gains if the game is dropped as it stands."""
        return self.records(game, game.record(now), ends=True) if game.hole.touched else []

    def first_hole(self, deal: int, rules: Rules) -> Hole:
        return Hole(deal, rules)

    def following(self, game: "Game", signed: HoleRecord) -> "Game | None":
        """The game at its next hole, or None if it ends with the one signed."""
        card = (*game.card, signed)
        if len(card) == self.holes:
            return None
        hole = Hole(game.deals[len(card)], game.hole.rules)
        return replace(game, card=card, hole=hole, began=signed.signed, updated=signed.signed)
