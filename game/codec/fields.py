"""The types of a record's fields. Each says how its value is stored, and how it is read back."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from game.codec.shapes import FormatError
from game.engine.cards import DRAW, MOVES, Move, parse_move
from game.engine.deals import COLUMN_CARDS, DECK_CARDS, LAST_DEAL
from game.engine.rules import Rules, parse_rules
from game.language import tr

MAX_TEXT = 128

_MOVES = {str(move): move for move in MOVES}
_MOVE_NAMES = {move: name for name, move in _MOVES.items()}
_iso_text = lru_cache(maxsize=4)(datetime.isoformat)  # a time is in a body, its row, and the next
_RULES = {rules.value: rules for rules in Rules}


class FieldType(NamedTuple):
    """How a value is stored. Without `read` or `write`, it passes that way as it is."""

    json: Any  # the type that msgspec checks
    read: Callable[[Any, str], Any] | None = None  # given the field's name, for its FormatError
    write: Callable[[Any], Any] | None = None


def read_text(value: object, field: str) -> str:
    text = str(value).strip() if type(value) in (str, int) else ""
    if 0 < len(text) <= MAX_TEXT and text.isprintable():
        return text
    raise FormatError(
        tr("“{field}” must be printable text, at most {n} long.", field=field, n=MAX_TEXT)
    )


@lru_cache(maxsize=64)  # so that a long record shares one copy of each name
def read_name(text: str, field: str) -> str:
    return text.strip().lower()


def read_time(text: str, field: str) -> datetime:
    """In UTC, and in any year, as a clock may be wrong. A time with no zone is refused."""
    try:
        return _moment(text)
    except (ValueError, OverflowError):
        raise _unlike(field, "2027-01-31T09:30:00Z") from None


@lru_cache(maxsize=4)  # a round's hole begins when the one before it was signed
def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text.strip().upper())
    if not moment.tzinfo:
        raise ValueError("no time zone")
    return moment.astimezone(UTC)


def write_time(moment: datetime) -> str:
    return _iso_text(moment.astimezone(UTC))


def read_day(text: object, field: str) -> date:
    try:
        return date.fromisoformat(read_text(text, field))
    except ValueError:
        raise _unlike(field, "2027-01-31") from None


def read_rules(text: str, field: str) -> Rules:
    try:
        return _RULES.get(text) or parse_rules(text)
    except ValueError:
        raise _unlike(field, ", ".join(Rules)) from None


def read_moves(names: list[str], field: str) -> tuple[Move, ...]:
    try:
        return tuple(map(_MOVES.__getitem__, names))
    except KeyError:  # not as the game writes them
        with suppress(ValueError):
            return tuple(map(parse_move, names))
    raise _unlike(field, '["TH", "draw"]')


def write_moves(moves: Iterable[Move]) -> list[str]:
    return ["draw" if move is DRAW else _MOVE_NAMES[move] for move in moves]


def _unlike(field: str, example: str) -> FormatError:
    return FormatError(
        tr("“{field}” must look like this: {example}.", field=field, example=example)
    )


Count = Annotated[int, Meta(ge=0, le=10**9)]
DealNumber = Annotated[int, Meta(ge=1, le=LAST_DEAL)]
Score = Annotated[int, Meta(ge=-DECK_CARDS, le=COLUMN_CARDS)]
Mark = Annotated[bool, FieldType(bool, write=lambda on: on or None)]  # left out unless it is true
Id = Annotated[str, FieldType(str | int, read_text)]  # some tools turn "17" into 17
Text = Annotated[str, FieldType(str, read_text)]
Name = Annotated[str, FieldType(str, read_name)]  # in any letter case
Time = Annotated[datetime, FieldType(str, read_time, write_time)]
Day = Annotated[date, FieldType(str, read_day)]
RuleSet = Annotated[Rules, FieldType(str, read_rules)]
Moves = Annotated[tuple[Move, ...], FieldType(list[str], read_moves, write_moves)]
Line = Annotated[Moves, Meta(max_length=100)]  # a hole's moves, with any jokers
