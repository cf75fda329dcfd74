"""The Record screen: how well the player is playing, told by one number and its trend."""

from game.career.records import HoleRecord
from game.career.statistics import FORM_HOLES, RecentForm, Statistics, form, gather_statistics
from game.engine.rules import Rules
from game.jobs import Job
from game.language import decimal, tr, trn
from game.modes.game import Counts
from game.modes.registry import modes_counting_for
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.charts import draw_trend
from game.ui.drawing.region import REST
from game.ui.scenes.record.figures import FiguresScene, leading_figures
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Look, button
from game.ui.widgets.paper import (
    GAP,
    PADDING,
    TALL_BODY,
    TITLE_BAR,
    draw_empty,
    draw_figures,
    draw_page,
    draw_panel,
    footer,
)
from game.ui.widgets.rows import Choice, Toggle
from game.words import rules_names, unusual_rules
from game.work import Work, gather

_TITLE, _RULES, _AID = TITLE_BAR.columns(REST, 280, 190, gap=10)
_FORM, _LEADING = TALL_BODY.rows(REST, 96, gap=GAP)
_STEADY = 0.25  # a smaller change is not worth a word


class RecordScene(Scene):
    help_page = "pro"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = "figures"
        self._rules = app.settings.rules
        self._rules_used = {self._rules}
        self._unaided = self._only_matches = False
        self._statistics: Statistics | None = None
        self._given_away: dict[str, float] = {}  # by hole
        self._form: RecentForm | None = None
        self._job: Job[None] | None = None

    def refresh(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self.start(self._count(), lambda _: self._review_next())

    def summary(self) -> str:
        words = [f"{tr('Your record')}."]
        if (found := self._statistics) and found.holes:
            figures = [self._form_figure(), *leading_figures(found)]
            words += [f"{caption}: {value}." for value, caption in figures]
            words.insert(2, self._form_words())
        return " ".join(words)

    def controls(self) -> list[Control]:
        found, names = self._statistics, rules_names()
        filters: list[Control] = []
        if any(map(unusual_rules, self._rules_used)):
            filters.append(
                Choice("rules", tr("Rules"), _RULES, names, self._rules, self._set_rules)
            )
        if self._unaided or (found and found.holes):
            filters.append(
                Toggle("unaided", tr("Unaided only"), _AID, self._unaided, self._set_aid)
            )
        explain = button("help", tr("Help"), self.app.routes.how_to_play, Command.HELP)
        more = button("figures", tr("All figures"), self._show_figures, look=Look.MAIN)
        onward = [more] if found and found.holes else []
        return [*filters, *footer([self.back_button(), explain], onward)]

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, tr("Your record"), room=_TITLE)
        found = self._statistics
        if found is None:
            canvas.write(tr("Counting…"), TALL_BODY, theme.BODY, theme.SLATE, "centre")
        elif not found.holes:
            draw_empty(canvas, TALL_BODY, tr("No holes yet"), self._why_empty())
        else:
            self._draw_form(canvas)
            draw_panel(canvas, _LEADING)
            draw_figures(canvas, _LEADING, leading_figures(found))

    def _why_empty(self) -> str:
        if self._only_matches:
            return tr("Holes on the Tour are not counted here. Your matches are under History.")
        if self._unaided:
            return tr("Finish a hole under these rules without undo, hints or the live outlook.")
        return tr("Finish a hole under these rules and your scores will appear here.")

    def _draw_form(self, canvas: Canvas) -> None:
        story, chart = draw_panel(canvas, _FORM).inset(GAP, PADDING).across(2, gap=2 * PADDING)
        head, figure, words = story.rows(30, 84, REST)
        value, caption = self._form_figure()
        canvas.write(caption, head, theme.HEADING, theme.PINE)
        canvas.write(value, figure, theme.DISPLAY, theme.INK)
        rest = canvas.flow(self._form_words(), words, theme.LEAD, theme.INK)
        meaning = tr("This is what better moves would have saved. Luck has no part in it.")
        canvas.flow(meaning, rest.rows(GAP, REST)[1], theme.BODY, theme.SLATE)
        if self._form:
            draw_trend(canvas, chart, self._form.trend)

    def _form_figure(self) -> tuple[str, str]:
        return decimal(self._form.now) if self._form else "–", tr("Room to improve, per hole")

    def _form_words(self) -> str:
        if self._form is None:
            looking = self._statistics and self._statistics.recent
            return tr("The pro is looking…") if looking else tr("Play a hole to its end.")
        now, holes, before, _ = self._form
        over = trn("From {n} hole.", "From your last {n} holes.", holes)
        if before is None:
            return f"{over} {tr('Lower is better.')}"
        if abs(now - before) < _STEADY:
            return f"{over} {tr('That is about the same as before.')}"
        falling = tr("Down from {amount}: you are getting better.", amount=decimal(before))
        rising = tr("Up from {amount} before that.", amount=decimal(before))
        return f"{over} {falling if now < before else rising}"

    def _show_figures(self) -> None:
        if found := self._statistics:
            self.app.push(FiguresScene(self.app, found))

    def _set_rules(self, rules: Rules) -> None:
        self._rules = rules
        self.refresh()

    def _set_aid(self, unaided: bool) -> None:
        self._unaided = unaided
        self.refresh()

    def _count(self) -> Work[None]:
        records = yield from self.app.history.holes()
        self._only_matches = not records and bool((yield from self.app.history.matches()))
        self._rules_used.update((yield from gather(hole.rules for hole in records)))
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
