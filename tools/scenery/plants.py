"""Trees, shrubs, grasses and flowers. Each stands with its foot at (x, y)."""

from tools.colours import mix
from tools.scenery.canvas import Canvas, Tones
from tools.scenery.course import SHADE
from tools.scenery.shapes import (
    Point,
    blade,
    blob,
    lens,
    limb,
    numbers,
    oval,
    points,
    polygon,
    scalloped,
)


def _shadow(c: Canvas, spread: float) -> None:
    """The shadow of a standing tree, thrown away from the sun and a little towards us."""
    half = 45 * c.shadow + spread * 0.6
    c.fill(
        lens(spread * 0.8 - half, half * 0.1 - spread * 0.08, half, spread * 0.17, -half * 0.1),
        SHADE,
        0.24,
    )


def _clump(c: Canvas, x: float, y: float, rx: float, ry: float, lobes: int) -> str:
    return scalloped(blob(x, y, rx, ry, [c.any(0.86, 1.1) for _ in range(lobes)]), 0.42)


def _foliage(c: Canvas, clumps: str, rx: float, ry: float, leaves: Tones, lobes: int) -> None:
    """Masses of leaves, back to front, each lit along its upper sunward edge."""
    for x, y in points(clumps):
        # Masses on the far side from the sun catch less of it.
        lit = leaves[2] if x >= 0 else mix(leaves[1], leaves[2], 0.3)
        body = leaves[1] if x >= 0 else mix(leaves[1], leaves[0], 0.35)
        c.fill(_clump(c, x, y, rx, ry, lobes), leaves[0])
        c.fill(_clump(c, x + rx * 0.12, y - ry * 0.26, rx * 0.95, ry * 0.86, lobes), lit)
        c.fill(_clump(c, x - rx * 0.12, y + ry * 0.02, rx * 0.9, ry * 0.66, lobes), body)
        if lobes > 12:
            c.fill(_leaves(c, x + rx * 0.3, y - ry * 0.3, rx * 0.6, ry * 0.3, 6), lit)
            c.fill(_leaves(c, x, y + ry * 0.7, rx * 0.7, ry * 0.2, 5), body)


def _leaves(c: Canvas, x: float, y: float, rx: float, ry: float, count: int) -> str:
    spots = ((x + c.any(-rx, rx), y + c.any(-ry, ry)) for _ in range(count))
    return "".join(lens(px, py, 1.1, 0.6, 0.6) for px, py in spots)


def spruce(c: Canvas, x: float, y: float, height: float, leaves: Tones) -> None:
    tiers = 4 if height < 90 else 6 if height < 220 else 9
    step = 88 / tiers
    with c.stand(x, y, height):
        _shadow(c, 20)
        c.fill("M-2 1L-1.2-20h2.4L2 1z", mix(leaves[0], "#3a2018", 0.4))
        body = side = lit = ""
        for tier in range(tiers):
            hem = -100 + step * (tier + 1.25)
            apex = max(-100, hem - step * 2.1)
            left, right = (3 + 20 * (tier + 1) / tiers * c.any(0.88, 1.1) for _ in range(2))
            bough = f"M0 {apex:.1f}Q{numbers(right * 0.4, hem - step * 0.45, right, hem - 1)}"
            fringe = [(0.66, -1.2), (0.62, 1.2), (0.32, -0.6), (0.2, 2)]
            teeth = [v for part, dy in fringe for v in (right * part, hem + dy)]
            back = [v for part, dy in fringe[::-1] for v in (-left * part, hem + dy)]
            close = numbers(-left * 0.4, hem - step * 0.45, 0, apex)
            body += f"{bough}L{numbers(*teeth, *back, -left, hem - 1)}Q{close}z"
            start = f"M{numbers(0, max(apex, hem - step * 1.15))}"
            sweep = f"{start}Q{numbers(right * 0.45, hem - step * 0.4, right, hem - 1)}"
            side += f"{sweep}L{numbers(*teeth[:6], -left * 0.12, hem - step * 0.2)}z"
            lit += f"{sweep}Q{numbers(right * 0.3, hem - step * 0.15, 0, hem - step * 1.1)}z"
        c.fill(body, leaves[0])
        c.fill(side, leaves[1])
        if height > 120:
            c.fill(lit, leaves[2])


def oak(c: Canvas, x: float, y: float, height: float, leaves: Tones) -> None:
    with c.stand(x, y, height):
        _shadow(c, 34)
        c.fill(
            "M-8 1Q-2-3-3-24L-17-44h4L-1-32L0-52h3L3-30L16-44h3L4-22Q3-3 9 1Q0 3-8 1z",
            mix(leaves[0], "#2a1a18", 0.65),
        )
        if height < 130:
            _foliage(c, "0,-70 -18,-46 17,-44", 25, 22, leaves, 12)
        else:
            crown = "1,-86 -17,-76 19,-74 -28,-59 29,-57 0,-64 -12,-50 -31,-42 24,-41"
            _foliage(c, crown, 17, 12.5, leaves, 17 if height > 300 else 10)


