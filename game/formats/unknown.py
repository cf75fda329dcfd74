"""Fields that this release does not know. They are carried along unread, at any depth."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from game.formats.shapes import MAX_DEPTH, FormatError, Json, check_depth, to_text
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
    for name in sorted(data.keys() - shaped.__struct_fields__):
        yield (*place, name), kept(data[name], _ITEM_DEPTH + len(place))
    for name, value in data.items():
        if type(value) is dict and isinstance(inner := getattr(shaped, name, None), Struct):
            yield from _find(value, inner, (*place, name))
        elif type(value) is list and value and name in shaped.__struct_fields__:
            items = getattr(shaped, name)
            if isinstance(items[0], Struct):
                for index, item in enumerate(items):
                    yield from _find(value[index], item, (*place, name, index))


def _within_size(text: str) -> str:
    if len(text) > MAX_KEPT:
        raise too_much_unknown()
    return text
