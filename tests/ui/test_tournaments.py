import re
from dataclasses import replace

import pygame
import pytest

from game.ai.rivals import ROSTER, play_hole
from game.ai.solver import solve
from game.career.tournaments import TOURNAMENTS, Division
from game.engine.cards import DRAW
from game.engine.position import Position
from game.engine.rules import Rules
from game.language import LANGUAGES
from game.modes.game import Request
from game.settings import Speed
from game.ui.devices.commands import Command
from game.ui.shell.characters import CHARACTERS
from game.work import finish
from tests.career.holes import played
from tests.career.tournaments import finished
from tests.ui.legibility import faults
from tests.ui.rounds import play_unseen, skip_to_hole

INSTANT = {"speed": Speed.INSTANT}


def at_the_last_hole(launch, **options):
    player = launch(round=617, settings=INSTANT, **options)
    skip_to_hole(player, 9)
    return player


def test_the_cast_is_the_twelve_court_cards():
    assert CHARACTERS.keys() == ROSTER.keys()
    assert sorted(part.face.rank for part in CHARACTERS.values()) == [11] * 4 + [12] * 4 + [13] * 4


def test_a_result_reorders_the_leaderboard_by_itself_and_one_enter_goes_on(launch):
    player = launch(round=617)
    player.settle()
    assert "Club Cup · All level" in player.text
    play_unseen(player)
    player.settle()
    assert "Pip" in player.text and "Club Cup · 1st" in player.text
    player.press("Z")
    player.settle()
    assert "Pip" not in player.text and "All level" in player.text
    player.press("Y", "Enter")
    assert player.hole.deal == 618
    assert "Club Cup · 1st" in player.text


def test_the_leaderboard_has_one_number_for_each_golfer(launch):
    player = launch(round=617, settings=INSTANT)
    skip_to_hole(player, 2)
    play_unseen(player)
    player.settle()
    texts = [label.text for label in player.app.renderer.canvas.labels]
    board = texts[texts.index("Total") + 1 :][:16]
    totals = [int(figure.replace("−", "-")) for figure in board[1::2]]
    assert all(name.isalpha() for name in board[::2]) and board[-2] == "You"  # drawn last
    assert totals[:-1] == sorted(totals[:-1])
    assert totals[-1] == sum(hole.score for hole in player.store.records()) + player.position.score


def test_the_last_hole_names_the_score_that_wins(launch):
    player = launch(round=617, settings=INSTANT)
    skip_to_hole(player, 9, well=False)
    player.settle()
    shown = player.text
    play_unseen(player)
    player.press("Enter")
    player.settle()
    (result,) = player.store.records(TOURNAMENTS)
    need = min(sum(rival.scores) for rival in result.rivals) - sum(result.scores[:8])
    assert f"Leave {need} or fewer to win" in shown


def test_the_last_hole_counts_down_and_cheers_the_card_that_wins(launch, monkeypatch):
    player = launch(round=617, settings=INSTANT)
    skip_to_hole(player, 9, well=False)
    player.settle()
    need = int(re.search(r"Leave (\d+) or fewer to win", player.text)[1])
    assert f"{35 - need} more cards to win" in player.text
    heard = []
    monkeypatch.setattr(player.app, "sound", heard.append)
    moves = iter(finish(solve(player.position)).moves)
    while player.position.cards_left > need:
        assert "place-up" not in heard and "Enough" not in player.text
        player.play([next(moves)])
    assert "Enough to win!" in player.text
    player.press("Z")
    player.frame(10)  # the word that the crown has gone stands in the marker's place until then
    assert "1 more card to win" in player.text
    assert heard.count("place-up") == 1


def test_a_win_ends_on_the_podium_moves_up_and_one_key_starts_another_round(launch):
    player = at_the_last_hole(launch)
    play_unseen(player)
    player.press("Enter")
    player.settle()
    for words in ("You win!", "Now open: Regional Cup", "A new card back", "A crown"):
        assert words in player.text
    player.press("Enter")
    player.settle()
    assert "Regional Cup · All level" in player.text


def test_the_scorecard_follows_the_podium_without_a_key(launch):
    player = at_the_last_hole(launch)
    play_unseen(player)
    player.press("Enter")
    player.settle()
    player.frame(20)
    player.settle()
    assert player.scene_name == "ScorecardScene"
    assert "Club Cup · 1st" in player.text
    player.press("C")
    assert "Club Cup · 1st" in pygame.scrap.get_text()


