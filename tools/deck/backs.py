"""The card backs, each drawn around the middle of the card."""

from tools.colours import mix
from tools.deck import props, scenery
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
    SAND,
    SEA,
    SUNLIGHT,
)
from tools.deck.prize_backs import GROUND, PINSTRIPE, champion, lighthouse, summit, tartan
from tools.deck.svg import (
    disc,
    document,
    gradient,
    line,
    oval,
    pair,
    paper,
    place,
    polygon,
    ring,
    rounded,
    shape,
)


def _diamond(x: float, y: float) -> str:
    """One diamond of the argyle, cut off where the pattern ends."""
    corners = ((x - 21, y), (x, y - 31), (x + 21, y), (x, y + 31))
    return polygon((max(-105, min(105, a)), max(-155, min(155, b))) for a, b in corners)


def argyle() -> str:
    cells = [(column, row) for column in range(-2, 3) for row in range(-2, 3)]
    tones = (
        "".join(_diamond(42 * c, 62 * r) for c, r in cells if (c + r) % 2 == parity)
        for parity in (0, 1)
    )
    stitches = "".join(f"M{42 * c - 21} {62 * r - 31}l42 62m0-62l-42 62" for c, r in cells)
    medallion = (
        disc(0, 0, 58, NAVY),
        ring(0, 0, 54, GOLD, 2),
        disc(0, 0, 48, IVORY),
        disc(0, 0, 44, "#8cc4d4"),
        disc(14, 6, 19, SUNLIGHT),
        shape("M-42.5 11Q-20 2 4 12Q24 18 43 9A44 44 0 0 1-42.5 11Z", FAIRWAY),
        oval(0, 26, 28, 9, GRASS),
        oval(-8, 26, 6, 2.2, PINE),
        place(-8, 26, props.flag(60)),
        disc(11, 26, 3.4, IVORY),
    )
    return (
        shape(GROUND, NAVY)
        + "".join(map(shape, tones, ("#3b72a6", "#2b5785")))
        + line(stitches, GOLD, 1.1, 0.8)
        + PINSTRIPE
        + "".join(medallion)
    )


def sunset() -> str:
    night = "#2a2447"
    glints = "M-44 48H44M-34 58H30M-38 68H22M-18 78H26M-16 88H10"
    golfer = (
        shape(
            "M-7-52C-6-44-9-36-8-28C-11-22-17-16-23-11L-25-3L-22 2L-17 1L-18-7"
            "C-10-12-3-18 0-25L3-34C4-24 2-12 3-3L2 1H15Q15-2 9-4"
            "C10-16 12-26 11-34C12-42 12-48 10-54Z",
            night,
        ),
        shape("M-7-51C-7-60-14-68-14-77Q-13-83-6-83L3-82C9-76 11-64 10-53Z", night),
        line("M0-78L13-80L9-95", night, 5.5),
        line("M9-96L-42-82", night, 1.6),
        line("M-42-82L-46-77", night, 4.5),
        line("M-6-82L-6-88", night, 5),
        disc(-6, -91, 6.2, night),
        line("M-10-95L3-95", night, 2.4),
    )
    return "".join(
        (
            gradient("dusk", "#43356f", "#b04a72", "#ee7d55", "#fbc66a"),
            shape("M-115-165H115V42H-115Z", "url(#dusk)"),
            *(disc(0, 12, radius, SUNLIGHT, 0.13) for radius in (104, 84)),
            disc(0, 12, 64, SUNLIGHT),
            line("M-92-58H-48M-76-49H-30M44-30H94M58-21H84", "#fbc9a0", 4.5, 0.7),
            *(props.sparkle(*star) for star in ((-72, -128, 6), (66, -112, 4.5), (20, -136, 3))),
            scenery.gulls(44, -78, night),
            shape("M-115 40V14Q-90 8-60 40ZM115 40V20Q90 18 68 40Z", "#8a4670"),
            gradient("bay", "#c85c68", "#4d3a73"),
            shape("M-115 38H115V140H-115Z", "url(#bay)"),
            line(glints, SUNLIGHT, 3.2, 0.85),
            shape("M-115 96C-70 76-20 78 20 96C50 110 80 104 115 98V165H-115Z", night),
            shape("M-115 138C-50 112 30 150 115 124V165H-115Z", "#1b1833"),
            place(-6, 88, *golfer, scale=1.25),
            place(66, 108, props.flag(50, GOLD, night)),
            PINSTRIPE,
        )
    )


