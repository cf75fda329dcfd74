"""Text from outside the game: the clipboard, and the names of dropped files.

SDL hands over whatever bytes another program gave it. pygame raises if they are not UTF-8, so
these are read from SDL itself.
"""

import os
from ctypes import Structure, byref, c_uint8, c_uint32, c_void_p, string_at
from pathlib import Path

import pygame

from game.ui.devices import sdl

_TAKE_EVENT = 2  # SDL_GETEVENT


class _DropEvent(Structure):
    _fields_ = (("type", c_uint32), ("time", c_uint32), ("file", c_void_p), ("rest", c_uint8 * 48))


def pasted_text() -> str:
    read = sdl.core().SDL_GetClipboardText
    read.restype = c_void_p
    return _take(read()).decode("utf-8-sig", errors="replace")


def dropped_files() -> list[Path]:
    """Takes their events out of the queue."""
    event, kind, paths = _DropEvent(), pygame.DROPFILE, []
    while sdl.core().SDL_PeepEvents(byref(event), 1, _TAKE_EVENT, kind, kind) > 0:
        paths.append(Path(os.fsdecode(_take(event.file))))
    return paths


def _take(address: int | None) -> bytes:
    """A string that SDL leaves to its caller to free."""
    text = string_at(address) if address else b""
    sdl.core().SDL_free(c_void_p(address))
    return text
