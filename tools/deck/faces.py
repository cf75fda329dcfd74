"""The 52 faces. The top strip holds only the suit: the game writes the rank beside it."""

from tools.deck.aces import ace
from tools.deck.courts import court
from tools.deck.suits import COLOURS, pip
from tools.deck.svg import Point, document, paper

RANKS = "A23456789TJQK"


def _grid(columns: tuple[float, ...], rows: tuple[float, ...]) -> list[Point]:
    return [(x, y) for x in columns for y in rows]


_SIDES = (-60, 60)
_THREE_ROWS = _grid(_SIDES, (-76, 0, 76))
_FOUR_ROWS = _grid(_SIDES, (-81, -27, 27, 81))
# Pip height, and pip centres around the middle of the space under the strip.
LAYOUTS: dict[str, tuple[float, list[Point]]] = {
    "2": (84, _grid((0,), (-54, 54))),
    "3": (66, _grid((0,), (-74, 0, 74))),
    "4": (68, _grid((-50, 50), (-56, 56))),
    "5": (62, [*_grid((-57, 57), (-68, 68)), (0, 0)]),
    "6": (60, _grid((-50, 50), (-74, 0, 74))),
    "7": (54, [*_THREE_ROWS, (0, -38)]),
    "8": (54, [*_THREE_ROWS, (0, -38), (0, 38)]),
    "9": (48, [*_FOUR_ROWS, (0, 0)]),
    "T": (48, [*_FOUR_ROWS, (0, -54), (0, 54)]),
}


def face(rank: str, suit: str) -> str:
    if rank in LAYOUTS:
        height, centres = LAYOUTS[rank]
        body = paper() + "".join(pip(suit, 125 + x, 220 + y, height) for x, y in centres)
    elif rank == "A":
        body = paper() + ace(suit)
    else:
        body = court(rank, suit)
    return document(250, 350, body, pip(suit, 200, 52, 62), colour=COLOURS[suit])
