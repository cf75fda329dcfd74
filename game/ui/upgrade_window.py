"""A window for the wait while a long record from an older release is upgraded."""

from time import perf_counter
from typing import Self

import pygame

from game.language import tr
from game.ui.devices.display import TITLE, open_window
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.compositor import Compositor
from game.ui.drawing.region import STAGE

UNNOTICED_SECONDS = 0.3
_PAPER = STAGE.centred(580, 190)
_TITLE, _NOTE, _BAR = _PAPER.inset(34, 19).rows(48, 34, 16, gap=12)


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
        canvas.box(_PAPER, theme.CREAM, 14)
        # Translators: shown once, while a new version of the game converts a long record.
        canvas.write(tr("Updating your record"), _TITLE, theme.TITLE, theme.PINE)
        canvas.write(tr("One moment…"), _NOTE, theme.BODY, theme.INK)
        canvas.box(_BAR, theme.SAND, 8)
        canvas.box(_BAR.columns(max(_BAR.h, _BAR.w * done))[0], theme.FAIRWAY, 8)
        Compositor().paint(surface, canvas.layers)
        self.window.flip()
