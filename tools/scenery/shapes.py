"""Outlines as lists of points, and the SVG path data that draws them."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

Point = tuple[float, float]
Points = Sequence[Point]


def numbers(*values: float) -> str:
    """Values to a tenth of a unit, written as briefly as SVG allows."""
    text = " ".join(f"{round(value * 10) / 10:g}" for value in values)
    return text.replace("-0.", "-.").replace(" 0.", " .").replace(" -", "-")


def points(text: str) -> list[Point]:
    """Reads an outline written as "x,y x,y ..."."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def between(a: Point, b: Point, part: float) -> Point:
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part


def shifted(outline: Points, dx: float, dy: float) -> list[Point]:
    return [(x + dx, y + dy) for x, y in outline]


def height_at(skyline: Points, x: float) -> float:
    """The y of a left-to-right line at x."""
    for a, b in pairwise(skyline):
        if x <= b[0] and a[0] < b[0]:
            return between(a, b, max(0, (x - a[0]) / (b[0] - a[0])))[1]
    return skyline[-1][1]


def _beziers(knots: Points, closed: bool) -> Iterator[tuple[Point, Point, Point, Point]]:
    """The Catmull-Rom spline through the knots."""
    padded = [knots[-1], *knots, *knots[:2]] if closed else [knots[0], *knots, knots[-1]]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        leave = b[0] + (c[0] - a[0]) / 6, b[1] + (c[1] - a[1]) / 6
        arrive = c[0] - (d[0] - b[0]) / 6, c[1] - (d[1] - b[1]) / 6
        yield b, leave, arrive, c


def sampled(knots: Points, steps: int = 6, *, closed: bool = False) -> list[Point]:
    """Points along the smooth curve through the knots."""
    result = []
    for a, b, c, d in _beziers(knots, closed):
        for step in range(steps):
            t = step / steps
            middle = between(b, c, t)
            early, late = between(between(a, b, t), middle, t), between(middle, between(c, d, t), t)
            result.append(between(early, late, t))
    return result if closed else [*result, knots[-1]]


def curve(knots: Points, *, closed: bool = False, start: str = "M") -> str:
    """A smooth path through the knots; start="L" joins it to the path before."""
    first, *rest = _beziers(knots, closed)
    path = f"{start}{numbers(*first[0])}C{numbers(*first[1], *first[2], *first[3])}"
    path += "".join(f"S{numbers(*arrive, *end)}" for _, _, arrive, end in rest)
    return path + "Z" * closed


def loop(knots: Points) -> str:
    return curve(knots, closed=True)


def polygon(corners: Points) -> str:
    # Steps between rounded corners are short to write and add up without drift.
    snapped = [(round(x, 1), round(y, 1)) for x, y in corners]
    steps = [value for a, b in pairwise(snapped) for value in (b[0] - a[0], b[1] - a[1])]
    return f"M{numbers(*snapped[0])}l{numbers(*steps)}z"


def box(x: float, y: float, width: float, height: float) -> str:
    return f"M{numbers(x, y)}h{numbers(width)}v{numbers(height)}h{numbers(-width)}z"


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    rx = round(rx, 1)
    arc = f"a{numbers(rx, ry or rx)} 0 0 1 "
    return f"M{numbers(x - rx, y)}{arc}{numbers(2 * rx, 0)}{arc}{numbers(-2 * rx, 0)}z"


def lens(x: float, y: float, rx: float, ry: float, tilt: float = 0) -> str:
    """A sliver with pointed ends: a ripple, a leaf, a wisp of cloud."""
    out = numbers(rx, tilt - 2 * ry, 2 * rx, 2 * tilt)
    back = numbers(-rx, 2 * ry - tilt, -2 * rx, -2 * tilt)
    return f"M{numbers(x - rx, y - tilt)}q{out}q{back}z"


def blade(x: float, y: float, dx: float, dy: float, width: float) -> str:
    """A leaf of grass that rises from (x, y) and bends over to its tip."""
    up = numbers(dx * 0.15, dy * 0.65, dx, dy)
    down = numbers(width - dx * 0.85, -dy * 0.4, width - dx, -dy)
    return f"M{numbers(x, y)}q{up}q{down}z"


def limb(knots: Points, start_width: float, end_width: float) -> str:
    """A smooth tapering stroke: a trunk, a branch, a footpath."""
    left, right = [], []
    for index, ((x, y), (nx, ny)) in enumerate(zip(knots, normals(knots), strict=True)):
        half = (start_width + (end_width - start_width) * index / (len(knots) - 1)) / 2
        left.append((x + nx * half, y + ny * half))
        right.append((x - nx * half, y - ny * half))
    return curve(left) + curve(right[::-1], start="L") + "Z"


def normals(line: Points, *, closed: bool = False) -> list[Point]:
    """Unit vectors across a line; they point out of a clockwise outline."""
    padded = [line[-1], *line, line[0]] if closed else [line[0], *line, line[-1]]
    return [
        ((b[1] - a[1]) / math.dist(a, b), (a[0] - b[0]) / math.dist(a, b))
        for a, b in zip(padded, padded[2:], strict=False)
    ]


def blob(x: float, y: float, rx: float, ry: float, reach: Sequence[float]) -> list[Point]:
    """An oval pushed in and out by `reach`, clockwise from its right end."""
    turn = math.tau / len(reach)
    return [
        (x + rx * far * math.cos(index * turn), y + ry * far * math.sin(index * turn))
        for index, far in enumerate(reach)
    ]


def grown(outline: Points, dx: float, dy: float) -> list[Point]:
    """A clockwise outline moved outwards."""
    outwards = normals(outline, closed=True)
    return [(x + nx * dx, y + ny * dy) for (x, y), (nx, ny) in zip(outline, outwards, strict=True)]


def scalloped(outline: Points, bulge: float = 0.45) -> str:
    """A clockwise outline whose every side swells outwards, like foliage."""
    snapped = [(round(x, 1), round(y, 1)) for x, y in outline]
    arcs: list[float] = []
    for a, b in pairwise([*snapped, snapped[0]]):
        dx, dy = b[0] - a[0], b[1] - a[1]
        arcs += dx / 2 + dy * bulge, dy / 2 - dx * bulge, dx, dy
    return f"M{numbers(*snapped[0])}q{numbers(*arcs)}z"


def cut(outline: Points, a: Point, b: Point) -> list[Point]:
    """The part of an outline to the right of the line from a to b. The renderer cannot clip."""

    def side(p: Point) -> float:
        return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])

    kept = []
    for here, there in pairwise([*outline, *outline[:1]]):
        if side(here) >= 0:
            kept.append(here)
        if (side(here) >= 0) != (side(there) >= 0):
            kept.append(between(here, there, side(here) / (side(here) - side(there))))
    return kept