def poplar(c: Canvas, x: float, y: float, height: float, leaves: Tones) -> None:
    with c.stand(x, y, height):
        _shadow(c, 11)
        c.fill("M-1.5 1V-12h3V1zM0-100C9-84 20-10 0-7C-20-10-9-84 0-100z", leaves[0])
        c.fill("M0-100C9-84 19-16 3-8C-4-30-4-70 0-100z", leaves[1])
        c.fill("M0-100C7-87 15-42 10-20C8-44 4-76 0-100z", leaves[2])


def birch(c: Canvas, x: float, y: float, height: float, leaves: Tones) -> None:
    lean = c.any(-6, 6)

    def sprays(places: str, colour: str) -> None:
        for px, py in points(places):
            # Birch twigs hang, so each spray narrows to a point below.
            reach = [far * c.any(0.85, 1.12) for far in (1, 0.9, 1.25, 0.85, 1.45, 0.9, 1.15, 1)]
            spray = blob(px + lean, py, 8, 8.5, [*reach, *(c.any(0.8, 1.05) for _ in range(6))])
            c.fill(scalloped(spray, 0.3), colour)

    with c.stand(x, y, height):
        _shadow(c, 13)
        sprays("-4,-84 -10,-72 6,-68 -15,-60 -3,-60 12,-54 -11,-48", leaves[0])
        trunk = [(0, 0.5), (lean * 0.2, -30), (lean * 0.7, -60), (lean, -88)]
        c.fill(limb(trunk, 3.6, 0.8), "#9fb0a8")
        c.fill(limb([(px + 0.55, py) for px, py in trunk], 2.3, 0.5), "#e8ead8")
        twigs = blade(lean * 0.35, -42, 12, -20, 0.8) + blade(lean * 0.45, -48, -10, -18, 0.8)
        c.fill(twigs + blade(lean * 0.7, -62, 8, -14, 0.6), "#d5dcc8")
        marks = ""
        for index in range(9):
            up = 4 + index * 6 + c.any(-2, 2)
            across = lean * (up / 76) ** 1.55 + (-1) ** index * 0.5
            marks += lens(across, -up, 1.2 - up / 120, c.any(0.25, 0.5), 0.2)
        c.fill(marks, "#2c3a36")
        sprays("0,-92 -8,-78 9,-79 -14,-64 15,-62", leaves[1])
        sprays("4,-87 14,-70", mix(leaves[1], leaves[2], 0.7))
        if height > 300:
            c.fill(_leaves(c, lean - 2, -64, 22, 22, 24), leaves[1])
            c.fill(_leaves(c, lean + 7, -72, 16, 22, 26), leaves[2])


def willow(c: Canvas, x: float, y: float, height: float, leaves: Tones) -> None:
    with c.stand(x, y, height):
        _shadow(c, 40)
        _cascade(c, -20, -66, 24, 56, leaves[0])
        _cascade(c, 18, -66, 26, 54, leaves[0])
        c.fill(
            "M-9 1Q1-6-5-40L-16-62L0-46L10-66L5-42Q2-4 10 1Q0 3-9 1z",
            mix(leaves[0], "#2a1a18", 0.7),
        )
        for px, top, half, drop in (
            (0, -100, 25, 54),
            (-24, -86, 19, 50),
            (25, -84, 20, 52),
            (-36, -62, 14, 44),
            (3, -74, 16, 40),
            (37, -58, 14, 44),
        ):
            _cascade(c, px, top, half, drop, leaves[0])
            _cascade(c, px + 1, top, half * 0.94, drop * 0.8, leaves[1])
            _cascade(c, px + half * 0.2, top, half * 0.68, drop * 0.42, leaves[2])


def _cascade(c: Canvas, x: float, top: float, half: float, drop: float, colour: str) -> None:
    """A dome of willow twigs with a ragged hanging fringe."""
    hem = top + drop
    path = f"M{numbers(x - half, hem)}Q{numbers(x - half * 1.1, top, x, top)}"
    path += f"Q{numbers(x + half * 1.1, top, x + half, hem)}"
    strand = half / 4
    for index in range(1, 9):
        at, gap = x + half - index * strand, hem - drop * c.any(0.25, 0.55)
        path += f"L{numbers(at + strand / 2, gap)}"
        path += (
            f"Q{numbers(at + strand * 0.6, hem - drop * 0.1, at, hem + drop * c.any(-0.1, 0.1))}"
        )
    c.fill(path + "z", colour)


