import shutil
from datetime import date

import pytest

from game.engine.deals import daily_deal
from tests.real_window.desktop import wait_for
from tests.real_window.player import as_exported, hinted_line, keys_for


@pytest.mark.skipif(not shutil.which("xclip"), reason="needs xclip")
def test_a_challenge_passes_between_two_windows_through_the_clipboard(launch, desktop, tmp_path):
    def clipboard():
        return desktop.run("xclip", "-o", "-selection", "clipboard", check=False)

    for name in ("Ann", "Bob"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "player.txt").write_text(name)
    ann = launch("--daily", folder="Ann")
    day = ann.game_when(lambda game: game["counted"])["daily"]
    deal = daily_deal(date.fromisoformat(day))
    ann.press(*keys_for(hinted_line(deal)), "Return")
    ann.holes_when(1)
    ann.press("c")
    wait_for(lambda: "--challenge" in clipboard(), "the copied result")

    bob = launch(folder="Bob")
    bob.press("ctrl+v")
    assert bob.game_when(lambda game: game["daily"] == day)["moves"] == []
    (result,) = bob.export()["friend_results"]
    assert (result["name"], result["scores"]) == ("Ann", [as_exported(deal)["score"]])
    assert bob.quit() == ""
