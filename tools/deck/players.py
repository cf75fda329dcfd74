"""The faces that a player can pick, in the order of `Settings.face`.

Rivals stand in scenery, so these stand on one flat colour. That colour and the outline of a hat
or hair are all that shows at the smallest size, so no two faces share both.
"""

from collections.abc import Callable

from tools.colours import mix
from tools.deck import bodies, hats
from tools.deck.heads import Face, spectacles
from tools.deck.palette import (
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
    SLATE,
    WOOD,
)
from tools.deck.svg import (
    cut_out,
    disc,
    document,
    line,
    oval,
    place,
    polar,
    polygon,
    ring,
    rounded,
    shape,
)

_SIDE = 136
_FAIR, _PEACH, _TAN, _BRONZE, _BROWN, _DEEP = (
    "#f8d9bd",
    "#f0c59b",
    "#dba572",
    "#bd8250",
    "#9a5f3c",
    "#7d4a2f",
)
_BLACK, _CHESTNUT, _GINGER, _BLOND, _SILVER = "#221c22", "#5b3420", "#cf5f24", "#f2c85c", "#eceef0"
_PLUM, _TEAL, _ROSE = "#74356f", "#14807c", "#ec5c9b"
_LASHES = ("lashes", "lashes")


def _portrait(ground: str, shirt: str, face: Face, front: str, behind: str = "") -> str:
    """`front` and `behind` are drawn around the origin of `face`."""
    rays = "".join(
        polygon([(0, 0), polar(110, angle), polar(110, angle + 15)]) for angle in range(0, 360, 30)
    )
    shoulders = place(0, 45, bodies.torso(shirt), bodies.neck(face), bodies.collar())
    return document(
        _SIDE,
        _SIDE,
        shape(rounded(0, 0, _SIDE, _SIDE, 0), ground),
        place(_SIDE / 2, _SIDE / 2, shape(rays, IVORY, 0.13)),
        place(_SIDE / 2 - 1, 72, behind, shoulders, face.draw(), front),
    )


def _sideburns(hair: str) -> str:
    return shape("M-32-22H-18L-22 4L-27-1L-32-2ZM33-22H27L31-2L34-6Z", hair)


def _beard(hair: str) -> str:
    outline = "M-28 4Q-22 20-10 21Q5 14 19 20Q29 17 32 4C37 30 26 52 5 52C-18 52-33 30-28 4Z"
    smile = shape("M-4 26Q5 28 14 25Q12 34 5 34Q-2 34-4 26Z", "#6b2320")
    return shape(outline, hair) + smile + shape("M-3 26.5Q5 28 13 25.6L12 29Q5 31-2 29.4Z", IVORY)


def _freckles(face: Face) -> str:
    spots = ((-17, 12), (-12, 15), (-9, 11), (21, 11), (24, 15), (27, 11))
    return "".join(disc(x, y, 1.1, face.crease, 0.7) for x, y in spots)


def _sunglasses(frame: str) -> str:
    lenses = "M-20-6H3Q3 11-8 11Q-20 11-20-6ZM8-6H31Q31 11 20 11Q8 11 8-6Z"
    return (
        shape(lenses, INK)
        + line(lenses + "M3-4H8M-20-5L-29-4", frame, 2.4)
        + line("M-14 3L-9-2M14 3L19-2", IVORY, 1.8, 0.6)
    )


def _green_cap() -> str:
    hair = shape(
        "M-31-24C-44-8-40 10-42 22Q-30 28-20 22H26Q36 26 41 19C37 6 42-8 32-24Z", _CHESTNUT
    )
    front = _sideburns(_CHESTNUT) + hats.cap(FAIRWAY, IVORY)
    return _portrait(GOLD, FAIRWAY, Face(_TAN, _CHESTNUT, "oval", "small"), front, hair)


def _beret() -> str:
    face = Face(_FAIR, WOOD, "oval", "small", _LASHES, "lips", brow_weight=2)
    curls = "".join(disc(*polar(35, angle), 12, _BLOND) for angle in range(-135, 136, 22))
    fringe = "".join(
        disc(x, y, 9, _BLOND) for x, y in ((-27, -10), (-18, -21), (-4, -25), (28, -19))
    )
    return _portrait("#2c72b8", CORAL, face, fringe + hats.beret(RED), place(1, -2, curls))


