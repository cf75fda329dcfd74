"""The large buttons of the menu and of Practice."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import fitted
from game.ui.widgets.controls import Button

TILE_HEIGHT = 56


class Entry(NamedTuple):
    id: str
    label: str
    route: Callable[[], None]
    note: str = ""


@dataclass
class Tile(Button):
    """A large button, with its note on a second line."""

    margin: float = 0  # kept clear at the right
    may_cut: bool = False  # the label is a player's name

    def __post_init__(self) -> None:
        super().__post_init__()
        self.radius = 16

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        fill, lit, ink = self.look.value
        edge = ink if canvas.high_contrast else None
        canvas.box(self.rect, lit if hovered else fill, self.radius, edge)
        x, y, room = self.rect.x + 16, self.rect.centery, self.rect.w - 28 - self.margin
        canvas.text(self.label, (x, y - 9), theme.LARGE, ink, width=room, may_cut=self.may_cut)
        note = self.note
        while " · " in note and fitted(note, theme.SMALL, room, lines=1).cut:
            note = note.rpartition(" · ")[0]  # the last part matters least
        canvas.text(note, (x, y + 12), theme.SMALL, ink, width=room)
