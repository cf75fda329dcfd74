"""Presses that were not meant as moves, sent through a real X server."""

import subprocess
import time
from functools import partial

from game.engine.cards import DRAW
from game.ui.devices.stray import PAUSE
from game.ui.drawing.canvas import Canvas
from game.ui.table.layout import Layout
from tests.real_window.desktop import running, wait_for
from tests.real_window.player import hinted_line, key_for, keys_for, written
from tests.ui.player import Player as Rehearsal

DEAL = 10  # its first column can be played at once, and its hinted line ends with a card
LINE = hinted_line(DEAL)


def move_mouse(player, stage_point):
    x, y = Canvas(player.size).to_window(stage_point)
    player.xdotool("mousemove", "--window", player.window, x, y)


def in_focus(player):
    return player.xdotool("getwindowfocus") == player.window


def open_play_by_number(player, folder):
    """Where the buttons are is read from a copy of the game in this process."""
    rehearsal = Rehearsal(folder / "rehearsal", size=player.size)
    for control_id in ("practice", "number"):
        player.click_at(rehearsal.centre_of(control_id))
        rehearsal.click(control_id)
        player.catch_up()
        time.sleep(PAUSE)
    rehearsal.close()


def test_enter_signs_after_a_last_move_by_enter_only_once_the_keys_have_paused(launch):
    assert LINE[-1][1] is not DRAW
    player = launch("--round", str(DEAL))
    player.press(*keys_for(LINE[:-1]), "h")
    player.catch_up()
    player.xdotool("key", "Return", *("sleep", 0.4, "key", "Return") * 3, "z")
    player.game_when(lambda game: game["undos"] == 1)
    assert player.export()["holes"] == []
    player.press(key_for(*LINE[-1]), "Return")
    assert player.holes_when(1)[0]["moves"] == written(LINE)


def test_a_held_key_acts_once_and_a_paste_of_any_bytes_is_safe(desktop, launch, tmp_path):
    assert key_for(*LINE[0]) == "1"
    player = launch()
    open_play_by_number(player, tmp_path)
    xclip = ["xclip", "-selection", "clipboard", "-quiet", tmp_path / "clip"]
    xclip[-1].write_bytes(b"n\xb0617")
    with running(xclip, env=desktop.environment, stderr=subprocess.DEVNULL):
        offered = ("xclip", "-selection", "clipboard", "-o", "-t", "TARGETS")
        wait_for(lambda: desktop.run(*offered, check=False), "the clipboard")
        player.press("ctrl+v")
        player.catch_up()
    player.xdotool("keydown", "BackSpace", "sleep", 1, "keyup", "BackSpace")
    player.xdotool("key", *str(DEAL), "keydown", "Return", "sleep", PAUSE + 0.8, "keyup", "Return")
    player.press("h")
    game = player.game_when(lambda game: game["hints"])
    assert (game["number"], game["moves"]) == (DEAL, [])
    player.press("Escape")
    open_play_by_number(player, tmp_path)
    player.press("ctrl+q")
    assert player.process.wait(timeout=30) == 0


def test_a_modifier_or_a_lost_focus_plays_nothing(launch, tmp_path):
    other = launch("--data-dir", tmp_path / "other")
    player = launch("--deal", str(DEAL))
    player.press("ctrl+h", "super+h", "alt+h", "shift+h", "ctrl+space", "ctrl+Return")
    position, card = LINE[0]
    rect = Layout(deck_right=False).poses(position)[card].rect
    move_mouse(player, rect.center)
    player.xdotool("mousedown", 1)
    player.catch_up()
    move_mouse(player, (400, 480))
    for has_focus in (other, player):
        player.xdotool("keydown", "alt", "key", "Tab", "keyup", "alt")
        wait_for(partial(in_focus, has_focus), "the focus to move")
        player.xdotool("mouseup", 1)
    player.catch_up()
    player.click_at((400, 575))
    player.press("space")
    game = player.game_when(lambda game: "draw" in game["moves"])
    assert (game["moves"], game["hints"]) == (["draw"], 0)


def test_holding_the_key_for_full_screen_switches_once(launch):
    player = launch("--deal", str(DEAL))
    small, sizes = player.size, []
    player.xdotool("keydown", "F11")
    wait_for(lambda: player.size != small, "full screen")
    until = time.monotonic() + 1.2
    while time.monotonic() < until:
        sizes.append(player.size)
    player.xdotool("keyup", "F11")
    assert small not in sizes
