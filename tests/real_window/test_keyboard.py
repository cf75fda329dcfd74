import time

import pytest

from tests.real_window.desktop import wait_for
from tests.real_window.player import hinted_line, keys_for, written

# X's numbers for places on the keyboard, by their legends on a US one.
NUMBER_ROW = dict(zip("1234567", range(10, 17), strict=True))
KEYPAD = dict(zip("1234567", (87, 88, 89, 83, 84, 85, 79), strict=True))
W, Y, H, Z, SPACE = 25, 29, 43, 52, 65


def test_holding_space_draws_once(launch):
    player = launch("--deal", "1")
    player.xdotool("keydown", "space")
    time.sleep(1.5)  # X begins to repeat a key after two thirds of a second
    player.xdotool("keyup", "space", "key", "h")
    assert player.game_when(lambda game: game["hints"])["moves"] == ["draw"]


def test_the_keypad_moves_the_cursor_while_num_lock_is_off(launch):
    player = launch("--deal", "10")
    player.press(KEYPAD["2"], "Return", "h")
    assert player.game_when(lambda game: game["hints"])["moves"] == ["draw"]


def test_alt_enter_fills_the_screen_and_plays_nothing(desktop, launch):
    player = launch("--deal", "10")
    player.press("alt+Return")
    wait_for(lambda: player.size == desktop.size, "full screen")
    player.press("h")
    assert player.game_when(lambda game: game["hints"])["moves"] == []


@pytest.mark.parametrize(
    ("layout", "digits", "undo"),
    [("fr", NUMBER_ROW, W), ("ru", NUMBER_ROW, Z), ("us", KEYPAD, Z)],
    ids=["AZERTY", "Cyrillic", "keypad"],
)
def test_columns_undo_and_hint_on_other_keyboards(desktop, launch, layout, digits, undo):
    line = hinted_line(4)[:-1]
    assert set(keys_for(line)) == {*digits, "space"}
    desktop.run("setxkbmap", layout)
    player = launch("--deal", "4")
    player.press("Num_Lock")
    player.press(*(digits.get(key, SPACE) for key in keys_for(line)), undo, undo, Y, H)
    game = player.game_when(lambda game: game["hints"])
    assert (game["moves"], game["undos"]) == (written(line[:-1]), 2)
