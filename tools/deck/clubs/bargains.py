"""The emblems of the clubs that come at a price."""

from tools.deck.emblems import (
    PINK,
    SILVER,
    SKY,
    ball,
    bar,
    dot,
    inked,
)
from tools.deck.palette import (
    GOLD,
    INK,
    IVORY,
    LINEN,
    SUNLIGHT,
)
from tools.deck.svg import (
    disc,
    line,
    pair,
    place,
    ring,
    rounded,
    shape,
)


def _gambler() -> str:
    def die(*spots: tuple[int, int]) -> str:
        pips = (disc(10 * x, 10 * y, 4, INK) for x, y in spots)
        return inked(rounded(-19, -19, 38, 38, 7), IVORY) + "".join(pips)

    three = ((-1, -1), (0, 0), (1, 1))
    return place(16, -12, die(*three), turn=20) + place(
        -14, 12, die(*three, (1, -1), (-1, 1)), turn=-16
    )


def _purist() -> str:
    """A ball with a halo."""
    halo = "M-17-31A17 6 0 0 1 17-31A17 6 0 0 1-17-31Z"
    wing = inked("M14 0Q26-16 45-12Q44-2 37 1Q38 10 28 11Q26 18 14 15Z", SKY)
    return (
        pair(wing)
        + inked("M-11 20H11Q4 26 3.5 32L0 46L-3.5 32Q-4 26-11 20Z", GOLD)
        + ball(0, 2, 20)
        + bar(halo, GOLD, 4)
    )


def _shortcut() -> str:
    half = (
        inked("M-7 8L4-2L21-39Q2-26-7-4Z", SILVER)
        + bar("M-2 2L-10 16", GOLD, 5)
        + ring(-15, 25, 10, INK, 10)
        + ring(-15, 25, 10, GOLD, 5)
    )
    return place(0, 0, pair(half), dot(0, -1, 3, GOLD))


def _last_stand() -> str:
    """A candle burnt low."""
    flame = "M1-44C6-32 15-27 14-17C13-2-13-2-14-17C-14-26-3-31 1-44Z"
    return (
        disc(0, -18, 25, SUNLIGHT, 0.25)
        + inked(flame, GOLD)
        + shape("M0-27Q7-18 5-13Q0-8-5-13Q-7-18 0-27Z", IVORY)
        + line("M0-10V0", INK, 3)
        + ring(29, 13, 7, INK, 8.5)
        + ring(29, 13, 7, GOLD, 3.5)
        + inked("M-14 24V1Q-8-3 0 0Q8 2 14-2V24Z", IVORY)
        + line("M-7 3V11M6 5V15", LINEN, 4)
        + inked("M-29 21H29Q24 34 10 34H-10Q-24 34-29 21Z", GOLD)
    )


def _heartbreaker() -> str:
    crack = "L-5 20L5 9L-6-2L4-11Z"
    left = inked("M0-18C-6-34-35-34-35-11C-35 7-12 20 0 36" + crack, PINK)
    right = inked("M0-18C6-34 35-34 35-11C35 7 12 20 0 36" + crack, PINK)
    shine = line("M-27-12Q-26-21-17-21", IVORY, 3.5)
    return place(-4, 2, left, shine, turn=-7) + place(4, 3, right, turn=7)


EMBLEMS = {
    "gambler": _gambler,
    "purist": _purist,
    "shortcut": _shortcut,
    "last-stand": _last_stand,
    "heartbreaker": _heartbreaker,
}
