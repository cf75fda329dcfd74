"""The frame loop: events, fixed steps, one drawing, spare work, sleep."""

import gc
from time import perf_counter, sleep

import pygame

from game.ui import routes
from game.ui.drawing.timeline import STEP
from game.ui.events import Events
from game.ui.shell.app import App

FRAME = 1 / 60
_ALERT_NAP = 0.008  # between looks at the queue, just after input
_IDLE_NAP = 0.033
_ALERT_SECONDS = 1.5
_RESIZE_PAUSE = 0.15
_WORK = 0.015  # jobs may run until this far into a frame


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self._events = Events(app)
        self._last_frame = self._last_input = self._last_resize = app.seconds()
        self._second = 0
        self._begun = False  # nothing that can wait comes before the first frame
        self._stale = True  # what is on the window may be out of date
        self._trouble: str | None = None

    def run(self) -> None:
        self.frame()
        self.app.audio.start()
        self.app.screen.display.set_icon()
        gc.freeze()  # what is loaded by now stays, so no collection need look at it again
        gc.enable()
        while self.app.running:
            began = perf_counter()
            self.frame()
            sleep(self.rest(perf_counter() - began))
        self._remember_size()

    def frame(self) -> bool:
        """One turn of the loop. Says whether the window changed."""
        app, began, now = self.app, perf_counter(), self.app.seconds()
        was_moving = app.timeline.moving
        if events := pygame.event.get():
            self._follow_window(now)
            self._last_input, self._stale = now, True
        for event in events:
            self._events.handle(event)
        self._look_around(now)
        if self._begun:
            self._stale |= app.club.poll()
        changed = False
        if self._stale or was_moving:
            self._stale = False
            # Time spent at rest is not animation time, but the answer to input must show at once.
            app.timeline.advance(max(now - self._last_frame, STEP) if was_moving else FRAME)
            self._events.follow_focus()
            app.screen.adapt(app.settings)
            changed = app.screen.show(app.scenes, app.toast, self._trouble)
        self._last_frame, self._begun = now, True
        self._stale |= app.jobs.run(began + _WORK, still=not app.timeline.moving)
        return changed

    @property
    def settled(self) -> bool:
        """Nothing more will change until the player acts."""
        app = self.app
        working = app.jobs.busy or app.screen.backdrops.busy or app.screen.resizing
        return not (self._stale or app.timeline.moving or working)

    def rest(self, spent: float) -> float:
        """How long to sleep after a frame that took `spent` seconds."""
        if self.app.timeline.moving:
            return max(0.0, FRAME - spent)
        if self._stale or self.app.jobs.busy:
            return 0
        alert = self.app.seconds() - self._last_input < _ALERT_SECONDS
        return _ALERT_NAP if alert or self.app.club.busy else _IDLE_NAP

    def _follow_window(self, now: float) -> None:
        """Take a new size before the events, so that clicks are measured against it."""
        screen = self.app.screen
        if screen.display.surface.size != screen.canvas.size:
            self._last_resize, screen.resizing = now, True
            screen.adapt(self.app.settings)

    def _look_around(self, now: float) -> None:
        """Notice what changes without any input."""
        app, store = self.app, self.app.session.store
        if app.screen.resizing and now - self._last_resize > _RESIZE_PAUSE:
            app.screen.resizing, self._stale = False, True
            self._remember_size()
        if app.toast and now > app.toast_until:
            app.toast, self._stale = None, True
        if app.scene.ticks and int(now) != self._second:
            self._second, self._stale = int(now), True
        if app.speech.trouble:
            app.change_settings(speech=False)
            app.tell(app.speech.trouble)
            app.speech.trouble, self._stale = None, True
        if store.trouble != self._trouble:
            self._trouble, self._stale = store.trouble, True
            app.say(store.trouble or "Saving works again.")
        if store.notices:
            routes.notice(app, "About your saved games", store.notices.pop(0))
            self._stale = True
        self._stale |= app.screen.backdrops.just_finished()

    def _remember_size(self) -> None:
        display = self.app.screen.display
        if not display.full_screen and display.window.size != self.app.settings.window:
            self.app.change_settings(window=display.window.size)
