"""What a kind of finished record declares."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.formats.shapes import Json, Shape


class Finished(Protocol):
    """A record of any kind."""

    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=Finished)


class Kind(NamedTuple, Generic[T]):
    key: str  # its list in an export, and its name in the save and in sync
    record: type[T]
    shape: type[Shape]  # its fields as they are stored, one of which is `id`
    pack: Callable[[T], Any]  # to its shape
    unpack: Callable[[Any], T]  # from its shape; raises FormatError
    check: Callable[[Any], T]  # `unpack` for data from outside, which is replayed as well
    # One record from two copies with one id, whichever comes first. Raises ConflictError.
    merge: Callable[[T, T], T]
    order: Callable[[T], tuple[Any, ...]]  # oldest first: a time in UTC, then what settles ties
    # False for a record that only a later release can read. It is kept, unread.
    knows: Callable[[Json], bool] = lambda data: True
