"""Challenges as two players meet them on the screen."""

from datetime import timedelta

import pygame
import pytest

from game.career.friends import FriendResult
from game.career.power_words import club_name
from game.career.tournaments import TOURNAMENTS
from game.engine.clubs import CLUBS
from game.formats.friends import FRIEND_RESULTS
from game.modes.challenge import read_challenge
from game.settings import FACES, Speed
from game.work import finish
from tests.challenges import arcade, daily, message, nine_holes, play_through
from tests.ui.rounds import paste, play_unseen, skip_to_hole

INSTANT = {"speed": Speed.INSTANT}


@pytest.fixture
def player(launch):
    return launch(settings=INSTANT)


def copied():
    flag, code = pygame.scrap.get_text().splitlines()[-1].split()
    assert flag == "--challenge"
    return finish(read_challenge(code))


def watched(player):
    """Whose line is on show, and its moves."""
    assert player.scene_name == "WatchScene"
    player.settle()
    return player.scene._name, player.scene._replay.line


def test_a_round_is_played_against_a_friend_who_cannot_take_the_cup(player):
    ann = nine_holes(name="Pip")  # as one of the rivals is called
    paste(player, ann)
    assert (player.hole.deal, player.scene.play.game.known) == (617, False)
    assert f"Pip scored {sum(ann.play.scores)}" in player.text
    player.press("V")
    play_unseen(player)
    player.press("V")
    assert player.scene_name == "TableScene"  # the hole is not signed yet
    player.settle()
    assert [label.text for label in player.app.renderer.canvas.labels].count("Pip") == 2
    assert "ahead of Pip" in player.text
    player.press("Enter", "V")
    friend, line = watched(player)
    assert (type(friend), line) == (FriendResult, ann.play.lines[0])
    player.press("Esc")
    skip_to_hole(player, 9, well=False)
    play_unseen(player)
    player.press("Enter")
    player.settle()
    (result,) = player.store.records(TOURNAMENTS)
    assert f"You beat Pip by {sum(ann.play.scores) - sum(result.scores)}" in player.text
    assert len(result.rivals) == 7
    player.click("compare", "watch-1-5")
    assert watched(player)[1] == ann.play.lines[4]


def test_a_round_is_sent_from_its_podium(launch):
    player = launch(round=617, settings=INSTANT)
    skip_to_hole(player, 9)
    play_unseen(player)
    player.press("Enter")
    player.settle()
    assert player.scene_name == "PodiumScene"
    player.click("copy")
    assert (copied().play.cards.number, len(copied().play.scores)) == (617, 9)


def test_cards_already_played_are_compared_at_once_and_can_be_answered(player):
    holes = play_through(player.session, "round", 12, number=617)
    paste(player, nine_holes())
    assert player.scene_name == "ComparisonScene"
    assert "Ann wins by" in player.text and "Around the corner" not in player.text
    player.press("Enter")
    assert copied().play.lines == tuple(hole.moves for hole in holes)
    assert copied().name.startswith("#")
    face = (copied().face + 1) % FACES
    player.click(f"face-{face}")
    player.click("name")
    player.fill("Bob")
    assert (copied().name, copied().face, player.scene_name) == ("Bob", face, "ComparisonScene")


def test_a_name_is_offered_only_once(player):
    player.app.routes.show_result(play_through(player.session, "daily"))
    player.press("C")
    assert player.scene_name == "NameAndFace"
    player.press("Esc", "C")
    assert player.scene_name == "HoleResultScene"
    paste(player, pygame.scrap.get_text())
    assert "your own result" in player.app.toast


@pytest.mark.parametrize("key", ["Esc", "Enter"])
def test_passing_over_the_offer_of_a_name_leaves_the_clipboard_alone(player, key):
    player.app.routes.show_result(play_through(player.session, "daily"))
    player.press("C")
    assert "Copied. Add your name?" in player.text and "Cancel" not in player.text
    pygame.scrap.put_text("a friend’s answer, copied meanwhile")
    player.press(key)
    assert player.scene_name == "HoleResultScene"
    assert pygame.scrap.get_text() == "a friend’s answer, copied meanwhile"


def test_a_result_sent_under_an_earlier_name_is_still_the_players_own(player):
    app = player.app
    app.player = app.profile.rename("Ann")
    app.routes.show_result(play_through(player.session, "daily"))
    player.press("C")
    app.player = app.profile.rename("Annie")
    paste(player, pygame.scrap.get_text())
    assert "your own result" in app.toast


@pytest.mark.parametrize("language", ["en", "es", "ru"])
def test_a_friend_with_no_name_is_named_whole_at_the_table(launch, language):
    player = launch(settings=INSTANT | {"language": language})
    paste(player, nine_holes(name="#4808"))
    player.settle()
    labels = [each.text for each in player.app.renderer.canvas.labels]
    assert player.app.friends.on(nine_holes().play.cards)[0].called in labels


