"""The course behind every screen. Large pictures are drawn on a thread, away from the frame."""

import re
from io import BytesIO
from math import ceil
from threading import Thread
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface

from game.resources import ASSETS
from game.ui.drawing.shapes import Size
from game.ui.drawing.theme import PINE, Colour

Tint = tuple[int, int, int]
WHITE: Tint = (255, 255, 255)
_VIEW_SHAPE = (1600, 1000)
_HIGH_CONTRAST_LIGHT = 0.3
_COLOUR = re.compile(r"#[0-9a-f]{6}\b")


class Daylight(NamedTuple):
    """A time of day. The sky is drawn toward its two colours, and the land is tinted."""

    zenith: Colour
    horizon: Colour
    pull: float
    land: Tint


# From dawn to dusk. At noon a view is as it was painted.
HOURS = (
    Daylight("#6a74a8", "#ffd0b4", 0.7, (226, 216, 230)),
    Daylight("#7c9cc8", "#ffe8c4", 0.55, (244, 236, 232)),
    Daylight("#68a8d4", "#f0f4dc", 0.35, (250, 252, 250)),
    Daylight("#ffffff", "#ffffff", 0.0, WHITE),
    Daylight("#3a80c0", "#d8ecf0", 0.2, (255, 255, 244)),
    Daylight("#6c9cb0", "#fbe4a0", 0.4, (255, 246, 218)),
    Daylight("#7c84a4", "#ffc474", 0.6, (255, 228, 188)),
    Daylight("#64488c", "#ff9460", 0.7, (244, 196, 176)),
    Daylight("#1c2458", "#c8708c", 0.8, (164, 156, 200)),
)


_PAINTED_LATE = ("8", "9")  # at sunset or after it


def light_of(view: str, hole: int) -> Daylight:
    """A course's light on each hole. One that is painted late fades from afternoon into that."""
    if view not in _PAINTED_LATE:
        return HOURS[hole - 1]
    return Daylight("#6c9cc8", "#ffe4ac", 0.1 * (len(HOURS) - hole), WHITE)


class Scenery(NamedTuple):
    name: str
    tint: Tint = WHITE
    light: Daylight | None = None

    def dimmed(self, share: float) -> "Scenery":
        red, green, blue = (round(part * share) for part in self.tint)
        return self._replace(tint=(red, green, blue))

    def lit(self, colour: Colour, sky: float | None = None) -> Colour:
        """A painted colour in this view's light. `sky` is from 0 overhead to 1 at the horizon."""
        painted, light = Color(colour), self.light
        if light and sky is not None:
            painted = painted.lerp(Color(light.zenith).lerp(light.horizon, sky), light.pull)
        land = light.land if light and sky is None else WHITE
        parts = zip(painted[:3], land, self.tint, strict=True)
        return "#" + bytes(own * sun * tint // 255**2 for own, sun, tint in parts).hex()


TITLE_VIEW = Scenery("title")
MAP_VIEW = Scenery("map")
_MAP_BOX = "0 0 1600 1200"  # the stage, in the map's units
_BARE = Scenery("")
# What a crop keeps if it can: the title's golfer, and elsewhere the green that the ball is on.
_GOLFER, _GREEN = Rect(1140, 250, 370, 670), Rect(700, 500, 200, 330)


def framing(view: Scenery, size: Size) -> tuple[float, Size]:
    """The zoom at which a view covers `size`, and the pixel of it at the window's corner."""
    zoom = max(size[0] / _VIEW_SHAPE[0], size[1] / _VIEW_SHAPE[1])
    subject = _GOLFER if view.name == TITLE_VIEW.name else _GREEN

    def start(axis: int) -> int:
        centred = (_VIEW_SHAPE[axis] * zoom - size[axis]) / 2
        near, far = subject.topleft[axis] * zoom, subject.bottomright[axis] * zoom - size[axis]
        if far <= near:
            return max(0, int(max(centred, far)))
        keeps_his_head = subject is _GOLFER and axis == 1
        return int(near if keeps_his_head else (near + far) / 2)

    return zoom, (start(0), start(1))


def paint_view(view: Scenery, size: Size) -> Surface:
    svg = _relit(view)
    if view.name == MAP_VIEW.name:  # things stand on it, so it keeps its place on the stage
        left, top, covering = 0, 0, [side + 4 for side in size]
        width, height = (side / min(size[0] / 1600, size[1] / 1200) for side in covering)
        svg = svg.replace(_MAP_BOX, f"{800 - width / 2} {600 - height / 2} {width} {height}", 1)
    else:
        zoom, (left, top) = framing(view, size)
        covering = [ceil(side * zoom) + 4 for side in _VIEW_SHAPE]
    whole = pygame.image.load_sized_svg(BytesIO(svg.encode()), covering)
    picture = whole.subsurface((left + 1, top + 1), size).convert(Surface((1, 1), depth=32))
    picture.set_alpha(None)
    return picture


def _relit(view: Scenery) -> str:
    """Changing the drawing's colours costs far less than changing its pixels."""
    svg = (ASSETS / "views" / f"{view.name}.svg").read_text(encoding="utf-8")
    if view == Scenery(view.name):
        return svg
    sky, end, land = svg.partition("</linearGradient>")  # a view's first gradient is its sky
    last = len(_COLOUR.findall(sky)) - 1
    heights = (stop / last for stop in range(last + 1))
    lit = {colour: view.lit(colour) for colour in set(_COLOUR.findall(land))}
    sky = _COLOUR.sub(lambda found: view.lit(found[0], next(heights)), sky)
    return sky + end + _COLOUR.sub(lambda found: lit[found[0]], land)


class Backdrops:
    """Holds the view on show and the one expected next."""

    def __init__(self) -> None:
        self.view: Scenery | None = None  # the one on show
        self._shown: Surface | None = None
        self._shown_key: tuple[Scenery, Size] | None = None
        self._spare: dict[tuple[Scenery, Size], Surface] = {}
        self._painter: Thread | None = None

    @property
    def busy(self) -> bool:
        return self._painter is not None

    def just_finished(self) -> bool:
        if self._painter is None or self._painter.is_alive():
            return False
        self._painter = None
        return True

    def prepare(self, view: Scenery, size: Size, high_contrast: bool) -> None:
        key = _key(view, size, high_contrast)
        if not self.busy and key != self._shown_key and key not in self._spare:
            self._spare = {}
            self._painter = Thread(target=self._paint, args=key)
            self._painter.start()

    def get(self, view: Scenery, size: Size, high_contrast: bool, resizing: bool) -> Surface:
        """The view, or the last one shown while it is being painted."""
        key = _key(view, size, high_contrast)
        if self._shown is None:  # the first frame does not wait for its view
            self._shown, self.view = Surface(size, depth=32), _BARE
            self._shown.fill(PINE)
        if key in self._spare:
            self._shown = self._spare.pop(key)
            self._shown_key, self.view = key, view
        elif key != self._shown_key:
            if self._shown.size != size:
                self._shown, self._shown_key = pygame.transform.scale(self._shown, size), None
            if not resizing:
                self.prepare(view, size, high_contrast)
        return self._shown

    def wait(self) -> None:
        if self._painter:
            self._painter.join()

    def _paint(self, view: Scenery, size: Size) -> None:
        self._spare = {(view, size): paint_view(view, size)}


def _key(view: Scenery, size: Size, high_contrast: bool) -> tuple[Scenery, Size]:
    return (view.dimmed(_HIGH_CONTRAST_LIGHT) if high_contrast else view), size
