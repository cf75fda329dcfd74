"""A window for the wait while a long record from an older release is upgraded."""

from time import perf_counter
from typing import Self

import pygame
from pygame import FRect

from game.language import tr
from game.ui.devices.display import TITLE, open_window
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.compositor import Compositor

UNNOTICED_SECONDS = 0.3
_BAR = FRect(144, 330, 512, 16)


class UpgradeCancelledError(Exception):
    """The player closed the window. The next launch does what is left."""


class UpgradeWindow:
    """It opens only if the wait is long enough to notice."""

    def __init__(self) -> None:
        self._due = perf_counter() + UNNOTICED_SECONDS
        self.window: pygame.Window | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._due = float("inf")  # the game's own window has the events from here on
        if self.window:
            self.window.destroy()

    def show(self, done: float) -> None:
        """`done` is from 0 to 1. Raises UpgradeCancelledError."""
        if perf_counter() < self._due:
            return
        self._due = perf_counter() + UNNOTICED_SECONDS / 3
        if not self.window:
            size = theme.STAGE_WIDTH, theme.STAGE_HEIGHT
            self.window = open_window(TITLE, size, resizable=False)
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            raise UpgradeCancelledError
        surface = self.window.get_surface()
        canvas = Canvas(surface.size)
        canvas.box(canvas.bounds, theme.PINE)
        canvas.box(FRect(110, 200, 580, 190), theme.CREAM, 14)
        # Translators: shown once, while a new version of the game converts a long record.
        canvas.text(tr("Updating your record"), (_BAR.x, 248), theme.TITLE, theme.PINE, width=512)
        canvas.text(tr("One moment…"), (_BAR.x, 296), theme.BODY, theme.INK, width=512)
        canvas.box(_BAR, theme.SAND, 8)
        canvas.box(FRect(_BAR.topleft, (max(_BAR.h, _BAR.w * done), _BAR.h)), theme.FAIRWAY, 8)
        Compositor().paint(surface, canvas.layers)
        self.window.flip()
