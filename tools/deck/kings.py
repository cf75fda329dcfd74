"""The four kings."""

from tools.deck import bodies, props, scenery
from tools.deck.heads import Face, crown, spectacles
from tools.deck.palette import (
    BRASS,
    CORAL,
    FAIRWAY,
    GOLD,
    GRASS,
    INK,
    IVORY,
    LINEN,
    NAVY,
    PINE,
    RED,
    SAND,
    SUIT,
)
from tools.deck.suits import pip
from tools.deck.svg import disc, flipped, line, pair, place, shape


def spades() -> str:
    """The old champion, in ermine, with a driver for a sword."""
    face = Face("#96603f", IVORY, "square", "broad", brow_weight=3.4)
    head = (
        shape("M-28-28C-40-20-38 0-32 4H33C39-4 40-20 30-28Z", LINEN),
        face.draw(),
        shape(
            "M-26 2C-22 18-12 20 5 19C20 20 28 16 31 2C38 30 26 58 5 70C-16 60-34 34-26 2Z", IVORY
        ),
        line("M-14 36Q-11 49-3 56M6 43V60M22 36Q20 47 14 54", LINEN, 2),
        shape("M-6 27H17Q14 38 5.5 38Q-3 38-6 27Z", face.skin),
        line("M-2 30Q5.5 36 13 30", "#4a1a16", 2),
        place(5.5, 0, pair(shape("M0 20C8 16 15 22 24 23C19 32 6 30 0 26Z", LINEN))),
        place(1, -21, crown(5, 42)),
    )
    spots = "M24 14v5M42 18v5M56 27v5M32 32v5M20 46v5M17 66v5"
    ermine = shape("M12-6C30 2 56 4 64 34C50 42 36 40 28 52C24 64 25 76 25 88H9V20Z", IVORY)
    figure = (
        bodies.resting_arm(-1, SUIT),
        bodies.torso(SUIT, line("M0 30V86", GOLD, 9)),
        bodies.arm((44, 24), (62, 80), (77, 50), SUIT, GOLD),
        pair(ermine, line(spots, INK, 2.8)),
        place(0, -48, *head),
        place(80, 38, props.club("wood", 140, LINEN), bodies.hand(face), turn=-1),
    )
    return (
        scenery.sky("#3f5f92", "#9a86ad", "#f5c08a")
        + scenery.halo(-10, -56)
        + props.sparkle(-88, -122, 6)
        + props.sparkle(-66, -134, 3.5)
        + scenery.castle(-88, -14, "#4f5585")
        + scenery.hills("#5d6c8f")
        + scenery.turf()
        + place(-10, 0, *figure)
    )


def hearts() -> str:
    """The jolly winner, who lifts the cup."""
    ginger = "#c2622b"
    face = Face("#f6c5a0", ginger, "round", "broad", ("shut", "shut"), "grin", brow_weight=4)
    head = (
        shape(
            "M-26-28C-42-26-44-8-36-2C-42 8-36 18-26 18H30C42 14 42 2 38-4C44-14 40-28 28-28Z",
            ginger,
        ),
        shape("M-29 4C-34 34-18 54 4 54C26 54 38 34 32 4Z", ginger),
        face.draw(),
        shape(
            "M-27 8C-22 22-14 20-10 22C-8 40 18 40 20 21C24 20 30 18 33 8C36 52-26 60-27 8Z", ginger
        ),
        place(5.5, 0, pair(shape("M0 18C8 14 14 22 25 15C24 27 8 28 0 23Z", "#a34a1e"))),
        place(-1, -22, crown(5, 38), turn=-7),
    )
    knit = (
        shape("M-48 38H48L46 62H-46Z", IVORY),
        *(pip("H", x, 50, 15) for x in (-30, -10, 10, 30)),
        bodies.zigzag(33, GOLD),
        bodies.zigzag(73, GOLD),
    )
    figure = (
        bodies.torso(SUIT, *knit),
        bodies.resting_arm(1, SUIT),
        bodies.collar(),
        bodies.arm((-44, 24), (-78, 50), (-84, 2), SUIT),
        place(2, -46, *head, turn=5),
        place(-84, -14, props.trophy("H"), flipped(bodies.hand(face)), turn=-3),
    )
    return (
        scenery.sky("#5fb0b5", "#cfe8cf")
        + place(0, -40, shape(scenery.rays(110, 106, 20), IVORY, 0.25))
        + scenery.hills("#7db899")
        + scenery.tree(92, 20, 0.95, FAIRWAY)
        + scenery.turf()
        + props.sparkle(-84, -104, 9)
        + props.sparkle(-56, -116, 5)
        + place(16, 0, *figure)
    )


