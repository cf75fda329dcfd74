"""Trophies, medals and the crown. A trophy stands on the origin and is about 230 tall."""

from tools.deck import props
from tools.deck.heads import crown
from tools.deck.metalwork import BRONZE, GILT, METALS, STERLING, Metal, plinth, turned
from tools.deck.milestones import milestones
from tools.deck.palette import (
    FAIRWAY,
    GOLD,
    IVORY,
    NAVY,
    PINE,
    RED,
    SEA,
    SUIT,
)
from tools.deck.svg import (
    disc,
    document,
    line,
    oval,
    pair,
    place,
    polar,
    ring,
    rounded,
    shape,
    star,
)


def _handles(course: str, metal: Metal, width: float = 6) -> str:
    return pair(line(course, metal.dark, width + 3), line(course, metal.body, width))


def _rim(half: float, y: float, metal: Metal) -> str:
    return line(f"M{-half} {y}H{half}", metal.dark, 10) + line(
        f"M{-half} {y}H{half}", metal.shine, 7
    )


def _club_cup() -> str:
    return (
        _handles("M40-140C76-150 74-98 28-92", BRONZE)
        + turned("M0-152H46C46-104 32-80 8-73V-50Q10-40 27-38V-30H0Z", BRONZE)
        + _rim(47, -152, BRONZE)
        + _rim(10, -68, BRONZE)
        + line("M-34-138Q-33-112-23-97", BRONZE.shine, 4.5)
        + oval(0, -97, 15, 4, BRONZE.dark)
        + place(-5, -97, props.flag(40, IVORY))
        + plinth(38, 30, BRONZE)
    )


def _silver_jug() -> str:
    return (
        _handles("M20-166C70-196 78-132 40-112", STERLING, 5)
        + turned(
            "M0-186H29C18-170 18-158 26-148C58-122 46-84 9-72V-54Q12-43 30-41V-32H0Z", STERLING
        )
        + _rim(29, -186, STERLING)
        + _rim(20, -158, STERLING)
        + _rim(11, -68, STERLING)
        + line("M-27-135Q-39-115-28-97", STERLING.shine, 4.5)
        + disc(0, -113, 21, NAVY)
        + ring(0, -113, 21, STERLING.shine, 2.5)
        + place(0, -113, props.ball(13))
        + plinth(42, 32, STERLING, NAVY)
    )


def _gold_cup() -> str:
    return (
        _handles("M48-160C96-186 92-118 56-110C40-106 48-90 58-96", GILT)
        + turned("M0-198Q10-198 14-190Q42-186 48-170H0Z", GILT)
        + place(0, -209, disc(0, 0, 14.5, GILT.dark), props.ball(13))
        + turned("M0-168H53C55-116 38-86 9-78V-56Q12-45 33-43V-34H0Z", GILT)
        + _rim(54, -168, GILT)
        + _rim(12, -73, GILT)
        + line("M-41-153Q-40-124-29-106", GILT.shine, 4.5)
        + place(0, -126, props.laurel(27, GILT.dark), shape(star(16), RED))
        + plinth(47, 34, GILT, "#7a1f2b")
    )


def _globe() -> str:
    """It rises from the cup, and leaves room on top for the crown of an unaided win."""
    meridians = line("M0-36V36", GOLD, 2) + pair(line("M0-36C27-24 27 24 0 36", GOLD, 2))
    parallels = line("M-36 0H36M-30-19Q0-12 30-19", GOLD, 2)
    return disc(0, 0, 36, SEA) + meridians + parallels + ring(0, 0, 36, GILT.dark, 3)


def _champions_cup() -> str:
    ribbon = shape("M72-152Q96-120 84-62L75-73L63-66Q78-112 66-148Z", RED)
    ribbon += line("M71-140Q84-112 75-78", IVORY, 2.4)
    jewels = (disc(x, -165, 4.2, SEA if x % 40 else RED) for x in range(-40, 41, 20))
    return (
        pair(ribbon)
        + _handles("M52-170C104-204 100-126 60-118C44-114 50-98 60-104", GILT, 7)
        + place(0, -193, _globe())
        + turned("M0-180H58C60-124 42-98 10-90V-72Q13-62 33-60V-52H0Z", GILT)
        + shape("M-57-173H57L56-157H-56Z", GILT.dark, 0.35)
        + "".join(jewels)
        + _rim(59, -179, GILT)
        + _rim(13, -85, GILT)
        + line("M-45-148Q-42-130-33-117", GILT.shine, 4.5)
        + disc(0, -127, 23, PINE)
        + place(0, -127, props.laurel(18, GOLD), props.ball(10))
        + shape(rounded(-42, -54, 84, 22, 3), FAIRWAY)
        + line("M-41-53H41", GOLD, 3)
        + "".join(place(x, -42, shape(star(6), GOLD)) for x in (-27, -9, 9, 27))
        + plinth(58, 32, GILT, "#1d5a41")
    )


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
        **{f"milestone-{each.value}": prize for each, prize in milestones().items()},
    }
    return {
        **{name: document(200, 240, place(100, 238, prize)) for name, prize in standing.items()},
        **{
            f"medal-{name}": document(160, 240, place(80, 238, _medal(metal, ribbon)))
            for (name, metal), ribbon in zip(METALS.items(), ribbons, strict=True)
        },
        "crown": document(90, 60, place(45, 54, crown(5, 46, 31, IVORY).replace(SUIT, RED))),
    }
