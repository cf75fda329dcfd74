import shutil
import subprocess
from random import Random

from tests.real_window.desktop import HEIGHT, PATIENCE, WIDTH, wait_for
from tests.real_window.player import as_exported, hinted_line, keys_for


def test_clicks_land_after_a_hundred_resizes_among_flying_cards(launch):
    line, chance = hinted_line(4), Random(1)
    player = launch("--deal", "4")
    for made in range(10):
        for _ in range(10):
            player.press("r", *keys_for(line[:made]))
            player.resize((chance.randint(800, 1900), chance.randint(600, 1150)))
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


def test_the_window_does_not_shrink_below_800_by_600(launch):
    player = launch()
    player.xdotool("windowsize", player.window, 300, 200)
    wait_for(lambda: player.size != (1280, 800), "a new size")
    assert player.size == (800, 600)


def test_full_screen_takes_clicks_and_gives_the_window_back(launch):
    player = launch("--deal", "4")
    player.press("F11")
    wait_for(lambda: player.size == (WIDTH, HEIGHT), "full screen")
    player.click_through(hinted_line(4), stop=3)
    player.press("F11")
    wait_for(lambda: player.size == (1280, 800), "the window")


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