def diamonds() -> str:
    """The club captain, in a blazer, with an iron on his shoulder."""
    hair = "#2a2126"
    face = Face("#c98c5c", hair, "square", brow_weight=3.8)
    head = (
        shape("M-28-30C-40-20-36 8-26 20H26C36 4 40-20 30-30Z", hair),
        face.draw(),
        shape("M-30-26H-16Q-22-16-21 8L-25 9L-26-2H-31Z", hair),
        line("M-27-14L-24-2", LINEN, 2.4),
        place(5.5, 0, pair(shape("M0 18C9 14 14 24 21 18Q24 15 22 11C31 18 22 30 0 23Z", hair))),
        shape("M-1 34Q5 32 12 34Q11 45 5 50Q0 44-1 34Z", hair),
        shape("M-27-30C-34-62 36-62 29-30Z", SUIT),
        place(1, -22, crown(3, 42)),
    )
    blazer = (
        shape("M-16-2L0 66L16-2Z", IVORY),
        pair(line("M18 1L29 22L21 27L26 33L1 68", GOLD, 2.4)),
        disc(0, 76, 3.2, GOLD),
    )
    figure = (
        bodies.torso(SUIT, *blazer),
        bodies.resting_arm(-1, SUIT),
        bodies.neck(face),
        shape("M-13-2Q0 8 13-2L11 10L5 15L8 32L0 46L-8 32L-5 15L-11 10Z", NAVY),
        *(
            disc(x, y, 1.4, GOLD)
            for x, y in ((-6, 8), (6, 8), (0, 13), (-2, 23), (3, 29), (-1, 36))
        ),
        place(0, -49, *head, turn=-3),
        bodies.arm((44, 24), (66, 80), (42, 62), SUIT),
        place(33, 54, props.club("iron", 132), bodies.glove(), turn=18),
    )
    return (
        scenery.sky("#f09a62", "#fbdc9a")
        + scenery.halo(-2, -56, IVORY)
        + scenery.hills("#e0a668")
        + scenery.palm(-84, 20, 1.0, FAIRWAY)
        + scenery.gulls(72, -116, "#a85a3a")
        + scenery.turf(SAND, GRASS)
        + place(82, 38, props.flag(40))
        + place(-2, 0, *figure)
    )


def clubs() -> str:
    """The scholar of the game, with a ball for an orb and a putter for a sceptre."""
    grey = "#b9bcbd"
    face = Face("#f0c8a8", "#8b9094", "square", brow_weight=4)
    head = (
        shape("M-27-30C-42-22-42 4-32 14H32C42 2 42-22 29-30Z", grey),
        face.draw(),
        shape("M-30-24H-20C-24-6-20 10-9 20C-12 32-22 36-30 32C-34 24-26 12-25 0Z", grey),
        shape("M31 4C30 14 26 18 21 21C22 30 28 34 34 29C37 22 35 12 31 4Z", grey),
        place(5.5, 0, pair(shape("M0 18C8 15 15 19 17 26Q6 28 0 24Z", "#9a9fa2"))),
        spectacles(BRASS),
        place(1, -23, crown(4, 38)),
    )
    argyle = (
        bodies.diamonds(62, 29, 44, 3, GOLD),
        bodies.diamonds(62, 29, 44, 1, CORAL),
        line(
            "M-44 40L-13 86M-16 38L16 86M13 38L44 86M44 40L13 86M16 38L-16 86M-13 38L-44 86",
            IVORY,
            1,
        ),
    )
    figure = (
        bodies.torso(SUIT, *argyle),
        bodies.v_neck(GOLD),
        bodies.neck(face),
        bodies.collar(),
        bodies.bow_tie(RED),
        place(0, -48, *head),
        bodies.arm((44, 24), (60, 80), (76, 48), SUIT),
        place(78, 36, place(0, -29, props.tee(), scale=1.1), place(0, -46, props.ball(18))),
        place(78, 36, bodies.hand(face)),
        bodies.arm((-44, 24), (-58, 80), (-72, 58), SUIT),
        place(-74, 48, flipped(props.club("putter", 130), bodies.hand(face)), turn=1),
    )
    return (
        scenery.sky("#86bcd2", "#e6efd8")
        + scenery.halo(0, -56)
        + scenery.hills("#86b5a0")
        + scenery.fir(-96, 20, 1.2, PINE)
        + scenery.fir(-54, 16, 0.8, FAIRWAY)
        + scenery.fir(98, 20, 0.8, FAIRWAY)
        + scenery.cloud(80, -110)
        + scenery.turf("#7fba78", GRASS)
        + "".join(figure)
    )
