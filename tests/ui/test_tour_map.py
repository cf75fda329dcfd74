from dataclasses import replace

import pytest

from game.career import voices
from game.career.courses import designs
from game.career.matches import HoleScores, MatchResult, Medal
from game.career.tour import near_miss
from game.career.voices import Cue
from game.language import LANGUAGES, tr
from game.settings import Speed
from game.ui.drawing import theme
from game.ui.drawing.fonts import fitted
from tests.matches import FIRST, SECOND, fixed_round, line_of, play_holes, start_match
from tests.ui.legibility import faults
from tests.ui.rounds import end_match, play_unseen, skip_to_hole

INSTANT = {"speed": Speed.INSTANT}
LAST = "the-last-light"


def open_map(player):
    player.app.routes.tour()
    player.settle()


def match_on(player):
    player.until(lambda: player.scene_name == "MatchTable")
    player.settle()
    return player.scene.play.game


def listen(player):
    heard = []
    player.app.speech.say = heard.append
    player.app.change_settings(speech=True)
    return heard


def says(player, host, cue):
    return any(words in player.text for words in voices.script()[host][cue])


def test_one_enter_plays_the_first_match_and_the_host_says_hello_beside_the_tip(launch):
    player = launch(settings=INSTANT)
    player.click("tour")
    player.press("Enter")
    game = match_on(player)
    assert (game.course, game.medal) == (FIRST, Medal.BRONZE)
    assert says(player, "Pip", Cue.FIRST_MEETING)
    assert "Tip" in player.text


def test_a_closed_course_says_what_opens_it_and_cannot_be_played(launch):
    player = launch(settings=INSTANT)
    open_map(player)
    player.click(SECOND, SECOND)
    player.press("Enter")
    assert player.scene_name == "TourScene"
    assert "Beat Pip at Daisy Meadow to open this course." in player.text
    player.click(FIRST, "silver", "play")
    assert match_on(player).medal is Medal.BRONZE


def test_a_win_shows_what_has_opened_and_the_map_goes_on_to_it(launch):
    player = launch(settings=INSTANT)
    end_match(player)
    player.settle()
    for words in ("You beat Pip!", "A crown", "Now open: Lazy Lake", "Now open: Silver"):
        assert words in player.text
    assert says(player, "Pip", Cue.MATCH_WON)
    player.press("S")
    assert player.scene_name == "MatchCardScene"
    player.press("Esc", "Enter")
    player.settle()
    player.press("Enter")
    assert match_on(player).course == SECOND


@pytest.mark.parametrize(("keys", "medal"), [((), Medal.SILVER), (("Down", "Left"), Medal.BRONZE)])
def test_the_next_strength_is_offered_and_a_lower_can_be_chosen(launch, keys, medal):
    player = launch(settings=INSTANT)
    play_holes(player.session, start_match(player.session))
    open_map(player)
    player.press("Left")
    assert "You 1, Pip 0" in player.text
    player.press(*keys, "Enter")
    game = match_on(player)
    assert (game.course, game.medal) == (FIRST, medal)
    assert says(player, "Pip", Cue.STRONGER if medal is Medal.SILVER else Cue.WON_LAST)


def test_after_a_loss_one_enter_is_a_rematch_and_the_map_offers_it_too(launch):
    player = launch(settings=INSTANT)
    play_holes(player.session, start_match(player.session))
    player.now = player.now.replace(hour=13)
    end_match(player, well=False, medal=Medal.SILVER)
    assert "Pip wins the match" in player.text
    assert says(player, "Pip", Cue.MATCH_LOST)
    player.press("Enter")
    game = match_on(player)
    assert (game.course, game.medal) == (FIRST, Medal.SILVER)
    assert says(player, "Pip", Cue.LOST_LAST)
    open_map(player)
    assert "You 1, Pip 1" in player.text


def test_a_waiting_match_is_resumed_and_its_host_does_not_start_again_after_a_quit(launch):
    player = launch(settings=INSTANT)
    game = play_holes(player.session, start_match(player.session, course=SECOND), 2, well=False)
    player = launch(settings=INSTANT)
    player.settle()
    assert "Hole 3 is waiting" in player.text
    open_map(player)
    player.press("Enter")
    assert match_on(player).id == game.id
    first, second = (voices.reaction("Marina", game.earlier[:n], game.id) for n in (1, 2))
    assert second in player.text
    assert first not in player.text


