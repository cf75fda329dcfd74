"""A match at the table."""

from functools import partial

import pygame
import pytest

from game.ai.hosts import host_line
from game.career.courses import designs
from game.career.matches import MATCHES
from game.career.stakes import standing_words
from game.career.voices import Cue, script
from game.commands.transfer import export
from game.engine.cards import DRAW
from game.language import tr
from game.settings import Speed
from game.ui.drawing.region import Region
from game.ui.shell.base_scene import named
from game.ui.shell.characters import SPEECH_HEIGHT, draw_speech
from game.ui.table.layout import Layout
from game.ui.table.narration import what_fits
from game.work import finish
from tests.matches import SECOND, fixed_round, line_of, play_holes, start_match
from tests.ui.legibility import faults, ink_area
from tests.ui.rounds import play_unseen, skip_to_hole

INSTANT = {"speed": Speed.INSTANT}


def at_the_table(launch, holes=0, well=True, **settings):
    player = launch(settings=INSTANT | settings)
    player.app.routes.resume(
        play_holes(player.session, start_match(player.session), holes, well).slot
    )
    player.settle()
    return player


@pytest.fixture
def slow_host(monkeypatch):
    """The host plays only once this list has been emptied."""
    held = [True]

    def line(*hole):
        while held:
            yield
        return (yield from host_line(*hole))

    monkeypatch.setattr("game.modes.match.host_line", line)
    return held


def test_tour_opens_a_match_resumes_it_and_refuses_a_locked_course(launch):
    player = launch(tour=1)
    player.press("Space")
    game = player.scene.play.game
    player = launch(tour=1)
    assert (player.scene.play.game.id, player.hole.moves) == (game.id, (DRAW,))
    player = launch(tour=2)
    assert "Lazy Lake is not open yet A medal at Daisy Meadow opens it." in player.text
    play_holes(player.session, start_match(player.session))
    assert launch(tour=1).scene.play.game.medal.name == "SILVER"
    assert launch(tour=2).scene.play.game.course == SECOND


def test_the_stake_is_shown_and_spoken_and_the_winner_of_the_hole_too(launch):
    player, heard = at_the_table(launch, 2), []
    player.app.speech.say = heard.append
    player.press("F2")
    player.app.announce_scene()
    game = player.scene.play.game
    for words in (f"{game.host_score} to beat".replace("-", "−"), standing_words(game.standing)):
        assert words in player.text and words in heard[-1]
    assert "3 mulligans left. The crown can still be won" in heard[-1]
    player.play(line_of(player.hole, well=False))
    player.settle()
    assert "Pip wins the hole" in player.text and "Pip wins the hole" in " ".join(heard[-2:])


def test_three_mulligans_and_no_restart_outlook_or_pro(launch):
    player = at_the_table(launch, outlook=True)
    player.press("Space", "R", "A")
    player.settle()
    assert (player.hole.moves, player.hole.unaided) == ((DRAW,), True)
    player.click("undo")
    assert "2 mulligans left" in player.text and "No crown in this match" in player.scene.summary()
    player.press("Y", "Z", "Y", "Z", "Y", "Z")
    assert "No mulligans are left" in player.text
    assert not named(player.scene.controls(), "undo").enabled
    assert launch(tour=1).scene.play.game.mulligans == 3


@pytest.mark.parametrize("changes_their_mind", [False, True])
def test_the_player_need_not_wait_for_the_host(launch, slow_host, changes_their_mind):
    player = launch(settings=INSTANT)
    player.app.routes.resume(start_match(player.session).slot)
    line = line_of(player.hole, well=True)
    player.play(line)
    player.frame(1)
    player.press("Enter")
    assert player.hole.moves == line and "Pip is playing…" in player.text
    if changes_their_mind:
        player.press("Z")
    slow_host.clear()
    player.settle()
    game = player.scene.play.game
    assert game.lines == ((line[:-1],) if changes_their_mind else (line, ()))
    assert game.can_sign and player.store.games() == [game]


def test_the_hosts_line_is_shown_only_once_the_hole_is_signed(launch):
    player = at_the_table(launch)
    player.press("V")
    assert player.scene_name == "MatchTable"
    player.play(line_of(player.hole, well=True))
    player.press("V")
    (hole,) = player.session.waiting_in("match").earlier
    player.settle()
    assert player.scene._replay.played == hole.host_moves
    player.press("Enter")
    assert player.scene.play.game.hole_number == 2


def test_giving_up_a_hole_loses_only_that_hole(launch):
    player = at_the_table(launch)
    player.press("Space", "O")
    player.click("give-up", "give-up")
    assert "Pip wins the hole" in player.text and "1 down with 8 to play" in player.text


def test_a_match_ends_as_soon_as_it_is_decided(launch):
    player = at_the_table(launch, 4, well=False)
    player.play(line_of(player.hole, well=False))
    player.settle()
    assert "Lost by 5 holes" in player.text and "Next hole" not in player.text
    player.press("Enter")
    assert [len(match.holes) for match in player.store.records(MATCHES)] == [5]
    assert not player.session.waiting() and player.scene_name != "MatchTable"


@pytest.mark.parametrize("holes", [2, 9])
def test_a_matchs_mistakes_come_back_as_puzzles(launch, holes):
    player = launch(settings=INSTANT)
    play_holes(player.session, start_match(player.session), holes, well=False)
    boards = {hole.board for hole in finish(player.app.history.recent_holes(9))}
    player.app.routes.practise_mistakes()
    player.settle()
    assert player.scene_name == "MistakesScene"
    while player.scene_name == "MistakesScene":
        assert player.hole.board in boards
        player.click("show", "next")


