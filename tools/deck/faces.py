"""The 52 faces. The top strip holds only the suit: the game writes the rank beside it."""

from tools.deck import jacks, joker, kings, queens
from tools.deck.aces import ace
from tools.deck.palette import BRASS
from tools.deck.suits import COLOURS, pip
from tools.deck.svg import Point, document, line, paper, place, rounded, shape

RANKS = "A23456789TJQK"


def _grid(columns: tuple[float, ...], rows: tuple[float, ...]) -> list[Point]:
    return [(x, y) for x in columns for y in rows]


_SIDES = (-58, 58)
_THREE_ROWS = _grid(_SIDES, (-70, 0, 70))
_FOUR_ROWS = _grid(_SIDES, (-78, -26, 26, 78))
# Pip height, and pip centres around the middle of the frame.
LAYOUTS: dict[str, tuple[float, list[Point]]] = {
    "2": (76, _grid((0,), (-50, 50))),
    "3": (60, _grid((0,), (-69, 0, 69))),
    "4": (62, _grid((-48, 48), (-52, 52))),
    "5": (56, [*_grid((-55, 55), (-64, 64)), (0, 0)]),
    "6": (54, _grid((-48, 48), (-69, 0, 69))),
    "7": (49, [*_THREE_ROWS, (0, -35)]),
    "8": (49, [*_THREE_ROWS, (0, -35), (0, 35)]),
    "9": (43, [*_FOUR_ROWS, (0, 0)]),
    "T": (43, [*_FOUR_ROWS, (0, -52), (0, 52)]),
}
COURTS = {
    rank + suit: portrait
    for rank, group in (("J", jacks), ("Q", queens), ("K", kings))
    for suit, portrait in zip(
        "CDHS", (group.clubs, group.diamonds, group.hearts, group.spades), strict=True
    )
}
FRAME = rounded(16, 105, 218, 229, 10)


def _framed(picture: str) -> str:
    return place(125, 250, picture) + paper(FRAME) + line(FRAME, BRASS, 2.5)


def joker_face() -> str:
    return document(250, 350, _framed(joker.jester()), joker.strip())


def face(rank: str, suit: str) -> str:
    if rank + suit in COURTS:
        body = _framed(COURTS[rank + suit]())
    elif rank == "A":
        body = paper() + place(125, 219.5, ace(suit))
    else:
        height, centres = LAYOUTS[rank]
        pips = (pip(suit, 125 + x, 219.5 + y, height) for x, y in centres)
        body = paper() + shape(FRAME, BRASS, 0.1) + "".join(pips)
    return document(250, 350, body, pip(suit, 200, 52, 62), colour=COLOURS[suit])
