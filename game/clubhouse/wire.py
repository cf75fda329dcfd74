"""What the client and the server agree on: limits, the codes of refusals, and the answers."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from game.clubhouse.names import MAX_NAME
from game.codec.fields import Score
from game.codec.shapes import Json

MAX_ANSWER = 4 * 1024 * 1024  # bytes
MAX_RECORD = 8 * 1024  # bytes
RECORDS_PAGE = 100
GAMES_PAGE = 250
MAX_RECORDS = 200_000  # in one account
MAX_GAMES = 1000
MAX_LEADERS = 100

# Both sides sort the 63-bit digests of their records into buckets, and compare each bucket's
# checksum: the sum of its digests' low bits, which SQL can add up without overflowing.
BUCKETS = 64
BUCKET_WIDTH = 2**63 // BUCKETS
CHECKSUM_MODULUS = 2**44

Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{20,128}\Z")]
Name = Annotated[str, Meta(max_length=MAX_NAME, pattern=r"^[^\x00-\x1f]+\Z")]
# It stays with a player through a change of name, and is never given to another.
AccountId = Annotated[str, Meta(pattern=r"^[0-9a-f]{0,64}\Z")]
_Code = Annotated[str, Meta(pattern=r"^[0-9A-Z-]{1,40}\Z")]


class RefusalCode(StrEnum):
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
class Refusal:
    error: RefusalCode
    message: str  # in English, for people who read the API; the game words `error` itself


@dataclass(frozen=True, repr=False)
class Admission:
    name: Name
    token: Token
    id: AccountId = ""
    recovery_code: _Code | None = None


@dataclass(frozen=True, repr=False)
class RecoveryCode:
    recovery_code: _Code


@dataclass(frozen=True)
class MemberInfo:
    name: Name
    entered: list[str]  # the dates of the player's latest entries
    id: AccountId = ""


@dataclass(frozen=True)
class ScoreCount:
    score: Score
    players: Annotated[int, Meta(ge=1, le=2**53)]


@dataclass(frozen=True)
class BoardEntry:
    place: int  # ties share one
    name: Name
    score: Score
    unaided: bool
    # Per cent of the other players, rounded down; None when alone.
    better_than: Annotated[int, Meta(ge=0, le=100)] | None = None


@dataclass(frozen=True)
class DailyBoard:
    players: int
    distribution: tuple[ScoreCount, ...]  # best score first; only scores that someone made
    leaders: tuple[BoardEntry, ...]
    you: BoardEntry | None = None


@dataclass(frozen=True)
class SentRecord:
    kind: str  # the key that an export lists it under
    record: Json


@dataclass(frozen=True)
class SentGame:
    slot: str
    version: str
    game: Json | None  # left out if the device said that it knows this version


@dataclass(frozen=True)
class Synced:
    differing: dict[int, list[int]]  # the account's digests, in buckets whose checksums differ
    refused: list[str]  # why a record or a game was not stored; the rest were
    records: list[SentRecord]
    settings: Json
    games: list[SentGame]