def cypress(c: Canvas, x: float, y: float, height: float, leaves: Tones) -> None:
    """A flat-crowned coastal tree, bent inland by the wind."""
    with c.stand(x, y, height):
        _shadow(c, 30)
        for branch, width in (
            ("4,1 2,-24 -8,-52 -10,-86", 8),
            ("2,-26 14,-48 22,-70", 4),
            ("-3,-42 -22,-56 -36,-70", 3.6),
            ("2,-20 -12,-36 -30,-46", 3),
        ):
            c.fill(limb(points(branch), width, 1.6), mix(leaves[0], "#3a1c22", 0.5))
        for cx, cy, rx in ((-10, -90, 27), (20, -73, 22), (-36, -73, 23), (-32, -48, 16)):
            for colour, dx, dy in ((leaves[2], 1.5, -1.5), (leaves[1], 0, 0), (leaves[0], -2, 2.5)):
                c.fill(_clump(c, cx + dx, cy + dy, rx - dy, 6 - dy * 0.6, 14), colour)


def bush(c: Canvas, x: float, y: float, height: float, leaves: Tones, bloom: str = "") -> None:
    with c.stand(x, y, height):
        c.fill(lens(-30, 2, 150, 16), SHADE, 0.24)
        _foliage(c, "0,-56 -52,-32 50,-30", 50, 36, leaves, 12)
        if bloom:
            c.fill("".join(oval(c.any(-80, 80), c.any(-66, -14), 5.5) for _ in range(12)), bloom)


def saguaro(c: Canvas, x: float, y: float, height: float, skin: Tones) -> None:
    low, high = c.any(-44, -32), c.any(-56, -46)
    arms = f"M0-3V-94M0 {low:.0f}h-9q-9 0-9-10v-20M0 {high:.0f}h8q9 0 9-10v-17"
    with c.stand(x, y, height):
        _shadow(c, 9)
        for colour, width, dx in ((skin[0], 11, 0), (skin[1], 6.5, 1.8), (skin[2], 1.8, 3.4)):
            with c.group(f"translate({dx} {-dx / 3:.1f})"):
                c.line(arms, colour, width)


def agave(c: Canvas, x: float, y: float, height: float, leaves: Tones) -> None:
    with c.stand(x, y, height):
        c.fill(lens(-20, 2, 110, 12), SHADE, 0.24)
        for colour, tips in zip(
            leaves,
            (
                "-92,-26 -62,-78 0,-104 62,-80 92,-28",
                "-80,-52 -30,-94 32,-94 80,-54",
                "-40,-58 6,-70 48,-56",
            ),
            strict=True,
        ):
            c.fill("".join(blade(-9, 0, dx, dy, 18) for dx, dy in points(tips)), colour)


def _scatter(c: Canvas, corners: str, count: int) -> list[Point]:
    (left, top), (right, bottom) = points(corners)
    return [(round(c.any(left, right)), round(c.any(top, bottom))) for _ in range(count)]


def tufts(c: Canvas, corners: str, count: int, height: float, colour: str, wind: float = 0) -> None:
    """Long grass, scattered over a rectangle. Each tuft melts into the ground at its root."""
    paint = c.fade(-100, 0, colour, colour, colour, colour + "00")
    for x, y in _scatter(c, corners, count):
        tips = [(fan * 17 + wind * 100, -c.any(55, 110) + abs(fan) * 6) for fan in range(-3, 4)]
        with c.stand(x, y, height * c.any(0.8, 1.2), facing=1):
            c.fill("".join(blade(dx // 4, 0, dx, round(dy), 6) for dx, dy in tips), paint)


def flowers(c: Canvas, corners: str, count: int, size: float, colour: str) -> None:
    """Petals or fallen leaves, scattered over a rectangle."""
    spots = _scatter(c, corners, count)
    c.fill("".join(lens(x, y, size, size * 0.6, c.any(-size, size) / 2) for x, y in spots), colour)


def spires(c: Canvas, corners: str, count: int, height: float, stem: str, head: str) -> None:
    """Bulrushes or lupins: a stalk, two leaves and a long head."""
    stalks = heads = ""
    for x, y in _scatter(c, corners, count):
        tall, lean = height * c.any(0.65, 1.1), c.any(-0.12, 0.12) * height
        stalks += polygon([(x - 1.4, y), (x + lean, y - tall * 1.1), (x + 1.4, y)])
        stalks += blade(x, y, tall * 0.3, -tall * 0.6, 3) + blade(x, y, -tall * 0.3, -tall / 2, 3)
        heads += oval(x + lean * 0.8, y - tall * 0.86, 3.2, tall * 0.15)
    c.fill(stalks, stem)
    c.fill(heads, head)


def daisies(c: Canvas, corners: str, count: int) -> None:
    (left, top), (right, bottom) = points(corners)
    spots = [numbers(c.any(left, right), c.any(top, bottom)) for _ in range(count)]
    c.line("".join(f"M{spot}m-2 0h5" for spot in spots), "#f6f4e6", 11)
    c.line("".join(f"M{spot}h1" for spot in spots), "#f0b83c", 5)
