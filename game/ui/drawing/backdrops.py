"""The course behind every screen. Large pictures are drawn on a thread, away from the frame."""

from math import ceil
from threading import Thread
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.resources import ASSETS
from game.ui.drawing.shapes import Size
from game.ui.drawing.theme import PINE

Tint = tuple[int, int, int]
WHITE: Tint = (255, 255, 255)
_VIEW_SHAPE = (1600, 1000)
_HIGH_CONTRAST_LIGHT = 0.3


class View(NamedTuple):
    name: str
    tint: Tint = WHITE

    def dimmed(self, light: float) -> "View":
        red, green, blue = (round(part * light) for part in self.tint)
        return View(self.name, (red, green, blue))


TITLE_VIEW = View("title")
_BARE = View("")


def paint_view(view: View, size: Size) -> Surface:
    """The view scaled to cover `size`, cropped about its centre."""
    zoom = max(size[0] / _VIEW_SHAPE[0], size[1] / _VIEW_SHAPE[1])
    covering = [ceil(side * zoom) + 2 for side in _VIEW_SHAPE]
    whole = pygame.image.load_sized_svg(ASSETS / "views" / f"{view.name}.svg", covering)
    crop = Rect((0, 0), size)
    crop.center = whole.get_rect().center
    picture = whole.subsurface(crop).convert(Surface((1, 1), depth=32))
    picture.set_alpha(None)
    if view.tint != WHITE:
        picture.fill(view.tint, special_flags=pygame.BLEND_RGB_MULT)
    return picture


class Backdrops:
    """Holds the view on show and the one expected next."""

    def __init__(self) -> None:
        self.view: View | None = None  # the one on show
        self._shown: Surface | None = None
        self._shown_key: tuple[View, Size] | None = None
        self._spare: dict[tuple[View, Size], Surface] = {}
        self._painter: Thread | None = None

    @property
    def busy(self) -> bool:
        return self._painter is not None

    def just_finished(self) -> bool:
        if self._painter is None or self._painter.is_alive():
            return False
        self._painter = None
        return True

    def prepare(self, view: View, size: Size, high_contrast: bool) -> None:
        key = _key(view, size, high_contrast)
        if not self.busy and key != self._shown_key and key not in self._spare:
            self._spare = {}
            self._painter = Thread(target=self._paint, args=key)
            self._painter.start()

    def get(self, view: View, size: Size, high_contrast: bool, resizing: bool) -> Surface:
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

    def _paint(self, view: View, size: Size) -> None:
        self._spare = {(view, size): paint_view(view, size)}


def _key(view: View, size: Size, high_contrast: bool) -> tuple[View, Size]:
    return (view.dimmed(_HIGH_CONTRAST_LIGHT) if high_contrast else view), size
