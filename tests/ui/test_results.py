"""The results lead with one number, and each of their words has one meaning."""

import re

import pytest

from game.ai.reasons import Reason, Why
from game.career.tournaments import Division
from game.engine.cards import DRAW, Card
from game.engine.rules import Rules
from game.modes.game import Request
from game.settings import Speed
from game.ui.table.hole_ending import Feat
from game.ui.table.verdicts import because
from game.work import ready
from tests.career.tournaments import finished
from tests.ui.rounds import play_unseen, skip_to_hole

INSTANT = {"speed": Speed.INSTANT}


def numbers(player):
    player.settle()
    return re.findall(r"\d+(?:\.\d)?", player.text)


def test_a_scorecard_leads_with_the_total_and_keeps_the_rest_behind_details(launch):
    player = launch(round=617, settings=INSTANT)
    skip_to_hole(player, 6, well=False)
    total = sum(hole.score for hole in player.scene.play.game.signed_holes)
    player.press("S")
    assert len(numbers(player)) < 30
    largest = max(player.app.renderer.canvas.labels, key=lambda label: label.style.size)
    assert largest.text == str(total)
    hidden = "Round 617", "deal 621", "Best possible", "Room to improve"
    assert not any(words in player.text for words in hidden)
    player.click("details")
    player.settle()
    assert all(words in player.text for words in hidden)


@pytest.mark.parametrize(("rules", "named"), [("wrap", ""), ("kings-stop", "Kings stop")])
def test_the_header_names_only_unusual_rules_and_more_has_the_number(launch, rules, named):
    player = launch(deal=98765, settings={"rules": Rules(rules)})
    assert player.scene.play.game.heading()[1] == named
    assert "98765" not in numbers(player)
    player.click("more")
    assert "98765" in numbers(player)


def test_more_keeps_the_daily_deals_number_secret(launch):
    player = launch(daily=True)
    deal = player.hole.deal
    player.click("more")
    assert str(deal) not in numbers(player)


def test_a_bigger_clear_has_a_bigger_name_and_no_heading_reads_on_from_the_score():
    headings = {score: Feat.of(score, None).heading(score) for score in range(-16, 36)}
    assert [headings[score] for score in (-1, -4, -10)] == ["Birdie!", "Eagle!", "Albatross!"]
    assert not any(" par" in heading for heading in headings.values())


@pytest.mark.parametrize("why", Why)
def test_a_reason_does_not_name_the_move_again(why):
    jack, ten = Card(11, "S"), Card(10, "H")
    reason = Reason(why, jack, number=2, against=1)
    assert "Jack of spades" not in because(reason, (jack, ten))
    assert because(reason, (ten, jack)).count("Jack of spades") == len(reason.cards_named)
    assert "bridge" not in because(reason, (ten,))


@pytest.mark.parametrize("key", ["Z", "H", "A", "R"])
def test_a_rounds_crown_is_on_the_table_and_is_seen_to_go(launch, monkeypatch, key):
    crowns = []
    monkeypatch.setattr("game.ui.scenes.play.table.draw_crown", lambda *_: crowns.append(1))
    player = launch(round=617, settings=INSTANT)
    player.press("Space")
    player.settle()
    assert crowns and "The crown can still be won" in player.scene.summary()
    player.press(key)
    player.until_shown("No crown in this round")
    crowns.clear()
    skip_to_hole(player, 2)
    player.until_shown("Hole 2")
    assert not crowns and "No crown in this round" in player.scene.summary()


def test_a_rival_greets_you_and_the_review_button_says_that_it_ends_the_hole(launch):
    player = launch(round=617, settings=INSTANT)
    player.settle()
    assert "Pip: Hello! I’m Pip." in player.scene.summary() and "I’m Pip" in player.text
    play_unseen(player)
    player.settle()
    assert "Finish and review" in player.text


def test_the_world_cup_has_an_ending_of_its_own(launch, monkeypatch):
    monkeypatch.setattr("game.ai.rivals.play_hole", draws_every_card)
    player = launch(settings=INSTANT)
    player.store.merge([finished(each, each, won=True) for each in Division if each.above])
    player.app.routes.start(Request("round", number=617, division=Division.WORLD))
    player.settle()
    skip_to_hole(player, 9)
    play_unseen(player)
    player.press("Enter")
    player.settle()
    assert player.scene_name == "PodiumScene"
    player.click("main")
    player.settle()
    assert "Champion of the World After 4 tournaments" in player.text
    assert len({player.scene.words_of(guest) for guest in player.scene.guests} - {""}) == 7
    player.click("main")
    player.settle()
    assert player.scene_name == "ScorecardScene" and "World Cup · 1st" in player.text


def draws_every_card(rival, division, start):
    return ready((DRAW,) * len(start.deck))
