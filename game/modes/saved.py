"""A waiting game as it is stored, and what a mode may ask of the save."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Protocol

from game.career.records import HoleRecord
from game.codec.fields import Count, Id, Line, Mark, RuleSet, Time
from game.codec.record import Kind, Record, T


@dataclass(kw_only=True)
class SavedGame(Record):
    """What every mode stores. Each adds its own fields in a subclass."""

    id: Id
    mode: str
    rules: RuleSet
    moves: Line
    began: Time
    updated: Time
    slot: str | None = None  # for a release that does not know the mode
    undone: Line = ()
    undos: Count = 0
    hints: Count = 0
    outlook: bool = False
    known: Mark = False


class Save(Protocol):
    def record(self, id: str, kind: Kind[T]) -> T | None: ...
    def holes_begun(self, began: datetime) -> list[HoleRecord]: ...
    def daily_records(self, first: date, last: date) -> list[HoleRecord]: ...
    def daily_attempted(self, day: date) -> bool: ...
    def note(self, name: str, /) -> str | None: ...
    def set_note(self, name: str, text: str, /) -> None: ...
