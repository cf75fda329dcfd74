import shutil
import subprocess
from random import Random

import psutil
import pytest

from game.play.session import Session
from game.storage.store import Store
from tests.real_window.desktop import HEIGHT, PANEL, PATIENCE, WIDTH, wait_for
from tests.real_window.player import as_exported, hinted_line, keys_for

MAXIMISED = "maximized_vert,maximized_horz"


def test_clicks_land_after_a_hundred_resizes_among_flying_cards(launch):
    line, chance = hinted_line(4), Random(1)
    player = launch("--deal", "4")
    for made in range(10):
        for _ in range(10):
            player.press("r", *keys_for(line[:made]))
            player.resize((chance.randint(640, 1900), chance.randint(480, 1100)))
        player.click_through(line, made, made + 1)
    assert player.windows() == {player.window}
    assert player.quit() == ""


def test_the_window_is_found_by_its_title_and_class_under_any_program_name(
    launch, executable, tmp_path
):
    player = launch(program=shutil.copy(executable, tmp_path / "golf"))
    assert player.xdotool("search", "--name", "^Golf Solitaire") == player.window


def test_the_size_is_remembered(launch):
    player = launch()
    assert player.size == (1280, 800)
    player.resize((1010, 707))
    player.quit()
    assert launch().size == (1010, 707)


def test_the_window_does_not_shrink_below_640_by_480(launch):
    player = launch()
    player.xdotool("windowsize", player.window, 300, 200)
    wait_for(lambda: player.size != (1280, 800), "a new size")
    assert player.size == (640, 480)


def test_full_screen_takes_clicks_and_gives_the_window_back(launch):
    player = launch("--deal", "4")
    player.press("F11")
    wait_for(lambda: player.size == (WIDTH, HEIGHT), "full screen")
    player.click_through(hinted_line(4), stop=3)
    player.press("F11")
    wait_for(lambda: player.size == (1280, 800), "the window")


@pytest.mark.parametrize(
    ("desktop", "remembered"),
    [((1366, 768), (1280, 800)), ((960, 540), (1280, 800)), ((1280, 720), (3800, 2000))],
    ids=["a laptop", "1080p at 200%", "after a monitor has gone"],
    indirect=["desktop"],
)
def test_the_window_and_its_frame_stay_inside_the_usable_area(
    desktop, launch, remembered, tmp_path
):
    with Store(tmp_path / "save") as store:
        Session(store).change_settings(window=remembered)
    player = launch()

    def inside():
        left, top, right, bottom = player.outline
        return min(left, top, desktop.size[0] - right, desktop.size[1] - PANEL - bottom) >= 0

    assert inside()
    assert player.size[1] > desktop.size[1] - PANEL - 50
    player.catch_up()
    wait_for(inside, "the window to come back from full screen")


def test_a_maximised_window_comes_back_so_and_still_knows_its_own_size(launch):
    player = launch()
    player.have_desktop(f"add,{MAXIMISED}")
    player.catch_up()
    wait_for(lambda: "MAXIMIZED" in player.state, "a maximised window")
    player.quit()
    player = launch()
    wait_for(lambda: player.size[0] == WIDTH, "a maximised window")
    player.have_desktop(f"remove,{MAXIMISED}")
    wait_for(lambda: player.size == (1280, 800), "the window's own size")


def test_one_f11_undoes_what_the_desktop_did(launch):
    player = launch()
    player.have_desktop("add,fullscreen")
    player.switch_full_screen()
    wait_for(lambda: player.size == (1280, 800), "the window")
    player.switch_full_screen()
    player.have_desktop("remove,fullscreen")
    player.switch_full_screen()
    wait_for(lambda: player.size == (WIDTH, HEIGHT), "full screen")


def test_a_minimised_game_lets_the_sound_device_go(launch, folder_build, tmp_path):
    sound = str(tmp_path / "sound.raw")
    player = launch(program=folder_build, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=sound)

    def held():
        return sound in [file.path for file in psutil.Process(player.process.pid).open_files()]

    wait_for(held, "the device to open")
    player.xdotool("windowminimize", player.window)
    wait_for(lambda: not held(), "the device to close")
    player.xdotool("windowactivate", player.window)
    wait_for(held, "the device to open again")


def test_with_no_sound_device_the_game_plays_on(launch):
    player = launch("--deal", "4", SDL_AUDIODRIVER="alsa", ALSA_CONFIG_PATH="/dev/null")
    player.press("m", "m", *keys_for(hinted_line(4)), "Return")
    assert player.holes_when(1) == [as_exported(4)]
    assert "Traceback" not in player.quit()


def test_with_no_display_there_is_a_plain_message(desktop, executable):
    environment = {name: value for name, value in desktop.environment.items() if name != "DISPLAY"}
    done = subprocess.run(
        [executable], env=environment, capture_output=True, text=True, timeout=PATIENCE
    )
    assert (done.returncode, done.stdout) == (1, "")
    [message] = done.stderr.splitlines()
    assert message.startswith("golf-solitaire: there is no display to open a window on.")
