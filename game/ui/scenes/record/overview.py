"""The Record screen: statistics under one rule set, first the strokes given away per hole."""

from game.career.records import HoleRecord
from game.career.statistics import FORM_HOLES, RecentForm, Statistics, form, gather_statistics
from game.career.streaks import Streak
from game.engine.rules import Rules
from game.jobs import Job
from game.language import decimal, grouped, tr, trn
from game.modes.game import Counts
from game.modes.registry import modes_counting_for
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.charts import draw_distribution, draw_trend
from game.ui.drawing.region import REST
from game.ui.scenes.record.history import HistoryScene
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Look, button
from game.ui.widgets.paper import (
    GAP,
    PADDING,
    TALL_BODY,
    TITLE_BAR,
    Column,
    draw_cells,
    draw_empty,
    draw_figures,
    draw_page,
    draw_panel,
    footer,
)
from game.ui.widgets.rows import Choice, Toggle
from game.words import rules_names, score_text
from game.work import Work

Figures = list[tuple[str, str]]  # values with their captions
_TITLE, _RULES, _AID = TITLE_BAR.columns(REST, 280, 190, gap=10)
_FORM, _LEADING, _LOWER = TALL_BODY.rows(156, 70, REST, gap=GAP)
_SCORES, _DETAILS = _LOWER.columns(330, REST, gap=GAP)
_DETAIL = Column(REST, theme.SMALL, theme.SLATE), Column(126, theme.TAG, theme.INK, "right")
_STEADY = 0.25  # strokes a hole; a smaller change is not worth a word
_NONE = "–"


