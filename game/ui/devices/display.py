"""The window: where it opens, and what the desktop has done with it since."""

import os
import sys
from time import perf_counter, sleep
from typing import Any

import pygame
from pygame import Rect, Surface

from game.launch import NoDisplayError
from game.resources import ASSETS
from game.settings import MIN_WINDOW, Settings
from game.ui.devices import sdl
from game.ui.devices.commands import pad_in_use
from game.ui.devices.sdl import WindowFlag
from game.ui.drawing.theme import Point

TITLE = "Golf Solitaire"
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
_SPARE_PAD_NAP = 0.1  # between looks at a gamepad while the keys or the mouse are in use
_WAKING_DRIVERS = ("x11", "wayland", "windows", "cocoa")  # these wake a sleeper for an event
_USUAL_FRAME = (32, 4, 4, 4)  # top, left, bottom, right; only an open window can be measured
_WAYLAND_PANELS = (80, 80)  # Wayland does not say how much of the screen they take
_ICON_SIZE = 512 if sys.platform == "darwin" else 128  # the Dock shows it large


def _choose_options() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    # The desktop entry has this name. pygame has put the script's name in the first.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "golf-solitaire"
    if os.environ.get("WAYLAND_DISPLAY") and "SDL_VIDEODRIVER" not in os.environ:
        from game.ui.devices.wayland import has_title_bars

        # SDL would choose Xwayland, which a scaled desktop stretches.
        os.environ["SDL_VIDEODRIVER"] = "wayland,x11" if has_title_bars() else "x11,wayland"


def start_video() -> None:
    _choose_options()
    advice = " Run it on a desktop, or set DISPLAY." if sys.platform == "linux" else ""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"cannot open a window ({error}).{advice}") from None
    driver = pygame.display.get_driver()
    # With no screen SDL quietly falls back on a driver that shows nothing.
    if driver in _INVISIBLE_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplayError(f"there is no display to open a window on.{advice}")
    if driver == "wayland" and sdl.core().SDL_GL_LoadLibrary(None):
        pygame.display.quit()  # SDL would crash without OpenGL, which Xwayland does not need
        os.environ["SDL_VIDEODRIVER"] = "x11"
        start_video()
        return
    if driver == "x11":
        # Presenting through OpenGL costs far more time and memory here; Cocoa and Wayland need it.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


def open_window(title: str, size: tuple[int, int], **options: bool) -> pygame.Window:
    """A window of that size, or as near as fits the main display together with its frame."""
    room = _room(0, _USUAL_FRAME)
    place = _centred(size, room)
    window = pygame.Window(title, place.size, place.topleft, allow_high_dpi=True, **options)
    # On Wayland this makes the window anew, for OpenGL, which would undo any earlier request.
    window.get_surface()
    if pygame.display.get_driver() == "x11":
        sdl.set_x11_name(window, TITLE)
    _bring_inside(window)
    return window


def _room(display: int, frame: tuple[int, ...]) -> Rect:
    """Where the inside of a window may lie."""
    top, left, bottom, right = frame
    area = sdl.usable_bounds(display)
    if pygame.display.get_driver() == "wayland":
        area.inflate_ip(-_WAYLAND_PANELS[0], -_WAYLAND_PANELS[1])
    return Rect(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)


def _centred(size: tuple[int, int], room: Rect) -> Rect:
    place = Rect(0, 0, min(size[0], room.w), min(size[1], room.h))
    return place.move_to(center=room.center)


def _bring_inside(window: pygame.Window) -> None:
    """Shrink and move the window if its real frame sticks out of the usable area."""
    frame = sdl.borders(window)
    room = _room(sdl.display_of(window), frame if any(frame) else _USUAL_FRAME)
    if window.resizable:
        window.minimum_size = _centred(MIN_WINDOW, room).size
    # Without a frame to measure, the desktop is one that places windows itself.
    if any(frame) and not room.contains(window.position, window.size):
        place = _centred(window.size, room)
        window.size, window.position = place.size, place.topleft