def _bucket_hat() -> str:
    face = Face(_DEEP, _BLACK, "square", "broad", mouth="grin")
    return _portrait(CORAL, NAVY, face, _sideburns(_BLACK) + hats.bucket(IVORY, NAVY))


def _tartan_bonnet() -> str:
    face = Face(_FAIR, _CHESTNUT, "square", "broad", brow_weight=4)
    whiskers = "M-32-22H-20L-21 6L-12 24Q-20 34-28 22ZM33-22H28L30 6L25 24Q36 26 35 10Z"
    front = shape(whiskers, _CHESTNUT) + hats.bonnet(NAVY, GRASS, RED)
    return _portrait("#bfe2ee", PINE, face, front)


def _headscarf() -> str:
    face = Face(_TAN, _BLACK, "oval", "straight", _LASHES, "lips", "#a23a3c", 2.2)
    outside = "M1-52C-34-52-44-24-42 6C-41 26-36 38-48 66H50C40 40 43 26 43 4C43-26 34-52 1-52Z"
    opening = "M5-28C22-24 31-12 30 6C29 26 17 39 4 39C-10 39-23 26-24 6C-24-12-14-24 5-28Z"
    scarf = cut_out(outside, opening, _PLUM)
    folds = line("M-34 22Q-20 56 22 46M-32 44Q-12 64 26 57M5-33Q-24-30-32-4", IVORY, 2, 0.3)
    return _portrait("#f6dfae", _PLUM, face, scarf + folds + disc(-30, 14, 3.2, GOLD))


def _turban() -> str:
    face = Face(_BRONZE, _BLACK, "square", "straight", brow_weight=3.2)
    return _portrait(_TEAL, IVORY, face, _beard(_BLACK) + hats.turban("#f59a2c"))


def _two_buns() -> str:
    face = Face(_BROWN, _BLACK, "round", "broad", _LASHES, "grin", brow_weight=2)
    curls = disc(0, 0, 15, _BLACK) + "".join(
        disc(*polar(13, angle), 7, _BLACK) for angle in range(0, 360, 40)
    )
    hair = shape("M-32 0C-42-60 44-60 34-4C30-18 20-26 4-28C-14-26-25-16-32 0Z", _BLACK)
    bands = line("M-31-29L-20-40M23-40L33-29", GOLD, 5) + ring(-30, 19, 5.5, GOLD, 2.4)
    buns = place(-34, -40, curls) + place(36, -40, curls)
    return _portrait("#a9d977", GOLD, face, hair + bands, buns)


def _straw_hat() -> str:
    face = Face(_PEACH, _CHESTNUT, "oval", "small", mouth="lips")
    hair = shape("M-34-20C-50 10-38 24-48 42Q-30 54-14 40H20Q36 52 50 40C40 22 50 8 36-20Z", WOOD)
    return _portrait(RED, SEA, face, _sunglasses(IVORY) + hats.straw(SAND, NAVY), hair)


def _moustache() -> str:
    face = Face(_PEACH, _BLACK, "round", "broad", brow_weight=4.4)
    whiskers = "M6 18C-6 14-12 26-22 14C-22 32-2 31 6 24C14 31 34 32 33 14C24 26 18 14 6 18Z"
    shine = line("M6-35Q18-33 23-24", IVORY, 3.4, 0.6)
    front = shape("M-30-20Q-20-14-22 4L-27-2L-33-2Q-35-12-30-20Z", _BLACK) + shape(whiskers, _BLACK)
    return _portrait(NAVY, RED, face, front + shine)


