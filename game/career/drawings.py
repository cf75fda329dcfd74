"""Turns a drawing of a hole into columns and marks.

A character is half a card wide, and a card is covered by those that touch it in the next line.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.engine.boards import (
    TALLEST_COLUMN,
    BoardError,
    check_layout,
)
from game.engine.cards import PACK, Card
from game.engine.deals import Deal
from game.engine.marks import PLAIN, Hazard, Mark, Marks

LETTERS = {
    "o": None,
    "W": Hazard.WATER,
    "R": Hazard.ROUGH,
    "U": Hazard.UP,
    "D": Hazard.DOWN,
    "H": Hazard.HILL,
    "S": Hazard.SAND,
    "K": Hazard.RAKE,
}


class DrawingError(ValueError):
    def __init__(self, row: int, cause: str) -> None:
        super().__init__(cause)
        self.row = row


class _Place(NamedTuple):
    row: int
    x: int


def design_of(name: str, rows: Sequence[str], deck: int) -> Deal:
    """A hole for the dealer, with the pack's first cards in its places."""
    hazards = _hazards(rows)
    columns = _columns(list(hazards))
    if (needed := len(hazards) + 1 + deck) > len(PACK):
        raise ValueError(f"the hole needs {needed} cards, and a pack has {len(PACK)}")
    cards = dict(zip(hazards, PACK, strict=False))
    marks = {}
    for column in columns:
        if len(column) > TALLEST_COLUMN:
            cause = f"a column has at most {TALLEST_COLUMN} cards"
            raise DrawingError(column[TALLEST_COLUMN].row, cause)
        for place in column:
            others = [cards[at] for at in _touching(place, 1) if at in cards and at not in column]
            if len(others) > 1:
                raise DrawingError(place.row, "a card here is under two other columns")
            if (mark := Mark(hazards[place], *others)) != PLAIN:
                marks[cards[place]] = mark
    starter, *rest = PACK[len(cards) : needed]
    laid = tuple(tuple(cards[place] for place in column) for column in columns)
    design = Deal(laid, starter, tuple(rest), Marks(marks), name)
    try:
        check_layout(design)
    except BoardError as error:
        raise ValueError(_by_place(str(error), cards)) from None
    return design


def _by_place(message: str, cards: dict[_Place, Card]) -> str:
    """The drawing has no ranks, so a card is named by where it is."""
    for row, line in groupby(cards, key=lambda place: place.row):
        for number, place in enumerate(line, 1):
            message = message.replace(str(cards[place]), f"card {number} of row {row + 1}")
    return message


def _hazards(rows: Sequence[str]) -> dict[_Place, Hazard | None]:
    """Every card's, in reading order."""
    hazards = {}
    for row, text in enumerate(rows):
        for word in text.split(" "):
            if word and word not in LETTERS:
                cause = f"{word[:20]!r} is not a card: use {' '.join(LETTERS)}, with spaces between"
                raise DrawingError(row, cause)
        hazards.update({_Place(row, x): LETTERS[c] for x, c in enumerate(text) if c != " "})
    return hazards


def _columns(places: list[_Place]) -> list[list[_Place]]:
    """Each card carries on the column of a card that it covers, the left one if it can.

    Failing that, it carries on a column that the last line skipped, or else begins one.
    """
    columns: list[list[_Place]] = []
    for place in places:
        ends = {column[-1]: column for column in columns}
        above = [*_touching(place, -1), _Place(place.row - 2, place.x)]
        if heirs := [ends[at] for at in above if at in ends]:
            heirs[0].append(place)
        else:
            on_left = [i for i, column in enumerate(columns, 1) if column[-1].x < place.x]
            columns.insert(max(on_left, default=0), [place])
    return columns


def _touching(place: _Place, down: int) -> list[_Place]:
    return [_Place(place.row + down, place.x + across) for across in (-1, 0, 1)]
