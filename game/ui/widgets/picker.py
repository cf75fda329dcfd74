"""Choices that a scene paints itself, and that share one stop for the focus."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.drawing.canvas import Canvas
from game.ui.widgets.controls import Control


@dataclass
class Picker(Control):
    """Left and Right choose, so the way to the next control changes nothing."""

    choices: list[Control]
    chosen: int
    confirm: Callable[[], None]

    def spoken(self) -> str:
        return f"{self.label}: {self.choices[self.chosen].spoken()}"

    def parts(self) -> list[Control]:
        return self.choices

    def activate(self) -> None:
        self.confirm()

    def adjust(self, step: int) -> bool:
        if 0 <= self.chosen + step < len(self.choices):
            self.choices[self.chosen + step].activate()
        return True

    def draw_focus(self, canvas: Canvas) -> None:
        self.choices[self.chosen].draw_focus(canvas)
