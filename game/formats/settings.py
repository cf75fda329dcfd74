"""Settings as they are stored. Each one's type is the one that `Settings` gives it."""

import json
from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, NamedTuple, get_type_hints

import msgspec
from msgspec import Meta

from game.codec import shapes
from game.codec.fields import MAX_TEXT, read_text, read_time, write_time
from game.codec.shapes import Json
from game.codec.unknown import kept, unknown_fields
from game.engine.rules import Rules, parse_rules
from game.settings import FACES, Settings, Stamped

MAX_SETTINGS = 500

_Side = Annotated[int, Meta(ge=1, le=32768)]
_PerCent = Annotated[int, Meta(ge=0, le=100)]
_Word = Annotated[str, Meta(max_length=MAX_TEXT)]
_TYPES: dict[str, Any] = {
    **{name: _Word if hint is str else hint for name, hint in get_type_hints(Settings).items()},
    "face": Annotated[int, Meta(ge=0, lt=FACES)],
    "volume": _PerCent,
    "music_volume": _PerCent,
    "window": tuple[_Side, _Side],
    "tips_seen": Annotated[tuple[_Word, ...], Meta(max_length=200)],
}
_VALUE_DEPTH = 3  # in an export, a value is inside its setting, inside "settings"


class SettingShape(msgspec.Struct):
    at: str
    value: Any = None


class UnknownValue(NamedTuple):
    """A setting, or a choice for one, that only a later release offers. It is kept, unused."""

    body: str


def read_setting(name: str, data: object) -> Stamped:
    with shapes.inside(f"“{read_text(name, 'settings')}”"):
        shape = shapes.read_shape(data, SettingShape)
        value, at = _read_value(name, shape.value), read_time(shape.at, "at")
        return Stamped(value, at, unknown_fields(shapes.read_object(data), shape))


def write_setting(setting: Stamped) -> Json:
    known = {"value": json.loads(_text_of(setting.value)), "at": write_time(setting.at)}
    return known | {str(name): json.loads(body) for (name,), body in setting.unknown}


def read_settings(data: object) -> dict[str, Stamped]:
    written = shapes.read_object(data)
    if len(written) > MAX_SETTINGS:
        raise shapes.too_many("settings", MAX_SETTINGS)
    return {name: read_setting(name, entry) for name, entry in written.items()}


def write_settings(settings: Mapping[str, Stamped]) -> Json:
    return {name: write_setting(settings[name]) for name in sorted(settings)}


def in_use(settings: Mapping[str, Stamped]) -> Settings:
    values = {name: setting.value for name, setting in settings.items()}
    return Settings(**{k: v for k, v in values.items() if not isinstance(v, UnknownValue)})


def merge_setting(one: Stamped, other: Stamped) -> Stamped:
    """The later choice. Any fixed rule will do for a tie, so long as all devices share it."""
    return max(one, other, key=lambda x: (x.at, _text_of(x.value), len(x.unknown), x.unknown))


def _text_of(value: object) -> str:
    return value.body if isinstance(value, UnknownValue) else shapes.to_text(value)


def _read_value(name: str, value: object) -> object:
    body, wanted = kept(value, _VALUE_DEPTH), _TYPES.get(name)
    if wanted is None:
        return UnknownValue(body)
    if isinstance(wanted, type) and issubclass(wanted, StrEnum) and isinstance(value, str):
        try:
            return parse_rules(value) if wanted is Rules else wanted(value.strip().lower())
        except ValueError:
            return UnknownValue(body)
    whole = int(value) if isinstance(value, float) and value.is_integer() else value
    try:
        return msgspec.convert(whole, wanted)
    except msgspec.ValidationError:
        raise shapes.invalid("value") from None
