import pygame
import pytest

from game.storage.store import Store
from game.ui import small_windows
from game.ui.devices.display import start_video
from game.ui.drawing import theme
from game.ui.small_windows import UpgradeCancelledError, UpgradeWindow
from tests.storage.test_upgrade import old  # noqa: F401


@pytest.fixture(autouse=True)
def video(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    start_video()
    pygame.event.clear()


def test_a_short_upgrade_opens_no_window(old, monkeypatch):  # noqa: F811
    monkeypatch.setattr(small_windows, "UNNOTICED_SECONDS", 1000)
    with UpgradeWindow() as waiting, Store(old, upgrading=waiting.show):
        assert waiting.window is None


def test_a_long_upgrade_shows_a_bar_and_can_be_left(old, monkeypatch):  # noqa: F811
    monkeypatch.setattr(small_windows, "UNNOTICED_SECONDS", 0)
    pygame.event.post(pygame.Event(pygame.QUIT))
    with UpgradeWindow() as waiting, pytest.raises(UpgradeCancelledError):
        Store(old, upgrading=waiting.show)
    with UpgradeWindow() as waiting, Store(old, upgrading=waiting.show) as store:
        assert waiting.window.get_surface().get_at((640, 338)) == pygame.Color(theme.FAIRWAY)
        assert (len(store.records()), store.notices) == (7, [])
