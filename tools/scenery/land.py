"""Hills, woods on the skyline, mountains, mesas, cliffs and open water."""

from itertools import pairwise

from tools.colours import mix
from tools.scenery.canvas import WIDTH, Canvas, Tones
from tools.scenery.shapes import (
    Point,
    Points,
    between,
    box,
    curve,
    cut,
    height_at,
    lens,
    numbers,
    points,
    polygon,
    sampled,
    shifted,
)


def _span(knots: Points, bottom: float) -> str:
    return f"{curve(knots)}V{numbers(bottom)}H{numbers(knots[0][0])}z"


def _paint(c: Canvas, skyline: Points, bottom: float, colours: tuple[str, ...]) -> str:
    top = min(y for _, y in skyline)
    return c.fade(top, bottom, *colours) if len(colours) > 1 else colours[0]


def hill(c: Canvas, skyline: str, bottom: float, *colours: str) -> list[Point]:
    """A rounded hill down to `bottom`. Returns its skyline, to stand things on."""
    knots = points(skyline)
    c.fill(_span(knots, bottom), _paint(c, knots, bottom, colours))
    return sampled(knots)


def swell(c: Canvas, crest: str, depth: float, colour: str, opacity: float = 1) -> None:
    """A crescent of light or shade that models a roll in the ground."""
    knots = points(crest)
    under = [knots[0], *shifted(knots[1:-1], -c.sun * depth, depth), knots[-1]]
    c.fill(curve(knots) + curve(under[::-1], start="L") + "z", colour, opacity)


def knoll(c: Canvas, crest: str, colour: str, opacity: float) -> None:
    """A rise in the ground, coloured along its crest and melting into the grass below."""
    knots = points(crest)
    top, bottom = min(y for _, y in knots), min(knots[0][1], knots[-1][1])
    c.fill(_span(knots, bottom), c.fade(top, bottom, colour, colour + "00"), opacity)


def firs(c: Canvas, skyline: str, size: float, bottom: float, *colours: str) -> None:
    """A ridge clothed in conifers, as one silhouette."""
    ground = sampled(points(skyline))
    x, outline = ground[0][0], [(ground[0][0], bottom)]
    while x < ground[-1][0]:
        y, tall = round(height_at(ground, x)), round(size * c.any(0.45, 1.3))
        half = round(tall * 0.24) + 1
        side: list[Point] = [(half, 0)]
        if size > 30:
            side += [(round(half * 0.5), -tall * 0.3), (round(half * 0.85), -tall * 0.27)]
            side += [(round(half * 0.25), -tall * 0.62), (round(half * 0.55), -tall * 0.58)]
        outline += [(x + half - dx, y + round(dy)) for dx, dy in side] + [(x + half, y - tall)]
        outline += [(x + half + dx, y + round(dy)) for dx, dy in side[:0:-1]]
        x += 2 * half
    outline += [(x, height_at(ground, x)), (x, bottom)]
    c.fill(polygon(outline), _paint(c, outline, bottom, colours))


def woods(c: Canvas, skyline: str, size: float, bottom: float, *colours: str) -> None:
    """A belt of round-headed trees, as one silhouette."""
    ground = sampled(points(skyline))
    x, y = ground[0]
    path = f"M{numbers(x, bottom)}V{numbers(y)}"
    while x < ground[-1][0]:
        step = round(size * c.any(0.55, 1.5))
        rise = round(height_at(ground, x + step) - c.any(0, size * 0.6) - y)
        path += f"c{numbers(0, -step * 0.6, step, rise - step * 0.6, step, rise)}"
        x, y = x + step, y + rise
    c.fill(f"{path}V{numbers(bottom)}z", _paint(c, shifted(ground, 0, -size), bottom, colours))


def mist(c: Canvas, x: float, y: float, width: float, colour: str, opacity: float) -> None:
    c.glow(x, y, width * 0.6, width / 16, colour, opacity)
    c.glow(x + width / 7, y + width / 36, width * 0.4, width / 70, colour, opacity * 0.7)


