"""The record's figures. One that has nothing behind it yet is left out."""

from game.career.statistics import Statistics
from game.career.streaks import Streak
from game.language import decimal, grouped, tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.charts import draw_distribution
from game.ui.drawing.region import REST
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control
from game.ui.widgets.paper import GAP, TALL_BODY, Column, draw_cells, draw_page, draw_panel, footer
from game.words import score_text

Figures = list[tuple[str, str]]  # values with their captions
_SCORES, _DETAILS = TALL_BODY.columns(310, REST, gap=GAP)
_DETAIL = Column(REST, theme.BODY, theme.SLATE), Column(130, theme.STRONG, theme.INK, "right")


class FiguresScene(Scene):
    help_page = "scoring"

    def __init__(self, app: App, found: Statistics) -> None:
        """`found` has at least one hole."""
        super().__init__(app)
        self._found = found
        self._daily = app.session.daily_streak()

    def summary(self) -> str:
        figures = (f"{caption}: {value}." for value, caption in self._details())
        return " ".join((f"{tr('All figures')}.", *figures))

    def controls(self) -> list[Control]:
        return footer([self.back_button()])

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, tr("All figures"))
        plot = draw_panel(canvas, _SCORES, tr("Holes by score"))
        draw_distribution(canvas, plot.inset(0, GAP), self._found.distribution)
        details = self._details()
        strips = draw_panel(canvas, _DETAILS).stack(len(details), 42)
        for (value, caption), strip in zip(details, strips, strict=True):
            draw_cells(canvas, strip, _DETAIL, (caption, value))

    def _details(self) -> Figures:
        found = self._found
        counts = [
            (found.longest_run, tr("Longest run")),
            (found.rounds, tr("Rounds")),
            (found.rounds_at_par, tr("Rounds at par")),
            (found.perfect_rounds, tr("Perfect rounds")),
        ]
        streaks = [
            (self._daily, tr("Daily Deals in a row")),
            (found.clear_streak, tr("Clears in a row")),
            (found.par_streak, tr("Rounds at par in a row")),
        ]
        return [
            (grouped(found.holes), tr("Holes")),
            (score_text(found.best_score or 0), tr("Best score")),
            *((grouped(count), caption) for count, caption in counts if count),
            *((_streak(streak), caption) for streak, caption in streaks if streak.best),
        ]


def leading_figures(found: Statistics) -> Figures:
    """Of a record with at least one hole."""
    cleared = tr("{percent}%", percent=round(100 * (found.clear_rate or 0)))
    figures = [
        (decimal(found.mean_score or 0), tr("average score")),
        (cleared, tr("holes cleared")),
    ]
    if found.best_round is not None:
        figures.append((score_text(found.best_round), tr("best round")))
    return figures


def _streak(streak: Streak) -> str:
    # Translators: a streak's length now, and the longest that it has been.
    return tr("{now} (best {best})", now=grouped(streak.current), best=grouped(streak.best))
