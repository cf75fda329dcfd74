"""Records and their kinds. A record is a dataclass, whose JSON follows from its fields' types."""

from collections.abc import Callable
from dataclasses import MISSING, Field, dataclass, fields
from functools import cache
from operator import attrgetter
from types import UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Generic,
    NamedTuple,
    Self,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
)

from msgspec import defstruct
from msgspec.json import Decoder

from game.codec.fields import FieldType, Id
from game.codec.shapes import FormatError, Json


class Record:
    """A field with a default may be left out. One with `init=False` is written, and never read."""

    __slots__ = ()
    writes_nulls: ClassVar[bool] = False  # otherwise a field that is None is left out

    @staticmethod
    def fill_in(values: dict[str, Any]) -> None:
        """Complete the fields just read, where one follows from others. May raise FormatError."""

    def trim(self, shape: Any) -> None:
        """Set to None the fields that are not to be written."""

    def checked(self, shape: Any) -> Self:
        """Replay a record from outside, which was read from `shape`. Raises FormatError."""
        return self


R = TypeVar("R", bound=Record)


class Codec(Generic[R]):
    """Between a record and its shape: a msgspec struct with the same fields, as JSON has them."""

    def __init__(self, record: type[R]) -> None:
        declared = sorted(fields(record), key=_is_optional)  # type: ignore[arg-type]
        forms = {field.name: _form(field.type) for field in declared}
        self.shape = defstruct(
            record.__name__,
            [
                (field.name, forms[field.name].json | None, None)
                if _is_optional(field)
                else (field.name, forms[field.name].json)
                for field in declared
            ],
            omit_defaults=not record.writes_nulls,
            gc=False,
        )
        self._record = record
        self._values = attrgetter(*self.shape.__struct_fields__)
        self._read = [(f.name, forms[f.name].read) for f in declared if f.init]
        self._write = [(name, form.write) for name, form in forms.items() if form.write]
        self.decoder = Decoder(self.shape)

    def pack(self, record: R) -> Any:
        shape = self.shape(*self._values(record))
        for name, write in self._write:
            if (value := getattr(shape, name)) is not None:
                setattr(shape, name, write(value))
        record.trim(shape)
        return shape

    def unpack(self, shape: Any) -> R:
        """Raises FormatError."""
        values = {}
        for name, read in self._read:
            if (value := getattr(shape, name)) is not None:
                values[name] = read(value, name) if read else value
        self._record.fill_in(values)
        return self._record(**values)

    def unpack_inside(self, shape: Any, field: str) -> R:
        """For a record that is a field of another."""
        try:
            return self.unpack(shape)
        except FormatError as error:  # not with `inside`, which is slow for every hole of a round
            raise FormatError(f"“{field}”: {error}") from None


codec_of: Callable[[type], Codec[Any]] = cache(Codec)


@dataclass(frozen=True, slots=True)
class Finished(Record):
    """A record of any kind."""

    id: Id

    @property
    def deals_met(self) -> tuple[int, ...]:
        """The numbered deals whose cards it has shown to its player."""
        return ()


T = TypeVar("T", bound=Finished)
S = TypeVar("S", bound=Finished)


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

    def summarised_by(self, summary: type[S]) -> "Kind[S]":
        """The same rows, only for reading, as a base of `record` that has fewer fields."""
        return Kind(self.key, summary, lambda one, _: one, cast(Callable[[S], Any], self.order))

    def decode(self, text: str) -> T:
        """For text that this game wrote."""
        codec: Codec[T] = codec_of(self.record)
        return codec.unpack(codec.decoder.decode(text))


def _is_optional(field: Field[Any]) -> bool:
    return field.default is not MISSING or not field.init


def _form(hint: Any) -> FieldType:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        inner, *limits = args
        form = limits.pop(0) if isinstance(limits[0], FieldType) else _form(inner)
        return form._replace(json=Annotated[form.json, *limits]) if limits else form
    if origin in (Union, UnionType):  # X | None
        return _form(args[0])
    if origin is tuple:
        return _list_of(_form(args[0]))
    if issubclass(hint, Record):
        codec = codec_of(hint)
        return FieldType(codec.shape, codec.unpack_inside, codec.pack)
    return FieldType(hint)


def _list_of(item: FieldType) -> FieldType:
    json, read, write = item

    def read_all(values: list[Any], field: str) -> tuple[Any, ...]:
        return tuple([read(value, field) for value in values] if read else values)

    def write_all(values: tuple[Any, ...]) -> list[Any]:
        return list(map(write, values) if write else values)

    return FieldType(list[json], read_all, write_all)  # type: ignore[valid-type]
