"""A signed hole as it is stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from typing import Annotated

from msgspec import Meta

from game.career.merge import merge_hole
from game.career.records import UNDATED, HoleRecord, Mode, RoundPlace, playing_order
from game.engine.cards import PACK, Move
from game.engine.daily import DAILY_RULES, daily_deal
from game.engine.deals import COLUMN_CARDS, DECK_CARDS
from game.engine.position import IllegalMoveError, Position
from game.engine.round import HOLES
from game.engine.rules import Rules
from game.formats import shapes
from game.formats.kind import Kind
from game.formats.shapes import Count, DealNumber, FormatError, Id, Json, Shape, mismatch
from game.language import tr
from game.modes.game import modes_counting_for
from game.modes.terms import Counts

Division = Annotated[int, Meta(ge=1, le=4)]

_MODES = {mode.value: mode for mode in modes_counting_for(Counts.STATISTICS)}


class PlaceShape(Shape, omit_defaults=False):
    number: DealNumber
    hole: Annotated[int, Meta(ge=1, le=HOLES)]
    previous: Id | None = None
    clearable_only: bool = False
    course: str | None = None
    division: Division | None = None


class HoleShape(Shape):
    """None stands for a field that a file may leave out. The game writes all that apply."""

    id: Id
    deal: DealNumber
    rules: str
    moves: Annotated[list[str], Meta(max_length=len(PACK) - 1)]
    score: Annotated[int, Meta(ge=-DECK_CARDS, le=COLUMN_CARDS)]
    mode: str | None = None
    began: str | None = None
    signed: str | None = None
    undos: Count | None = None
    hints: Count | None = None
    outlook: bool | None = None
    picked_up: bool | None = None
    round: PlaceShape | None = None
    daily: str | None = None
    counted: bool | None = None
    known: bool = False


def pack_hole(record: HoleRecord) -> HoleShape:
    place = record.round
    return HoleShape(
        id=record.id,
        deal=record.deal,
        rules=record.rules.value,
        moves=shapes.write_moves(record.moves),
        score=record.score,
        mode=record.mode.value,
        began=shapes.write_time(record.began),
        signed=shapes.write_time(record.signed),
        undos=record.undos,
        hints=record.hints,
        outlook=record.outlook,
        picked_up=record.picked_up,
        round=_pack_place(place) if place else None,
        daily=record.daily.isoformat() if record.daily else None,
        counted=record.counted if record.daily else None,
        known=record.known,
    )


def unpack_hole(shape: HoleShape) -> HoleRecord:
    place = _unpack_place(shape.round) if shape.round else None
    daily = None if shape.daily is None else shapes.read_day(shape.daily, "daily")
    began = None if shape.began is None else shapes.read_time(shape.began, "began")
    signed = None if shape.signed is None else shapes.read_time(shape.signed, "signed")
    mode = _mode_of(place, daily) if shape.mode is None else read_mode(shape.mode)
    return HoleRecord(
        id=shapes.read_text(shape.id, "id"),
        deal=shape.deal,
        rules=shapes.read_rules(shape.rules),
        moves=shapes.read_moves(shape.moves),
        score=shape.score,
        began=began or signed or UNDATED,
        signed=signed or began or UNDATED,
        undos=shape.undos or 0,
        hints=shape.hints or 0,
        outlook=bool(shape.outlook),
        picked_up=bool(shape.picked_up),
        round=place,
        daily=daily,
        counted=bool(shape.counted),
        mode=mode,
        known=shape.known,
    )


def check_hole(shape: HoleShape) -> HoleRecord:
    record = unpack_hole(shape)
    end = replay(Position.start(record.deal, record.rules), record.moves)
    if record.score != end.score:
        said = tr("Its moves score {score}, not {claim}.", score=end.score, claim=record.score)
        raise FormatError(said)
    picked_up = not end.is_over
    if shape.picked_up not in (None, picked_up):
        raise mismatch("picked_up", "moves")
    check_daily(record.daily, record.counted, record.deal, record.rules)
    if place := record.round:
        if (place.hole == 1) != (place.previous is None):
            raise mismatch("previous", "hole")
        if record.daily:
            raise mismatch("daily", "round")
    if record.mode is not _mode_of(place, record.daily):
        raise mismatch("mode", "daily" if Mode.DAILY is record.mode or record.daily else "round")
    return record if record.picked_up == picked_up else replace(record, picked_up=picked_up)


def replay(start: Position, moves: tuple[Move, ...]) -> Position:
    try:
        return start.after(moves)
    except IllegalMoveError:
        pass
    position, number = start, 0
    while position.allows(moves[number]):
        position, number = position.play(moves[number]), number + 1
    raise FormatError(tr("Move {n} ({move}) cannot be played.", n=number + 1, move=moves[number]))


@contextmanager
def replaying() -> Iterator[None]:
    try:
        yield
    except IllegalMoveError:
        raise FormatError(tr("Its moves break the rules.")) from None


def check_daily(day: date | None, counted: bool, deal: int, rules: Rules) -> None:
    if counted and not day:
        raise shapes.missing("daily")
    if day and deal != daily_deal(day):
        raise mismatch("deal", "daily")
    if day and rules is not DAILY_RULES:
        raise mismatch("rules", "daily")


def mode_name(written: str) -> str:
    return written.strip().lower()


def read_mode(written: str) -> Mode:
    try:
        return _MODES.get(written) or Mode(mode_name(written))
    except ValueError:
        raise shapes.invalid("mode") from None


def _knows(data: Json) -> bool:
    mode = data.get("mode")
    return not isinstance(mode, str) or mode_name(mode) in _MODES


def _mode_of(place: RoundPlace | None, daily: date | None) -> Mode:
    """Format 1 stored no mode, but the other fields tell its four apart."""
    if place:
        return Mode.TOUR if place.course else Mode.ROUND
    return Mode.DAILY if daily else Mode.SINGLE


def _pack_place(place: RoundPlace) -> PlaceShape:
    return PlaceShape(
        number=place.number,
        hole=place.hole,
        previous=place.previous,
        clearable_only=place.clearable_only,
        course=place.course,
        division=place.division,
    )


def _unpack_place(shape: PlaceShape) -> RoundPlace:
    return RoundPlace(
        number=shape.number,
        hole=shape.hole,
        previous=shapes.read_optional_text(shape.previous, "previous"),
        clearable_only=shape.clearable_only,
        course=shapes.read_optional_text(shape.course, "course"),
        division=shape.division,
    )


SIGNED_HOLES = Kind(
    key="holes",
    record=HoleRecord,
    shape=HoleShape,
    pack=pack_hole,
    unpack=unpack_hole,
    check=check_hole,
    merge=merge_hole,
    order=playing_order,
    knows=_knows,
)
