"""The face that a card wears while it is in a hazard. The game writes its rank and suit on top.

The strip that shows of a covered card has a tint, a border and one bold sign at its right.
Below it is a picture of the rule. A face that moves is a loop of frames.
"""

from collections.abc import Callable
from math import sin, tau
from operator import mul

from game.engine.marks import Hazard
from game.ui.drawing.hazard_art import FRAMES, SMALL_CARDS, TINTS
from tools.deck.faces import FRAME
from tools.deck.palette import (
    BRASS,
    EDGE,
    FAIRWAY,
    GOLD,
    GRASS,
    INK,
    IVORY,
    PINE,
    RED,
    SAND,
    STEEL,
    SUNLIGHT,
    WOOD,
)
from tools.deck.svg import (
    Point,
    disc,
    document,
    element,
    line,
    number,
    oval,
    place,
    polygon,
    rounded,
    shape,
)

_CARD = rounded(1, 1, 248, 348, 19)
_SIGN = (205, 50)  # the middle of the strip's sign
_DEEP, _BLUE, _FOAM, _SKY = "#17558f", "#2b83c6", "#e4f5fb", "#bfe3ee"
_LIME, _DUNE, _CLAY, _EARTH = "#8cc152", "#dfb25c", "#b5562f", "#7d3a20"
_UPWIND, _DOWNWIND = "#d9480f", "#5f3dc4"
_DIGITS = {
    2: "M-9-9C-8-20 10-20 10-8C10 0-4 7-10 16H11",
    3: "M-9-12C-3-20 10-17 9-8C9-3 4-1-1-1C14-2 14 16 0 16Q-7 16-10 11",
}


def _outlined(outline: str, fill: str, edge: str = INK, width: float = 5) -> str:
    return shape(outline, fill) + line(outline, edge, width)


def _path(points: list[Point]) -> str:
    return polygon(points).removesuffix("Z")


def _card(face: Hazard, picture: str, border: str, sign: str, edge: str) -> str:
    """The picture lies under the card, and shows through its window."""
    stock = element("path", d=_CARD + FRAME, fill=TINTS[face], fill_rule="evenodd")
    rim = line(FRAME, edge, 3) + line(_CARD, EDGE, 2)
    return document(250, 350, picture, stock, border, rim, place(*_SIGN, sign))


def _sky(colour: str = _SKY) -> str:
    return shape("M12 101H238V338H12Z", colour)


def _land(ridge: str, fill: str) -> str:
    """`ridge` runs from the picture's left side to its right."""
    return shape(f"{ridge}V338H12Z", fill)


def _cloud(x: float, y: float, scale: float) -> str:
    puffs = "M-34 10q2-14 16-12q5-17 22-12q11 2 13 13q15-2 17 11z"
    return place(x, y, shape(puffs, IVORY, 0.9), scale=scale)


def _ball(x: float, y: float, radius: float) -> str:
    dimples = (disc(dx, dy, 1.1, STEEL) for dx, dy in ((2, -4), (5.5, -1), (2, 1), (-2, -2)))
    ball = disc(0, 0, 11, INK), disc(0, 0, 9.8, IVORY), *dimples
    return place(x, y, *ball, scale=radius / 10)


def _board(x: float, y: float, words: str, post: float) -> str:
    """A sign on a post."""
    return place(
        x,
        y,
        line(f"M0 20V{number(post)}", WOOD, 9),
        _outlined(rounded(-44, -30, 88, 60, 10), IVORY, WOOD),
        words,
    )


def _times(count: int, colour: str) -> str:
    cross = line("M-28-6l16 16m0-16l-16 16", colour, 6)
    return cross + place(16, 1, line(_DIGITS[count], colour, 7.5))


def _waves(y: float, height: float, length: float, turn: float, left: int, right: int) -> str:
    steps = range(left, right + 1, 4)
    return _path([(x, y + height * sin(tau * (x / length + turn))) for x in (*steps, right)])


