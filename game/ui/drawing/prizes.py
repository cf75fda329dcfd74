"""Trophies, medals and the crown."""

from math import pi, sin

import pygame
from pygame import FRect, Surface

from game.ui.drawing import shapes, theme
from game.ui.drawing.canvas import Canvas, read_art
from game.ui.drawing.region import Region
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import Timeline

_UNWON = (128, 148, 138, 90)  # shows on paper and on pine


def draw_milestone(canvas: Canvas, index: int, rect: FRect, won: bool = True) -> None:
    """One of Arcade's trophies. `rect` is 5 wide to 6 tall."""
    draw_prize(canvas, f"milestone-{index}", rect, won)


def draw_crown(canvas: Canvas, rect: FRect) -> None:
    """3 wide to 2 tall."""
    draw_prize(canvas, "crown", rect)


def draw_prize(canvas: Canvas, name: str, rect: FRect, won: bool = True) -> None:
    """Only its silhouette until it is won."""
    size = canvas.area(rect).size

    def make() -> Surface:
        picture = shapes.rasterise(read_art(f"prizes/{name}"), size)
        if not won:
            picture.fill((0, 0, 0, _UNWON[3]), special_flags=pygame.BLEND_RGBA_MULT)
            picture.fill(_UNWON, special_flags=pygame.BLEND_RGB_ADD)
        return picture

    canvas.picture(canvas.cached((name, size, won), make), rect.center)


class Landing:
    """A prize falls into its place and bounces once. Sound it `FALL` seconds after `delay`."""

    FALL = 0.3
    _BOUNCE = 0.22

    def __init__(self, timeline: Timeline, delay: float = 0) -> None:
        self._timeline = timeline
        self._fall = timeline.tween(self.FALL, delay)
        self._bounce = timeline.tween(self._BOUNCE, delay + self.FALL)

    @property
    def opacity(self) -> float:
        return min(1.0, 3 * self._fall.at(self._timeline.now))

    def rect(self, home: FRect) -> FRect:
        now = self._timeline.now
        height = 1 - self._fall.at(now) ** 2 + 0.07 * sin(pi * self._bounce.at(now))
        return home.move(0, -height * home.h)


def draw_rays(canvas: Canvas, centre: Point) -> None:
    """A sunburst behind a prize."""
    rays = "".join(
        f'<path d="M0 0 {-reach / 9} {-reach}h{reach / 4.5}z" transform="rotate({turn})"/>'
        for reach in (90, 118, 146)
        for turn in range(0, 360, 24)
    )
    canvas.vector(
        f'<g transform="translate(150 150)" fill="{theme.GOLD}" opacity=".13">{rays}</g>',
        Region.around(centre, 300, 300),
    )
