"""Plays the real scenes through SDL's event queue, on a clock that the caller advances."""

import struct
from collections.abc import Iterable
from ctypes import create_string_buffer
from datetime import UTC, datetime
from pathlib import Path
from time import perf_counter
from typing import Any

import pygame
from pygame.event import Event

from game.engine.cards import DRAW, JOKER, Move
from game.engine.hint import hint
from game.engine.hole import Hole
from game.engine.position import Position
from game.launch import Launch
from game.modes.game import Game
from game.play.players import Players
from game.play.profile import Profile
from game.play.session import Session
from game.storage.store import Store
from game.ui.devices import sdl
from game.ui.devices.display import Display, start_video
from game.ui.devices.stray import PAUSE
from game.ui.drawing.theme import Point
from game.ui.loop import FRAME, Loop
from game.ui.router import Router
from game.ui.shell.app import App
from game.ui.start import open_scenes
from game.ui.table.card_table import CardTable

NOON = datetime(2027, 3, 14, 12, tzinfo=UTC)
_KEY_NAMES = {"Enter": "return", "Esc": "escape", "PgUp": "page up", "PgDn": "page down"}
_MODIFIERS = {
    "Ctrl": pygame.KMOD_LCTRL,
    "Cmd": pygame.KMOD_LGUI,
    "Shift": pygame.KMOD_LSHIFT,
    "Alt": pygame.KMOD_LALT,
}
_TOUCH_MOUSE = 0xFFFFFFFF  # SDL_TOUCH_MOUSEID
_DELIBERATE = PAUSE + 0.05  # seconds between clicks


class Driver:
    def __init__(
        self,
        folder: Path,
        size: tuple[int, int] = (800, 600),
        now: datetime = NOON,
        settings: dict[str, Any] | None = None,
        **launch: Any,
    ) -> None:
        start_video()
        self.now, self.seconds = now, 0.0
        players = Players(folder)
        profile = Profile(players, players.latest(), lambda: self.now)
        session = profile.session
        session.change_settings(**(settings or {}), window=size)
        display = Display(session.settings)
        display.window.size = size
        self.app = App(profile, display, Router, lambda: self.seconds, self.work_clock)
        self.loop = Loop(self.app)
        self._closed = False
        pygame.event.clear()
        open_scenes(self.app, Launch(folder, **launch))
        self.frame()

    def work_clock(self) -> float:
        """It decides how much of a job fits in a frame."""
        return perf_counter()

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self.app.close()
            self.app.renderer.display.window.destroy()

    @property
    def session(self) -> Session:
        return self.app.session

    @property
    def store(self) -> Store:
        return self.session.store

    @property
    def hole(self) -> Hole:
        assert isinstance(self.app.scene, CardTable)
        hole: Hole = self.app.scene.play.hole
        return hole

    @property
    def position(self) -> Position:
        return self.hole.position

    @property
    def surface(self) -> pygame.Surface:
        return self.app.renderer.display.surface

    def frame(self, seconds: float = FRAME) -> bool:
        self.seconds += seconds
        return self.loop.frame()

    def settle(self) -> None:
        self.frame()
        for _ in range(20_000):
            if self.loop.at_rest:
                return
            self.app.renderer.backdrops.wait()
            self.frame(0.05)
        raise AssertionError("the screen never came to rest")

    def post(self, kind: int, **details: Any) -> None:
        pygame.event.post(Event(kind, **details))

    def press(self, *keys: str) -> None:
        """Keys such as ``Space`` or ``Ctrl+Z``, with a frame after each."""
        for key in keys:
            *modifiers, name = key.split("+")
            scancode = getattr(pygame, f"KSCAN_{name}", 0)
            code = pygame.key.key_code(_KEY_NAMES.get(name, name.lower()))
            mod = sum(_MODIFIERS[modifier] for modifier in modifiers)
            self.post(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod)
            self.post(pygame.KEYUP, key=code, scancode=scancode, mod=mod)
            self.frame()

    def mouse(self, kind: int, point: Point) -> None:
        self.post(kind, pos=self.app.renderer.canvas.to_window(point), button=pygame.BUTTON_LEFT)

    def click_at(self, point: Point, after: float = _DELIBERATE) -> None:
        self.seconds += after
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, point)
        self.frame()

    def click(self, *ids: str) -> None:
        for control_id in ids:
            self.click_at(self.centre_of(control_id))

    def finger(self, kind: int, point: Point) -> None:
        """The mouse event that SDL makes of a finger's."""
        x, y = self.app.renderer.canvas.to_window(point)
        pressed = kind != pygame.MOUSEBUTTONUP
        event = struct.pack("4I4B2i", kind, 0, 0, _TOUCH_MOUSE, 1, pressed, 0, 0, x, y)
        sdl.core().SDL_PushEvent(create_string_buffer(event, 56))

    def tap_at(self, point: Point, after: float = _DELIBERATE, held: float = 0.08) -> None:
        self.seconds += after
        self.finger(pygame.MOUSEMOTION, point)
        self.finger(pygame.MOUSEBUTTONDOWN, point)
        self.frame()
        self.finger(pygame.MOUSEBUTTONUP, point)
        self.frame(held)

    def tap(self, *ids: str) -> None:
        for control_id in ids:
            self.tap_at(self.centre_of(control_id))

    def centre_of(self, control_id: str) -> Point:
        controls = {
            each.id: each for whole in self.app.scene.controls() for each in (whole, *whole.parts())
        }
        assert control_id in controls, f"no {control_id!r} among {list(controls)}"
        return controls[control_id].rect.center

    def play(self, moves: Iterable[Move]) -> None:
        """By the number keys, so under Relaxed a move must be its column's lowest fit."""
        for move in moves:
            column = None if move is DRAW else self.position.column_of(move)
            self.press("J" if move == JOKER else "Space" if column is None else str(column + 1))

    def open_game(self, game: Game) -> None:
        """Put it in the place of whatever waits in its slot, and open it."""
        self.store.save_game(game.slot, game, [])
        self.app.routes.resume(game.slot)
        self.frame()

    def play_out(self) -> None:
        """Take the longest run each time to the end of the hole, without asking for a hint."""
        while move := hint(self.position):
            before = self.hole
            self.play([move])
            assert self.hole != before, f"{move} was not played"
