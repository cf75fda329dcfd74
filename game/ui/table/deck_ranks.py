"""What is left in the deck, by rank. The player could count it."""

from collections import Counter

from pygame import FRect

from game.engine.cards import RANKS
from game.engine.position import Position
from game.language import tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.table.layout import Layout
from game.words import rank_index

_WIDTH, _ROW, _GAP = 74, 19, 4


def deck_ranks_area(canvas: Canvas, layout: Layout) -> FRect | None:
    """On the deck's side of the columns, if there is room."""
    height = layout.columns_bottom() - layout.columns_top
    left = theme.STAGE_WIDTH - _GAP if layout.deck_right else _GAP - _WIDTH
    area = FRect(left, layout.columns_top, _WIDTH, height)
    return area if canvas.bounds.contains(area.inflate(8, 0)) else None


def draw_deck_ranks(canvas: Canvas, layout: Layout, position: Position) -> None:
    """In a wide window's margin."""
    area = deck_ranks_area(canvas, layout)
    if area is None or position.is_over:
        return
    canvas.box(area, theme.PINE, 10)
    canvas.text(
        tr("Deck"), (area.centerx, area.y + 15), theme.TAG, theme.MIST, "centre", area.w - 8
    )
    left = Counter(card.rank for card in position.deck)
    for rank in RANKS:
        y = area.y + 18 + rank * _ROW
        style, ink = (theme.STRONG, theme.CREAM) if left[rank] else (theme.SMALL, theme.MIST)
        canvas.text(rank_index(rank), (area.x + 15, y), style, ink, "centre")
        for copy in range(left[rank]):
            canvas.box(FRect(area.x + 28 + 10.5 * copy, y - 6, 8, 12), theme.CREAM, 2)


def draw_deck_row(canvas: Canvas, area: FRect, position: Position) -> None:
    """The same across a pale sheet."""
    canvas.text(tr("In the deck"), (area.x + 3, area.y + 7), theme.SMALL, theme.SLATE, width=area.w)
    left, step = Counter(card.rank for card in position.deck), area.w / len(RANKS)
    for rank in RANKS:
        x = area.x + step * (rank - 0.5)
        style, ink = (theme.TAG, theme.INK) if left[rank] else (theme.SMALL, theme.SLATE)
        canvas.text(rank_index(rank), (x, area.y + 23), style, ink, "centre")
        for copy in range(left[rank]):
            pip = FRect(x + 3.7 * (copy - left[rank] / 2) + 0.6, area.y + 32, 2.5, 7)
            canvas.box(pip, theme.PINE, 1)
