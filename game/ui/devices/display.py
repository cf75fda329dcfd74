"""The window."""

import locale
import os
import sys
from collections.abc import Sequence

import pygame
from pygame import Surface

from game.launch import NoDisplayError
from game.resources import ASSETS
from game.settings import MIN_WINDOW, Settings
from game.ui.drawing.theme import Point

TITLE = "Golf Solitaire"
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")


def start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "golf-solitaire"  # pygame has put the script's name there
    advice = " Run it on a desktop, or set DISPLAY." if sys.platform == "linux" else ""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"cannot open a window ({error}).{advice}") from None
    driver = pygame.display.get_driver()
    # With no screen SDL quietly falls back on a driver that shows nothing.
    if driver in _INVISIBLE_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplayError(f"there is no display to open a window on.{advice}")
    if driver == "x11":
        # Presenting through OpenGL costs far more time and memory here; Cocoa and Wayland need it.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


def open_window(title: str, size: Sequence[int], resizable: bool) -> pygame.Window:
    # On X11, SDL writes the title in the locale's encoding, and some tools read only ASCII.
    own = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C" if pygame.display.get_driver() == "x11" else own)
    try:
        return pygame.Window(title, size, resizable=resizable, allow_high_dpi=True)
    finally:
        locale.setlocale(locale.LC_CTYPE, own)


class Display:
    def __init__(self, settings: Settings) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        size = [
            max(least, min(wanted, most))
            for least, wanted, most in zip(MIN_WINDOW, settings.window, desktop, strict=True)
        ]
        self.window = open_window(TITLE, size, resizable=True)
        self.window.minimum_size = MIN_WINDOW
        self.full_screen = False
        self.set_full_screen(settings.full_screen)
        pygame.key.stop_text_input()

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    def set_icon(self) -> None:
        self.window.set_icon(pygame.image.load_sized_svg(ASSETS / "icon" / "icon.svg", (64, 64)))

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self.full_screen:
            self.full_screen = wanted
            if wanted:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def to_pixels(self, point: Point) -> Point:
        """The mouse is measured in points, which on a HiDPI screen are several pixels."""
        density = self.surface.width / self.window.size[0]
        return point[0] * density, point[1] * density
