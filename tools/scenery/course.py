"""What makes it a golf course: fairways, greens, bunkers, ponds and flags."""

from tools.colours import mix
from tools.scenery.canvas import CREAM, RED, Canvas, Tones
from tools.scenery.shapes import (
    Point,
    Points,
    curve,
    cut,
    grown,
    lens,
    loop,
    normals,
    oval,
    points,
    polygon,
    sampled,
    shifted,
)

SHADE = "#06201f"
SUNLIGHT = "#f4f0a0"

# Outlines for bunkers and ponds, as the `reach` of a blob.
KIDNEY = (1, 1.02, 1, 0.96, 1.02, 1, 1.08, 0.98, 0.55, 0.88)
LOBED = (1.05, 0.9, 0.66, 0.95, 1.12, 1.05, 0.92, 0.62, 0.55, 1, 1.25, 1.2)
POT = (1, 1, 0.95, 1.02, 1, 0.96, 1, 1.04)


def fairway(c: Canvas, left: str, right: str, *colours: str, stripes: int = 11) -> None:
    """Mown grass between two edges that run from far to near, striped along its length."""
    edges = list(zip(points(left), points(right), strict=True))

    def lane(start: float, end: float) -> str:
        one, other = (
            [(a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part) for a, b in edges]
            for part in (start, end)
        )
        return curve(one) + curve(other[::-1], start="L") + "z"

    grass = c.fade(edges[0][0][1], 860, *colours)
    for start, end in ((-0.035, 0.01), (0.99, 1.035)):
        c.fill(lane(start, end), grass, 0.45)
    c.fill(lane(0, 1), grass)
    for stripe in range(1, stripes, 2):
        c.fill(lane(stripe / stripes, (stripe + 1) / stripes), SHADE, 0.085)


def green(c: Canvas, outline: Points, grass: Tones, slant: float = 1, stripe: float = 62) -> None:
    """A putting green on its raised collar, mown on a slant."""
    knots = sampled(outline, 2, closed=True)
    xs, ys = [x for x, _ in knots], [y for _, y in knots]
    top, bottom = min(ys), max(ys)
    collar = (bottom - top) / 20
    c.fill(
        loop(shifted(grown(knots, collar * 2.6, collar * 1.2), -c.sun * collar, collar * 0.6)),
        SHADE,
        0.2,
    )
    c.fill(loop(grown(knots, collar * 2, collar)), grass[0])
    c.line(loop(knots), mix(grass[2], SUNLIGHT, 0.14), collar / 4)
    c.fill(loop(knots), c.fade(top, bottom, grass[2], grass[1]))
    edge = sampled(knots, 4, closed=True)
    vanish = (min(xs) + max(xs)) / 2 + slant * (bottom - top) * 5, top - (bottom - top) * 3
    x, middle = min(xs) - 4 * stripe, (top + bottom) / 2
    while x < max(xs) + 4 * stripe:
        band = cut(cut(edge, (x, middle), vanish), vanish, (x + stripe, middle))
        if band:
            c.fill(polygon(band), SHADE, 0.055)
        x += 2 * stripe


def putting_green(c: Canvas, outline: str, grass: Tones, slant: int) -> None:
    """The green under the deck and the pile. The game draws its ball and its flag."""
    green(c, points(outline), grass, slant)


def far_green(c: Canvas, x: float, y: float, grass: str) -> None:
    """Another hole, where the fairway runs out of sight."""
    c.fill(oval(x, y, 68, 10), mix(grass, SHADE, 0.16))
    c.fill(oval(x, y - 0.5, 60, 7.5), grass)


def _sunk(outline: Points, depth: float, lean: float = 0) -> list[Point]:
    """The outline with its far edge lowered, which uncovers the bank of a hollow."""
    sunk = []
    for (x, y), (nx, ny) in zip(outline, normals(outline, closed=True), strict=True):
        sunk.append((x - lean * (nx * lean > 0) * nx * nx, y + depth * max(0, -ny)))
    return sunk


def bunker(c: Canvas, outline: Points, sand: Tones) -> None:
    """A sand trap under a lip of turf."""
    edge = sampled(outline, 3 if len(outline) < 11 else 2, closed=True)
    top, bottom = min(y for _, y in edge), max(y for _, y in edge)
    lip = (bottom - top) / 15
    mound = shifted(grown(edge, lip * 1.4, lip * 1.3), 0, -lip * 1.2)
    c.fill(loop(mound), c.fade(top - lip * 2, bottom, "#9cd07040", "#9cd07000"))
    c.fill(loop(edge), mix(sand[0], SHADE, 0.72))
    c.fill(loop(_sunk(edge, lip)), sand[0])
    c.fill(loop(_sunk(edge, lip * 2.5, c.sun * lip * 1.2)), c.fade(top, bottom, sand[2], sand[1]))
    if lip > 4:
        left, right = min(x for x, _ in edge), max(x for x, _ in edge)
        x, y, half = (left + right) / 2, top + (bottom - top) * 0.56, (right - left) / 4.5
        rakes = (lens(x + row * 7, y + row * lip, half - row * 8, 0.8, -2) for row in range(3))
        c.fill("".join(rakes), sand[0], 0.45)


def pond(c: Canvas, outline: Points, *colours: str) -> None:
    edge = sampled(outline, 2, closed=True)
    top, bottom = min(y for _, y in edge), max(y for _, y in edge)
    bank = min(8, (bottom - top) / 12)
    c.fill(loop(grown(edge, bank * 2, bank)), SHADE, 0.16)
    c.fill(loop(edge), mix(colours[-1], SHADE, 0.75))
    c.fill(loop(_sunk(edge, bank)), mix(colours[-1], SHADE, 0.3))
    c.fill(loop(_sunk(edge, bank * 2.4)), c.fade(top, bottom, *colours))


def flag(c: Canvas, x: float, y: float, height: float, facing: int = 1) -> None:
    with c.stand(x, y, height):
        reach = min(c.shadow, 0.7) * 60
        c.fill(polygon([(0, -0.8), (-reach, 9), (-reach, 11), (0, 1)]), SHADE, 0.22)
    with c.stand(x, y, height, facing):
        c.fill(oval(0, 0, 8, 2.8), "#0b211b")
        c.fill("M-1.1 1V-100h2.2V1z", CREAM)
        c.fill("M-1.1-14v-13h2.2v13zM-1.1-40v-13h2.2v13z", RED)
        c.fill("M1-99C13-101 22-91 42-88C28-81 16-84 1-74z", "#e04a3a")
        c.fill("M15-97C22-94 30-90 42-88C33-84 26-83 19-81C22-86 20-92 15-97z", RED)
        c.fill(oval(0, -101, 2.2), CREAM)
