"""The tour: nine courses, their medals and best rounds."""

from functools import partial

import pygame
from pygame import FRect, Surface

from game.career.records import Mode
from game.career.stakes import medal_name, metal_name
from game.career.tour import CourseProgress, courses, tour_progress
from game.language import later, tr
from game.modes.game import Game
from game.ui.devices.commands import Command
from game.ui.drawing import shapes, theme
from game.ui.drawing.backdrops import View, paint_view
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.shell.app import App
from game.ui.shell.courses import hole_view
from game.ui.shell.honours import draw_tour_medal, tour_tally
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Hotspot, Look, button
from game.ui.widgets.paper import LEFT, RIGHT, WIDTH, draw_page, draw_panel, footer
from game.words import rules_name, signed
from game.work import Work

_BLURBS = {
    "daisy-meadow": later("Kind deals and long runs. A good place to start."),
    "lazy-lake": later("Any card that fits can be played. Keep the run going."),
    "pine-hollow": later("Look a few cards ahead and the columns open up."),
    "gull-point": later("Kings and Aces no longer join. Mind the ends."),
    "copper-woods": later("A King ends every run, so choose when to play one."),
    "mirage-dunes": later("The usual rules, but the easy card is often the wrong one."),
    "eagle-ridge": later("Short runs and buried cards. Every draw counts."),
    "ember-cliffs": later("Kings block the way. Plan each run to its end."),
    "the-last-light": later("The hardest nine. Even par takes your best play."),
}
_TILE = (150, 126)
_PICTURE_HEIGHT = 84
_DETAIL = FRect(LEFT + 484, 112, WIDTH - 484, 398)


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
        self._waiting = self.app.session.waiting_in(Mode.TOUR)
        self.start(self._load())

    def summary(self) -> str:
        return f"{tr('Tour')}. {self._tally()}"

    def controls(self) -> list[Control]:
        tiles = [
            Hotspot(
                each.course.id,
                each.course.name,
                _tile(i),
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
        canvas.text(self._tally(), (RIGHT, 60), theme.LARGE, theme.BRONZE, "right", 420)
        for index, each in enumerate(self._progress):
            _draw_tile(canvas, _tile(index), index, each, each is self._current)
        self._draw_detail(canvas)

    def _draw_detail(self, canvas: Canvas) -> None:
        current, x, width = self._current, _DETAIL.x + 16, _DETAIL.w - 32
        course = current.course
        draw_panel(canvas, _DETAIL, course.name, rules_name(course.rules))
        blurb = tr(_BLURBS[course.id])
        canvas.paragraph(blurb, (x, _DETAIL.y + 68), width, theme.BODY, theme.INK, height=80)
        for line, (medal, most) in enumerate(course.targets.items()):
            y = _DETAIL.y + 168 + line * 46
            won = (current.medal or 0) >= medal
            draw_tour_medal(canvas, medal, FRect(x, y - 21, 28, 42), False)
            canvas.text(metal_name(medal), (x + 38, y - 9), theme.STRONG, theme.INK, width=120)
            target = tr("{score} or less", score=signed(most))
            canvas.text(target, (x + 38, y + 9), theme.BODY, theme.INK, width=120)
            if won:
                draw_icon(canvas, Icon.TICK, (x + width - 10, y), 20, theme.FAIRWAY)
        canvas.box(FRect(x, _DETAIL.y + 288, width, 1), theme.RULE)
        state = self._state(self._chosen or 0)
        canvas.paragraph(state, (x, _DETAIL.y + 312), width, theme.STRONG, theme.BRONZE, height=84)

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
        targets = ", ".join(f"{metal_name(m)} {signed(most)}" for m, most in course.targets.items())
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
            self.app.routes.play_course(self._current.course.id)
        else:
            self.app.sound("refuse")
            self.app.tell(self._state(self._chosen or 0))

    def _show_best(self) -> None:
        if self._current.best:
            self.app.routes.show_result(self._current.best.holes)


def _tile(index: int) -> FRect:
    line, place = divmod(index, 3)
    return FRect((LEFT + place * (_TILE[0] + 11), _DETAIL.y + line * (_TILE[1] + 10)), _TILE)


def _draw_tile(canvas: Canvas, tile: FRect, index: int, each: CourseProgress, chosen: bool) -> None:
    course = each.course
    canvas.box(tile, theme.PINE if chosen else theme.SAND, 8)
    area = canvas.area(FRect(tile.topleft, (tile.w, _PICTURE_HEIGHT)))
    view = hole_view(4, course.id)
    view = view if each.is_open else view.dimmed(0.45)
    picture = partial(_postcard, view, area.size, canvas.pixels(8))
    canvas.place(canvas.cached(view, picture), area.x, area.y)
    ink, quiet = (theme.CREAM, theme.MIST) if chosen else (theme.INK, theme.SLATE)
    x, y = tile.x + 9, tile.y + _PICTURE_HEIGHT
    canvas.text(f"{index + 1}. {course.name}", (x, y + 13), theme.STRONG, ink, width=tile.w - 14)
    best = _best(each) or rules_name(course.rules)
    canvas.text(best, (x, y + 30), theme.SMALL, quiet, width=tile.w - 14)
    if not each.is_open:
        draw_icon(canvas, Icon.LOCK, (tile.centerx, tile.y + _PICTURE_HEIGHT / 2), 26, theme.CREAM)
    elif each.medal:
        draw_tour_medal(canvas, each.medal, FRect(tile.right - 47, y - 63, 40, 60), each.crowned)


def _best(each: CourseProgress) -> str:
    return tr("Your best: {score}", score=signed(each.best.total)) if each.best else ""


def _postcard(view: View, size: shapes.Size, radius: int) -> Surface:
    picture = shapes.blank(size)
    picture.blit(paint_view(view, size))
    corners = shapes.rounded((size[0], size[1] + radius), radius, "#ffffff", None, 1)
    picture.blit(corners, special_flags=pygame.BLEND_RGBA_MIN)
    return picture
