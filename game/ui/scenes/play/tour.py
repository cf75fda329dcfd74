"""The tour: nine courses, their medals and best rounds."""

from functools import partial

import pygame
from pygame import Surface

from game.career.stakes import medal_name
from game.career.tour import CourseProgress, tour_progress
from game.language import tr
from game.modes.game import Game
from game.modes.match import Match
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
    TITLE_BAR,
    draw_page,
    draw_panel,
    draw_titled,
    footer,
)
from game.work import Work

_COURSES, _DETAIL = BODY.columns(473, REST, gap=11)
_TILES = _COURSES.grid(3, 3, gap=10)
_, _TALLY = TITLE_BAR.columns(REST, 420)


class TourScene(Scene):
    hub = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._progress = tour_progress()
        self._loaded = False
        self._chosen: int | None = None
        self._waiting: Game | None = None

    @property
    def _current(self) -> CourseProgress:
        return self._progress[self._chosen or 0]

    def refresh(self) -> None:
        self._waiting = self.app.session.waiting_in(Match.mode)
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
        label = tr("Continue") if waiting else tr("Play") if current.is_open else tr("Locked")
        look = Look.MAIN if current.is_open else Look.PAPER
        play = button("play", label, self._play, Command.CONFIRM, look)
        return [
            *tiles,
            *footer([self.back_button(tr("Menu"))], [play]),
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
        course = self._current.course
        body = draw_panel(canvas, _DETAIL, course.name, course.host.name)
        canvas.flow(self._state(self._chosen or 0), body, theme.STRONG, theme.BRONZE)

    def _tally(self) -> str:
        return tour_tally(self._progress) if self._loaded else ""

    def _state(self, index: int) -> str:
        each, waiting = self._progress[index], self._waiting
        if not each.is_open:
            return tr("A medal on the course before opens this one.")
        sentences = []
        if waiting and waiting.course == each.course.id:
            sentences.append(f"{tr('Hole {hole} is waiting', hole=waiting.hole_number)}.")
        return " ".join(sentences) or medal_name(each.next_medal)

    def _about(self, index: int) -> str:
        each = self._progress[index]
        course = each.course
        held = f"{medal_name(each.medal)}. " if each.medal else ""
        return f"{held}{self._state(index)} {course.host.name}"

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
            self.app.routes.play_match(self._current.course.id, self._current.next_medal)
        else:
            self.app.sound("refuse")
            self.app.tell(self._state(self._chosen or 0))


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
    texts = f"{index + 1}. {course.name}", course.host.name
    draw_titled(canvas, words.inset(7), texts, (theme.STRONG, theme.SMALL), inks)
    if not each.is_open:
        draw_icon(canvas, Icon.LOCK, card.center, 26, theme.CREAM)
    elif each.medal:
        draw_tour_medal(canvas, each.medal, card.columns(REST, 54)[1].centred(40, 60), each.crowned)


def _postcard(view: Scenery, size: shapes.Size, radius: int) -> Surface:
    picture = shapes.blank(size)
    picture.blit(paint_view(view, size))
    corners = shapes.rounded((size[0], size[1] + radius), radius, "#ffffff", None, 1)
    picture.blit(corners, special_flags=pygame.BLEND_RGBA_MIN)
    return picture
