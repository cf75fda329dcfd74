"""Touch alone. test_every_screen.py taps every control; these are the acts that have none."""

import pygame
import pytest

from game.engine.cards import DRAW, JOKER
from game.engine.hint import hint
from game.settings import Speed
from game.ui.shell.form import Form, Line
from tests.ui.legibility import faults

INSTANT = {"speed": Speed.INSTANT}


def tap_keys(player, text):
    for character in text:
        player.tap(next(key.id for key in player.scene.controls() if key.label == character))


def tap_out(player):
    while move := hint(player.position):
        before = player.hole.moves
        player.tap_at(player.place_of(move))
        assert player.hole.moves == (*before, move)


def test_a_hole_is_played_signed_and_reviewed(launch):
    player = launch(round=617, settings=INSTANT)
    tap_out(player)
    player.tap("review")
    player.settle()
    start = player.text
    player.tap("next-move")
    assert player.text != start
    player.tap("back")
    assert player.hole.deal == 618


def test_a_card_is_dragged_to_the_pile(launch):
    player = launch(deal=10, settings=INSTANT)
    card, pile = hint(player.position), player.scene.play.tableau.layout.pile.center
    player.finger(pygame.MOUSEBUTTONDOWN, player.place_of(card))
    player.finger(pygame.MOUSEMOTION, pile)
    player.finger(pygame.MOUSEBUTTONUP, pile)
    player.frame()
    assert player.hole.moves == (card,)


@pytest.mark.parametrize("game", [{"round": 617}, {"arcade": 617}])
def test_what_a_table_offers_only_by_key_is_under_more(launch, game):
    player = launch(**game, settings=INSTANT)
    player.tap_at(player.place_of(DRAW))
    keyed = {each.name for each in player.scene.commands()}
    keyed &= {"RESTART", "SCORECARD", "GIVE_UP", "CARDS_GONE"}
    player.tap("more")
    assert keyed <= {each.command.name for each in player.scene.controls() if each.enabled}


def test_a_lifted_finger_leaves_no_card_raised_and_no_button_lit(launch):
    player = launch(arcade=617, settings=INSTANT)
    for tap in (lambda: player.tap_at(player.place_of(DRAW)), lambda: player.tap("more", "back")):
        tap()
        player.settle()
        shown = list(player.app.renderer.canvas.layers)
        player.post(pygame.WINDOWLEAVE)
        player.settle()
        assert player.app.renderer.canvas.layers == shown


def test_a_player_is_added(launch):
    player = launch(settings=INSTANT)
    player.tap("settings", "record", "players", "add", "name", "capitals")
    tap_keys(player, "A")
    player.tap("capitals")
    tap_keys(player, "nn")
    player.tap("done", "send")
    assert "Ann" in [each.name for each in player.app.players.all()]


@pytest.fixture
def form(launch):
    player, sent = launch(settings=INSTANT), []
    lines = [Line("word", "Word")]
    player.app.push(Form(player.app, "Title", "", lines, "Send", lambda _, got: sent.extend(got)))
    return player, sent


def test_text_is_pasted_and_edited_in_the_middle(form):
    player, sent = form
    pygame.scrap.put_text("gof")
    player.tap("paste-word", "word", "caret-left")
    tap_keys(player, "l")
    player.tap("caret-right")
    tap_keys(player, "s")
    player.tap("done")
    assert sent == ["golfs"]


def test_the_mouse_opens_the_keyboard_only_by_its_sign_and_a_real_key_closes_it(form):
    player, sent = form
    player.click("word")
    player.click_at(player.scene.focused().keys.center)
    assert player.scene_name == "Keypad"
    player.post(pygame.KEYDOWN, key=pygame.K_m, scancode=pygame.KSCAN_M, mod=0, unicode="m")
    player.post(pygame.KEYUP, key=pygame.K_m, scancode=pygame.KSCAN_M, mod=0)
    player.frame()
    player.type("e")
    player.press("Enter")
    assert (sent, player.app.settings.muted) == (["me"], False)


def test_a_resting_finger_reads_about_a_setting_and_a_tap_changes_it(launch):
    player = launch(settings=INSTANT)
    player.tap("settings")
    player.tap_at(player.centre_of("mark_fits"), held=1)
    assert "Ticks every card" in player.text
    assert not player.app.settings.mark_fits
    player.tap("mark_fits")
    assert player.app.settings.mark_fits


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt_BR", "ru"])
def test_tips_and_help_fit_in_every_language(launch, language):
    player = launch(settings=INSTANT | {"language": language})
    player.tap("help")
    for page in ("arcade", "pro", "keys"):
        player.tap(page)
        assert faults(player) == []
    player.press("Tab")
    assert faults(player) == []
    player.tap("done", "round")
    for _ in range(6):
        assert faults(player) == []
        player.tap_at(player.place_of(hint(player.position)))


def test_tips_and_help_name_no_key(launch):
    player = launch(settings=INSTANT)
    player.tap("round")
    assert "Tap" in player.scene.play.tip.text
    player.tap("more", "help", "arcade")
    assert "on a joker (“Joker”)" in player.scene.summary()
    player.tap("keys")
    assert "Hold: Read about a setting" in player.scene.summary()


def test_a_joker_is_played(launch):
    player = launch(arcade=617, settings=INSTANT)
    player.tap("joker")
    assert player.hole.moves == (JOKER,)
