"""Sparks, confetti and fireworks. A piece's place is a function of its age, so none has state."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from math import ceil, cos, exp, radians, sin
from random import Random
from typing import NamedTuple

from pygame import Surface

from game.ui.drawing import shapes, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Colour, Point
from game.ui.drawing.timeline import Timeline, Tween

_PARTY = (theme.GOLD, theme.FLAG, "#5db7de", theme.LEAF, "#f29ac0")
_GOLDS = (theme.GOLD, theme.PALE_GOLD, "#e08e1b")
_BIRDS = (theme.CREAM, "#5db7de", theme.PALE_GOLD)
_FRAMES = 10  # pictures in one tumble
_DRAG = 2.6


class _Shape(Enum):
    CONFETTI = auto()
    STAR = auto()
    BIRD = auto()
    DROP = auto()
    GRAINS = auto()
    BLADE = auto()
    GUST = auto()


_LARGE = (_Shape.BIRD, _Shape.GUST)


class Spray(Enum):
    """What flies off a hazard: its directions, its final speed downward, its shape and colours."""

    SPLASH = (205, 335), 420, _Shape.DROP, ("#2b83c6", "#7cc4e8", "#e4f5fb")
    CLIPPINGS = (170, 300), 260, _Shape.BLADE, (theme.FAIRWAY, theme.LEAF, "#8cc152")
    UPDRAUGHT = (285, 335), -160, _Shape.GUST, (theme.CREAM, "#ff9a5c")
    DOWNDRAUGHT = (25, 75), 160, _Shape.GUST, (theme.CREAM, "#a992f5")
    TURF = (140, 230), 380, _Shape.CONFETTI, ("#b5562f", "#7d3a20", "#8cc152")
    SAND = (250, 380), 300, _Shape.GRAINS, ("#dfb25c", "#f0d9a0", "#cf9230")


class _Piece(NamedTuple):
    tween: Tween
    life: float
    origin: Point
    velocity: Point
    fall: float  # its final speed downward
    colour: Colour
    shape: _Shape
    phase: float


class Particles:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._pieces: list[_Piece] = []
        self._random = Random(0)

    def clear(self) -> None:
        self._pieces = []

    def sparks(self, origin: Point, count: int) -> None:
        for _ in range(count):
            self._add(origin, (0, 360), (200, 330), 0.55, 30, _GOLDS, shape=_Shape.STAR)

    def spray(self, spray: Spray, origin: Point, delay: float = 0) -> None:
        degrees, fall, shape, colours = spray.value
        for index in range(9):
            self._add(
                origin, degrees, (200, 520), 0.55, fall, colours, delay + index * 0.008, shape
            )

    def fountain(self, origin: Point) -> None:
        """For a clear: confetti out of the cup."""
        for index in range(48):
            self._add(origin, (215, 300), (450, 1350), 2.0, 130, _PARTY, index * 0.003)

    def flock(self, origin: Point) -> None:
        """For a birdie: birds start up and fly away."""
        for index in range(7):
            self._add(origin, (190, 290), (350, 900), 2.0, -150, _BIRDS, index * 0.05, _Shape.BIRD)

    def rain(self, left: float, right: float, top: float) -> None:
        """Confetti over the whole width."""
        for index in range(70):
            origin = (self._random.uniform(left, right), top - 8)
            self._add(origin, (50, 130), (50, 420), 2.4, 230, _PARTY, index * 0.014)

    def fireworks(self, bursts: int = 7, top: float = 78) -> None:
        """Rings of stars, one after another, in the sky below `top`."""
        places = ((150, 70), (650, 40), (280, 30), (540, 70), (90, 300), (710, 260), (400, -10))
        for index, (x, y) in enumerate(places[:bursts]):
            colours, delay = (_GOLDS[0], _PARTY[index % len(_PARTY)]), index * 0.4
            for spoke in range(24):
                aim, speed = (spoke * 15,) * 2, (330 if spoke % 2 else 210,) * 2
                self._add((x, top + y), aim, speed, 1.1, 45, colours, delay, _Shape.STAR)

    def draw(self, canvas: Canvas) -> None:
        now = self._timeline.now
        self._pieces = [piece for piece in self._pieces if piece.tween.at(now) < 1]
        size = canvas.pixels(14)
        for tween, life, (x, y), (dx, dy), fall, colour, shape, phase in self._pieces:
            if progress := tween.at(now):
                age = progress * life
                coasted = (1 - exp(-_DRAG * age)) / _DRAG
                sway = 0 if shape is _Shape.STAR else 9 * sin(5 * age + phase) * min(1, age)
                frame = int(phase + age * 16) % _FRAMES
                look = (colour, shape, frame, size * (2 if shape in _LARGE else 1))
                canvas.picture(
                    canvas.cached(look, partial(_paint, *look)),
                    (x + dx * coasted + sway, y + dy * coasted + fall * (age - coasted)),
                    min(1.0, ceil(24 * (1 - progress)) / 6),  # in steps, which pieces can share
                )

    def _add(
        self,
        origin: Point,
        degrees: tuple[float, float],
        speeds: tuple[float, float],
        life: float,
        fall: float,
        colours: Sequence[Colour],
        delay: float = 0,
        shape: _Shape = _Shape.CONFETTI,
    ) -> None:
        pick = self._random
        aim, speed = radians(pick.uniform(*degrees)), pick.uniform(*speeds)
        velocity = (speed * cos(aim), speed * sin(aim))
        tween, phase = self._timeline.tween(life, delay), pick.uniform(0, _FRAMES)
        self._pieces.append(
            _Piece(tween, life, origin, velocity, fall, pick.choice(colours), shape, phase)
        )


def _paint(colour: Colour, shape: _Shape, frame: int, size: int) -> Surface:
    turn = 180 * frame / _FRAMES
    if shape is _Shape.BIRD:
        wing = f"M-1.5 0L3 {6.5 * cos(radians(2 * turn)):.1f}L2.5 .5"
        outline, turn = f"M-6.8-1L-5-1.6Q-3.5-3.6-1.5-1.2L6.6-.6L6 1.6L3 1.2Q-3 4-5-.4z{wing}", 20
    elif shape is _Shape.STAR:
        outline = "M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7"
    elif shape is _Shape.DROP:
        outline, turn = "M0-5.5Q3.6-.5 3.6 1.6A3.6 3.6 0 0 1-3.6 1.6Q-3.6-.5 0-5.5", 0
    elif shape is _Shape.GRAINS:
        outline = "M-5-2h2.6v2.6H-5zM1-5h2v2H1zM1 2h3v3H1"
    elif shape is _Shape.BLADE:
        outline = "M-6.5 2Q0-4.5 6.5-1Q0-.5-6.5 2"
    elif shape is _Shape.GUST:
        outline, turn = "M-7 2H3A2.6 2.6 0 1 0 .5-1.4A1.9 1.9 0 1 1 3 .9", 0
    else:
        height = 2 + 4 * abs(cos(radians(turn)))
        outline = f"M-5 {-height / 2}h10v{height}h-10"
    parts = (
        f'<path d="{part}z" fill="{colour}" transform="translate(7 7) rotate({turn})"/>'
        for part in outline.split("z")
    )
    return shapes.rasterise(shapes.drawing("".join(parts), 14, 14), (size, size))
