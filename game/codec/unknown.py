"""Fields that this release does not know. They are carried along unread, at any depth."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec import Struct

from game.codec.shapes import MAX_DEPTH, FormatError, Json, check_depth, to_text
from game.language import tr

MAX_KEPT = 64 * 1024  # characters of such fields in one record, game or setting
_ITEM_DEPTH = 3  # an export holds a list, which holds the record

Place = tuple[str | int, ...]  # the keys and indexes that lead to a field
Unknown = tuple[tuple[Place, str], ...]  # each such field, with its value as JSON


def too_much_unknown() -> FormatError:
    return FormatError(tr("It holds too much that this version does not know."))


def kept(value: object, depth: int = _ITEM_DEPTH - 1) -> str:
    """JSON that nothing here can check, so it is held to a size and a depth."""
    check_depth([value], MAX_DEPTH - depth)
    return _within_size(to_text(value))


def unknown_fields(data: Json, shaped: Struct) -> Unknown:
    """What `data` has that `shaped`, which was read from it, has no field for."""
    found = tuple(_find(data, shaped, ()))
    if found:
        _within_size(to_text(found))
    return found


def with_unknown(shaped: Struct, unknown: Unknown) -> Json:
    """The shape as JSON values, with those fields put back. Their order does not matter."""
    data: Json = json.loads(msgspec.json.encode(shaped))
    for (*steps, name), value in sorted(unknown, key=lambda field: field[1]):
        with suppress(LookupError, TypeError):  # the object that held it is gone
            holder: Any = data
            for step in steps:
                holder = holder[step]
            holder[name] = json.loads(value)
    return data


def _find(data: Json, shaped: Struct, place: Place) -> Iterator[tuple[Place, str]]:
    if not (names := _names(type(shaped))).issuperset(data):
        for name in sorted(data.keys() - names):
            yield (*place, name), kept(data[name], _ITEM_DEPTH + len(place))
    for name in _nested(type(shaped)):
        inner = getattr(shaped, name)
        if isinstance(inner, Struct):
            yield from _find(data[name], inner, (*place, name))
        elif inner:
            for index, item in enumerate(inner):
                yield from _find(data[name][index], item, (*place, name, index))


@cache
def _names(shape: type[Struct]) -> frozenset[str]:
    return frozenset(shape.__struct_fields__)


@cache
def _nested(shape: type[Struct]) -> list[str]:
    """Its fields that hold a shape, or a list of them."""

    def holds_shape(hint: object) -> bool:
        return isinstance(hint, type(Struct)) or any(map(holds_shape, get_args(hint)))

    return [field.name for field in msgspec.structs.fields(shape) if holds_shape(field.type)]


def _within_size(text: str) -> str:
    if len(text) > MAX_KEPT:
        raise too_much_unknown()
    return text
