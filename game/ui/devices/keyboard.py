"""Key presses by what they mean, whatever the keyboard layout."""

import sys
from string import ascii_uppercase
from typing import NamedTuple

import pygame
from pygame.event import Event

from game.ui.devices.commands import MAC_FULL_SCREEN

_NAMED = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_SPACE: "Space",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_INSERT: "Insert",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_F1: "F1",
    pygame.K_F2: "F2",
    pygame.K_F11: "F11",
}
_DIGITS = {
    first + offset: str(offset + 1)
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for offset in range(9)
}
# Without Num Lock. The middle key then means nothing.
_KEYPAD = {
    pygame.KSCAN_KP_1: "End",
    pygame.KSCAN_KP_2: "Down",
    pygame.KSCAN_KP_3: "PgDn",
    pygame.KSCAN_KP_4: "Left",
    pygame.KSCAN_KP_5: "Clear",
    pygame.KSCAN_KP_6: "Right",
    pygame.KSCAN_KP_7: "Home",
    pygame.KSCAN_KP_8: "Up",
    pygame.KSCAN_KP_9: "PgUp",
    pygame.KSCAN_KP_0: "Insert",
    pygame.KSCAN_KP_PERIOD: "Delete",
}
_LETTERS = dict(enumerate(ascii_uppercase, pygame.K_a))
_LETTER_PLACES = dict(enumerate(ascii_uppercase, pygame.KSCAN_A))
_ASCII = range(1, 128)


class Key(NamedTuple):
    name: str
    ctrl: bool = False  # or Cmd
    shift: bool = False

    @property
    def chord(self) -> str:
        """As the table of commands writes it. Some layouts need Shift to type a digit."""
        shift = self.shift and not self.name.isdigit()
        return "Ctrl+" * self.ctrl + "Shift+" * shift + self.name


def read_key(event: Event) -> Key | None:
    """Digits go by their place. Letters go by their legend, or by place if it is not Latin."""
    name = _DIGITS.get(event.scancode) or _NAMED.get(event.key) or _LETTERS.get(event.key)
    if name is None and event.key not in _ASCII:
        name = _LETTER_PLACES.get(event.scancode)
    if not event.mod & pygame.KMOD_NUM and sys.platform != "darwin":  # a Mac has no Num Lock
        name = _KEYPAD.get(event.scancode, name)
    if event.mod & pygame.KMOD_ALT:  # Alt+Tab and its kin are the desktop's
        return Key("Alt+Enter") if name == "Enter" else None
    if name is None:
        return None
    both = event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI
    if both and name == "F" and sys.platform == "darwin":
        return Key(MAC_FULL_SCREEN)
    ctrl = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    return Key(name, bool(ctrl), bool(event.mod & pygame.KMOD_SHIFT))
