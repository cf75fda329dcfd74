"""Gamepads, as presses and releases of named buttons. A stick is a D-pad, and a trigger a button.

SDL is called directly: pygame's wrapper is experimental, and does not say which family a gamepad
is of. Nothing here runs until `start`.
"""

from collections.abc import Iterator
from ctypes import c_void_p
from typing import NamedTuple

import pygame
from pygame.event import Event

from game.ui.devices import sdl
from game.ui.devices.commands import Pad

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "Select",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "LT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "RT"}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: ("Left", "Right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("Up", "Down"),
}
# Shares of an axis's travel. The gap between them keeps a trembling thumb from pressing twice.
_PRESSED, _RELEASED = 0.6, 0.35
_SUBSYSTEM = 0x2000  # SDL_INIT_GAMECONTROLLER
# By SDL_GameControllerType.
_FAMILIES = dict.fromkeys((3, 4, 7), Pad.PLAYSTATION) | dict.fromkeys((5, 11, 12, 13), Pad.NINTENDO)
# SDL reports each movement twice: once as a joystick's, and once as a gamepad's.
EVENTS = frozenset(range(pygame.JOYAXISMOTION, pygame.FINGERDOWN))
_BUTTON_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)


class Push(NamedTuple):
    button: str
    down: bool
    family: Pad


class _Gamepad:
    def __init__(self, handle: c_void_p) -> None:
        self.handle = handle
        self.family = _FAMILIES.get(sdl.core().SDL_GameControllerGetType(handle), Pad.XBOX)
        self._axes: dict[int, float] = {}
        self._held: dict[int, str] = {}  # by axis

    def move(self, axis: int, value: float) -> Iterator[Push]:
        self._axes[axis] = value
        for each, held in list(self._held.items()):
            if abs(self._axes[each]) < _RELEASED or self._button(each) != held:
                del self._held[each]
                yield Push(held, False, self.family)
        if axis in _STICK:  # a slanting push is one direction, never two
            axis = max(_STICK, key=lambda each: abs(self._axes.get(each, 0)))
            if self._held.keys() & _STICK.keys():
                return
        if axis not in self._held and abs(self._axes.get(axis, 0)) > _PRESSED:
            self._held[axis] = self._button(axis)
            yield Push(self._held[axis], True, self.family)

    def _button(self, axis: int) -> str:
        return TRIGGERS.get(axis) or _STICK[axis][self._axes[axis] > 0]


class Gamepads:
    def __init__(self) -> None:
        self.started = False
        self._open: dict[int, _Gamepad] = {}  # by SDL's instance id

    @property
    def connected(self) -> bool:
        return bool(self._open)

    def start(self) -> None:
        """SDL then announces the gamepads that are there. If it cannot, there are none."""
        self.started = True
        sdl.core().SDL_InitSubSystem(_SUBSYSTEM)

    def read(self, event: Event) -> list[Push]:
        """What one of `EVENTS` pressed and released."""
        gamepad = self._open.get(getattr(event, "instance_id", -1))
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._add(event.device_index)
        elif gamepad is None:
            pass
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            sdl.core().SDL_GameControllerClose(self._open.pop(event.instance_id).handle)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _STICK | TRIGGERS:
            return list(gamepad.move(event.axis, event.value / 32767))
        elif event.type in _BUTTON_EVENTS and event.button in BUTTONS:
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            return [Push(BUTTONS[event.button], down, gamepad.family)]
        return []

    def _add(self, index: int) -> None:
        core = sdl.core()
        instance = core.SDL_JoystickGetDeviceInstanceID(index)
        if instance not in self._open and (handle := core.SDL_GameControllerOpen(index)):
            self._open[instance] = _Gamepad(c_void_p(handle))
