"""The cream paper that most screens are printed on, its regions, and the panels on it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.round import HOLE_PAR
from game.ui.drawing import theme
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.fonts import LINE_SPACING
from game.ui.drawing.region import REST, STAGE, Region
from game.ui.drawing.theme import Point, Type
from game.ui.widgets.controls import Control, draw_label, spread
from game.words import score_text

PAPER = STAGE.inset(22, 22)
_, TITLE_BAR, SUBTITLE, _, BODY, FOOTER, _ = PAPER.inset(28).rows(21, 34, 22, 13, REST, 64, 4)
TALL_BODY = BODY.union(BODY.move(0, -20))  # for a page with no subtitle
WHOLE_PAGE = TITLE_BAR.union(BODY)  # for one with no title either
PADDING, GAP = 16, 8  # inside a panel, and between two


class Column(NamedTuple):
    width: float | None
    style: Type
    ink: theme.Colour
    align: Align = "left"
    may_cut: bool = False


def draw_paper(canvas: Canvas, rect: FRect = PAPER) -> None:
    canvas.veil()
    canvas.shadow(rect, 14, 12)
    canvas.box(rect, theme.CREAM, 14)


def draw_sheet(canvas: Canvas, rect: FRect, fill: theme.Colour = theme.CREAM) -> Region:
    """A small piece of paper, lying on the table. Returns the room inside it."""
    canvas.shadow(rect, 10, 6)
    canvas.box(rect, fill, 10)
    return Region(rect).inset(12, 6)


def draw_page(canvas: Canvas, title: str, subtitle: str = "", room: FRect = TITLE_BAR) -> None:
    """`room` is the title's, where something else stands beside it."""
    draw_paper(canvas)
    canvas.write(title, room, theme.TITLE, theme.PINE)
    canvas.write(subtitle, SUBTITLE, theme.BODY, theme.SLATE)


def draw_panel(canvas: Canvas, rect: FRect, heading: str = "", caption: str = "") -> Region:
    """Returns the room inside it, beneath any heading and caption."""
    canvas.box(rect, theme.SAND, 10)
    inside = Region(rect).inset(PADDING, GAP)
    head, under, body = inside.rows(26 if heading else 0, 16 if caption else 0, REST)
    canvas.write(heading, head, theme.HEADING, theme.PINE)
    canvas.write(caption, under, theme.SMALL, theme.SLATE)
    return body


def draw_note(
    canvas: Canvas, area: Region, heading: str, text: str, ink: theme.Colour = theme.PINE
) -> None:
    """A heading over a paragraph, on a panel or a sheet."""
    head, body = area.rows(26, REST)
    canvas.write(heading, head, theme.HEADING, ink)
    canvas.flow(text, body, theme.BODY, theme.INK)


def draw_titled(
    canvas: Canvas,
    area: Region,
    texts: tuple[str, str],
    styles: tuple[Type, Type],
    inks: tuple[theme.Colour, theme.Colour] = (theme.INK, theme.INK),
    align: Align = "left",
    *,
    may_cut: bool = False,
) -> None:
    """A title with any note beneath it, halfway down `area`."""
    heights = styles[0].size * LINE_SPACING, styles[1].size * LINE_SPACING if texts[1] else 0
    _, title, note, _ = area.rows(REST, *heights, REST)
    canvas.write(texts[0], title, styles[0], inks[0], align, may_cut=may_cut)
    canvas.write(texts[1], note, styles[1], inks[1], align, may_cut=may_cut)


def draw_chip(
    canvas: Canvas,
    area: FRect,
    text: str,
    fill: theme.Colour,
    ink: theme.Colour,
    style: Type = theme.STRONG,
) -> None:
    """A word or a number in the middle of a small box."""
    canvas.box(area, fill, 7)
    canvas.write(text, area, style, ink, "centre")


def draw_cells(
    canvas: Canvas, strip: Region, columns: Sequence[Column], texts: Sequence[str]
) -> None:
    """One row of a table."""
    cells = strip.columns(*(column.width for column in columns), gap=GAP)
    for text, cell, (_, style, ink, align, may_cut) in zip(texts, cells, columns, strict=True):
        canvas.write(text, cell, style, ink, align, may_cut=may_cut)


def draw_empty(canvas: Canvas, rect: FRect, heading: str, text: str) -> None:
    """A panel with nothing to show yet: a flag on a green, and what will appear here."""
    canvas.box(rect, theme.SAND, 10)
    picture, head, body = Region(rect).centred(min(420, rect.w - 40), 220).rows(98, 52, REST)
    green = (
        f'<ellipse cx="70" cy="78" rx="68" ry="17" fill="{theme.FAIRWAY}"/>'
        f'<ellipse cx="78" cy="77" rx="9" ry="3" fill="{theme.PINE}"/>'
        f'<path d="M77 6h2.4v72H77z" fill="{theme.INK}"/>'
        f'<path d="M79.4 7 114 19 79.4 31z" fill="{theme.RED}"/>'
        '<circle cx="44" cy="76" r="5" fill="#ffffff"/>'
    )
    canvas.vector(green, picture.centred(140, picture.h))
    canvas.write(heading, head, theme.FIGURE, theme.PINE, "centre")
    canvas.flow(text, body, theme.BODY, theme.SLATE, "centre")


def draw_figures(
    canvas: Canvas, rect: FRect, figures: Sequence[tuple[str, str]], of_people: bool = False
) -> None:
    """Values over their captions, spread evenly across `rect`. People's names may be cut."""
    cells = Region(rect).centred(rect.w, 52).across(len(figures))
    for (value, caption), cell in zip(figures, cells, strict=True):
        above, below = cell.inset(5).rows(REST, 22)
        canvas.write(value, above, theme.FIGURE, theme.INK, "centre")
        if of_people:
            canvas.write(caption, below, theme.SMALL, theme.SLATE, "centre", may_cut=True)
        else:
            draw_label(canvas, caption, below, theme.SMALL, theme.SLATE, "centre")
    for cell in cells[1:]:
        canvas.box(cell.inset(0, GAP).columns(1)[0], theme.RULE)


def draw_score(canvas: Canvas, score: int, centre: Point, radius: float, style: Type) -> None:
    """A ring for under par, a double ring for a clear, a box for over."""
    line = max(1.2, radius / 14)
    if score < HOLE_PAR:
        canvas.disc(centre, radius, None, theme.RED, line)
    if score <= 0:
        canvas.disc(centre, radius + 2.2 * line, None, theme.RED, line)
    if score > HOLE_PAR:
        box = Region.around(centre, radius * 1.85, radius * 1.85)
        canvas.box(box, None, 2, theme.NAVY, line)
    text = score_text(score)
    snug = style.smaller if len(text) > 2 else style
    canvas.text(text, centre, snug, theme.INK, "centre")


def footer(left: Sequence[Control], right: Sequence[Control] = ()) -> list[Control]:
    return spread(left, right, FOOTER)
