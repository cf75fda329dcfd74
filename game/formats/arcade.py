"""Arcade games as they are stored: a number and each hole's moves. Replay gives the rest."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from game.career.arcade import ArcadeRecord, Lines, merge_arcade
from game.career.records import UNDATED, Mode
from game.engine.arcade import ARCADE_RULES, ArcadeHole
from game.engine.position import IllegalMoveError
from game.engine.round import HOLES, round_deals
from game.formats import shapes
from game.formats.kind import Kind
from game.formats.shapes import Count, DealNumber, FormatError, Id, Line, Shape
from game.language import tr
from game.modes.game import Game


class ArcadeShape(Shape):
    id: Id
    number: DealNumber
    moves: Annotated[list[Line], Meta(min_length=1, max_length=HOLES)]
    points: Count
    began: str | None = None
    signed: str | None = None


def write_lines(lines: Lines) -> list[list[str]]:
    return list(map(shapes.write_moves, lines))


def read_lines(lines: list[list[str]], field: str = "moves") -> Lines:
    return tuple(shapes.read_moves(line, field) for line in lines)


@contextmanager
def replaying() -> Iterator[None]:
    try:
        yield
    except IllegalMoveError:
        raise FormatError(tr("Its moves break the rules of Arcade.")) from None


@lru_cache(maxsize=4)  # the waiting game is read back after every move
def game_after(id: str, number: int, began: datetime, earlier: Lines) -> Game:
    """A waiting game at the start of the hole that follows those. Raises FormatError."""
    first = ArcadeHole(number, ARCADE_RULES)
    game = Game(id, Mode.ARCADE, number, round_deals(number), first, began, began)
    for line in earlier:
        game = replace(game, hole=replace(game.hole, moves=line))
        with replaying():
            if not (following := game.following(game.record(began))):
                raise IllegalMoveError
        game = following
    return game


def _pack(record: ArcadeRecord) -> ArcadeShape:
    return ArcadeShape(
        id=record.id,
        number=record.number,
        moves=write_lines(record.moves),
        points=record.points,
        began=shapes.write_time(record.began),
        signed=shapes.write_time(record.signed),
    )


def _unpack(shape: ArcadeShape) -> ArcadeRecord:
    began = None if shape.began is None else shapes.read_time(shape.began, "began")
    signed = None if shape.signed is None else shapes.read_time(shape.signed, "signed")
    return ArcadeRecord(
        id=shapes.read_text(shape.id, "id"),
        number=shape.number,
        moves=read_lines(shape.moves),
        points=shape.points,
        began=began or signed or UNDATED,
        signed=signed or began or UNDATED,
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
