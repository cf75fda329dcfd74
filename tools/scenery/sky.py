"""Sky, sun, clouds and stars."""

import math
from itertools import pairwise

from tools.colours import mix
from tools.scenery.canvas import WIDTH, Canvas
from tools.scenery.shapes import box, lens, numbers, oval, polygon


def sky(c: Canvas, bottom: float, *colours: str) -> None:
    c.fill(box(-4, -4, WIDTH + 8, bottom + 4), c.fade(0, bottom - 30, *colours))


def sun(c: Canvas, x: float, y: float, radius: float, colour: str, halo: str) -> None:
    for reach, opacity in ((2.5, 0.13), (1.85, 0.17), (1.35, 0.26)):
        c.fill(oval(x, y, radius * reach), halo, opacity)
    c.fill(oval(x, y, radius), colour)


def streak(c: Canvas, x: float, y: float, width: float, colour: str, lit: str) -> None:
    """Long low bars of cloud, lit from beneath."""
    with c.stand(x, y, width):
        for dx, dy, half in ((c.any(-16, 16), -4, 27), (0, 0, 50), (c.any(-30, 30), 6, 26)):
            crest, thick = dx + c.any(-0.3, 0.3) * half, half / 11
            bar = f"M{numbers(dx - half, dy)}"
            shoulder, top = crest - half / 3, dy - thick
            bar += f"C{numbers(shoulder, dy - 0.6, shoulder, top, crest, top)}"
            bar += f"S{numbers(crest + half / 3, dy - 0.8, dx + half, dy)}"
            bar += f"Q{numbers(dx, dy + thick / 2, dx - half, dy)}z"
            c.fill(bar, c.fade(dy - thick, dy + 1.5, colour, colour, lit))


def cumulus(c: Canvas, x: float, y: float, width: float, lit: str, shade: str) -> None:
    """A fair-weather cloud: a sunlit heap behind a lower, shaded one."""
    with c.stand(x, y, width):
        c.fill(_heap(c, 4, 40, c.any(17, 25)), c.fade(-26, 2, lit, lit, shade))
        c.fill(_heap(c, -14, 34, 9), c.fade(-13, 0, mix(lit, shade, 0.45), shade))
        c.fill(lens(0, 0, 62, 1.3) + lens(c.any(-30, 30), 5, 24, 0.8), shade)


def _heap(c: Canvas, x: float, half: float, tall: float) -> str:
    summit = c.any(-0.3, 0.3)
    across = [-1, *(at + c.any(-0.07, 0.07) for at in (-0.78, -0.5, -0.2, 0.2, 0.52, 0.8)), 1]
    top = [
        (
            x + at * half,
            -tall * (1 - abs(at - summit) / (1 - summit * math.copysign(1, at - summit))),
        )
        for at in across
    ]
    arcs = ""
    for a, b in pairwise(top):
        radius = math.dist(a, b) * c.any(0.53, 0.66)
        arcs += f"A{numbers(radius, radius)} 0 0 1 {numbers(*b)}"
    return f"M{numbers(*top[0])}{arcs}z"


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
