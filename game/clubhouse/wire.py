"""What the client and the server agree on: limits, refusals and the shape of a board."""

import json
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum

from game.career.fields import FormatError, nested_past

MAX_BODY = 8 * 1024  # bytes in any request but a sync
MAX_SYNC_BODY = 1024 * 1024
MAX_ANSWER = 2 * 1024 * 1024
MAX_NESTING = 16
HOLES_PAGE = 100
GAMES_PAGE = 20
MAX_HOLES = 200_000  # in one account
MAX_GAMES = 1000
LEADERS = 20
MAX_LEADERS = 100

# A date begins at UTC+14 and ends at UTC−12; its board then stays open for one more hour.
_OPENS = timedelta(hours=-14)
_CLOSES = timedelta(hours=24 + 12 + 1)


class Reason(StrEnum):
    """The `error` of a refusal."""

    INVALID = "invalid"
    SIGNED_OUT = "signed-out"
    WRONG_SECRET = "wrong-secret"
    NO_ACCOUNT = "no-account"
    NOT_FOUND = "not-found"
    NAME_TAKEN = "name-taken"
    BOARD_EARLY = "board-early"
    BOARD_CLOSED = "board-closed"
    RESTORED = "restored"
    FULL = "full"
    TOO_LARGE = "too-large"
    TOO_SLOW = "too-slow"
    TOO_FAST = "too-fast"
    UNAVAILABLE = "unavailable"


@dataclass(frozen=True)
class Tally:
    score: int
    players: int


@dataclass(frozen=True)
class Standing:
    place: int  # ties share one
    name: str
    score: int
    unaided: bool
    better_than: int | None  # per cent of the other players, rounded down; None when alone


@dataclass(frozen=True)
class Board:
    players: int
    distribution: tuple[Tally, ...]  # best score first; only scores that someone made
    leaders: tuple[Standing, ...]
    you: Standing | None


def board_is_early(day: date, now: datetime) -> bool:
    return now - datetime.combine(day, time(), UTC) < _OPENS


def board_is_closed(day: date, now: datetime) -> bool:
    return now - datetime.combine(day, time(), UTC) >= _CLOSES


def encode(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def decode(body: bytes) -> object:
    """Raises FormatError unless the body is JSON within the limit of nesting."""
    too_deep = FormatError(f"the body is nested more than {MAX_NESTING} deep")
    try:
        data = json.loads(body)
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise FormatError("the body is not JSON") from None
    if nested_past([data], MAX_NESTING):
        raise too_deep
    return data
