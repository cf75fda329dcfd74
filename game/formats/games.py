"""A waiting game as it is stored."""

import json
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.career.records import Mode, RoundPlace
from game.engine.cards import Move
from game.engine.daily import daily_deal
from game.engine.hole import Hole
from game.engine.position import IllegalMoveError, Position
from game.engine.round import HOLES, round_deals
from game.engine.rules import Rules
from game.formats import holes, shapes
from game.formats.holes import Division, HoleShape
from game.formats.shapes import Count, DealNumber, Id, Json, Line, Shape, mismatch
from game.formats.unknown import kept, unknown_fields, with_unknown
from game.modes.game import TERMS, Game


class GameShape(Shape):
    id: Id
    mode: str
    rules: str
    moves: Line
    began: str
    updated: str
    slot: str | None = None  # for a release that does not know the mode
    undone: Line | None = None
    undos: Count | None = None
    hints: Count | None = None
    outlook: bool | None = None
    number: DealNumber | None = None
    deals: Annotated[list[DealNumber], Meta(max_length=HOLES)] | None = None
    card: Annotated[list[HoleShape], Meta(max_length=HOLES - 1)] | None = None
    clearable_only: bool | None = None
    course: str | None = None
    division: Division | None = None
    daily: str | None = None
    counted: bool | None = None
    known: bool = False
    # In the place of `card`, for a game that is recorded whole.
    earlier: Annotated[list[Line], Meta(max_length=HOLES - 1)] | None = None


class UnknownGame(NamedTuple):
    """A game of a mode that only a later release plays. It is kept, and never offered."""

    id: str
    slot: str
    body: str


def write_game(game: Game | UnknownGame) -> Json:
    if isinstance(game, UnknownGame):
        data: Json = json.loads(game.body)
        return data
    return with_unknown(_pack(game), game.unknown)


def game_text(game: Game | UnknownGame) -> str:
    """`write_game` as canonical JSON."""
    if isinstance(game, Game) and not game.unknown:
        return shapes.to_text(_pack(game))
    return shapes.to_text(write_game(game))


def read_game(data: object, *, replay: bool = True) -> Game | UnknownGame:
    """Check a game by replay, its redo line and its card included. Raises FormatError."""
    data = shapes.read_object(data)
    mode = data.get("mode")
    if isinstance(mode, str) and not _is_played_here(holes.mode_name(mode)):
        slot = shapes.read_text(data.get("slot") or holes.mode_name(mode), "slot")
        if _is_played_here(slot.partition("-")[0]):
            raise mismatch("slot", "mode")
        return UnknownGame(shapes.read_text(data.get("id"), "id"), slot, kept(data))
    game = _unpack(shapes.read_shape(data, GameShape), data, replay)
    if replay:
        _check(game)
    return game


def _is_played_here(mode: str) -> bool:
    return any(known == mode and terms.saved for known, terms in TERMS.items())


def _pack(game: Game) -> GameShape:
    hole = game.hole
    shape = GameShape(
        id=game.id,
        mode=game.mode.value,
        slot=game.slot,
        rules=hole.rules.value,
        moves=shapes.write_moves(hole.moves),
        undone=shapes.write_moves(hole.undone),
        undos=hole.undos,
        hints=hole.hints,
        outlook=hole.outlook,
        began=shapes.write_time(game.began),
        updated=shapes.write_time(game.updated),
        known=game.known,
    )
    if game.mode is Mode.DAILY and game.daily:
        # The date stands in for the deal number, which is hidden until the hole is signed.
        shape.daily, shape.counted = game.daily.isoformat(), game.counted
    elif game.terms.whole_record:
        shape.number, shape.earlier = game.number, list(map(shapes.write_moves, game.lines[:-1]))
    else:
        shape.number, shape.deals = game.number, list(game.deals)
        shape.card = [holes.pack_hole(record) for record in game.signed_holes]
        shape.clearable_only, shape.course = game.clearable_only, game.course
        shape.division = game.division
    return shape


