"""What is left in the deck, by rank. It tells nothing that the player could not count."""

from collections import Counter

from game.engine.cards import RANKS
from game.engine.position import Position
from game.language import tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.table.layout import Layout
from game.words import rank_index

_WIDTH, _GAP = 74, 4


def deck_ranks_area(canvas: Canvas, layout: Layout) -> Region | None:
    """On the deck's side of the columns, if there is room."""
    height = layout.columns_bottom() - layout.columns_top
    left = theme.STAGE_WIDTH - _GAP if layout.deck_right else _GAP - _WIDTH
    area = Region(left, layout.columns_top, _WIDTH, height)
    return area if canvas.bounds.contains(area.inflate(8, 0)) else None


def draw_deck_ranks(canvas: Canvas, layout: Layout, position: Position) -> None:
    """In a wide window's margin."""
    area = deck_ranks_area(canvas, layout)
    if area is None or position.is_over:
        return
    canvas.box(area, theme.PINE, 10)
    head, *lines = area.inset(4, 4).rows(22, *[REST] * len(RANKS))
    canvas.write(tr("Deck"), head, theme.TAG, theme.MIST, "centre")
    left = Counter(card.rank for card in position.deck)
    for rank, line in zip(RANKS, lines, strict=True):
        index, *pips = line.columns(22, *[8] * left[rank], gap=2.5)
        style, ink = (theme.STRONG, theme.CREAM) if left[rank] else (theme.SMALL, theme.MIST)
        canvas.write(rank_index(rank), index, style, ink, "centre")
        for pip in pips:
            canvas.box(pip.centred(pip.w, 12), theme.CREAM, 2)


def draw_deck_row(canvas: Canvas, area: Region, position: Position) -> None:
    """The same across a pale sheet."""
    head, body = area.rows(15, REST)
    canvas.write(tr("In the deck"), head, theme.SMALL, theme.SLATE)
    left = Counter(card.rank for card in position.deck)
    for rank, cell in zip(RANKS, body.across(len(RANKS)), strict=True):
        index, pips = cell.rows(REST, 8)
        style, ink = (theme.TAG, theme.INK) if left[rank] else (theme.SMALL, theme.SLATE)
        canvas.write(rank_index(rank), index, style, ink, "centre")
        for pip in pips.centred(3.7 * left[rank], 7).across(left[rank]):
            canvas.box(pip.inset(0.6), theme.PINE, 1)
