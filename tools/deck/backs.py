"""The card backs, each drawn around the middle of the card."""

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
    RED,
    SAND,
    SEA,
    SUNLIGHT,
    mix,
)
from tools.deck.svg import (
    Point,
    disc,
    document,
    gradient,
    line,
    oval,
    pair,
    paper,
    place,
    polar,
    polygon,
    ring,
    rounded,
    shape,
)

_GROUND = "M-115-165H115V165H-115Z"
_PINSTRIPE = line(rounded(-105, -155, 210, 310, 6), GOLD, 1.8)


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
        shape(_GROUND, NAVY)
        + "".join(map(shape, tones, ("#3b72a6", "#2b5785")))
        + line(stitches, GOLD, 1.1, 0.8)
        + _PINSTRIPE
        + "".join(medallion)
    )


def sunset() -> str:
    night = "#2a2447"
    glints = "M-44 48H44M-34 58H30M-38 68H22M-18 78H26M-16 88H10"
    golfer = (
        line("M0-44L5-24L6-2L12 0M-1-44L-5-22L-17-8L-15 0", night, 8),
        shape("M-8-42C-9-54-12-62-9-72L7-74C11-64 7-52 7-42Z", night),
        line("M4-70L14-80L1-91M-6-69L-10-82L0-91", night, 5),
        line("M1-92L-42-74", night, 1.8),
        line("M-42-74L-46-81", night, 4.5),
        disc(1, -81, 6.2, night),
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
            place(-22, 86, *golfer, scale=1.22),
            place(66, 108, props.flag(58, GOLD, night)),
            _PINSTRIPE,
        )
    )


def _copse(*trees: Point) -> str:
    """Trees seen from above."""
    return "".join(
        disc(x + 2, y + 3, 12, PINE, 0.6)
        + disc(x, y, 12, FAIRWAY)
        + disc(x - 3, y - 3, 7, "#38855a")
        for x, y in trees
    )


def fairway() -> str:
    """The plan of a hole, from the tee to the flag."""
    hole = "M-34 92C-52 50-34 22 0 0C30-20 36-44 26-74"
    mown = "M-62 76L-12 70M-60 46L-14 56M-44 14L-6 40M-16-16L12 22M4-36L42-6M8-54L56-44"
    bunker = "M-18 0C-20-14-4-16 2-10C8-6 22-10 20 2C18 14 6 10 0 10C-8 12-17 10-18 0Z"
    pond = "M30 56C36 30 70 26 84 44C98 64 88 100 62 104C40 108 44 88 34 80C28 74 27 66 30 56Z"
    shots = [(-30, 122), (-32, 104), (-32, 86), (-29, 68), (-23, 50), (-15, 32), (-5, 15)]
    shots += [(15, -17), (21, -34), (24, -51), (24, -68)]
    return "".join(
        (
            shape(_GROUND, "#1a4a37"),
            line(hole, FAIRWAY, 82),
            line(hole, "#5aa868", 62),
            line(mown, "#6cb774", 12),
            oval(20, -96, 54, 44, FAIRWAY),
            oval(20, -96, 47, 37, "#5aa868"),
            oval(20, -96, 39, 30, "#98d185"),
            place(-40, -64, shape(bunker, SAND), turn=50, scale=1.15),
            place(74, -52, shape(bunker, SAND), turn=-56, scale=0.9),
            line(pond, SAND, 5),
            shape(pond, SEA),
            line("M48 56H66M58 68H78M54 84H68", IVORY, 1.8, 0.6),
            shape(rounded(-50, 116, 40, 22, 6), "#98d185"),
            disc(-42, 124, 2.6, RED),
            disc(-18, 124, 2.6, RED),
            *(disc(x, y, 2, IVORY) for x, y in shots),
            place(6, -2, props.ball(6)),
            _copse((-84, -132), (-62, -124), (-82, -106), (-84, -26), (-66, -12), (-86, 2)),
            _copse((86, -134), (84, 0), (-86, 112), (-80, 134), (22, 130), (46, 134), (84, 132)),
            oval(20, -88, 6, 3, PINE),
            place(20, -88, props.flag(56)),
            _PINSTRIPE,
        )
    )


def clubs() -> str:
    wine = "#8a2230"
    fan = "".join(
        polygon([(0, 0), _to_pinstripe(angle - 3.75), _to_pinstripe(angle + 3.75)])
        for angle in range(0, 360, 15)
    )
    corner = place(105, -155, shape("M0 0V26A26 26 0 0 1-26 0Z", wine))
    corner += line("M105-129A26 26 0 0 1 79-155M105-137A18 18 0 0 1 87-155", GOLD, 1.8)
    end = pair(corner) + props.sparkle(0, -124, 13, GOLD) + pair(props.sparkle(28, -121, 6, GOLD))
    crossed = pair(place(-30, 38, props.club("iron", 118, IVORY, GOLD), turn=36, scale=0.76))
    return "".join(
        (
            shape(_GROUND, wine),
            shape(fan, mix(wine, CORAL, 0.22)),
            end,
            place(0, 0, end, turn=180),
            disc(0, 0, 94, mix(wine, INK, 0.35)),
            ring(0, 0, 94, GOLD, 2.4),
            props.laurel(78, BRASS),
            crossed,
            place(0, -46, props.ball(15)),
            _PINSTRIPE,
        )
    )


def _to_pinstripe(degrees: float) -> Point:
    x, y = polar(1, degrees)
    reach = 1 / max(abs(x) / 105, abs(y) / 155)
    return x * reach, y * reach


BACKS = {design.__name__: design for design in (argyle, sunset, fairway, clubs)}


def back(name: str) -> str:
    return document(250, 350, place(125, 175, BACKS[name]()), paper(rounded(12, 12, 226, 326, 11)))
