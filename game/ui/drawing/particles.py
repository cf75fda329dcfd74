"""Sparks, confetti and fireworks. A piece's place is a function of its age, so none has state."""

from collections.abc import Sequence
from functools import partial
from math import cos, exp, radians, sin
from random import Random
from typing import NamedTuple

from pygame import Surface

from game.ui.drawing import shapes, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Colour, Point
from game.ui.drawing.timeline import Timeline, Tween

_PARTY = (theme.GOLD, theme.FLAG, "#5db7de", "#7fd18b", "#f29ac0")
_GOLDS = (theme.GOLD, theme.PALE_GOLD, "#e08e1b")
_FRAMES = 10  # pictures in one tumble
_DRAG = 2.6


class _Piece(NamedTuple):
    tween: Tween
    life: float
    origin: Point
    velocity: Point
    fall: float  # its final speed downward
    colour: Colour
    star: bool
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
            self._add(origin, (0, 360), (200, 330), 0.55, 30, _GOLDS, star=True)

    def fountain(self, origin: Point, delay: float) -> None:
        """For a clear: confetti out of the cup."""
        for index in range(64):
            self._add(origin, (215, 300), (450, 1350), 2.0, 130, _PARTY, delay + index * 0.003)

    def rain(self, left: float, right: float, top: float) -> None:
        """For par: confetti over the whole card."""
        for index in range(70):
            origin = (self._random.uniform(left, right), top - 8)
            self._add(origin, (50, 130), (50, 420), 2.4, 230, _PARTY, index * 0.014)

    def fireworks(self) -> None:
        """For a perfect round: rings of stars, one after another."""
        places = ((150, 150), (650, 120), (400, 70), (90, 380), (710, 340), (280, 110), (540, 150))
        for index, origin in enumerate(places):
            colours = (_GOLDS[0], _PARTY[index % len(_PARTY)])
            for spoke in range(24):
                aim, speed = spoke * 15, 330 if spoke % 2 else 210
                self._add(origin, (aim, aim), (speed, speed), 1.1, 45, colours, index * 0.4, True)

    def draw(self, canvas: Canvas) -> None:
        now = self._timeline.now
        self._pieces = [piece for piece in self._pieces if piece.tween.at(now) < 1]
        size = canvas.pixels(14)
        for tween, life, (x, y), (dx, dy), fall, colour, star, phase in self._pieces:
            if progress := tween.at(now):
                age = progress * life
                coasted = (1 - exp(-_DRAG * age)) / _DRAG
                sway = 0 if star else 9 * sin(5 * age + phase) * min(1, age)
                look = (colour, star, int(phase + age * 16) % _FRAMES, size)
                canvas.picture(
                    canvas.cached(look, partial(_paint, *look)),
                    (x + dx * coasted + sway, y + dy * coasted + fall * (age - coasted)),
                    min(1.0, 4 * (1 - progress)),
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
        star: bool = False,
    ) -> None:
        pick = self._random
        aim, speed = radians(pick.uniform(*degrees)), pick.uniform(*speeds)
        velocity = (speed * cos(aim), speed * sin(aim))
        tween, phase = self._timeline.tween(life, delay), pick.uniform(0, _FRAMES)
        self._pieces.append(
            _Piece(tween, life, origin, velocity, fall, pick.choice(colours), star, phase)
        )


def _paint(colour: Colour, star: bool, frame: int, size: int) -> Surface:
    turn = 180 * frame / _FRAMES
    height = 2 + 4 * abs(cos(radians(turn)))
    outline = (
        "M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7" if star else f"M-5 {-height / 2}h10v{height}h-10"
    )
    shape = f'<path d="{outline}z" fill="{colour}" transform="translate(7 7) rotate({turn})"/>'
    return shapes.rasterise(shapes.drawing(shape, 14, 14), (size, size))
