"""``--board``: a deal in the layout that `deal N` prints and other Golf solvers write."""

import json
import sys
from pathlib import Path

from game.engine.cards import DRAW, PACK, Card, MalformedMoveError, parse_move
from game.engine.deals import COLUMN_HEIGHT, COLUMNS, DECK_CARDS, Deal

LARGEST_BOARD = 64 * 1024  # bytes; a real one has under 200
_DECK, _PILE = "Talon", "Foundations"


class BoardError(ValueError):
    """The text is not one whole pack, laid out for Golf."""


def read_board(name: str) -> Deal:
    """``-`` is standard input. Raises BoardError."""
    try:
        if name != "-":
            with Path(name).open("rb") as file:
                data = file.read(LARGEST_BOARD + 1)
        else:
            data = sys.stdin.buffer.read(LARGEST_BOARD + 1) if sys.stdin else b""
    except OSError as error:
        raise BoardError(f"cannot read {name}: {error.strerror}") from None
    if len(data) > LARGEST_BOARD:
        raise BoardError(f"a board is at most {LARGEST_BOARD // 1024} KB")
    return parse_board(data.decode(json.detect_encoding(data), "replace"))


def heading(number: int | None) -> str:
    return "Board" if number is None else f"Deal {number}"


def parse_board(text: str) -> Deal:
    """Letter case, spacing, commas and blank lines do not matter, and ``10`` is ``T``."""
    labelled: dict[str, tuple[int, tuple[Card, ...]]] = {}
    columns: list[tuple[int, tuple[Card, ...]]] = []
    line_of: dict[Card, int] = {}
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        head, _, words = line.rpartition(":")
        label = head.strip().capitalize()
        if label not in (_DECK, _PILE, ""):
            raise BoardError(f"line {number}: {head[:20]!r} is neither '{_DECK}' nor '{_PILE}'")
        if label in labelled:
            raise BoardError(f"line {number}: there is already a '{label}:' line")
        cards = tuple(_card(word, number) for word in words.replace(",", " ").split())
        for card in cards:
            if card in line_of:
                raise BoardError(f"line {number}: {card} is already on line {line_of[card]}")
            line_of[card] = number
        if label:
            labelled[label] = number, cards
        elif len(columns) == COLUMNS:
            raise BoardError(f"line {number}: a board has only {COLUMNS} columns")
        else:
            columns.append((number, cards))

    for label in (_DECK, _PILE):
        if label not in labelled:
            raise BoardError(f"the board has no '{label}:' line")
    missing = " ".join(str(card) for card in PACK if card not in line_of)
    lacking = f"; missing: {missing}" if missing else ""
    sizes = [(labelled[_DECK], DECK_CARDS), (labelled[_PILE], 1)]
    for (number, cards), size in sizes + [(column, COLUMN_HEIGHT) for column in columns]:
        if len(cards) != size:
            raise BoardError(f"line {number}: the card count is {len(cards)}, not {size}{lacking}")
    if len(columns) < COLUMNS:
        raise BoardError(f"the board has {len(columns)} of {COLUMNS} columns{lacking}")
    return Deal(tuple(cards for _, cards in columns), labelled[_PILE][1][0], labelled[_DECK][1])


def _card(word: str, line: int) -> Card:
    try:
        if (card := parse_move(word)) is not DRAW and card in PACK:
            return card
    except MalformedMoveError:
        pass
    raise BoardError(f"line {line}: {word[:20]!r} is not a card")
