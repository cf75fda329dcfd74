"""The colours and type of every screen. Sizes are in stage units: pixels at 800×600."""

from enum import StrEnum
from typing import NamedTuple

Colour = str
Point = tuple[float, float]

STAGE_WIDTH, STAGE_HEIGHT = 800, 600

PINE = "#12352b"
MOSS = "#22503f"
FAIRWAY = "#276b4c"
CREAM = "#fffaf0"
INK = "#1d2a32"
RED = "#c2362f"
GOLD = "#f5b942"
NAVY = "#1f3f63"
FLAG = "#ff6a55"
LEAF = "#7fd18b"
PALE_GOLD = "#ffd277"
SAND = "#f4ebd7"  # a panel on paper
BUFF = "#e9ddc3"  # a button on paper
RULE = "#d9cfb8"  # lines on paper, and the edge of a card
MIST = "#c3d6ca"  # quiet text on pine
SLATE = "#4d5d57"  # quiet text on paper
BRONZE = "#7d5200"  # the accent, dark enough for text on paper
BRICK = "#a82a24"  # red, dark enough for text on any panel

HIGH_CONTRAST = {
    PINE: "#001008",
    CREAM: "#ffffff",
    INK: "#000000",
    RED: "#b00000",
    RULE: "#000000",
    MIST: "#ffffff",
    SLATE: "#000000",
    BRONZE: "#4a3000",
    BRICK: "#800000",
}

SUIT_COLOURS = {"C": INK, "D": RED, "H": RED, "S": INK}
FOUR_COLOURS = {**SUIT_COLOURS, "C": "#17733f", "D": "#1a5fb4"}


class Face(StrEnum):
    SANS = "SourceSansPro-Regular.ttf"
    BOLD = "SourceSansPro-Bold.ttf"
    SERIF = "SourceSerifPro-Bold.otf"  # the .ttf draws й too thin at some sizes


class Type(NamedTuple):
    face: Face
    size: float

    @property
    def smaller(self) -> "Type":
        """One step down the sizes below."""
        return Type(self.face, max((each for each in SIZES if each < self.size), default=self.size))

    @property
    def smallest(self) -> "Type":
        return Type(self.face, min(SIZES))


DISPLAY = Type(Face.SERIF, 60)
HEADLINE = Type(Face.SERIF, 40)
TITLE = Type(Face.SERIF, 28)
FIGURE = Type(Face.SERIF, 22)
HEADING = Type(Face.SERIF, 17)
LARGE = Type(Face.BOLD, 17)
LEAD = Type(Face.SANS, 17)
STRONG = Type(Face.BOLD, 14)
BODY = Type(Face.SANS, 14)
SMALL = Type(Face.SANS, 13.5)  # on a handheld of 1280×800, its capitals are 12 pixels high
TAG = Type(Face.BOLD, 13.5)
_SQUEEZED = 12  # only for what would not fit otherwise
SIZES = {_SQUEEZED, *(each.size for each in (DISPLAY, HEADLINE, TITLE, FIGURE, HEADING, BODY))}
