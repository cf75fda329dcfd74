"""A round's paper scorecard, during the round and after it."""

from functools import partial

from pygame import FRect

from game.caddie.field import standing
from game.career.records import HoleRecord
from game.career.rounds import RoundCard, round_cards
from game.career.share import round_text
from game.engine.hole import run_lengths
from game.engine.round import HOLE_PAR, HOLES, PAR, to_par
from game.modes.game import Game
from game.ui import routes
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import View
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.particles import Particles
from game.ui.scenes.results.review_panel import ReviewPanel
from game.ui.shell.app import App
from game.ui.shell.courses import course_of, record_view
from game.ui.shell.scene import Actions, Scene
from game.ui.shell.sharing import copy_text, save_picture
from game.ui.widgets.controls import Control, Hotspot, Look, button
from game.ui.widgets.paper import (
    FOOTER_Y,
    LEFT,
    RIGHT,
    WIDTH,
    draw_panel,
    draw_paper,
    draw_score,
    footer,
    signed_on,
)
from game.words import against_par, count, ordinal, signed
from game.work import Work

_FIRST_X, _STEP = LEFT + 136, 58
_TOTAL_X = RIGHT - 36
_HOLE_Y, _PAR_Y, _YOU_Y, _BEST_Y, _FIELD_Y = 138, 172, 214, 256, 286
_STROKES = FRect(LEFT, 336, WIDTH, 174)
_MAIN = "main"


