import re
import signal
from contextlib import closing
from functools import partial

import psutil
import pytest

from game import language
from game.engine.round import HOLES
from game.settings import Speed
from game.ui.devices.speech import NO_READER, speech_installed
from game.words import score_text
from tests.speech_service import speech_service
from tests.ui.rounds import in_clubhouse

RANKS = ["Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"]


@pytest.fixture
def listener(launch):
    """A player, and the lines that the game hands to the screen reader."""
    player, heard = launch(settings={"speed": Speed.INSTANT}), []
    player.app.speech.say = heard.append
    player.press("F2")
    return player, heard


def test_a_round_can_be_played_by_ear_alone(listener):
    player, heard = listener
    player.press("Enter")
    for hole in range(1, HOLES + 1):
        assert heard[-1].startswith(f"Hole {hole}.")
        while "Enter goes on" not in heard[-1]:
            player.press("P")
            wanted = re.findall("|".join(RANKS), heard[-1].split(".")[1])
            player.press("C")
            bottoms = re.findall(r"Column (\d): (\w+)", heard[-1])
            player.press(next((number for number, rank in bottoms if rank in wanted), "Space"))
            assert heard[-1].startswith(("Played", "Drew"))
        player.press("Enter")
    player.settle()
    assert re.match(r"You win|\d\w\w, \d+ behind the winner", heard[-1])
    player.press("S")
    total = sum(record.score for record in player.store.records())
    assert f"Score: {score_text(total)}." in heard[-1]


def test_the_focus_and_a_changed_setting_are_spoken(listener):
    player, heard = listener
    player.press("Down")
    assert heard[-1].startswith("Daily Deal")
    player.click("settings")
    player.press("Down", "Enter")
    assert heard[-1].startswith("Clearable deals only: On")


def test_a_password_is_never_spoken(listener):
    player, heard = listener
    in_clubhouse(player, "sign-in", "password")
    player.type("open sesame")
    player.press("Tab", "Shift+Tab", "W")
    assert "Password, text field" in heard[-1]
    assert "sesame" not in " ".join(heard)


@pytest.fixture
def service(monkeypatch):
    if not speech_installed():
        pytest.skip("needs the speech extra")
    with speech_service() as service:
        for name, value in service.variables.items():
            monkeypatch.setenv(name, value)
        yield service


def test_speech_dispatcher_hands_the_words_to_its_synthesiser(launch, service):
    with service.running(), closing(launch(deal=1)) as player:
        player.press("F2", "Ctrl+1")
        player.until(lambda: service.has_said("Column 1: "))
        assert player.app.settings.speech


def test_a_negative_score_is_spoken_with_each_languages_own_word(launch, service):
    words = {
        "en": "minus",
        "de": "minus",
        "es": "menos",
        "fr": "moins",
        "pt_BR": "menos",
        "ru": "минус",
    }
    with service.running(), closing(launch()) as player:
        player.press("F2")
        for under, code in enumerate(language.LANGUAGES, 1):
            language.use(code)
            player.app.say(language.tr("Score: {score}.", score=score_text(-under)))
            player.until(partial(service.has_said, f": {words[code]} {under}"))


def test_with_no_speech_service_the_game_says_so_and_stops_trying(launch, service):
    player = launch()
    player.press("F2")
    player.until_shown(NO_READER)
    assert not player.app.settings.speech


def speakers():
    return [each for each in psutil.Process().children() if "speaker" in each.cmdline()[-1]]


def test_a_line_cut_off_by_a_restart_of_the_speech_service_is_said_after_it(launch, service):
    with service.running() as first:
        player = launch(deal=1)
        player.press("F2", "Ctrl+1")
        player.until(lambda: service.has_said("Column 1: "))
        first.send_signal(signal.SIGSTOP)
        player.press("Ctrl+2")
        first.kill()
    with service.running():
        player.until(lambda: service.has_said("Column 2: "))
        assert player.app.settings.speech


@pytest.mark.parametrize("fault", ["SIGSEGV", "SIGSTOP"], ids=["a crash", "a hang"])
def test_the_game_and_its_speech_outlive_a_fault_in_the_speech_library(
    launch, service, monkeypatch, fault
):
    with service.running():
        player = launch(deal=1)
        player.press("F2", "Ctrl+1")
        player.until(lambda: service.has_said("Column 1: "))
        [speaker] = speakers()
        with monkeypatch.context() as patch:
            patch.setattr("game.ui.devices.speech._HUNG", 0.5)
            speaker.send_signal(getattr(signal, fault))
            player.press("Space", "Ctrl+2")
            player.until(lambda: not speaker.is_running())
        player.until(lambda: service.has_said("Column 2: "))
        assert (len(player.hole.moves), player.app.settings.speech) == (1, True)
        player.close()
        assert speakers() == []


def test_no_text_can_stop_speech(launch, service):
    with service.running():
        player = launch()
        player.press("F2")
        player.app.say("")
        player.app.say("Caf\udce9\nnine\0holes")
        player.until(lambda: service.has_said(r"Caf\?.* nine holes"))
        assert player.app.settings.speech
