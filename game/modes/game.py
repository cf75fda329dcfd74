"""A game in progress: the hole on the table, and the holes signed before it.

A mode extends `HoleByHoleGame` or `WholeGame`. The defaults are one hole, with every kind of help.
"""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from enum import Flag, auto
from typing import Any, ClassVar, Self

from game.career.friends import Cards, number_of_day
from game.career.matches import Medal
from game.career.merge import with_help_of
from game.career.records import HoleRecord, RoundPlace, id_of_play
from game.codec.record import Finished, Kind
from game.codec.replay import replay
from game.codec.unknown import Unknown
from game.engine.cards import Move
from game.engine.hole import Hole
from game.engine.round import HOLES, round_deals
from game.engine.rules import Rules
from game.language import N_, tr
from game.modes.saved import Save, SavedGame
from game.words import hole_words, score_text
from game.work import Work


class Help(Flag):
    NONE = 0
    UNDO = auto()  # with redo
    RESTART = auto()
    HINT = auto()
    PRO = auto()  # during a hole; asking counts as a hint
    OUTLOOK = auto()
    ALL = UNDO | RESTART | HINT | PRO | OUTLOOK


class Counts(Flag):
    """What a mode's holes count for."""

    NOTHING = 0
    STATISTICS = auto()  # each hole is recorded, and so is in the statistics and streaks
    BEST_ROUND = auto()
    TOURNAMENT = auto()


@dataclass(frozen=True)
class Request:
    """The game that a player has asked for. Each mode reads the fields that concern it."""

    mode: str
    rules: Rules = Rules.WRAP
    number: int | None = None  # None: any
    clearable_only: bool = False
    course: str | None = None
    medal: Medal | None = None
    day: date | None = None
    division: int | None = None
    tees: int | None = None
    cards: Cards | None = None  # a challenge's: no waiting game with others will do


