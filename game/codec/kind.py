"""What a kind of finished record declares."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from game.codec.fields import Id
from game.codec.record import Record
from game.codec.shapes import Json


@dataclass(frozen=True, slots=True)
class Finished(Record):
    """A record of any kind."""

    id: Id

    @property
    def deals_met(self) -> tuple[int, ...]:
        """The numbered deals whose cards it has shown to its player."""
        return ()


T = TypeVar("T", bound=Finished)


class Kind(NamedTuple, Generic[T]):
    key: str  # its list in an export, and its name in the save and in sync
    record: type[T]
    # One record from two copies with one id, whichever comes first. Raises ConflictError.
    merge: Callable[[T, T], T]
    order: Callable[[T], tuple[Any, ...]]  # oldest first: a time in UTC, then what settles ties
    # False for a record that only a later release can read. It is kept, unread.
    knows: Callable[[Json], bool] = lambda data: True
    check: Callable[[T], None] = lambda record: None  # what `Record.checked` cannot know
    # A sentence that says how many an export has. Without it they count as "other results".
    in_export: Callable[[int], str] | None = None
