"""The ruled part of a round's scorecard."""

from collections.abc import Sequence

from game.ai.review import Review
from game.language import decimal, tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.shell.app import App
from game.ui.shell.characters import draw_golfer, own_name
from game.ui.widgets.paper import draw_score
from game.words import score_text

_LABEL, _HOLES = 128, 495  # widths


class ScoreGrid:
    """Each row is a label, a cell for each hole, and the total."""

    def __init__(self, area: Region, holes: int, detailed: bool) -> None:
        self._area, low = area, 26 if detailed else 0
        self._heads, self._you, self._best, self._room = (
            row.columns(_LABEL, *[_HOLES / holes] * holes, REST)
            for row in area.rows(30, REST, low, low)
        )

    def cell(self, hole: int) -> Region:
        return self._you[1 + hole]

    def draw(self, canvas: Canvas, app: App, scores: Sequence[int], chosen: int | None) -> None:
        canvas.box(self._heads[0].union(self._heads[-1]), theme.PINE, 7)
        if chosen is not None:
            column = self.cell(chosen)
            canvas.box(Region(column.topleft, (column.w, self._area.bottom - column.y)), theme.SAND)
        for ruled in (self._you[0].union(self._you[-1]), self._area):
            canvas.box(ruled.rows(REST, 1)[1], theme.RULE)
        numbers = [str(hole) for hole in range(1, len(self._heads) - 1)]
        _draw_row(canvas, tr("Hole"), self._heads, numbers, tr("Total"), theme.HEADING, theme.CREAM)
        face, name = self._you[0].inset(4).columns(36, REST, gap=4)
        draw_golfer(canvas, None, face.center, 16, app.settings)
        canvas.write(own_name(app.player), name, theme.STRONG, theme.INK, may_cut=True)
        for score, cell in zip(scores, self._you[1:], strict=False):
            draw_score(canvas, score, cell.center, 18, theme.FIGURE)
        total = score_text(sum(scores)) if scores else ""
        canvas.write(total, self._you[-1], theme.FIGURE, theme.INK, "centre")

    def draw_details(
        self, canvas: Canvas, bests: Sequence[int | None], reviews: Sequence[Review | None]
    ) -> None:
        texts = ["…" if best is None else score_text(best) for best in bests]
        total = "…" if None in bests else score_text(sum(filter(None, bests)))
        _draw_row(canvas, tr("Best possible"), self._best, texts, total, theme.BODY, theme.SLATE)
        texts = [decimal(found.given_away) if found else "…" for found in reviews]
        room = sum(found.given_away for found in reviews if found)
        total = "…" if None in reviews else decimal(room)
        _draw_row(canvas, tr("Room to improve"), self._room, texts, total, theme.BODY, theme.SLATE)


def _draw_row(
    canvas: Canvas,
    label: str,
    row: Sequence[Region],
    texts: list[str],
    total: str,
    style: theme.Type,
    ink: theme.Colour,
) -> None:
    canvas.write(label, row[0].columns(10, REST)[1], theme.STRONG, ink)
    for text, cell in zip(texts, row[1:], strict=False):
        canvas.write(text, cell, style, ink, "centre")
    canvas.write(total if texts else "", row[-1], style, ink, "centre")
