"""Starting from the source, on a computer where something is unusual or broken."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.real_window.desktop import PATIENCE, running, wait_for

PROJECT = Path(__file__).parents[2]
START = "\nimport sys, game.cli; sys.exit(game.cli.main(sys.argv[1:]))"
QUIT_AT_ONCE = """
import pygame
pygame.event.get = lambda *_, **__: [pygame.Event(pygame.QUIT)]
"""
# Windows names these locales with letters that Python cannot hand back to it.
TURKISH_WINDOWS = """
import locale
def setlocale(category, name=None):
    if name and not name.isascii():
        raise locale.Error("unsupported locale setting")
    return "Turkish_T\\u00fcrkiye.1254"
locale.setlocale = setlocale
"""
# libdecor's GTK plugin, which draws the title bar under GNOME, refuses any thread but the first.
NO_THREAD_BEFORE_VIDEO = """
import threading, pygame
start = threading.Thread.start
def checked(thread):
    assert pygame.display.get_init(), "a thread was started before the display was"
    start(thread)
threading.Thread.start = checked
"""
BROKEN = """
import pygame
def broken(*_, **__):
    raise OSError("out of order")
{} = broken
"""


def command(computer, folder):
    return [sys.executable, "-c", computer + START, "--data-dir", folder]


@pytest.mark.parametrize(
    "computer", [TURKISH_WINDOWS, NO_THREAD_BEFORE_VIDEO], ids=["Turkish Windows", "libdecor"]
)
def test_the_game_starts(computer, tmp_path):
    done = subprocess.run(
        command(QUIT_AT_ONCE + computer, tmp_path),
        cwd=PROJECT,
        env=os.environ | {"SDL_VIDEODRIVER": "dummy"},
        capture_output=True,
        timeout=2 * PATIENCE,
    )
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("part", ["pygame.Window", "pygame.font.init", "pygame.Surface"])
def test_an_error_is_shown_even_if_the_game_can_draw_nothing(desktop, part, tmp_path):
    environment = desktop.environment | {"LANGUAGE": "ru"}
    options = {"cwd": PROJECT, "env": environment, "stderr": subprocess.PIPE}
    with running(command(BROKEN.format(part), tmp_path / "save"), **options) as game:
        assert any("The details are in" in line for line in game.stderr)
        [window] = wait_for(lambda: desktop.run("wmctrl", "-l").splitlines(), "the system's box")
        assert window.endswith(" Golf Solitaire")
        desktop.run("wmctrl", "-i", "-c", window.split()[0])
        assert game.wait(PATIENCE) == 1
    assert "Traceback" in (tmp_path / "save" / "error.log").read_text()