class ScorecardScene(Scene):
    def __init__(
        self,
        app: App,
        holes: tuple[HoleRecord, ...],
        playing: Game | None = None,
        fresh: bool = False,
    ) -> None:
        super().__init__(app)
        self.focus = _MAIN
        self._holes, self._playing, self._fresh = holes, playing, fresh
        self._card = RoundCard(holes)
        round_ = playing or self._card
        self._course = course_of(round_.course)
        self._rules = playing.hole.rules if playing else self._card.rules
        name = self._course.name if self._course else f"Round {round_.number}"
        clearable = " · clearable deals" if round_.clearable_only else ""
        self._subtitle = f"{name} · {self._rules.label}{clearable} · par {PAR}"
        self._strokes = ReviewPanel(self, holes[-1]) if holes else None
        self._particles = Particles(app.timeline)
        self._best_yet = self.start(self._is_best_yet()) if fresh else None

    def view(self) -> View | None:
        return None if self._playing else record_view(self._holes[-1])

    def open(self) -> None:
        if self._fresh and self._card.perfect:
            self.app.sound("perfect")
            self._particles.fireworks()
        elif self._fresh and self._card.at_par:
            self.app.sound("par")
            bounds = self.app.screen.canvas.bounds
            self._particles.rain(bounds.left, bounds.right, bounds.top)

    def summary(self) -> str:
        scores = ", ".join(signed(hole.score) for hole in self._holes)
        total = f"Scores: {scores}. Total {signed(self._card.total)}." if scores else ""
        return f"Scorecard. {self._headline()}. {self._honour()} {total} {self._field_note()}"

    def controls(self) -> list[Control]:
        app = self.app
        columns = [
            Hotspot(
                f"hole-{index + 1}",
                f"Hole {index + 1}",
                FRect(_FIRST_X + (index - 0.5) * _STEP + 2, _YOU_Y - 26, _STEP - 4, 52),
                partial(self._choose, hole),
                about=self._about(hole),
            )
            for index, hole in enumerate(self._holes)
        ]
        actions = []
        if self._strokes:
            actions = [
                button("copy", "Copy card", self._copy, Command.COPY),
                button("picture", "Save picture", self._save_picture, Command.SAVE_PICTURE),
                button("review", "Review", self._strokes.open_review, Command.REVIEW),
            ]
        if not self._fresh:
            back = button(_MAIN, "Back", self.back, Command.BACK, Look.MAIN)
            return [*columns, *footer([], [*actions, back])]
        label, route = ("Tour", routes.tour) if self._course else ("New round", routes.play_round)
        main = button(_MAIN, label, partial(route, app), Command.CONFIRM, Look.MAIN)
        leave = button("back", self.back_label(), self.back, Command.BACK)
        return [*columns, *footer([leave], [*actions, main])]

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        for index, hole in enumerate(self._holes):
            if control.id == f"hole-{index + 1}":
                self._select(hole)

    def commands(self) -> Actions:
        return {Command.SCORECARD: self.back} if self._playing else {}

    def draw(self, canvas: Canvas) -> None:
        draw_paper(canvas)
        canvas.text(self._headline(), (LEFT, 64), theme.HEADLINE, theme.PINE)
        canvas.text(self._subtitle, (LEFT, 98), theme.BODY, theme.SLATE)
        canvas.text(self._honour(), (RIGHT, 56), theme.LARGE, theme.BRONZE, "right")
        canvas.text(self._highlights(), (RIGHT, 77), theme.BODY, theme.SLATE, "right")
        self._draw_grid(canvas)
        canvas.text(self._field_note(), (LEFT + 12, 318), theme.SMALL, theme.SLATE)
        if self._strokes is None:
            draw_panel(canvas, _STROKES)
            note = "Finish a hole to see its best possible score and where the strokes went."
            canvas.text(note, _STROKES.center, theme.BODY, theme.SLATE, "centre")
            return
        number = self._holes.index(self._strokes.record) + 1
        caption = "Best score still possible, knowing the deck’s order"
        draw_panel(canvas, _STROKES, f"Hole {number}: where the strokes went", caption)
        words = FRect(_STROKES.x + 16, _STROKES.y + 80, 290, 0)
        self._strokes.draw(canvas, words, FRect(_STROKES.x + 326, _STROKES.y + 14, 358, 150))

    def draw_effects(self, canvas: Canvas) -> None:
        self._particles.draw(canvas)

    def _draw_grid(self, canvas: Canvas) -> None:
        canvas.box(FRect(LEFT, _HOLE_Y - 17, WIDTH, 34), theme.PINE, 7)
        if self._strokes:
            x = _FIRST_X + self._holes.index(self._strokes.record) * _STEP
            canvas.box(FRect(x - 27, _HOLE_Y + 17, 54, _FIELD_Y - _HOLE_Y - 2), theme.SAND)
        for y in (_YOU_Y - 27, _YOU_Y + 27, _FIELD_Y + 15):
            canvas.box(FRect(LEFT, y, WIDTH, 1), theme.RULE)
        bests = [self.app.analysis.best(hole.deal, hole.rules) for hole in self._holes]
        known = [best for best in bests if best is not None]
        places = [self._place((hole,)) for hole in self._holes]
        rows = (
            ("Hole", _HOLE_Y, [str(hole) for hole in range(1, HOLES + 1)], "Total"),
            ("Par", _PAR_Y, [str(HOLE_PAR)] * HOLES, str(PAR)),
            (
                "Best possible",
                _BEST_Y,
                ["…" if best is None else signed(best) for best in bests],
                "…" if None in bests else signed(sum(known)),
            ),
            ("Place*", _FIELD_Y, places, self._place(self._holes)),
        )
        for label, y, cells, total in rows:
            ink = theme.CREAM if y == _HOLE_Y else theme.SLATE
            style = theme.BODY if y == _FIELD_Y else theme.HEADING
            canvas.text(label, (LEFT + 12, y), theme.STRONG, ink)
            for index, cell in enumerate(cells):
                canvas.text(cell, (_FIRST_X + index * _STEP, y), style, ink, "centre")
            canvas.text(total if cells else "", (_TOTAL_X, y), style, ink, "centre")
        canvas.text("You", (LEFT + 12, _YOU_Y), theme.STRONG, theme.INK)
        for index, hole in enumerate(self._holes):
            draw_score(canvas, hole.score, (_FIRST_X + index * _STEP, _YOU_Y), 18.5, theme.FIGURE)
        total = signed(self._card.total) if self._holes else ""
        canvas.text(total, (_TOTAL_X, _YOU_Y), theme.FIGURE, theme.INK, "centre")

    def _headline(self) -> str:
        if not self._holes:
            return "Scorecard"
        state = f"{against_par(to_par([hole.score for hole in self._holes]))} par"
        return state if self._card.complete else f"{state} after {len(self._holes)}"

    def _honour(self) -> str:
        card = self._card
        if not card.complete:
            return ""
        medal = self._course.medal(card.total) if self._course else None
        honours = [f"{medal.label} medal"] if medal else []
        if card.perfect:
            honours.append("A perfect round!")
        elif self._best_yet and self._best_yet.result:
            honours.append("Your best round yet")
        return " · ".join(honours) or ("You made par" if card.at_par else "")

    def _highlights(self) -> str:
        if not self._holes:
            return ""
        cleared = sum(hole.cleared for hole in self._holes)
        longest = max(max(run_lengths(hole.moves)) for hole in self._holes)
        unaided = " · unaided" if self._card.unaided else ""
        return f"{cleared} cleared · longest run {longest}{unaided}"

    def _place(self, holes: tuple[HoleRecord, ...]) -> str:
        fields = [self.app.analysis.field(hole.deal, hole.rules) for hole in holes]
        ready = [field for field in fields if field]
        if not ready or None in fields:
            return "…"
        totals = [sum(scores) for scores in zip(*ready, strict=True)]
        return ordinal(standing(sum(hole.score for hole in holes), totals).place)

    def _field_note(self) -> str:
        place = self._place(self._holes)
        yours = "" if place == "…" else f" You are {place}."
        return f"*Against 100 simulated golfers, who saw only what you saw.{yours}"

    def _about(self, hole: HoleRecord) -> str:
        best = self.app.analysis.best(hole.deal, hole.rules)
        return f"Score {signed(hole.score)}" + ("" if best is None else f", best possible {best}")

    def _select(self, hole: HoleRecord) -> None:
        if self._strokes and self._strokes.record is not hole:
            self._strokes.cancel()
            self._strokes = ReviewPanel(self, hole)

    def _choose(self, hole: HoleRecord) -> None:
        if self._strokes and self._strokes.record is hole:
            self._strokes.open_review()
        else:
            self._select(hole)

    def _is_best_yet(self) -> Work[bool]:
        records = yield from self.app.session.store.load_records()
        cards = round_cards(record for record in records if record.rules is self._rules)
        others = [c.total for c in cards if c.complete and c.holes[-1].id != self._holes[-1].id]
        return bool(others) and self._card.total < min(others)

    def _copy(self) -> None:
        copy_text(self.app, round_text(self._card, self._course.name if self._course else None))

    def _save_picture(self) -> None:
        def draw(canvas: Canvas) -> None:
            self.draw(canvas)
            day = signed_on(self._holes[-1], self.app.session.clock())
            canvas.text("Golf Solitaire", (LEFT, FOOTER_Y), theme.FIGURE, theme.PINE)
            holes = f"{count(len(self._holes), 'hole')} · {day}"
            canvas.text(holes, (RIGHT, FOOTER_Y), theme.BODY, theme.SLATE, "right")

        self.app.jobs.finish_wanted()  # or the picture would keep a gap for a figure on its way
        name = f"golf-solitaire-round-{self._card.number}"
        save_picture(self.app, name, record_view(self._holes[-1]), draw)
