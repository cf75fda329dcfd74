"""Drops unintended input: a gamepad's duplicate events, a double click, a wheel's spin."""

from collections.abc import Callable, Hashable
from math import dist, inf

from game.ui.drawing.theme import Point

PAUSE = 0.7  # seconds without a press, after which the next is taken to be meant
_ECHO = 0.08
_SAME_PLACE = 24  # in stage units, as a finger lands less exactly than a mouse
_WHEEL_AT_REST, _WHEEL_REPEAT = 0.12, 0.8

Clock = Callable[[], float]


class Echoes:
    """Steam and its like send a gamepad's press again, as another gamepad's, a key or a click."""

    def __init__(self, seconds: Clock) -> None:
        self._seconds = seconds
        self._gamepad: int | None = None
        self._held: Hashable = None
        self._until = -inf

    def next_frame(self) -> None:
        """In a later frame, a press is an echo only while the first is still down."""
        if self._held is None:
            self._until = -inf

    def press(self, gamepad: int | None, button: Hashable, act: Callable[[], object]) -> None:
        """Act, unless another device has only just done so. Keys and mouse are no gamepad."""
        if gamepad == self._gamepad or self._seconds() >= self._until:
            act()
            self._gamepad, self._held, self._until = gamepad, button, self._seconds() + _ECHO

    def release(self, button: Hashable) -> None:
        if button == self._held:
            self._held = None


class RepeatedClick:
    """A click that soon follows another in one place is meant for what the first was on."""

    def __init__(self, seconds: Clock) -> None:
        self._seconds = seconds
        self._place: Point = (0, 0)
        self._target: object = None
        self._until = -inf

    def move(self, point: Point) -> None:
        if dist(point, self._place) > _SAME_PLACE:
            self._until = -inf

    def press(self, point: Point, target: object) -> bool:
        """Says whether the press is meant for `target`, which is under it now."""
        self.move(point)
        if self._seconds() >= self._until:
            self._place, self._target = point, target
        self._until = inf
        return target == self._target

    def release(self) -> None:
        """After the click's action, so that the time which that took does not count."""
        if self._until == inf:
            self._until = self._seconds() + PAUSE


class Wheel:
    """A flick of a trackpad or a spin of the wheel is one turn, however many notches it sends."""

    def __init__(self, seconds: Clock) -> None:
        self._seconds = seconds
        self._way = 0
        self._at_rest = self._again = -inf

    def roll(self, notches: int, turn: Callable[[int], object]) -> None:
        """A trackpad also sends the fractions between notches, as 0."""
        way, now = (notches > 0) - (notches < 0), self._seconds()
        if now >= self._at_rest:
            self._way = 0
        if way and (way != self._way or now >= self._again):
            turn(way)
            self._way, self._again = way, now + _WHEEL_REPEAT
        self._at_rest = self._seconds() + _WHEEL_AT_REST
