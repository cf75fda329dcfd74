"""Starting, leaving and coming back to games."""

from datetime import timedelta
from pathlib import Path

import pygame
import pytest

from game.engine.cards import DRAW
from game.engine.rules import Rules
from game.play.exports import export_to
from game.play.session import Session
from game.storage.store import Store
from game.work import finish
from tests.ui.test_table import best_line


def play_round(player, holes=9):
    for _ in range(holes):
        player.play_out()
        player.press("Enter")


def test_continue_restores_the_position_the_undo_history_and_the_card(launch):
    player = launch(round=617)
    play_round(player, 4)
    player.press("Space", "Space", "Space", "Z")
    left = player.scene.play.game
    player = launch()
    player.press("Enter")
    assert (player.hole, player.scene.play.game.signed_holes) == (left.hole, left.signed_holes)
    player.press("Y")
    assert len(player.hole.moves) == 3
    player.press("R")
    start = player.position
    player.press("Space", "R")
    assert player.position == start
    assert (player.hole.deal, len(start.deck)) == (621, 16)


def test_a_whole_round_by_mouse_alone_ends_on_its_scorecard(launch):
    player = launch()
    player.click("practice", "number", "2", "9", "delete", "round")
    for deal in range(2, 11):
        for move in best_line(deal):
            player.click_at(player.place_of(move))
        player.click("next")
    player.until_shown("A perfect round")  # the podium leaves before the pro has reviewed it all
    total = sum(record.score for record in player.store.records())
    assert "You win!" in player.text
    player.click("scorecard")
    assert f"−{-total} Your score" in player.text
    assert player.store.games() == []


def test_a_single_hole_leaves_a_round_waiting_and_giving_the_round_up_asks_first(launch):
    launch(round=617).press("1")
    player = launch(deal=5)
    player.press("Esc")
    player.click("round")
    player.press("Enter")
    assert (player.hole.deal, len(player.hole.moves)) == (617, 1)
    player = launch(round=40)
    assert "A round is waiting" in player.text
    player.click("give-up")
    (record,) = player.store.records()
    assert (record.deal, record.picked_up, record.score) == (617, True, 34)
    assert player.hole.deal == 40


def test_an_untouched_hole_is_not_recorded(launch):
    launch(deal=5)
    player = launch(deal=6)
    assert (player.hole.deal, player.store.records()) == (6, [])


@pytest.mark.parametrize("other", [{"deal": 6}, {"deal": 5, "rules": Rules.NO_WRAP}])
def test_a_deal_from_the_command_line_asks_before_a_waiting_hole_is_given_up(launch, other):
    launch(deal=5).press("Space")
    player = launch(**other)
    assert "A hole is waiting" in player.text and player.store.records() == []
    player.press("Enter")
    assert (player.hole.deal, player.hole.rules, len(player.hole.moves)) == (5, Rules.WRAP, 1)


def test_continue_passes_over_an_untouched_hole_and_names_practice(launch):
    player = launch()
    player.app.routes.play_daily(player.session.today() - timedelta(days=3))
    player.press("Esc")
    assert "Continue" not in player.text
    player.app.routes.play_daily(player.session.today() - timedelta(days=3))
    player.press("Space", "Esc")
    assert "Daily Deal practice" in player.text


@pytest.mark.parametrize("keys", [["Esc"], []], ids=["on the menu", "at the table"])
def test_a_round_imported_beside_the_running_game_is_not_saved_over(launch, keys):
    player = launch(round=617)
    player.press(*keys)
    with Store(player.store.folder, exclusive=False) as beside:
        other = Session(beside)
        game = other.waiting()[0]
        for _ in range(5):
            game = other.sign(other.play(game, DRAW))[1]
    player.press("Enter" if keys else "Space")
    assert (
        player.scene.play.game.signed_holes
        == player.session.waiting()[0].signed_holes
        == game.signed_holes
    )


