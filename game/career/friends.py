"""Friends' results, which of them count, and how the player stands against each friend."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.career.arcade import Ids, TeesNumber
from game.career.names import as_name, name_key
from game.career.records import id_of_play
from game.codec.fields import MAX_TEXT, DealNumber, FieldType, Mark, Name, RuleSet, Time
from game.codec.record import Finished, Kind
from game.engine.clubs import CLUBS, Club
from game.engine.round import HOLES
from game.engine.rules import Rules
from game.language import tr, trc
from game.settings import FACES
from game.work import Work, batches

_NUMBERED = re.compile(r"#[0-9]{4}")


class Cards(NamedTuple):
    """Which game it is. Results are compared only on equal cards."""

    mode: str
    number: int  # a Daily Deal's is its date, such as 20270314, as its deal is a secret
    rules: Rules
    clearable_only: bool = False
    tees: int | None = None  # of an Arcade game

    @property
    def day(self) -> date:
        """Of a mode that has a date."""
        return date(self.number // 10_000, self.number // 100 % 100, self.number % 100)

    def rank_of(self, total: int) -> int:
        """The lower is the better. Arcade is played for points."""
        return -total if self.tees else total


def number_of_day(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def numbered(number: int) -> str:
    """What stands for someone who has no name, in every language."""
    return f"#{number % 10_000:04}"


def friend_name(text: str) -> str:
    return as_name(text) or numbered(0)


_Score = Annotated[int, Meta(ge=-(10**13), le=10**13)]
_FriendName = Annotated[
    str, FieldType(Annotated[str, Meta(max_length=MAX_TEXT)], lambda text, _: friend_name(text))
]


@dataclass(frozen=True, slots=True)
class FriendResult(Finished):
    """A friend's finished game. All but `received` is read from its `code`, which has the moves."""

    mode: Name
    number: DealNumber
    rules: RuleSet
    name: _FriendName
    face: Annotated[int, Meta(ge=0, lt=FACES)]
    scores: Annotated[tuple[_Score, ...], Meta(min_length=1, max_length=HOLES)]
    code: Annotated[str, Meta(max_length=1000)]
    received: Time
    deals: Annotated[tuple[DealNumber, ...], Meta(max_length=HOLES)] | None = None  # a round's
    clearable_only: Mark = False
    tees: TeesNumber | None = None
    bag: Ids | None = None  # their clubs at the end of an Arcade game
    aided: Mark = False
    practice: Mark = False  # they knew the cards, or it was not the day's counted attempt

    @property
    def cards(self) -> Cards:
        return Cards(self.mode, self.number, self.rules, self.clearable_only, self.tees)

    @property
    def friend(self) -> str:
        """A friend is known by their name."""
        return name_key(self.name)

    @property
    def called(self) -> str:
        if _NUMBERED.fullmatch(self.name):
            return trc("friend", "Player {number}", number=self.name[1:])
        return self.name

    @property
    def clubs(self) -> list[Club]:
        """Those of `bag` that this release has."""
        return [CLUBS[id] for id in self.bag or () if id in CLUBS]

    @property
    def total(self) -> int:
        return sum(self.scores)

    def deleted(self, when: datetime) -> "FriendResult":
        """A blank with its id. It takes the result's place in every save and account it reaches."""
        return FriendResult(self.id, self.mode, 1, Rules.WRAP, numbered(0), 0, (0,), "", when)

    @property
    def is_deleted(self) -> bool:
        return not self.code


@dataclass(frozen=True, slots=True)
class RemovedFriend(Finished):
    """It removes the results received until then, whichever device or export they come from."""

    removed: Time

    @staticmethod
    def id_of(friend: str) -> str:
        return id_of_play(f"friend {friend}")


REMOVED_FRIENDS = Kind(
    key="removed_friends",
    record=RemovedFriend,
    merge=lambda one, other: max(one, other, key=lambda copy: copy.removed),
    order=lambda one: (one.removed, one.id),
)


Counting = dict[tuple[str, Cards], FriendResult]  # by friend and cards


def merge_friend_result(one: FriendResult, other: FriendResult) -> FriendResult:
    """The later, as pasting a result again brings a removed friend back."""
    return max(one, other, key=lambda copy: (copy.received, copy.is_deleted, repr(copy)))


def _precedence(result: FriendResult) -> tuple[bool, datetime, str]:
    """Of a friend's results on the same cards, the least counts: the first that is not practice."""
    return result.practice, result.received, result.id


def those_that_count(results: Iterable[FriendResult]) -> Work[Counting]:
    counting: Counting = {}
    for batch in batches(results):
        for result in batch:
            key = result.friend, result.cards
            counting[key] = min(counting.get(key, result), result, key=_precedence)
        yield
    return counting


class Tally(NamedTuple):
    """The player's Daily Deals against one friend, where both attempts counted."""

    won: int = 0
    lost: int = 0
    tied: int = 0

    def after(self, own: int, theirs: int) -> "Tally":
        won, lost, tied = self
        return Tally(won + (own < theirs), lost + (own > theirs), tied + (own == theirs))

    def __str__(self) -> str:
        # Translators: how many Daily Deals the player has won, lost and tied against a friend.
        return tr("You won {won}, lost {lost}, tied {tied}", **self._asdict())
