"""Light behind the cards: gold that builds with a run, and red when the game is in danger."""

from functools import partial
from math import pi, sin

import pygame
from pygame import FRect, Surface

from game.engine.arcade import JOKER_RUN
from game.ui.drawing import shapes, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Colour, Point
from game.ui.drawing.timeline import DONE, Glide, Timeline

_HALO = FRect(0, 0, 300, 250)
_RAYS = 14
_EDGE = 56
_ALARM = "#e8241a"


class Light:
    def __init__(self, timeline: Timeline, run: int, danger: bool) -> None:
        self._timeline = timeline
        self._run = Glide(timeline, run, 0.3)
        self._danger = Glide(timeline, danger, 0.4)
        self._beat = DONE

    def follow(self, run: int, danger: bool) -> None:
        self._run.aim(run)
        self._danger.aim(danger)

    def beat(self) -> None:
        self._beat = self._timeline.tween(0.6)

    def draw(self, canvas: Canvas, pile: Point) -> None:
        run, danger = self._run.value, self._danger.value
        if danger:
            twice = abs(sin(2 * pi * self._beat.at(self._timeline.now)))
            _draw_edges(canvas, _ALARM, danger * (0.7 + 0.3 * twice))
        elif run > JOKER_RUN - 1:
            _draw_edges(canvas, theme.GOLD, min(1.0, (run - JOKER_RUN + 1) / JOKER_RUN + 0.3))
        if run > 1:
            size = canvas.area(_HALO).size
            halo = canvas.cached("halo", partial(_paint_halo, size))
            canvas.picture(halo, pile, min(1.0, (run - 1) / (JOKER_RUN + 1)))


def _draw_edges(canvas: Canvas, colour: Colour, strength: float) -> None:
    size = canvas.pixels(_EDGE), canvas.size[1]
    for right in (False, True):
        edge = canvas.cached(("edge", colour, right), partial(_paint_edge, size, colour, right))
        canvas.place(edge, canvas.size[0] - size[0] if right else 0, 0, strength)


def _paint_edge(size: shapes.Size, colour: Colour, right: bool) -> Surface:
    row, (red, green, blue, _) = shapes.blank((size[0], 1)), pygame.Color(colour)
    for x in range(size[0]):
        near = x / size[0] if right else 1 - x / size[0]
        row.set_at((x, 0), (red, green, blue, round(235 * near**2)))
    return pygame.transform.scale(row, size)


def _paint_halo(size: shapes.Size) -> Surface:
    """Rays that fade outward, drawn on a square and stretched."""
    fade = (
        '<radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50">'
        f'<stop offset=".45" stop-color="{theme.PALE_GOLD}" stop-opacity=".85"/>'
        f'<stop offset="1" stop-color="{theme.GOLD}" stop-opacity="0"/></radialGradient>'
    )
    rays = "".join(
        f'<path d="M0 0L50 -6V6z" fill="url(#fade)" transform="rotate({360 * ray / _RAYS:.1f})"/>'
        for ray in range(_RAYS)
    )
    stretch = f"translate({_HALO.w / 2} {_HALO.h / 2}) scale({_HALO.w / 100} {_HALO.h / 100})"
    sun = f'{fade}<g transform="{stretch}"><circle r="50" fill="url(#fade)"/>{rays}</g>'
    return shapes.rasterise(shapes.drawing(sun, _HALO.w, _HALO.h), size)
