"""What a mode declares. The defaults describe one recorded hole, with every kind of help."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import Flag, auto
from typing import TYPE_CHECKING, Any, Protocol

from game.career.records import HoleRecord, Mode
from game.career.tour import Course
from game.engine.cards import Move
from game.engine.hole import Hole
from game.engine.round import round_deals
from game.engine.rules import Rules
from game.language import tr
from game.words import signed
from game.work import Work

if TYPE_CHECKING:
    from game.modes.game import Game


class WholeRecord(Protocol):
    @property
    def id(self) -> str: ...

    def begins_with(self, lines: tuple[tuple[Move, ...], ...]) -> bool:
        """Whether it holds these moves, which have a line for each hole."""


Result = HoleRecord | WholeRecord


class Help(Flag):
    NONE = 0
    UNDO = auto()  # with redo and restart
    HINT = auto()  # with asking the pro
    OUTLOOK = auto()
    ALL = UNDO | HINT | OUTLOOK


class Counts(Flag):
    """What a mode's holes count for."""

    NOTHING = 0
    STATISTICS = auto()  # each hole is recorded, and so is in the statistics and streaks
    BEST_ROUND = auto()
    TOURNAMENT = auto()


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
    numbered = True  # whether the player is shown its number
    scorecard = False  # whether its holes add up on one scorecard, against par
    counts_for = Counts.STATISTICS
    only_rules: Rules | None = None
    # For a game that is recorded whole, under its own id. While it waits, only its moves are kept.
    whole_record: type[WholeRecord] | None = None

    def title(self, game: "Game") -> str:
        """What a waiting game is called."""
        raise NotImplementedError

    def identity(self, game: "Game") -> str:
        """What tells this game from another of the mode, if anything may."""
        if game.signed_holes:
            return tr(
                "{score} so far", score=signed(sum(record.score for record in game.signed_holes))
            )
        return tr("No. {number}", number=game.number) if self.numbered else ""

    def warning(self, game: "Game") -> tuple[str, str]:
        """A heading, and what follows if a new game takes this one's place."""
        if not self.scorecard:
            text = tr("If you give it up, it is recorded with the score it has now.")
            return tr("A hole is waiting"), text
        sentences = [tr("You are on hole {hole}.", hole=game.hole_number)]
        if game.hole.touched:
            score = signed(game.hole.position.score)
            sentences.append(tr("If you give up, this hole is recorded as {score}.", score=score))
        if game.hole.touched and game.hole_number == self.holes:
            sentences.append(tr("That finishes the round."))
        else:
            sentences.append(
                tr("A round that is given up keeps its holes, but cannot be finished.")
            )
        return tr("A round is waiting"), " ".join(sentences)

    def forfeit(self) -> str:
        """What the header says of a game with a deal that the player has met before."""
        # Translators: the player has met this deal before, so the hole does not count as unaided.
        return tr("Known deal, not unaided")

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
        return {"number": deals[0], "rules": self.only_rules or request.rules}

    def answers(self, game: "Game", request: Request) -> bool:
        """Whether a waiting game is the very one asked for, and so is resumed."""
        return (game.number, game.hole.rules) == (request.number, request.rules)

    def records(self, game: "Game", signed: HoleRecord, ends: bool) -> list[Result]:
        """What the player's record gains when a hole is signed."""
        # Earlier holes go too: they may have been erased, or signed on another device.
        return [*game.signed_holes, signed]

    def given_up(self, game: "Game", now: datetime) -> list[Result]:
        """What it gains if the game is dropped as it stands."""
        return self.records(game, game.record(now), ends=True) if game.hole.touched else []

    def first_hole(self, deal: int, rules: Rules) -> Hole:
        return Hole(deal, rules)

    def following(self, game: "Game", signed: HoleRecord) -> "Game | None":
        """The game at its next hole, or None if it ends with the one signed."""
        signed_holes = (*game.signed_holes, signed)
        if len(signed_holes) == self.holes:
            return None
        hole = Hole(game.deals[len(signed_holes)], game.hole.rules)
        return replace(
            game, signed_holes=signed_holes, hole=hole, began=signed.signed, updated=signed.signed
        )
