"""Taking a club between Arcade's holes."""

from dataclasses import replace

import pygame
import pytest

from benchmarks.arcade_stage import staged
from game.career.power_words import club_name, family_name, sentence
from game.engine.arcade import Held
from game.engine.clubs import CLUBS
from game.settings import Speed
from game.ui.drawing import theme
from game.ui.drawing.fonts import wrapped
from game.ui.drawing.region import Region
from game.ui.scenes.arcade.ahead import draw_ahead
from game.ui.scenes.arcade.heading import hole_name
from tests.ui.arcade_tables import FULL_BAG, finished
from tests.ui.legibility import faults
from tools.translate import TRANSLATED

INSTANT = {"speed": Speed.INSTANT}


def waiting(player):
    return player.session.waiting_in("arcade")


def test_a_pick_shows_the_offers_the_bag_and_what_lies_ahead(launch):
    player, game = launch(settings=INSTANT), staged(5, FULL_BAG[:3])
    player.open_game(game)
    for club in game.offers:
        assert f"{club_name(club)} {sentence(club)}" in player.text
        assert family_name(club.family) in player.text
    for club in game.hole.clubs:
        assert f"{club_name(club)} {sentence(club)}" in player.text
    boss = game.next_boss
    assert f"{boss.rival} is the boss of hole 6 {sentence(boss)}" in player.text
    assert f"Next: {hole_name(game.hole)}" in player.text
    assert f"{game.hole.tally.lives} li" in player.text


def test_a_hazards_picture_keeps_within_its_small_card(launch, monkeypatch):
    canvas, pairs = launch().app.renderer.canvas, []
    art = canvas.art

    def note(name, rect):
        art(name, rect)
        pairs.append([picture.get_rect(topleft=at) for picture, *at, _ in canvas.layers[-2:]])

    monkeypatch.setattr(canvas, "art", note)
    for number in range(3, 8):
        draw_ahead(canvas, staged(number).hole, Region(536, 326, 245, 224))
    assert pairs and all(card.contains(picture) for card, picture in pairs)


def test_a_factor_stays_on_the_line_of_its_word():
    for width in range(120, 260, 10):
        lines = wrapped(sentence(CLUBS["matched-set"]), theme.LEAD, width)
        assert "score" in lines[-1] and "×" in lines[-1]


def test_keys_in_one_frame_sign_take_drop_and_play(launch):
    player, game = launch(), finished(staged(6, FULL_BAG))
    offers = game.following(game.record(game.began)).offers
    player.open_game(game)
    for key, scancode in ((pygame.K_RETURN, 0), (pygame.K_3, pygame.KSCAN_3)):
        player.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)
    player.post(pygame.KEYDOWN, key=pygame.K_2, scancode=pygame.KSCAN_2, mod=0)
    player.press("Space")
    kept = [CLUBS[id] for id in FULL_BAG if id != FULL_BAG[1]]
    assert waiting(player).hole.clubs == (*kept, offers[2])
    assert len(waiting(player).hole.moves) == 1


def test_presses_meant_for_the_hole_take_no_club(launch):
    player = launch()
    player.open_game(finished(staged(1)))
    player.press("Enter", "Enter", "Space", "Enter", "J", "4", "7")
    player.click_at(player.centre_of("club-2"), after=0)
    player.frame(1)
    player.press("Enter", "Space")
    assert waiting(player).hole.picking


def test_a_pick_waits_through_the_menu_and_a_restart_and_a_drop_can_be_called_off(launch):
    player, game = launch(settings=INSTANT), staged(7, FULL_BAG)
    player.open_game(game)
    player.press("1")
    assert f"makes way for {club_name(game.offers[0])}?" in player.text
    player.press("Esc")
    assert "makes way" not in player.text
    player.press("Esc")
    assert player.scene_name == "MenuScene"
    player = launch(arcade=game.number)
    player.press("2", "5")
    assert player.hole.clubs == (*game.hole.clubs[:4], game.offers[1])


@pytest.mark.parametrize("way", ["click", "tap", "gamepad", "arrows"])
def test_every_device_takes_and_drops(launch, plug_in, way):
    player, game = launch(settings=INSTANT), staged(7, FULL_BAG)
    player.open_game(game)
    if way == "gamepad":
        plug_in(player).press("A", "Right", "Right", "A", "A", "Down", "Down", "Down", "A")
    elif way == "arrows":
        player.press("Right", "Right", "Enter", "Down", "Down", "Down", "Enter")
    else:
        getattr(player, way)("club-2", "drop-3")
    bag = game.hole.clubs
    assert player.hole.clubs == (*bag[:2], *bag[3:], game.offers[1])


def test_speech_numbers_the_offers_and_then_the_bag(launch, monkeypatch):
    player, game, said = launch(settings=INSTANT), staged(9, FULL_BAG), []
    monkeypatch.setattr(player.app.speech, "say", said.append)
    player.app.change_settings(speech=True)
    player.open_game(game)
    third = game.offers[2]
    assert f"3: {club_name(third)}. {sentence(third)}" in said[-1]
    assert sentence(game.hole.boss) in said[-1]
    player.press("3")
    assert f"5: {club_name(game.hole.clubs[4])}." in said[-1]


@pytest.mark.parametrize("reloaded", [True, False])
def test_a_pick_made_on_another_device_stands(launch, reloaded):
    player, game = launch(settings=INSTANT), staged(2)
    player.open_game(game)
    elsewhere = game.picked(game.legal_picks()[2])
    elsewhere = replace(elsewhere, hole=elsewhere.hole.play(elsewhere.hole.legal_moves()[0]))
    player.store.save_game("arcade", elsewhere, [])
    player.app.reload() if reloaded else player.press("1")
    assert player.hole.clubs == (game.offers[2],)


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
def test_every_club_fits_as_an_offer_and_in_the_bag(launch, language):
    player, game = launch(settings=INSTANT | {"language": language}), staged(7, FULL_BAG)
    player.open_game(game)
    scene, canvas, clubs = player.scene, player.app.renderer.canvas, list(CLUBS.values())
    for first in range(0, len(clubs), 3):
        scene._offers = shown = clubs[first : first + 3]
        before = game.hole.before._replace(bag=tuple(Held(club, 12) for club in shown))
        scene._game, scene.taking = replace(game, hole=replace(game.hole, before=before)), shown[0]
        canvas.clear()
        scene.draw(canvas)
        assert [label.text for label in canvas.labels if label.cut] == []
    scene._game, scene.taking = game, None
    player.press("Tab")
    assert faults(player) == []
