"""Typed reading of untrusted JSON objects, with errors that name the field."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from typing import Any

from game.career.records import UNDATED

MAX_TEXT = 128
_LAST_YEAR = 2999


class FormatError(ValueError):
    """The data is not what it claims to be. The message names the cause."""


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Say where a fault lies, and turn the engine's own complaints into a FormatError."""
    try:
        yield
    except ValueError as error:
        raise FormatError(f"{place}: {error}") from None


def nested_past(values: Iterable[object], levels: int) -> bool:
    """Whether any of them has more than that many lists and objects, one inside another."""
    for value in values:
        if isinstance(value, (dict, list)):
            children = value.values() if isinstance(value, dict) else value
            if not levels or nested_past(children, levels - 1):
                return True
    return False


def whole(value: object, name: str, low: int, high: int) -> int:
    # JSON has one kind of number, so some tools write 5 as 5.0.
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and low <= value <= high:
        return value
    raise FormatError(f'"{name}" must be a whole number from {low} to {high}')


def text(value: object, name: str) -> str:
    if isinstance(value, str):
        value = value.strip()
        if 0 < len(value) <= MAX_TEXT and value.isprintable():
            return value
    raise FormatError(f'"{name}" must be text of 1 to {MAX_TEXT} printable characters')


def calendar_day(value: object, name: str) -> date:
    try:
        return date.fromisoformat(text(value, name))
    except ValueError:
        raise FormatError(f'"{name}" must be a date such as 2027-01-31') from None


class Fields:
    """A JSON object. A null field is a missing one, and unknown fields are ignored."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise FormatError("expected an object in { }")
        self.data: dict[str, Any] = data

    def __contains__(self, name: str) -> bool:
        return self.data.get(name) is not None

    def get(self, name: str, default: object = None) -> object:
        value = self.data[name] if name in self else default
        if value is None:
            raise FormatError(f'"{name}" is missing')
        return value

    def whole(self, name: str, low: int, high: int, default: int | None = None) -> int:
        return whole(self.get(name, default), name, low, high)

    def text(self, name: str) -> str:
        return text(self.get(name), name)

    def optional_text(self, name: str) -> str | None:
        return self.text(name) if name in self else None

    def flag(self, name: str, default: bool | None = None) -> bool:
        value = self.get(name, default)
        if not isinstance(value, bool):
            raise FormatError(f'"{name}" must be true or false')
        return value

    def items(self, name: str, most: int, *, required: bool = True) -> list[object]:
        value = self.get(name, None if required else [])
        if not isinstance(value, list):
            raise FormatError(f'"{name}" must be a list in [ ]')
        if len(value) > most:
            raise FormatError(f'"{name}" has more than {most:,} entries')
        return value

    def time(self, name: str) -> datetime:
        """In UTC. A time without an offset could be anywhere's, so it is refused."""
        written = self.text(name)
        try:
            moment = datetime.fromisoformat(written.upper())
            if moment.tzinfo and UNDATED <= moment < datetime(_LAST_YEAR + 1, 1, 1, tzinfo=UTC):
                return moment.astimezone(UTC)
        except ValueError:
            pass
        raise FormatError(f'"{name}" must be a time with its zone, such as 2027-01-31T09:30:00Z')