class RecordScene(Scene):
    help_page = "record"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rules = app.settings.rules
        self._unaided = self._only_matches = False
        self._statistics: Statistics | None = None
        self._given_away: dict[str, float] = {}  # by hole
        self._form: RecentForm | None = None
        self._daily = Streak(0, 0)
        self._job: Job[None] | None = None

    def refresh(self) -> None:
        self._daily = self.app.session.daily_streak()
        if self._job:
            self._job.cancel()
        self._job = self.start(self._count(), lambda _: self._review_next())

    def summary(self) -> str:
        words = [f"{tr('Your record')}."]
        if (found := self._statistics) and found.holes:
            figures = [self._form_figure(), *self._leading(found), *self._details(found)]
            words += [f"{caption}: {value}." for value, caption in figures]
            words.insert(2, self._form_words(found))
        return " ".join(words)

    def controls(self) -> list[Control]:
        app, names = self.app, rules_names()
        leaving = [
            self.back_button(tr("Menu")),
            button("help", tr("Help"), app.routes.how_to_play, Command.HELP),
        ]
        history = button("history", tr("History"), self._show_history, Command.HISTORY, Look.MAIN)
        return [
            Choice("rules", tr("Rules"), _RULES, names, self._rules, self._set_rules),
            Toggle("unaided", tr("Unaided only"), _AID, self._unaided, self._set_aid),
            *footer(leaving, [history]),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, tr("Your record"), room=_TITLE)
        found = self._statistics
        if found is None:
            canvas.write(tr("Counting…"), TALL_BODY, theme.BODY, theme.SLATE, "centre")
        elif not found.holes:
            draw_empty(canvas, TALL_BODY, tr("No holes yet"), self._why_empty())
        else:
            self._draw_form(canvas, found)
            draw_panel(canvas, _LEADING)
            draw_figures(canvas, _LEADING, self._leading(found))
            plot = draw_panel(canvas, _SCORES, tr("Holes by score"))
            draw_distribution(canvas, plot, found.distribution)
            self._draw_details(canvas, found)

    def _why_empty(self) -> str:
        if self._only_matches:
            return tr("Holes on the Tour are not counted here. Your matches are under History.")
        if self._unaided:
            return tr("Finish a hole under these rules without undo, hints or the live outlook.")
        return tr("Finish a hole under these rules and your scores will appear here.")

    def _draw_form(self, canvas: Canvas, found: Statistics) -> None:
        story, chart = draw_panel(canvas, _FORM).columns(290, REST, gap=2 * PADDING)
        head, figure, words = story.rows(30, 60, REST)
        value, caption = self._form_figure()
        canvas.write(caption, head, theme.HEADING, theme.PINE)
        canvas.write(value, figure, theme.DISPLAY, theme.INK)
        canvas.flow(self._form_words(found), words, theme.BODY, theme.SLATE)
        if self._form:
            draw_trend(canvas, chart, self._form.trend)

    def _draw_details(self, canvas: Canvas, found: Statistics) -> None:
        details = self._details(found)
        strips = draw_panel(canvas, _DETAILS).stack(len(details))
        for (value, caption), strip in zip(details, strips, strict=True):
            draw_cells(canvas, strip, _DETAIL, (caption, value))

    def _form_figure(self) -> tuple[str, str]:
        return _decimal(self._form and self._form.now), tr("Strokes given away per hole")

    def _form_words(self, found: Statistics) -> str:
        if self._form is None:
            return tr("The pro is looking…") if found.recent else tr("Play a hole to its end.")
        now, holes, before, _ = self._form
        over = trn("From {n} hole.", "From your last {n} holes.", holes)
        if before is None:
            return f"{over} {tr('Lower is better.')}"
        if abs(now - before) < _STEADY:
            return f"{over} {tr('That is about the same as before.')}"
        falling = tr("Down from {strokes}: you are getting better.", strokes=decimal(before))
        rising = tr("Up from {strokes} before that.", strokes=decimal(before))
        return f"{over} {falling if now < before else rising}"

    def _leading(self, found: Statistics) -> Figures:
        return [
            (_decimal(found.mean_score), tr("average score")),
            (tr("{percent}%", percent=round(100 * (found.clear_rate or 0))), tr("holes cleared")),
            (_whole(found.best_round), tr("best round")),
            (_decimal(found.handicap), tr("handicap")),
        ]

    def _details(self, found: Statistics) -> Figures:
        return [
            (grouped(found.holes), tr("Holes")),
            (_whole(found.best_score), tr("Best score")),
            (str(found.longest_run), tr("Longest run")),
            (grouped(found.rounds), tr("Rounds")),
            (grouped(found.rounds_at_par), tr("Rounds at par")),
            (grouped(found.perfect_rounds), tr("Perfect rounds")),
            (_streak(self._daily), tr("Daily Deals in a row")),
            (_streak(found.clear_streak), tr("Clears in a row")),
            (_streak(found.par_streak), tr("Rounds at par in a row")),
        ]

    def _show_history(self) -> None:
        self.app.push(HistoryScene(self.app))

    def _set_rules(self, rules: Rules) -> None:
        self._rules = rules
        self.refresh()

    def _set_aid(self, unaided: bool) -> None:
        self._unaided = unaided
        self.refresh()

    def _count(self) -> Work[None]:
        records = yield from self.app.history.holes()
        self._only_matches = not records and bool((yield from self.app.history.matches()))
        modes = modes_counting_for(Counts.BEST_ROUND)
        found = yield from gather_statistics(
            records, self._rules, modes, unaided_only=self._unaided
        )
        for hole in found.recent:
            if hole.id not in self._given_away and (review := self.app.reviews.saved(hole)):
                self._given_away[hole.id] = review.given_away
            yield
        self._statistics = found

    def _review_next(self) -> None:
        """Holes from elsewhere have no review here, and the figure needs only the latest ones."""
        recent, known = self._statistics.recent if self._statistics else [], self._given_away
        self._form = form([known[hole.id] for hole in recent if hole.id in known])
        if missing := [hole for hole in recent[-2 * FORM_HOLES :] if hole.id not in known]:
            work = self._review(missing[-1])
            self._job = self.start(work, lambda _: self._review_next(), spare_time=True)

    def _review(self, hole: HoleRecord) -> Work[None]:
        self._given_away[hole.id] = (yield from self.app.reviews.review(hole)).given_away


def _whole(value: int | None) -> str:
    return _NONE if value is None else score_text(value)


def _decimal(value: float | None) -> str:
    return _NONE if value is None else decimal(value)


def _streak(streak: Streak) -> str:
    # Translators: a streak's length now, and the longest that it has been.
    return tr("{now} (best {best})", now=grouped(streak.current), best=grouped(streak.best))
