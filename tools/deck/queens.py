"""The four queens."""

from tools.deck import bodies, props, scenery
from tools.deck.heads import Face, crown, spectacles
from tools.deck.palette import (
    CORAL,
    FAIRWAY,
    GOLD,
    GRASS,
    IVORY,
    NAVY,
    RED,
    SAND,
    SLATE,
    SUIT,
    WOOD,
)
from tools.deck.suits import pip
from tools.deck.svg import disc, flipped, line, oval, pair, place, polar, ring, shape

_LASHES = ("lashes", "lashes")


def _pearls() -> str:
    beads = (disc(*polar(19, angle), 3.1, IVORY) for angle in range(100, 261, 20))
    return "".join(beads)


def spades() -> str:
    """The long hitter, who rests her driver across her shoulders."""
    hair = "#20202c"
    face = Face("#f3cfa6", hair, "oval", "small", _LASHES, "lips", brow_weight=1.8)
    head = (
        shape(
            "M0-47C-30-47-42-24-41 4C-41 20-40 30-28 34H30C42 30 42 18 41 2C41-26 28-47 0-47Z", hair
        ),
        face.draw(),
        shape("M-36-14C-32-50 34-52 35-14Q6-19-19-14C-22 2-21 16-12 25C-30 30-40 12-36-14Z", hair),
        line("M-27-22Q-22-33-12-36", SLATE, 2.4),
        place(0, -35, crown(5, 32, 23, IVORY)),
    )
    figure = (
        place(-76, -8, props.club("wood", 146), turn=90),
        bodies.arm((-42, 24), (-72, 62), (-76, 5), SUIT, GOLD),
        bodies.resting_arm(1, SUIT),
        bodies.torso(
            SUIT, bodies.diamonds(62, 22, 34, 4, IVORY), bodies.diamonds(62, 22, 34, 2, CORAL)
        ),
        bodies.neck(face),
        bodies.collar(),
        bodies.bow_tie(GOLD),
        place(0, -47, *head, turn=5),
        place(-76, -8, bodies.glove(), turn=90),
    )
    return (
        scenery.sky("#e58f94", "#fbdcc0")
        + scenery.halo(-2, -56, IVORY)
        + scenery.peaks("#9a8bb0")
        + scenery.turf("#7fba78", GRASS)
        + line("M66-84Q78-108 90-119", IVORY, 2, 0.7)
        + place(94, -123, props.ball(5.5))
        + place(-2, 0, *figure)
    )


def hearts() -> str:
    """She tends the flag."""
    hair = "#2b1c1c"
    face = Face("#9a5f3c", hair, "oval", "broad", _LASHES, "lips", "#8f1f2a", 2)
    curls = (disc(*polar(38, angle), 15, hair) for angle in range(-125, 126, 25))
    head = (
        place(0, -10, disc(0, 0, 40, hair), *curls),
        face.draw(),
        shape("M-31-2C-38-54 38-56 33-4C30-18 20-27 3-27C-14-27-25-18-31-2Z", hair),
        line("M-44-14q0-7 6-8M-38-34q3-6 9-5M41-22q4 3 3 9M-44 6q-2-5 1-8", "#5a3d36", 2),
        ring(-30, 21, 7.5, GOLD, 2.6),
        ring(33, 20, 6.5, GOLD, 2.6),
        place(1, -38, crown(5, 36, 25, IVORY)),
    )
    figure = (
        bodies.torso(SUIT, line("M-45 62H45", IVORY, 6), line("M-44 73H44", GOLD, 3)),
        bodies.resting_arm(-1, SUIT),
        shape("M-20 1C-20 36 20 36 20 1L12-5H-12Z", face.skin),
        line("M-21 2C-21 37 21 37 21 2", GOLD, 3),
        bodies.neck(face),
        _pearls(),
        pip("H", 28, 42, 13, IVORY),
        place(0, -47, *head, turn=-4),
        bodies.arm((44, 24), (58, 80), (72, 46), SUIT),
        place(73, 34, props.flagstick("H"), bodies.glove(), turn=1),
    )
    return (
        scenery.sky("#74b6d4", "#e0f0e0")
        + scenery.halo(-18, -56)
        + scenery.hills("#86b5a0")
        + scenery.tree(92, 22, 0.9, FAIRWAY)
        + scenery.turf()
        + place(-18, 0, *figure)
    )


