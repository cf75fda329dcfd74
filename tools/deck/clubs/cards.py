"""The emblems of the clubs that reward certain cards."""

from tools.deck import props
from tools.deck.emblems import (
    LIME,
    SCARLET,
    SILVER,
    arrowhead,
    ball,
    bar,
    card,
    crown,
    dot,
    inked,
)
from tools.deck.palette import (
    CORAL,
    GOLD,
    INK,
    IVORY,
    LEATHER,
    SAND,
    STEEL,
    SUNLIGHT,
    WOOD,
)
from tools.deck.suits import pip
from tools.deck.svg import (
    disc,
    line,
    pair,
    place,
    rounded,
    shape,
)

_TAN = "#e0a35c"


def _zigzag() -> str:
    return bar("M-32 22L-17-16L1 20L20-16", GOLD, 10) + arrowhead(23, -22, 28, GOLD, 1.3)


def _ladder() -> str:
    rungs = "".join(f"M-14 {y}H14" for y in (-21, 0, 21))
    ladder = bar("M-14-35V36M14-35V36" + rungs, SUNLIGHT, 7)
    return place(-12, 1, ladder, turn=6) + bar("M26 24V-6", LIME, 8) + arrowhead(26, -11, 0, LIME)


def _slide() -> str:
    return (
        bar("M-32-20V36M-19-20V36M-32 0H-19M-32 18H-19", IVORY, 3)
        + bar("M-32-20H-20C2-20 0 29 31 29", CORAL, 12)
        + ball(17, -7, 12)
        + line("M-3-33L4-24M10-36L14-27", IVORY, 3)
    )


def _matched_set() -> str:
    spade = pip("S", 0, 0, 28, INK)
    return card(-16, -10, spade, turn=-12) + card(17, 12, spade, turn=10)


def _chequers() -> str:
    dark = "".join(
        f"M{x} {y}h19v19h-19Z" for x, y in ((-9.5, -28.5), (-28.5, -9.5), (9.5, -9.5), (-9.5, 9.5))
    )
    board = inked(rounded(-34, -34, 68, 68, 5), IVORY) + shape("M-28.5-28.5h57v57h-57Z", SCARLET)
    return place(0, 1, board, shape(dark, INK), turn=-8)


def _royal_wood() -> str:
    """A crown on a cushion."""
    cushion = "M-33 15Q0 8 33 15Q29 24 33 33Q0 39-33 33Q-29 24-33 15Z"
    return (
        inked(cushion, SCARLET)
        + place(0, 20, crown(), scale=1.3)
        + props.sparkle(-22, -33, 9)
        + props.sparkle(24, -35, 7)
    )


def _digger() -> str:
    spade = (
        bar("M0-28V4", LEATHER, 6)
        + bar("M-9-40H9Q9-27 0-27Q-9-27-9-40Z", GOLD, 3.5)
        + inked("M-17-3H17V16Q15 30 0 37Q-15 30-17 16Z", SILVER)
        + shape("M0-2H16V16Q14 29 0 35Z", STEEL)
    )
    return (
        place(2, 0, spade, turn=18, scale=1.1)
        + inked("M-36 40Q-30 22-17 24Q-8 32 4 27Q26 18 36 40Z", _TAN)
        + dot(-28, 5, 5, SAND)
        + dot(-22, -11, 3.6, SAND)
        + dot(29, 11, 4.4, SAND)
    )


def _sweeper() -> str:
    broom = (
        bar("M0-46V0", LEATHER, 5)
        + inked("M-10-2H10Q21 14 24 36Q0 43-24 36Q-21 14-10-2Z", GOLD)
        + line("M-8 16L-12 37M0 16V39M8 16L12 37", WOOD, 2)
        + inked(rounded(-14, -3, 28, 10, 3), SCARLET)
    )
    return place(2, 0, broom, turn=32) + props.sparkle(-23, -22, 13) + props.sparkle(28, 25, 10)


def _old_faithful() -> str:
    """A dog that has brought the ball back."""
    return (
        inked(
            "M0-33C18-33 25-20 25-2C25 16 16 26 0 26C-16 26-25 16-25-2C-25-20-18-33 0-33Z",
            _TAN,
        )
        + pair(inked("M14-31C34-36 42-8 37 10C34 19 24 16 23 6C22-8 20-20 14-31Z", WOOD))
        + shape("M-3-31H3L6-4H-6Z", IVORY)
        + ball(0, 27, 12)
        + inked("M0-6C13-6 19 6 17 14C15 23 4 22 0 16C-4 22-15 23-17 14C-19 6-13-6 0-6Z", IVORY)
        + shape("M-7 1Q0-3 7 1Q6 9 0 10Q-6 9-7 1Z", INK)
        + line("M0 9V16", INK, 2)
        + pair(disc(11, -12, 3.6, INK), line("M8-20L15-19", IVORY, 2.6))
    )


EMBLEMS = {
    "zigzag": _zigzag,
    "ladder": _ladder,
    "slide": _slide,
    "matched-set": _matched_set,
    "chequers": _chequers,
    "royal-wood": _royal_wood,
    "digger": _digger,
    "sweeper": _sweeper,
    "old-faithful": _old_faithful,
}
