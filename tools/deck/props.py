"""What the golfers carry. Each thing is held at the origin and points up."""

from tools.deck.palette import (
    BRASS,
    CORAL,
    GOLD,
    INK,
    IVORY,
    LEATHER,
    LINEN,
    NAVY,
    RED,
    SEA,
    SLATE,
    STEEL,
    SUIT,
    SUNLIGHT,
    WOOD,
)
from tools.deck.suits import pip
from tools.deck.svg import (
    disc,
    flipped,
    line,
    oval,
    pair,
    place,
    polar,
    polygon,
    ring,
    rounded,
    shape,
)

CLUB_HEADS = {
    "wood": shape("M-3 10L-3-6C-4-19 8-23 20-21C33-19 36-7 28-2C20 3 8-2 3 10Z", WOOD)
    + shape("M-2-11C0-21 12-23 20-21C28-20 32-16 33-12C22-17 8-17-2-11Z", GOLD)
    + line("M8-8Q17-11 25-7", LEATHER, 2.2),
    "iron": shape("M-2.5 10V-7Q-2-13 4-15L25-22Q32-23 32-15L30-1Q29 3 24 2L5-2L2.5 10Z", SLATE)
    + shape("M1-5Q1-10 5-12L25-19Q29-20 29-15L27.5-3Q27-.5 24-1Z", STEEL)
    + line("M10-10L24-14M10-6.5L24-7", IVORY, 1.3),
    "putter": shape("M-2.5 8V-6H2.5V8Z" + rounded(-7, -15, 36, 11, 3.5), BRASS)
    + line("M-3-12H25", SUNLIGHT, 2.2),
}


def club(kind: str, length: float, shaft: str = SLATE, grip: str = INK) -> str:
    return (
        line(f"M0 0V{-length}", shaft, 3.8)
        + line("M0 20V-24", grip, 6.5)
        + place(0, -length, CLUB_HEADS[kind])
    )


def ball(radius: float) -> str:
    rows = ((3.2, range(60, 241, 60)), (6.6, range(45, 256, 30)))
    spots = [(0.0, 0.0), *(polar(reach, angle) for reach, angles in rows for angle in angles)]
    return place(
        0,
        0,
        disc(0, 0, 10, LINEN),
        disc(-1, -1, 8.6, IVORY),
        *(disc(x, y, 1, "#d8ccb0") for x, y in spots),
        scale=radius / 10,
    )


def tee(colour: str = GOLD) -> str:
    """Its cup is at the origin."""
    return shape("M-8-1H8Q3 4 2.4 10L1.6 26L0 31L-1.6 26L-2.4 10Q-3 4-8-1Z", colour)


def flag(height: float, colour: str = RED, pole: str = IVORY) -> str:
    """A small flag for the distance."""
    pennant = shape("M0-40Q8-39 11-36Q15-33 22-32Q14-30 10-27Q6-24 0-24Z", colour)
    return place(0, 0, pennant, line("M0 0V-40", pole, 2.2), scale=height / 40)


def flagstick(suit: str) -> str:
    return (
        shape("M0-158C14-164 26-152 46-157V-119C26-114 14-126 0-120Z", IVORY)
        + pip(suit, 24, -138, 24)
        + line("M0 44V-160", IVORY, 5)
        + line("M0-100V-82M0-62V-44M0 22V40", SUIT, 5)
        + disc(0, -163, 4.5, GOLD)
    )


def trophy(suit: str) -> str:
    return (
        pair(line("M17-58C36-64 35-36 12-33", BRASS, 4))
        + shape("M-21-64H21C21-38 13-26 4-22V12L13 19H-13L-4 12V-22C-13-26-21-38-21-64Z", GOLD)
        + shape("M11-64H21C21-38 13-26 4-22H0C8-30 11-44 11-64Z", BRASS, 0.6)
        + line("M-22-64H22", SUNLIGHT, 4.5)
        + line("M-14-56Q-14-44-10-37", SUNLIGHT, 2.5)
        + pip(suit, 0, -46, 16)
        + shape(rounded(-16, 18, 32, 9, 2), WOOD)
    )