def test_how_to_play_tells_of_challenges(player):
    player.press("F1")
    player.click(next(tab.id for tab in player.scene.tabs().parts() if "games" in tab.id))
    assert "Challenges Copy a result" in player.text


def test_a_waiting_round_with_other_cards_is_not_lost_and_neither_is_the_challenge(launch):
    player = launch(round=5, settings=INSTANT)
    player.press("Space", "Esc")
    paste(player, nine_holes())
    player.click("continue")
    assert (player.hole.deal, len(player.hole.moves)) == (5, 1)
    assert "Ann" not in player.text
    player.press("Esc")
    player.click("daily", "friends")
    player.settle()
    player.click("friend-0", "give-up")
    assert player.hole.deal == 617


def test_a_daily_deal_shows_no_line_until_the_counted_attempt_is_signed(player):
    today = player.session.today()
    friends = [daily(today, f"Friend {n}", 4 + 2 * n) for n in range(8)]
    paste(player, *friends)
    assert player.scene.play.game.counted
    player.press("V", "Esc")
    player.click("daily", str(today))
    assert player.scene_name == "ComparisonScene"
    assert not [each for each in player.scene.controls() if each.id.startswith("watch")]
    player.click("main")
    play_unseen(player)
    player.press("Enter")
    player.settle()
    assert "1st of 9 among friends" in player.text
    player.click("friend-0", "next-page")
    player.settle()
    assert "You won 1, lost 0, tied 0" in player.text
    player.click("watch-3")
    assert watched(player)[1] == friends[0].play.lines[0]


def test_another_days_deal_is_practice_or_waits_for_its_day(player):
    today = player.session.today()
    paste(player, daily(today + timedelta(1)))
    assert "opens on its own day" in player.text
    assert "main" not in [each.id for each in player.scene.controls()]
    paste(player, daily(today - timedelta(1)))
    assert (player.scene.play.game.daily, player.scene.play.game.counted) == (
        today - timedelta(1),
        False,
    )
    player.press("Esc")
    player.now += timedelta(1)
    paste(player, daily(today + timedelta(1)))
    assert player.scene.play.game.counted


def test_an_arcade_game_is_played_against_a_friends_points_and_answered(launch):
    ann, player = arcade(tees=2), launch(settings=INSTANT)
    lines, scores = ann.play.lines, ann.play.scores
    paste(player, ann)
    assert (player.scene.play.game.number, player.hole.tees.number) == (617, 2)
    assert f"Ann had {scores[0]:,} after this hole" in player.text
    player.play(lines[0])
    player.settle()
    player.press("Enter")
    player.settle()
    player.click(f"club-{1 + player.scene.game.offers.index(ann.play.picks[0].taken)}")
    player.settle()
    assert f"Ann had {sum(scores[:2]):,} after this hole" in player.text
    player.press("U")
    player.click("give-up")
    player.settle()
    assert f"Ann wins by {sum(scores[1:]):,}" in player.text
    assert all(club_name(CLUBS[id]) in player.scene.summary() for id in ann.play.bag)
    player.press("C", "Esc")
    assert (copied().play.lines, copied().play.picks) == ((lines[0], ()), ann.play.picks[:1])
    player.press("Esc")
    paste(player, ann)
    assert player.scene_name == "ComparisonScene"


def test_a_friend_is_removed_after_a_question(player):
    paste(player, nine_holes(name="Ann"), nine_holes(618, "Bob"))
    player.settle()
    player.click("remove-0", "remove")
    player.settle()
    assert ("Ann" in player.text, "Bob" in player.text) == (True, False)
    assert {each.name for each in player.store.records(FRIEND_RESULTS) if each.code} == {"Ann"}


@pytest.mark.parametrize(
    "text", [message(nine_holes())[:-4], "--challenge " + "1" * 1_000_000], ids=len
)
def test_a_damaged_code_is_refused_on_the_menu(player, text):
    paste(player, text)
    assert "damaged or incomplete" in player.text
    assert not (player.store.has_records() or player.store.games())


def test_every_way_in_leads_to_the_same_table(launch):
    text = "chat " * 1000 + message(nine_holes(), nine_holes(name="Bob"))
    player = launch("button")
    pygame.scrap.put_text(text)
    player.click("paste")
    player.settle()
    assert len(player.scene._stakes.friends) == 2
    player = launch("field")
    player.click("practice", "number")
    paste(player, text)
    player.press("Enter")
    player.settle()
    assert len(player.scene._stakes.friends) == 2
    player = launch("flag", challenge=text)
    assert len(player.scene._stakes.friends) == 2
    player = launch("by number")
    paste(player, "Total: 39\n--round 617 --rules no-wrap")
    assert (player.hole.deal, player.hole.rules) == (617, "no-wrap")
