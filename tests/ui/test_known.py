from dataclasses import replace
from datetime import timedelta

import pygame
import pytest

from game.engine.cards import DRAW
from game.engine.deals import daily_deal
from game.modes.game import Request
from game.settings import Speed
from game.work import finish
from tests.career.holes import daily, played
from tests.ui.legibility import faults
from tools.driver import NOON

INSTANT = {"speed": Speed.INSTANT}


def meet(player, number):
    """That deal, and that Arcade game."""
    game = finish(player.session.plan(Request("arcade", number=number)).dealing)
    player.store.merge([played(number), *replace(game, hole=game.hole.play(DRAW)).given_up(NOON)])


@pytest.mark.parametrize(
    ("asked", "deal", "words"),
    [
        (Request("single", number=617), 617, "Known deal, not unaided"),
        (Request("daily"), daily_deal(NOON.date()), "Known deal, not unaided"),
        (Request("round", number=617), 625, "Known deal, no trophy"),
        (Request("arcade", number=620), 620, "Known deal, no high score"),
    ],
)
def test_a_known_game_says_so_before_its_first_move(launch, asked, deal, words):
    player, heard = launch(settings=INSTANT), []
    player.app.speech.say = heard.append
    player.press("F2")
    meet(player, deal)
    player.app.routes.start(asked)
    player.mouse(pygame.MOUSEMOTION, (1, 1))
    player.frame()
    for said in ("You have met one of this game’s deals before.", words):
        assert said in player.text and said in heard[-1]
    player.press("Space")
    assert words in player.text


@pytest.mark.parametrize("language", ["de", "es", "fr", "pt_BR", "ru"])
def test_the_words_fit(launch, language):
    player = launch(settings=INSTANT | {"language": language})
    meet(player, 617)
    for asked in [Request(mode, number=617) for mode in ("single", "round", "arcade")]:
        player.app.routes.start(asked)
        player.app.toast = None
        player.mouse(pygame.MOUSEMOTION, (1, 1))
        player.settle()
        assert player.scene.play.game.known and not faults(player)


def test_a_deal_that_arrives_from_another_device_is_told_at_once(launch):
    player = launch(round=617, settings=INSTANT)
    player.press("Space")
    assert "Known deal" not in player.text
    player.store.merge([played(620)])
    player.app.reload()
    player.mouse(pygame.MOUSEMOTION, (1, 1))
    player.frame()
    assert "You have met one" in player.text and "Known deal, no trophy" in player.text


def test_arcade_given_up_before_any_move_leaves_nothing(launch):
    player = launch(arcade=617, settings=INSTANT)
    player.press("U")
    player.click("give-up")
    assert player.scene_name == "MenuScene"
    assert not (player.store.has_records() or player.session.waiting())


def test_an_old_daily_result_shows_the_streak_that_it_copies(launch):
    player = launch()
    holes = [daily(NOON.date() - timedelta(days=ago)) for ago in (12, 11, 10)]
    player.store.merge(holes)
    player.app.routes.show_result((holes[-1],))
    player.press("C", "Esc")  # which declines a name
    assert "days in a row: 3" in player.scene.summary()
    assert "3 days in a row" in pygame.scrap.get_text()
    practice = replace(holes[-1], id="practice", counted=False, known=True)
    player.app.routes.show_result((practice,))
    assert "in a row" not in player.scene.summary()
    assert "known deal: Aided" in player.scene.summary()
