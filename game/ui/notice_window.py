"""A window with one message, for when the game itself cannot run."""

from time import monotonic, sleep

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
from game.ui.drawing.region import REST, STAGE
from game.ui.widgets.controls import Look, button, row
from game.work import finish

_PAPER = STAGE.centred(580, 320)
_TITLE, _MESSAGE, _FOOTER = _PAPER.inset(34, 14).rows(68, REST, 60)
_PATIENCE = 60  # seconds, so that an unattended launch still ends


def show_notice(title: str, message: str) -> None:
    size = (theme.STAGE_WIDTH, theme.STAGE_HEIGHT)
    window = open_window(f"{TITLE}: {title}", size, resizable=False)
    if not fonts.can_draw(message):  # it may name a folder
        finish(fonts.find_fonts())
    canvas = Canvas(window.get_surface().size)
    canvas.box(canvas.bounds, theme.PINE)
    canvas.box(_PAPER, theme.CREAM, 14)
    canvas.write(title, _TITLE, theme.TITLE, theme.PINE)
    canvas.flow(message, _MESSAGE, theme.BODY, theme.INK)
    close = button("close", tr("Close"), window.destroy, Command.CONFIRM, Look.MAIN)
    row([close], _FOOTER, "right")
    close.draw(canvas, hovered=False)
    close.draw_focus(canvas)
    gamepads = Gamepads()
    gamepads.start()
    until, stale = monotonic() + _PATIENCE, True
    while monotonic() < until:
        if stale:
            Compositor().paint(window.get_surface(), canvas.layers)
            window.flip()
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
