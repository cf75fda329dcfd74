"""The few SVG elements that pygame can draw, as strings."""

import math
from collections.abc import Iterable

from tools.deck.palette import EDGE, INK, PAPER

Point = tuple[float, float]


def number(value: float) -> str:
    # Adding zero turns -0.0 into 0.0, so every platform writes the same text.
    return f"{round(value, 2) + 0.0:g}"


def element(name: str, content: str = "", **attributes: str | float | None) -> str:
    listed = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{listed}>\n{content}</{name}>\n" if content else f"<{name}{listed}/>\n"


def shape(outline: str, fill: str, opacity: float | None = None) -> str:
    return element("path", d=outline, fill=fill, opacity=opacity)


def cut_out(outline: str, hole: str, fill: str) -> str:
    return element("path", d=outline + hole, fill=fill, fill_rule="evenodd")


def line(course: str, colour: str, width: float, opacity: float | None = None) -> str:
    return element(
        "path",
        d=course,
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_linecap="round",
        stroke_linejoin="round",
        opacity=opacity,
    )


def disc(x: float, y: float, radius: float, fill: str, opacity: float | None = None) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, opacity=opacity)


def ring(x: float, y: float, radius: float, colour: str, width: float) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill="none", stroke=colour, stroke_width=width)


def oval(x: float, y: float, rx: float, ry: float, fill: str, opacity: float | None = None) -> str:
    return element("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, opacity=opacity)


def place(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """Move parts drawn around the origin to (x, y); `turn` is in degrees, clockwise."""
    transform = f"translate({number(x)} {number(y)})"
    if turn:
        transform += f" rotate({number(turn)})"
    if scale != 1:
        transform += f" scale({scale:.4g})"
    return element("g", "".join(parts), transform=transform)


def flipped(*parts: str) -> str:
    return element("g", "".join(parts), transform="scale(-1 1)")


def pair(*parts: str) -> str:
    """The parts and their mirror image across x = 0."""
    return "".join(parts) + flipped(*parts)


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points) + "Z"


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    """The outline of a rectangle with round corners."""
    across, down, r = (number(v) for v in (width - 2 * radius, height - 2 * radius, radius))
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{number(x + radius)} {number(y)}h{across}{arc} {r} {r}v{down}{arc} -{r} {r}"
        f"h-{across}{arc} -{r} -{r}v-{down}{arc} {r} -{r}Z"
    )


def polar(radius: float, degrees: float) -> Point:
    """A point around the origin, clockwise from straight up."""
    angle = math.radians(degrees)
    return radius * math.sin(angle), -radius * math.cos(angle)


def burst(points: int, inner: float, outer: float) -> str:
    """The outline of a star with many points, one of them straight up."""
    steps = range(2 * points)
    return polygon(polar(inner if step % 2 else outer, 180 * step / points) for step in steps)


def star(radius: float) -> str:
    """The outline of a five-pointed star around the origin."""
    return burst(5, radius * 0.46, radius)


def gradient(name: str, *colours: str) -> str:
    """A fill that runs from top to bottom, used as `url(#name)`."""
    stops = "".join(
        element("stop", offset=index / (len(colours) - 1), stop_color=colour)
        for index, colour in enumerate(colours)
    )
    ends = {"x1": "0%", "y1": "0%", "x2": "0%", "y2": "100%"}
    return element("defs", element("linearGradient", stops, id=name, **ends))


def document(width: int, height: int, *parts: str, colour: str = INK) -> str:
    return element(
        "svg",
        "".join(parts),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        color=colour,
    )


def paper(window: str = "") -> str:
    """A blank card. pygame cannot clip, so a picture lies under it and shows through `window`."""
    outline = rounded(1, 1, 248, 348, 19)
    return cut_out(outline, window, PAPER) + line(outline, EDGE, 2)
