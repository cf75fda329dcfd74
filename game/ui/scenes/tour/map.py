"""The Tour's map: the nine places along their route, and the match that the chosen host offers."""

from dataclasses import replace
from functools import partial
from math import dist
from typing import cast

from game.career import voices
from game.career.matches import Medal
from game.career.stakes import metal_name
from game.career.tour import CourseProgress, next_course, tour_progress
from game.jobs import Job
from game.language import tr
from game.modes.match import Match
from game.modes.tour import Tour
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import MAP_VIEW, Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, STAGE, Region
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import DONE
from game.ui.drawing.tour_map import STOPS, along
from game.ui.scenes.tour.course_card import CARD, MEDAL_TILES, MEDALS, PLAY, CourseCard
from game.ui.shell.app import App
from game.ui.shell.characters import draw_golfer
from game.ui.shell.courses import hole_view
from game.ui.shell.prerender import prerender
from game.ui.shell.scene import Scene
from game.ui.shell.trophies import draw_tour_medal, tour_tally
from game.ui.widgets.controls import Button, Control, Hotspot, Look, button, row
from game.ui.widgets.paper import draw_titled
from game.ui.widgets.picker import Picker
from game.work import Work

_TOP, _LAND = STAGE.inset(12, 10).rows(54, REST, CARD.h)[:2]
_BUTTONS, _TITLE = _TOP.columns(REST, 210, gap=10)
_RADIUS, _PLATE_WIDTH = 25, 150
_PLACES = [Region(x - 52, y - 32, 104, 80) for x, y in STOPS]


class _Stop(Hotspot):
    def draw_focus(self, canvas: Canvas) -> None:
        """The scene draws it, so that it passes behind the name and the medal."""


