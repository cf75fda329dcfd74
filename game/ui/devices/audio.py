"""Sound effects. Without a sound device the game is silent."""

from threading import Thread

import pygame

from game.resources import ASSETS
from game.settings import Settings

PLAY_NOTES = 16


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._opener = Thread(target=self._open)

    def start(self) -> None:
        """Opening a device can take a tenth of a second, so it happens beside the frames."""
        self._opener.start()

    def play(self, name: str, settings: Settings) -> None:
        sound = self._sounds.get(name)
        if sound and settings.volume and not settings.muted:
            sound.set_volume((settings.volume / 100) ** 1.5)  # nearer to how loudness is heard
            sound.play()

    def stop(self) -> None:
        if self._sounds:
            pygame.mixer.fadeout(80)

    def close(self) -> None:
        if self._opener.is_alive():
            self._opener.join()

    def _open(self) -> None:
        try:
            pygame.mixer.init(44100, channels=1, buffer=1024, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(16)
        files = (ASSETS / "sounds").glob("*.wav")
        self._sounds = {file.stem: pygame.mixer.Sound(file) for file in files}
