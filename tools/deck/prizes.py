"""Trophies, medals and the crown. A trophy stands on the origin and is about 230 tall."""

from typing import NamedTuple

from tools.colours import mix
from tools.deck import joker, props
from tools.deck.heads import crown
from tools.deck.palette import (
    BRASS,
    CORAL,
    FAIRWAY,
    GOLD,
    GRASS,
    INK,
    IVORY,
    NAVY,
    PINE,
    RED,
    SEA,
    SUIT,
    SUNLIGHT,
    WOOD,
)
from tools.deck.svg import (
    disc,
    document,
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
_BRONZE, _SILVER, _GOLD = METALS.values()


def _star(radius: float) -> str:
    return polygon(polar(radius * (0.46 if step % 2 else 1), 36 * step) for step in range(10))


def _plinth(half: float, height: float, metal: Metal, colour: str = WOOD) -> str:
    top, plate = -height, half * 0.52
    return (
        shape(rounded(-half, top, 2 * half, height, 3), colour)
        + shape(f"M{half - 14} {top}h11q3 0 3 3V0h-14Z", INK, 0.22)
        + shape(rounded(-half - 7, -8, 2 * half + 14, 8, 3), mix(colour, INK, 0.35))
        + line(f"M{-half + 2} {top + 1}H{half - 2}", mix(colour, IVORY, 0.25), 3)
        + shape(rounded(-plate, top + 8, 2 * plate, height - 20, 2), metal.body)
        + line(f"M{-plate * 0.6:.1f} {top / 2 - 2}H{plate * 0.6:.1f}", metal.dark, 1.8)
    )


def _turned(half_outline: str, metal: Metal) -> str:
    """Metal that is round about the upright: its right half, mirrored, with that half in shade."""
    whole = pair(line(half_outline, metal.dark, 3)) + pair(shape(half_outline, metal.body))
    return whole + shape(half_outline, metal.shade, 0.45)


def _handles(course: str, metal: Metal, width: float = 6) -> str:
    return pair(line(course, metal.dark, width + 3), line(course, metal.body, width))


def _rim(half: float, y: float, metal: Metal) -> str:
    return line(f"M{-half} {y}H{half}", metal.dark, 10) + line(
        f"M{-half} {y}H{half}", metal.shine, 7
    )


def _club_cup() -> str:
    return (
        _handles("M40-140C76-150 74-98 28-92", _BRONZE)
        + _turned("M0-152H46C46-104 32-80 8-73V-50Q10-40 27-38V-30H0Z", _BRONZE)
        + _rim(47, -152, _BRONZE)
        + _rim(10, -68, _BRONZE)
        + line("M-34-138Q-33-112-23-97", _BRONZE.shine, 4.5)
        + oval(0, -97, 15, 4, _BRONZE.dark)
        + place(-5, -97, props.flag(40, IVORY))
        + _plinth(38, 30, _BRONZE)
    )


def _silver_jug() -> str:
    return (
        _handles("M20-166C70-196 78-132 40-112", _SILVER, 5)
        + _turned(
            "M0-186H29C18-170 18-158 26-148C58-122 46-84 9-72V-54Q12-43 30-41V-32H0Z", _SILVER
        )
        + _rim(29, -186, _SILVER)
        + _rim(20, -158, _SILVER)
        + _rim(11, -68, _SILVER)
        + line("M-27-135Q-39-115-28-97", _SILVER.shine, 4.5)
        + disc(0, -113, 21, NAVY)
        + ring(0, -113, 21, _SILVER.shine, 2.5)
        + place(0, -113, props.ball(13))
        + _plinth(42, 32, _SILVER, NAVY)
    )


def _gold_cup() -> str:
    return (
        _handles("M48-160C96-186 92-118 56-110C40-106 48-90 58-96", _GOLD)
        + _turned("M0-198Q10-198 14-190Q42-186 48-170H0Z", _GOLD)
        + place(0, -209, disc(0, 0, 14.5, _GOLD.dark), props.ball(13))
        + _turned("M0-168H53C55-116 38-86 9-78V-56Q12-45 33-43V-34H0Z", _GOLD)
        + _rim(54, -168, _GOLD)
        + _rim(12, -73, _GOLD)
        + line("M-41-153Q-40-124-29-106", _GOLD.shine, 4.5)
        + place(0, -126, props.laurel(27, _GOLD.dark), shape(_star(16), RED))
        + _plinth(47, 34, _GOLD, "#7a1f2b")
    )


def _champions_cup() -> str:
    ribbon = shape("M72-152Q96-120 84-62L75-73L63-66Q78-112 66-148Z", RED)
    ribbon += line("M71-140Q84-112 75-78", IVORY, 2.4)
    jewels = (disc(x, -165, 4.2, SEA if x % 40 else RED) for x in range(-40, 41, 20))
    return (
        pair(ribbon)
        + _handles("M52-170C104-204 100-126 60-118C44-114 50-98 60-104", _GOLD, 7)
        + place(0, -183, crown(5, 42, 38, IVORY).replace(SUIT, RED), scale=1.05)
        + _turned("M0-180H58C60-124 42-98 10-90V-72Q13-62 33-60V-52H0Z", _GOLD)
        + shape("M-57-173H57L56-157H-56Z", _GOLD.dark, 0.35)
        + "".join(jewels)
        + _rim(59, -179, _GOLD)
        + _rim(13, -85, _GOLD)
        + line("M-45-148Q-42-130-33-117", _GOLD.shine, 4.5)
        + disc(0, -127, 23, PINE)
        + place(0, -127, props.laurel(18, GOLD), props.ball(10))
        + shape(rounded(-42, -54, 84, 22, 3), FAIRWAY)
        + line("M-41-53H41", GOLD, 3)
        + "".join(place(x, -42, shape(_star(6), GOLD)) for x in (-27, -9, 9, 27))
        + _plinth(58, 32, _GOLD, "#1d5a41")
    )


def _milestone(colour: str, emblem: str) -> str:
    """Arcade's trophies are one shape: an enamel disc, ringed with bulbs like a fairground sign."""
    bulbs = (disc(*polar(65, angle), 3.8, IVORY) for angle in range(0, 360, 20))
    face = (
        disc(0, 0, 74, _GOLD.dark),
        disc(0, 0, 72, GOLD),
        ring(0, 0, 65, BRASS, 10),
        *bulbs,
        disc(0, 0, 57, colour),
        disc(0, 0, 44, IVORY, 0.12),
    )
    return (
        _turned("M0-70H9V-52Q12-41 30-39V-30H0Z", _GOLD)
        + place(0, -134, *face, emblem)
        + _plinth(42, 30, _GOLD, "#43356f")
    )


def _milestones() -> list[str]:
    bolt = "M10-50L-28 8H-5L-13 50L29-12H5Z"
    return [
        _milestone("#43356f", place(0, 27, joker.cap(), scale=0.72)),
        _milestone(
            RED, line(bolt, _GOLD.dark, 4) + shape(bolt, GOLD) + place(27, 22, props.ball(13))
        ),
        _milestone(
            NAVY,
            place(0, 3, line(_star(46), _GOLD.dark, 4), shape(_star(46), GOLD))
            + place(0, 3, shape(_star(25), SUNLIGHT)),
        ),
        _milestone(
            FAIRWAY,
            props.laurel(45, GOLD)
            + oval(0, 23, 23, 7, GRASS)
            + place(-8, 23, props.flag(64, CORAL))
            + place(10, 20, props.ball(5)),
        ),
        *(_milestone(NAVY, props.ball(12 + 2 * index)) for index in range(12)),
    ]


def _medal(metal: Metal, ribbon: str) -> str:
    band = shape("M-62-232H-20L22-140L-14-124Z", ribbon) + line("M-41-229L2-136", IVORY, 8)
    beads = (disc(*polar(64, angle), 1.9, metal.dark, 0.55) for angle in range(0, 360, 10))
    face = (
        disc(0, 0, 73, metal.dark),
        disc(0, 0, 70, metal.body),
        shape("M49.5-49.5A70 70 0 0 1-49.5 49.5Z", metal.shade, 0.5),
        *beads,
        disc(0, 0, 58, metal.shade),
        disc(1, 1.5, 55, metal.body),
        props.laurel(45, metal.dark),
        oval(0, 23, 21, 6, metal.dark),
        place(-7, 24, props.flag(62, metal.dark, metal.dark)),
        place(-8, 22, props.flag(62, metal.shine, metal.shine)),
        line("M-58-26A64 64 0 0 1-24-59", metal.shine, 4.5),
    )
    return pair(band) + shape(rounded(-19, -156, 38, 16, 4), metal.dark) + place(0, -76, *face)


def prizes() -> dict[str, str]:
    """The text of each prize's file, by its name."""
    cups = (_club_cup(), _silver_jug(), _gold_cup(), _champions_cup())
    ribbons = (FAIRWAY, "#2b5785", RED)
    standing = {
        **{f"trophy-{index}": cup for index, cup in enumerate(cups)},
        **{f"milestone-{index}": prize for index, prize in enumerate(_milestones())},
    }
    return {
        **{name: document(200, 240, place(100, 238, prize)) for name, prize in standing.items()},
        **{
            f"medal-{name}": document(160, 240, place(80, 238, _medal(metal, ribbon)))
            for (name, metal), ribbon in zip(METALS.items(), ribbons, strict=True)
        },
        "crown": document(90, 60, place(45, 54, crown(5, 46, 31, IVORY).replace(SUIT, RED))),
    }
