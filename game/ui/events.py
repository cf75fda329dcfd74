"""Hands the window's events to the front scene, and keeps the keys that work everywhere."""

from math import dist
from pathlib import Path

import pygame
from pygame.event import Event

from game.language import tr
from game.ui import routes
from game.ui.devices import commands
from game.ui.devices.commands import Command
from game.ui.devices.keyboard import Key, read_key
from game.ui.drawing.theme import Point
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.text_field import TextField

_DOUBLE_CLICK = 0.3
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Events:
    def __init__(self, app: App) -> None:
        self._app = app
        self._last_press: tuple[Scene, Point, float] | None = None
        self._typing = False

    def handle(self, event: Event) -> None:
        app = self._app
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.quit()
        elif event.type == pygame.KEYDOWN and (key := read_key(event)):
            self._on_key(key)
        elif event.type == pygame.TEXTINPUT and self._typing:
            app.scene.on_text(event.text)
        elif event.type in _MOUSE_EVENTS:
            self._on_mouse(event)
        elif event.type == pygame.MOUSEWHEEL:
            app.scene.on_wheel(-event.y)
        elif event.type == pygame.WINDOWLEAVE:
            app.mouse = None
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            app.screen.repaint()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            app.club.hurry()
        elif event.type == pygame.DROPFILE:
            routes.import_file(app, Path(event.file))

    def follow_focus(self) -> None:
        """Text input and key repeat are on only in a text field: elsewhere a press is one move."""
        typing = isinstance(self._app.scene.focused(), TextField)
        if typing != self._typing:
            self._typing = typing
            if typing:
                pygame.key.start_text_input()
                pygame.key.set_repeat(400, 35)
            else:
                pygame.key.stop_text_input()
                pygame.key.set_repeat()

    def _on_mouse(self, event: Event) -> None:
        app = self._app
        point = app.mouse = app.screen.canvas.to_stage(app.screen.display.to_pixels(event.pos))
        if event.type == pygame.MOUSEMOTION:
            app.scene.on_motion(point)
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            field = app.scene.focused()
            if isinstance(field, TextField) and field.rect.collidepoint(point):
                field.paste()
        elif event.button != pygame.BUTTON_LEFT:
            return
        elif event.type == pygame.MOUSEBUTTONUP:
            app.scene.on_release(point)
        elif not self._falls_through(point):
            app.using_keys = False
            self._last_press = (app.scene, point, app.seconds())
            app.scene.on_press(point)

    def _falls_through(self, point: Point) -> bool:
        """Whether this is the second half of a double click whose first changed the screen."""
        if self._last_press is None:
            return False
        scene, place, when = self._last_press
        quick = self._app.seconds() - when < _DOUBLE_CLICK
        return quick and scene is not self._app.scene and dist(place, point) < 4

    def _on_key(self, key: Key) -> None:
        self._app.using_keys = True
        field = self._app.scene.focused()
        if not (isinstance(field, TextField) and field.edit(key)):
            self._offer(commands.on_key(key.chord))

    def _offer(self, meanings: list[Command]) -> None:
        """A press does one thing: the first of its meanings that the scene has, or a shared one."""
        if not any(map(self._app.scene.on_command, meanings)):
            for command in meanings:
                self._on_shared(command)

    def _on_shared(self, command: Command) -> None:
        app, settings = self._app, self._app.settings
        match command:
            case Command.HELP:
                routes.how_to_play(app)
            case Command.SPEECH:
                app.change_settings(speech=not settings.speech)
                app.tell(tr("Spoken play is off.") if settings.speech else tr("Spoken play is on."))
            case Command.FULL_SCREEN:
                app.change_settings(full_screen=not settings.full_screen)
            case Command.MUTE:
                app.change_settings(muted=not settings.muted)
                app.audio.stop()
                app.tell(tr("Sound on") if settings.muted else tr("Sound off"))
            case Command.SAY_SCREEN:
                app.announce_scene()
            case Command.QUIT:
                app.quit()
