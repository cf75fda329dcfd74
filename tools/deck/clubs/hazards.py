"""The emblems of the clubs that work on hazards."""

from tools.deck.emblems import (
    HEADS,
    LIME,
    SCARLET,
    SILVER,
    SKY,
    arrowhead,
    ball,
    bar,
    dot,
    inked,
    pennant,
)
from tools.deck.palette import (
    BRASS,
    GOLD,
    GRASS,
    INK,
    IVORY,
    LEATHER,
    SEA,
    SUNLIGHT,
    WOOD,
)
from tools.deck.svg import (
    disc,
    line,
    place,
    ring,
    rounded,
    shape,
)


def _retriever() -> str:
    """A ball in a lifebelt."""
    band = line("M-5-23A24 24 0 0 1 5-23", SCARLET, 13)
    bands = (place(0, 0, band, turn=turn) for turn in range(45, 360, 90))
    return (
        place(
            0, -7, disc(0, 0, 20, SEA), ring(0, 0, 24, INK, 19), ring(0, 0, 24, IVORY, 14), *bands
        )
        + ball(0, -7, 10)
        + inked(
            "M-37 17Q-28 26-19 17Q-9 26 0 17Q9 26 19 17Q28 26 37 17Q28 38 0 48Q-28 38-37 17Z",
            "#4fb0e0",
        )
        + line("M-16 31Q-8 37 0 31Q8 37 16 31", IVORY, 2.6)
    )


def _mower() -> str:
    return (
        inked("M17 22L17-16L24 0L29-26L33-2L41-14L37 22Z", LIME)
        + bar("M-14 4L-29-30H-38", SILVER, 3.5)
        + inked(rounded(-11, -13, 23, 16, 4), GOLD)
        + inked("M-27 20V8Q-27 0-18 0H12Q26 2 28 20Z", SCARLET)
        + "".join(dot(x, 22, 10, IVORY) + disc(x, 22, 4, INK) for x in (-16, 15))
    )


def _weathervane() -> str:
    cock = (
        "M-22-27Q-20-36-12-34Q-6-32-5-21Q2-16 7-21C8-40 32-40 33-20Q27-27 22-24Q31-18 28-7"
        "Q25-14 20-14Q17 3 0 3Q-19 2-20-20L-29-23Z"
    )
    return (
        bar("M0 0V43", SILVER, 3.5)
        + inked("M-21-32Q-24-42-16-39Q-12-45-9-38Q-2-39-7-30Z", SCARLET)
        + inked(cock, GOLD)
        + disc(-15, -27, 2, INK)
        + line("M-7-10Q1-3 10-11", BRASS, 3)
        + bar("M-24 17H24", IVORY, 4)
        + arrowhead(-26, 17, -90, IVORY, 0.85)
        + arrowhead(26, 17, 90, IVORY, 0.85)
    )


def _sand_wedge() -> str:
    """A wedge digs into a heap of sand."""
    grains = ((-16, 30), (2, 38), (14, 29), (-3, 27))
    return (
        inked("M-40 12Q-20-2 2 8Q22 0 40 12Q30 38 0 48Q-30 38-40 12Z", SUNLIGHT)
        + "".join(disc(x, y, 2, BRASS) for x, y in grains)
        + place(-20, 3, bar("M0 0V-28", SILVER, 3), HEADS["iron"], scale=1.35, turn=-16)
        + "".join(disc(x, y, 3, SUNLIGHT) for x, y in ((1, -22), (-5, -31), (35, -12), (34, 0)))
        + ball(21, -28, 11)
    )


def _climber() -> str:
    peak = "M-36 24L-4-20L12 2L20-6L37 22Q20 38 0 44Q-20 38-36 24Z"
    return (
        pennant(-4, -17, 27)
        + inked(peak, LEATHER)
        + shape("M-4-18L12 4L20-4L35 22Q20 36 4 41L-3 16L2 4Z", WOOD)
        + inked("M-4-20L10-1L2 3L-4-3L-11 4L-18-1Z", IVORY)
    )


def _daredevil() -> str:
    """A ball goes through a hoop of fire."""
    fire = (
        "M0 38C-24 38-36 20-34 0Q-34-12-29-22L-23-13Q-23-28-13-37L-9-26Q-4-38 5-46Q6-34 13-27L20-36"
        "Q26-26 25-15L32-21Q36-8 34 4C33 24 20 38 0 38Z"
    )
    return (
        inked(fire, SCARLET)
        + place(0, 7, shape(fire, GOLD), scale=0.76)
        + disc(0, 9, 19, INK)
        + ball(0, 9, 13)
    )


def _souvenir() -> str:
    """A snow globe."""
    flakes = ((-17, -17), (-9, -28), (17, -4), (-20, -3), (12, -29))
    return (
        dot(0, -9, 31, SKY)
        + shape("M-24 9Q0-3 24 9Q14 21 0 21Q-14 21-24 9Z", GRASS)
        + "".join(disc(x, y, 2.6, IVORY) for x, y in flakes)
        + place(-5, 8, pennant(0, 0, 35), scale=0.9)
        + inked("M-20 18H20L25 35H-25Z", WOOD)
        + line("M-10 27H10", GOLD, 4.5)
    )


EMBLEMS = {
    "retriever": _retriever,
    "mower": _mower,
    "weathervane": _weathervane,
    "sand-wedge": _sand_wedge,
    "climber": _climber,
    "daredevil": _daredevil,
    "souvenir": _souvenir,
}