@dataclass(frozen=True)
class Game:
    mode: ClassVar[str]  # its name, as it is stored
    label: ClassVar[str]  # its name for players, to be translated
    flag: ClassVar[str] = ""  # lists it in Play by number, and names it in a copied code
    holes: ClassVar[int] = 1
    saved: ClassVar[bool] = True  # whether it waits in a slot
    is_round: ClassVar[bool]  # derived: whether its holes add up on one scorecard, against par
    has_date: ClassVar[bool] = False  # a date or a course names such a game, in place of a number
    has_course: ClassVar[bool] = False
    counts_for: ClassVar[Counts] = Counts.STATISTICS
    # Translators: the player has met this deal before, so the hole does not count as unaided.
    forfeit: ClassVar[str] = N_("Known deal, not unaided")
    onward: ClassVar[str] = N_("New hole")  # the button that leads on from its result
    form: ClassVar[type[SavedGame]]  # how it is stored while it waits
    kind: ClassVar[Kind[Any] | None] = None  # its own kind of record, if it has one

    id: str
    number: int  # the deal or round number that shares this game
    deals: tuple[int, ...]
    hole: Hole
    began: datetime  # when the hole on the table was dealt (if recorded whole, the first), in UTC
    updated: datetime
    signed_holes: tuple[HoleRecord, ...] = ()
    clearable_only: bool = False
    course: str | None = None
    daily: date | None = None
    counted: bool = False
    division: int | None = None  # of a round's tournament
    known: bool = False  # it has a deal that the player met elsewhere, so it wins no prize
    unknown: Unknown = ()  # fields from a later release, which are saved again unread

    def __init_subclass__(cls) -> None:
        if not 1 <= cls.holes <= HOLES:
            raise TypeError(f"A mode has 1 to {HOLES} holes.")
        cls.is_round = cls.holes > 1 and cls.kind is None

    @property
    def slot(self) -> str:
        """One game waits in each slot."""
        return self.mode

    @property
    def help(self) -> Help:
        return Help.ALL

    def allows(self, help: Help) -> bool:
        return help in self.help

    @property
    def hole_number(self) -> int:
        return len(self.signed_holes) + 1

    @property
    def lines(self) -> tuple[tuple[Move, ...], ...]:
        """Each hole's moves."""
        return (*(hole.moves for hole in self.signed_holes), self.hole.moves)

    @property
    def choices(self) -> tuple[object, ...]:
        """What has been decided between holes, in order."""
        return ()

    @property
    def signed_ids(self) -> list[str]:
        return [record.id for record in self.signed_holes]

    @property
    def touched(self) -> bool:
        return bool(self.signed_holes) or self.hole.touched

    @property
    def has_unrecorded_moves(self) -> bool:
        return self.hole.touched

    @property
    def deals_met(self) -> tuple[int, ...]:
        """A deal is met once a move is made in it, or help is taken with it."""
        return self.deals[: len(self.signed_holes) + (self.hole.touched or not self.hole.unaided)]

    @property
    def cards(self) -> Cards:
        """What a friend's game must share with this one for the two to be compared."""
        number = number_of_day(self.daily) if self.daily else self.number
        return Cards(self.mode, number, self.hole.rules, self.clearable_only)

    @property
    def tournament_division(self) -> int | None:
        """A round begun before there were tournaments carries on in the lowest division."""
        return (self.division or 1) if Counts.TOURNAMENT in self.counts_for else None

    # Dealing

    @classmethod
    def new(
        cls, now: datetime, number: int, deals: tuple[int, ...], rules: Rules, **details: Any
    ) -> Self:
        now = now.astimezone(UTC)
        details.setdefault("hole", Hole(deals[0], rules))
        return cls(os.urandom(16).hex(), number, deals, began=now, updated=now, **details)

    @classmethod
    def ready(
        cls, request: Request, waiting: Sequence[Self], save: Save, now: datetime
    ) -> Self | None:
        """The game asked for, if it needs no `deal`. `now` is local time."""
        if request.cards:
            return next((game for game in waiting if game.cards == request.cards), None)
        return next((game for game in waiting if game.answers(request)), None)

    def answers(self, request: Request) -> bool:
        """Whether this waiting game is the very one asked for, and so is resumed."""
        return (self.number, self.hole.rules) == (request.number, request.rules)

    @classmethod
    def deal(cls, request: Request, number: int, now: datetime) -> Work[Self]:
        """A new game. `number` is the one asked for, or else a random one."""
        deals = round_deals(number)[: cls.holes]
        if request.clearable_only:
            from game.ai.solver import clearable_deals

            deals = yield from clearable_deals(number, request.rules, cls.holes)
        return cls.new(now, deals[0], deals, request.rules)

    @classmethod
    def request_for(cls, cards: Cards) -> Request:
        day = cards.day if cls.has_date else None
        mode, number, rules, clearable_only, tees = cards
        return Request(mode, rules, number, clearable_only, day=day, tees=tees, cards=cards)

    @classmethod
    def is_slow_to_deal(cls, request: Request) -> bool:
        """Whether the solver picks the deals."""
        return request.clearable_only

    def begun(self, waiting: "Game | None", save: Save) -> "Game":
        """The game to put on the table, when this one is opened and `waiting` has its slot."""
        return self

    # Help

    @property
    def can_undo(self) -> bool:
        return self.allows(Help.UNDO) and bool(self.hole.moves)

    def undone(self) -> Self:
        return replace(self, hole=self.hole.undo())

    def with_help_of(self, other: "Game") -> Self:
        """Help taken with a hole in either copy of a game was help with that hole."""
        if (self.id, self.signed_ids) != (other.id, other.signed_ids):
            return self
        return replace(self, hole=with_help_of(self.hole, other.hole))

    def helped_endings(self, save: Save) -> Sequence[Finished]:
        """Copies of its `endings` to merge into the record, if they share its help."""
        return ()

    # In words

    @classmethod
    def named(cls, number: int) -> str:
        """What its result is called."""
        return f"{tr(cls.label)} · {tr('No. {number}', number=number)}"

    def title(self) -> str:
        """What it is called while it waits."""
        return tr(self.label)

    def heading(self) -> tuple[str, str]:
        """The two lines at the top of its table."""
        title = tr("Hole {hole}", hole=self.hole_number) if self.is_round else tr(self.label)
        return title, hole_words(self.hole)

    def caption(self) -> str:
        """What the table's menu calls it."""
        return self.heading()[0]

    def identity(self) -> str:
        """What tells this game from another of the mode, if anything may."""
        if self.signed_holes:
            total = sum(record.score for record in self.signed_holes)
            return tr("{score} so far", score=score_text(total))
        return "" if self.has_date or self.has_course else tr("No. {number}", number=self.number)

    def warning(self) -> tuple[str, str]:
        """A heading, and what follows if a new game takes this one's place."""
        if not self.is_round:
            text = tr("If you give it up, it is recorded with the score it has now.")
            return tr("A hole is waiting"), text
        sentences = [tr("You are on hole {hole}.", hole=self.hole_number)]
        if self.hole.touched:
            score = score_text(self.hole.position.score)
            sentences.append(tr("If you give up, this hole is recorded as {score}.", score=score))
        if self.hole.touched and self.hole_number == self.holes:
            sentences.append(tr("That finishes the round."))
        else:
            sentences.append(
                tr("A round that is given up keeps its holes, but cannot be finished.")
            )
        return tr("A round is waiting"), " ".join(sentences)

    # Signing

    def record(self, now: datetime) -> HoleRecord:
        """The hole on the table as it would be signed; given up unless it is over."""
        hole = self.hole
        previous = self.signed_holes[-1].id if self.signed_holes else None
        division = self.tournament_division
        place = RoundPlace(
            self.number, self.hole_number, previous, self.clearable_only, self.course, division
        )
        # The same play signed on two devices gets one id, so it is recorded once.
        play = " ".join(map(str, (self.id, previous, *hole.moves)))
        return HoleRecord(
            id=id_of_play(play),
            deal=hole.deal,
            rules=hole.rules,
            moves=hole.moves,
            score=hole.position.score,
            began=self.began,
            signed=now,
            undos=hole.undos,
            hints=hole.hints,
            outlook=hole.outlook,
            picked_up=not hole.position.is_over,
            round=place if self.is_round else None,
            daily=self.daily,
            counted=self.counted,
            mode=self.mode,
            known=self.known,
        )

    def ready_to_sign(self) -> Self:
        """With whatever else must be known before its hole is signed."""
        return self

    def following(self, signed: HoleRecord) -> Self | None:
        """The game at its next hole, or None if it ends with the one signed."""
        signed_holes = (*self.signed_holes, signed)
        if len(signed_holes) == self.holes:
            return None
        hole = Hole(self.deals[len(signed_holes)], self.hole.rules)
        return replace(
            self,
            signed_holes=signed_holes,
            hole=hole,
            began=signed.signed,
            updated=signed.signed,
        )

    def records(self, signed: HoleRecord, ends: bool) -> Sequence[Finished]:
        """What the player's record gains when a hole is signed."""
        raise NotImplementedError

    def given_up(self, now: datetime) -> Sequence[Finished]:
        """What it gains if the game is dropped as it stands."""
        raise NotImplementedError

    def endings(self, save: Save) -> Sequence[Any]:
        """The records of the hole on the table, which another device may have finished."""
        raise NotImplementedError

    def leads_to(self, ending: Any) -> bool:
        """Whether one of its `endings` has every move that the game has."""
        return goes_on_from(self.hole, ending)

    # Storing

    def saved_with(self, **own: Any) -> SavedGame:
        """Its `form`, from what every mode stores and these fields."""
        hole = self.hole
        return self.form(
            id=self.id,
            mode=self.mode,
            slot=self.slot,
            rules=hole.rules,
            moves=hole.moves,
            undone=hole.undone,
            undos=hole.undos,
            hints=hole.hints,
            outlook=hole.outlook,
            began=self.began,
            updated=self.updated,
            known=self.known,
            **own,
        )

    def to_saved(self) -> SavedGame:
        raise NotImplementedError

    @classmethod
    def from_saved(cls, saved: Any) -> Self:
        """The game in its `form`. Raises FormatError."""
        raise NotImplementedError

    def check(self) -> None:
        """Replay a waiting game from outside, with its redo line. Raises FormatError."""
        replay(self.hole.start, self.hole.moves + self.hole.undone)


def goes_on_from(earlier: Hole, later: Hole | HoleRecord) -> bool:
    """An undo is a move too: a shorter line reached by one is not merely behind."""
    return (
        (earlier.deal, earlier.rules) == (later.deal, later.rules)
        and earlier.moves == later.moves[: len(earlier.moves)]
        and (earlier.undos <= later.undos or earlier.moves == later.moves)
    )