def water(turn: float) -> str:
    def swell(y: float, shift: float, fill: str) -> str:
        crest = _waves(y, 5, 62, shift, 12, 238)
        return _land(crest, fill) + line(crest, _FOAM, 3.5)

    def afloat(x: float, y: float, lag: float) -> str:
        return _ball(x, y + 4 * sin(tau * (turn + lag)), 19)

    reeds = "".join(
        line(f"M{x} 225Q{x} 190 {x + lean} {top}", FAIRWAY, 3.5)
        + line(f"M{x + lean} {top}l{lean / 4} -16", WOOD, 8)
        for x, lean, top in ((36, -4, 168), (50, 3, 152), (63, 8, 176))
    )
    picture = (
        _sky()
        + _cloud(98, 130, 0.8)
        + _land("M12 196Q70 172 130 192T238 184", GRASS)
        + reeds
        + _board(178, 150, _times(3, _DEEP), 70)
        + swell(212, turn, "#63b4dc")
        + afloat(125, 243, 0.3)
        + swell(252, 0.4 - turn, _BLUE)
        + afloat(66, 284, 0)
        + afloat(184, 284, 0.6)
        + swell(294, turn + 0.2, _DEEP)
    )
    crest = _waves(88, 4.5, 50, turn, 2, 248)
    border = shape(f"{crest}V105H2Z", "#7cc4e8") + line(crest, _BLUE, 3)
    ripples = (_waves(y, 5.5, 44, turn, -32, 32) for y in (-29, -4, 21))
    sign = "".join(line(ripple, _DEEP, 11) for ripple in ripples)
    return _card(Hazard.WATER, picture, border, sign, _DEEP)


def _blade(x: float, y: float, height: float, lean: float, width: float) -> str:
    left, right, bend, tip = (
        number(v) for v in (x - width, x + width, y - height * 0.65, x + lean)
    )
    root = number(y)
    return f"M{left} {root}Q{left} {bend} {tip} {number(y - height)}Q{right} {bend} {right} {root}Z"


def _grass(y: float, height: float, fill: str, turn: float, width: float = 7) -> str:
    """A row of blades, which sway one after another."""
    blades = []
    for index, x in enumerate(range(22, 232, round(width * 1.7))):
        tall = height * (0.8 + 0.2 * sin(index * 2.4 + y))
        lean = height * (0.13 * sin(index * 1.9 + y) + 0.05 * sin(tau * (turn - x / 300)))
        blades.append(_blade(x, y, tall, max(8 - x, min(242 - x, lean)), width))
    return shape("".join(blades), fill)


def rough(turn: float) -> str:
    picture = (
        _sky("#e6f2c8")
        + _grass(250, 108, _LIME, turn)
        + _land("M12 240H238", _LIME)
        + _board(178, 150, _times(2, PINE), 110)
        + _grass(296, 108, GRASS, turn + 0.2)
        + _land("M12 285H238", GRASS)
        + _ball(84, 250, 25)
        + _grass(338, 96, FAIRWAY, turn + 0.4, 8)
        + _grass(338, 48, PINE, turn + 0.6)
    )
    sway = 3 * sin(tau * turn)
    blades = ((-17, 54, -21), (17, 56, 19), (-9, 76, -12), (9, 72, 13), (0, 90, 1))
    sign = "".join(
        _outlined(_blade(x, 50, height, lean + sway, 8), FAIRWAY if x % 2 else GRASS, PINE, 3.5)
        for x, height, lean in blades
    )
    return _card(Hazard.ROUGH, picture, _grass(105, 30, "#74b35a", turn, 6), sign, PINE)


