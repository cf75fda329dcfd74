"""What moves in the painted course: clouds, birds, and the light on water.

Places are in the units of the view files. Each thing is a function of the ambient clock.
"""

from functools import partial
from math import pi, sin, tau
from typing import NamedTuple

from pygame import Surface

from game.ui.drawing import shapes
from game.ui.drawing.backdrops import Scenery, framing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Colour


class Habitat(NamedTuple):
    sky: tuple[int, int, int]  # a lane of open sky: its left, its right and its height
    cloud: Colour
    bird: Colour
    waters: tuple[tuple[int, int, int, int], ...] = ()  # open water: left, top, width, height
    glint: Colour = "#f4fbf8"


HABITATS = {
    "1": Habitat((90, 1510, 118), "#f6cfc4", "#5a567a"),
    "2": Habitat((250, 1380, 118), "#f0f6f0", "#35566a"),
    "3": Habitat((0, 1600, 112), "#eef6f6", "#35566a", ((20, 565, 200, 35), (15, 675, 160, 85))),
    "4": Habitat((0, 1420, 125), "#eef6f6", "#fbf8ec", ((20, 350, 480, 80), (620, 370, 520, 50))),
    "5": Habitat((200, 1400, 92), "#eaf2f8", "#203f62", ((520, 490, 240, 28),)),
    "6": Habitat((0, 1600, 108), "#e2ead4", "#3e3e48"),
    "7": Habitat((0, 1600, 110), "#f8e4bc", "#6a4a3c", ((1420, 800, 150, 40),), "#fbe8bc"),
    "8": Habitat(
        (0, 1600, 116), "#b86490", "#3a2448", ((30, 380, 620, 85), (15, 610, 130, 130)), "#ffd8a0"
    ),
    "9": Habitat((0, 1420, 150), "#54508c", "#0e1634", ((30, 805, 150, 45),), "#ffe0a0"),
}
_CLOUD = "M2 38q8-15 28-11q6-22 32-17q20-18 42 2q24-6 31 15q20-2 23 11z"
_CLOUDS = ((0.07, 150, 0), (0.52, 110, 14), (0.9, 130, 4))  # first place in the lane, width, drop
_CLOUD_SPEED, _BIRD_SPEED = 7, 42
_FLOCK = ((0, 74), (-34, 62), (-52, 90))  # behind the first bird, and below the clouds
_BIRDS_RANGE = (0, 1650)
_WINGBEAT = (-7, -4, 1, 5, 1, -4)
_GLINTS = 6  # on each water
LIFE = 18.0  # seconds from the last input to rest
BEAT = 1 / 20  # seconds between its own frames, which are fewer than an animation's
WINDING_DOWN = 3.0


class AmbientClock:
    """It runs while someone is playing, and slows to a stop when they are not."""

    def __init__(self) -> None:
        self.time = 0.0
        self.drift = 0.0  # for large things, which wait while cards move so that frames stay short
        self._until = 0.0
        self._last = 0.0

    def stir(self, now: float) -> None:
        if self._until <= self._last:
            self._last = now
        self._until = now + LIFE

    def still(self) -> None:
        self._until = self._last

    def next_beat(self, now: float) -> float | None:
        """Seconds until the course next moves, or None at rest."""
        return max(0.0, self._last + BEAT - now) if self._until > self._last else None

    def advance(self, now: float, busy: bool) -> bool:
        """Says whether the course has moved. It joins in every frame of a `busy` animation."""
        beat = self.next_beat(now)
        if beat is None or (beat and not busy):
            return False
        strength = max(0.0, min(1.0, (self._until - now) / WINDING_DOWN))
        step = min(now - self._last, 2 * BEAT) * strength
        self._last, self.time = now, self.time + step
        if not busy:
            self.drift += step
        return step > 0


def draw_wildlife(canvas: Canvas, view: Scenery, clock: AmbientClock) -> None:
    habitat = HABITATS.get(view.name)
    if habitat is None or canvas.high_contrast:
        return
    zoom, origin = framing(view, canvas.size)

    def lay(
        shape: str, size: tuple[float, float], colour: Colour, at: tuple[float, float], shown: float
    ) -> None:
        look = (shape, size, colour, view, zoom)
        picture = canvas.cached(look, partial(_paint, *look))
        x, y = (round(at[axis] * zoom - origin[axis] - picture.size[axis] / 2) for axis in (0, 1))
        canvas.place(picture, x, y, round(shown * 16) / 16)

    left, right, height = habitat.sky
    for start, width, drop in _CLOUDS:
        x, shown = _crossing(start, _CLOUD_SPEED * clock.drift, left + 75, right - 75)
        cloud = f'<path d="{_CLOUD}" transform="scale({width / 160})"/>'
        lay(cloud, (width, width / 4), habitat.cloud, (x, height + drop), 0.75 * shown)
    for index, (behind, below) in enumerate(_FLOCK):
        x, shown = _crossing(0.86, _BIRD_SPEED * clock.time, *_BIRDS_RANGE)
        tip = _WINGBEAT[int(clock.time * 9 + 2 * index) % len(_WINGBEAT)]
        bird = f'<path d="M14 13Q9 7 1 {9 + tip}Q9 4 14 9Q19 4 27 {9 + tip}Q19 7 14 13z"/>'
        y = height + below + 9 * sin(clock.time * 0.7 + index)
        lay(bird, (28, 18), habitat.bird, (x + behind, y), shown)
    for left, top, width, height in habitat.waters:
        for index in range(_GLINTS):
            turn, age = divmod(clock.time / 2.4 + index / _GLINTS, 1)
            across = 0.5 + 0.5 * sin(tau * (0.618 * index + 0.382 * turn))
            at = (left + 20 + (width - 50) * across + 10 * age, top + height * index / _GLINTS)
            lay('<path d="M0 3Q20-2 40 3Q20 7 0 3z"/>', (40, 6), habitat.glint, at, sin(pi * age))


def _crossing(start: float, distance: float, left: float, right: float) -> tuple[float, float]:
    """A place in a lane that is crossed again and again, and how much shows: its ends fade."""
    share = (start + distance / (right - left)) % 1
    return left + share * (right - left), min(1.0, 25 * share, 25 * (1 - share))


def _paint(
    shape: str, size: tuple[float, float], colour: Colour, view: Scenery, zoom: float
) -> Surface:
    svg = shapes.drawing(f'<g fill="{view.lit(colour)}">{shape}</g>', *size)
    return shapes.rasterise(svg, (max(2, round(size[0] * zoom)), max(2, round(size[1] * zoom))))
