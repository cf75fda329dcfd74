"""The tour: nine courses, their medals and best rounds."""

from functools import partial

import pygame
from pygame import Surface

from game.career.stakes import medal_name, metal_name
from game.career.tour import CourseProgress, courses, tour_progress
from game.language import N_, tr
from game.modes.game import Game, Request
from game.modes.tour import Tour
from game.ui.devices.commands import Command
from game.ui.drawing import shapes, theme
from game.ui.drawing.backdrops import Scenery, paint_view
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, Region
from game.ui.shell.app import App
from game.ui.shell.courses import hole_view
from game.ui.shell.scene import Scene
from game.ui.shell.trophies import draw_tour_medal, tour_tally
from game.ui.widgets.controls import Control, Hotspot, Look, button
from game.ui.widgets.paper import (
    BODY,
    GAP,
    TITLE_BAR,
    draw_page,
    draw_panel,
    draw_titled,
    footer,
)
from game.words import rules_name, score_text
from game.work import Work

_BLURBS = {
    "daisy-meadow": N_("Kind deals and long runs. A good place to start."),
    "lazy-lake": N_("Any card that fits can be played. Keep the run going."),
    "pine-hollow": N_("Look a few cards ahead and the columns open up."),
    "gull-point": N_("Kings and Aces no longer join. Mind the ends."),
    "copper-woods": N_("A King ends every run, so choose when to play one."),
    "mirage-dunes": N_("The usual rules, but the easy card is often the wrong one."),
    "eagle-ridge": N_("Short runs and buried cards. Every draw counts."),
    "ember-cliffs": N_("Kings block the way. Plan each run to its end."),
    "the-last-light": N_("The hardest nine. Even par takes your best play."),
}
_COURSES, _DETAIL = BODY.columns(473, REST, gap=11)
_TILES = _COURSES.grid(3, 3, gap=10)
_, _TALLY = TITLE_BAR.columns(REST, 420)


