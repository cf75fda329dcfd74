"""What the podium and the tour's medal share: news of what was won, and the way on."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.career.records import HoleRecord
from game.career.rounds import Scorecard
from game.career.tournaments import Division
from game.language import tr
from game.modes.registry import MODES
from game.play.awards import Awards, prizes
from game.settings import Settings
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import draw_small_card
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.particles import Particles
from game.ui.drawing.prizes import Landing, draw_crown
from game.ui.drawing.region import REST, STAGE, Region
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import Tween, ease_out
from game.ui.shell.app import App
from game.ui.shell.courses import record_view
from game.ui.shell.scene import Scene
from game.ui.shell.trophies import cup_name, draw_cup
from game.ui.widgets.controls import Control, Look, button
from game.ui.widgets.paper import GAP, PADDING, draw_titled, footer

_BANNER = STAGE.inset(50, 18).rows(96)[0]
_NEWS_GAP = 0.45  # seconds
_READING_TIME = 8  # seconds from the last piece of news to the scorecard
_PASSED_ON = (Command.COPY, Command.SAVE_PICTURE, Command.REVIEW, Command.WATCH_RIVAL)


class News(NamedTuple):
    text: str
    draw_icon: Callable[[Canvas, Point], None]
    sound: str = "unlock"


class Ceremony(Scene):
    """The scorecard follows by itself, so this screen costs no key press."""

    ticks = True

    def __init__(self, app: App, holes: tuple[HoleRecord, ...]) -> None:
        super().__init__(app)
        self.focus = "main"
        self.scorecard = Scorecard(holes)
        self.won = prizes(self.scorecard)
        self.particles = Particles(app.timeline)
        self._news: list[tuple[News, Tween]] = []
        self._leave_at: float | None = None

    def view(self) -> Scenery:
        return record_view(self.scorecard.holes[-1])

    def controls(self) -> list[Control]:
        label = tr(MODES[self.scorecard.mode].onward)
        onward = partial(self.app.routes.after_round, self.scorecard)
        return footer(
            [self.back_button()],
            [
                button("scorecard", tr("Scorecard"), self.show_scorecard, Command.SCORECARD),
                button("main", label, onward, Command.CONFIRM, Look.MAIN),
            ],
        )

    def commands(self) -> Actions:
        """The scorecard's own keys work here too."""
        return {command: partial(self._pass_on, command) for command in _PASSED_ON}

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        self._leave_at = None

    def update(self) -> None:
        app = self.app
        if self._leave_at and (app.scene is not self or app.settings.speech):
            self._leave_at = None
        if self._leave_at and app.seconds() > self._leave_at:
            self.show_scorecard()

    def show_scorecard(self) -> None:
        self.app.routes.show_result(self.scorecard.holes, fresh=True)

    def land(self, delay: float, sound: str, centre: Point) -> Landing:
        """Drop the prize, with its sound and a burst of sparks."""
        timeline = self.app.timeline

        def arrive() -> None:
            self.app.sound(sound)
            self.particles.sparks(centre, 26)
            self.celebrate()

        timeline.cue(delay + Landing.FALL, arrive)
        return Landing(timeline, delay)

    def celebrate(self) -> None:
        bounds = self.app.renderer.canvas.bounds
        if self.won.perfect:
            self.particles.fireworks()
        else:
            self.particles.rain(bounds.left, bounds.right, bounds.top)

    def announce(self, won: Awards, delay: float) -> None:
        app, news = self.app, list(_news_of(won, self.app.settings))
        for index, item in enumerate(news):
            at = delay + index * _NEWS_GAP
            self._news.append((item, app.timeline.tween(0.3, at)))
            app.sound_after(at, item.sound)
        self._leave_at = app.seconds() + delay + len(news) + _READING_TIME
        app.announce_scene()

    def spoken_news(self) -> str:
        return " ".join(f"{item.text}." for item, _ in self._news)

    def draw_titles(self, canvas: Canvas, headline: str, subtitle: str) -> None:
        canvas.box(_BANNER, theme.PINE, 16)
        texts, styles = (headline, subtitle), (theme.HEADLINE, theme.BODY)
        draw_titled(
            canvas, _BANNER.inset(PADDING), texts, styles, (theme.GOLD, theme.CREAM), "centre"
        )

    def draw_news(self, canvas: Canvas, area: Region) -> None:
        for (item, tween), home in zip(self._news, area.stack(len(self._news), 33, 4), strict=True):
            if not (arrival := ease_out(tween.at(self.app.timeline.now))):
                continue
            strip = home.move(0, 14 * (1 - arrival))
            icon, words, _ = strip.columns(44, REST, GAP)
            canvas.opacity = arrival
            canvas.box(strip, theme.CREAM, 10)
            item.draw_icon(canvas, icon.center)
            canvas.write(item.text, words, theme.STRONG, theme.INK)
            canvas.opacity = 1

    def draw_effects(self, canvas: Canvas) -> None:
        self.particles.draw(canvas)

    def _pass_on(self, command: Command) -> None:
        self.show_scorecard()
        self.app.scene.on_command(command)


def _news_of(won: Awards, settings: Settings) -> Iterator[News]:
    if won.crown:
        yield News(tr("A crown, for playing unaided"), _crown, "best")
    if isinstance(won.opens, Division):
        yield News(tr("Now open: {name}", name=cup_name(won.opens)), partial(_cup, won.opens))
    elif won.opens:
        yield News(tr("Now open: {name}", name=won.opens.name), _flag)
    if won.back:
        showing = replace(settings, back=won.back)
        yield News(tr("A new card back, in Settings"), partial(_back, showing))
    if won.best_place:
        yield News(tr("Your best place in this cup"), _star, "best")
    if won.best_round:
        yield News(tr("Your best round yet"), _star, "best")
    elif won.perfect:
        yield News(tr("A perfect round: 0 or less"), _star, "perfect")


def _star(canvas: Canvas, centre: Point) -> None:
    draw_icon(canvas, Icon.STAR, centre, 20, theme.BRONZE)


def _flag(canvas: Canvas, centre: Point) -> None:
    draw_icon(canvas, Icon.FLAG, centre, 20, theme.RED)


def _crown(canvas: Canvas, centre: Point) -> None:
    draw_crown(canvas, Region.around(centre, 30, 20))


def _cup(division: Division, canvas: Canvas, centre: Point) -> None:
    draw_cup(canvas, division, Region.around(centre, 25, 30), True, False)


def _back(settings: Settings, canvas: Canvas, centre: Point) -> None:
    draw_small_card(canvas, None, centre, 21, settings)


def draw_rays(canvas: Canvas, centre: Point) -> None:
    """A sunburst behind a prize."""
    rays = "".join(
        f'<path d="M0 0 {-reach / 9} {-reach}h{reach / 4.5}z" transform="rotate({turn})"/>'
        for reach in (90, 118, 146)
        for turn in range(0, 360, 24)
    )
    canvas.vector(
        f'<g transform="translate(150 150)" fill="{theme.GOLD}" opacity=".13">{rays}</g>',
        Region.around(centre, 300, 300),
    )
