"""The few calls of SDL that pygame does not offer, made on the copy of SDL that it has loaded."""

import ctypes
import os
import sys
from ctypes import CDLL, Structure, byref, c_char, c_char_p, c_int, c_uint32, c_ulong, c_void_p
from enum import IntFlag
from functools import cache
from importlib.machinery import PathFinder
from pathlib import Path

import pygame
from pygame import Rect, Window

_FULL_VOLUME = 128  # MIX_MAX_VOLUME
_XLIB = "libX11.so.6"  # not written in the call, where PyInstaller would see it and bundle it
_WATCH_GAMEPADS = b"SDL_AUTO_UPDATE_JOYSTICKS"
_TAKE_EVENT = 2  # SDL_GETEVENT


class WindowFlag(IntFlag):
    FULL_SCREEN = 0x01
    MINIMISED = 0x40
    MAXIMISED = 0x80


class _X11Info(Structure):
    """`SDL_SysWMinfo`, as X11 fills it."""

    _fields_ = (
        ("version", c_char * 3),
        ("subsystem", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("padding", c_char * 64),
    )


class _DropEvent(Structure):
    _fields_ = (("type", c_uint32), ("time", c_uint32), ("file", c_void_p), ("rest", c_char * 48))


def _library(windows_name: str, pygame_module: str) -> CDLL:
    """Outside Windows, a module's handle also reaches the libraries that the module links to."""
    module = PathFinder.find_spec(pygame_module, pygame.__path__)
    assert module, pygame_module
    return CDLL(windows_name if sys.platform == "win32" else module.origin)


@cache
def core() -> CDLL:
    # With ".dll", a Windows executable would load a second copy of SDL, which has no window.
    library = _library("SDL2", "pygame.base")
    library.SDL_GameControllerOpen.restype = c_void_p
    library.SDL_GetClipboardText.restype = c_void_p
    library.SDL_GetWindowFromID.restype = c_void_p
    library.SDL_GetWindowFlags.restype = c_uint32
    library.SDL_RWFromFile.argtypes = [c_char_p, c_char_p]
    library.SDL_RWFromFile.restype = c_void_p
    return library


@cache
def mixer() -> CDLL:
    library = _library("SDL2_mixer.dll", "pygame.mixer")
    library.Mix_LoadWAV_RW.restype = c_void_p
    library.Mix_LoadMUS_RW.restype = c_void_p
    library.Mix_GetMusicPosition.restype = ctypes.c_double
    # This never waits, so it keeps Python's lock: winning that back can take a frame each time.
    library.Mix_Volume = ctypes.PYFUNCTYPE(c_int, c_int, c_int)(("Mix_Volume", library))  # type: ignore[attr-defined]
    return library


def load_sound(file: Path) -> c_void_p:
    """Decode all of it. The mixer stands still meanwhile, so it must be short."""
    return c_void_p(mixer().Mix_LoadWAV_RW(_reader(file), True))


def open_music(file: Path) -> c_void_p:
    """It is decoded as it plays."""
    return c_void_p(mixer().Mix_LoadMUS_RW(_reader(file), True))


def set_voice_volume(voice: int, volume: float) -> None:
    mixer().Mix_Volume(voice, _volume_steps(volume))


def set_music_volume(volume: float) -> None:
    mixer().Mix_VolumeMusic(_volume_steps(volume))


def _volume_steps(volume: float) -> int:
    """Rounded down, so that nothing clips, but never to silence."""
    return max(1, int(volume * _FULL_VOLUME)) if volume else 0


def _reader(file: Path) -> c_void_p:
    return c_void_p(core().SDL_RWFromFile(str(file).encode(errors="surrogateescape"), b"rb"))


def flags(window: Window) -> WindowFlag:
    return WindowFlag(core().SDL_GetWindowFlags(_pointer(window)) & sum(WindowFlag))


def display_of(window: Window) -> int:
    return max(0, int(core().SDL_GetWindowDisplayIndex(_pointer(window))))


def bounds(display: int) -> Rect:
    """In the window's units, which `pygame.display.get_desktop_sizes` is not on Windows."""
    area = (c_int * 4)()
    core().SDL_GetDisplayBounds(display, area)
    return Rect(*area)


def usable_bounds(display: int) -> Rect:
    """The display without its panels, taskbar or Dock."""
    area = (c_int * 4)()
    failed = core().SDL_GetDisplayUsableBounds(display, area)
    return bounds(display) if failed or min(area[2:]) <= 0 else Rect(*area)


def borders(window: Window) -> tuple[int, ...]:
    """The frame's top, left, bottom and right. All are 0 where the desktop does not say."""
    sides = [c_int() for _ in range(4)]
    core().SDL_GetWindowBordersSize(_pointer(window), *map(byref, sides))
    return tuple(side.value for side in sides)


def set_x11_name(window: Window, name: str) -> None:
    """Set WM_NAME in ASCII. SDL uses the locale's encoding, which xdotool cannot read."""
    info = _X11Info()
    core().SDL_GetVersion(byref(info))
    if core().SDL_GetWindowWMInfo(_pointer(window), byref(info)):
        CDLL(_XLIB).XStoreName(c_void_p(info.display), c_ulong(info.window), name.encode())


def wait_for_event(seconds: float) -> None:
    """Sleep until the queue has an event. `pygame.event.wait` would wake every millisecond."""
    # So would SDL with a gamepad to watch, so it is told not to. Keys and the mouse still wake it.
    core().SDL_SetHint(_WATCH_GAMEPADS, b"0")
    core().SDL_WaitEventTimeout(None, max(1, round(seconds * 1000)))
    core().SDL_SetHint(_WATCH_GAMEPADS, b"1")


def pasted_text() -> str:
    """pygame would raise on bytes that are not UTF-8, and another program may copy any."""
    return _take(core().SDL_GetClipboardText()).decode("utf-8-sig", errors="replace")


def dropped_files() -> list[Path]:
    """Takes their events out of the queue, as pygame would raise on a name that is not UTF-8."""
    event, kind, paths = _DropEvent(), pygame.DROPFILE, []
    while core().SDL_PeepEvents(byref(event), 1, _TAKE_EVENT, kind, kind) > 0:
        paths.append(Path(os.fsdecode(_take(event.file))))
    return paths


def _take(address: int | None) -> bytes:
    """A string that SDL leaves to its caller to free."""
    text = ctypes.string_at(address) if address else b""
    core().SDL_free(c_void_p(address))
    return text


def _pointer(window: Window) -> c_void_p:
    return c_void_p(core().SDL_GetWindowFromID(window.id))
