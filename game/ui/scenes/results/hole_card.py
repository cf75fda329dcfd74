"""The result of a hole played on its own: a single hole or a Daily Deal."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.caddie.field import standing
from game.career.records import HoleRecord
from game.career.share import daily_text
from game.engine.hole import run_lengths
from game.engine.round import HOLE_PAR
from game.ui import routes
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import View
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.charts import draw_distribution
from game.ui.scenes.results.review_panel import ReviewPanel
from game.ui.shell.app import App
from game.ui.shell.courses import record_view
from game.ui.shell.scene import Scene
from game.ui.shell.sharing import copy_text
from game.ui.shell.titles import next_deal_note
from game.ui.widgets.controls import Control, Look, button
from game.ui.widgets.paper import (
    LEFT,
    RIGHT,
    WIDTH,
    draw_figures,
    draw_panel,
    draw_paper,
    draw_score,
    footer,
    long_date,
)
from game.words import against_par, count, ordinal, signed

_FIELD = FRect(LEFT, 216, 300, 294)
_STROKES = FRect(LEFT + 310, 216, WIDTH - 310, 294)
_MAIN = "main"


class HoleCardScene(Scene):
    def __init__(self, app: App, record: HoleRecord, fresh: bool) -> None:
        super().__init__(app)
        self.focus = _MAIN
        self.ticks = record.daily is not None
        self._record, self._fresh = record, fresh
        self._strokes = ReviewPanel(self, record)
        self._streak = 0

    def view(self) -> View:
        return record_view(self._record)

    def refresh(self) -> None:
        # The store has the last word on which of two attempts counts.
        self._record = self.app.session.store.record(self._record.id) or self._record
        self._streak = self.app.session.daily_streak().current

    def summary(self) -> str:
        figures = " ".join(f"{caption}: {value}." for value, caption in self._figures())
        club, verdict = self._at_the_club(), " ".join(self._strokes.verdict())
        return f"Score {signed(self._record.score)}. {self._headline()}. {figures} {club} {verdict}"

    def controls(self) -> list[Control]:
        app, record = self.app, self._record
        actions = [button("review", "Review", self._strokes.open_review, Command.REVIEW)]
        if record.daily:
            actions.insert(
                0,
                button(
                    "copy",
                    "Copy result",
                    lambda: copy_text(app, daily_text(record, self._streak)),
                    Command.COPY,
                ),
            )
        if record.daily and app.club.client.joined:
            actions.insert(
                0, button("board", "Board", partial(routes.board, app, record.daily), Command.BOARD)
            )
        if not self._fresh:
            return footer([], [*actions, button(_MAIN, "Back", self.back, Command.BACK, Look.MAIN)])
        label, route = "New hole", partial(routes.play_single, app)
        if record.daily:
            label, route = "Calendar", partial(routes.daily, app)
        leave = button("back", self.back_label(), self.back, Command.BACK)
        return footer([leave], [*actions, button(_MAIN, label, route, Command.CONFIRM, Look.MAIN)])

    def draw(self, canvas: Canvas) -> None:
        record = self._record
        draw_paper(canvas)
        draw_score(canvas, record.score, (LEFT + 36, 80), 31, theme.HEADLINE._replace(size=34))
        canvas.text(self._headline(), (LEFT + 90, 68), theme.TITLE, theme.PINE)
        canvas.text(self._subtitle(), (LEFT + 90, 97), theme.BODY, theme.SLATE)
        canvas.text(
            self._at_the_club(), (LEFT + 90, 117), theme.STRONG, theme.INK, width=WIDTH - 90
        )
        if record.daily:
            note = next_deal_note(self.app.session)
            canvas.text(note, (RIGHT, 68), theme.STRONG, theme.BRONZE, "right")
        canvas.box(FRect(LEFT, 132, WIDTH, 1), theme.RULE)
        draw_figures(canvas, FRect(LEFT, 138, WIDTH, 72), self._figures())
        self._draw_field(canvas)
        caption = "Best score still possible, knowing the deck’s order"
        draw_panel(canvas, _STROKES, "Where the strokes went", caption)
        chart = FRect(_STROKES.x + 12, _STROKES.y + 56, _STROKES.w - 28, 142)
        self._strokes.draw(canvas, FRect(chart.x + 4, chart.bottom + 18, chart.w, 0), chart)

    def _draw_field(self, canvas: Canvas) -> None:
        record = self._record
        draw_panel(canvas, _FIELD, "The field", "100 simulated golfers who saw only what you saw")
        if field := self.app.analysis.field(record.deal, record.rules):
            chart = FRect(_FIELD.x + 16, _FIELD.y + 58, _FIELD.w - 32, 182)
            draw_distribution(canvas, chart, Counter(field), record.score)
            found = standing(record.score, field)
            note = f"You beat {found.beaten} of them and tied with {found.tied}."
            canvas.text(note, (chart.x, _FIELD.bottom - 28), theme.STRONG, theme.INK)

    def _headline(self) -> str:
        record = self._record
        if record.picked_up:
            return f"Given up, {count(record.score, 'card')} left"
        state = f"{against_par(record.score - HOLE_PAR)} par"
        return f"Cleared, {state}" if record.cleared else state

    def _subtitle(self) -> str:
        record = self._record
        if record.daily:
            kind = "Daily Deal" if record.counted else "Daily Deal practice"
            return f"{kind} · {long_date(record.daily)} · deal {record.deal}"
        return f"Single hole · {record.rules.label} · deal {record.deal}"

    def _at_the_club(self) -> str:
        record, client = self._record, self.app.club.client
        if not (record.daily and record.counted and client.joined):
            return ""
        view = client.board(record.daily)
        if view.board and (you := view.board.you):
            beaten = "" if you.better_than is None else f", better than {you.better_than}%"
            other = (
                "" if you.score == record.score else f", with the {signed(you.score)} sent first"
            )
            return f"Clubhouse: {ordinal(you.place)} of {view.board.players:,}{beaten}{other}"
        if client.waiting and client.trouble:
            return f"Your result will be sent later. {client.status}"
        if client.waiting or client.trouble:
            return client.status
        return view.error or ("" if view.loading else "Not ranked at the clubhouse")

    def _figures(self) -> list[tuple[str, str]]:
        record, analysis = self._record, self.app.analysis
        field = analysis.field(record.deal, record.rules)
        best = analysis.best(record.deal, record.rules)
        helps = f"{count(record.undos, 'undo')}, {count(record.hints, 'hint')}"
        figures = [
            ("…" if best is None else signed(best), "best possible"),
            (
                ordinal(standing(record.score, field).place) if field else "…",
                "in the simulated field",
            ),
            (str(max(run_lengths(record.moves))), "longest run"),
            ("Unaided" if record.unaided else "Aided", "live outlook" if record.outlook else helps),
        ]
        return [*figures, (count(self._streak, "day"), "streak")] if record.daily else figures
