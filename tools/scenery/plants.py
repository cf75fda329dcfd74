"""Trees, shrubs, grasses and flowers. Each stands with its foot at (x, y)."""

from tools.scenery.canvas import Canvas, Tones, mix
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
    c.fill(lens(spread * 0.8 - half, half * 0.1, half, spread * 0.17, -half * 0.1), SHADE, 0.24)


def _clump(c: Canvas, x: float, y: float, rx: float, ry: float, lobes: int) -> str:
    return scalloped(blob(x, y, rx, ry, [c.any(0.86, 1.1) for _ in range(lobes)]), 0.42)


def _foliage(c: Canvas, clumps: str, rx: float, ry: float, leaves: Tones, lobes: int) -> None:
    """Masses of leaves, each lit on its upper sunward side."""
    centres = points(clumps)
    c.fill("".join(_clump(c, x, y, rx, ry, lobes) for x, y in centres), leaves[0])
    for x, y in centres:
        c.fill(_clump(c, x + rx * 0.16, y - ry * 0.24, rx * 0.8, ry * 0.72, lobes - 1), leaves[1])
        if x >= 0 or y == min(y for _, y in centres):
            lit = _clump(c, x + rx * 0.38, y - ry * 0.48, rx * 0.52, ry * 0.42, lobes - 3)
            c.fill(lit, leaves[2])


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
            "M-6 1Q-2-6-3-24L-17-44h4L-1-32L0-52h3L3-30L16-44h3L4-22Q3-6 7 1z",
            mix(leaves[0], "#2a1a18", 0.65),
        )
        if height < 130:
            _foliage(c, "0,-74 -16,-48 16,-48", 23, 22, leaves, 9)
        else:
            _foliage(c, "2,-82 -20,-68 22,-66 0,-58 -28,-46 27,-44", 19, 15, leaves, 11)


def poplar(c: Canvas, x: float, y: float, height: float, leaves: Tones) -> None:
    with c.stand(x, y, height):
        _shadow(c, 11)
        c.fill("M-1.5 1V-12h3V1zM0-100C9-84 20-10 0-7C-20-10-9-84 0-100z", leaves[0])
        c.fill("M0-100C9-84 19-16 3-8C-4-30-4-70 0-100z", leaves[1])
        c.fill("M0-100C7-87 15-42 10-20C8-44 4-76 0-100z", leaves[2])


def birch(c: Canvas, x: float, y: float, height: float, leaves: Tones) -> None:
    lean = c.any(-5, 5)
    with c.stand(x, y, height):
        _shadow(c, 13)
        _foliage(c, f"{lean - 8},-76 {lean + 9},-66 {lean - 11},-57", 11, 10, leaves, 9)
        trunk = [(0, 0.5), (lean * 0.2, -30), (lean * 0.7, -60), (lean, -88)]
        c.fill(limb(trunk, 4, 1), "#aebbb0")
        c.fill(limb([(px + 0.6, py) for px, py in trunk], 2.6, 0.6), "#eeeedc")
        fork = lean * 0.35
        twigs = blade(fork, -42, 12, -20, 0.9) + blade(fork, -48, -10, -18, 0.9)
        c.fill(twigs, "#dde2d0")
        marks = ""
        for index in range(9):
            up = 4 + index * 6 + c.any(-2, 2)
            across = lean * (up / 76) ** 1.55 + (-1) ** index * 0.6
            marks += lens(across, -up, 1.3 - up / 120, c.any(0.3, 0.6), 0.2)
        c.fill(marks, "#2c3a36")
        _foliage(c, f"{lean},-90 {lean + 9},-79 {lean + 14},-55", 9, 8.5, leaves, 9)
        flecks = (lens(lean + c.any(-22, 24), c.any(-84, -44), 1.1, 0.7, 0.9) for _ in range(14))
        c.fill("".join(flecks), leaves[2])


def willow(c: Canvas, x: float, y: float, height: float, leaves: Tones) -> None:
    with c.stand(x, y, height):
        _shadow(c, 40)
        c.fill("M-48-24C-54-80-28-98 0-98S54-80 48-24Q0-46-48-24z", leaves[0])
        c.fill("M-8 1Q0-20-6-44L-16-62L0-48L10-66L5-42Q4-14 9 1z", mix(leaves[0], "#2a1a18", 0.7))
        for colour, count, spread, crown, hem in (
            (leaves[0], 16, 52, 88, 10),
            (leaves[1], 15, 49, 98, 24),
            (leaves[2], 10, 40, 101, 52),
        ):
            fronds = ""
            for index in range(count):
                side = 2 * index / (count - 1) - 1
                top = -crown + 16 * side * side + c.any(-1, 3)
                tip = -hem - c.any(0, 12) - 16 * (1 - abs(side))
                root, out = side * spread * 0.5, side * spread
                fronds += f"M{numbers(root, top)}Q{numbers(out * 1.08 + 5, top, out, tip)}"
                fronds += f"Q{numbers(out * 0.9 - 4, top + 14, root, top)}z"
            c.fill(fronds, colour)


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
        _foliage(c, "0,-56 -52,-32 50,-30", 50, 36, leaves, 9)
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
    """Long grass, scattered over a rectangle."""
    for x, y in _scatter(c, corners, count):
        leaves = (
            blade(
                x + fan * 2,
                y,
                (fan * 0.24 + wind) * height,
                -height * c.any(0.55, 1.1),
                1.4 + height / 24,
            )
            for fan in range(-2, 3)
        )
        c.fill("".join(leaves), colour)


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