def fairway() -> str:
    """A mown fairway that runs to the green, on a bright morning."""
    stripes = "".join(
        polygon([(x * 0.3, 0), (x * 0.3 + 9, 0), (min(115, x + 30), 165), (max(-115, x), 165)])
        for x in range(-135, 106, 60)
    )
    firs = ((-98, 6, 1.9), (-68, -2, 1.25), (98, 8, 1.7), (72, -2, 1.1))
    return "".join(
        (
            gradient("morning", "#2f8f8a", "#8fd0b4", "#f3f0c4"),
            shape("M-115-165H115V0H-115Z", "url(#morning)"),
            disc(0, -62, 58, IVORY, 0.2),
            disc(0, -62, 44, SUNLIGHT),
            scenery.cloud(-62, -112, 1.2),
            scenery.cloud(68, -126, 0.9),
            shape("M-115-50Q-70-76-20-40Q40-20 115-66V0H-115Z", "#6aae94"),
            shape("M-115-14Q-50-40 10-24Q70-40 115-20V10H-115Z", "#3f8a68"),
            shape("M-115 0Q0-14 115 0V165H-115Z", FAIRWAY),
            shape("M-42 0H42C60 50 115 70 115 110V165H-115V110C-115 70-60 50-42 0Z", GRASS),
            shape(stripes, "#6cb774"),
            oval(0, 4, 62, 19, "#3f8a58"),
            oval(0, 2, 54, 14, "#a5d88c"),
            *(scenery.fir(*fir, PINE) for fir in firs),
            shape("M48 34C56 24 96 24 102 36C106 48 84 46 76 50C62 54 42 44 48 34Z", SAND),
            shape("M-115 30C-90 22-56 28-62 40C-68 50-92 50-98 62L-115 68Z", SEA),
            oval(-4, 3, 6, 2.2, PINE),
            place(-4, 3, props.flag(78)),
            oval(5, 140, 20, 3.5, PINE, 0.3),
            place(0, 110, props.tee()),
            place(0, 85, props.ball(26)),
            PINSTRIPE,
        )
    )


def clubs() -> str:
    wine = "#8a2230"
    corner = place(105, -155, shape("M0 0V26A26 26 0 0 1-26 0Z", wine))
    corner += line("M105-129A26 26 0 0 1 79-155M105-137A18 18 0 0 1 87-155", GOLD, 1.8)
    end = pair(corner) + props.sparkle(0, -124, 13, GOLD) + pair(props.sparkle(28, -121, 6, GOLD))
    crossed = pair(place(-30, 38, props.club("iron", 118, IVORY, GOLD), turn=36, scale=0.76))
    return "".join(
        (
            shape(GROUND, wine),
            shape(scenery.rays(105, 155, 15), mix(wine, CORAL, 0.22)),
            end,
            place(0, 0, end, turn=180),
            disc(0, 0, 94, mix(wine, INK, 0.35)),
            ring(0, 0, 94, GOLD, 2.4),
            props.laurel(78, BRASS),
            crossed,
            place(0, -46, props.ball(15)),
            PINSTRIPE,
        )
    )


BACKS = {
    design.__name__: design
    for design in (argyle, sunset, fairway, clubs, tartan, lighthouse, summit, champion)
}


def back(name: str) -> str:
    return document(250, 350, place(125, 175, BACKS[name]()), paper(rounded(12, 12, 226, 326, 11)))