def _broken(c: Canvas, a: Point, b: Point, steps: int, rough: float) -> list[Point]:
    """A rocky line from a to b."""
    inner = (between(a, b, step / steps) for step in range(1, steps))
    return [a, *((x + c.any(-rough, rough), y + c.any(-rough, rough) / 2) for x, y in inner), b]


def mountain(
    c: Canvas, peak: Point, half: float, foot: float, rock: Tones, snow: Tones | None = None
) -> None:
    """A peak with a sunny and a shaded face; rock[1] is the haze at its foot."""
    x, y = peak
    tall = foot - y
    sunny = _broken(c, peak, (x + c.sun * half, foot), 8, half * 0.05)
    shady = _broken(c, peak, (x - c.sun * half, foot), 8, half * 0.05)
    spine = [peak]
    for step in range(1, 8):
        swing = (0.04 if step % 2 else 0.012) * c.any(0.6, 1.3)
        spine.append((x + c.sun * step * half * swing, y + tall * step / 7))
    c.fill(polygon(sunny[::-1] + shady), c.fade(y, foot, rock[2], rock[2], rock[1]))
    c.fill(polygon(spine[::-1] + shady), c.fade(y, foot, rock[0], rock[0], rock[1]))
    if snow:
        for edge, colour in ((sunny, snow[2]), (shady, snow[0])):
            hem = _broken(c, edge[3], spine[3], 6, half * 0.035)
            hem[1:-1] = [
                (px, py + tall * (c.any(-0.02, 0.02) if index % 2 else c.any(0.05, 0.2)))
                for index, (px, py) in enumerate(hem[1:-1])
            ]
            cap = polygon(edge[:3] + hem + spine[2::-1])
            c.fill(cap, colour)
            c.line(cap, colour, 1.5)  # hides the hairline of rock along the shared edges
    for start in (shady[4], shady[5]):
        end = start[0] + c.sun * half * 0.2, start[1] + tall * 0.3
        knee = start[0] + c.sun * half * 0.02, start[1] + tall * 0.2
        c.fill(polygon([start, end, knee]), rock[2], 0.35)
    for start in (sunny[4], sunny[6]):
        end = start[0] + c.sun * half * 0.04, start[1] + tall * 0.3
        knee = start[0] - c.sun * half * 0.1, start[1] + tall * 0.2
        c.fill(polygon([start, between(start, end, 0.4), end, knee]), rock[0], 0.4)


def mesa(c: Canvas, x: float, top: float, half: float, foot: float, rock: Tones) -> None:
    """A flat-topped butte on its skirt of scree."""
    tall = foot - top
    wide = half / tall * 100
    wall = [(-wide - 7, -42), (-wide - 3, -78), (-wide + 1, -81), (-wide + 2, -95)]
    wall += [(-wide * 0.4, -96), (-wide * 0.35, -100), (wide * 0.6, -100), (wide * 0.65, -94)]
    wall += [(wide, -93), (wide + 2, -68), (wide + 5, -65), (wide + 7, -42)]
    skirt = [(wide + 26, -27), (wide + 34, -25), (wide + 80, 0), (-wide - 80, 0), (-wide - 30, -24)]
    with c.stand(x, foot, tall):
        whole = wall + skirt
        c.fill(polygon(whole), c.fade(-100, 0, rock[2], rock[2], rock[1]))
        for level in (-84, -52, -31, -17):
            band = cut(cut(whole, (0, level), (1, level)), (1, level + 3), (0, level + 3))
            c.fill(polygon(band), rock[0], 0.2)
        edge = [(-wide * 0.3, -42), (-wide * 0.15, -28), (-wide * 0.6, -18), (-wide * 0.5, 0)]
        c.fill(polygon(wall[:5] + edge + skirt[3:]), c.fade(-100, 0, rock[0], rock[0], rock[1]))
        cracks, at = "", -wide * 0.1
        while at < wide - 4:
            high = -c.any(68, 94)
            cracks += polygon([(at, high), (at + c.any(2, 5), -42), (at - 1.5, -44)])
            at += c.any(7, 17)
        c.fill(cracks, rock[0], 0.65)


