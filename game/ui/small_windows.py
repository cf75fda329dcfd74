"""Windows shown without the game: why it cannot run, and the progress of a long upgrade."""

from time import perf_counter, sleep
from typing import Self

import pygame
from pygame import Rect

from game.language import tr
from game.ui.devices.commands import Command
from game.ui.devices.display import TITLE, open_window, to_pixels
from game.ui.devices.gamepad import BUTTONS, Gamepads
from game.ui.devices.keyboard import read_key
from game.ui.drawing import fonts, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.compositor import Compositor
from game.ui.drawing.region import REST, STAGE, Region
from game.ui.widgets.controls import Look, button, row
from game.work import finish

UNNOTICED_SECONDS = 0.3
_PATIENCE = 60  # seconds, so that an unattended launch still ends
_SIZE = theme.STAGE_WIDTH, theme.STAGE_HEIGHT
_NOTICE, _PROGRESS = STAGE.centred(580, 320), STAGE.centred(580, 190)


def show_notice(title: str, message: str) -> None:
    window = open_window(f"{TITLE}: {title}", _SIZE, resizable=False)
    if not fonts.can_draw(message):  # it may name a folder
        finish(fonts.find_fonts())
    canvas = _blank_paper(window, _NOTICE)
    heading, body, footer = _NOTICE.inset(34, 14).rows(68, REST, 60)
    canvas.write(title, heading, theme.TITLE, theme.PINE)
    canvas.flow(message, body, theme.BODY, theme.INK)
    close = button("close", tr("Close"), window.destroy, Command.CONFIRM, Look.MAIN)
    row([close], footer, "right")
    close.draw(canvas, hovered=False)
    close.draw_focus(canvas)
    gamepads = Gamepads()
    gamepads.start()
    until, stale = perf_counter() + _PATIENCE, True
    while perf_counter() < until:
        if stale:
            _present(window, canvas)
        events = pygame.event.get()
        for event in events:
            gamepads.read(event)  # which opens each one, so that its buttons are reported
        if any(_dismisses(event, window, canvas.area(close.rect)) for event in events):
            break
        stale = any(event.type == pygame.WINDOWEXPOSED for event in events)
        sleep(0.03)
    close.activate()


def _dismisses(event: pygame.event.Event, window: pygame.Window, close: Rect) -> bool:
    if event.type == pygame.KEYDOWN:
        key = read_key(event)
        return key is not None and key.chord in Command.CONFIRM.keys + Command.BACK.keys
    if event.type == pygame.CONTROLLERBUTTONDOWN:
        return BUTTONS.get(event.button) in (Command.CONFIRM.button, Command.BACK.button)
    if event.type == pygame.MOUSEBUTTONUP:
        return close.collidepoint(to_pixels(event.pos, window, window.get_surface()))
    return event.type == pygame.QUIT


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
            self.window = open_window(TITLE, _SIZE, resizable=False)
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            raise UpgradeCancelledError
        canvas = _blank_paper(self.window, _PROGRESS)
        heading, note, bar = _PROGRESS.inset(34, 19).rows(48, 34, 16, gap=12)
        # Translators: shown once, while a new version of the game converts a long record.
        canvas.write(tr("Updating your record"), heading, theme.TITLE, theme.PINE)
        canvas.write(tr("One moment…"), note, theme.BODY, theme.INK)
        canvas.box(bar, theme.SAND, 8)
        canvas.box(bar.columns(max(bar.h, bar.w * done))[0], theme.FAIRWAY, 8)
        _present(self.window, canvas)


def _blank_paper(window: pygame.Window, paper: Region) -> Canvas:
    canvas = Canvas(window.get_surface().size)
    canvas.box(canvas.bounds, theme.PINE)
    canvas.box(paper, theme.CREAM, 14)
    return canvas


def _present(window: pygame.Window, canvas: Canvas) -> None:
    Compositor().paint(window.get_surface(), canvas.layers)
    window.flip()
