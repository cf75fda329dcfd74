"""Text on a ground of its own, so that it reads over any course."""

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, paragraph_height
from game.ui.drawing.fonts import LINE_SPACING, text_width
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, STAGE, Region
from game.ui.drawing.theme import Colour, Point, Type


def draw_pill(
    canvas: Canvas,
    text: str,
    centre: Point,
    style: Type,
    fill: Colour = theme.PINE,
    ink: Colour = theme.CREAM,
    room: float = 234,
    *,
    edge: Colour | None = None,
) -> None:
    """A few words on one line."""
    width = min(room, text_width(text, style) + style.size * 1.5)
    box = Region.around(centre, width, style.size * LINE_SPACING + 8)
    canvas.box(box, fill, box.h / 2, edge, 1.5)
    canvas.write(text, box.inset(style.size / 2), style, ink, "centre")


def draw_message(canvas: Canvas, text: str, y: float, fill: Colour, room: float = 720) -> None:
    """Sentences across the middle of the window, as near to the height `y` as they fit."""
    width = min(text_width(text, theme.STRONG) + 1, room)
    words = Region.around((STAGE.centerx, y), width, paragraph_height(text, width, theme.STRONG))
    words = words.clamp(canvas.bounds.inflate(0, -18))
    _draw_ground(canvas, words.inset(-14, -5), fill)
    canvas.flow(text, words, theme.STRONG, theme.CREAM, "centre")


def draw_aside(canvas: Canvas, area: Region, heading: str, text: str) -> None:
    """A tip or the pro's advice. One that is too long for `area` grows upward."""
    width, head = area.inset(10).w, 22
    words = area.centred(width, head + paragraph_height(text, width, theme.BODY))
    words = words.move(0, min(0, area.bottom - 7 - words.bottom))
    _draw_ground(canvas, words.inset(-10, -7), theme.NAVY)
    title, body = words.rows(head, REST)
    flag, title = title.columns(13, REST, gap=4)
    draw_icon(canvas, Icon.FLAG, flag.center, flag.w, theme.GOLD)
    canvas.write(heading, title, theme.STRONG, theme.GOLD)
    canvas.flow(text, body, theme.BODY, theme.CREAM)


def _draw_ground(canvas: Canvas, box: Region, fill: Colour) -> None:
    canvas.shadow(box, 12, 6)
    canvas.box(box, fill, 12, theme.CREAM)
