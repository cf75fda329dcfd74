import shutil
import subprocess
from contextlib import ExitStack

import pytest

from tests.real_window.desktop import HEIGHT, TOOLS, WIDTH, open_desktop, running, wait_for
from tests.real_window.player import Player


@pytest.fixture
def desktop(tmp_path, request):
    """A test chooses another size of screen by an indirect parameter."""
    if not all(map(shutil.which, (*TOOLS, "setxkbmap", "wmctrl", "xprop", "xwininfo"))):
        pytest.skip("needs an X server and its tools (docs/building.md)")
    with open_desktop(tmp_path, getattr(request, "param", (WIDTH, HEIGHT))) as opened:
        yield opened


@pytest.fixture
def launch(executable, folder_build, desktop, tmp_path):
    """Start the executable on this test's save, away from the checkout and with nothing on PATH."""
    players = []

    def start(*arguments, program=executable, folder="save", **variables):
        command = [program, "--data-dir", tmp_path / folder]
        environment = desktop.environment | {"PATH": "", "SDL_AUDIODRIVER": "dummy"} | variables
        alive = {each.window for each in players if each.process.poll() is None}
        if players and not alive:
            wait_for(lambda: not players[-1].windows(), "the last window to go")
        process = stack.enter_context(
            running([*command, *arguments], env=environment, cwd=tmp_path, stderr=subprocess.PIPE)
        )
        reader = [folder_build, *command[1:]]  # exports are read often, and this starts sooner
        players.append(Player(desktop, process, reader, environment))
        players[-1].find_window(others=alive)
        return players[-1]

    with ExitStack() as stack:
        yield start
