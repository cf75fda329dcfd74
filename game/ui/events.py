"""Turns the window's events into commands for the front scene, and keeps the shared commands."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf
from pathlib import Path

import pygame
from pygame.event import Event

from game.language import tr
from game.ui.devices import commands, gamepad
from game.ui.devices.commands import ARROWS, Command, Pad
from game.ui.devices.gamepad import Gamepads, Push
from game.ui.devices.keyboard import Key, read_key
from game.ui.devices.sdl import dropped_files
from game.ui.devices.stray import Echoes, Wheel
from game.ui.shell import pointer
from game.ui.shell.app import App
from game.ui.shell.base_scene import BaseScene
from game.ui.shell.keypad import Keypad
from game.ui.shell.pointer import Pointer
from game.ui.widgets.text_field import REPEATING_KEYS, TextField

_FIRST_REPEAT, _KEY_REPEAT, _PAD_REPEAT = 0.4, 0.035, 0.12
_GAMEPADS_BY = 1.0  # seconds after the first frame, even if the screen is still moving
_AWAKE_FOR = 600  # seconds after a gamepad's press, which the desktop does not count as use
# Any event that is let through counts as use, and wakes the course and the music.
_NOT_INPUT = (pygame.DROPTEXT, pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED)


@dataclass
class _Repeat:
    """A held key or button that acts again. It belongs to the scene in which it went down."""

    held: int | str  # a scancode or a button
    action: Callable[[], object]
    scene: BaseScene
    due: float
    interval: float


class Events:
    def __init__(self, app: App) -> None:
        self._app = app
        self.away = False  # whether the player has gone to another window
        self._gamepads = Gamepads()
        self._first_frame: float | None = None
        self._echoes = Echoes(app.seconds)
        self._pointer = Pointer(app, self._echoes)
        self._wheel = Wheel(app.seconds)
        self._repeat: _Repeat | None = None
        self._typing = False
        self._command_key: int | None = None  # while the key that gave a command is still down
        self._awake_until = inf
        commands.use_pad(None)
        pygame.event.set_blocked(_NOT_INPUT)

    @property
    def waiting(self) -> bool:
        """Whether `read` will soon have something to do even if no event comes."""
        return self._repeat is not None or not self._gamepads.started

    def read(self, before: Callable[[], object]) -> bool:
        """Act on all that has come, after calling `before`. Says whether anything had."""
        self._keep_time()
        self._echoes.next_frame()
        pygame.event.pump()
        actions = [partial(self._app.routes.import_file, path) for path in dropped_files()]
        # A gamepad's press comes before the key or the click that may be its echo.
        events = pygame.event.get(pump=False)
        for event in sorted(events, key=lambda each: each.type not in gamepad.EVENTS):
            actions += self._actions(event)
        if not actions and self._repeat and self._app.seconds() >= self._repeat.due:
            self._repeat.due = self._app.seconds() + self._repeat.interval
            actions.append(partial(self._act_again, self._repeat))
        if actions:
            before()
        for action in actions:
            self._pointer.follow_scene()
            action()
        return bool(actions)

    def follow_focus(self) -> None:
        """Text input is on only in a text field: elsewhere an input method would take the keys."""
        typing = self._app.scene.text_field() is not None
        if typing != self._typing:
            self._typing = typing
            if typing:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def _keep_time(self) -> None:
        app, now = self._app, self._app.seconds()
        if self._first_frame is None:
            self._first_frame = now
        elif not self._gamepads.started:
            if not app.timeline.moving or now - self._first_frame > _GAMEPADS_BY:
                self._gamepads.start()
        elif now > self._awake_until:
            self._awake_until = inf
            pygame.display.set_allow_screensaver(True)

    def _actions(self, event: Event) -> list[partial[None]]:
        """A drifting stick sends events without end, and they must not count as input."""
        if event.type not in gamepad.EVENTS:
            return [partial(self._handle, event)]
        actions = [
            partial(self._on_push, event.instance_id, push) for push in self._gamepads.read(event)
        ]
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            actions.append(partial(self._on_unplugged))
        return actions

    def _handle(self, event: Event) -> None:
        app = self._app
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.quit()
        elif event.type == pygame.KEYDOWN:
            self._on_key(event)
        elif event.type == pygame.KEYUP:
            self._on_release(event.scancode)
        elif event.type == pygame.TEXTINPUT and self._typing and self._command_key is None:
            app.scene.on_text(event.text)
        elif event.type in pointer.EVENTS:
            self._pointer.handle(event)
        elif event.type == pygame.MOUSEWHEEL:
            self._wheel.roll(-event.y, app.scene.on_wheel)
        elif event.type == pygame.WINDOWLEAVE:
            app.mouse = None
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            app.renderer.repaint()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self.away = False
            app.club.hurry()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.away, self._repeat = True, None
            self._pointer.let_go()
        elif event.type == pygame.DROPFILE:
            app.routes.import_file(Path(event.file))

    def _on_key(self, event: Event) -> None:
        self._command_key = event.scancode
        self._echoes.press(None, event.scancode, partial(self._press_key, event))

    def _press_key(self, event: Event) -> None:
        app, key, self._repeat = self._app, read_key(event), None
        if key:
            self._use(None)
        field = app.scene.text_field()
        if isinstance(app.scene, Keypad) and _types(key, text := getattr(event, "unicode", "")):
            app.pop()  # there is a real keyboard after all
            app.scene.on_text(text)
        elif key is None or (field and field.edit(key)):
            self._command_key = None
            if key and key.name in REPEATING_KEYS and field:
                self._hold(event.scancode, partial(field.edit, key), _KEY_REPEAT)
        elif not (key.chord == commands.MAC_FULL_SCREEN and not app.settings.full_screen):
            # From a window, that key is answered by the menu that SDL gives the program.
            self._offer(commands.on_key(key.chord))

    def _on_push(self, gamepad_id: int, push: Push) -> None:
        if not push.down:
            self._on_release(push.button)
            return
        app, meanings = self._app, commands.on_button(push.button)
        self._repeat, self._awake_until, app.mouse = None, app.seconds() + _AWAKE_FOR, None
        pygame.display.set_allow_screensaver(False)
        pygame.mouse.set_visible(False)
        self._use(push.family)
        if any(command in ARROWS for command in meanings):
            self._hold(push.button, partial(self._offer, meanings), _PAD_REPEAT)
        self._echoes.press(gamepad_id, push.button, partial(self._press_button, meanings))

    def _press_button(self, meanings: list[Command]) -> None:
        app = self._app
        if Command.CONFIRM in meanings and isinstance(field := app.scene.focused(), TextField):
            app.push(Keypad(app, field))
        else:
            self._offer(meanings)

    def _on_unplugged(self) -> None:
        self._repeat = None
        if commands.pad_in_use() and not self._gamepads.connected:
            self._use(None)
            self._app.tell(tr("The gamepad is disconnected."))

    def _use(self, pad: Pad | None) -> None:
        """Caps, prompts and the table's marker follow whatever was pressed last."""
        commands.use_pad(pad)
        self._app.using_keys = True

    def _hold(self, held: int | str, action: Callable[[], object], interval: float) -> None:
        due = self._app.seconds() + _FIRST_REPEAT
        self._repeat = _Repeat(held, action, self._app.scene, due, interval)

    def _act_again(self, repeat: _Repeat) -> None:
        if repeat.scene is self._app.scene:
            repeat.action()
        else:
            self._repeat = None

    def _on_release(self, held: int | str) -> None:
        self._echoes.release(held)
        if self._repeat and self._repeat.held == held:
            self._repeat = None
        if self._command_key == held:
            self._command_key = None

    def _offer(self, meanings: list[Command]) -> None:
        """A press does one thing: the first of its meanings that the scene has, or a shared one."""
        scene = self._app.scene
        if not any(map(scene.on_command, meanings)):
            for command in meanings:
                self._on_shared(command)
        if Command.CONFIRM in meanings and self._app.scene is not scene:
            self._app.scene.after_confirm()

    def _on_shared(self, command: Command) -> None:
        app, settings = self._app, self._app.settings
        match command:
            case Command.HELP:
                app.routes.how_to_play()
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


def _types(key: Key | None, text: str) -> bool:
    """Whether a key typed a character. Space is left to press the marked button."""
    return bool(text.strip()) and text.isprintable() and not (key and key.ctrl)
