"""Siblings of the stray presses that tests/real_window sends through a real X server."""

import os
import struct
from ctypes import c_void_p, create_string_buffer

import pygame
import pytest

from game.engine.cards import DRAW
from game.settings import Speed
from game.ui.devices import sdl
from game.ui.devices.stray import PAUSE
from tests.real_window.player import hinted_line

INSTANT = {"speed": Speed.INSTANT}
DEAL = 10  # its first column can be played at once, and its hinted line ends with a card
MOVES = [move for _, move in hinted_line(DEAL)]


def hold(player, key, scancode):
    player.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)
    player.frame()


def test_keys_typed_ahead_of_the_last_card_do_not_sign_the_hole(launch):
    player = launch(round=DEAL, settings=INSTANT)
    player.play(MOVES[:-1])
    player.press("H", "Enter")
    for key in ("Enter", "Space", "Enter", "1", "Enter"):
        player.frame(0.4)
        player.press(key)
    assert (player.hole.deal, list(player.hole.moves)) == (DEAL, MOVES)
    player.frame(PAUSE)
    player.press("Enter")
    assert player.hole.deal == DEAL + 1


def test_a_second_enter_does_not_play_on_the_table_that_the_first_opened(launch):
    player = launch(round=DEAL - 1, settings=INSTANT)
    player.play_out()
    player.press("Enter", "Enter")
    assert (player.hole.deal, player.hole.moves) == (DEAL, ())
    player.press("Right", "Left", "Enter")
    assert list(player.hole.moves) == MOVES[:1]


@pytest.mark.parametrize("modifier", ["Ctrl", "Cmd", "Shift"])
def test_a_plain_shortcut_ignores_a_modifier(launch, modifier):
    player = launch(deal=DEAL)
    before = player.hole
    player.press(*(f"{modifier}+{key}" for key in ("H", "A", "Space", "Enter", "M", "O", "Esc")))
    assert (player.hole, player.app.settings.muted) == (before, False)


def test_only_editing_keys_repeat_and_only_while_held(launch):
    player = launch(settings=INSTANT)
    player.click("practice", "number")
    player.type("123456")
    hold(player, pygame.K_BACKSPACE, pygame.KSCAN_BACKSPACE)
    for seconds in (0.2, 0.25, 0.04):
        player.frame(seconds)
    player.post(pygame.WINDOWFOCUSLOST)
    player.frame(1)
    player.frame(1)
    assert player.scene.focused().text == "123"


def test_the_key_that_opened_a_text_field_is_not_typed_into_it(launch):
    player = launch(settings=INSTANT)
    player.click("practice")
    player.scene.focus = "number"
    hold(player, pygame.K_SPACE, pygame.KSCAN_SPACE)
    player.type(" ")
    player.post(pygame.KEYUP, key=pygame.K_SPACE, scancode=pygame.KSCAN_SPACE, mod=0)
    player.type("7")
    assert player.scene.focused().text == "7"


@pytest.mark.parametrize("interruption", ["focus", "help"])
def test_a_slider_is_let_go_when_its_release_goes_elsewhere(launch, interruption):
    player = launch(settings=INSTANT)
    player.click("settings", "sound")
    x, y = player.centre_of("volume")
    player.mouse(pygame.MOUSEBUTTONDOWN, (x + 10, y))
    if interruption == "focus":
        player.post(pygame.WINDOWFOCUSLOST)
    else:
        player.press("F1", "Esc")
    player.mouse(pygame.MOUSEMOTION, (x + 140, y))
    player.frame()
    assert player.app.settings.volume == 0


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such names")
def test_a_dropped_file_whose_name_is_not_utf8_leaves_the_game_open(launch, tmp_path):
    player = launch(deal=DEAL, settings=INSTANT)
    core = sdl.core()
    core.SDL_strdup.restype = c_void_p
    name = core.SDL_strdup(os.fsencode(tmp_path) + b"/caf\xe9.json")
    core.SDL_PushEvent(create_string_buffer(struct.pack("IIP", pygame.DROPFILE, 0, name), 56))
    player.until_shown("Nothing was changed")
    player.settle()
    player.press("Esc", "Space")
    assert player.hole.moves == (DRAW,)


@pytest.mark.parametrize("text", ["\u200b", "a\0b", "caf\udce9"])
def test_any_text_can_be_drawn(launch, text):
    player = launch(settings=INSTANT)
    player.app.routes.notice(text, text)
    player.press("Tab")
    assert text in player.text
