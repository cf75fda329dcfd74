"""A signed hole: the one thing recorded. Rounds, streaks and medals are derived from these."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from enum import StrEnum

from game.engine.cards import Move
from game.engine.rules import Rules

# An imported hole need not say when it was played. Such holes get times just after this one.
UNDATED = datetime(1970, 1, 3, tzinfo=UTC)
_TOO_LATE = 3000  # a year that only a wrong clock gives, and that Windows cannot show


class Mode(StrEnum):
    """A way to play. Each has a file in `game/modes/`."""

    SINGLE = "single"
    ROUND = "round"
    TOUR = "tour"
    DAILY = "daily"
    ARCADE = "arcade"
    PRACTICE = "practice"


@dataclass(frozen=True, slots=True)
class RoundPlace:
    """Where a hole stands in a round.

    Holes chain through `previous`, so a round carried on separately on two devices merges into
    two whole chains instead of one muddled one.
    """

    number: int
    hole: int  # 1 to 9
    previous: str | None  # the id of the hole before
    clearable_only: bool = False
    course: str | None = None  # the tour course's id
    division: int | None = None  # of the round's tournament


@dataclass(frozen=True, slots=True)
class HoleRecord:
    id: str
    deal: int
    rules: Rules
    moves: tuple[Move, ...]
    score: int
    began: datetime  # in UTC, like `signed`
    signed: datetime
    undos: int = 0
    hints: int = 0
    outlook: bool = False
    picked_up: bool = False
    round: RoundPlace | None = None
    daily: date | None = None
    counted: bool = False
    mode: Mode = Mode.SINGLE
    known: bool = False  # its game had a deal that the player had met before

    @property
    def cleared(self) -> bool:
        return self.score <= 0

    @property
    def unaided(self) -> bool:
        return not (self.undos or self.hints or self.outlook or self.known)

    @property
    def dated(self) -> bool:
        """Whether `began` and `signed` are real times, fit to show."""
        return all(UNDATED.year < time.year < _TOO_LATE for time in (self.began, self.signed))


def playing_order(record: HoleRecord) -> tuple[datetime, int, str]:
    """A sort key: oldest first, and the same on every device."""
    return record.signed, record.round.hole if record.round else 0, record.id