def diamonds() -> str:
    """The star of the seaside links, under a golf umbrella."""
    hair, shine = "#dd9f3e", "#f6d07a"
    face = Face("#fad7bc", WOOD, "oval", "small", _LASHES, "lips", brow_weight=1.8)
    head = (
        shape(
            "M0-47C-28-47-40-28-38-8C-48 4-38 14-44 24C-52 42-30 54-14 44H18C36 54 54 40 45 24"
            "C40 14 48 4 39-8C40-30 26-47 0-47Z",
            "#b9782c",
        ),
        face.draw(),
        shape(
            "M14-30C4-14-12-22-20-8C-26 2-18 12-24 22C-28 30-22 36-20 42C-40 48-48 34-41 22"
            "C-36 12-46 4-37-9C-40-54 38-62 38-10C42 2 36 8 33 12C33-6 24-14 14-30Z",
            hair,
        ),
        line("M4-31C-6-23-22-28-28-12M-31 2C-28 12-38 22-33 34M24-28Q32-20 34-10", shine, 2.2),
        disc(20, 22, 1.1, WOOD),
        place(0, -35, crown(3, 34, 22, IVORY), turn=-4),
    )
    figure = (
        place(-4, -56, props.umbrella(84)),
        bodies.torso(SUIT, bodies.diamonds(58, 17, 26, 5, IVORY)),
        bodies.resting_arm(-1, SUIT),
        bodies.neck(face),
        line("M8-30L56 62", NAVY, 4),
        shape(
            "M-15-3Q0 7 15-3L16 6Q0 18-16 6ZM-6 10Q-22 20-22 38Q-8 30-6 10Q-6 28 4 36Q6 20-6 10Z",
            GOLD,
        ),
        place(0, -47, *head, turn=-6),
        bodies.arm((44, 24), (70, 76), (54, 50), SUIT),
        place(45, 41, bodies.hand(face), turn=-27),
    )
    return (
        scenery.sky("#58a9c4", "#cdeae6")
        + scenery.sea()
        + scenery.sailboat(92, -4)
        + scenery.gulls(78, -126, IVORY)
        + scenery.turf(SAND, GRASS)
        + place(-8, 0, *figure)
    )


def clubs() -> str:
    """The grand old lady of the club, who stops for tea at the turn."""
    hair, strand = "#eceae6", "#b5b7bd"
    face = Face("#dba67c", SLATE, "round", "small", _LASHES, "lips", "#a8404a", 1.8)
    waves = ((-31, -16, 13), (-35, 0, 10), (32, -16, 12), (35, -1, 8))
    head = (
        oval(0, -24, 36, 25, strand),
        *(disc(x, y + 3, r, strand) for x, y, r in waves),
        face.draw(),
        shape(
            "M6-29C-4-16-18-22-24-4C-46 0-48-26-32-32"
            "C-26-54 28-54 34-32C46-24 44-4 31-5C28-20 14-18 6-29Z",
            hair,
        ),
        line("M-2-31C-12-24-26-28-32-12M14-31C22-24 32-26 35-14", strand, 1.8),
        line("M-10 21Q-10 25-8 28M21 20Q21 24 19 27", face.shade, 1.5),
        spectacles(RED),
        disc(-30, 16, 3.6, IVORY),
        place(1, -38, crown(5, 32, 24, IVORY)),
    )
    cardigan = (
        shape("M-17-1H17L11 88H-11Z", CORAL),
        pair(line("M19 2Q14 40 13 86", GOLD, 3)),
        *(disc(20, y, 2.3, IVORY) for y in (44, 58, 72)),
        pip("C", -30, 32, 15, GOLD),
    )
    figure = (
        bodies.torso(SUIT, *cardigan),
        bodies.neck(face),
        _pearls(),
        place(0, -45, *head, turn=3),
        bodies.arm((-44, 24), (-58, 80), (-68, 56), SUIT),
        place(-69, 46, flipped(props.club("wood", 132), bodies.glove()), turn=1),
        bodies.arm((44, 24), (56, 80), (67, 54), SUIT),
        place(69, 47, bodies.open_hand(face)),
        place(77, 25, props.teacup()),
    )
    return (
        scenery.sky("#e9a94f", "#fbe6b4")
        + scenery.halo(0, -56, "#d9774a")
        + scenery.hills("#c9a05a")
        + scenery.tree(-93, 20, 1.0, "#b8502f")
        + scenery.cloud(80, -112)
        + scenery.turf("#8fb060", GRASS)
        + "".join(figure)
    )
