"""The four jacks: caddies and young players."""

from tools.deck import bodies, props, scenery
from tools.deck.heads import Face
from tools.deck.palette import (
    CORAL,
    FAIRWAY,
    GOLD,
    GRASS,
    INK,
    IVORY,
    LEATHER,
    LINEN,
    NAVY,
    SUIT,
)
from tools.deck.suits import pip
from tools.deck.svg import disc, flipped, line, pair, place, shape


def spades() -> str:
    """The caddie, in a flat cap, with the bag on his back."""
    hair = "#c85f28"
    face = Face("#f8d2b4", hair, "oval", "small")
    freckles = ((-15, 11), (-10, 13), (-14, 16), (21, 12), (26, 11), (24, 16))
    head = (
        shape("M-30-26C-40-14-36 10-26 20H20L36-6V-24Z", hair),
        face.draw(),
        *(disc(x, y, 1, LEATHER) for x, y in freckles),
        shape("M-32-24H6Q0-14-10-15L-8-19Q-14-12-21-12L-23 4L-27-3H-32Z", hair),
        shape("M-36-14C-50-34-26-55 6-53C28-52 46-42 45-30C30-22-6-28-36-14Z", SUIT),
        line("M-34-30Q0-46 38-38M-16-46L-20-24M4-51L3-28M24-47L24-28", IVORY, 1.2, 0.35),
        shape("M-14-23C8-32 40-33 52-20C36-15 12-22-14-23Z", SUIT),
        shape("M-14-23C8-32 40-33 52-20C36-15 12-22-14-23Z", IVORY, 0.22),
    )
    figure = (
        place(-74, -14, props.golf_bag("S"), turn=-9),
        bodies.resting_arm(-1, IVORY),
        bodies.torso(
            SUIT, bodies.zigzag(58, GOLD), bodies.zigzag(68, IVORY), bodies.zigzag(78, GOLD)
        ),
        bodies.v_neck(GOLD),
        bodies.neck(face),
        shape("M-4 11H4L3 17L6 27L0 37L-6 27L-3 17Z", CORAL),
        bodies.collar(),
        line("M-38 10L22 84", LEATHER, 9),
        place(0, -48, *head, turn=3),
        bodies.arm((46, 24), (54, 78), (12, 62), IVORY, LINEN),
        place(0, 58, bodies.hand(face), turn=-38),
    )
    return (
        scenery.sky("#7fb3cf", "#e8efdc")
        + scenery.halo(14, -56)
        + scenery.sea()
        + scenery.turf()
        + scenery.lighthouse(92, 20)
        + scenery.gulls(74, -124, NAVY)
        + place(14, 0, *figure)
    )


def hearts() -> str:
    """The show-off, who flips a ball and winks."""
    hair = "#24191a"
    face = Face("#a86c44", hair, "round", "broad", ("open", "shut"), "grin", brow_weight=3)
    curls = ((-31, -14), (-33, -5), (32, -13), (-24, -13))
    head = (
        face.draw(),
        *(disc(x, y, 6, hair) for x, y in curls),
        shape("M-33-16C-36-62 36-62 34-20Z", IVORY),
        shape("M-33-16C-35-40-22-50-6-52C-16-44-18-30-17-18Z", SUIT),
        disc(-1, -52, 3.5, SUIT),
        pip("H", 9, -37, 15),
        shape("M-20-17C0-29 36-34 58-21C44-10 20-23-20-17Z", SUIT),
    )
    hoops = (line(f"M-45 {y}H45", SUIT, 8) for y in (28, 45, 62, 79))
    figure = (
        bodies.torso(IVORY, *hoops),
        bodies.neck(face),
        bodies.collar(SUIT),
        place(0, -46, *head, turn=-7),
        bodies.arm((-44, 24), (-60, 80), (-64, 60), SUIT),
        place(-64, 52, flipped(props.club("iron", 112), bodies.glove()), turn=-1),
        bodies.arm((44, 24), (60, 78), (73, 44), SUIT),
        place(75, 37, bodies.open_hand(face)),
        line("M76 4V-12M84 10V-16M92 2V-10", IVORY, 2),
        place(84, -36, props.ball(13)),
    )
    return (
        scenery.sky("#f7cf72", "#fdf0c8")
        + scenery.halo(-6, -56, "#6fb7bd")
        + scenery.hills("#9dbb78")
        + scenery.cloud(72, -116)
        + scenery.turf()
        + place(-6, 0, *figure)
    )


