"""The large buttons of the menu and of Practice."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import draw_face
from game.ui.drawing.fonts import fitted
from game.ui.drawing.region import REST, Region
from game.ui.widgets.controls import Button
from game.ui.widgets.paper import draw_titled

TILE_HEIGHT = 56


class Entry(NamedTuple):
    id: str
    label: str
    route: Callable[[], None]
    note: str = ""


@dataclass
class Tile(Button):
    """A large button, with its note on a second line."""

    note: str = ""
    margin: float = 0  # kept clear at the right
    face: int | None = None  # with one, the label is that player's name

    def __post_init__(self) -> None:
        self.radius, self.about = 16, self.note

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        fill, lit, ink = self.look.value
        edge = ink if canvas.high_contrast else None
        canvas.box(self.rect, lit if hovered else fill, self.radius, edge)
        words, _ = Region(self.rect).inset(14).columns(REST, self.margin)
        if self.face is not None:
            badge, words = words.columns(38, REST, gap=10)
            draw_face(canvas, self.face, badge.center, 21, theme.GOLD)
        note = self.note
        while " · " in note and fitted(note, theme.SMALL, words.w, lines=1).cut:
            note = note.rpartition(" · ")[0]  # the last part matters least
        styles = theme.LARGE, theme.SMALL
        is_name = self.face is not None
        draw_titled(canvas, words, (self.label, note), styles, (ink, ink), may_cut=is_name)