def cliff(c: Canvas, brink: str, drop: float, rock: Tones, foam: str) -> None:
    """The rock face below a line of cliff tops: a buttress for each step, and surf at its foot."""
    edge = points(brink)
    foot = [(x - drop * c.any(0.1, 0.24), y + drop * c.any(0.92, 1.08)) for x, y in edge]
    c.fill("".join(lens(x, y, drop * 0.55, drop * 0.04) for x, y in foot), foam, 0.6)
    ribs = [_broken(c, a, b, 4, drop * 0.06) for a, b in zip(edge, foot, strict=True)]
    top, bottom = min(y for _, y in edge), max(y for _, y in foot)
    face = shifted(edge, 0, -2) + foot[::-1] + ribs[0][::-1]
    c.fill(polygon(face), rock[0])
    light = c.fade(top, bottom, rock[2], rock[1], mix(rock[1], rock[0], 0.5))
    for rib, beyond in pairwise(ribs):
        wide = c.any(0.45, 0.9)
        turn = [between(a, b, wide * c.any(0.6, 1.1)) for a, b in zip(rib, beyond, strict=True)]
        c.fill(polygon(rib + turn[::-1]), light)
    for level in (1, 2, 3):
        stratum = [rib[level] for rib in ribs]
        c.fill(polygon(stratum + shifted(stratum, 0, drop * 0.04)[::-1]), rock[0], 0.22)


def boulder(c: Canvas, x: float, y: float, size: float, rock: Tones) -> None:
    with c.stand(x, y, size):
        c.fill(lens(-25, 2, 125, 14), "#0a1a1c", 0.25)
        c.fill("M-85 2L-68-52L-22-96L34-88L72-44L86 4L10 12z", rock[0])
        c.fill("M-22-96L34-88L72-44L86 4L24 11L-4-46z", rock[1])
        c.fill("M-22-96L34-88L72-44L30-56L-4-46L-42-62z", rock[2])


def water(c: Canvas, top: float, bottom: float, *colours: str) -> None:
    c.fill(box(-4, top, WIDTH + 8, bottom - top), c.fade(top, bottom, *colours))


def ripples(c: Canvas, corners: str, count: int, colour: str, opacity: float) -> None:
    """Wavelets within a rectangle, larger as they come nearer."""
    (left, top), (right, bottom) = points(corners)
    for _ in range(count):
        near = c.any(0, 1)
        length = (14 + 34 * near) * c.any(0.6, 1.4)
        c.fill(
            lens(c.any(left, right), top + (bottom - top) * near, length, 0.9 + near),
            colour,
            opacity,
        )


def glitter(c: Canvas, x: float, top: float, bottom: float, half: float, colour: str) -> None:
    """A light's broken path across water."""
    y = top + 3
    while y < bottom:
        near = (y - top) / (bottom - top)
        sliver = lens(
            x + half * c.any(-0.5, 0.5) * (0.3 + near), y, half * c.any(0.5, 1.2), 1.6 + 1.6 * near
        )
        c.fill(sliver, colour, 0.95 - 0.7 * near)
        y += 5 + 11 * near


def stack(c: Canvas, x: float, y: float, height: float, rock: Tones, foam: str) -> None:
    """A pillar of rock left standing in the sea."""
    with c.stand(x, y, height):
        c.fill("M-36 0L-20 34H14L38 0z", c.fade(0, 34, rock[0] + "90", rock[0] + "00"))
        c.fill(lens(0, 0, 66, 4.5), foam, 0.65)
        c.fill("M-40 0L-30-30L-24-36L-20-78L-8-98L10-100L18-72L24-66L28-28L42 0z", rock[0])
        c.fill(
            "M10-100L18-72L24-66L28-28L42 0H22L12-30L14-52L2-70z", c.fade(-100, 0, rock[2], rock[1])
        )
