"""The metals of the prizes, and the parts that trophies share."""

from typing import NamedTuple

from tools.colours import mix
from tools.deck.palette import (
    BRASS,
    GOLD,
    INK,
    IVORY,
    SUNLIGHT,
    WOOD,
)
from tools.deck.svg import (
    line,
    pair,
    rounded,
    shape,
)


class Metal(NamedTuple):
    dark: str
    shade: str
    body: str
    shine: str


METALS = {
    "bronze": Metal("#6f3a1e", "#a85f30", "#d08a4f", "#f5cfa0"),
    "silver": Metal("#566772", "#97a7b2", "#ced8de", "#ffffff"),
    "gold": Metal("#8a5a1c", BRASS, GOLD, SUNLIGHT),
}
BRONZE, STERLING, GILT = METALS.values()


def plinth(half: float, height: float, metal: Metal, colour: str = WOOD) -> str:
    top, plate = -height, half * 0.52
    return (
        shape(rounded(-half, top, 2 * half, height, 3), colour)
        + shape(f"M{half - 14} {top}h11q3 0 3 3V0h-14Z", INK, 0.22)
        + shape(rounded(-half - 7, -8, 2 * half + 14, 8, 3), mix(colour, INK, 0.35))
        + line(f"M{-half + 2} {top + 1}H{half - 2}", mix(colour, IVORY, 0.25), 3)
        + shape(rounded(-plate, top + 8, 2 * plate, height - 20, 2), metal.body)
        + line(f"M{-plate * 0.6:.1f} {top / 2 - 2}H{plate * 0.6:.1f}", metal.dark, 1.8)
    )


def turned(half_outline: str, metal: Metal) -> str:
    """Metal that is round about the upright: its right half, mirrored, with that half in shade."""
    whole = pair(line(half_outline, metal.dark, 3)) + pair(shape(half_outline, metal.body))
    return whole + shape(half_outline, metal.shade, 0.45)
