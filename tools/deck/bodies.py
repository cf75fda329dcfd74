"""Shoulders, arms, hands and knitwear. The origin is the base of the neck."""

import math

from tools.deck.heads import Face
from tools.deck.palette import INK, IVORY, LINEN
from tools.deck.svg import Point, disc, line, number, pair, place, polygon, rounded, shape

TORSO = "M-13-4C-22 4-36 6-46 11C-54 16-47 50-44 88H44C47 50 54 16 46 11C36 6 22 4 13-4Z"


def torso(colour: str, *pattern: str) -> str:
    shadow = shape("M-46 11C-54 16-47 50-44 88H-30C-36 60-34 30-46 11Z", INK, 0.16)
    return shape(TORSO, colour) + "".join(pattern) + shadow


def neck(face: Face) -> str:
    return shape("M-12-26H12V-3Q12 12 0 14Q-12 12-12-3Z", face.skin) + shape(
        "M-12-26H12V-8Q0 0-12-10Z", face.shade
    )


def collar(colour: str = IVORY) -> str:
    return pair(shape("M0 12L13-7L22 1L15 23Z", INK, 0.18), shape("M0 11L13-8L21-1L15 20Z", colour))


def v_neck(trim: str, shirt: str = LINEN) -> str:
    return shape("M-19 0L0 38L19 0Z", shirt) + line("M-20 2L0 39L20 2", trim, 4.5)


def bow_tie(colour: str) -> str:
    return place(0, 13, pair(shape("M0 0L14-7Q17 0 14 7Z", colour)), disc(0, 0, 3.6, colour))


def diamonds(y: float, width: float, height: float, count: int, colour: str) -> str:
    """A centred row of knitted diamonds."""
    centres = ((index - (count - 1) / 2) * width for index in range(count))
    outlines = (
        polygon([(x - width / 2, y), (x, y - height / 2), (x + width / 2, y), (x, y + height / 2)])
        for x in centres
    )
    return shape("".join(outlines), colour)


def zigzag(y: float, colour: str) -> str:
    return line(f"M-44 {y}" + "l5.5-5l5.5 5" * 8, colour, 2.4)


def _limb(start: Point, end: Point, start_radius: float, end_radius: float) -> str:
    length = math.dist(start, end)
    across = ((end[1] - start[1]) / length, (start[0] - end[0]) / length)

    def side(centre: Point, reach: float) -> str:
        return f"{number(centre[0] + across[0] * reach)} {number(centre[1] + across[1] * reach)}"

    return (
        f"M{side(start, start_radius)}L{side(end, end_radius)}"
        f"A{end_radius} {end_radius} 0 0 1 {side(end, -end_radius)}L{side(start, -start_radius)}"
        f"A{start_radius} {start_radius} 0 0 1 {side(start, start_radius)}Z"
    )


def arm(shoulder: Point, elbow: Point, wrist: Point, sleeve: str, cuff: str = IVORY) -> str:
    """Each part is a tone apart, so that it shows against a jumper of the same colour."""
    upper = _limb(shoulder, elbow, 14, 12)
    length = math.dist(elbow, wrist)
    hem = (
        wrist[0] + (elbow[0] - wrist[0]) * 6 / length,
        wrist[1] + (elbow[1] - wrist[1]) * 6 / length,
    )
    lower = _limb(elbow, hem, 12, 9.5)
    return (
        shape(upper, sleeve)
        + shape(upper, INK, 0.1)
        + shape(upper, IVORY, 0.06)
        + shape(_limb(hem, wrist, 9, 8.5), cuff)
        + shape(lower, sleeve)
        + shape(lower, IVORY, 0.14)
    )


def resting_arm(side: int, sleeve: str) -> str:
    """An arm that hangs out of the picture, on the left (-1) or the right (1)."""
    outline = _limb((44 * side, 24), (57 * side, 81), 14, 13)
    return shape(outline, sleeve) + shape(outline, INK, 0.1) + shape(outline, IVORY, 0.06)


def fist(skin: str, crease: str) -> str:
    """A hand closed around an upright shaft."""
    return (
        shape(rounded(-11, -11, 23, 23, 7.5), skin)
        + line("M-9-10Q-2-16 6-11", skin, 6.5)
        + line("M-9.5-6.5Q-2-9 3-7M-10-.5H1M-10 5.5H1", crease, 1.3, 0.7)
    )


def hand(face: Face) -> str:
    return fist(face.skin, face.crease)


def glove() -> str:
    return fist(IVORY, "#8d8672")


def open_hand(face: Face) -> str:
    """A palm turned up, with the wrist at the origin and the fingers to the right."""
    return (
        shape("M-8 4C-11-4-9-12-4-15L22-16Q30-22 32-18Q31-11 22-7C14-4 10-2 7 5Z", face.skin)
        + line("M-4-11L-12-21", face.skin, 7)
        + line("M10-12L22-12L28-16", face.crease, 1.1, 0.6)
    )
