"""The emblems of the clubs that lengthen runs, or reward them."""

from tools.deck.emblems import (
    LIME,
    SCARLET,
    SKY,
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
    NAVY,
    SAND,
    SEA,
    STEEL,
    SUNLIGHT,
)
from tools.deck.suits import pip
from tools.deck.svg import (
    disc,
    line,
    oval,
    pair,
    place,
    shape,
)


def _twins() -> str:
    twin = (
        dot(0, 0, 19, IVORY)
        + inked("M-19-7C-20-30 20-30 19-7Z", SKY)
        + inked("M-19-8H19Q0 3-19-8Z", NAVY)
        + dot(0, -26, 4, GOLD)
        + pair(disc(7, 3, 2.6, INK))
        + line("M-6 10Q0 15 6 10", INK, 2.4)
    )
    return pair(place(20, 7, twin, turn=6))


def _chipper() -> str:
    """A ball hops over a card."""
    return (
        card(0, 19, pip("D", 0, 0, 32, SCARLET), scale=0.72)
        + bar("M-32 12C-30-42 26-42 31 2", SUNLIGHT, 6)
        + arrowhead(31, 7, 174, SUNLIGHT)
        + ball(-31, 15, 10)
    )


def _wild_ace() -> str:
    wing = inked("M14-8Q26-26 46-26Q47-15 39-11Q44-3 34 2Q36 11 16 15Z", GOLD)
    letter = line("M-12 17L0-17L12 17M-7 7H7", INK, 6.5)
    return place(
        0,
        2,
        pair(wing, line("M24-7L38-11M24 2H33", INK, 1.8)),
        card(0, 0, letter, scale=1.2),
        turn=-8,
    )


def _red_carpet() -> str:
    return (
        inked("M-22-8H22V6H30V20H37V34H-37V20H-30V6H-22Z", IVORY)
        + line("M-22 6H22M-30 20H30", STEEL, 2.4)
        + inked("M-10-8H10L23 42H-23Z", SCARLET)
        + line("M-12 6H12M-16 20H16M-19 33H19", "#9c1f22", 2.4)
        + place(0, -13, crown(), scale=0.88)
    )


def _follow_through() -> str:
    """An arrow goes right through a card."""
    return place(
        0,
        0,
        bar("M-38 0H-10", LIME, 9),
        card(-6, 0, oval(0, 0, 5, 11, INK), turn=10, scale=1.2),
        line("M-2 0H28", INK, 14.2),
        arrowhead(27, 0, 90, LIME, 1.35),
        line("M-2 0H25", LIME, 9),
        turn=-18,
    )


def _momentum() -> str:
    """Newton's cradle."""
    return (
        bar("M-12-29L-28 2M0-29V18M24-29V18", IVORY, 2)
        + bar("M-22-29H28", SKY, 7)
        + ball(0, 21, 13)
        + ball(25, 21, 13)
        + dot(-29, 4, 13, GOLD)
        + disc(-33, 0, 4, SUNLIGHT)
    )


def _long_iron() -> str:
    """A ball struck so hard that it has a comet's tail."""
    tail = "M-12-17L-42-14L-25-7L-48 0L-25 7L-42 14L-12 17L22 17V-17Z"
    return place(
        0,
        0,
        inked(tail, SKY),
        shape("M20-11L-26 0L20 11Z", IVORY),
        ball(23, 0, 20),
        turn=-36,
    )


def _snowball() -> str:
    """A snowman, each ball bigger than the last."""
    return (
        bar("M-16 8L-34-4M-28 0L-29-9M16 8L34-4M28 0L29-9", SAND, 2.6)
        + ball(0, 20, 23)
        + dot(0, -12, 16, IVORY)
        + inked("M-14-1Q0 5 14-1V6L13 20H5V9Q-5 10-14 6Z", SEA)
        + inked("M-10-25V-42H10V-25Z", NAVY)
        + bar("M-16-25H16", SKY, 3)
        + pair(disc(6, -15, 2.3, INK))
        + shape("M-2-12L13-8L-2-5Z", CORAL)
    )


EMBLEMS = {
    "twins": _twins,
    "chipper": _chipper,
    "wild-ace": _wild_ace,
    "red-carpet": _red_carpet,
    "follow-through": _follow_through,
    "momentum": _momentum,
    "long-iron": _long_iron,
    "snowball": _snowball,
}
