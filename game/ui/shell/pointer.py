"""The mouse, or a finger, on the front scene. SDL reports the first finger as a mouse."""

import pygame
from pygame.event import Event

from game.ui.devices import commands
from game.ui.devices.stray import Echoes, RepeatedClick
from game.ui.drawing.theme import Point
from game.ui.shell.app import App
from game.ui.shell.base_scene import BaseScene
from game.ui.shell.keypad import Keypad
from game.ui.widgets.text_field import TextField

EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Pointer:
    def __init__(self, app: App, echoes: Echoes) -> None:
        self._app = app
        self._echoes = echoes
        self._clicks = RepeatedClick(app.seconds)
        self._held_in: BaseScene | None = None

    def handle(self, event: Event) -> None:
        app, finger = self._app, getattr(event, "touch", False)
        point = app.mouse = app.renderer.canvas.to_stage(app.renderer.display.to_pixels(event.pos))
        if event.type == pygame.MOUSEMOTION:
            pygame.mouse.set_visible(not finger)
            self._clicks.move(point)
            app.scene.on_motion(point)
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            field = app.scene.focused()
            if isinstance(field, TextField) and field.rect.collidepoint(point):
                field.paste()
        elif event.button != pygame.BUTTON_LEFT:
            return
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._echoes.press(None, self, lambda: self._press(point))
        else:
            self._echoes.release(self)
            self._release(point, finger)

    def follow_scene(self) -> None:
        """A press does not outlast the screen on which it began."""
        if self._held_in not in (None, self._app.scene):
            self.let_go()

    def let_go(self) -> None:
        """End a press whose release will not come, or will come to another screen."""
        if self._held_in and self._held_in in self._app.scenes:
            self._held_in.let_go()
        self._held_in = None
        self._clicks.release()

    def _press(self, point: Point) -> None:
        app, scene = self._app, self._app.scene
        if self._held_in:
            self.let_go()
        control = scene.control_at(point)
        if self._clicks.press(point, (scene, control and control.identity)):
            app.using_keys, self._held_in = False, scene
            scene.on_press(point)

    def _release(self, point: Point, finger: bool) -> None:
        app = self._app
        if scene := self._held_in:
            self._held_in = None
            clicked = scene.clicked_at(point)
            scene.on_release(point)
            if isinstance(clicked, TextField) and (finger or clicked.keys.collidepoint(point)):
                app.push(Keypad(app, clicked))
            commands.use_pad(None, touch=finger)  # not sooner, as the buttons' widths change
        self._clicks.release()
        if finger:
            app.mouse = None  # a lifted finger is over nothing
