"""Checking stored moves by playing them again."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.codec.shapes import FormatError
from game.engine.cards import Move
from game.engine.position import IllegalMoveError, Position
from game.language import tr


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


def check_score(replayed: int, claimed: int) -> None:
    if replayed != claimed:
        said = tr("Its moves score {score}, not {claim}.", score=replayed, claim=claimed)
        raise FormatError(said)