@pytest.mark.parametrize(
    ("text", "mode", "rules"),
    [
        ("ms617", "single", Rules.WRAP),
        ("Round 617", "round", Rules.WRAP),
        ("Round 617 · No corner", "round", Rules.NO_WRAP),
    ],
)
def test_typed_words_choose_the_game(launch, text, mode, rules):
    player = launch()
    player.app.routes.by_number()
    player.frame()
    player.fill(text)
    game = player.scene.play.game
    assert (game.mode, game.number, game.hole.rules) == (mode, 617, rules)


def test_the_menu_calls_a_round_waiting_only_if_nine_holes_would_ask_about_it(launch):
    player = launch(round=617)
    player.press("Esc")
    assert "is waiting" not in player.text
    player.press("Enter", "Space", "Esc")
    assert "Hole 1 is waiting" in player.text


def test_giving_up_on_the_ninth_hole_says_that_it_finishes_the_round(launch):
    player = launch(round=617)
    play_round(player, 8)
    player.press("Space", "Esc")
    player.click("round")
    assert "recorded as 35. That finishes the round." in player.text


def test_the_menu_knows_a_daily_that_is_waiting_or_played(launch):
    player = launch()
    assert "Waiting" not in player.text and "Played" not in player.text
    player = launch(daily=True)
    player.press("Space", "Esc", "Esc")
    assert "Waiting" in player.text
    player.click("continue")
    play_round(player, 1)
    assert "Played" in launch().text


def test_a_picture_saved_during_the_confetti_has_every_figure(launch):
    player = launch(round=617)
    play_round(player)
    player.press("P")
    player.settle()
    player.press("P")
    early, late = (file.read_bytes() for file in Path.home().rglob("*.png"))
    assert early == late


def test_a_copied_card_pasted_as_a_number_plays_the_same_nine(launch):
    player = launch(round=1, settings={"rules": Rules.NO_WRAP, "clearable_only": True})
    player.settle()
    deals = player.scene.play.game.deals
    play_round(player)
    player.press("C")
    card = pygame.scrap.get_text()
    friend = launch("friend")
    friend.click("practice", "number", "7")
    pygame.scrap.put_text(card.replace("\n", "\r\n"))
    friend.press("Ctrl+V", "Enter")
    friend.settle()
    assert (friend.scene.play.game.deals, friend.hole.rules) == (deals, Rules.NO_WRAP)


def test_enter_works_the_button_marked_enter_after_a_click_elsewhere(launch):
    player = launch()
    player.click("practice", "number", "6", "rules")
    player.type("1")
    player.press("Enter")
    assert (player.hole.deal, player.hole.rules) == (61, Rules.NO_WRAP)
    play_round(player, 1)
    player.click("review")
    player.press("Esc", "Enter")
    assert player.scene_name == "TableScene"


def test_an_import_that_overtakes_the_open_table_moves_it_on(launch, tmp_path):
    player, files = launch(round=617), [tmp_path / "early.json", tmp_path / "late.json"]
    for file in files:
        play_round(player, 2)
        finish(export_to(player.store, file))
    player = launch("other")
    for file in files:
        player.post(pygame.DROPFILE, file=str(file))
        player.until_shown("It is mine")
        player.click("mine")
        player.until_shown("Imported 2 new holes.")
        player.press("Enter")
        if player.scene_name == "MenuScene":
            player.click("continue")
    assert player.scene.play.game.hole_number == 5


def test_import_offers_the_backup_of_an_erased_record(launch):
    player = launch(deal=1)
    play_round(player, 1)
    player.press("Esc")
    player.click("settings", "record", "erase", "erase")
    player.until_shown("Erased.")
    player.press("Enter")
    player.click("import")
    player.settle()
    player.press("Enter")
    player.until_shown("Imported 1 new hole.")


def test_help_from_the_record_opens_at_its_leading_figure(launch):
    player = launch()
    player.click("trophies", "record", "help")
    assert "Room to improve, per hole" in player.text


