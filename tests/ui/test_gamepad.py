import string

import pygame
import pytest

from game.engine.cards import DRAW
from game.engine.hint import hint
from game.settings import Speed
from game.ui import small_windows
from game.ui.devices import commands, sdl
from game.ui.devices.commands import Command, Pad
from game.ui.devices.stray import PAUSE
from game.ui.shell.form import Form, Line
from tests.ui.legibility import faults

INSTANT = {"speed": Speed.INSTANT}


def cursor(player):
    return player.scene.play.cursor.move(player.position)


def test_a_hole_is_played_and_signed_with_the_gamepad_alone(launch, plug_in):
    player = launch(round=617, settings=INSTANT)
    pad = plug_in(player)
    pad.press("X", "LB")
    assert (player.hole.moves, len(player.hole.undone)) == ((), 1)
    pad.press("LT", "RB")
    assert (player.hole.moves, player.hole.hints) == ((DRAW,), 1)
    while move := hint(player.position):
        for _ in range(8):
            if move is not DRAW and cursor(player) != move:
                pad.press("Right")
        made = len(player.hole.moves)
        pad.press("X" if move is DRAW else "A")
        assert player.hole.moves[made:] == (move,)
    played = player.hole.moves
    player.frame(PAUSE)
    pad.press("A")
    assert player.hole.deal == 618
    assert player.scene.play.game.signed_holes[0].moves == played


def test_the_stick_moves_once_and_then_repeats_until_it_is_let_go(launch, plug_in):
    player = launch(deal=1, settings=INSTANT)
    pad = plug_in(player)
    bottoms = [column[-1] for column in player.position.columns]
    for wobble in (0.9, 0.5, 0.7):
        pad.tilt(wobble, 0.65 * wobble / 0.9)
    assert cursor(player) == bottoms[1]
    player.frame(0.4)
    player.frame(0.13)
    assert cursor(player) == bottoms[3]
    pad.tilt(0.1, 0)
    player.frame(1)
    assert cursor(player) == bottoms[3]


def test_a_held_button_acts_once_and_a_drifting_stick_is_not_input(launch, plug_in):
    player = launch(deal=1, settings=INSTANT)
    pad = plug_in(player)
    pad.tilt(0.2, -0.1)
    assert commands.pad_in_use() is None
    assert player.loop.at_rest
    pad.hold("X")
    for _ in range(5):
        player.frame(0.5)
    assert player.hole.moves == (DRAW,)


def test_a_gamepad_can_come_and_go_at_any_time(launch, plug_in):
    player = launch(deal=1, settings=INSTANT)
    pad = plug_in(player)
    pad.hold("Right")
    place = cursor(player)
    pad.unplug()
    player.frame()
    player.frame(0.5)
    assert cursor(player) == place
    assert "disconnected" in player.text
    assert Command.DRAW.cap == "Space"
    plug_in(player).press("X")
    assert player.hole.moves == (DRAW,)


def test_caps_and_help_follow_whatever_was_pressed_last(launch, plug_in):
    player = launch(settings=INSTANT)
    pad = plug_in(player)
    pad.choose("help")
    pad.press("LB")
    assert "X: Draw from the deck." in player.scene.summary()
    assert {"B", "LB", "RB"} <= set(player.text.split())
    assert "Esc" not in player.text
    assert faults(player) == []
    player.press("Tab")
    assert "Space: Draw from the deck." in player.scene.summary()
    assert "LB" not in player.text


@pytest.mark.parametrize(
    ("family", "caps"), [(Pad.PLAYSTATION, "Square L1"), (Pad.NINTENDO, "X L")]
)
def test_each_family_names_its_own_buttons(launch, family, caps):
    player = launch(settings=INSTANT)
    player.press("F1", "PgUp")
    commands.use_pad(family)
    player.post(pygame.WINDOWEXPOSED)
    player.frame()
    assert f"{Command.DRAW.cap} {Command.UNDO.cap}" == caps
    assert faults(player) == []


def test_a_number_is_typed_on_the_screen_and_played(launch, plug_in):
    player = launch(settings=INSTANT)
    player.app.routes.by_number()
    pad = plug_in(player)
    pad.press("A")
    pad.choose("key-0-5", "key-0-0", "key-0-8")
    pad.press("X")
    pad.choose("key-0-6")
    assert faults(player) == []
    pad.press("Start")
    assert (player.hole.deal, player.hole.moves) == (617, ())


def test_the_keyboard_on_the_screen_can_type_any_password_and_hides_it(launch, plug_in):
    player, sent = launch(settings=INSTANT), []
    line = Line("password", "Password", secret=True)
    player.app.push(
        Form(player.app, "Title", "", [line], "Send", lambda _, texts: sent.extend(texts))
    )
    pad = plug_in(player)
    pad.press("A")
    offered = {" "}
    for turn in ("LB", "LB", "RB", "RB", "RB", "RB"):
        pad.press(turn)
        offered |= {key.label for key in player.scene.controls()}
        assert faults(player) == []
    assert offered >= {*string.printable.strip(), "ü", "ё"}
    pad.choose("key-1-0")
    pad.press("LB", "Y", "A", "LT", "LT", "LT", "A")
    assert "••••" in player.text
    pad.press("Start")
    assert sent == ["Qq Q"]


def test_gamepads_cost_nothing_before_the_first_frame(launch):
    while pygame.joystick.get_init():
        sdl.core().SDL_QuitSubSystem(0x2000)
    player = launch()
    assert not pygame.joystick.get_init()
    player.settle()
    assert pygame.joystick.get_init()


def test_a_gamepad_closes_the_window_that_says_why_the_game_cannot_start(
    launch, plug_in, monkeypatch
):
    player, presses = launch(), ["X", None, "A"]
    player.settle()
    monkeypatch.setattr(player, "frame", lambda: None)  # the notice alone reads the events
    pad = plug_in(player)

    def between_looks(seconds):
        if button := presses.pop(0):
            pad.hold(button)

    monkeypatch.setattr(small_windows, "sleep", between_looks)
    small_windows.show_notice("Title", "Message")
    assert presses == []
