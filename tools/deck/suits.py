"""The four suit signs, each 100 units high around the origin."""

from tools.deck.palette import INK, RED, SUIT
from tools.deck.svg import document, place, shape

SUITS = "CDHS"
COLOURS = {"C": INK, "D": RED, "H": RED, "S": INK}
OUTLINES = {
    "C": "M0-49C13-49 23-39 23-27C23-21 21-16 17-11C20-13 23-13.5 26-13.5C39-13.5 49-4 49 9"
    "C49 22 39 32 27 32C17 32 9 27 4 18C5 32 9 42 19 46V49H-19V46C-9 42-5 32-4 18"
    "C-9 27-17 32-27 32C-39 32-49 22-49 9C-49-4-39-13.5-26-13.5C-23-13.5-20-13-17-11"
    "C-21-16-23-21-23-27C-23-39-13-49 0-49Z",
    "D": "M0-50Q17-22 41 0Q17 22 0 50Q-17 22-41 0Q-17-22 0-50Z",
    "H": "M0-25C4-38 13-45 25-45C39-45 48-34 48-20C48 6 16 22 0 48C-16 22-48 6-48-20"
    "C-48-34-39-45-25-45C-13-45-4-38 0-25Z",
    "S": "M0-50C14-27 45-14 45 11C45 24 36 33 24 33C15 33 8 28 4 21C5 33 9 42 18 46V49H-18V46"
    "C-9 42-5 33-4 21C-8 28-15 33-24 33C-36 33-45 24-45 11C-45-14-14-27 0-50Z",
}


def pip(suit: str, x: float, y: float, height: float, fill: str = SUIT) -> str:
    return place(x, y, shape(OUTLINES[suit], fill), scale=height / 100)


def suit_file(suit: str) -> str:
    return document(100, 100, pip(suit, 50, 50, 100), colour=COLOURS[suit])
