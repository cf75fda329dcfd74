"""Plain steps that take what an older release saved to the present format.

A step works on JSON values, and is never edited once it has been released. An older export or sync
needs no step, because each format has only added fields that may be left out.
"""

from collections.abc import Callable
from typing import Any

from game.codec.shapes import Json

FORMAT = 4

_HOLE_1 = (
    *("id", "deal", "rules", "moves", "score", "began", "signed"),
    *("undos", "hints", "outlook", "picked_up", "round", "daily", "counted"),
)
_PLACE_1 = ("number", "hole", "previous", "clearable_only", "course")
_GAME_1 = (
    *("id", "mode", "number", "deals", "hole", "began", "updated"),
    *("card", "clearable_only", "course", "daily", "counted"),
)
_TABLE_1 = ("deal", "rules", "moves", "undone", "undos", "hints", "outlook")


def _name_fields(key: str, value: Any) -> Any:
    """Format 1 saved each thing as a list, in the order of its fields."""
    kind = key.partition("/")[0]
    if kind == "holes":
        return _named_hole(value)
    if kind == "game" and value:
        game = dict(zip(_GAME_1, value, strict=True))
        game |= zip(_TABLE_1, game.pop("hole"), strict=True)
        del game["deal"]
        lines = {line: game[line].split() for line in ("moves", "undone")}
        return game | lines | {"card": list(map(_named_hole, game["card"]))}
    if kind == "setting":
        return dict(zip(("value", "at"), value, strict=True))
    return value


def _named_hole(values: list[Any]) -> Json:
    hole = dict(zip(_HOLE_1, values, strict=True))
    place = hole["round"] and dict(zip(_PLACE_1, hole["round"], strict=True))
    if place:
        mode = "tour" if place["course"] else "round"
    else:
        mode = "daily" if hole["daily"] else "single"
    return hole | {"moves": hole["moves"].split(), "round": place, "mode": mode}


# The step that leaves each format whose values have to change.
_STEPS: dict[int, Callable[[str, Any], Any]] = {1: _name_fields}


def upgraded(key: str, value: Any, version: int) -> Any:
    """`key` is a record's kind, or the key of another entry, such as ``game/round``."""
    for leaving in range(version, FORMAT):
        if leaving in _STEPS:
            value = _STEPS[leaving](key, value)
    return value
