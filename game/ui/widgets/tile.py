"""The large buttons of the menu and of Practice."""

from dataclasses import dataclass

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import draw_face
from game.ui.drawing.fonts import text_width
from game.ui.drawing.icons import draw_icon
from game.ui.drawing.region import REST, Region
from game.ui.widgets.controls import Button, Look

TILE_HEIGHT = 56


@dataclass
class Tile(Button):
    """A large button, with its note on a second line."""

    note: str = ""
    mark: str = ""  # how things stand, in small words beside the label
    face: int | None = None  # with one, the label is that player's name

    def __post_init__(self) -> None:
        self.radius, self.about = 16, ". ".join(filter(None, (self.note, self.mark)))

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        fill, lit, ink = self.look.value
        edge = ink if canvas.high_contrast else None
        canvas.box(self.rect, lit if hovered else fill, self.radius, edge)
        accent = theme.PALE_GOLD if self.look is Look.DARK else ink
        words = Region(self.rect).inset(14)
        if self.icon or self.face is not None:
            badge, words = words.columns(38, REST, gap=10)
            if self.icon:
                draw_icon(canvas, self.icon, badge.center, 26, accent)
            elif self.face is not None:
                draw_face(canvas, self.face, badge.center, 21, theme.GOLD)
        _, title, note, _ = words.rows(REST, 23, 19, REST)
        is_name = self.face is not None
        canvas.write(self.label, title, theme.LARGE, ink, may_cut=is_name)
        canvas.write(self.note, note, theme.BODY, ink)
        _, room = title.columns(text_width(self.label, theme.LARGE), REST, gap=12)
        mark = self.mark
        while " · " in mark and text_width(mark, theme.TAG) > room.w:
            mark = mark.rpartition(" · ")[0]  # the last part matters least
        canvas.write(mark, room, theme.TAG, accent, "right")
