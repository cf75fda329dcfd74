"""Puts a frame on the window: course, scenes, messages and the wipe between screens."""

from collections.abc import Sequence
from typing import Any

from game.jobs import Job, Jobs
from game.settings import Settings
from game.ui.devices.display import Display
from game.ui.drawing import fonts, theme
from game.ui.drawing.backdrops import TITLE_VIEW, Backdrops, Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import CardArt
from game.ui.drawing.compositor import Compositor
from game.ui.drawing.hazard_art import HazardArt
from game.ui.drawing.timeline import Timeline
from game.ui.drawing.wildlife import AmbientClock, draw_wildlife
from game.ui.drawing.wipe import Wipe
from game.ui.shell.base_scene import BaseScene, on_show
from game.ui.widgets.messages import draw_message


class Renderer:
    def __init__(
        self, display: Display, settings: Settings, timeline: Timeline, jobs: Jobs
    ) -> None:
        self.display = display
        self.canvas = Canvas(display.surface.size, settings.high_contrast)
        self.cards = CardArt(self.canvas, settings, None)
        self.backdrops = Backdrops()
        self.ambient_clock = AmbientClock()
        self.resizing = False
        self._timeline = timeline
        self._jobs = jobs
        self._compositor = Compositor()
        self._hazard_art: HazardArt | None = None
        self._wipe: Wipe | None = None
        self._expected: Scenery | None = None
        self._warming: Job[Any] | None = None
        self._font_search: Job[None] | None = None

    def adapt(self, settings: Settings) -> None:
        """Follow the window's size and the look that the settings ask for."""
        size, old = self.display.surface.size, self.canvas
        same_contrast = old.high_contrast == settings.high_contrast
        if size != old.size or not same_contrast:
            self.canvas = Canvas(size, settings.high_contrast)
            self._wipe = None
            self.repaint()
        if self.canvas is not old or not self.cards.suits(settings):
            self.cards = CardArt(self.canvas, settings, self.cards if same_contrast else None)
            if self._warming:
                self._warming.cancel()
            self._warming = None
        self.cards.resizing = self.resizing
        if self._warming is None and not self.resizing:
            self._warming = self._jobs.start(self.cards.warm_up(), spare_time=True)

    def hazard_art(self, width: int) -> HazardArt:
        """Tables share one: it is large, and a closed table waits long for the collector."""
        art = self._hazard_art
        if not art or (art.canvas, art.width) != (self.canvas, width):
            self._hazard_art = art = HazardArt(self.canvas, width)
        return art

    def find_fonts(self) -> None:
        """Look for any letters that the last drawing lacked."""
        if fonts.system.wanted and not (self._font_search and self._font_search.running):
            self._font_search = self._jobs.start(fonts.find_fonts())

    def repaint(self) -> None:
        self._compositor.forget()

    def wipe(self) -> None:
        """Begin the change from what is on the window now."""
        if self.backdrops.view and not self._timeline.instant:
            self._wipe = Wipe(self.display.surface, self._timeline)

    def expect(self, view: Scenery) -> None:
        """Have a view painted ahead, once the one wanted now is on show."""
        self._expected = view

    def show(self, scenes: Sequence[BaseScene], toast: str | None, warning: str | None) -> bool:
        """Draw the stack of scenes, and say whether the window changed."""
        canvas = self.canvas
        canvas.clear()
        self._draw_backdrop(next(filter(None, (s.view() for s in reversed(scenes))), TITLE_VIEW))
        for scene in on_show(scenes):
            scene.draw(canvas)
            scene.draw_controls(canvas, active=scene is scenes[-1])
            scene.draw_effects(canvas)
        self._wipe = self._wipe and self._wipe.draw(canvas)
        if toast:
            draw_message(canvas, toast, scenes[-1].toast_y, theme.INK)
        if warning:
            draw_message(canvas, warning, 0, theme.BRICK)
        reach = self._wipe.reach if self._wipe else None
        changed = self._compositor.paint(self.display.surface, canvas.layers, reach)
        if changed:
            self.display.window.flip()
        return changed

    def _draw_backdrop(self, view: Scenery) -> None:
        canvas, before = self.canvas, self.backdrops.view
        picture = self.backdrops.get(view, canvas.size, canvas.high_contrast, self.resizing)
        if before and before != self.backdrops.view:  # it may arrive later than its scene
            self.wipe()
        canvas.place(picture, 0, 0)
        unseen = self._wipe and not self._wipe.begun  # and that frame has a new screen to set up
        if self.backdrops.view and not (self.resizing or unseen):
            draw_wildlife(canvas, self.backdrops.view, self.ambient_clock)
        if self._expected and not self.resizing:
            self.backdrops.prepare(self._expected, canvas.size, canvas.high_contrast)
        self._expected = None