def to_pixels(point: Point, window: pygame.Window, surface: Surface) -> Point:
    """The mouse is measured in points, which on a HiDPI screen are several pixels."""
    density = surface.width / window.size[0]
    return point[0] * density, point[1] * density


def wait_for_input(seconds: float, nap: float) -> None:
    """Sleep until an event comes. Where one cannot wake us, look for it after every `nap`."""
    gamepad = pygame.joystick.get_init() and pygame.joystick.get_count()
    wakes = pygame.display.get_driver() in _WAKING_DRIVERS
    if wakes and not gamepad:
        sdl.wait_for_event(seconds)
        return
    until = perf_counter() + seconds
    while (left := until - perf_counter()) > 0 and not pygame.event.peek():
        if wakes and not pad_in_use():
            sdl.wait_for_event(min(_SPARE_PAD_NAP, left))
        else:
            sleep(min(nap, left))


class Display:
    def __init__(self, settings: Settings) -> None:
        width, height = map(max, settings.window, MIN_WINDOW)
        self.window = open_window(TITLE, (width, height), resizable=True)
        self.full_screen = False
        self._maximised = settings.maximised
        self._back_from_full_screen = False
        if self._maximised:
            self.window.maximize()
        self.set_full_screen(settings.full_screen)
        pygame.key.stop_text_input()

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    @property
    def minimised(self) -> bool:
        return WindowFlag.MINIMISED in sdl.flags(self.window)

    @property
    def refresh_rate(self) -> int:
        """In Hz, of the display that the window is on now; 0 if it does not say."""
        # `get_current_refresh_rate` knows only the window of `set_mode`.
        rates = pygame.display.get_desktop_refresh_rates()
        return rates[sdl.display_of(self.window)] if rates else 0  # the last may be unplugged

    def set_icon(self) -> None:
        size = (_ICON_SIZE, _ICON_SIZE)
        self.window.set_icon(pygame.image.load_sized_svg(ASSETS / "icon" / "icon.svg", size))

    def set_full_screen(self, wanted: bool) -> None:
        if wanted == self.full_screen:
            return
        self.full_screen = wanted
        flags = sdl.flags(self.window)
        if wanted:
            self._maximised = WindowFlag.MAXIMISED in flags
        # SDL ignores a request for the state that it believes in, even if the desktop has left it.
        if wanted == (WindowFlag.FULL_SCREEN in flags):
            self._request_full_screen(not wanted)
        self._request_full_screen(wanted)
        self._back_from_full_screen = not wanted
        if self._maximised and not wanted:
            self.window.maximize()

    def observe(self, with_size: bool = True) -> dict[str, Any]:
        """The settings that describe the window, whoever made it so. Its size must settle first."""
        flags, driver = sdl.flags(self.window), pygame.display.get_driver()
        if WindowFlag.MINIMISED in flags:
            return {}
        # X11 and Cocoa do not tell SDL when the desktop switches full screen.
        covers = self.window.size == sdl.bounds(sdl.display_of(self.window)).size
        asked = WindowFlag.FULL_SCREEN in flags
        self.full_screen = {"x11": covers, "cocoa": covers or asked}.get(driver, asked)
        if self.full_screen:
            return {"full_screen": True}
        if not with_size:
            return {"full_screen": False}
        self._maximised = WindowFlag.MAXIMISED in flags
        if self._maximised:
            return {"full_screen": False, "maximised": True}
        if self._back_from_full_screen:  # its old place may be on a monitor that has gone
            self._back_from_full_screen = False
            _bring_inside(self.window)
        return {"full_screen": False, "maximised": False, "window": self.window.size}

    def to_pixels(self, point: Point) -> Point:
        return to_pixels(point, self.window, self.surface)

    def _request_full_screen(self, wanted: bool) -> None:
        if wanted:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
