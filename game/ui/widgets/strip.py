"""A quiet bar of small buttons, which reads as one thing."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.icons import draw_icon
from game.ui.drawing.region import REST, Region
from game.ui.drawing.theme import Point
from game.ui.widgets.controls import Button, Control
from game.words import dotted

STRIP_HEIGHT = 40
_ICON_WIDTH = 42


@dataclass
class StripButton(Button):
    """A word, or an icon that gives its name beneath the strip while it is `named`."""

    named: bool = False

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        ink = theme.CREAM if hovered else theme.MIST
        if hovered:
            canvas.box(self.rect, theme.MOSS, self.rect.h / 2)
        if not self.icon:
            canvas.write(self.label, Region(self.rect).inset(8), theme.STRONG, ink, "centre")
            return
        draw_icon(canvas, self.icon, self.rect.center, 19, ink)
        if self.named:
            name = dotted(self.label, self.command.mark if self.command else "")
            centre = self.rect.centerx, self.rect.bottom + 21
            tag = Region.around(centre, text_width(name, theme.BODY) + 20, 24)
            canvas.box(tag, theme.CREAM, 12)
            canvas.write(name, tag, theme.BODY, theme.INK, "centre")


def line_up(
    buttons: Sequence[StripButton], strip: Region, mouse: Point | None, focus: str | None
) -> list[Control]:
    """The words share what the icons leave. The one under the mouse is named, or else the focus."""
    widths = [_ICON_WIDTH if each.icon else REST for each in buttons]
    for each, rect in zip(buttons, strip.inset(3, 3).columns(*widths, gap=1), strict=True):
        each.rect, each.radius = rect, rect.h / 2
    pointed = next((each.id for each in buttons if mouse and each.rect.collidepoint(mouse)), focus)
    for each in buttons:
        each.named = each.id == pointed
    return [*buttons]


def draw_strip(canvas: Canvas, strip: Region) -> None:
    canvas.box(strip, theme.PINE, strip.h / 2, theme.CREAM if canvas.high_contrast else None)
