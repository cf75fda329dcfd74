"""A game in progress: the hole on the table, and the holes signed before it."""

from dataclasses import dataclass
from datetime import date, datetime

from game.career.records import HoleRecord, Mode, RoundPlace
from game.engine.cards import Move
from game.engine.hole import Hole
from game.modes.arcade import Arcade
from game.modes.daily import Daily
from game.modes.practice import Practice
from game.modes.round import Round
from game.modes.single import Single
from game.modes.terms import Counts, Help, Result, Terms
from game.modes.tour import Tour

TERMS: dict[Mode, Terms] = {
    Mode.SINGLE: Single(),
    Mode.ROUND: Round(),
    Mode.TOUR: Tour(),
    Mode.DAILY: Daily(),
    Mode.ARCADE: Arcade(),
    Mode.PRACTICE: Practice(),
}


def modes_counting_for(what: Counts) -> frozenset[Mode]:
    return frozenset(mode for mode, terms in TERMS.items() if what in terms.counts_for)


@dataclass(frozen=True)
class Game:
    id: str
    mode: Mode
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
    # Fields from a later release, which are saved again unread: where each was, and its JSON.
    unknown: tuple[tuple[tuple[str | int, ...], str], ...] = ()

    @property
    def terms(self) -> Terms:
        return TERMS[self.mode]

    @property
    def slot(self) -> str:
        return self.terms.slot(self)

    @property
    def is_round(self) -> bool:
        return self.terms.scorecard

    @property
    def hole_number(self) -> int:
        return len(self.signed_holes) + 1

    @property
    def lines(self) -> tuple[tuple[Move, ...], ...]:
        """Each hole's moves."""
        return (*(hole.moves for hole in self.signed_holes), self.hole.moves)

    @property
    def touched(self) -> bool:
        return bool(self.signed_holes) or self.hole.touched

    @property
    def tournament_division(self) -> int | None:
        """A round begun before there were tournaments carries on in the lowest division."""
        return (self.division or 1) if Counts.TOURNAMENT in self.terms.counts_for else None

    def allows(self, help: Help) -> bool:
        return help in self.terms.help(self)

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

    def given_up(self, now: datetime) -> list[Result]:
        return self.terms.given_up(self, now)

    def following(self, record: HoleRecord) -> "Game | None":
        return self.terms.following(self, record)


def id_of_play(play: str) -> str:
    from hashlib import sha256  # OpenSSL is slow to load, and the first frame does not need it

    return sha256(play.encode()).hexdigest()[:32]
