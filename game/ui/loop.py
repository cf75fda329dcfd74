"""The frame loop: events, fixed steps, one drawing, spare work, sleep."""

import gc
from math import inf
from time import sleep

from game.language import tr
from game.ui.devices.audio import Mood, loudness_of
from game.ui.devices.display import wait_for_input
from game.ui.drawing.wildlife import LIFE, WINDING_DOWN
from game.ui.events import Events
from game.ui.shell.app import App

FRAME = 1 / 60  # where the display does not give its rate
FASTEST_RATE = 144  # frames a second
_BUSY_WAIT = 0.008  # between looks at a thread that is working for us
_IDLE_WAIT = 0.5  # between looks at the clock, the save and the clubhouse
# A gamepad cannot wake the loop, so with one the queue is read after each nap.
_NAPS = {1.5: 0.008, 20: 0.05, inf: 0.1}  # by the seconds since the last input
_AWAY_NAP = 0.15
# The sound device is let go after this many seconds without input, with the focus and without.
_QUIET_AFTER, _QUIET_AFTER_AWAY = LIFE + 2, 5
_RESIZE_PAUSE = 0.15
_SLICE = 0.001  # about how long a job runs before it pauses


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self._events = Events(app)
        self._clock = app.jobs.clock  # frames and jobs share out the same time
        self._last_frame = self._last_input = self._last_resize = app.seconds()
        self._began = self._due = self._clock()  # when this frame began, and the next should
        self._second = 0
        self._begun = False  # nothing that can wait comes before the first frame
        self._stale = True  # what is on the window may be out of date
        self._trouble: str | None = None

    def run(self) -> None:
        self.frame()
        self.follow_listener()
        self.app.renderer.display.set_icon()
        gc.freeze()  # what is loaded by now stays, so no collection need look at it again
        gc.enable()
        while self.app.running:
            self.frame()
            self.follow_listener()
            self.rest()
        self._remember_window()

    def frame(self) -> bool:
        """One turn of the loop. Says whether the window changed."""
        app, now = self.app, self.app.seconds()
        was_moving, length = app.timeline.moving, _frame_length(app.renderer.display.refresh_rate)
        self._schedule(length, was_moving)
        if self._events.read(before=lambda: self._follow_window(now)):
            self._last_input, self._stale = now, True
        self._look_around(now)
        self._follow_ambient_clock(now)
        if self._begun:
            self._stale |= app.club.poll(app.scenes)
        changed = False
        if self._stale or was_moving:
            self._stale = False
            # Time spent at rest is not animation time, but the answer to input must show at once.
            app.timeline.advance(now - self._last_frame if was_moving else length)
            self._events.follow_focus()
            app.renderer.adapt(app.settings)
            changed = app.renderer.show(app.scenes, app.toast, self._trouble)
            app.renderer.find_fonts()
        self._last_frame, self._begun = now, True
        # Jobs leave time for their last slice, but even a frame that is late gives them one.
        until = max(self._due - _SLICE, self._clock() + _SLICE)
        self._stale |= app.jobs.run(until, still=not app.timeline.moving)
        return changed

    @property
    def at_rest(self) -> bool:
        """Nothing more will change until the player acts."""
        app = self.app
        working = app.jobs.busy or app.renderer.backdrops.busy or app.renderer.resizing
        return not (self._stale or app.timeline.moving or working)

    def rest(self) -> None:
        """Sleep after a frame, until there is something to do."""
        app, now = self.app, self.app.seconds()
        if app.timeline.moving:
            sleep(max(0.0, self._due - self._clock()))
        elif not (self._stale or app.jobs.busy) and app.running:
            # A mouse can report a thousand times a second.
            sleep(max(0.0, min(self._due, self._began + _BUSY_WAIT) - self._clock()))
            nap = next(nap for idle, nap in _NAPS.items() if now - self._last_input < idle)
            wait_for_input(self._patience(now), nap if self._focused else _AWAY_NAP)

    def _schedule(self, length: float, moving: bool) -> None:
        """Motion keeps its beat though a sleep ends late. A frame that is missed is not made up."""
        self._began = self._clock()
        on_beat = moving and 0 <= self._began - self._due < length
        self._due = (self._due if on_beat else self._began) + length

    def _patience(self, now: float) -> float:
        """How long it will be before anything can change without input."""
        app = self.app
        if not self.at_rest or app.club.busy or self._events.waiting:
            return 0
        waits = [_IDLE_WAIT]
        if app.toast:
            waits.append(app.toast_until - now)
        if app.scene.ticks:
            waits.append(1 - now % 1)
        if (beat := app.renderer.ambient_clock.next_beat(now)) is not None:
            waits.append(beat)
        return min(waits)

    @property
    def _focused(self) -> bool:
        return self.app.renderer.display.window.focused

    def follow_listener(self) -> None:
        """Hold the sound device only while someone may be listening, and play to a player."""
        app, settings, now = self.app, self.app.settings, self.app.seconds()
        idle, view = now - self._last_input, app.renderer.backdrops.view
        patience = _QUIET_AFTER if self._focused else _QUIET_AFTER_AWAY
        present = idle < patience and not app.renderer.display.minimised
        app.audio.hold(present and loudness_of(settings) > 0)
        mood = Mood(
            app.music,
            view.name if view else "",
            loudness_of(settings, settings.music_volume),
            awake=idle < LIFE - WINDING_DOWN and not self._events.away,
            ducked=now < app.speaking_until,
        )
        app.audio.follow(mood)

    def _follow_ambient_clock(self, now: float) -> None:
        """Animate the backdrop at a table that is in use, unless all motion is turned off."""
        app, clock = self.app, self.app.renderer.ambient_clock
        if self._events.away or app.timeline.instant or not app.scene.lively:
            clock.still()
        elif self._last_input == now or not self._begun:
            clock.stir(now)
        self._stale |= clock.advance(now, busy=app.timeline.moving)

    def _follow_window(self, now: float) -> None:
        """Take a new size before the events, so that clicks are measured against it."""
        renderer = self.app.renderer
        if renderer.display.surface.size != renderer.canvas.size:
            self._last_resize, renderer.resizing = now, True
            self._remember_window(with_size=False)  # an F11 may be among the events
            renderer.adapt(self.app.settings)

    def _look_around(self, now: float) -> None:
        """Notice what changes without any input."""
        app, profile = self.app, self.app.profile
        if app.renderer.resizing and now - self._last_resize > _RESIZE_PAUSE:
            app.renderer.resizing, self._stale = False, True
            self._remember_window()
        if app.toast and now > app.toast_until:
            app.toast, self._stale = None, True
        if app.scene.ticks and int(now) != self._second:
            self._second, self._stale = int(now), True
        if app.speech.trouble:
            app.change_settings(speech=False)
            app.tell(app.speech.trouble)
            app.speech.trouble, self._stale = None, True
        if profile.trouble != self._trouble:
            self._trouble, self._stale = profile.trouble, True
            app.say(profile.trouble or tr("Saving works again."))
        if app.quit_is_blocked:
            app.quit_is_blocked, self._stale = False, True
            app.routes.ask_before_quitting()
        if profile.notices:
            app.routes.notice(tr("About your saved games"), profile.notices.pop(0)())
            self._stale = True
        self._stale |= app.renderer.backdrops.just_finished()

    def _remember_window(self, with_size: bool = True) -> None:
        seen, settings = self.app.renderer.display.observe(with_size), self.app.settings
        if changes := {name: now for name, now in seen.items() if now != getattr(settings, name)}:
            self.app.change_settings(**changes)


def _frame_length(rate: int) -> float:
    """An unknown rate is 0, or on Windows 1."""
    return 1 / min(rate, FASTEST_RATE) if rate > 1 else FRAME