def _unpack(shape: GameShape, data: Json, replay: bool) -> Game:
    mode = holes.read_mode(shape.mode)
    daily = None if shape.daily is None else shapes.read_day(shape.daily, "daily")
    if (mode is Mode.DAILY) != bool(daily):
        raise mismatch("daily", "mode")
    number = daily_deal(daily) if daily else shape.number
    if number is None:
        raise shapes.missing("number")
    rules = shapes.read_rules(shape.rules)
    if TERMS[mode].only_rules not in (None, rules):
        raise mismatch("rules", "mode")
    if TERMS[mode].whole_record:
        return _unpack_whole(shape, mode, number, rules, data)
    deals = (number,) if daily else tuple(shape.deals or ())
    with shapes.inside("“card”"):
        card = tuple(map(holes.check_hole if replay else holes.unpack_hole, shape.card or ()))
    if len(deals) != TERMS[mode].holes:
        raise mismatch("deals", "mode")
    if len(card) >= len(deals):
        raise mismatch("card", "deals")
    hole = Hole(
        deal=deals[len(card)],
        rules=rules,
        moves=shapes.read_moves(shape.moves),
        undone=shapes.read_moves(shape.undone or [], "undone"),
        undos=shape.undos or 0,
        hints=shape.hints or 0,
        outlook=bool(shape.outlook),
    )
    return Game(
        id=shapes.read_text(shape.id, "id"),
        mode=mode,
        number=number,
        deals=deals,
        hole=hole,
        began=shapes.read_time(shape.began, "began"),
        updated=shapes.read_time(shape.updated, "updated"),
        signed_holes=card,
        clearable_only=bool(shape.clearable_only),
        course=shapes.read_optional_text(shape.course, "course"),
        daily=daily,
        counted=bool(shape.counted),
        division=shape.division,
        known=shape.known,
        unknown=unknown_fields(data, shape),
    )


def _unpack_whole(shape: GameShape, mode: Mode, number: int, rules: Rules, data: Json) -> Game:
    name, began = shapes.read_text(shape.id, "id"), shapes.read_time(shape.began, "began")
    earlier = tuple(shapes.read_moves(line, "earlier") for line in shape.earlier or ())
    with holes.replaying():
        game = _game_after(name, mode, number, rules, began, earlier)
    return replace(
        game,
        hole=replace(game.hole, moves=shapes.read_moves(shape.moves)),
        updated=shapes.read_time(shape.updated, "updated"),
        known=shape.known,
        unknown=unknown_fields(data, shape),
    )


@lru_cache(maxsize=4)  # a waiting game is read back after every move
def _game_after(
    id: str,
    mode: Mode,
    number: int,
    rules: Rules,
    began: datetime,
    earlier: tuple[tuple[Move, ...], ...],
) -> Game:
    """The game at the start of the hole that follows those. Raises IllegalMoveError."""
    terms = TERMS[mode]
    deals, first = round_deals(number)[: terms.holes], terms.first_hole(number, rules)
    game = Game(id, mode, number, deals, first, began, began)
    for line in earlier:
        game = replace(game, hole=replace(game.hole, moves=line))
        if not (following := game.following(game.record(began))):
            raise IllegalMoveError
        game = following
    return game


def _check(game: Game) -> None:
    hole = game.hole
    if game.terms.whole_record:
        with holes.replaying():
            game.record(game.updated)  # which replays the hole on the table
        return
    holes.replay(Position.start(hole.deal, hole.rules), hole.moves + hole.undone)
    holes.check_daily(game.daily, game.counted, hole.deal, hole.rules)
    if (game.mode is Mode.TOUR) != bool(game.course):
        raise mismatch("course", "mode")
    previous = None
    for index, record in enumerate(game.signed_holes):
        # The division is left out: a round keeps the holes that it had before it was given one.
        division = record.round.division if record.round else None
        place = RoundPlace(
            game.number, index + 1, previous, game.clearable_only, game.course, division
        )
        if (record.round, record.deal, record.rules) != (place, game.deals[index], hole.rules):
            raise mismatch("card", "number")
        previous = record.id
