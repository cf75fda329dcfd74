"""The stack of scenes, and the services they share."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from game.settings import Settings
from game.storage.session import Session
from game.ui.devices.audio import Audio
from game.ui.devices.display import Display
from game.ui.devices.speech import Speech
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import Timeline
from game.ui.shell.analysis import Analysis
from game.ui.shell.club_link import ClubLink
from game.ui.shell.jobs import Jobs
from game.ui.shell.scene import Scene, on_show
from game.ui.shell.screen import Screen


class App:
    def __init__(
        self, session: Session, display: Display, seconds: Callable[[], float] = perf_counter
    ) -> None:
        self.session = session
        self.seconds = seconds
        self.timeline = Timeline(self._update)
        self.jobs = Jobs()
        self.screen = Screen(display, session.settings, self.timeline, self.jobs)
        self.audio = Audio()
        self.speech = Speech()
        self.analysis = Analysis(session.store, self.jobs)
        self.club = ClubLink(self)
        self.scenes: list[Scene] = []
        self.mouse: Point | None = None
        self.using_keys = True
        self.running = True
        self.toast: str | None = None
        self.toast_until = 0.0
        self.apply_settings()

    @property
    def settings(self) -> Settings:
        return self.session.settings

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._change(len(self.scenes), scene)

    def pop(self) -> None:
        self._change(len(self.scenes) - 1, None)

    def replace(self, scene: Scene) -> None:
        self._change(len(self.scenes) - 1, scene)

    def push_over_hub(self, scene: Scene) -> None:
        self._change(1 + max(i for i, each in enumerate(self.scenes) if each.hub), scene)

    def push_over_menu(self, scene: Scene) -> None:
        self._change(1, scene)

    def reload(self) -> None:
        """An import or a sync has changed the saved data."""
        self.apply_settings()
        for scene in self.scenes:
            scene.reload()

    def quit(self) -> None:
        self.running = False

    def change_settings(self, **changes: Any) -> None:
        self.session.change_settings(**changes)
        self.apply_settings()

    def apply_settings(self) -> None:
        self.timeline.speed = self.settings.speed
        self.screen.display.set_full_screen(self.settings.full_screen)

    def sound(self, name: str) -> None:
        self.audio.play(name, self.settings)

    def say(self, text: str) -> None:
        if self.settings.speech:
            self.speech.say(text)

    def tell(self, text: str) -> None:
        """A passing message, shown for long enough to read, and spoken."""
        self.toast, self.toast_until = text, self.seconds() + 1.6 + len(text) / 25
        self.say(text)

    def announce_scene(self) -> None:
        if self.settings.speech:
            focused = self.scene.focused()
            self.say(f"{self.scene.summary()} {focused.spoken() if focused else ''}")

    def close(self) -> None:
        for scene in self.scenes:
            scene.close()
        self.club.close()
        self.screen.backdrops.wait()
        self.speech.close()
        self.audio.close()

    def _update(self) -> None:
        for scene in on_show(self.scenes):
            if scene in self.scenes:  # an earlier one's step may have closed it
                scene.update()

    def _change(self, kept: int, added: Scene | None) -> None:
        leaving, self.scenes = self.scenes[kept:], self.scenes[:kept]
        for scene in leaving:
            scene.close()
        arriving = [added] if added else []
        self.scenes += arriving
        if not all(scene.overlay for scene in leaving + arriving):
            self.timeline.cancel_cues()
            self.screen.wipe()
        self.toast = None
        self.scene.refresh()
        if added:
            added.open()
        self.announce_scene()
