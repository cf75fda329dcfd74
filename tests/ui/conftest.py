from functools import lru_cache
from io import BytesIO

import pygame
import pytest

from tests.ui.player import Player
from tests.ui.quick_pro import by_column_height
from tests.ui.virtual_pad import VirtualPad

_load_svg = pygame.image.load_sized_svg


@lru_cache(maxsize=600)
def _drawn(svg, size):
    return _load_svg(BytesIO(svg), size)


@pytest.fixture(autouse=True)
def shared_drawings(monkeypatch):
    """Each test would draw the same cards and courses again."""

    def load(file, size):
        small = isinstance(file, BytesIO) and size[0] <= 1500
        return _drawn(file.getvalue(), tuple(size)).copy() if small else _load_svg(file, size)

    monkeypatch.setattr(pygame.image, "load_sized_svg", load)


@pytest.fixture(autouse=True)
def no_system_language(monkeypatch):
    """Windows and macOS are asked directly, so the tests' own environment does not hide theirs."""
    monkeypatch.setattr(pygame.system, "get_pref_locales", list)
    monkeypatch.setattr("game.ui.devices.system_locale._windows_region", str)


@pytest.fixture(autouse=True)
def quick_pro(monkeypatch):
    monkeypatch.setattr("game.ai.review.advise", by_column_height)


@pytest.fixture
def launch(tmp_path, home):
    """Start the game on this test's save. Starting it again closes the copy before."""
    home.mkdir(exist_ok=True)
    players = []

    def start(folder="save", **options):
        if players:
            players[-1].close()
        players.append(Player(tmp_path / folder, **options))
        return players[-1]

    yield start
    for player in players:
        player.close()


@pytest.fixture
def plug_in():
    """Connect a gamepad to a running game."""
    pads = []

    def connect(player):
        pads.append(VirtualPad(player))
        return pads[-1]

    yield connect
    for pad in pads:
        pad.unplug()
