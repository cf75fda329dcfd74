"""What the podium and a match's end share: a prize that lands, and news of what was won."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.career.matches import Medal
from game.career.stakes import metal_name
from game.career.tournaments import Division
from game.language import tr
from game.play.awards import Awards
from game.settings import Settings
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import draw_small_card
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.particles import Particles
from game.ui.drawing.prizes import Landing, draw_crown
from game.ui.drawing.region import REST, STAGE, Region
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import Tween, ease_out
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.shell.trophies import cup_name, draw_cup, draw_tour_medal
from game.ui.widgets.paper import GAP, PADDING, draw_titled

_BANNER = STAGE.inset(50, 18).rows(96)[0]
_NEWS_GAP = 0.45  # seconds


class News(NamedTuple):
    text: str
    draw_icon: Callable[[Canvas, Point], None]
    sound: str = "unlock"


class Ceremony(Scene):
    def __init__(self, app: App, won: Awards) -> None:
        super().__init__(app)
        self.focus = "main"
        self.won = won
        self.particles = Particles(app.timeline)
        self.news: list[tuple[News, Tween]] = []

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
            self.news.append((item, app.timeline.tween(0.3, at)))
            app.sound_after(at, item.sound)
        app.announce_scene()

    def spoken_news(self) -> str:
        return " ".join(f"{item.text}." for item, _ in self.news)

    def draw_titles(self, canvas: Canvas, headline: str, subtitle: str) -> None:
        canvas.box(_BANNER, theme.PINE, 16)
        texts, styles = (headline, subtitle), (theme.HEADLINE, theme.BODY)
        draw_titled(
            canvas, _BANNER.inset(PADDING), texts, styles, (theme.GOLD, theme.CREAM), "centre"
        )

    def draw_news(self, canvas: Canvas, area: Region) -> None:
        for (item, tween), home in zip(self.news, area.stack(len(self.news), 33, 4), strict=True):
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


def _news_of(won: Awards, settings: Settings) -> Iterator[News]:
    if won.crown:
        yield News(tr("A crown, for playing unaided"), _crown, "best")
    if isinstance(won.opens, Division):
        yield News(tr("Now open: {name}", name=cup_name(won.opens)), partial(_cup, won.opens))
    elif won.opens:
        yield News(tr("Now open: {name}", name=won.opens.name), _flag)
    if won.opens_medal:
        name = metal_name(won.opens_medal)
        yield News(tr("Now open: {name}", name=name), partial(_medal, won.opens_medal))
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


def _medal(medal: Medal, canvas: Canvas, centre: Point) -> None:
    draw_tour_medal(canvas, medal, Region.around(centre, 19, 28), False)


def _back(settings: Settings, canvas: Canvas, centre: Point) -> None:
    draw_small_card(canvas, None, centre, 21, settings)
