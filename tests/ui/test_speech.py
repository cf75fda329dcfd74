import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from game.engine.round import HOLES
from game.settings import Speed
from game.ui.devices.speech import NO_READER, speech_installed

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
    total = sum(record.score for record in player.store.records())
    assert f"Total {total}.".replace("-", "−") in heard[-1]


def test_the_focus_and_a_changed_setting_are_spoken(listener):
    player, heard = listener
    player.press("Down")
    assert heard[-1].startswith("Daily Deal")
    player.click("settings")
    player.press("Down", "Enter")
    assert heard[-1].startswith("Clearable deals only: On")


def test_a_password_is_never_spoken(listener):
    player, heard = listener
    player.click("clubhouse", "sign-in", "password")
    player.type("open sesame")
    player.press("Tab", "Shift+Tab", "W")
    assert "Password, text field" in heard[-1]
    assert "sesame" not in " ".join(heard)


@pytest.fixture
def speech_folder(monkeypatch):
    """Keeps the test away from any speech service or screen reader that is really running."""
    if not speech_installed():
        pytest.skip("needs the speech extra")
    if not shutil.which("speech-dispatcher"):
        pytest.skip("needs Speech Dispatcher")
    with tempfile.TemporaryDirectory() as name:  # pytest's own is too long a path for a socket
        monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{name}/socket")
        monkeypatch.setenv("SPEECHD_CMD", shutil.which("false"))
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={name}/no-bus")
        yield Path(name)


def test_speech_dispatcher_hands_the_words_to_its_synthesiser(launch, speech_folder):
    player, folder = launch(deal=1), speech_folder
    (folder / ".libao").write_text("default_driver=null\n")
    (folder / "speechd.conf").write_text(
        'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" ""\n'
    )
    command = ["speech-dispatcher", "-s", "-l", "5", "-L", folder, "-C", folder, "-t", "0"]
    command += ["-c", "unix_socket", "-S", folder / "socket", "-P", folder / "pid"]
    home = {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "PATH": "/usr/bin:/bin"}

    def spoken():
        return (folder / "speech-dispatcher.log").read_text(errors="replace")

    with subprocess.Popen(command, env=home, stderr=subprocess.DEVNULL) as service:
        try:
            player.until((folder / "socket").exists)
            player.press("F2", "Ctrl+1")
            player.until(lambda: re.search("Command sent to output module.*Column 1: ", spoken()))
            assert player.app.settings.speech
        finally:
            player.close()
            service.terminate()


def test_with_no_speech_service_the_game_says_so_and_stops_trying(launch, speech_folder):
    player = launch()
    player.press("F2")
    player.until_shown(NO_READER)
    assert not player.app.settings.speech
