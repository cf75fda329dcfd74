"""Reading untrusted JSON into typed shapes, with refusals that name the field."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from game.language import grouped, tr

MAX_DEPTH = 20  # lists and objects, one inside another

Json = dict[str, Any]

S = TypeVar("S", bound=Struct)

_REFUSED = (msgspec.ValidationError, UnicodeEncodeError)  # the latter for half a surrogate pair
_encode = msgspec.json.Encoder(order="sorted").encode


class FormatError(ValueError):
    """The data is not what it claims to be. The message is for the player."""


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Say where a fault lies."""
    try:
        yield
    except FormatError as error:
        raise FormatError(f"{place}: {error}") from None


def invalid(field: str) -> FormatError:
    # Translators: {field} is the English name of a field in an exported file.
    return FormatError(tr("“{field}” has a value that is not allowed.", field=field))


def missing(field: str) -> FormatError:
    return FormatError(tr("“{field}” is missing.", field=field))


def mismatch(field: str, other: str) -> FormatError:
    return FormatError(tr("“{field}” does not agree with “{other}”.", field=field, other=other))


def too_many(field: str, most: int) -> FormatError:
    return FormatError(tr("“{field}” is too long. The limit is {n}.", field=field, n=grouped(most)))


def too_deep() -> FormatError:
    return FormatError(tr("It is nested too deeply."))


def to_text(value: object) -> str:
    """Compact JSON with sorted keys, so that equal values have equal text everywhere."""
    try:
        return _encode(value).decode()
    except UnicodeEncodeError:
        raise FormatError(tr("It is not UTF-8 or UTF-16 text.")) from None


def parse_json(body: bytes | str) -> Any:
    """Any JSON within the limit of nesting."""
    try:
        data = json.loads(body)
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        raise FormatError(tr("It is not valid JSON.")) from None
    check_depth([data], MAX_DEPTH)
    return data


def check_depth(values: Iterable[object], levels: int) -> None:
    for value in values:
        if isinstance(value, (dict, list)):
            if not levels:
                raise too_deep()
            check_depth(value.values() if isinstance(value, dict) else value, levels - 1)


def read_object(data: object) -> Json:
    if not isinstance(data, dict):
        raise FormatError(tr("It must be a JSON object."))
    return data


def read_shape(data: object, shape: type[S]) -> S:
    """A null field is a missing one, and 5.0 is 5."""
    try:
        return msgspec.convert(data, shape, strict=False)
    except _REFUSED:
        return _read_fields(read_object(data), shape)


def _read_fields(data: Json, shape: type[S]) -> S:
    """One field at a time: slower, but it can say in the player's language which is wrong."""
    from msgspec import inspect

    def read(name: str, value: object, wanted: Any, about: inspect.Type) -> object:
        with suppress(*_REFUSED):
            return msgspec.convert(value, wanted, strict=False)
        match about.types[0] if isinstance(about, inspect.UnionType) else about:
            case inspect.StructType(cls=inner):
                with inside(f"“{name}”"):
                    return read_shape(value, inner)
            case inspect.ListType(max_length=int(most)) if (
                isinstance(value, list) and len(value) > most
            ):
                raise too_many(name, most)
            case inspect.ListType(item_type=inspect.StructType(cls=inner), min_length=None) if (
                isinstance(value, list)
            ):
                with inside(f"“{name}”"):
                    return [read_shape(item, inner) for item in value]
            case inspect.IntType(ge=int(low), le=int(high)):
                said = tr(
                    "“{field}” must be a whole number from {low} to {high}.",
                    field=name,
                    low=low,
                    high=high,
                )
                raise FormatError(said)
            case inspect.BoolType():
                # Translators: "true" and "false" are JSON's own words. Leave them in English.
                raise FormatError(tr("“{field}” must be true or false.", field=name))
        raise invalid(name)

    fields = {}
    for field in msgspec.structs.fields(shape):
        if (value := data.get(field.name)) is not None:
            fields[field.name] = read(field.name, value, field.type, inspect.type_info(field.type))
        elif field.required:
            raise missing(field.name)
    return shape(**fields)
