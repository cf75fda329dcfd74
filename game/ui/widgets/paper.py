"""The cream paper that most screens are printed on, and the marks of a scorecard."""

from collections.abc import Sequence
from datetime import datetime

from pygame import FRect

from game.career.records import HoleRecord
from game.engine.round import HOLE_PAR
from game.language import short_date, tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import fitted
from game.ui.drawing.theme import Point, Type
from game.ui.widgets.controls import Control, draw_label, spread
from game.words import signed

PAPER = FRect(22, 22, 756, 556)
LEFT, RIGHT = PAPER.left + 28, PAPER.right - 28
WIDTH = RIGHT - LEFT
FOOTER_Y = 542


def draw_paper(canvas: Canvas, rect: FRect = PAPER) -> None:
    canvas.veil()
    canvas.shadow(rect, 14, 12)
    canvas.box(rect, theme.CREAM, 14)


def draw_sheet(canvas: Canvas, rect: FRect, fill: theme.Colour = theme.CREAM) -> None:
    """A small piece of paper, lying on the table."""
    canvas.shadow(rect, 10, 6)
    canvas.box(rect, fill, 10)


def draw_page(canvas: Canvas, title: str, subtitle: str = "", room: float = WIDTH) -> None:
    """`room` is the title's, where something else stands beside it."""
    draw_paper(canvas)
    canvas.text(title, (LEFT, 60), theme.TITLE, theme.PINE, width=room)
    canvas.text(subtitle, (LEFT, 88), theme.BODY, theme.SLATE, width=WIDTH)


def draw_panel(canvas: Canvas, rect: FRect, heading: str = "", caption: str = "") -> None:
    canvas.box(rect, theme.SAND, 10)
    canvas.text(heading, (rect.x + 16, rect.y + 21), theme.HEADING, theme.PINE, width=rect.w - 28)
    canvas.text(caption, (rect.x + 16, rect.y + 41), theme.SMALL, theme.SLATE, width=rect.w - 28)


def draw_empty(canvas: Canvas, rect: FRect, heading: str, text: str) -> None:
    """A panel with nothing to show yet: a flag on a green, and what will appear here."""
    canvas.box(rect, theme.SAND, 10)
    x, y = rect.center
    green = (
        f'<ellipse cx="70" cy="78" rx="68" ry="17" fill="{theme.FAIRWAY}"/>'
        f'<ellipse cx="78" cy="77" rx="9" ry="3" fill="{theme.PINE}"/>'
        f'<path d="M77 6h2.4v72H77z" fill="{theme.INK}"/>'
        f'<path d="M79.4 7 114 19 79.4 31z" fill="{theme.RED}"/>'
        '<circle cx="44" cy="76" r="5" fill="#ffffff"/>'
    )
    canvas.vector(green, FRect(x - 70, y - 98, 140, 98))
    canvas.text(heading, (x, y + 30), theme.FIGURE, theme.PINE, "centre", rect.w - 24)
    canvas.paragraph(text, (x, y + 58), min(420, rect.w - 40), theme.BODY, theme.SLATE, "centre")


def draw_figures(canvas: Canvas, rect: FRect, figures: Sequence[tuple[str, str]]) -> None:
    """Values over their captions, spread evenly across `rect`."""
    step = rect.w / len(figures)
    for index, (value, caption) in enumerate(figures):
        x = rect.x + step * (index + 0.5)
        canvas.text(value, (x, rect.centery - 9), theme.FIGURE, theme.INK, "centre", step - 10)
        two_lines = fitted(caption, theme.SMALL, step - 10, lines=1).cut
        at = (x, rect.centery + (17 if two_lines else 13))
        draw_label(canvas, caption, at, step - 10, theme.SMALL, theme.SLATE, "centre")
        if index:
            canvas.box(FRect(x - step / 2, rect.centery - 18, 1, 36), theme.RULE)


def draw_score(canvas: Canvas, score: int, centre: Point, radius: float, style: Type) -> None:
    """A ring for under par, a double ring for a clear, a box for over."""
    line = max(1.2, radius / 14)
    if score < HOLE_PAR:
        canvas.disc(centre, radius, None, theme.RED, line)
    if score <= 0:
        canvas.disc(centre, radius + 2.2 * line, None, theme.RED, line)
    if score > HOLE_PAR:
        box = FRect(0, 0, radius * 1.85, radius * 1.85)
        box.center = centre
        canvas.box(box, None, 2, theme.NAVY, line)
    text = signed(score)
    snug = style._replace(size=style.size * 0.8) if len(text) > 2 else style
    canvas.text(text, centre, snug, theme.INK, "centre")


def footer(left: Sequence[Control], right: Sequence[Control] = ()) -> list[Control]:
    return spread(left, right, (LEFT, RIGHT), FOOTER_Y)


def signed_on(record: HoleRecord, now: datetime) -> str:
    """The date in the time zone of `now`. An imported hole need not have one."""
    return (
        short_date(record.signed.astimezone(now.tzinfo).date()) if record.dated else tr("No date")
    )