def test_a_hole_is_reviewed_and_tried_again_from_the_card(launch):
    player = at_the_table(launch, 2, well=False)
    board = player.scene.play.game.signed_holes[0].board
    player.click("scorecard", "hole-1", "review")
    player.settle()
    player.click("practise")
    assert (player.scene_name, player.hole.board) == ("TableScene", board)


def test_a_waiting_round_on_the_fixed_deals_plays_on_to_its_scorecard(launch):
    player = launch(settings=INSTANT)
    player.app.routes.resume(fixed_round(player.session).slot)
    skip_to_hole(player, 9)
    play_unseen(player)
    player.press("Enter")
    player.settle()
    assert player.scene_name == "ScorecardScene" and "Gold medal" in player.text
    assert launch(tour=2).scene.play.game.course == SECOND


def test_the_hosts_line_has_one_way_on_and_ends_with_who_won_the_hole(launch):
    player = at_the_table(launch)
    player.play(line_of(player.hole, well=False))
    player.press("V")
    player.settle()
    player.press("End")
    assert player.text.count("Next hole") == 1
    assert "Pip wins the hole" in player.text
    player.press("Esc")
    assert player.scene.play.game.hole_number == 2


def test_help_from_a_match_opens_on_its_rules(launch):
    player = at_the_table(launch)
    player.press("F1")
    assert "Win more holes than the host" in player.text


def test_a_key_with_a_tail_stays_inside_its_cap(launch):
    player = launch(size=(640, 480), settings=INSTANT | {"language": "pt_BR"})
    player.app.routes.resume(play_holes(player.session, start_match(player.session), 1).slot)
    player.press("V")
    player.settle()
    assert "Espaço" in player.text
    assert faults(player) == []


def test_no_launch_reads_the_tours_files_first_and_the_menu_reads_no_drawing(launch, monkeypatch):
    monkeypatch.delattr("game.career.courses.design_of")
    designs.cache_clear()
    script.cache_clear()
    with monkeypatch.context() as before_any_job:
        before_any_job.setattr("game.jobs.Jobs.run", lambda *_, **__: False)
        launch(round=1)
        player = launch()
    assert designs.cache_info().currsize == script.cache_info().currsize == 0
    player.click("trophies")
    player.settle()
    assert "Next goal" in player.text


def test_a_record_of_matches_alone_does_not_pass_for_an_empty_one(launch, tmp_path, capsys):
    player = launch(settings=INSTANT)
    play_holes(player.session, start_match(player.session))
    player.click("trophies", "record")
    player.settle()
    assert "Your matches are under History." in player.text
    export(player.app.players, player.app.player, str(tmp_path / "out.json"))
    assert capsys.readouterr().err == "Exported 0 holes. Exported 1 other result.\n"


def test_a_newcomer_is_told_how_a_match_is_won_and_what_a_mulligan_is(launch):
    player, shown = at_the_table(launch), ""
    for _ in range(5):
        player.press("Space")
        shown += player.text
    assert "one of your three mulligans" in shown
    assert "Score lower than your host" in shown


def test_a_hint_asks_for_the_crown_until_the_player_has_been_told_of_it(launch):
    player = at_the_table(launch)
    player.press("H")
    assert "wears a crown" in player.text
    player.press("Enter")
    assert player.scene.match.unaided
    player.press("H")
    player.click("hint")
    assert player.scene.play.hinted and not player.scene.match.unaided
    told = at_the_table(partial(launch, "told"), tips_seen=("mulligan",))
    told.press("H")
    assert not told.scene.match.unaided


@pytest.mark.parametrize("size", [(800, 600), (700, 1000)])
def test_a_passing_message_covers_no_card_and_no_button(launch, monkeypatch, size):
    player, boxes = launch(size=size, deal=1, settings=INSTANT), []
    monkeypatch.setattr(
        "game.ui.widgets.messages._draw_ground", lambda _, box, __: boxes.append(box)
    )
    player.app.tell("A message that is long enough to need a second line. " * 3)
    player.post(pygame.WINDOWEXPOSED)
    player.frame()
    poses = player.scene.play.tableau.layout.poses(player.position).values()
    taken = [each.rect for each in (*poses, *player.scene.controls())]
    assert boxes[-1].h > 40 and boxes[-1].collidelist(taken) == -1


def test_beside_a_tip_the_greeting_covers_neither_the_cup_nor_the_prompt(launch, monkeypatch):
    boxes = []
    monkeypatch.setattr(
        "game.ui.table.match_stakes.draw_speech", lambda _, box, *__: boxes.append(box)
    )
    player = at_the_table(launch)
    play = player.scene.play
    assert play.tip
    assert not boxes[-1].colliderect(Region.around(play.heads_up.shot.cup, 24, 16))
    canvas = player.app.renderer.canvas
    (prompt,) = (each for each in canvas.labels if each.text == what_fits(player.position))
    assert canvas.area(boxes[-1]).bottom < ink_area(prompt).top - 6


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt_BR", "ru"])
def test_all_that_a_rival_says_at_the_table_fits_its_box(launch, language):
    player = launch(size=(640, 480), settings=INSTANT | {"language": language})
    canvas, box = player.app.renderer.canvas, Region(0, 0, Layout(False).aside.w, SPEECH_HEIGHT)
    elsewhere = {"about", Cue.INTRODUCTION, Cue.MATCH_WON, Cue.MATCH_LOST, Cue.FAREWELL}
    canvas.clear()
    for name, part in script().items():
        for cue in part.keys() - elsewhere:
            for words in part[cue]:
                draw_speech(canvas, box, name, tr(words), player.app.settings)
    assert [label.text for label in canvas.labels if label.cut] == []
