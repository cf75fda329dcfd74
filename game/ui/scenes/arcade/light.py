"""Light behind the cards: gold that builds with a run, and red when the game is in danger."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Surface

from game.engine.referee import JOKER_RUN
from game.ui.drawing import shapes, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Colour, Point
from game.ui.drawing.timeline import DONE, Timeline

_HALO = FRect(0, 0, 290, 230)
_RAYS = 14
_EDGE = 48
_LAG = 0.045
_ALARM = "#e8241a"
# The strength of each light, by the run at which it begins.
_HALO_FROM = {2: 0.3, 4: 0.6, JOKER_RUN: 0.9}
_EDGES_FROM = {JOKER_RUN: 0.5, 10: 0.75, 2 * JOKER_RUN: 1.0}


class Light:
    """It changes in steps, each a picture of its own: fading so large an area costs too much."""

    def __init__(self, timeline: Timeline, run: int, danger: bool) -> None:
        self._timeline = timeline
        self._old = self._new = (run, danger)
        self._change = self._beat = DONE

    def follow(self, run: int, danger: bool) -> None:
        """A moment later, as the frame with the move has enough to do."""
        self._old, self._new = self._new, (run, danger)
        self._change = self._timeline.tween(_LAG)

    def beat(self) -> None:
        self._beat = self._timeline.tween(0.7)

    def draw(self, canvas: Canvas, pile: Point) -> None:
        run, danger = self._new if self._change.at(self._timeline.now) == 1 else self._old
        if danger:
            # Two pulses, like a heart.
            pulse = int(4 * self._beat.at(self._timeline.now)) in (0, 2)
            _draw_edges(canvas, _ALARM, 1.0 if pulse else 0.7)
        elif strength := _reached(_EDGES_FROM, run):
            _draw_edges(canvas, theme.GOLD, strength)
        if strength := _reached(_HALO_FROM, run):
            _draw_halo(canvas, strength, pile)


def _reached(strengths: dict[int, float], run: int) -> float:
    return max((each for least, each in strengths.items() if run >= least), default=0)


def every_light() -> list[Callable[[Canvas], None]]:
    return [
        *(partial(_draw_halo, strength=each) for each in _HALO_FROM.values()),
        *(partial(_draw_edges, colour=theme.GOLD, strength=each) for each in _EDGES_FROM.values()),
    ]


def _draw_halo(canvas: Canvas, strength: float, centre: Point = (0, 0)) -> None:
    paint = partial(_paint_halo, canvas.area(_HALO).size, strength)
    canvas.picture(canvas.cached(("halo", strength), paint), centre)


def _draw_edges(canvas: Canvas, colour: Colour, strength: float) -> None:
    """In short lengths of one picture, which saves memory."""
    width, height = canvas.pixels(_EDGE), canvas.pixels(100)
    for right in (False, True):
        look = ((width, height), colour, strength, right)
        edge = canvas.cached(look, partial(_paint_edge, *look))
        for y in range(0, canvas.size[1], height):
            canvas.place(edge, canvas.size[0] - width if right else 0, y)


def _paint_edge(size: shapes.Size, colour: Colour, strength: float, right: bool) -> Surface:
    row, (red, green, blue, _) = shapes.blank((size[0], 1)), pygame.Color(colour)
    for x in range(size[0]):
        near = x / size[0] if right else 1 - x / size[0]
        row.set_at((x, 0), (red, green, blue, round(240 * strength * near**2)))
    return pygame.transform.scale(row, size)


def _paint_halo(size: shapes.Size, strength: float) -> Surface:
    """Rays that fade outward, drawn on a square and stretched."""
    fade = (
        '<radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50">'
        f'<stop offset=".45" stop-color="{theme.PALE_GOLD}" stop-opacity="{strength}"/>'
        f'<stop offset="1" stop-color="{theme.GOLD}" stop-opacity="0"/></radialGradient>'
    )
    rays = "".join(
        f'<path d="M0 0L50 -6V6z" fill="url(#fade)" transform="rotate({360 * ray / _RAYS:.1f})"/>'
        for ray in range(_RAYS)
    )
    stretch = f"translate({_HALO.w / 2} {_HALO.h / 2}) scale({_HALO.w / 100} {_HALO.h / 100})"
    sun = f'{fade}<g transform="{stretch}"><circle r="50" fill="url(#fade)"/>{rays}</g>'
    # It is soft anyway, so it is painted small, which is many times quicker.
    small = shapes.rasterise(shapes.drawing(sun, _HALO.w, _HALO.h), (145, 115))
    return pygame.transform.smoothscale(small, size)
