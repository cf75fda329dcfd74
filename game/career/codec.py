"""Holes, games and settings as JSON, for exports and the clubhouse. Readers trust nothing."""

from collections.abc import Mapping
from dataclasses import fields as dataclass_fields
from datetime import date, datetime
from enum import StrEnum
from typing import Any

from game.career.fields import Fields, FormatError, calendar_day, inside, text, whole
from game.career.records import UNDATED, HoleRecord, Mode, RoundPlace, mode_of_old_hole
from game.engine.cards import PACK, Move, parse_move
from game.engine.daily import DAILY_RULES, daily_deal
from game.engine.deals import COLUMN_CARDS, DECK_CARDS, LAST_DEAL
from game.engine.hole import Hole
from game.engine.round import HOLES
from game.engine.rules import Rules, parse_rules
from game.modes.game import Game
from game.settings import Settings, Stamped

__all__ = [
    "FormatError",
    "Json",
    "game_from_json",
    "game_to_json",
    "record_from_json",
    "record_to_json",
    "setting_from_json",
    "setting_to_json",
    "settings_from_json",
    "settings_to_json",
]

Json = dict[str, Any]

_MAX_MOVES = len(PACK) - 1
_MAX_HELP = 10**9
_MAX_TIPS = 200
_MAX_PIXELS = 32768
_DEFAULTS = {field.name: field.default for field in dataclass_fields(Settings)}


def record_to_json(record: HoleRecord) -> Json:
    data: Json = {
        "id": record.id,
        "deal": record.deal,
        "rules": record.rules.value,
        "moves": list(map(str, record.moves)),
        "score": record.score,
        "began": record.began.isoformat(),
        "signed": record.signed.isoformat(),
        "undos": record.undos,
        "hints": record.hints,
        "outlook": record.outlook,
        "picked_up": record.picked_up,
    }
    if place := record.round:
        data["round"] = {
            "number": place.number,
            "hole": place.hole,
            "previous": place.previous,
            "clearable_only": place.clearable_only,
            "course": place.course,
        }
    if record.daily:
        data |= {"daily": record.daily.isoformat(), "counted": record.counted}
    return data


def record_from_json(data: object, undated: datetime = UNDATED) -> HoleRecord:
    """Check a hole by replay. One that gives no times gets `undated`."""
    fields = Fields(data)
    name = fields.get("id")
    name = text(str(name) if type(name) is int else name, "id")
    hole = _hole(fields, fields.whole("deal", 1, LAST_DEAL))
    score, picked_up = hole.position.score, not hole.position.is_over
    claimed = fields.whole("score", -DECK_CARDS, COLUMN_CARDS)
    if claimed != score:
        raise FormatError(f"its moves score {score}, not {claimed}")
    if fields.flag("picked_up", picked_up) != picked_up:
        raise FormatError(f'"picked_up" is wrong: the hole is {"not " * picked_up}over')
    daily, counted = _daily(fields)
    if daily:
        _check_daily(daily, hole)
    place = _place(fields.get("round")) if "round" in fields else None
    if daily and place:
        raise FormatError("a Daily Deal cannot be part of a round")
    times = [fields.time(key) for key in ("began", "signed") if key in fields] or [undated]
    return HoleRecord(
        id=name,
        deal=hole.deal,
        rules=hole.rules,
        moves=hole.moves,
        score=score,
        began=times[0],
        signed=times[-1],
        undos=hole.undos,
        hints=hole.hints,
        outlook=hole.outlook,
        picked_up=picked_up,
        round=place,
        daily=daily,
        counted=counted,
        mode=mode_of_old_hole(place, daily),
    )


def game_to_json(game: Game) -> Json:
    hole = game.hole
    data: Json = {
        "id": game.id,
        "mode": game.mode.value,
        "rules": hole.rules.value,
        "moves": list(map(str, hole.moves)),
        "undone": list(map(str, hole.undone)),
        "undos": hole.undos,
        "hints": hole.hints,
        "outlook": hole.outlook,
        "began": game.began.isoformat(),
        "updated": game.updated.isoformat(),
    }
    if game.daily:
        # The date stands in for the deal number, which is hidden until the hole is signed.
        return data | {"daily": game.daily.isoformat(), "counted": game.counted}
    return data | {
        "number": game.number,
        "deals": list(game.deals),
        "card": [record_to_json(record) for record in game.card],
        "clearable_only": game.clearable_only,
        "course": game.course,
    }