class TourScene(Scene):
    hub = True
    music = "menu"
    help_page = "games"
    toast_y = _TOP.bottom + 16

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tour = tour_progress()
        self._loaded = self._play_when_loaded = False
        self._index, self._medal = 0, Medal.BRONZE
        self._waiting: Match | None = None
        self._has_old_round = False
        self._dealing: Job[None] | None = None
        self._walk = DONE  # along the way to a course that has just opened

    @property
    def _here(self) -> CourseProgress:
        return self._tour[self._index]

    @property
    def _waiting_here(self) -> Match | None:
        waiting = self._waiting
        return waiting if waiting and waiting.course == self._here.course.id else None

    def view(self) -> Scenery:
        return MAP_VIEW

    def refresh(self) -> None:
        waiting = cast(Match | None, self.app.session.waiting_in(Match.mode))
        self._waiting = waiting if waiting and waiting.touched else None
        self._has_old_round = bool(self.app.session.waiting_in(Tour.mode))
        self.start(self._load(), self._arrive)

    def update(self) -> None:
        if self._loaded and self._here.is_open:
            hole = self._waiting_here.hole_number if self._waiting_here else 1
            self.app.renderer.expect(hole_view(hole, self._here.course.id))

    def summary(self) -> str:
        return f"{tr('Tour')}. {tour_tally(self._tour)}." if self._loaded else tr("Tour")

    def controls(self) -> list[Control]:
        here, routes = self._here, self.app.routes
        top = [self.back_button(tr("Menu"), Look.DARK)]
        if not self._loaded:
            return row(top, _BUTTONS)
        if self._has_old_round:
            resume = partial(routes.resume, Tour.mode)
            top.append(button("old-round", tr("Finish your old round"), resume, look=Look.DARK))
        if self._tour[-1].beaten:
            top.append(button("ending", tr("See the ending"), routes.finale, look=Look.DARK))
        stops: list[Control] = [
            _Stop(each.course.id, each.course.name, place, partial(self._pick, index))
            for index, (each, place) in enumerate(zip(self._tour, _PLACES, strict=True))
        ]
        if self.app.settings.speech:
            stops[self._index].about = self._card().spoken()
        number = tr("Course {number} of {all}", number=self._index + 1, all=len(stops))
        controls: list[Control] = [Picker("map", number, _LAND, stops, self._index, self._play)]
        if here.is_open:
            medals: list[Control] = [
                Hotspot(
                    medal.name.lower(),
                    metal_name(medal),
                    tile,
                    partial(self._choose_medal, medal),
                    about=tr("Match won") if medal <= (here.beaten or 0) else "",
                )
                for medal, tile in MEDAL_TILES.items()
            ]
            resumes = self._waiting_here and self._waiting_here.medal is self._medal
            label = tr("Continue") if resumes else tr("Play")
            controls += [
                Picker("medal", tr("Play for"), MEDALS, medals, self._medal - 1, self._play),
                Button("play", label, PLAY, self._play, Look.MAIN, command=Command.CONFIRM),
            ]
        return [*controls, *row(top, _BUTTONS)]

    def commands(self) -> Actions:
        return {} if self._loaded else {Command.CONFIRM: self._play}

    def draw(self, canvas: Canvas) -> None:
        canvas.box(_TITLE, theme.PINE, 14)
        texts = tr("Tour"), tour_tally(self._tour) if self._loaded else ""
        styles, inks = (theme.FIGURE, theme.SMALL), (theme.GOLD, theme.CREAM)
        draw_titled(canvas, _TITLE.inset(10), texts, styles, inks, "centre")
        if self._loaded:
            self._draw_route(canvas)
            for index in range(len(self._tour)):
                self._draw_stop(canvas, index)
            for draw in self._card().pictures():
                draw(canvas)

    def _draw_route(self, canvas: Canvas) -> None:
        walked = self._walk.at(self.app.timeline.now)
        for index, ahead in enumerate(self._tour[1:]):
            for share, dot in _ROUTE[index]:
                if ahead.is_open and (ahead.matches or share <= walked):
                    canvas.disc(dot, 4.2, theme.GOLD, theme.PINE)
                else:
                    canvas.disc(dot, 2, theme.CREAM)

    def _draw_stop(self, canvas: Canvas, index: int) -> None:
        each, (x, y), app = self._tour[index], STOPS[index], self.app
        chosen, name = index == self._index, each.course.name
        radius = _RADIUS + 4 * chosen
        hovered = app.mouse and _PLACES[index].collidepoint(app.mouse)
        in_focus = chosen and self.focus in (None, "map")
        if in_focus:
            canvas.disc((x, y), radius + 10, None, theme.GOLD, 2.5)
        canvas.disc((x, y), radius + 5, theme.GOLD if chosen or hovered else None)
        canvas.disc((x, y), radius + 2, theme.PINE)
        draw_golfer(canvas, each.course.host.name, (x, y), radius, app.settings)
        if not (each.is_open or chosen):
            shade = Region.around((x, y), 2 * radius + 2, 2 * radius + 2)
            canvas.box(shade, theme.NAVY, radius + 2, opacity=0.35)
        width = min(_PLATE_WIDTH, text_width(name, theme.STRONG) + 18)
        plate = Region.around((x, y + _RADIUS + 11), width, 22)
        fill, ink = (theme.CREAM, theme.INK) if each.is_open else (theme.PINE, theme.MIST)
        fill, ink = (theme.GOLD, theme.INK) if chosen else (fill, ink)
        canvas.box(plate, fill, 11, theme.PINE)
        canvas.write(name, plate.inset(7), theme.STRONG, ink, "centre")
        badge = x + radius + 6, y - 2
        if each.medal:
            draw_tour_medal(canvas, each.medal, Region.around(badge, 30, 45), each.crowned)
        elif not each.is_open:
            canvas.disc((x + radius - 3, y + 9), 11, theme.PINE, theme.MIST)
            draw_icon(canvas, Icon.LOCK, (x + radius - 3, y + 8.5), 13, theme.CREAM)
        if self._waiting and self._waiting.course == each.course.id:
            canvas.disc((x - radius + 1, y + 9), 12, theme.CREAM, theme.PINE)
            draw_icon(canvas, Icon.FLAG, (x - radius + 1, y + 9), 15, theme.RED)

    def _card(self) -> CourseCard:
        before = self._tour[self._index - 1]
        return CourseCard(self._here, before, self._medal, self._waiting_here, self.app.settings)

    def _load(self) -> Work[None]:
        tour = yield from self.app.history.tour()
        if game := self._waiting:  # an import can bring one without the medals that led to it
            tour = [replace(x, is_open=x.is_open or x.course is game.venue) for x in tour]
        if self._loaded and tour == self._tour:
            return
        self._tour, ids = tour, [each.course.id for each in tour]
        self._choose(ids.index(game.venue.id) if game else next_course(tour))
        self._walk = self.app.timeline.tween(0.9, 0.3)
        stops = [partial(self._draw_stop, index=index) for index in range(len(tour))]
        yield
        voices.script()
        yield
        yield from prerender(self.app, [*stops, *self._card().pictures()])

    def _arrive(self, _: None) -> None:
        first, self._loaded = not self._loaded, True
        if first and self.app.scene is self:
            (self._play if self._play_when_loaded else self.app.announce_scene)()

    def _pick(self, index: int) -> None:
        if index == self._index:
            self._play()
        else:
            self.app.sound("click")
            self._choose(index)

    def _choose(self, index: int) -> None:
        self._index = index
        waiting = self._waiting_here
        self._offer(waiting.medal if waiting else self._here.next_medal)

    def _choose_medal(self, medal: Medal) -> None:
        if medal <= self._here.next_medal:
            self.app.sound("click")
            self._offer(medal)
        else:
            name = self._here.course.host.name
            self._refuse(tr("Beat {name} for the medal before it first.", name=name))

    def _offer(self, medal: Medal) -> None:
        """Its first hole is dealt meanwhile."""
        self._medal = medal
        if self._dealing:
            self._dealing.cancel()
        if self._here.is_open:
            dealing = self.app.routes.prepare_match(self._here.course.id, medal)
            self._dealing = self.start(dealing, spare_time=True)

    def _play(self) -> None:
        if not self._loaded:
            self._play_when_loaded = True
        elif self._here.is_open:
            self.app.routes.play_match(self._here.course.id, self._medal)
        else:
            self._refuse(self._card().opened_by())

    def _refuse(self, reason: str) -> None:
        self.app.sound("refuse")
        self.app.tell(reason)


def _dots(leg: int) -> list[tuple[float, Point]]:
    """Evenly spaced along a leg of the route, each with its share of the way."""
    dots = [(0.0, STOPS[leg])]
    for step in range(200):
        point = along(leg, step / 200)
        if dist(point, dots[-1][1]) >= 15:
            dots.append((step / 200, point))
    return dots


_ROUTE = [_dots(leg) for leg in range(len(STOPS) - 1)]