def test_a_round_with_a_known_deal_wins_nothing(launch):
    player = launch()
    player.store.merge([played(620)])
    player = at_the_last_hole(launch)
    player.settle()
    assert "Known deal, no trophy" in player.text
    play_unseen(player)
    player.press("Enter")
    player.settle()
    assert "Now open" not in player.text
    assert player.session.tournaments.next_division(Rules.WRAP) == Division.CLUB


def test_a_player_who_quits_before_the_rivals_finish_finds_the_trophy_next_time(launch):
    player = at_the_last_hole(launch)
    player.session.sign(player.scene.play.game)
    assert not player.store.records(TOURNAMENTS)
    player = launch()
    player.settle()
    assert "Regional Cup" in player.text
    assert "Club Cup · Round 617 · You win!" in player.text
    player = launch()
    player.settle()
    assert "You win!" not in player.text


def test_a_late_result_reaches_a_cabinet_that_is_already_open(launch):
    player = at_the_last_hole(launch)
    player.session.sign(player.scene.play.game)
    player = launch()
    player.app.routes.cabinet()
    assert not player.store.records(TOURNAMENTS)
    player.settle()
    assert "1 win" in player.text


def test_a_waiting_round_from_before_tournaments_carries_on_as_one(launch):
    player = launch(round=617, settings=INSTANT)
    skip_to_hole(player, 3)
    player.store.save_game("round", replace(player.scene.play.game, division=None))
    player = launch()
    player.press("Enter")
    player.settle()
    assert player.hole.deal == 619
    assert "Club Cup · 1st" in player.text


def test_only_a_signed_hole_can_be_watched_and_it_is_the_rivals_own_line(launch):
    player = launch(round=617, settings=INSTANT)
    player.play_out()
    player.press("V", "S", "V")
    assert player.scene_name == "ScorecardScene"
    assert "rival-Pip" not in [control.id for control in player.scene.controls()]
    player.press("Esc", "Enter", "S")
    player.settle()
    player.click("rival-Pip")
    player.settle()
    start = Position.start(617, Rules.WRAP)
    assert player.scene._tableau.position == start.after(finish(play_hole(ROSTER["Pip"], 1, start)))


def test_a_rival_can_be_watched_on_a_hole_that_is_shown_without_its_round(launch):
    player = launch(round=617, settings=INSTANT)
    for _ in range(2):
        player.play_out()
        player.press("Enter")
    second = next(hole for hole in player.store.records() if hole.round.hole == 2)
    player.app.routes.show_result((second,))
    player.settle()
    player.press("V")
    player.until_shown("Move 1 of")
    assert "Hole 2" in player.text


@pytest.mark.parametrize(("cup", "opens"), [(1, "Club Cup"), (2, "Regional Cup"), (3, None)])
def test_any_division_reached_can_be_chosen_and_no_other(launch, cup, opens):
    launch().store.merge([finished(1, won=True)])
    player = launch()
    player.click("trophies")
    player.settle()
    player.scene.focus_on(next(c for c in player.scene.controls() if c.id == f"cup-{cup}"))
    player.press("Enter")
    player.settle()
    assert f"{opens} · All level" in player.text if opens else player.scene_name == "CabinetScene"


def test_a_win_unlocks_a_card_back(launch):
    def backs(player):
        player.click("settings")
        player.scene.page = "look"
        player.settle()
        return list(next(c for c in player.scene.controls() if c.id == "back").options)

    player = launch()
    assert "tartan" not in backs(player)
    player.store.merge([finished(1, won=True)])
    assert backs(launch())[4:] == ["tartan"]


def test_a_new_round_asked_for_before_the_result_is_in_still_moves_up(launch):
    player = at_the_last_hole(launch)
    play_unseen(player)
    player.scene.sign()
    player.scene.on_command(Command.CONFIRM)
    player.settle()
    assert "Regional Cup · All level" in player.text


@pytest.mark.parametrize("well", [True, False])
def test_a_known_round_is_told_on_the_podium_and_in_the_cabinet(launch, well):
    player = launch(settings=INSTANT)
    player.store.merge([played(617)])
    player.app.routes.start(Request("round", number=617))
    player.settle()
    if not well:
        _, game = player.session.sign(player.session.play(player.scene.play.game, DRAW))
        player.app.routes.change_table(game)
    skip_to_hole(player, 9, well)
    play_unseen(player)
    player.press("Enter")
    player.settle()
    spoken = player.scene.summary()
    assert "Known deal, no trophy" in spoken and not re.search(r"(\d\w\w) \1", spoken)
    assert spoken.startswith("You win!") is well
    player.app.routes.cabinet()
    player.settle()
    assert "Known deal, no trophy" in player.text and "Not played" not in player.text
    for language in LANGUAGES:
        player.app.change_settings(language=language)
        player.settle()
        assert not faults(player)
