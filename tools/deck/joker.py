"""Arcade's joker: a jester who juggles golf balls."""

from tools.deck import bodies, props, scenery
from tools.deck.heads import Face
from tools.deck.palette import BRASS, CORAL, GOLD, IVORY, LINEN, SUNLIGHT, WOOD
from tools.deck.svg import disc, flipped, line, pair, place, polar, polygon, shape

PLUM = "#5b3a9a"
TEAL = "#2f9f97"


def cap() -> str:
    """Three points with a bell on each, standing on the origin."""
    side = "M-4-4C-2-40 36-62 58-22C46-32 36-26 32 0Z"
    return (
        shape("M-17-6C-20-36-10-62 10-74C6-54 20-36 17-6Z", GOLD)
        + shape(side, CORAL)
        + flipped(shape(side, TEAL))
        + line("M-31 0Q0-9 31 0", BRASS, 11)
        + line("M-31-1Q0-10 31-1", SUNLIGHT, 7)
        + "".join(
            disc(x, y, 7.5, BRASS) + disc(x - 1, y - 1, 5.5, SUNLIGHT)
            for x, y in ((-59, -17), (59, -17), (13, -76))
        )
    )


def jester() -> str:
    hair = "#6a3420"
    face = Face("#edb98e", WOOD, "oval", "small", ("open", "shut"), "grin")
    head = (
        *(disc(x, y, 8, hair) for x, y in ((-31, -14), (-34, -3), (32, -14), (34, -5))),
        face.draw(),
        place(1, -23, cap()),
    )
    points = [polar(41 if step % 2 else 22, 90 + 18 * step) for step in range(11)]
    ruff = polygon([(-20, -6), (20, -6), *points])
    figure = (
        bodies.torso(
            PLUM, bodies.diamonds(60, 22, 36, 4, TEAL), bodies.diamonds(60, 22, 36, 2, GOLD)
        ),
        bodies.neck(face),
        place(0, 2, line(ruff, LINEN, 3), shape(ruff, IVORY)),
        *(disc(x, y + 4, 3.4, GOLD) for x, y in points[1::2]),
        place(0, -44, *head, turn=-5),
        bodies.arm((44, 24), (60, 76), (72, 44), CORAL),
        flipped(bodies.arm((44, 24), (60, 76), (72, 44), TEAL)),
        pair(place(74, 37, bodies.open_hand(face))),
    )
    balls = ((-86, -2, 11), (90, -44, 11), (-88, -116, 9), (80, -122, 9))
    return (
        scenery.sky("#43356f", "#b04a72", "#f2a065")
        + place(0, -40, shape(scenery.rays(110, 106, 20), IVORY, 0.14))
        + scenery.halo(0, -50)
        + scenery.hills("#6b4a86")
        + scenery.turf()
        + line("M86 8Q92-8 91-26M-90-24Q-98-58-92-96", IVORY, 2, 0.6)
        + "".join(place(x, y, props.ball(radius)) for x, y, radius in balls)
        + place(0, 10, *figure, scale=0.95)
    )


def strip() -> str:
    """In place of a rank and a suit, so that a joker is known when only its top shows."""
    star = polygon(polar(17 if step % 2 else 38, 36 * step) for step in range(10))
    return place(55, 56, line(star, PLUM, 5), shape(star, PLUM)) + place(178, 82, cap(), scale=0.78)