class TourScene(Scene):
    hub = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._progress = tour_progress(list(courses().values()), [])
        self._loaded = False
        self._chosen: int | None = None
        self._waiting: Game | None = None

    @property
    def _current(self) -> CourseProgress:
        return self._progress[self._chosen or 0]

    def refresh(self) -> None:
        self._waiting = self.app.session.waiting_in(Tour.mode)
        self.start(self._load())

    def summary(self) -> str:
        return f"{tr('Tour')}. {self._tally()}"

    def controls(self) -> list[Control]:
        tiles = [
            Hotspot(
                each.course.id,
                each.course.name,
                _TILES[i],
                partial(self._pick, i),
                about=self._about(i),
            )
            for i, each in enumerate(self._progress)
        ]
        current = self._current
        waiting = self._waiting and self._waiting.course == current.course.id
        best = button(
            "best",
            tr("Best round"),
            self._show_best,
            Command.BEST_ROUND,
            enabled=current.best is not None,
        )
        label = tr("Continue") if waiting else tr("Play") if current.is_open else tr("Locked")
        look = Look.MAIN if current.is_open else Look.PAPER
        play = button("play", label, self._play, Command.CONFIRM, look)
        return [
            *tiles,
            *footer([self.back_button(tr("Menu"))], [best, play]),
        ]

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        for index, each in enumerate(self._progress):
            if each.course.id == control.id:
                self._chosen = index

    def draw(self, canvas: Canvas) -> None:
        about = tr("Nine courses, from gentle to brutal. Any medal opens the next.")
        draw_page(canvas, tr("Tour"), about)
        canvas.write(self._tally(), _TALLY, theme.LARGE, theme.BRONZE, "right")
        for index, each in enumerate(self._progress):
            _draw_tile(canvas, _TILES[index], index, each, each is self._current)
        self._draw_detail(canvas)

    def _draw_detail(self, canvas: Canvas) -> None:
        current, course = self._current, self._current.course
        body = draw_panel(canvas, _DETAIL, course.name, rules_name(course.rules))
        blurb, targets, rule, state = body.inset(0, 4).rows(80, 138, 1, REST, gap=GAP)
        canvas.flow(tr(_BLURBS[course.id]), blurb, theme.BODY, theme.INK)
        for (medal, most), line in zip(
            course.targets.items(), targets.stack(len(course.targets)), strict=True
        ):
            prize, words, tick = line.columns(28, REST, 20, gap=GAP)
            draw_tour_medal(canvas, medal, prize.centred(28, 42), False)
            texts = metal_name(medal), tr("{score} or less", score=score_text(most))
            draw_titled(canvas, words, texts, (theme.STRONG, theme.BODY))
            if (current.medal or 0) >= medal:
                draw_icon(canvas, Icon.TICK, tick.center, tick.w, theme.FAIRWAY)
        canvas.box(rule, theme.RULE)
        canvas.flow(self._state(self._chosen or 0), state, theme.STRONG, theme.BRONZE)

    def _tally(self) -> str:
        return tour_tally(self._progress) if self._loaded else ""

    def _state(self, index: int) -> str:
        each, waiting = self._progress[index], self._waiting
        if not each.is_open:
            return tr("A medal on the course before opens this one.")
        sentences = []
        if waiting and waiting.course == each.course.id:
            sentences.append(f"{tr('Hole {hole} is waiting', hole=waiting.hole_number)}.")
        if each.best:
            sentences.append(f"{_best(each)}.")
        return " ".join(sentences) or tr("Only an unaided first try can win the crown.")

    def _about(self, index: int) -> str:
        each = self._progress[index]
        course = each.course
        held = f"{medal_name(each.medal)}. " if each.medal else ""
        targets = ", ".join(
            f"{metal_name(m)} {score_text(most)}" for m, most in course.targets.items()
        )
        return f"{held}{self._state(index)} {rules_name(course.rules)}. {targets}"

    def _load(self) -> Work[None]:
        self._progress = yield from self.app.history.tour()
        self._loaded = True
        if self._chosen is None:
            self._chosen = max(i for i, each in enumerate(self._progress) if each.is_open)
            self.focus_on(self.controls()[self._chosen])

    def _pick(self, index: int) -> None:
        if index == self._chosen:
            self._play()
        self._chosen = index

    def _play(self) -> None:
        if self._current.is_open:
            self.app.routes.start(Request(Tour.mode, course=self._current.course))
        else:
            self.app.sound("refuse")
            self.app.tell(self._state(self._chosen or 0))

    def _show_best(self) -> None:
        if self._current.best:
            self.app.routes.show_result(self._current.best.holes)


def _draw_tile(
    canvas: Canvas, tile: Region, index: int, each: CourseProgress, chosen: bool
) -> None:
    course = each.course
    canvas.box(tile, theme.PINE if chosen else theme.SAND, 8)
    card, words = tile.rows(84, REST)
    area = canvas.area(card)
    view = hole_view(4, course.id)
    view = view if each.is_open else view.dimmed(0.45)
    picture = partial(_postcard, view, area.size, canvas.pixels(8))
    canvas.place(canvas.cached(view, picture), area.x, area.y)
    inks = (theme.CREAM, theme.MIST) if chosen else (theme.INK, theme.SLATE)
    texts = f"{index + 1}. {course.name}", _best(each) or rules_name(course.rules)
    draw_titled(canvas, words.inset(7), texts, (theme.STRONG, theme.SMALL), inks)
    if not each.is_open:
        draw_icon(canvas, Icon.LOCK, card.center, 26, theme.CREAM)
    elif each.medal:
        draw_tour_medal(canvas, each.medal, card.columns(REST, 54)[1].centred(40, 60), each.crowned)


def _best(each: CourseProgress) -> str:
    return tr("Your best: {score}", score=score_text(each.best.total)) if each.best else ""


def _postcard(view: Scenery, size: shapes.Size, radius: int) -> Surface:
    picture = shapes.blank(size)
    picture.blit(paint_view(view, size))
    corners = shapes.rounded((size[0], size[1] + radius), radius, "#ffffff", None, 1)
    picture.blit(corners, special_flags=pygame.BLEND_RGBA_MIN)
    return picture
