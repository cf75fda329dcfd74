"""An SVG document, limited to what pygame's renderer can draw."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

from tools.colours import mix
from tools.scenery.shapes import Point, numbers, oval

WIDTH, HEIGHT = 1600, 1000
PINE, CREAM, RED, GOLD, NAVY = "#12352b", "#fffaf0", "#c2362f", "#f5b942", "#1f3f63"

# A thing's colour in shade, in plain daylight and where the sun strikes it.
Tones = tuple[str, str, str]


def hazed(tones: Tones, air: str, part: float) -> Tones:
    """The same tones seen from further away."""
    return mix(tones[0], air, part), mix(tones[1], air, part), mix(tones[2], air, part)


class Canvas:
    """Shapes in painting order, with the picture's own dice and its own sun.

    `sun` is 1 for light from the right and -1 from the left; `shadow` is the length of a
    shadow as a share of its object's height.
    """

    def __init__(
        self, seed: int, sun: int = 1, shadow: float = 1, size: Point = (WIDTH, HEIGHT)
    ) -> None:
        self.sun = sun
        self.shadow = shadow
        self._dice = random.Random(seed)
        self._size = size
        self._gradients: list[str] = []
        self._shapes: list[str] = []

    def any(self, low: float, high: float) -> float:
        return self._dice.uniform(low, high)

    def fill(self, path: str, paint: str, opacity: float = 1) -> None:
        if path:
            self._shapes.append(f'<path d="{path}" fill="{paint}"{_opacity(opacity)}/>')

    def line(self, path: str, paint: str, width: float, opacity: float = 1) -> None:
        self._shapes.append(
            f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width:g}"'
            f"{_opacity(opacity)}/>"
        )

    def fade(self, top: float, bottom: float, *colours: str) -> str:
        """A paint that runs down through evenly spaced colours, each #rrggbb or #rrggbbaa."""
        return self.sweep((0, top), (0, bottom), *colours)

    def sweep(self, start: Point, end: Point, *colours: str) -> str:
        """Like `fade`, in any direction."""
        where = f'x1="{start[0]:.0f}" y1="{start[1]:.0f}" x2="{end[0]:.0f}" y2="{end[1]:.0f}"'
        return self._gradient("linearGradient", where, colours)

    def glow(self, x: float, y: float, rx: float, ry: float, colour: str, strength: float) -> None:
        """A pool of light that dies away at its edge."""
        stops = tuple(f"{colour}{round(255 * strength * s):02x}" for s in (1, 0.6, 0.28, 0.08, 0))
        paint = self._gradient("radialGradient", f'cx="0" cy="0" r="{rx:.0f}"', stops)
        with self.group(f"translate({numbers(x, y)}) scale(1 {ry / rx:.3f})"):
            self.fill(oval(0, 0, rx), paint)

    @contextmanager
    def group(self, transform: str) -> Iterator[None]:
        self._shapes.append(f'<g transform="{transform}">')
        yield
        self._shapes.append("</g>")

    @contextmanager
    def stand(self, x: float, y: float, height: float, facing: int = 0) -> Iterator[None]:
        """Places a thing drawn 100 tall, with its foot at the origin and lit from the right."""
        scale = height / 100
        across = scale * (facing or self.sun)
        with self.group(f"translate({numbers(x, y)}) scale({across:.3f} {scale:.3f})"):
            yield

    def svg(self) -> str:
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {numbers(*self._size)}"'
            ' stroke-linecap="round" stroke-linejoin="round">'
        )
        return "\n".join([head, "<defs>", *self._gradients, "</defs>", *self._shapes, "</svg>\n"])

    def _gradient(self, tag: str, where: str, colours: tuple[str, ...]) -> str:
        name = f"g{len(self._gradients)}"
        stops = ""
        for index, colour in enumerate(colours):
            alpha = f' stop-opacity="{int(colour[7:], 16) / 255:.2f}"' if colour[7:] else ""
            offset = index / (len(colours) - 1)
            stops += f'<stop offset="{offset:.3g}" stop-color="{colour[:7]}"{alpha}/>'
        self._gradients.append(
            f'<{tag} id="{name}" gradientUnits="userSpaceOnUse" {where}>{stops}</{tag}>'
        )
        return f"url(#{name})"


def _opacity(opacity: float) -> str:
    return "" if opacity == 1 else f' opacity="{opacity:.2g}"'
