"""The player's record under one rule set."""

from functools import partial
from typing import Any

from pygame import FRect

from game.career.statistics import Statistics, statistics, unsolved
from game.career.streaks import Streak
from game.engine.rules import Rules
from game.ui import routes
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.charts import draw_distribution, draw_trend
from game.ui.scenes.record import transfer
from game.ui.shell.analysis import find_best
from game.ui.shell.app import App
from game.ui.shell.jobs import Job
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Choice, Control, Look, Toggle, button
from game.ui.widgets.paper import (
    LEFT,
    RIGHT,
    WIDTH,
    draw_empty,
    draw_figures,
    draw_page,
    draw_panel,
    footer,
)
from game.words import figure, signed
from game.work import Work

Figures = list[tuple[str, str]]
_BODY = FRect(LEFT, 92, WIDTH, 418)
_CHART_WIDTH = (WIDTH - 10) / 2
_SOLVED_AT_A_TIME = 200  # deals, between two updates of the figures
_NONE = "–"


class RecordScene(Scene):
    help_page = "record"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rules = app.settings.rules
        self._unaided = False
        self._statistics: Statistics | None = None
        self._daily = Streak(0, 0)
        self._has_records = False
        self._job: Job[Any] | None = None

    def refresh(self) -> None:
        self._daily = self.app.session.daily_streak()
        self._has_records = self.app.session.store.has_records()
        if self._job:
            self._job.cancel()
        self._job = self.start(self._count(), self._solve_missing)

    def summary(self) -> str:
        if self._statistics is None:
            return "Your record."
        figures = (figure for line in self._figures(self._statistics) for figure in line)
        return "Your record. " + " ".join(f"{caption}: {value}." for value, caption in figures)

    def controls(self) -> list[Control]:
        app, labels = self.app, {rules: rules.label for rules in Rules}
        explain = button("help", "Help", partial(routes.how_to_play, app), Command.HELP)
        files = [
            button("export", "Export", partial(transfer.ask_to_export, app), Command.EXPORT),
            button("import", "Import", partial(transfer.ask_to_import, app), Command.IMPORT),
            button(
                "erase", "Erase", partial(transfer.ask_to_erase, app), enabled=self._has_records
            ),
            button(
                "history",
                "History",
                partial(routes.history, app),
                Command.HISTORY,
                Look.MAIN,
            ),
        ]
        return [
            Choice(
                "rules",
                "Rules",
                FRect(RIGHT - 450, 43, 240, 34),
                labels,
                self._rules,
                self._set_rules,
            ),
            Toggle(
                "unaided",
                "Unaided only",
                FRect(RIGHT - 200, 43, 200, 34),
                self._unaided,
                self._set_aid,
            ),
            *footer([button("back", "Menu", self.back, Command.BACK), explain], files),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "Your record")
        found = self._statistics
        if found is None:
            canvas.text("Counting…", _BODY.center, theme.BODY, theme.SLATE, "centre")
        elif not found.holes:
            kind = "an unaided hole" if self._unaided else "a hole"
            text = f"Finish {kind} under “{self._rules.label}” and your scores will appear here."
            draw_empty(canvas, _BODY, "A clean card", text)
        else:
            for index, figures in enumerate(self._figures(found)):
                strip = FRect(LEFT, _BODY.y + index * 72, WIDTH, 66)
                draw_panel(canvas, strip)
                draw_figures(canvas, strip, figures)
            self._draw_charts(canvas, found)

    def _draw_charts(self, canvas: Canvas, found: Statistics) -> None:
        left = FRect(LEFT, _BODY.y + 216, _CHART_WIDTH, _BODY.h - 216)
        right = left.move(_CHART_WIDTH + 10, 0)
        draw_panel(canvas, left, "Scores", "How often you made each one")
        draw_panel(canvas, right, "Trend", "Your recent average over time; higher up is better")
        plot = FRect(left.x + 16, left.y + 58, left.w - 32, left.h - 68)
        draw_distribution(canvas, plot, found.distribution)
        draw_trend(canvas, plot.move(right.x - left.x, 0), [point.mean for point in found.trend])

    def _figures(self, found: Statistics) -> list[Figures]:
        over = found.over_best
        so_far = "" if over.holes == found.holes else f" ({over.holes:,} holes)"
        return [
            [
                figure(found.holes, "hole"),
                (_NONE if found.clear_rate is None else f"{found.clear_rate:.0%}", "cleared"),
                (_decimal(found.mean_score), "average score"),
                (_whole(found.best_score), "best score"),
                (str(found.longest_run), "longest run"),
            ],
            [
                figure(found.rounds, "round"),
                (_whole(found.best_round), "best round"),
                figure(found.rounds_at_par, "round", "at par"),
                figure(found.perfect_rounds, "perfect round"),
                (_decimal(found.handicap), "handicap"),
            ],
            [
                (_decimal(over.mean), f"average over best{so_far or ' possible'}"),
                _streak(self._daily, "day"),
                _streak(found.clear_streak, "clear"),
                _streak(found.par_streak, "par round"),
            ],
        ]

    def _set_rules(self, rules: Rules) -> None:
        self._rules = rules
        self.refresh()

    def _set_aid(self, unaided: bool) -> None:
        self._unaided = unaided
        self.refresh()

    def _count(self) -> Work[list[tuple[int, Rules]]]:
        """Work out the figures, and return the deals whose best score they still lack."""
        store = self.app.session.store
        records = yield from store.load_records()
        bests = store.best_scores()
        yield
        self._statistics = statistics(records, self._rules, bests, unaided_only=self._unaided)
        yield
        return unsolved([record for record in records if record.rules is self._rules], bests)

    def _solve_missing(self, deals: list[tuple[int, Rules]]) -> None:
        def solve() -> Work[None]:
            for deal in deals[:_SOLVED_AT_A_TIME]:
                yield from find_best(self.app.session.store, *deal)

        if deals:
            self._job = self.start(solve(), lambda _: self.refresh(), spare_time=True)


def _whole(value: int | None) -> str:
    return _NONE if value is None else signed(value)


def _decimal(value: float | None) -> str:
    return _NONE if value is None else f"{value:z.1f}".replace("-", "−")


def _streak(streak: Streak, noun: str) -> tuple[str, str]:
    return figure(streak.current, noun, f"in a row (best {streak.best:,})")