def golf_bag(suit: str) -> str:
    """Its mouth is at the origin."""
    return (
        place(-9, 10, flipped(club("iron", 52)), turn=-9, scale=0.8)
        + place(9, 10, club("putter", 42), turn=10, scale=0.8)
        + place(0, 10, club("wood", 78), turn=-2, scale=0.8)
        + shape("M-21 0H21L19 96H-19Z", LEATHER)
        + shape("M-21 0H-12L-11 96H-19Z", WOOD, 0.5)
        + shape(rounded(-24, -5, 48, 13, 4), WOOD)
        + line("M-19 17H19", IVORY, 3)
        + disc(-1, 38, 12, IVORY)
        + pip(suit, -1, 38, 15)
    )


def umbrella(radius: float) -> str:
    """An open canopy seen from below, centred on the origin."""
    panels = (
        shape(
            polygon([(0, 0), polar(radius, 30 * index), polar(radius, 30 * index + 30)]),
            IVORY if index % 2 else CORAL,
        )
        for index in range(12)
    )
    tips = (disc(*polar(radius, 30 * index), 2.4, NAVY) for index in range(12))
    return "".join((*panels, disc(0, 0, radius * 0.68, NAVY, 0.1), *tips))


def scorecard() -> str:
    return (
        shape(rounded(-21, -52, 46, 56, 3), IVORY)
        + shape("M-21-41V-49Q-21-52-18-52H22Q25-52 25-49V-41Z", NAVY)
        + line("M-17-28H21M-17-15H21M-5-37V-3M9-37V-3", STEEL, 1.2)
        + ring(2, -21.5, 4, RED, 1.6)
        + line("M12-35L15-32L20-38M-14-34H-9M-14-21H-9", INK, 1.6)
    )


def pencil() -> str:
    return shape("M-3 16V-26H3V16Z", GOLD) + shape("M-3-26L0-36L3-26Z", INK)


def teacup() -> str:
    return (
        line("M13-20C27-23 25-7 10-7", IVORY, 3.2)
        + shape("M-17-25H17C17-9 11-2 6 0H-6C-11-2-17-9-17-25Z", IVORY)
        + line("M-15-18H15", SEA, 3)
        + line("M-17-25H17", GOLD, 2)
        + shape("M-25 0H25Q20 6 10 6H-10Q-20 6-25 0Z", LINEN)
        + line("M-5-32C-12-40 1-44-5-54M6-32C0-39 11-42 6-49", IVORY, 2.4, 0.85)
    )


def birdie() -> str:
    """A robin perched on the origin."""
    return (
        line("M-2 0V-6M3 0V-6", INK, 1.4)
        + shape("M-10-21L-17-19L-10-16Z", GOLD)
        + shape("M-11-18C-11-28 2-29 4-20Q10-16 21-21C18-9 10-4 1-4C-7-4-12-10-11-18Z", NAVY)
        + shape("M-11-17Q-1-19 1-4C-7-4-12-10-11-17Z", CORAL)
        + oval(6, -13, 6, 3, SEA)
        + disc(-5, -21, 1.4, IVORY)
    )


def sparkle(x: float, y: float, size: float, colour: str = IVORY) -> str:
    star = shape("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", colour)
    return place(x, y, star, scale=size / 10)


def laurel(radius: float, colour: str) -> str:
    """A wreath around the origin, open at the top."""
    leaves = shape("M0 0Q-3-10-17-12Q-13-1 0 0Q-8 9-18 7Q-11-2 0 0Z", colour)
    sprigs = (place(*polar(100, angle), leaves, turn=angle) for angle in range(170, 45, -11))
    (x0, y0), (x1, y1) = polar(100, 186), polar(100, 46)
    stem = line(f"M{x0:.1f} {y0:.1f}A100 100 0 0 0 {x1:.1f} {y1:.1f}", colour, 1.8)
    return place(0, 0, pair(stem, *sprigs), scale=radius / 100)