def diamonds() -> str:
    """The junior champion, in a visor, who keeps the score."""
    hair, shine = "#4a2a1e", "#7a4a30"
    face = Face("#e2ab7e", hair, "oval", "small", ("lashes", "lashes"), "grin", brow_weight=2.2)
    head = (
        shape("M-22-42C-44-66-72-44-66-14C-63 2-66 12-76 20C-48 24-38 2-40-16Q-40-26-30-28Z", hair),
        line("M-40-44C-60-42-52-10-60 8", shine, 2.2),
        line("M-26-44L-34-33", GOLD, 6),
        face.draw(),
        shape("M-32 0C-44-58 40-62 33-14L-20-16L-23 4L-26-2Z", hair),
        line("M-18-37Q0-45 18-39", shine, 2.2),
        shape("M-35-24Q0-38 33-30L34-20Q0-24-34-12Z", IVORY),
        pip("D", 8, -29, 9),
        shape("M-16-18C4-28 38-30 56-16C42-9 20-21-16-18Z", SUIT),
        disc(-30, 14, 2.5, GOLD),
    )
    figure = (
        bodies.torso(
            SUIT, line("M0 12V40", IVORY, 7), disc(0, 25, 1.6, INK), disc(0, 35, 1.6, INK)
        ),
        bodies.neck(face),
        bodies.collar(),
        place(0, -48, *head, turn=4),
        bodies.arm((44, 24), (56, 80), (66, 62), SUIT),
        place(66, 50, props.scorecard(), place(2, 4, bodies.hand(face), scale=0.9), turn=8),
        bodies.arm((-44, 24), (-54, 78), (-12, 64), SUIT),
        place(0, 60, props.pencil(), flipped(bodies.glove()), turn=42),
    )
    return (
        scenery.sky("#6fbfae", "#e6f2d2")
        + scenery.halo(2, -56)
        + scenery.hills("#7db899")
        + scenery.cloud(78, -112)
        + scenery.turf()
        + place(-92, 38, props.flag(46, GOLD))
        + place(2, 0, *figure)
    )


def clubs() -> str:
    """The forecaddie, in a bobble hat, who has found a birdie."""
    hair = "#23222a"
    face = Face("#eec398", hair, "round", "small", mouth="grin", brow_weight=3)
    head = (
        shape("M-30-24C-40-12-38 8-28 18H24C36 8 40-12 32-24Z", hair),
        face.draw(),
        shape("M-32-24H32L33-8L26-17L20-14L14-19L4-14L0-19L-12-14L-19-16L-23 4L-27-3H-32Z", hair),
        disc(-3, -65, 11, GOLD),
        shape("M-33-26C-36-70 34-70 34-26Z", SUIT),
        bodies.diamonds(-44, 12, 13, 4, IVORY),
        line("M-31-24Q0-33 32-25", GOLD, 13),
        line("M-26-29v7M-16-32v8M-5-33v8M6-33v8M17-32v8M27-30v7", LEATHER, 1.4, 0.6),
    )
    strands = ("q5 5 0 10q-5 5 0 10", "q-5 5 0 10q5 5 0 10")
    knit = pair(line("".join("M26 24" + twist * 3 for twist in strands), IVORY, 1.6, 0.4))
    figure = (
        bodies.torso(SUIT, knit),
        bodies.resting_arm(-1, SUIT),
        bodies.neck(face),
        shape("M-16 6H2L0 62H-19Z", CORAL),
        line("M-16 42H-1M-17 51H-2M-17 62v5M-12 62v5M-7 62v5M-2 62v5", IVORY, 2.6),
        line("M-14 0Q0 10 14 0", CORAL, 15),
        place(0, -47, *head, turn=-4),
        bodies.arm((44, 24), (58, 80), (74, 54), SUIT),
        place(76, 42, props.club("putter", 96), bodies.hand(face)),
        place(88, -69, props.birdie(), scale=1.25),
    )
    return (
        scenery.sky("#a79fcf", "#fbe0c8")
        + scenery.halo(-12, -56)
        + scenery.hills("#8fa5ad")
        + scenery.fir(-92, 20, 1.15, FAIRWAY)
        + scenery.fir(96, 22, 0.8, FAIRWAY)
        + scenery.turf("#7fba78", GRASS)
        + place(-12, 0, *figure)
    )
