"""Plays the real scenes through SDL's event queue, on a clock that the test controls."""

import os
from datetime import UTC, datetime

import pygame
from pygame.event import Event

from game.engine.cards import DRAW
from game.engine.hint import hint
from game.launch import Launch
from game.session import Session
from game.storage.store import Store
from game.ui.app import App
from game.ui.display import Display, start_video
from game.ui.loop import FRAME, Loop
from game.ui.start import open_scenes

NOON = datetime(2027, 3, 14, 12, tzinfo=UTC)
_KEY_NAMES = {"Enter": "return", "Esc": "escape", "PgUp": "page up", "PgDn": "page down"}
_MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL, "Cmd": pygame.KMOD_LGUI, "Shift": pygame.KMOD_LSHIFT}


class Player:
    def __init__(self, folder, size=(800, 600), now=NOON, settings=None, **launch):
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        start_video()
        del os.environ["SDL_VIDEODRIVER"]  # child processes must find a real display
        self.now, self.seconds = now, 0.0
        self.store = Store(folder)
        self.session = Session(self.store, lambda: self.now)
        if settings:
            self.session.change_settings(**settings)
        display = Display(self.session.settings)
        display.window.size = size
        self.app = App(self.session, display, lambda: self.seconds)
        self.loop = Loop(self.app)
        self.closed = False
        pygame.event.clear()
        open_scenes(self.app, Launch(folder, **launch))
        self.frame()

    def close(self):
        if not self.closed:
            self.closed = True
            self.app.close()
            self.app.screen.display.window.destroy()
            self.store.close()

    @property
    def scene(self):
        return self.app.scene

    @property
    def scene_name(self):
        return type(self.scene).__name__

    @property
    def position(self):
        return self.scene.play.position

    @property
    def hole(self):
        return self.scene.play.hole

    @property
    def surface(self):
        return self.app.screen.display.surface

    @property
    def text(self):
        return " ".join(label.text for label in self.app.screen.canvas.labels)

    def frame(self, seconds=FRAME):
        self.seconds += seconds
        return self.loop.frame()

    def settle(self):
        self.frame()
        for _ in range(20_000):
            if self.loop.settled:
                return
            self.app.screen.backdrops.wait()
            self.frame(0.05)
        raise AssertionError("the screen never came to rest")

    def post(self, kind, **details):
        pygame.event.post(Event(kind, **details))

    def press(self, *keys):
        for key in keys:
            *modifiers, name = key.split("+")
            scancode = getattr(pygame, f"KSCAN_{name}", 0)
            code = pygame.key.key_code(_KEY_NAMES.get(name, name.lower()))
            mod = sum(_MODIFIERS[modifier] for modifier in modifiers)
            self.post(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod)
            self.frame()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def mouse(self, kind, point):
        self.post(kind, pos=self.app.screen.canvas.to_window(point), button=pygame.BUTTON_LEFT)

    def click_at(self, point, after=0.35):
        self.seconds += after
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, point)
        self.frame()

    def control(self, label):
        return next(each for each in self.scene.controls() if label in (each.label, each.name))

    def click(self, *labels):
        for label in labels:
            self.click_at(self.control(label).rect.center)

    def place_of(self, move):
        """The rank's corner of a card, which nothing covers, or the deck."""
        board = self.scene.play.board
        rect = (board.layout.deck if move is DRAW else board.poses[move]).rect
        return rect.x + 20, rect.y + 18

    def key_for(self, move):
        return "Space" if move is DRAW else str(self.position.column_of(move) + 1)

    def play(self, moves):
        for move in moves:
            self.press(self.key_for(move))

    def play_out(self):
        """Follow the hints to the end of the hole, without asking the game for any."""
        while move := hint(self.position):
            self.press(self.key_for(move))
