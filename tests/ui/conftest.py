import pytest

from tests.ui.player import Player
from tests.ui.quick_pro import by_column_height
from tests.ui.virtual_pad import VirtualPad


@pytest.fixture(autouse=True)
def quick_pro(monkeypatch):
    monkeypatch.setattr("game.caddie.review.advise", by_column_height)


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