def game_from_json(data: object) -> Game:
    """Check a game in progress by replay, its redo line and its card included."""
    fields = Fields(data)
    mode = _choice(Mode, fields.get("mode"), "mode")
    if mode is Mode.PRACTICE:
        raise FormatError("practice is never saved")
    daily, counted = _daily(fields)
    if (mode is Mode.DAILY) != bool(daily):
        raise FormatError('"daily" is needed by a Daily Deal, and by no other game')
    if daily:
        number = daily_deal(daily)
        deals: tuple[int, ...] = (number,)
    else:
        number = fields.whole("number", 1, LAST_DEAL)
        deals = tuple(whole(deal, "deals", 1, LAST_DEAL) for deal in fields.items("deals", HOLES))
    with inside("its card"):
        card = tuple(map(record_from_json, fields.items("card", HOLES - 1, required=False)))
    holes = HOLES if mode in (Mode.ROUND, Mode.TOUR) else 1
    if len(deals) != holes or len(card) >= holes:
        raise FormatError(f"a {mode} game has {holes} deals, with one still to sign")
    game = Game(
        id=fields.text("id"),
        mode=mode,
        number=number,
        deals=deals,
        hole=_hole(fields, deals[len(card)]),
        began=fields.time("began"),
        updated=fields.time("updated"),
        card=card,
        clearable_only=fields.flag("clearable_only", False),
        course=fields.optional_text("course"),
        daily=daily,
        counted=counted,
    )
    if (mode is Mode.TOUR) != bool(game.course):
        raise FormatError('"course" is needed by a tour round, and by no other game')
    if daily:
        _check_daily(daily, game.hole)
    _check_card(game)
    return game


def setting_to_json(value: object) -> object:
    if isinstance(value, StrEnum):
        return value.value
    return list(value) if isinstance(value, tuple) else value


def setting_from_json(name: str, value: object) -> object:
    fields, default = Fields({name: value}), _DEFAULTS.get(name)
    match name, default:
        case "window", _:
            size = tuple(whole(side, name, 1, _MAX_PIXELS) for side in fields.items(name, 2))
            if len(size) != 2:
                raise FormatError('"window" must be a width and a height')
            return size
        case _, Rules():
            return _rules(fields)
        case _, StrEnum():
            return _choice(type(default), value, name)
        case _, bool():
            return fields.flag(name)
        case _, int():
            return fields.whole(name, 0, 100)
        case _, tuple():
            return tuple(text(entry, name) for entry in fields.items(name, _MAX_TIPS))
    raise FormatError(f"{name[:40]!r} is not a setting")


def settings_to_json(settings: Mapping[str, Stamped]) -> Json:
    return {
        name: {"value": setting_to_json(value), "at": at.isoformat()}
        for name, (value, at) in sorted(settings.items())
    }


def settings_from_json(data: object) -> dict[str, Stamped]:
    """Settings that this version does not have are passed over."""
    settings = {}
    for name, entry in Fields(data).data.items():
        if name in _DEFAULTS:
            with inside(name):
                fields = Fields(entry)
                value = setting_from_json(name, fields.get("value"))
                settings[name] = Stamped(value, fields.time("at"))
    return settings


def _choice(kind: type[StrEnum], value: object, name: str) -> Any:
    try:
        return kind(text(value, name).lower())
    except ValueError:
        raise FormatError(f'"{name}" must be one of {", ".join(kind)}') from None


def _rules(fields: Fields) -> Rules:
    written = fields.text("rules")
    with inside('"rules"'):
        return parse_rules(written)


def _moves(fields: Fields, name: str, *, required: bool) -> tuple[Move, ...]:
    written: list[Any] = fields.items(name, _MAX_MOVES, required=required)
    with inside(f'"{name}"'):
        if not all(isinstance(move, str) for move in written):
            raise ValueError('each must be a card such as "TH", or "draw"')
        return tuple(map(parse_move, written))


def _hole(fields: Fields, deal: int) -> Hole:
    hole = Hole(
        deal,
        _rules(fields),
        _moves(fields, "moves", required=True),
        _moves(fields, "undone", required=False),
        fields.whole("undos", 0, _MAX_HELP, 0),
        fields.whole("hints", 0, _MAX_HELP, 0),
        fields.flag("outlook", False),
    )
    with inside("its moves do not replay"):
        hole.position.after(hole.undone)
    return hole


def _daily(fields: Fields) -> tuple[date | None, bool]:
    daily = calendar_day(fields.get("daily"), "daily") if "daily" in fields else None
    counted = fields.flag("counted", False)
    if counted and not daily:
        raise FormatError('only a Daily Deal can be "counted"')
    return daily, counted


def _check_daily(day: date, hole: Hole) -> None:
    if hole.deal != daily_deal(day):
        raise FormatError(f"deal {hole.deal} is not the Daily Deal of {day}")
    if hole.rules is not DAILY_RULES:
        raise FormatError(f"the Daily Deal is played under {DAILY_RULES}, not {hole.rules}")


def _place(data: object) -> RoundPlace:
    with inside('"round"'):
        fields = Fields(data)
        place = RoundPlace(
            fields.whole("number", 1, LAST_DEAL),
            fields.whole("hole", 1, HOLES),
            fields.optional_text("previous"),
            fields.flag("clearable_only", False),
            fields.optional_text("course"),
        )
        if (place.hole == 1) != (place.previous is None):
            raise ValueError('every hole but the first names its "previous" one')
    return place


def _check_card(game: Game) -> None:
    previous = None
    for index, record in enumerate(game.card):
        place = RoundPlace(game.number, index + 1, previous, game.clearable_only, game.course)
        if (record.round, record.deal, record.rules) != (place, game.deals[index], game.hole.rules):
            raise FormatError(f"hole {index + 1} on its card belongs to another round")
        previous = record.id
