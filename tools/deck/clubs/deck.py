"""The emblems of the clubs that work on the deck."""

from tools.deck.emblems import (
    SCARLET,
    SKY,
    ball,
    bar,
    dot,
    inked,
)
from tools.deck.palette import (
    CORAL,
    GOLD,
    INK,
    IVORY,
    NAVY,
    SEA,
    STEEL,
    SUNLIGHT,
    WOOD,
)
from tools.deck.svg import (
    burst,
    disc,
    line,
    pair,
    place,
    rounded,
    shape,
)


def _rangefinder() -> str:
    barrel = (
        inked(rounded(9, -31, 16, 12, 3), GOLD)
        + inked("M7-21H27L38 12H3Z", NAVY)
        + dot(21, 13, 18, GOLD)
        + dot(21, 13, 12, SKY)
    )
    glints = line("M-27 12Q-26 7-21 6M15 12Q16 7 21 6", IVORY, 3)
    return inked(rounded(-9, -16, 18, 18, 2), STEEL) + pair(barrel) + glints


def _spare_balls() -> str:
    balls = (
        ball(x, y, 12) for x, y in ((0, -28), (-12, -15), (12, -15), (-21, -3), (21, -3), (0, -3))
    )
    return (
        "".join(balls)
        + inked("M-31 2H31L23 36H-23Z", GOLD)
        + bar("M-32 2H32", GOLD, 5)
        + line("M-16 8L-12 34M0 8V34M16 8L12 34M-25 20H25", WOOD, 2.4)
    )


def _boomerang() -> str:
    wood = (
        "M0-28C12-28 26-4 39 18C43 28 32 33 26 25C16 12 8-2 0-2"
        "C-8-2-16 12-26 25C-32 33-43 28-39 18C-26-4-12-28 0-28Z"
    )
    bands = pair(line("M17 9L27 1", SCARLET, 5), line("M23 17L32 10", NAVY, 3))
    return (
        place(-3, -4, inked(wood, GOLD), bands, disc(0, -15, 4.5, SCARLET), turn=-32)
        + line("M33 10Q34 32 8 36", IVORY, 3.5)
        + line("M14 29L7 36L15 41", IVORY, 3.5)
    )


def _early_bird() -> str:
    return (
        place(10, -10, shape(burst(12, 24, 33), GOLD), disc(0, 0, 21, SUNLIGHT))
        + bar("M-8 24V36M3 24V36", GOLD, 1.6)
        + inked("M-25-14L-40-8L-25-3Z", GOLD)
        + inked("M-27-8C-27-30 2-31 5-10Q18-2 38-10C34 16 18 27-2 27C-19 27-28 12-27-8Z", SKY)
        + shape("M-25.6-4Q-2-8 0 25.6C-18 26-26 12-25.6-4Z", CORAL)
        + inked("M0 2Q14-1 26 3Q20 17 8 14Q1 11 0 2Z", SEA, 2)
        + disc(-14, -13, 4.6, IVORY)
        + disc(-15, -13, 2.6, INK)
    )


def _closer() -> str:
    """An hourglass that has nearly run out."""
    return (
        inked(
            "M-21-31H21C21-10 5-7 5 0C5 7 21 10 21 31H-21C-21 10-5 7-5 0C-5-7-21-10-21-31Z", IVORY
        )
        + shape("M-10-12H10L1.5-3V12Q16 16 19 30H-19Q-16 16-1.5 12V-3Z", CORAL)
        + line("M-14-25Q-13-20-10-17", SKY, 3)
        + bar("M-23-33H23M-23 33H23", GOLD, 6)
    )


def _backswing() -> str:
    """A catapult, drawn back."""
    return (
        bar("M29-20L-22 20", SCARLET, 4)
        + bar("M12 36V8M12 8Q-7 0-7-30M12 8Q30 2 30-24", GOLD, 10)
        + bar("M-7-24L-31 8", SCARLET, 4)
        + ball(-24, 15, 13)
    )


EMBLEMS = {
    "rangefinder": _rangefinder,
    "spare-balls": _spare_balls,
    "boomerang": _boomerang,
    "early-bird": _early_bird,
    "closer": _closer,
    "backswing": _backswing,
}
