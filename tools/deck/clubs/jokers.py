"""The emblems of the clubs that work on jokers."""

from tools.deck.emblems import (
    PINK,
    SCARLET,
    bar,
    dot,
    gold_star,
    golf_bag,
    inked,
    jesters_cap,
)
from tools.deck.palette import (
    CORAL,
    GOLD,
    INK,
    IVORY,
    RED,
    STEEL,
)
from tools.deck.svg import (
    disc,
    line,
    pair,
    place,
    rounded,
    shape,
)


def _jester() -> str:
    return (
        dot(0, 15, 22, "#f6cba4")
        + place(0, 4, jesters_cap())
        + pair(disc(8, 15, 2.8, INK), disc(14, 22, 3.6, PINK))
        + shape("M-9 23H9Q7 32 0 32Q-7 32-9 23Z", RED)
    )


def _caddie() -> str:
    return place(0, 0, golf_bag(gold_star(0, 13, 14)), turn=14)


def _hoarder() -> str:
    """A piggy bank for jokers."""
    return (
        gold_star(3, -27, 15)
        + line("M31 4Q42 2 38-6", PINK, 3.5)
        + inked(rounded(-18, 20, 12, 17, 3) + rounded(11, 20, 12, 17, 3), PINK)
        + inked(
            "M2-14C22-14 33-3 33 10C33 23 20 31 2 31C-12 31-23 27-27 19"
            "H-37V3H-28Q-26-3-22-6L-24-19L-11-12Q-5-14 2-14Z",
            PINK,
        )
        + line("M-3-7H12", INK, 3.6)
        + disc(-17, 4, 3, INK)
        + line("M-31 8V14", CORAL, 3)
        + line("M8 24Q22 22 26 12", CORAL, 3)
    )


def _quick_hands() -> str:
    fingers = "M-13 2L-18-24M-4 0L-5-32M5 0L8-30M12 4L20-20M-10 14L-27 2"
    palm = "M-16-2H16Q17 16 10 24H-10Q-17 16-16-2Z"
    glove = (
        line(palm, INK, 5.2)
        + bar(fingers, IVORY, 7.5)
        + shape(palm, IVORY)
        + line("M-5 4V14M4 4V14", STEEL, 2)
        + inked(rounded(-14, 23, 28, 11, 3), CORAL)
    )
    return line("M-33-16H-21M-36 15H-26M-30 26H-19", GOLD, 4.5) + place(7, 1, glove, turn=18)


def _encore() -> str:
    curtain = (
        inked("M4-30H33V31H20Q20 18 27 10Q8 0 4-30Z", SCARLET)
        + line("M16-22Q18-4 28 6", "#9c1f22", 2.2)
        + line("M25 11H33", GOLD, 4)
    )
    return (
        inked("M-33-30H33V31H-33Z", IVORY)
        + pair(curtain)
        + bar("M-32-30H32M-32 31H32", GOLD, 4)
        + gold_star(0, 10, 17)
    )


EMBLEMS = {
    "jester": _jester,
    "caddie": _caddie,
    "hoarder": _hoarder,
    "quick-hands": _quick_hands,
    "encore": _encore,
}
