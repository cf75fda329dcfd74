"""The menu, and the screens that it leads to without playing."""

from dataclasses import replace

import pygame
import pytest

from game.career.tournaments import Division
from game.engine.rules import Rules
from game.settings import Speed
from game.ui.drawing.backdrops import TITLE_VIEW, framing
from game.ui.drawing.fonts import font
from tests.career.holes import played
from tests.career.tournaments import finished, world_cup
from tests.ui.rounds import play_unseen, skip_to_hole

INSTANT = {"speed": Speed.INSTANT}
WAYS = ["round", "daily", "tour", "arcade"]


def controls(player):
    return {each.id: each for each in player.scene.controls()}


def test_each_way_to_play_says_how_it_differs_and_stays_put_when_a_game_waits(launch):
    player = launch(settings=INSTANT)
    player.settle()
    before = controls(player)
    assert list(before)[:4] == WAYS and not any(before[way].mark for way in WAYS)
    player.click("round")
    player.press("Space", "Esc")
    player.settle()
    after = controls(player)
    assert list(after)[:5] == ["continue", *WAYS]
    for way in WAYS:
        assert before[way].note in player.text and after[way].rect == before[way].rect
    assert after["round"].spoken().endswith("for a cup. Hole 1 is waiting")


def test_an_icon_gives_its_name_to_the_mouse_and_to_the_focus(launch):
    player = launch()
    assert "Quit" not in player.text and "Paste" not in player.text
    player.press("Esc")
    assert "Quit" in player.text
    player.mouse(pygame.MOUSEMOTION, player.centre_of("paste"))
    player.frame()
    assert "Paste a challenge · Ctrl+V" in player.text and "Quit" not in player.text


@pytest.mark.parametrize("screen", ["daily", "settings"])
def test_the_clubhouse_is_reached_from_the_daily_deal_and_from_settings(launch, screen):
    player = launch()
    player.click(screen)
    before = player.scene
    player.click("clubhouse")
    assert player.scene_name == "ClubhouseScene"
    player.press("Esc")
    assert player.scene is before


@pytest.mark.parametrize("rules", [Rules.WRAP, Rules.RELAXED])
def test_rules_are_named_only_when_they_are_not_the_usual_ones(launch, rules):
    player = launch(settings=INSTANT | {"rules": rules})
    for click in ([], ["trophies"], ["record"]):
        player.click(*click)
        player.settle()
        assert "Around the corner" not in player.text
        assert ("Relaxed" in player.text) is (rules is Rules.RELAXED)


def test_a_record_under_other_rules_stays_within_reach(launch):
    player = launch(deal=3, rules=Rules.NO_WRAP, settings=INSTANT)
    player.play_out()
    player.press("Enter")
    player = launch()
    player.click("trophies", "record")
    player.settle()
    assert "No holes yet" in player.text
    player.scene.focus = "rules"
    player.press("Right")
    player.settle()
    assert "average score" in player.text


def test_a_figure_with_nothing_behind_it_is_left_out(launch):
    player = launch(settings=INSTANT)
    player.store.merge([played(617)])
    player.click("trophies", "record")
    player.settle()
    assert "average score" in player.text and "best round" not in player.text
    player.click("figures")
    assert "Holes 1" in player.text and "Rounds" not in player.text


def test_history_names_a_world_cup_that_was_won(launch):
    player = launch(settings=INSTANT)
    player.store.merge([finished(cup, cup, won=True) for cup in list(Division)[:-1]])
    player.app.routes.play_round(617, division=Division.WORLD)
    skip_to_hole(player, 9)
    play_unseen(player)
    ninth, _ = player.session.sign(player.scene.play.game)
    player.store.merge([replace(world_cup(), id=ninth.id, number=617)])  # its rivals are slow
    player = launch()
    player.click("trophies", "history")
    player.settle()
    assert "World Cup · 1st" in player.text and "617" not in player.text


def test_a_restarted_daily_counts_as_helped_as_its_screen_says(launch):
    player = launch(settings=INSTANT)
    player.click("daily")
    assert "Undo and restart count as help." in player.scene.summary()
    player.press("Enter", "Space", "R")
    player.play_out()
    player.press("Enter")
    (record,) = player.store.records()
    assert (record.counted, record.unaided) == (True, False)


@pytest.mark.parametrize("size", [(800, 600), (2560, 1080), (3840, 1080), (5760, 1080)])
def test_the_golfer_keeps_his_head_in_any_window(size):
    cap, chin = 270, 380  # in the view's own units
    zoom, (_, top) = framing(TITLE_VIEW, size)
    assert top <= cap * zoom and chin * zoom <= top + size[1]


def test_capitals_are_twelve_pixels_high_on_a_handheld(launch):
    player = launch(size=(1280, 800), settings=INSTANT)
    canvas = player.app.renderer.canvas
    for clicks in (["trophies"], ["back", "daily"], ["back", "round"], ["back"]):
        player.click(*clicks)
        player.settle()
        for label in canvas.labels:
            (capital,) = font(label.style.face, canvas.pixels(label.style.size)).metrics("H")
            assert capital[3] >= 12, label.text
