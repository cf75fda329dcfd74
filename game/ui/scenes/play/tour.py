"""The tour: nine courses, their medals and best cards."""

from functools import partial

import pygame
from pygame import FRect, Surface

from game.career.records import Mode
from game.career.rounds import round_cards
from game.career.tour import CourseProgress, Medal, tour_progress
from game.modes.game import Game
from game.ui import routes
from game.ui.devices.commands import Command
from game.ui.drawing import shapes, theme
from game.ui.drawing.backdrops import View, paint_view
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.theme import Point
from game.ui.shell.app import App
from game.ui.shell.courses import courses
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Hotspot, Look, button
from game.ui.widgets.paper import LEFT, RIGHT, WIDTH, draw_page, draw_panel, footer
from game.words import count, signed
from game.work import Work

_MEDAL_COLOURS = {Medal.BRONZE: "#d99a62", Medal.SILVER: "#d3dade", Medal.GOLD: theme.GOLD}
_STARS: dict[Medal, list[Point]] = {
    Medal.BRONZE: [(0, 0)],
    Medal.SILVER: [(-5, 0), (5, 0)],
    Medal.GOLD: [(0, -5), (-5, 3.5), (5, 3.5)],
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
        return f"The tour. {self._tally()}"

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
            "Best card",
            self._show_best,
            Command.BEST_ROUND,
            enabled=current.best is not None,
        )
        label = "Continue" if waiting else "Play" if current.is_open else "Locked"
        look = Look.MAIN if current.is_open else Look.PAPER
        play = button("play", label, self._play, Command.CONFIRM, look)
        return [*tiles, *footer([button("back", "Menu", self.back, Command.BACK)], [best, play])]

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        for index, each in enumerate(self._progress):
            if each.course.id == control.id:
                self._chosen = index

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "The tour", "Nine courses, from gentle to brutal. Bronze opens the next.")
        canvas.text(self._tally(), (RIGHT, 60), theme.LARGE, theme.BRONZE, "right")
        for index, each in enumerate(self._progress):
            _draw_tile(canvas, _tile(index), index, each, each is self._current)
        self._draw_detail(canvas)

    def _draw_detail(self, canvas: Canvas) -> None:
        current, x, width = self._current, _DETAIL.x + 16, _DETAIL.w - 32
        course = current.course
        draw_panel(canvas, _DETAIL, course.name, course.rules.label)
        canvas.paragraph(course.blurb, (x, _DETAIL.y + 72), width, theme.BODY, theme.INK)
        for line, (medal, most) in enumerate(course.targets.items()):
            y = _DETAIL.y + 168 + line * 42
            _draw_medal(canvas, medal, (x + 14, y))
            canvas.text(medal.label, (x + 38, y), theme.STRONG, theme.INK)
            canvas.text(f"{signed(most)} or less", (x + width, y), theme.BODY, theme.INK, "right")
        canvas.box(FRect(x, _DETAIL.y + 288, width, 1), theme.RULE)
        state = self._state(self._chosen or 0)
        canvas.paragraph(state, (x, _DETAIL.y + 312), width, theme.STRONG, theme.BRONZE)

    def _tally(self) -> str:
        medals = sum(each.medal is not None for each in self._progress)
        return f"{count(medals, 'medal')} of {len(self._progress)}" if self._loaded else ""

    def _state(self, index: int) -> str:
        each, waiting = self._progress[index], self._waiting
        if not each.is_open:
            return f"Win bronze at {self._progress[index - 1].course.name} to open this course."
        state = "Not played yet."
        if each.best:
            medal = f"{each.medal.label.lower()} medal" if each.medal else "no medal yet"
            state = f"Your best is {signed(each.best.total)}: {medal}."
        if waiting and waiting.course == each.course.id:
            return f"Hole {waiting.hole_number} is waiting. {state if each.best else ''}"
        return state

    def _about(self, index: int) -> str:
        course = self._progress[index].course
        targets = ", ".join(f"{medal.label} {most}" for medal, most in course.targets.items())
        return f"{self._state(index)} {course.rules.label}. {targets}"

    def _load(self) -> Work[None]:
        records = yield from self.app.session.store.load_records()
        cards = round_cards(each for each in records if each.round and each.round.course)
        self._progress, self._loaded = tour_progress(list(courses().values()), cards), True
        if self._chosen is None:
            self._chosen = max(i for i, each in enumerate(self._progress) if each.is_open)
            self.focus_on(self.controls()[self._chosen])

    def _pick(self, index: int) -> None:
        if index == self._chosen:
            self._play()
        self._chosen = index

    def _play(self) -> None:
        if self._current.is_open:
            routes.play_course(self.app, self._current.course.id)
        else:
            self.app.sound("refuse")
            self.app.tell(self._state(self._chosen or 0))

    def _show_best(self) -> None:
        if self._current.best:
            routes.show_card(self.app, self._current.best.holes)


def _tile(index: int) -> FRect:
    line, place = divmod(index, 3)
    return FRect((LEFT + place * (_TILE[0] + 11), _DETAIL.y + line * (_TILE[1] + 10)), _TILE)


def _draw_tile(canvas: Canvas, tile: FRect, index: int, each: CourseProgress, chosen: bool) -> None:
    course = each.course
    canvas.box(tile, theme.PINE if chosen else theme.SAND, 8)
    area = canvas.area(FRect(tile.topleft, (tile.w, _PICTURE_HEIGHT)))
    view = View(str(course.view))
    view = view if each.is_open else view.dimmed(0.45)
    picture = partial(_postcard, view, area.size, canvas.pixels(8))
    canvas.place(canvas.cached(view, picture), area.x, area.y)
    ink, quiet = (theme.CREAM, theme.MIST) if chosen else (theme.INK, theme.SLATE)
    x, y = tile.x + 9, tile.y + _PICTURE_HEIGHT
    canvas.text(f"{index + 1}. {course.name}", (x, y + 13), theme.STRONG, ink, width=tile.w - 14)
    best = f"Best {signed(each.best.total)}" if each.best else course.rules.label
    canvas.text(best, (x, y + 30), theme.SMALL, quiet)
    if not each.is_open:
        draw_icon(canvas, Icon.LOCK, (tile.centerx, tile.y + _PICTURE_HEIGHT / 2), 26, theme.CREAM)
    elif each.medal:
        _draw_medal(canvas, each.medal, (tile.right - 22, y - 20))


def _postcard(view: View, size: shapes.Size, radius: int) -> Surface:
    picture = shapes.blank(size)
    picture.blit(paint_view(view, size))
    corners = shapes.rounded((size[0], size[1] + radius), radius, "#ffffff", None, 1)
    picture.blit(corners, special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def _draw_medal(canvas: Canvas, medal: Medal, centre: Point) -> None:
    """One, two or three stars, so that the metals differ in more than colour."""
    canvas.disc(centre, 15, _MEDAL_COLOURS[medal], theme.PINE, 1.5)
    for dx, dy in _STARS[medal]:
        size = 15 if medal is Medal.BRONZE else 10
        draw_icon(canvas, Icon.STAR, (centre[0] + dx, centre[1] + dy), size, theme.PINE)
