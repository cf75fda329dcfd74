"""A waiting game as it is stored, and what a mode may ask of the save."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Annotated, Any, Protocol, Self

from msgspec import Meta

from game.career.records import DivisionNumber, HoleRecord
from game.codec.fields import Count, Day, DealNumber, Id, Line, Mark, RuleSet, Text, Time
from game.codec.record import Kind, Record, T
from game.codec.shapes import inside
from game.engine.round import HOLES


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


@dataclass(kw_only=True)
class SavedHoles(SavedGame):
    """A game whose holes are recorded one by one."""

    number: DealNumber | None = None
    deals: Annotated[tuple[DealNumber, ...], Meta(max_length=HOLES)] | None = None
    card: Annotated[tuple[HoleRecord, ...], Meta(max_length=HOLES - 1)] | None = None
    clearable_only: bool | None = None
    course: Text | None = None
    division: DivisionNumber | None = None
    daily: Day | None = None
    counted: bool | None = None

    def checked(self, shape: Any) -> Self:
        with inside("“card”"):
            card = tuple(map(HoleRecord.checked, self.card or (), shape.card or ()))
        return replace(self, card=card)


class Save(Protocol):
    def record(self, id: str, kind: Kind[T]) -> T | None: ...
    def holes_begun(self, began: datetime) -> list[HoleRecord]: ...
    def daily_records(self, first: date, last: date) -> list[HoleRecord]: ...
    def daily_attempted(self, day: date) -> bool: ...
    def note(self, name: str, /) -> str | None: ...
    def set_note(self, name: str, text: str, /) -> None: ...