def _wind(face: Hazard, colour: str, way: int, turn: float) -> str:
    """`way` is 1 for up. The game writes the rank that it plays on in the small card."""

    def hem(side: int) -> list[Point]:
        shares = [step / 10 for step in range(11)]
        ripple = [9 * out * sin(tau * (1.2 * out - turn)) - way * 22 * out for out in shares]
        return [
            (76 * out, y + side * 25 * (1 - out)) for out, y in zip(shares, ripple, strict=True)
        ]

    bend = 4 * sin(tau * turn)
    pole = f"M44 300Q42 220 {number(64 + bend)} 138"
    flag = place(
        57 + bend, 163, _outlined(polygon([*hem(-1), *hem(1)[::-1]]), colour, INK, 3), turn=14
    )
    gusts = "".join(
        place(
            x + 26 * ((turn + lag) % 1),
            y - way * 9 * ((turn + lag) % 1),
            line("M-26 0H14a8 8 0 1 0-8-9", IVORY, 5, sin(tau / 2 * ((turn + lag) % 1))),
            turn=-18 * way,
        )
        for x, y, lag in ((78, 218, 0), (66, 246, 0.5))
    )
    arrow = "M0-39L35-6H9V38H-9V-6H-35Z"
    pointing = 0 if way > 0 else 180
    small_card = _outlined(rounded(-33, -40, 66, 80, 9), IVORY, INK, 3.5)
    picture = (
        _sky("#ffc98f" if way > 0 else "#b7b4ee")
        + _land("M12 268Q90 244 150 264T238 258", GRASS)
        + _land("M12 292Q120 272 238 300", FAIRWAY)
        + oval(44, 301, 17, 6, PINE)
        + gusts
        + flag
        + line(pole, INK, 9)
        + line(pole, IVORY, 4.5)
        + place(*SMALL_CARDS[face], small_card)
        + place(182, 219 - 46 * way, _outlined(arrow, colour, INK, 4), turn=pointing, scale=1.15)
    )
    curls = "M6 96H100a9 9 0 1 0-9-11M124 96H156a12 12 0 1 0-12-14"
    streaks = place(3 + 3 * sin(tau * turn), 0, line(curls, colour, 4, 0.5))
    sign = place(0, -2 * way * sin(tau * turn), _outlined(arrow, colour), turn=pointing)
    return _card(face, picture, streaks, sign, colour)


def hill(turn: float) -> str:
    slope = "M12 312C84 312 104 160 168 160C200 160 220 190 238 214"

    def rolling(share: float, radius: float) -> Point:
        """On the slope's first curve."""
        weights = [
            (1 - share) ** 3,
            3 * (1 - share) ** 2 * share,
            3 * (1 - share) * share**2,
            share**3,
        ]
        x, y = (sum(map(mul, weights, axis)) for axis in ((12, 84, 104, 168), (312, 312, 160, 160)))
        return x - 0.8 * radius, y - 0.6 * radius

    climb = 0.52 + 0.07 * sin(tau * turn)  # it tries the slope, and rolls back
    run_up = "".join(
        disc(*rolling(climb - 0.1 * n - 0.05, 24), 8.5 - 1.5 * n, IVORY) for n in (1, 2, 3)
    )
    picture = (
        _sky("#f9d9b0")
        + disc(62, 152, 24, SUNLIGHT)
        + _land("M12 236Q50 190 96 222T238 230", "#dd9f78")
        + _land(slope, _CLAY)
        + shape("M168 160C200 160 220 190 238 214V338H130C190 290 196 210 168 160Z", _EARTH, 0.55)
        + line(slope, GRASS, 13)
        + line("M168 156V116", IVORY, 4)
        + shape("M170 114l30 10l-30 11z", RED)
        + run_up
        + _ball(*rolling(climb, 26), 20)
        + place(140, 268, line("M-22-16l17 16l-17 16M4-16l17 16l-17 16", IVORY, 8), turn=-55)
    )
    border = shape("M2 105V98Q110 98 170 84L248 88V105Z", "#c9a184")
    cap = "M-18 15C-11 0-4-12 9-12C20-12 27-1 32 15Q26 21 20 13Q12 22 5 13Q-6 23-18 15Z"
    mound = "M-50 52C-22 48-20-12 9-12C28-12 36 22 40 52Z"
    sign = (
        shape(mound, _CLAY)
        + shape("M9-12C28-12 36 22 40 52H4C20 34 22 4 9-12Z", _EARTH)
        + shape(cap, _LIME)
        + line(mound.removesuffix("Z"), INK, 5)
        + _ball(-12 + 2 * sin(tau * turn), -20 - 2 * sin(tau * turn), 14)
    )
    return _card(Hazard.HILL, picture, border, sign, _EARTH)


