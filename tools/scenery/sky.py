"""Sky, sun, clouds, birds and stars."""

import math

from tools.scenery.canvas import WIDTH, Canvas
from tools.scenery.shapes import box, lens, numbers, oval, polygon


def sky(c: Canvas, bottom: float, *colours: str) -> None:
    c.fill(box(-4, -4, WIDTH + 8, bottom + 4), c.fade(30, bottom - 30, *colours))


def sun(c: Canvas, x: float, y: float, radius: float, colour: str, halo: str) -> None:
    for reach, opacity in ((2.5, 0.13), (1.85, 0.17), (1.35, 0.26)):
        c.fill(oval(x, y, radius * reach), halo, opacity)
    c.fill(oval(x, y, radius), colour)


def streak(c: Canvas, x: float, y: float, width: float, colour: str, lit: str) -> None:
    """A long low cloud, lit from beneath."""
    with c.stand(x, y, width):
        c.fill(
            "M-50 0Q-38-1-31-3.2Q-26-7-19-5.4Q-13-11-4-8Q2-10.5 9-6Q17-7.4 23-3.6"
            "Q36-2.6 50 0Q20 1.6 8 1.4Q22 3 34 4.6Q0 6.4-24 4Q-14 2.4-12 1.4z",
            c.fade(-9, 4, colour, colour, lit),
        )


def cumulus(c: Canvas, x: float, y: float, width: float, lit: str, shade: str) -> None:
    """A heaped fair-weather cloud with a flat base."""
    heap = [(-42, 0), (-31, -9), (-17, -19), (7, -24), (21, -14), (34, -7), (44, 0)]
    top = [(px + c.any(-3, 3), py * c.any(0.8, 1.2)) for px, py in heap]
    arcs = ""
    for (ax, ay), (bx, by) in zip(top, top[1:], strict=False):
        radius = math.hypot(bx - ax, by - ay) * 0.56
        arcs += f"A{numbers(radius, radius)} 0 0 1 {numbers(bx, by)}"
    with c.stand(x, y, width):
        c.fill(f"M{numbers(*top[0])}{arcs}z", c.fade(-26, 2, lit, lit, shade))
        c.fill(lens(0, 0, 60, 1.6), shade)


def birds(c: Canvas, x: float, y: float, count: int, colour: str, size: float = 13) -> None:
    for index in range(count):
        place = x + index * size * 2.4 + c.any(-8, 8), y + c.any(-1.8, 1.8) * size
        with c.stand(*place, size * c.any(7, 11)):
            c.fill("M0 2Q-4-4-11-2Q-4-7 0-1Q4-8 11-5Q4-4 0 2z", colour)


def stars(c: Canvas, count: int, bottom: float, colour: str) -> None:
    for index in range(count):
        x, y = c.any(0, WIDTH), c.any(10, bottom)
        size = c.any(6, 9) if index % 7 == 0 else c.any(2, 3.6)
        rays = [(size if ray % 2 else max(1.2, size / 5), ray * math.tau / 8) for ray in range(8)]
        eighth = math.tau / 8
        shape = [
            (x + far * math.cos(a + eighth), y + far * math.sin(a + eighth)) for far, a in rays
        ]
        c.fill(polygon(shape), colour, 1 - 0.7 * y / bottom)


def crescent(c: Canvas, x: float, y: float, size: float, colour: str) -> None:
    c.glow(x, y, size * 1.6, size * 1.6, colour, 0.25)
    with c.stand(x, y, size):
        c.fill("M8-49A50 50 0 1 1-44 24A45 45 0 0 0 8-49z", colour)
