"""One act of the hand does one thing, however many events it sends."""

import sys

import pygame
import pytest

from game.engine.cards import DRAW
from game.settings import Speed
from game.ui.devices.stray import PAUSE
from game.ui.scenes.options.about import AboutScene
from tests.ui.legibility import faults

INSTANT = {"speed": Speed.INSTANT}


def key(player, kind, name, mod=0):
    scancode = getattr(pygame, f"KSCAN_{name}")
    player.post(kind, key=getattr(pygame, f"K_{name}"), scancode=scancode, mod=mod)


def cursor(player):
    return player.scene.play.cursor.move(player.position)


@pytest.mark.parametrize("how", ["click_at", "tap_at"])
def test_repeated_clicks_on_next_hole_do_nothing_on_the_next_table(launch, how):
    player = launch(round=617, settings=INSTANT)
    player.play_out()
    click, (x, y) = getattr(player, how), player.centre_of("next")
    click((x, y))
    fresh = player.hole
    for wander in (0, 9, -6):
        click((x + wander, y), after=0.4)
    player.settle()
    assert (fresh.deal, player.hole) == (618, fresh)
    click((x, y), after=PAUSE + 0.05)
    player.settle()
    assert player.hole != fresh


@pytest.mark.parametrize("how", ["click_at", "tap_at"])
def test_repeated_clicks_on_a_club_do_nothing_on_the_next_table(launch, how):
    player = launch(arcade=617, settings=INSTANT)
    player.play_out()
    player.click("next")
    click, (x, y) = getattr(player, how), player.centre_of("club-2")
    x += 50  # over a column of the hole to come
    click((x, y))
    fresh = player.hole, player.app.toast
    for wander in (0, 9, -6):
        click((x + wander, y), after=0.4)
    assert (player.hole.number, (player.hole, player.app.toast)) == (2, fresh)
    click((x, y), after=PAUSE + 0.05)  # the card there is played or refused
    assert (player.hole, player.app.toast) != fresh


def test_clicking_through_a_review_stops_when_next_note_becomes_done(launch):
    player = launch(deal=3, settings=INSTANT)
    player.play_out()
    player.click("review")
    player.settle()
    review = player.scene
    for _ in range(60):
        onward = review.controls()[-1]
        if onward.label == "Done":
            break
        player.click_at(spot := (onward.rect.right - 12, onward.rect.centery))
    player.click_at(spot, after=0.4)
    assert (onward.label, player.scene) == ("Done", review)


def test_quick_clicks_count_on_one_button_and_after_a_move_to_another(launch):
    player = launch(deal=1, settings=INSTANT)
    player.press(*["Space"] * 4)
    for control_id in ("undo", "undo", "undo", "redo"):
        player.click_at(player.centre_of(control_id), after=0.1)
    assert player.hole.moves == (DRAW, DRAW)


@pytest.mark.parametrize("lag", [False, True], ids=["one frame", "the next frame"])
@pytest.mark.parametrize("echo", ["pad", "key", "key first", "click"])
def test_a_press_that_two_devices_report_acts_once(launch, plug_in, monkeypatch, echo, lag):
    player = launch(deal=1, settings=INSTANT)
    pad, mirror, frame = plug_in(player), plug_in(player), player.frame
    monkeypatch.setattr(player, "frame", lambda: None)
    deck = player.place_of(DRAW)

    def by_key(down):
        key(player, pygame.KEYDOWN if down else pygame.KEYUP, "SPACE")

    def by_click(down):
        player.mouse(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, deck)

    others = {"pad": lambda down: mirror.hold("X", down), "click": by_click}
    both = [lambda down: pad.hold("X", down), others.get(echo, by_key)]
    for presses in (1, 2):
        for down in (True, False):
            for send in reversed(both) if echo == "key first" else both:
                send(down)
                if lag:
                    frame()
            frame(0.05)
        assert player.hole.moves == (DRAW,) * presses
        frame(0.2)


def test_two_gamepads_can_take_turns(launch, plug_in):
    player = launch(deal=1, settings=INSTANT)
    one, other = plug_in(player), plug_in(player)
    one.hold("X")
    player.frame(0.2)
    other.press("X")
    assert player.hole.moves == (DRAW, DRAW)


@pytest.mark.parametrize(
    ("system", "mod", "plays"),
    [("linux", 0, False), ("linux", pygame.KMOD_NUM, True), ("darwin", 0, True)],
)
def test_the_keypad_follows_num_lock_where_there_is_one(launch, monkeypatch, system, mod, plays):
    player = launch(deal=1, settings=INSTANT)
    second = player.position.columns[1][-1]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        key(player, pygame.KEYDOWN, "KP_2", mod)
        player.frame()
    assert bool(player.app.toast or player.hole.moves) == plays
    assert plays or cursor(player) is DRAW
    assert not plays or second in (cursor(player), *player.hole.moves)


def test_without_num_lock_no_key_of_the_keypad_plays(launch):
    player = launch(deal=10, settings=INSTANT)
    for digit in range(10):
        key(player, pygame.KEYDOWN, f"KP_{digit}")
        player.frame()
        assert (player.hole.moves, player.app.toast) == ((), None)


@pytest.mark.parametrize(
    ("notches", "gap", "turns"),
    [
        ([-1] * 30, 1 / 60, [1]),
        ([-9] * 60 + [0, 0, 0, -1] * 8, 1 / 60, [1, 1]),
        ([-1] * 4, 0.2, [1] * 4),
        ([-1, -1, 1, 1], 1 / 60, [1, -1]),
    ],
    ids=["a flick", "with momentum", "notch by notch", "there and back"],
)
def test_a_flick_of_the_wheel_is_one_turn(launch, monkeypatch, notches, gap, turns):
    player, turned = launch(settings=INSTANT), []
    monkeypatch.setattr(player.scene, "on_wheel", turned.append)
    for y in notches:
        player.post(pygame.MOUSEWHEEL, x=0, y=y)
        player.frame(gap)
    assert turned == turns


def test_a_flick_turns_one_page(launch):
    player = launch(settings=INSTANT)
    player.app.push(AboutScene(player.app))
    player.press("PgDn")
    player.settle()
    second = player.text
    player.press("PgUp")
    assert player.text != second
    for _ in range(30):
        player.post(pygame.MOUSEWHEEL, x=0, y=-1)
        player.frame()
    assert player.text == second


def test_alt_enter_switches_full_screen_even_in_a_text_field(launch):
    player = launch(settings=INSTANT)
    player.app.routes.by_number()
    player.type("617")
    player.press("Alt+Enter")
    assert (player.app.settings.full_screen, player.scene_name) == (True, "NumberScene")
    player.press("F1", "PgUp")
    assert "F11: Full screen. Alt+Enter: Full screen." in player.scene.summary()


def test_a_macs_own_key_leaves_full_screen_and_help_names_it(launch, monkeypatch):
    player = launch(settings=INSTANT)
    player.press("F1", "PgUp", "F11")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        player.press("Ctrl+Cmd+F")
        assert not player.app.settings.full_screen
        player.press("Ctrl+Cmd+F")  # SDL's menu answers this one, and both would cancel out
        assert not player.app.settings.full_screen
        assert "Ctrl+Cmd+F: Full screen." in player.scene.summary()
        assert "F11" not in player.text
        assert faults(player) == []
