"""What a mode declares. The defaults describe one recorded hole, with every kind of help."""

from dataclasses import dataclass
from datetime import date
from enum import Flag, auto
from typing import TYPE_CHECKING, Any

from game.career.records import HoleRecord, Mode
from game.career.tour import Course
from game.engine.hole import Hole
from game.engine.round import round_deals
from game.engine.rules import Rules
from game.work import Work

if TYPE_CHECKING:
    from game.modes.game import Game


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

    def records(self, game: "Game", last: HoleRecord, ends: bool) -> list[HoleRecord]:
        """What the player's record gains when `last` is signed."""
        # Earlier holes go too: they may have been erased, or signed on another device.
        return [*game.card, last]

    def first_hole(self, deal: int, rules: Rules) -> Hole:
        return Hole(deal, rules)

    def next_hole(self, game: "Game", card: tuple[HoleRecord, ...]) -> Hole | None:
        """The hole after those on `card`, or None if the game ends there."""
        return Hole(game.deals[len(card)], game.hole.rules) if len(card) < self.holes else None
