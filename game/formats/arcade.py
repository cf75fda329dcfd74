"""Arcade games as they are stored: a number and each hole's moves. Replay gives the rest."""

from typing import Annotated

from msgspec import Meta

from game.career.arcade import ArcadeRecord, merge_arcade
from game.career.records import UNDATED
from game.engine.round import HOLES
from game.formats import shapes
from game.formats.holes import replaying
from game.formats.kind import Kind
from game.formats.shapes import Count, DealNumber, FormatError, Id, Line, Shape
from game.language import tr


class ArcadeShape(Shape):
    id: Id
    number: DealNumber
    moves: Annotated[list[Line], Meta(min_length=1, max_length=HOLES)]
    points: Count
    began: str | None = None
    signed: str | None = None
    known: bool | None = None


def _pack(record: ArcadeRecord) -> ArcadeShape:
    return ArcadeShape(
        id=record.id,
        number=record.number,
        moves=list(map(shapes.write_moves, record.moves)),
        points=record.points,
        began=shapes.write_time(record.began),
        signed=shapes.write_time(record.signed),
        known=record.known,
    )


def _unpack(shape: ArcadeShape) -> ArcadeRecord:
    began = None if shape.began is None else shapes.read_time(shape.began, "began")
    signed = None if shape.signed is None else shapes.read_time(shape.signed, "signed")
    return ArcadeRecord(
        id=shapes.read_text(shape.id, "id"),
        number=shape.number,
        moves=tuple(map(shapes.read_moves, shape.moves)),
        points=shape.points,
        began=began or signed or UNDATED,
        signed=signed or began or UNDATED,
        known=shape.known,
    )


def _check(shape: ArcadeShape) -> ArcadeRecord:
    record = _unpack(shape)
    with replaying():
        points = record.holes()[-1].final_points
    if points != record.points:
        said = tr("Its moves score {score}, not {claim}.", score=points, claim=record.points)
        raise FormatError(said)
    return record


ARCADE_GAMES = Kind(
    key="arcade",
    record=ArcadeRecord,
    shape=ArcadeShape,
    pack=_pack,
    unpack=_unpack,
    check=_check,
    merge=merge_arcade,
    order=lambda record: (record.signed, record.id),
)
