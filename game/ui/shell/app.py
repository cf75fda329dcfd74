"""The stack of scenes, and the services they share."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from game.jobs import Jobs
from game.play.analysis import Analysis
from game.play.players import Player
from game.play.profile import Profile
from game.play.reviews import Reviews
from game.settings import Settings
from game.ui.devices.audio import Audio
from game.ui.devices.display import Display
from game.ui.devices.speech import Speech
from game.ui.devices.system_locale import use_language
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import Timeline
from game.ui.shell.base_scene import BaseScene, on_show
from game.ui.shell.club_link import ClubLink
from game.ui.shell.renderer import Renderer
from game.ui.shell.routes import Routes


class App:
    def __init__(
        self,
        profile: Profile,
        display: Display,
        router: Callable[["App"], Routes],
        seconds: Callable[[], float] = perf_counter,
        work_clock: Callable[[], float] = perf_counter,
    ) -> None:
        self.players = profile.players
        self.routes = router(self)
        self.seconds = seconds
        self.timeline = Timeline(self._update)
        self.jobs = Jobs(work_clock)
        self.renderer = Renderer(display, profile.session.settings, self.timeline, self.jobs)
        self.audio = Audio()
        self.speech = Speech()
        self.music = "menu"
        self.speaking_until = 0.0
        self.scenes: list[BaseScene] = []
        self.mouse: Point | None = None
        self.using_keys = True
        self.running = True
        self.quit_is_blocked = False
        self.toast: str | None = None
        self.toast_until = 0.0
        self._use_record(profile)

    def _use_record(self, profile: Profile) -> None:
        """Everything that belongs to one player is made here, so none of it reaches another."""
        self.profile, self.history = profile, profile.history
        self.session = session = profile.session
        self.player = self.players.at(profile.folder)
        self.analysis = Analysis(session, self.jobs)
        self.reviews = Reviews(session, self.jobs)
        self.friends = profile.friends
        self.club = ClubLink(session, self.players, self.reload, self.seconds)
        self.apply_settings()

    @property
    def settings(self) -> Settings:
        return self.session.settings

    @property
    def scene(self) -> BaseScene:
        return self.scenes[-1]

    def push(self, scene: BaseScene) -> None:
        self._change(len(self.scenes), scene)

    def pop(self) -> None:
        self._change(len(self.scenes) - 1, None)

    def replace(self, scene: BaseScene) -> None:
        self._change(len(self.scenes) - 1, scene)

    def push_over_hub(self, scene: BaseScene) -> None:
        self._change(1 + max(i for i, each in enumerate(self.scenes) if each.hub), scene)

    def push_over_menu(self, scene: BaseScene) -> None:
        self._change(1, scene)

    def reload(self) -> None:
        """An import, a sync or a sign-in has changed the saved data."""
        self.player = self.players.at(self.player.folder)
        self.apply_settings()
        for scene in self.scenes:
            scene.refresh()

    def open_record(self, player: Player) -> None:
        """Change player, leaving no scene open. If it raises StorageError, nothing has changed."""
        profile = self.profile.open_other(player)
        self._close_record()
        self._use_record(profile)

    def quit(self, *, unsaved: bool = False) -> None:
        """Unless `unsaved` allows it, the loop asks before moves that are only in memory go."""
        self.quit_is_blocked = bool(self.profile.flush()) and not unsaved
        self.running = self.quit_is_blocked

    def change_settings(self, **changes: Any) -> None:
        self.session.change_settings(**changes)
        self.apply_settings()

    def apply_settings(self) -> None:
        use_language(self.settings.language)
        self.timeline.speed = self.settings.speed
        self.renderer.display.set_full_screen(self.settings.full_screen)

    def sound(self, name: str) -> None:
        self.audio.play(name, self.settings)

    def sound_after(self, delay: float, name: str) -> None:
        self.timeline.cue(delay, lambda: self.sound(name))

    def accent(self, delay: float, name: str) -> None:
        """A sound that marks a movement, so without the movement it is left out."""
        if not self.timeline.instant:
            self.sound_after(delay, name)

    def say(self, text: str) -> None:
        if self.settings.speech:
            self.speech.say(text)
            # Not every screen reader says when it has finished, so this allows for a slow one.
            self.speaking_until = self.seconds() + 1 + len(text) / 13

    def tell(self, text: str) -> None:
        """Show it and say it."""
        self.show(text)
        self.say(text)

    def show(self, text: str) -> None:
        """A passing message, for long enough to read."""
        self.toast, self.toast_until = text, self.seconds() + 1.6 + len(text) / 25

    def announce_scene(self) -> None:
        if self.settings.speech:
            focused = self.scene.focused()
            # This cuts off anything told as the scene opened, so it says that again.
            words = [self.toast, self.scene.summary(), focused.spoken() if focused else ""]
            self.say(" ".join(filter(None, words)))

    def close(self) -> None:
        self._close_record()
        self.renderer.backdrops.wait()
        self.speech.close()
        self.audio.close()

    def _close_record(self) -> None:
        for scene in self.scenes:
            scene.close()
        self.scenes = []
        self.jobs.cancel_all()
        self.club.close()
        self.profile.close()

    def _update(self) -> None:
        for scene in on_show(self.scenes):
            if scene in self.scenes:  # an earlier one's step may have closed it
                scene.update()

    def _change(self, kept: int, added: BaseScene | None) -> None:
        leaving, self.scenes = self.scenes[kept:], self.scenes[:kept]
        for scene in leaving:
            scene.close()
        arriving = [added] if added else []
        self.scenes += arriving
        if not all(scene.overlay for scene in leaving + arriving):
            self.timeline.cancel_cues()
            self.renderer.wipe()
        self.toast, self.music = None, self.scene.music or self.music
        self.scene.refresh()
        if added:
            added.open()
        self.announce_scene()
