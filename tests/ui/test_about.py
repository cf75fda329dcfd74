import re

import pytest

from game import __version__
from game.resources import LICENCE, NOTICES
from game.ui.scenes.options.about import read_notices


@pytest.fixture
def player(launch):
    player = launch()
    player.click("settings", "about")
    player.settle()
    return player


def test_it_opens_on_the_version_and_the_games_own_licence(player):
    assert f"version {__version__}" in player.text
    assert "MIT License" in player.text


def test_the_arrows_turn_by_licence_and_by_page(player):
    player.click("next-licence")
    assert "What is bundled" in player.text
    assert "Page 1 of" in player.text
    player.press("PgDn")
    assert "Page 2 of" in player.text
    player.click("previous-licence")
    assert "MIT License" in player.text


def test_no_word_of_any_licence_is_left_out():
    def letters(text):
        return re.sub(r"\W", "", text)

    shown = letters(" ".join(line for notice in read_notices() for line in notice.lines))
    quoted = re.findall(r"````text\n(.*?)````", NOTICES.read_text("utf-8"), re.DOTALL)
    assert len(quoted) > 20
    for text in (LICENCE.read_text("utf-8"), *quoted):
        assert letters(text) in shown