def _silver_bun() -> str:
    face = Face(_BROWN, _SILVER, "round", "small", _LASHES, "lips", "#9c2f48")
    hair = shape("M-33 4C-50-60 50-62 35 0C30-14 18-20 10-29C-2-18-24-18-33 4Z", _SILVER)
    strands = line("M-28-18Q-20-34 0-38M16-36Q28-30 31-18", "#aab2ba", 1.8)
    bun = disc(0, -50, 16, _SILVER) + line("M-8-54Q0-62 9-54", "#aab2ba", 1.8)
    petals = "".join(disc(*polar(7, angle), 5.5, CORAL) for angle in range(0, 360, 72))
    wrinkles = line("M-7 21Q-10 26-8 30M17 20Q20 25 18 29M-19 5L-22 7", face.crease, 1.3, 0.7)
    front = hair + strands + wrinkles + place(-29, -22, petals, disc(0, 0, 3.6, GOLD))
    return _portrait(_PLUM, _TEAL, face, front, bun)


def _backwards_cap() -> str:
    face = Face(_FAIR, WOOD, "round", "small", ("open", "shut"), "grin")
    front = _sideburns(_BLOND) + hats.backwards_cap(RED, _BLOND) + _freckles(face)
    return _portrait("#63d0c0", NAVY, face, front)


def _plaits() -> str:
    face = Face(_FAIR, _GINGER, "oval", "small", _LASHES, brow_weight=2)
    hair = shape("M-35 8C-48-62 50-62 37 6C30-8 14-16 6-29C-4-14-24-12-35 8Z", _GINGER)
    plaits = "".join(
        oval(x + side * 1.5 * (step % 2), 12 + 10 * step, 8.5, 7.5, mix(_GINGER, INK, step % 2 / 7))
        for x, side in ((-34, -1), (36, 1))
        for step in range(5)
    )
    parting = line("M6-29L4-43M-26-16Q-20-32-6-37", "#9c4216", 1.8)
    return _portrait(FAIRWAY, IVORY, face, plaits + hair + parting + _freckles(face))


def _headband() -> str:
    face = Face(_PEACH, _BLACK, "square", "small", mouth="grin", brow_weight=3.2)
    spikes = (polar(39 + 15 * (step % 2), 14 * step - 84) for step in range(13))
    hair = place(1, -12, shape(polygon([*spikes, (30, -10), (-30, -10)]), _BLACK))
    band = line("M-31-19Q2-31 32-20", IVORY, 11) + line("M-32-19Q2-31 33-20", SEA, 3)
    return _portrait("#f08a2e", SEA, face, _sideburns(_BLACK) + hair + band)


def _bobble_hat() -> str:
    face = Face(_BROWN, _BLACK, "oval", "small", ("shut", "shut"), "grin", brow_weight=2)
    locks = "M-32-16Q-44 10-42 40M-28-10Q-34 20-31 44M34-16Q46 10 44 38M30-10Q36 20 33 42"
    return _portrait("#f7b9c4", _TEAL, face, hats.bobble(_TEAL, IVORY), line(locks, _BLACK, 9))


def _pink_hair() -> str:
    face = Face(_PEACH, _BLACK, "oval", "small", _LASHES, "lips", _PLUM, 2.2)
    shaved = shape("M-31-2C-36-30-24-42-8-42L-16-18L-22 2Z", SLATE)
    sweep = "M-24-30C-28-62 30-66 42-30C48-10 44 14 34 28C34 6 30-8 20-14C4-14-14-18-24-30Z"
    shine = line("M-10-42Q16-50 32-26", IVORY, 2.4, 0.5)
    front = shaved + shape(sweep, _ROSE) + shine + ring(-30, 18, 5, IVORY, 2.2)
    return _portrait("#2a2f3d", GOLD, face, front)


def _felt_hat() -> str:
    face = Face(_TAN, _SILVER, "square", "broad", brow_weight=3.4)
    front = _sideburns(_SILVER) + spectacles(INK) + hats.trilby(WOOD, RED)
    return _portrait("#c3b1ea", RED, face, front)


# Saves and friends' results hold a face's place in this list, so the order is fixed.
PLAYERS: tuple[Callable[[], str], ...] = (
    _green_cap,
    _beret,
    _bucket_hat,
    _tartan_bonnet,
    _headscarf,
    _turban,
    _two_buns,
    _straw_hat,
    _moustache,
    _silver_bun,
    _backwards_cap,
    _plaits,
    _headband,
    _bobble_hat,
    _pink_hair,
    _felt_hat,
)