def _grains(left: float, top: float, width: float, height: float, count: int) -> str:
    return "".join(
        disc(
            left + width * (n * 0.7549 % 1), top + height * (n * 0.5698 % 1), 1.6 + n % 3 / 2, BRASS
        )
        for n in range(count)
    )


def _rake() -> str:
    """Upright, 100 high around the origin."""
    head = "M-30 22H30" + "".join(f"M{x} 22V44" for x in (-30, -10, 10, 30))
    return (
        line("M0-42V16", INK, 18)
        + line(head, INK, 15)
        + line("M0-42V16", GOLD, 9)
        + line(head, RED, 7)
    )


def _bunker() -> str:
    lip = "M12 214C50 180 96 206 136 198S206 178 238 204"
    return (
        _sky()
        + _land("M12 166Q80 142 150 162T238 152", GRASS)
        + _land(lip, _DUNE)
        + _land("M12 232C50 198 96 224 136 216S206 196 238 222", SAND)
        + line(lip, FAIRWAY, 7)
    )


def sand(_: float) -> str:
    picture = (
        _bunker()
        + _grains(22, 232, 206, 96, 46)
        + _board(178, 150, place(0, 0, _rake(), scale=0.58, turn=80), 96)
        + oval(92, 284, 52, 15, _DUNE)
        + _ball(92, 268, 28)
        + shape("M36 296Q62 266 92 276T150 296Q92 312 36 296Z", SAND)
        + line("M44 289Q66 268 92 276T142 291", BRASS, 3)
    )
    drift = "M2 105V92Q50 78 104 90T248 70V105Z"
    border = shape(drift, _DUNE) + _grains(8, 93, 150, 8, 9)
    sign = (
        line("M-16-2V-17a16 17 0 0 1 32 0V-2", INK, 15)
        + line("M-16-2V-17a16 17 0 0 1 32 0V-2", STEEL, 6)
        + _outlined(rounded(-29, -6, 58, 46, 8), GOLD)
        + disc(0, 12, 7, INK)
        + line("M0 14V27", INK, 6)
        + shape("M-44 52Q-30 28-8 38T43 28V52Z", _DUNE)
    )
    return _card(Hazard.SAND, picture, border, sign, WOOD)


def rake(_: float) -> str:
    furrows = "".join(
        line(f"M12 {y + 16}Q70 {y + 22} 120 {y + 6}T238 {y}", _DUNE, 5) for y in range(238, 320, 18)
    )
    picture = (
        _bunker() + _cloud(66, 128, 0.8) + furrows + place(128, 216, _rake(), scale=1.8, turn=28)
    )
    border = line("M8 90H242M8 99H242", _DUNE, 4)
    return _card(Hazard.RAKE, picture, border, place(-2, -3, _rake(), scale=0.9, turn=16), WOOD)


def mower() -> str:
    """It heads right."""
    return document(
        100,
        100,
        line("M30 62L10 22H2", INK, 7),
        _outlined(rounded(44, 40, 28, 20, 5), STEEL, INK, 4),
        _outlined("M24 78V62Q24 54 34 54H76Q94 56 96 78Z", RED, INK, 4),
        *(disc(x, 81, 13, INK) + disc(x, 81, 6, IVORY) for x in (36, 80)),
    )


_FACES: dict[Hazard, Callable[[float], str]] = {
    Hazard.WATER: water,
    Hazard.ROUGH: rough,
    Hazard.UP: lambda turn: _wind(Hazard.UP, _UPWIND, 1, turn),
    Hazard.DOWN: lambda turn: _wind(Hazard.DOWN, _DOWNWIND, -1, turn),
    Hazard.HILL: hill,
    Hazard.SAND: sand,
    Hazard.RAKE: rake,
}


def hazards() -> dict[str, str]:
    faces = {
        f"{face}-{frame}": draw(frame / FRAMES[face])
        for face, draw in _FACES.items()
        for frame in range(FRAMES[face])
    }
    return faces | {
        "mower": mower(),
        "raking": document(100, 100, place(50, 50, _rake(), scale=0.85, turn=-30)),
    }
