"""SDL's virtual controller, which the game cannot tell from one that is plugged in."""

from ctypes import c_int16, c_void_p

import pygame

from game.ui.devices import sdl
from game.ui.devices.commands import ARROWS
from game.ui.devices.gamepad import BUTTONS, TRIGGERS
from game.ui.widgets.controls import Control

_BUTTONS = {name: number for number, name in BUTTONS.items()}
_TRIGGERS = {name: axis for axis, name in TRIGGERS.items()}
_GAME_CONTROLLER, _AXES, _BUTTON_COUNT = 1, 6, 15


class VirtualPad:
    def __init__(self, player):
        self._player, self._sdl = player, sdl.core()
        player.settle()
        self._index = self._sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTON_COUNT, 0)
        assert self._index >= 0
        self._sdl.SDL_JoystickOpen.restype = c_void_p
        self._joystick = c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        player.frame()
        for axis in TRIGGERS:
            self._move(axis, -1)
        self.tilt(0, 0)

    def unplug(self):
        if self._joystick:
            self._sdl.SDL_JoystickClose(self._joystick)
            self._sdl.SDL_JoystickDetachVirtual(self._index)
            self._joystick = None

    def hold(self, name, down=True):
        if name in _TRIGGERS:
            self._move(_TRIGGERS[name], 1 if down else -1)
        else:
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, _BUTTONS[name], down)
        self._player.frame()

    def press(self, *names):
        for name in names:
            self.hold(name)
            self.hold(name, down=False)

    def tilt(self, right, down):
        self._move(pygame.CONTROLLER_AXIS_LEFTX, right)
        self._move(pygame.CONTROLLER_AXIS_LEFTY, down)
        return self._player.frame()

    def go_to(self, control_id):
        """By the D-pad, looking again after each press, as the focus can rearrange a screen."""
        for _ in range(30):
            if not (way := ways_by_dpad(self._player.scene)[control_id]):
                return
            self.press(way[0])
        raise AssertionError(f"the D-pad never reached {control_id}")

    def choose(self, *ids):
        for control_id in ids:
            self.go_to(control_id)
            self.press("A")

    def _move(self, axis, share):
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, c_int16(round(share * 32767)))


def ways_by_dpad(scene):
    """The presses that lead to each control, without those that the scene or a control keeps."""
    usable = [control for control in scene.controls() if control.enabled]
    free = {command: way for command, way in ARROWS.items() if command not in scene.commands()}
    focused = scene.focus_among(usable)
    queue = [focused] if focused else usable[:1]  # with none in focus, an arrow goes to the first
    ways = {control.id: [] if focused else ["Right"] for control in queue}
    for here in queue:
        adjusts = type(here).adjust is not Control.adjust
        for command, (right, down) in free.items():
            there = here if right and adjusts else scene.neighbour(usable, here, right, down)
            if there.id not in ways:
                ways[there.id] = [*ways[here.id], command.button]
                queue.append(there)
    return ways
