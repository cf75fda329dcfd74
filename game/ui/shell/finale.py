"""A great ending: the rivals come to the last green, and each has a word for the champion."""

from collections.abc import Sequence
from functools import partial

from game.language import tr
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.particles import Particles
from game.ui.drawing.prizes import Landing, draw_rays
from game.ui.drawing.region import REST, STAGE, Region
from game.ui.drawing.theme import Point
from game.ui.shell.app import App
from game.ui.shell.characters import draw_golfer, golfer_pictures
from game.ui.shell.prerender import prerender
from game.ui.shell.routes import Onward
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Hotspot, Look, button, spread
from game.ui.widgets.paper import draw_titled
from game.work import Work

_BANNER, _, _BOTTOM = STAGE.inset(14, 14).rows(84, REST, 74)
_, _SPEECH, _ = _BOTTOM.columns(REST, 440, REST)
CHAMPION = Region.around((400, 312), 88, 88)
# The guests arrive from the two ends of a curve to its middle.
_SEATS = [
    Region.around((400 + 82 * seat, 466 - 7.5 * seat**2), 66, 66)
    for seat in (-4, 4, -3, 3, -2, 2, -1, 1, 0)
]
_RADIUS = 31
_TURN = 3.2  # seconds for each to speak, at any speed of animation


class Finale(Scene):
    lively = True

    def __init__(self, app: App, place: str, guests: Sequence[str]) -> None:
        """The last of the `guests` has the middle seat and the last word."""
        super().__init__(app)
        self.focus = "main"
        self.guests, self._place = list(guests), place
        self.prize: Landing | None = None  # once everyone has spoken
        self._seats = _SEATS[-len(guests) :]
        self._particles = Particles(app.timeline)
        self._arrived: list[Landing] = []
        self._speaker = 0

    # What each ending says for itself

    def titles(self) -> tuple[str, str]:
        raise NotImplementedError

    def words_of(self, guest: str) -> str:
        raise NotImplementedError

    def onward(self) -> Onward:
        raise NotImplementedError

    def draw_champion(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_beside(self, canvas: Canvas, guest: int, centre: Point) -> None:
        """Anything that a guest has brought."""

    def load(self) -> Work[None]:
        app = self.app
        faces = golfer_pictures(self.guests, _RADIUS, app.settings)
        yield from prerender(app, [*faces, partial(draw_rays, centre=(0, 0))])

    # The scene

    def refresh(self) -> None:
        self.start(self.load(), self._begin)

    def summary(self) -> str:
        if not self.prize:
            return self._place
        words = (f"{guest}: {self.words_of(guest)}" for guest in self.guests)
        return ". ".join([*self.titles(), " ".join(words)])

    def controls(self) -> list[Control]:
        guests: list[Control] = [
            Hotspot(
                name, name, seat, partial(self._hear, name), about=self.words_of(name), radius=33
            )
            for name, seat in zip(self.guests if self.prize else [], self._seats, strict=False)
        ]
        label, action = self.onward() if self.prize else (tr("Skip"), self._end)
        main = button("main", label, action, Command.CONFIRM, Look.MAIN)
        return [*guests, *spread([self.back_button()], [main], _BOTTOM)]

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        if control.id in self.guests:
            self._hear(control.id)

    def draw(self, canvas: Canvas) -> None:
        texts = self._place, tr("Everyone has come to see you.")
        if self.prize:
            texts = self.titles()
            draw_rays(canvas, CHAMPION.center)
        self._particles.draw(canvas)  # behind the words
        banner = _BANNER.inset(110)
        canvas.box(banner, theme.PINE, 16, theme.GOLD if self.prize else None, 2)
        styles, inks = (theme.HEADLINE, theme.BODY), (theme.GOLD, theme.CREAM)
        draw_titled(canvas, banner.inset(16), texts, styles, inks, "centre")
        self.draw_champion(canvas)
        for index, (landing, seat) in enumerate(zip(self._arrived, self._seats, strict=False)):
            canvas.opacity, centre = landing.opacity, landing.rect(seat).center
            ring = theme.GOLD if index == self._speaker else theme.PINE
            canvas.disc(centre, seat.w / 2 + 3, ring)
            draw_golfer(canvas, self.guests[index], centre, _RADIUS, self.app.settings)
            self.draw_beside(canvas, index, centre)
        canvas.opacity = 1
        if self._arrived:
            guest = self.guests[self._speaker]
            canvas.box(_SPEECH, theme.CREAM, 14)
            name, words = _SPEECH.inset(14, 5).rows(18, REST)
            canvas.write(guest, name, theme.STRONG, theme.BRONZE, "centre")
            canvas.write(self.words_of(guest), words, theme.LEAD, theme.INK, "centre", lines=2)

    def _begin(self, _: None) -> None:
        """Also after another screen has come and gone. A voice reads it all at its own pace."""
        app = self.app
        if self.prize or app.scene is not self:
            return
        app.timeline.cancel_cues()
        if app.timeline.instant or app.settings.speech:
            self._end()
        else:
            app.timeline.wait(0.6, self._next)

    def _next(self) -> None:
        if len(self._arrived) == len(self.guests):
            self._end()
            return
        self._speaker, timeline = len(self._arrived), self.app.timeline
        self._arrived.append(Landing(timeline))
        self.app.sound_after(Landing.FALL, f"play-{len(self._arrived):02}")
        timeline.cue(
            Landing.FALL, partial(self._particles.sparks, self._seats[self._speaker].center, 14)
        )
        timeline.wait(_TURN, self._next)

    def _end(self) -> None:
        app, bounds = self.app, self.app.renderer.canvas.bounds
        app.timeline.cancel_cues()
        late = range(len(self.guests) - len(self._arrived))
        self._arrived += [Landing(app.timeline, 0.05 * index) for index in late]
        self._speaker, self.prize = len(self.guests) - 1, Landing(app.timeline, 0.2)
        app.sound_after(0.5, "trophy")
        app.accent(1.2, "applause")
        self._particles.fireworks(top=130)
        self._particles.rain(bounds.left, bounds.right, bounds.top)
        app.announce_scene()

    def _hear(self, guest: str) -> None:
        self._speaker = self.guests.index(guest)
