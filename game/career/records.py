"""A signed hole: the one thing recorded. Rounds, streaks and medals are derived from these."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Annotated, Any, Self

from msgspec import Meta

from game.codec.fields import (
    Count,
    Day,
    DealNumber,
    Id,
    Mark,
    Moves,
    Name,
    RuleSet,
    Score,
    Text,
    Time,
)
from game.codec.record import Finished, Record
from game.codec.replay import check_score, replay
from game.codec.shapes import mismatch, missing
from game.engine.cards import PACK, Move
from game.engine.deals import Deal
from game.engine.hole import Hole
from game.engine.position import Position
from game.engine.round import HOLES

# An imported hole need not say when it was played. Such holes get times just after this one.
UNDATED = datetime(1970, 1, 3, tzinfo=UTC)
_TOO_LATE = 3000  # a year that only a wrong clock gives, and that Windows cannot show

DivisionNumber = Annotated[int, Meta(ge=1, le=4)]


@dataclass(frozen=True, slots=True)
class RoundPlace(Record):
    """Where a hole stands in a round.

    Holes chain through `previous`, so a round carried on separately on two devices merges into
    two whole chains instead of one muddled one.
    """

    writes_nulls = True

    number: DealNumber
    hole: Annotated[int, Meta(ge=1, le=HOLES)]
    previous: Id | None = None  # the id of the hole before
    clearable_only: bool = False
    course: Text | None = None  # the tour course's id
    division: DivisionNumber | None = None  # of the round's tournament


@dataclass(frozen=True, slots=True)
class HoleRecord(Finished):
    deal: DealNumber
    rules: RuleSet
    moves: Annotated[Moves, Meta(max_length=len(PACK) - 1)]
    score: Score
    began: Time = UNDATED  # in UTC, like `signed`
    signed: Time = UNDATED
    undos: Count = 0
    hints: Count = 0
    outlook: bool = False
    picked_up: bool = False
    round: RoundPlace | None = None
    daily: Day | None = None
    counted: bool = False
    mode: Name = "single"
    known: Mark = False  # its game had a deal that the player had met before

    @property
    def cleared(self) -> bool:
        return self.score <= 0

    @property
    def unaided(self) -> bool:
        return not (self.undos or self.hints or self.outlook or self.known)

    @property
    def dated(self) -> bool:
        """Whether `began` and `signed` are real times, fit to show."""
        return is_real(self.began) and is_real(self.signed)

    @property
    def previous(self) -> str | None:
        """The id of the hole before it in its round."""
        return self.round.previous if self.round else None

    @property
    def deals_met(self) -> tuple[int, ...]:
        return (self.deal,)

    def hole_after(self, moves: Sequence[Move]) -> Hole:
        """Its cards, with those moves made."""
        return Hole(self.deal, self.rules, tuple(moves))

    @staticmethod
    def fill_in(values: dict[str, Any]) -> None:
        fill_in_times(values)
        if "mode" not in values:  # format 1 stored none, but the other fields tell its four apart
            if place := values.get("round"):
                values["mode"] = "tour" if place.course else "round"
            elif "daily" in values:
                values["mode"] = "daily"

    def trim(self, shape: Any) -> None:
        if not self.daily:
            shape.counted = None

    def checked(self, shape: Any) -> Self:
        end = replay(Position.start(self.deal, self.rules), self.moves)
        check_score(end.score, self.score)
        picked_up = not end.is_over
        if shape.picked_up not in (None, picked_up):
            raise mismatch("picked_up", "moves")
        if self.counted and not self.daily:
            raise missing("daily")
        if place := self.round:
            if (place.hole == 1) != (place.previous is None):
                raise mismatch("previous", "hole")
            if self.daily:
                raise mismatch("daily", "round")
        return self if self.picked_up == picked_up else replace(self, picked_up=picked_up)


@dataclass(frozen=True, slots=True, kw_only=True)
class BoardRecord(HoleRecord):
    """A designed hole, as reviews and replays take it. It is stored only as part of its game."""

    board: Deal

    def hole_after(self, moves: Sequence[Move]) -> Hole:
        return Hole(self.deal, self.rules, tuple(moves), board=self.board)


def fill_in_times(values: dict[str, Any]) -> None:
    """If a file gives only one of `began` and `signed`, it stands for both."""
    if "began" not in values or "signed" not in values:
        values["began"] = values["signed"] = values.get("began") or values.get("signed", UNDATED)


def playing_order(record: HoleRecord) -> tuple[datetime, int, str]:
    """A sort key: oldest first, and the same on every device."""
    return record.signed, record.round.hole if record.round else 0, record.id


def id_of_play(play: str) -> str:
    from hashlib import sha256  # OpenSSL is slow to load, and the first frame does not need it

    return sha256(play.encode()).hexdigest()[:32]


def is_real(time: datetime) -> bool:
    return UNDATED.year < time.year < _TOO_LATE
