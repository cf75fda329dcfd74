import re
from datetime import date, timedelta
from pathlib import Path

import pygame

from game.engine.rules import Rules
from tests.ui.test_games import play_round
from tools.driver import NOON

DAILY_DEAL = "1700540670"  # of NOON's date


def test_the_daily_hides_its_number_until_signed_and_cannot_be_swapped(launch):
    player = launch(daily=True)
    player.press("Space")
    for keys in ([], ["O"], ["Esc", "S"], ["Esc", "Esc"]):
        player.press(*keys)
        assert DAILY_DEAL not in player.text + player.scene.summary()
    player = launch(daily=True)
    assert len(player.hole.moves) == 1
    play_round(player, 1)
    player.press("D")
    player.settle()
    for shown in (
        DAILY_DEAL,
        "Unaided",
        "1 day in a row",
        "Next deal in 12 h 00 min",
        "Computer rivals",
    ):
        assert shown in player.text
    player.press("C")
    assert "2027-03-14" in pygame.scrap.get_text()
    assert DAILY_DEAL not in pygame.scrap.get_text()
    assert "practice" in launch(daily=True).text


def test_everyone_meets_the_same_rivals_on_a_daily_and_can_watch_them(launch):
    seen = []
    for folder, rules in (("ann", Rules.WRAP), ("bob", Rules.RELAXED)):
        player = launch(folder, daily=True, settings={"rules": rules})
        play_round(player, 1)
        player.settle()
        rivals = [each for each in player.scene.controls() if each.id.startswith("rival-")]
        seen.append([(each.label, each.about) for each in rivals])
    assert seen[0] == seen[1] and len(rivals) == 7
    player.click(rivals[3].id)
    player.until_shown("Move 1 of")  # shown only if the line makes the listed score
    assert player.scene.summary().startswith(rivals[3].label)
    assert rivals[3].about.partition(". ")[2] in player.scene.summary()
    player.press("Esc", "V")
    assert player.scene.summary().startswith(rivals[0].label)


def test_a_daily_finished_after_midnight_counts_and_the_next_is_offered(launch):
    player = launch(daily=True, now=NOON.replace(hour=23, minute=59))
    player.press("Space")
    player.now += timedelta(minutes=2)
    play_round(player, 1)
    assert "Today’s deal is ready" in player.text
    player.press("Enter", "Enter")
    assert player.store.counted_days() == {date(2027, 3, 14)}
    assert (player.scene.play.game.daily, player.scene.play.game.counted) == (
        date(2027, 3, 15),
        True,
    )


def test_the_menu_follows_the_date_without_any_input(launch):
    player = launch(daily=True)
    play_round(player, 1)
    player.press("Esc")
    assert "Played · 1 day in a row" in player.text
    player.now += timedelta(days=1)
    player.frame(1)
    assert "Ready · 1 day in a row" in player.text
    player.now += timedelta(days=1)
    player.frame(1)
    assert "Played" not in player.text and "in a row" not in player.text


def test_a_past_day_from_the_calendar_is_practice(launch):
    player = launch()
    player.click("daily", "previous-month", "2027-02-28")
    play_round(player, 1)
    (record,) = player.store.records()
    assert (record.daily, record.counted) == (date(2027, 2, 28), False)


def test_a_card_from_the_history_can_be_copied_and_saved(launch):
    player = launch(round=617)
    play_round(player)
    player.press("Esc")
    player.click("trophies", "history")
    player.settle()
    assert re.search(r"Club Cup · \d(st|nd|rd|th)", player.text)
    player.press("Enter", "C", "Esc", "P", "P")  # Esc declines a name
    assert "Round 617" in pygame.scrap.get_text()
    pictures = list(Path.home().rglob("*.png"))
    assert [pygame.image.load(picture).size for picture in pictures] == [(1200, 900)] * 2