def test_a_round_keeps_its_rules_when_the_setting_changes(launch):
    player = launch(round=617)
    player.press("O", "T", "Right", "Esc")
    play_round(player, 1)
    assert (player.hole.rules, player.store.settings().rules) == (Rules.WRAP, Rules.NO_WRAP)


def test_rules_on_the_command_line_are_not_saved(launch):
    player = launch(deal=1, rules=Rules.KINGS_STOP)
    assert (player.hole.rules, player.store.settings().rules) == (Rules.KINGS_STOP, Rules.WRAP)


@pytest.mark.parametrize("chosen", [None, Rules.RELAXED])
def test_rules_on_the_command_line_outlast_an_import_unless_others_are_chosen(
    launch, tmp_path, chosen
):
    file = tmp_path / "export.json"
    elsewhere = launch("elsewhere", settings={"rules": Rules.NO_WRAP, "deck_right": True})
    finish(export_to(elsewhere.store, file))
    player = launch(rules=Rules.KINGS_STOP, now=elsewhere.now + timedelta(days=1))
    if chosen:
        player.app.change_settings(rules=chosen)
    player.post(pygame.DROPFILE, file=str(file))
    player.settle()
    player.click("mine")
    player.settle()
    assert player.app.settings.deck_right
    assert player.app.settings.rules is (chosen or Rules.KINGS_STOP)
    assert player.store.settings().rules is (chosen or Rules.NO_WRAP)


@pytest.mark.parametrize("text", ["31999", " 31,999\r\n", "#31999", "Deal 31999", "\ufeff31999"])
def test_a_number_can_be_pasted(launch, text):
    player = launch()
    player.click("practice", "number")
    pygame.scrap.put_text(text)
    player.press("Ctrl+V", "Enter")
    assert player.hole.deal == 31999


@pytest.mark.parametrize("text", ["", "0", "-4", "2147483648", "1.5", "twelve", "12\n34"])
def test_a_wrong_number_is_refused_with_the_range(launch, text):
    player = launch()
    player.click("practice", "number")
    pygame.scrap.put_text(text)
    player.press("Ctrl+V", "Enter")
    assert "not a whole number from 1 to 2147483647" in player.text


def test_clearable_deals_only_skips_the_others(launch):
    player = launch(round=1, settings={"rules": Rules.NO_WRAP, "clearable_only": True})
    player.settle()
    game = player.session.waiting_in("round")
    assert (game.number, game.deals[:2], len(game.deals)) == (1, (2, 4), 9)


def test_settings_apply_at_once_and_are_remembered(launch):
    player = launch(deal=1)
    player.settle()
    deck, back = player.scene.play.tableau.layout.deck, player.app.renderer.cards.get(None)
    player.press("O", "T")
    player.click("look", "deck_right", "back", "sound", "muted")
    player.press("Esc")
    player.settle()
    assert player.scene.play.tableau.poses[player.position.deck[-1]].x == 800 - deck.x
    assert player.app.renderer.cards.get(None) is not back
    kept = launch().app.settings
    assert (kept.deck_right, kept.back, kept.muted) == (True, "sunset", True)


def test_a_damaged_save_is_announced_in_the_window(launch):
    player = launch(deal=1)
    player.close()
    for file in player.store.folder.glob("*.sqlite*"):
        file.write_bytes(b"not a database" * 100)
    player = launch()
    player.frame()
    assert "damaged" in player.text


def test_a_finished_lone_hole_shows_one_number_and_asks_for_nothing_more(launch):
    player = launch(daily=True)
    assert "Leave 5 cards or fewer for par" in player.text
    player.press(*["Space"] * len(player.position.deck))
    player.play_out()
    player.settle()
    assert "Leave" not in player.text
    for _ in ("on the table", "on the signed result"):
        assert "Hole over" in player.text and " over par" not in player.text
        player.press("Enter")
        player.settle()
