import re
import string
import sys
from gettext import NullTranslations
from types import SimpleNamespace

import pygame
import pytest

from benchmarks.arcade_records import first_game
from game import language
from game.ai.rivals import ROSTER
from game.engine.rules import Rules
from game.settings import Speed
from game.ui.devices.system_locale import system_locale
from tests.ui.legibility import faults
from tests.ui.test_arcade_screens import end_on_the_table
from tests.ui.test_games import play_round
from tests.ui.tour_of_screens import visit_screens
from tools.translate import ROOT, TRANSLATED

_DISGUISE = str.maketrans(string.ascii_letters, "ж" * 52)

_NAMES = {"Golf", "Solitaire", "Ann", "Bob", "Zo", *ROSTER}
_WITH_PATHS = {"export", "exported", "exports found", "quitting unsaved", "a friend's export"}


def _as_written(stop, home):
    """A path is shown as it is, and the licence as it was written."""
    if stop == "about":
        return (ROOT / "LICENSE").read_text(encoding="utf-8")
    return f"{home} golf-solitaire.json" if stop in _WITH_PATHS else ""


class PseudoLanguage(NullTranslations):
    """Has no Latin letters, so any word that shows did not come through gettext."""

    def gettext(self, message):
        parts = re.split(r"({.*?})", message)
        return "".join(part if part[:1] == "{" else part.translate(_DISGUISE) for part in parts)

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def system(monkeypatch):
    def set_to(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        system_locale.cache_clear()

    yield set_to
    system_locale.cache_clear()


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_screen_is_legible_in_each_language(launch, code):
    player = launch(settings={"language": code, "speed": Speed.INSTANT})
    found = {name: faults(player) for name in visit_screens(player)}
    assert {name: each for name, each in found.items() if each} == {}


def test_all_that_is_shown_or_spoken_comes_through_gettext(launch, monkeypatch, home, system):
    system(LANGUAGE="ru", LC_ALL="ru_RU.UTF-8")  # for a new player, who has chosen none
    monkeypatch.setattr(language, "translation", lambda *_: PseudoLanguage())
    player = launch(settings={"language": "ru", "speed": Speed.INSTANT})
    spoken = []
    monkeypatch.setattr(player.app, "say", spoken.append)
    found = {}
    for name in visit_screens(player):
        spoken += [player.scene.summary(), *(each.spoken() for each in player.scene.controls())]
        text = " ".join([player.text, *spoken])
        for word in set(re.findall("[A-Za-z]{2,}", text)) - _NAMES:
            if word not in _as_written(name, home):
                found.setdefault(word, name)
        spoken.clear()
    assert not found, str(found)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system is asked directly")
@pytest.mark.parametrize(
    ("variables", "code", "first_day"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de", 0),
        ({"LANG": "pt_PT.UTF-8"}, "pt_BR", 6),
        ({"LANG": "ja_JP.UTF-8"}, "en", 6),
        ({"LANG": "en_US.UTF-8", "LC_ALL": "ru_RU.UTF-8"}, "ru", 0),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C", "HOST_LC_ALL": ""}, "de", 0),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C", "HOST_LC_ALL": "pt_BR.UTF-8"}, "pt_BR", 6),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en", 0),
        ({"LANG": "nl_BE.UTF-8", "LANGUAGE": "nl:fr:de"}, "fr", 0),
        ({"LANG": "en_US.UTF-8", "LC_TIME": "en_GB.UTF-8"}, "en", 0),
        ({"LANG": "en_US.UTF-8"}, "en", 6),
    ],
)
def test_the_game_follows_the_system(launch, system, variables, code, first_day):
    system(**variables)
    launch()
    assert (language._language, language.first_weekday()) == (code, first_day)


def test_settings_changes_the_language_at_once_and_it_lasts(launch):
    player = launch()
    player.click("settings")
    player.scene.focus = "language"
    player.press("Right", "Right")
    assert "Einstellungen" in player.text
    assert "Neun Löcher" in launch().text


def copied_in_each_language(player):
    player.app.player = player.app.profile.rename("Ann")
    for code in language.LANGUAGES:
        language.use(code)
        player.press("C")
        yield pygame.scrap.get_text()


def games_opened_by(launch, results):
    """Each result is pasted by a friend who has the language before its own."""
    codes = list(language.LANGUAGES)
    assert len(set(results)) == len(codes)
    for index, result in enumerate(results):
        friend = launch(f"friend{index}", settings={"language": codes[index - 1]})
        friend.click("practice", "number")
        pygame.scrap.put_text(result)
        friend.press("Ctrl+V", "Enter")
        friend.until(lambda friend=friend: friend.scene_name != "Waiting")
        yield friend.scene.play.game


def test_a_round_copied_in_each_language_opens_in_another(launch):
    player = launch(round=61700, settings={"rules": Rules.NO_WRAP, "speed": Speed.INSTANT})
    deals = player.scene.play.game.deals
    play_round(player)
    for game in games_opened_by(launch, list(copied_in_each_language(player))):
        assert (game.deals, game.hole.rules) == (deals, Rules.NO_WRAP)


def test_an_arcade_game_copied_in_each_language_opens_in_another(launch):
    player = launch(settings={"speed": Speed.INSTANT})
    end_on_the_table(player, ended := first_game(won=False, tees=2))
    for game in games_opened_by(launch, list(copied_in_each_language(player))):
        assert (game.mode, game.number, game.log.tees) == ("arcade", ended.number, 2)


def test_windows_and_macos_are_asked_for_their_language_and_region(system, monkeypatch):
    system(LANG="ru_RU.UTF-8")
    preferred = [{"language": "tr", "country": "TR"}, {"language": "de", "country": None}]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: preferred)
    for name in ("win32", "darwin"):
        monkeypatch.setattr("game.ui.devices.system_locale.sys", SimpleNamespace(platform=name))
        assert system_locale.__wrapped__() == (["tr", "de"], "TR")