def test_the_hosts_words_are_spoken(launch):
    player = launch(settings=INSTANT)
    heard = listen(player)
    open_map(player)
    assert voices.line("Pip", Cue.INTRODUCTION) in heard[-1]
    player.press("Right")
    assert "Beat Pip" in heard[-1]
    player.press("Left", "Enter")
    game = match_on(player)
    assert voices.line("Pip", Cue.FIRST_MEETING) in heard[-1]
    player.press("Space", "Z")
    assert voices.line("Pip", Cue.MULLIGAN) in heard[-1]
    assert says(player, "Pip", Cue.MULLIGAN)
    player.play(line_of(player.hole, well=True))
    assert voices.reaction("Pip", [player.scene.match.finished_hole], game.id) in " ".join(heard)


def test_a_round_of_fixed_deals_plays_on_from_the_map_and_its_medal_opens_the_next(launch):
    player = launch(settings=INSTANT)
    fixed_round(player.session)
    open_map(player)
    player.click("old-round")
    skip_to_hole(player, 9)
    play_unseen(player)
    player.press("Enter")
    open_map(player)
    assert "Medals: 1 of 9" in player.text
    player.press("Enter")
    assert match_on(player).course == SECOND


def result(*holes):
    return MatchResult("m", FIRST, Medal.BRONZE, False, tuple(HoleScores(*x) for x in holes))


@pytest.mark.parametrize(
    ("match", "miss"),
    [
        (result((3, 2), *[(5, 5), (0, 5), (9, 4)] * 2, (1, 5), (8, 4)), (5, 4)),
        (result((9, 2), *[(0, 5), (9, 4)] * 4), None),
        (result((4, 2), *[(0, 5), (9, 4)] * 4), (1, 2)),
        (result((0, 0), *[(0, 5), (19, 4)] * 4), None),  # nothing shows that −1 could be had
        (result(*[(3, 2)] * 5), None),
        (replace(result((3, 2), *[(0, 5), (9, 4)] * 4), given_up=True), None),
    ],
)
def test_a_near_miss_is_one_hole_that_would_have_turned_the_match(match, miss):
    assert near_miss(match) == miss


def test_a_near_miss_is_named(launch):
    player = launch(settings=INSTANT)
    player.app.routes.tour()
    player.app.routes.end_of_match(result((3, 2), *[(0, 5), (9, 4)] * 4))
    player.settle()
    assert "So close!" in player.text
    assert "A score of 2 on hole 1 would have won the match." in player.text
    assert faults(player) == []


def test_beating_magnus_brings_every_host_in_turn_and_enter_cuts_it_short(launch):
    player = launch()
    end_match(player, course=LAST)
    player.press("Enter")
    player.until(lambda: says(player, "Pip", Cue.FAREWELL))
    player.press("F1", "Esc")  # another screen does not stall it
    player.until(lambda: says(player, "Marina", Cue.FAREWELL))
    assert "Champion of the Tour" not in player.text
    player.press("Enter")
    assert "Champion of the Tour" in player.text
    assert says(player, "Magnus", Cue.FAREWELL)
    player.click("Otto")
    assert says(player, "Otto", Cue.FAREWELL)


def test_instant_speed_stills_the_ending_and_the_map_shows_it_again(launch):
    player = launch(settings=INSTANT)
    play_holes(player.session, start_match(player.session, course=LAST))
    open_map(player)
    player.click("ending")
    player.until_shown("Champion of the Tour")
    player.frame(0.05)
    assert not player.app.timeline.moving


def test_the_menu_and_history_follow_the_matches(launch):
    player = launch(settings=INSTANT)
    play_holes(player.session, start_match(player.session))
    player.now = player.now.replace(hour=13)
    player.app.routes.play_single(3)
    player.play_out()
    player.press("Enter", "Esc")
    player.now = player.now.replace(hour=14)
    play_holes(player.session, start_match(player.session, course=SECOND), well=False)
    player.app.reload()
    player.click("trophies")
    player.until_shown("Next goal: beat Marina")
    player.click("history")
    player.settle()
    lost, hole, won = (each.label for each in player.scene.controls()[:3])
    assert "Lazy Lake · Bronze, Against Marina, Match lost" in lost
    assert "Deal 3" in hole
    assert "Daisy Meadow · Bronze, Against Pip, Match won" in won
    player.click("row-2")
    assert player.scene_name == "MatchCardScene"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_place_and_line_fits_in_every_language(launch, language):
    player = launch(size=(640, 480), settings=INSTANT | {"language": language})
    open_map(player)
    for _ in designs():
        assert [each.text for each in player.app.renderer.canvas.labels if each.cut] == []
        player.press("Right")
    at_table = set(Cue) - {Cue.INTRODUCTION, Cue.MATCH_WON, Cue.MATCH_LOST, Cue.FAREWELL}
    lines = [tr(x) for part in voices.script().values() for c in at_table for x in part.get(c, ())]
    assert [words for words in lines if fitted(words, theme.BODY, 158, lines=3).cut] == []
