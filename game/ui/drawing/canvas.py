"""What scenes draw on.

Scenes lay out on an 800×600 stage that is scaled to fit and centred in the window; `bounds` is
the whole window in the same units. Drawing only lists cached pictures for the compositor.
"""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil, inf
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.resources import ASSETS
from game.ui.drawing import fonts, shapes
from game.ui.drawing.compositor import OPAQUE, Layer
from game.ui.drawing.fonts import CAP_HEIGHT, LINE_SPACING, fitted, rendered, text_width
from game.ui.drawing.region import Region
from game.ui.drawing.theme import (
    HIGH_CONTRAST,
    PINE,
    SMALL,
    STAGE_HEIGHT,
    STAGE_WIDTH,
    Colour,
    Point,
    Type,
)

Align = Literal["left", "centre", "right"]
ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_CACHE_WINDOWS = 2  # the cache holds this many windows' worth of pixels
_VEIL_STRIPS = 10
_ROUNDING = 0.01  # an FRect has single precision, so one cut to fit a text may fall short
_SHADOW_STRIP = 80


class Label(NamedTuple):
    """Text in this frame, for checks of legibility."""

    text: str
    colour: Colour
    layer: Layer
    style: Type
    cut: bool


class Canvas:
    def __init__(self, size: shapes.Size, high_contrast: bool = False) -> None:
        self.size = size
        self.high_contrast = high_contrast
        self.scale = min(size[0] / STAGE_WIDTH, size[1] / STAGE_HEIGHT)
        self.bounds = FRect(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.bounds.center = (STAGE_WIDTH / 2, STAGE_HEIGHT / 2)
        self.layers: list[Layer] = []
        self.labels: list[Label] = []
        self.opacity = 1.0
        self._palette = HIGH_CONTRAST if high_contrast else {}
        self._left, self._top = self.bounds.topleft
        self._cache: dict[Hashable, Surface] = {}
        self._cached_pixels = 0
        self._in_use: set[Hashable] = set()
        # Most boxes and words are where they were a frame ago, so their layers are used again.
        self._boxes: dict[Hashable, Layer] = {}
        self._lines: dict[Hashable, Label] = {}
        self._last_boxes, self._last_lines = self._boxes, self._lines

    def clear(self) -> None:
        """Begin a frame. The cache may overflow, but never drops what the last frame drew."""
        limit = _CACHE_WINDOWS * self.size[0] * self.size[1]
        while (
            self._cached_pixels > limit and (oldest := next(iter(self._cache))) not in self._in_use
        ):
            self._cached_pixels -= _own_pixels(self._cache.pop(oldest))
        self.layers, self.labels, self._in_use = [], [], set()
        self._last_boxes, self._last_lines = self._boxes, self._lines
        self._boxes, self._lines = {}, {}

    def colour(self, colour: Colour) -> Colour:
        return self._palette.get(colour, colour)

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def to_window(self, point: Point) -> tuple[int, int]:
        x, y = point
        return round((x - self._left) * self.scale), round((y - self._top) * self.scale)

    def to_stage(self, pixel: Point) -> Point:
        return pixel[0] / self.scale + self._left, pixel[1] / self.scale + self._top

    def area(self, rect: FRect) -> Rect:
        """The size does not depend on the place, so a moving box reuses its picture."""
        return Rect(self.to_window(rect.topleft), (self.pixels(rect.w), self.pixels(rect.h)))

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        picture = self._cache.pop(key, None)
        if picture is None:
            picture = make()
            self._cached_pixels += _own_pixels(picture)
        self._cache[key] = picture
        self._in_use.add(key)
        return picture

    def place(self, picture: Surface, x: int, y: int, opacity: float = 1) -> None:
        """Lay a picture at a pixel of the window."""
        self.layers.append((picture, x, y, round(OPAQUE * opacity * self.opacity)))

    def picture(self, picture: Surface, centre: Point, opacity: float = 1) -> None:
        x, y = self.to_window(centre)
        self.place(picture, x - picture.width // 2, y - picture.height // 2, opacity)

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        radius: float = 0,
        edge: Colour | None = None,
        line: float = 1,
        opacity: float = 1,
    ) -> None:
        asked = (*rect, fill, radius, edge, line, opacity, self.opacity)
        if layer := self._last_boxes.get(asked):
            self.layers.append(layer)
        else:
            area = self.area(rect)
            look = (
                area.size,
                round(radius * self.scale),
                fill and self.colour(fill),
                edge and self.colour(edge),
                self.pixels(line),
                opacity,
            )
            self.place(self.cached(look, lambda: shapes.rounded(*look)), area.x, area.y)
        self._boxes[asked] = self.layers[-1]

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        edge: Colour | None = None,
        line: float = 1,
    ) -> None:
        rect = FRect(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
        self.box(rect, fill, radius + 1, edge, line)

    def shadow(self, rect: FRect, radius: float, blur: float = 10) -> None:
        """A tall one repeats a strip of a short one: whole, a page's would fill half the cache."""
        area, reach = self.area(rect.move(0, blur / 3)), self.pixels(blur)
        corner, step = self.pixels(radius), self.pixels(_SHADOW_STRIP)
        repeats = max(0, (area.h - 2 * (corner + reach + 2)) // step - 1)
        look = ((area.w, area.h - repeats * step), corner, reach, 120)
        short = self.cached(look, lambda: shapes.shadow(*look))
        x, y, middle = area.x - reach, area.y - reach, (short.height - step) // 2
        if not repeats:
            self.place(short, x, y)
            return
        bands = [(0, middle), *[(middle, step)] * repeats, (middle, short.height - middle)]
        for top, height in bands:
            cut = partial(short.subsurface, (0, top, short.width, height))
            self.place(self.cached((look, top, height), cut), x, y)
            y += height

    def vector(self, svg_shapes: str, rect: FRect) -> None:
        """SVG shapes in stage units, measured from the rectangle's corner."""
        area, svg = self.area(rect), shapes.drawing(svg_shapes, round(rect.w, 2), round(rect.h, 2))
        self.place(self.cached(svg, lambda: shapes.rasterise(svg, area.size)), area.x, area.y)

    def art(self, name: str, rect: FRect, colour: Colour = PINE) -> None:
        """An SVG file of the assets, as large as fits the rectangle."""
        size = self.area(rect).size

        def make() -> Surface:
            return shapes.rasterise(read_art(name, self.colour(colour)), size)

        self.picture(self.cached((name, size, colour), make), rect.center)

    def veil(self) -> None:
        """Dim everything drawn so far. Strips share one picture, which saves memory."""
        height = ceil(self.size[1] / _VEIL_STRIPS)

        def make() -> Surface:
            strip = shapes.blank((self.size[0], height))
            strip.fill(pygame.Color(6, 22, 17, 165))
            return strip

        for index in range(_VEIL_STRIPS):
            self.place(self.cached("veil", make), 0, index * height)
        self.labels = []

    def write(
        self,
        text: str,
        area: FRect,
        style: Type,
        colour: Colour,
        align: Align = "left",
        lines: int = 1,
        *,
        may_cut: bool = False,
    ) -> None:
        """At most `lines` lines, halfway down `area`.

        To fit they shrink a little, and are then cut short. Only text that the game did not
        write, such as a name or a path, `may_cut`: for any other it is a fault. Small type that
        is taller than `area` is squeezed.
        """
        if not text:
            return
        x, width = area.x + area.w * ALIGNMENT[align], area.w + _ROUNDING
        one_line = text_width(text, style) <= width and "\n" not in text
        height = style.size * (1 if one_line or lines == 1 else lines * LINE_SPACING)
        if style.size == SMALL.size and height > area.h:
            style = style.smallest
        if one_line:
            self.text(text, (x, area.centery), style, colour, align)
            return
        style, shown, cut = fitted(text, style, width, lines=lines)
        for index, line in enumerate(shown):
            y = area.centery + (index - (len(shown) - 1) / 2) * style.size * LINE_SPACING
            self.text(line, (x, y), style, colour, align, cut and not may_cut)

    def flow(
        self, text: str, area: FRect, style: Type, colour: Colour, align: Align = "left"
    ) -> Region:
        """Wrapped lines from the top of `area`. Returns the room left beneath them."""
        style, lines, cut = fitted(text, style, area.w + _ROUNDING, area.h + _ROUNDING)
        x, top, step = area.x + area.w * ALIGNMENT[align], area.y, style.size * LINE_SPACING
        for line in lines:
            self.text(line, (x, top + step / 2), style, colour, align, cut)
            top += step
        return Region(area.x, top, area.w, area.bottom - top)

    def text(
        self,
        text: str,
        at: Point,
        style: Type,
        colour: Colour,
        align: Align = "left",
        cut: bool = False,
    ) -> None:
        """One line as it is, with the middle of its capitals at `at`. `cut` goes in its label."""
        if not text:
            return
        words = (text, style, fonts.system.searches)
        asked = (words, *at, colour, align, cut, self.opacity)
        if label := self._last_lines.get(asked):
            self.layers.append(label.layer)
        else:
            ink, size = self.colour(colour), self.pixels(style.size)
            picture = self.cached((words, ink), lambda: rendered(text, style.face, size, ink))
            x, y = self.to_window(at)
            left = x - round(picture.width * ALIGNMENT[align])
            baseline = y + round(size * CAP_HEIGHT / 2)
            self.place(picture, left, baseline - fonts.ascent(text, style.face, size))
            label = Label(text, ink, self.layers[-1], style, cut)
        self._lines[asked] = label
        self.labels.append(label)


def _own_pixels(picture: Surface) -> int:
    return 0 if picture.get_parent() else picture.width * picture.height


def paragraph_height(text: str, width: float, style: Type) -> float:
    fit = fitted(text, style, width, inf)
    return len(fit.lines) * fit.style.size * LINE_SPACING


def read_art(name: str, colour: Colour = PINE) -> str:
    """An SVG file of the assets, with `colour` wherever the drawing leaves the choice open."""
    return (ASSETS / f"{name}.svg").read_text(encoding="utf-8").replace("currentColor", colour)
