import pytest

from tests.ui.player import Player


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Start the game on this test's save. Starting it again closes the copy before."""
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    for name in ("XDG_CONFIG_HOME", "XDG_DOCUMENTS_DIR", "XDG_PICTURES_DIR"):
        monkeypatch.delenv(name, raising=False)
    players = []

    def start(folder="save", **options):
        if players:
            players[-1].close()
        players.append(Player(tmp_path / folder, **options))
        return players[-1]

    yield start
    for player in players:
        player.close()
