"""Inked shapes for emblems, which must stay clear when they are only 25 pixels across."""

from tools.deck.palette import (
    CORAL,
    GOLD,
    INK,
    IVORY,
    LEATHER,
    LINEN,
    SLATE,
    SUNLIGHT,
    WOOD,
)
from tools.deck.svg import disc, element, flipped, line, place, polar, rounded, shape, star

PINK = "#f7a1a8"
SCARLET = "#e23b32"
SKY = "#a9dcec"
LIME = "#9bd86a"
SILVER = "#dbe3e8"
_PEN = 2.6


def inked(outline: str, fill: str, pen: float = _PEN) -> str:
    return element(
        "path", d=outline, fill=fill, stroke=INK, stroke_width=pen, stroke_linejoin="round"
    )


def dot(x: float, y: float, radius: float, fill: str) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, stroke=INK, stroke_width=_PEN)


def bar(course: str, colour: str, width: float) -> str:
    return line(course, INK, width + 2 * _PEN) + line(course, colour, width)


def ball(x: float, y: float, radius: float) -> str:
    spots = ((0.5, 100), (0.56, 155), (0.52, 210), (0.1, 140))
    dimples = (disc(*polar(radius * far, turn), radius / 9, "#c9bb9a") for far, turn in spots)
    return place(x, y, dot(0, 0, radius, LINEN), _shine(radius), *dimples)


def _shine(radius: float) -> str:
    return disc(-radius / 10, -radius / 10, radius * 0.86 - _PEN / 2, IVORY)


def card(x: float, y: float, *face: str, turn: float = 0, scale: float = 1) -> str:
    """38 by 52, with `face` drawn around its centre."""
    blank = inked(rounded(-19, -26, 38, 52, 5), IVORY, _PEN / scale)
    return place(x, y, blank, *face, turn=turn, scale=scale)


def gold_star(x: float, y: float, radius: float) -> str:
    return place(x, y, inked(star(radius), GOLD), shape(star(radius * 0.45), SUNLIGHT))


def arrowhead(x: float, y: float, turn: float, colour: str, scale: float = 1) -> str:
    """It points up before it is turned."""
    return place(x, y, inked("M-12 5L0-14L12 5Z", colour, _PEN / scale), turn=turn, scale=scale)


def pennant(x: float, y: float, height: float, colour: str = SCARLET) -> str:
    """A flag planted at (x, y)."""
    cloth = inked(f"M1 {-height}l25 10l-25 10Z", colour)
    return place(x, y, cloth, bar(f"M0 0V{-height}", IVORY, 2.6))


# A club stands on its head, with the heel at the origin, the shaft up and the toe to the right.
HEADS = {
    "wood": inked("M-3-14H3Q5-4 13-6C26-11 37-5 36 5C35 15 22 15 8 14Q-3 13-3 0Z", LEATHER)
    + shape("M11-3H25V13L11 12.6Z", SUNLIGHT)
    + line("M13 1H23M13 5H23M13 9H23", WOOD, 1.6),
    "iron": inked("M-3-14H3V-4Q4-1 8-2L27-9Q34-10 34-3L32 11Q31 16 25 15L3 11Q-3 9-3 2Z", SILVER)
    + line("M11 3L27-1M11 8H26", SLATE, 1.8),
    "putter": inked("M-3-14H3V0H29Q33 0 33 4V10Q33 14 29 14H-3Q-7 14-7 10V4Q-7 0-3 0Z", GOLD)
    + line("M-1 5H27", SUNLIGHT, 2.6),
}


def golf_club(head: str, length: float) -> str:
    grip = bar(f"M0 {-length}v22", LEATHER, 5)
    return bar(f"M0 0V{-length}", SILVER, 3) + grip + HEADS[head]


def raised_club(head: str, length: float) -> str:
    """Held at the origin with its head up, as in a bag."""
    return element("g", place(0, length, golf_club(head, length)), transform="scale(1 -1)")


def crown() -> str:
    """It stands on the origin."""
    tips = (dot(x, y, 4, IVORY) for x, y in ((-24, -25), (0, -32), (24, -25)))
    outline = "M-19 0L-24-25L-10-15L0-32L10-15L24-25L19 0Z"
    return inked(outline, GOLD) + "".join(tips) + disc(0, -9, 3.8, SCARLET)


def jesters_cap() -> str:
    """It stands on the origin."""
    side = "M-2-2C0-26 26-36 36-11Q24-18 21 0Z"
    bells = (dot(x, y, 5, SUNLIGHT) for x, y in ((-36, -8), (36, -8), (7, -41)))
    return (
        inked("M-11-4Q-14-30 6-40Q4-26 12-4Z", GOLD)
        + inked(side, CORAL)
        + flipped(inked(side, "#43c2b5"))
        + bar("M-20 0Q0-6 20 0", SUNLIGHT, 5)
        + "".join(bells)
    )


def golf_bag(crest: str) -> str:
    """Full of clubs, 86 tall around the origin."""
    return (
        place(-6, -4, flipped(raised_club("iron", 42)), scale=0.62, turn=-12)
        + place(5, -4, raised_club("iron", 50), scale=0.62, turn=4)
        + inked("M10 12Q25 12 25 22V35H10Z", GOLD)
        + inked("M-16-12H16L14 41H-14Z", SCARLET)
        + bar("M-16-12H16M-13 40H13", IVORY, 5)
        + crest
    )
