"""Tournaments: finished results, the standings of one in play, and what the wins have earned."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Annotated, Any, NamedTuple, Self

from msgspec import Meta

from game.career.friends import FriendResult
from game.career.records import UNDATED, DivisionNumber
from game.codec.fields import DealNumber, FieldType, RuleSet, Score, Text, Time
from game.codec.record import Finished, Kind, Record
from game.codec.shapes import invalid, mismatch
from game.engine.round import HOLES, RIVALS
from game.engine.rules import Rules
from game.language import trn
from game.work import BATCH, Work, finish


class Division(IntEnum):
    CLUB = 1
    REGIONAL = 2
    NATIONAL = 3
    WORLD = 4

    @property
    def above(self) -> "Division | None":
        return None if self is Division.WORLD else Division(self + 1)


Golfer = str | FriendResult  # a rival's name, or a friend, who may have the same
NineScores = Annotated[tuple[Score, ...], Meta(min_length=HOLES, max_length=HOLES)]


@dataclass(frozen=True, slots=True)
class RivalScores(Record):
    name: Text
    scores: NineScores  # fewer while the round is in play


@dataclass(frozen=True, slots=True)
class Tournament(Finished):
    """A finished one, with the id of its round's last hole.

    It holds the rivals' scores, so a change to their play cannot alter it.
    """

    number: DealNumber
    rules: RuleSet
    division: Annotated[Division, FieldType(DivisionNumber, lambda number, _: Division(number))]
    scores: NineScores
    rivals: Annotated[tuple[RivalScores, ...], Meta(max_length=RIVALS)]
    finished: Time = UNDATED
    unaided: bool = False
    repeat: bool = False  # the player had met one of its deals before
    stored: Time = UNDATED  # when the rivals had finished too
    place: int = field(init=False, repr=False)
    # Only an export has these. They follow from the friends' own records, so they are never read.
    friends: tuple[RivalScores, ...] | None = field(init=False, repr=False, default=None)

    def __post_init__(self) -> None:
        place = place_among(sum(self.scores), (sum(rival.scores) for rival in self.rivals))
        object.__setattr__(self, "place", place)

    @staticmethod
    def fill_in(values: dict[str, Any]) -> None:
        if len({rival.name for rival in values["rivals"]}) != RIVALS:
            raise invalid("rivals")
        values.setdefault("stored", values.get("finished", UNDATED))

    def checked(self, shape: Any) -> Self:
        """The rivals are not played again: another release's may have played differently."""
        if shape.place not in (None, self.place):
            raise mismatch("place", "scores")
        return self

    @property
    def won(self) -> bool:
        """Whether it earns a trophy."""
        return self.place == 1 and not self.repeat


class Row(NamedTuple):
    """A line of the leaderboard."""

    name: str | None  # None is the player
    scores: tuple[int, ...]
    total: int
    place: int
    friend: FriendResult | None = None  # a friend has no place, as the cup is not theirs to win

    @property
    def who(self) -> Golfer | None:
        return self.friend or self.name


def place_among(total: int, others: Iterable[int]) -> int:
    """Equal totals share a place."""
    return 1 + sum(other < total for other in others)


def standings(scores: Sequence[int], rivals: Iterable[RivalScores]) -> list[Row]:
    """After as many holes as `scores` has, the leader first. The player heads a tie."""
    players = [(None, tuple(scores)), *((r.name, r.scores[: len(scores)]) for r in rivals)]
    totals = [sum(holes) for _, holes in players]
    rows = [
        Row(name, holes, sum(holes), place_among(sum(holes), totals)) for name, holes in players
    ]
    return sorted(rows, key=lambda row: row.total)


def with_friends(rows: Sequence[Row], friends: Iterable[FriendResult]) -> list[Row]:
    """Each friend where their total would stand."""
    holes = len(rows[0].scores) if rows else 0
    guests = [
        Row(each.called, each.scores[:holes], sum(each.scores[:holes]), 0, each) for each in friends
    ]
    return sorted([*rows, *guests], key=lambda row: row.total) if rows else []


def own_row(rows: Iterable[Row]) -> Row:
    return next(row for row in rows if row.name is None)


def best_rival(rows: Iterable[Row]) -> Row:
    return next(row for row in rows if row.name is not None)


def merge_tournament(one: Tournament, other: Tournament) -> Tournament:
    """The copy stored first stands, whatever another device's rivals made of the round later."""
    copies = (replace(copy, unaided=one.unaided and other.unaided) for copy in (one, other))
    # A result keeps its time when it is made a repeat because one of its holes became known.
    return min(copies, key=lambda copy: (copy.stored, not copy.repeat, repr(copy)))


TOURNAMENTS = Kind(
    key="tournaments",
    record=Tournament,
    merge=merge_tournament,
    order=lambda one: (one.finished, one.id),
    in_export=lambda n: trn("It has {n} tournament.", "It has {n} tournaments.", n),
)


class Shelf(NamedTuple):
    """A player's results in one division."""

    played: int = 0
    wins: int = 0
    crowns: int = 0  # unaided wins
    best_place: int | None = None


@dataclass(frozen=True)
class Ladder:
    """How far a player has climbed under one rule set."""

    shelves: dict[Division, Shelf]
    reached: Division
    current: Division  # where the next round is played: `reached`, unless the player chose another

    @property
    def goal(self) -> Division | None:
        """The division still to be won."""
        return None if self.shelves[self.reached].wins else self.reached


def ladder(tournaments: Iterable[Tournament], rules: Rules) -> Ladder:
    """From tournaments given oldest first."""
    return finish(gather_ladder(tournaments, rules))


def gather_ladder(tournaments: Iterable[Tournament], rules: Rules) -> Work[Ladder]:
    """`ladder`, with pauses."""
    shelves = dict.fromkeys(Division, Shelf())
    reached = Division.CLUB
    counted = set()  # two devices may each have won a round before they synced
    for index, each in enumerate(tournaments, 1):
        if index % BATCH == 0:
            yield
        if each.rules is not rules:
            continue
        shelf, place = shelves[each.division], each.place
        won = each.won and (each.number, each.division) not in counted
        if won:
            counted.add((each.number, each.division))
        shelves[each.division] = Shelf(
            shelf.played + 1,
            shelf.wins + won,
            shelf.crowns + (won and each.unaided),
            shelf.best_place if each.repeat else min(place, shelf.best_place or place),
        )
        reached = max(reached, (won and each.division.above) or each.division)
    return Ladder(shelves, reached, reached)


def divisions_won(tournaments: Iterable[Tournament]) -> set[Division]:
    """Under any rule set. Each unlocks a card back."""
    won: set[Division] = set()
    for each in tournaments:
        if each.division not in won and each.won:
            won.add(each.division)
    return won
