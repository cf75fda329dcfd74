"""Reading a board: the text that `str(deal)` and other Golf solvers write, or a hole's."""

import re
from graphlib import CycleError, TopologicalSorter
from math import prod

from game.engine.cards import PACK, Card, MalformedMoveError, parse_move
from game.engine.deals import COLUMN_HEIGHT, COLUMNS, DECK_CARDS, Deal
from game.engine.marks import PLAIN, Hazard, Mark, Marks

FEWEST_COLUMNS, MOST_COLUMNS = 2, 9
TALLEST_COLUMN = 7
LARGEST_DECK = 24
MOST_STATES = 2_000_000  # that the columns can be in, which bounds the solver's time and memory

_NAME, _DECK, _PILE = "Hole", "Talon", "Foundations"
_UNDER = "under="
_MARK_NAMES = f"{', '.join(Hazard)} or {_UNDER}CARD"

_Line = tuple[int, tuple[Card, ...]]  # its number and its cards


class BoardError(ValueError):
    """The text is neither one whole pack laid out for Golf, nor a hole that can be played."""


def parse_board(text: str) -> Deal:
    """Letter case, spacing, commas and blank lines do not matter, and ``10`` is ``T``."""
    name: str | None = None
    labelled: dict[str, _Line] = {}
    columns: list[_Line] = []
    line_of: dict[Card, int] = {}
    marks: dict[Card, Mark] = {}
    for number, line in enumerate(text.splitlines(), 1):
        label, rest = _labelled(line, number)
        if label in labelled:
            raise BoardError(f"line {number}: there is already a '{label}:' line")
        if label == _NAME:
            name, rest = " ".join(rest.split()), ""
        words = re.sub(r" ?([:=]) ?", r"\1", " ".join(rest.replace(",", " ").split())).split()
        read = [_marked_card(word, number) for word in words]
        for card, mark in read:
            if card in line_of:
                raise BoardError(f"line {number}: {card} is already on line {line_of[card]}")
            line_of[card] = number
            if mark != PLAIN:
                if label:
                    raise BoardError(f"line {number}: {card} has a mark, but is not in a column")
                marks[card] = mark
        cards = tuple(card for card, _ in read)
        if label:
            labelled[label] = number, cards
        elif cards:
            columns.append((number, cards))

    for label in (_DECK, _PILE):
        if label not in labelled:
            raise BoardError(f"the board has no '{label}:' line")
    deck, pile = labelled[_DECK], labelled[_PILE]
    if name is not None:
        _check_hole_counts(deck, pile, columns)
    elif marks:
        first = line_of[next(iter(marks))]
        raise BoardError(f"line {first}: a board with marks begins with a '{_NAME}:' line")
    else:
        _check_pack_counts(deck, pile, columns, [card for card in PACK if card not in line_of])
    laid = Deal(tuple(cards for _, cards in columns), pile[1][0], deck[1], Marks(marks), name)
    check_layout(laid)
    return laid


def check_layout(laid: Deal) -> None:
    """Raises BoardError unless the columns and marks make sense. Ranks play no part in that."""
    if not FEWEST_COLUMNS <= len(laid.columns) <= MOST_COLUMNS:
        allowed = f"{FEWEST_COLUMNS} to {MOST_COLUMNS}"
        raise BoardError(f"a hole has {allowed} columns, not {len(laid.columns)}")
    marks = laid.marks
    home = {card: index for index, cards in enumerate(laid.columns) for card in cards}
    for card, (_, under) in marks.items():
        if under and (under not in home or abs(home[under] - home[card]) != 1):
            raise BoardError(f"{card} is under {under}, which is not in a neighbouring column")
    sand, rakes = marks.cards_with(Hazard.SAND), marks.cards_with(Hazard.RAKE)
    if sand and not rakes:
        raise BoardError(f"{sand[0]} is in sand, but the hole has no rake")
    if sand and len(rakes) > 1:
        raise BoardError(f"a hole with sand has one rake, not {' and '.join(map(str, rakes))}")
    waits = {
        card: [*cards[depth + 1 : depth + 2], *marks.waits_for(card)]
        for cards in laid.columns
        for depth, card in enumerate(cards)
    }
    try:
        TopologicalSorter(waits).prepare()
    except CycleError as error:
        first, *others = map(str, reversed(error.args[1]))
        circle = f"{first} waits for {', which waits for '.join(others)}"
        raise BoardError(f"the cards could never all be uncovered: {circle}") from None
    states = prod(len(marks.plays(cards)) + 1 for cards in laid.columns)
    if states > MOST_STATES:
        raise BoardError(
            f"the hole is too large: the product of each column's plays + 1 is {states:,},"
            f" and at most {MOST_STATES:,} is allowed"
        )


def _check_pack_counts(deck: _Line, pile: _Line, columns: list[_Line], missing: list[Card]) -> None:
    if len(columns) > COLUMNS:
        raise BoardError(f"line {columns[COLUMNS][0]}: a board has only {COLUMNS} columns")
    lacking = f"; missing: {' '.join(map(str, missing))}" if missing else ""
    sizes = [(deck, DECK_CARDS), (pile, 1), *((column, COLUMN_HEIGHT) for column in columns)]
    for (number, cards), size in sizes:
        if len(cards) != size:
            raise BoardError(f"line {number}: the card count is {len(cards)}, not {size}{lacking}")
    if len(columns) < COLUMNS:
        raise BoardError(f"the board has {len(columns)} of {COLUMNS} columns{lacking}")


def _check_hole_counts(deck: _Line, pile: _Line, columns: list[_Line]) -> None:
    if len(pile[1]) != 1:
        raise BoardError(f"line {pile[0]}: the card count is {len(pile[1])}, not 1")
    limits = [(deck, "deck", LARGEST_DECK), *((each, "column", TALLEST_COLUMN) for each in columns)]
    for (number, cards), what, most in limits:
        if len(cards) > most:
            raise BoardError(f"line {number}: a {what} has at most {most} cards, not {len(cards)}")


def _labelled(line: str, number: int) -> tuple[str, str]:
    """A line's label and the rest. A column has none, though its marks have colons too."""
    head, colon, rest = line.partition(":")
    label = head.strip().capitalize()
    if colon and label in (_NAME, _DECK, _PILE, ""):
        return label, rest
    if colon and head.strip().isalpha() and not _pack_card(head):
        raise BoardError(f"line {number}: {head[:20]!r} is not '{_NAME}', '{_DECK}' or '{_PILE}'")
    return "", line


def _marked_card(word: str, line: int) -> tuple[Card, Mark]:
    first, *names = word.split(":")
    card, (hazard, under) = _card(first, line), PLAIN
    for written in names:
        name = written.lower()
        if name.startswith(_UNDER):
            if under:
                raise BoardError(f"line {line}: {card} can have only one '{_UNDER}'")
            under = _card(written[len(_UNDER) :], line)
        elif name not in tuple(Hazard):
            raise BoardError(f"line {line}: {written[:20]!r} is an unknown mark: use {_MARK_NAMES}")
        elif hazard:
            raise BoardError(f"line {line}: {card} can have only one mark, not {hazard} and {name}")
        else:
            hazard = Hazard(name)
    return card, Mark(hazard, under)


def _card(word: str, line: int) -> Card:
    if card := _pack_card(word):
        return card
    raise BoardError(f"line {line}: {word[:20]!r} is not a card")


def _pack_card(word: str) -> Card | None:
    try:
        move = parse_move(word)
    except MalformedMoveError:
        return None
    return move if isinstance(move, Card) and move in PACK else None
