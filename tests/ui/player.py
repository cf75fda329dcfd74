"""The driver, without a display, and with what the tests need to read the screen."""

import os
import time
from unittest.mock import patch

import pygame

from game.engine.cards import DRAW
from tools.driver import Driver


class Player(Driver):
    tick = 0.0001  # what each step of a job takes, however busy the machine is
    _worked = 0.0

    def __init__(self, folder, **options):
        with patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
            super().__init__(folder, **options)

    def work_clock(self):
        self._worked += self.tick
        return self.seconds + self._worked

    @property
    def scene(self):
        return self.app.scene

    @property
    def scene_name(self):
        return type(self.scene).__name__

    @property
    def text(self):
        return " ".join(label.text for label in self.app.renderer.canvas.labels)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def until(self, condition):
        """Keep the game running, in its own time and in real time, until `condition` holds."""
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, self.text
            self.frame(0.02)
            time.sleep(0.001)

    def until_shown(self, words):
        self.until(lambda: words in self.text)

    def fill(self, *texts):
        """Type over each line of a form from the focused one on, and send it."""
        for text in texts:
            self.press("Ctrl+A")
            self.type(text)
            self.press("Enter")

    def place_of(self, move):
        """The rank's corner of a card, which nothing covers, or the deck."""
        tableau = self.scene.play.tableau
        rect = (tableau.layout.deck if move is DRAW else tableau.poses[move]).rect
        return rect.x + 20, rect.y + 18
