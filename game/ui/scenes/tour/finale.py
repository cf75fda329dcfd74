"""The end of the Tour: every host comes to the last green, and has a word for the champion."""

from functools import partial

from game.career import voices
from game.career.stakes import medal_name
from game.career.tour import CourseProgress, tour_progress
from game.language import short_date, tr, trn
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.particles import Particles
from game.ui.drawing.prizes import Landing, draw_crown, draw_rays
from game.ui.drawing.region import REST, STAGE, Region
from game.ui.shell.app import App
from game.ui.shell.characters import draw_face
from game.ui.shell.prerender import prerender
from game.ui.shell.scene import Scene
from game.ui.shell.trophies import crown_on, draw_tour_medal
from game.ui.widgets.controls import Control, Hotspot, Look, button, spread
from game.ui.widgets.paper import draw_titled
from game.work import Work

_BANNER, _, _BOTTOM = STAGE.inset(14, 14).rows(84, REST, 74)
_, _SPEECH, _ = _BOTTOM.columns(REST, 440, REST)
_CHAMPION = Region.around((400, 312), 88, 88)
_MEDAL = Region.around((400, 378), 50, 75)
# They arrive in the Tour's order, from the two ends of a curve to its middle.
_SEATS = [
    Region.around((400 + 82 * seat, 466 - 7.5 * seat**2), 66, 66)
    for seat in (-4, 4, -3, 3, -2, 2, -1, 1, 0)
]
_RADIUS = 31
_TURN = 3.2  # seconds for each to speak, at any speed of animation


class FinaleScene(Scene):
    lively = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = "main"
        self._tour = tour_progress()
        self._hosts = [each.course.host.name for each in self._tour]
        self._particles = Particles(app.timeline)
        self._arrived: list[Landing] = []
        self._speaker = 0
        self._prize: Landing | None = None  # once everyone has spoken

    def view(self) -> Scenery:
        return Scenery(str(self._tour[-1].course.view))

    def refresh(self) -> None:
        self.start(self._load(), self._begin)

    def summary(self) -> str:
        if not self._prize:
            return self._tour[-1].course.name
        words = (f"{host}: {self._farewell(host)}" for host in self._hosts)
        return f"{tr('Champion of the Tour')}. {self._journey()}. {' '.join(words)}"

    def controls(self) -> list[Control]:
        hosts: list[Control] = [
            Hotspot(
                host, host, seat, partial(self._hear, host), about=self._farewell(host), radius=33
            )
            for host, seat in zip(self._hosts if self._prize else [], _SEATS, strict=False)
        ]
        label, action = (
            (tr("Tour"), self.app.routes.tour) if self._prize else (tr("Skip"), self._end)
        )
        main = button("main", label, action, Command.CONFIRM, Look.MAIN)
        return [*hosts, *spread([self.back_button()], [main], _BOTTOM)]

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        if control.id in self._hosts:
            self._hear(control.id)

    def draw(self, canvas: Canvas) -> None:
        settings = self.app.settings
        texts = self._tour[-1].course.name, tr("Everyone has come to see you.")
        if self._prize:
            texts = tr("Champion of the Tour"), self._journey()
            draw_rays(canvas, _CHAMPION.center)
        self._particles.draw(canvas)  # behind the words
        banner = _BANNER.inset(110)
        canvas.box(banner, theme.PINE, 16, theme.GOLD if self._prize else None, 2)
        styles, inks = (theme.HEADLINE, theme.BODY), (theme.GOLD, theme.CREAM)
        draw_titled(canvas, banner.inset(16), texts, styles, inks, "centre")
        self._draw_champion(canvas)
        for index, (landing, seat) in enumerate(zip(self._arrived, _SEATS, strict=False)):
            canvas.opacity, centre = landing.opacity, landing.rect(seat).center
            canvas.disc(
                centre, seat.w / 2 + 3, theme.GOLD if index == self._speaker else theme.PINE
            )
            draw_face(canvas, self._hosts[index], centre, _RADIUS, settings)
            if (won := self._tour[index]).medal and index < len(_SEATS) - 1:
                place = Region.around((centre[0] + 27, centre[1] + 20), 22, 33)
                draw_tour_medal(canvas, won.medal, place, won.crowned)
        canvas.opacity = 1
        if self._arrived:
            host = self._hosts[self._speaker]
            canvas.box(_SPEECH, theme.CREAM, 14)
            name, words = _SPEECH.inset(14, 5).rows(18, REST)
            canvas.write(host, name, theme.STRONG, theme.BRONZE, "centre")
            canvas.write(self._farewell(host), words, theme.LEAD, theme.INK, "centre", lines=2)

    def _draw_champion(self, canvas: Canvas) -> None:
        last = self._tour[-1]
        if self._prize:
            canvas.opacity = self._prize.opacity
            draw_tour_medal(canvas, last.beaten, self._prize.rect(_MEDAL), False)
            canvas.opacity = 1
        draw_face(canvas, None, _CHAMPION.center, _CHAMPION.w / 2, self.app.settings)
        if self._prize and last.crowned:
            canvas.opacity = self._prize.opacity
            draw_crown(canvas, self._prize.rect(crown_on(_CHAMPION, 0.7)))
            canvas.opacity = 1

    def _farewell(self, host: str) -> str:
        return voices.line(host, voices.Cue.FAREWELL)

    def _journey(self) -> str:
        matches = [match for each in self._tour for match in each.matches]
        medal, times = self._tour[-1].beaten, [match.signed for match in matches if match.dated]
        if not (medal and times):
            return medal_name(medal) if medal else ""
        day = short_date(min(times).astimezone(self.app.session.clock().tzinfo).date())
        played = trn("{n} match since {date}", "{n} matches since {date}", len(matches), date=day)
        return f"{medal_name(medal)} · {played}"

    def _load(self) -> Work[list[CourseProgress]]:
        app = self.app
        face = partial(draw_face, centre=(0, 0), radius=_RADIUS, settings=app.settings)
        faces = [partial(face, name=host) for host in self._hosts]
        yield from prerender(app, [*faces, partial(draw_rays, centre=(0, 0))])
        return (yield from app.history.tour())

    def _begin(self, tour: list[CourseProgress]) -> None:
        """Also after another screen has come and gone. A voice reads it all at its own pace."""
        self._tour, app = tour, self.app
        if self._prize or app.scene is not self:
            return
        app.timeline.cancel_cues()
        if app.timeline.instant or app.settings.speech:
            self._end()
        else:
            app.timeline.wait(0.6, self._next)

    def _next(self) -> None:
        if len(self._arrived) == len(self._hosts):
            self._end()
            return
        self._speaker, timeline = len(self._arrived), self.app.timeline
        self._arrived.append(Landing(timeline))
        self.app.sound_after(Landing.FALL, f"play-{len(self._arrived):02}")
        timeline.cue(
            Landing.FALL, partial(self._particles.sparks, _SEATS[self._speaker].center, 14)
        )
        timeline.wait(_TURN, self._next)

    def _end(self) -> None:
        app, bounds = self.app, self.app.renderer.canvas.bounds
        app.timeline.cancel_cues()
        late = range(len(self._hosts) - len(self._arrived))
        self._arrived += [Landing(app.timeline, 0.05 * index) for index in late]
        self._speaker, self._prize = len(self._hosts) - 1, Landing(app.timeline, 0.2)
        app.sound_after(0.5, "trophy")
        app.accent(1.2, "applause")
        self._particles.fireworks(top=130)
        self._particles.rain(bounds.left, bounds.right, bounds.top)
        app.announce_scene()

    def _hear(self, host: str) -> None:
        self._speaker = self._hosts.index(host)
