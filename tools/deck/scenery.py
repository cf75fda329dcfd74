"""Backdrops for the court cards, which show x from -109 to 109 and y from -146 to 84."""

from tools.deck.palette import FAIRWAY, GRASS, IVORY, RED, SEA, SUNLIGHT, WOOD
from tools.deck.svg import Point, disc, gradient, line, place, polar, polygon, shape


def sky(*colours: str) -> str:
    return gradient("sky", *colours) + shape("M-112-148H112V30H-112Z", "url(#sky)")


def halo(x: float, y: float, colour: str = SUNLIGHT) -> str:
    return disc(x, y, 76, colour, 0.3) + disc(x, y, 62, colour, 0.75)


def rays(half_width: float, half_height: float, step: int) -> str:
    """The outline of a sunburst that fills a box around the origin, with a ray each `step`°."""

    def on_box(degrees: float) -> Point:
        x, y = polar(1, degrees)
        reach = 1 / max(abs(x) / half_width, abs(y) / half_height)
        return x * reach, y * reach

    return "".join(
        polygon([(0, 0), on_box(angle - step / 4), on_box(angle + step / 4)])
        for angle in range(0, 360, step)
    )


def hills(colour: str) -> str:
    return shape("M-112-8C-90-26-60-24-30-8C10 6 60-34 112-16V40H-112Z", colour)


def peaks(colour: str) -> str:
    return shape("M-112-14L-84-48L-50-8L40 0L82-40L112-10V40H-112Z", colour) + shape(
        "M-84-48L-72-34L-80-37L-85-30L-89-36L-96-33ZM82-40L94-28L86-30L81-24L77-30L69-28Z", IVORY
    )


def sea() -> str:
    return shape("M-112-8H112V50H-112Z", SEA) + line(
        "M-102 2H-86M-92 11H-70M72 1H90M86 10H104", IVORY, 1.6, 0.7
    )


def turf(far: str = GRASS, near: str = FAIRWAY) -> str:
    return shape("M-112 22C-60 8 40 30 112 16V87H-112Z", far) + shape(
        "M-112 58C-50 40 50 66 112 46V87H-112Z", near
    )


def cloud(x: float, y: float, scale: float = 1) -> str:
    outline = "M-22 0A7 7 0 0 1-14-9A11 11 0 0 1 6-13A8 8 0 0 1 17-7A5 5 0 0 1 23 0Z"
    return place(x, y, shape(outline, IVORY, 0.85), scale=scale)


def gulls(x: float, y: float, colour: str) -> str:
    return place(x, y, line("M-8 0Q-3-4 0 2Q3-4 8-1M9 12Q13 9 15 13Q17 9 21 11", colour, 1.6))


def fir(x: float, y: float, scale: float, colour: str) -> str:
    outline = "M0-50L9-32H5L14-17H8L18-3H2V3H-2V-3H-18L-8-17H-14L-5-32H-9Z"
    return place(x, y, shape(outline, colour), scale=scale)


def tree(x: float, y: float, scale: float, colour: str) -> str:
    leaves = disc(0, -34, 13, colour) + disc(-9, -22, 11, colour) + disc(9, -22, 11, colour)
    return place(x, y, leaves, line("M0 0V-26M0-14L6-21", WOOD, 2.4), scale=scale)


def palm(x: float, y: float, scale: float, colour: str) -> str:
    fronds = (
        "M4-60Q-14-72-26-54Q-12-62 4-60Q-14-58-16-40Q-8-54 4-60Q20-56 20-40Q14-54 4-60"
        "Q22-72 32-56Q18-62 4-60Q8-78 22-78Q10-72 4-60Q0-78-14-76Q-2-72 4-60Z"
    )
    return place(x, y, line("M0 0Q-3-34 4-60", colour, 3.5), line(fronds, colour, 3), scale=scale)


def castle(x: float, y: float, colour: str) -> str:
    walls = "M-22 0V-24h4v4h4v-4h4v4h4V-44h4v4h4v-4h4v4h4v-4h4V-16h8V0Z"
    return place(x, y, shape(walls, colour), line("M4-32V-28M-14-12V-9M4-16V-12", SUNLIGHT, 3))


def lighthouse(x: float, y: float) -> str:
    return place(
        x,
        y,
        shape("M-9 0L-5-46H5L9 0Z", IVORY),
        shape("M-8.2-9L-7.3-19H7.3L8.2-9ZM-6.5-29L-5.7-38H5.7L6.5-29ZM-7-54L0-62L7-54Z", RED),
        shape("M-4-54H4V-46H-4Z", SUNLIGHT),
        line("M-7-46H7", RED, 2),
    )


def sailboat(x: float, y: float) -> str:
    sails = shape("M0-4V-28L13-4ZM-2-4V-22L-11-4Z", IVORY)
    return place(x, y, sails, shape("M-12-2H14L9 3H-8Z", RED))
