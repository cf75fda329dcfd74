"""Arcade in the real scenes."""

from dataclasses import replace

import pygame
import pytest

from game.career.arcade import ARCADE_GAMES
from game.engine.arcade import ARCADE_RULES, ArcadeHole
from game.engine.cards import DRAW, JOKER
from game.engine.hint import hint
from game.play.session import Session
from game.settings import Speed
from game.storage.store import Store
from tests.engine.arcade_games import GAMES, holes_of
from tests.storage.test_arcade import begin, play
from tests.ui.legibility import faults

SHORT = min(GAMES, key=lambda game: game["points"])
NUMBER = SHORT["number"]
INSTANT = {"speed": Speed.INSTANT}


def up_to_the_last_result(player, number, holes):
    """Through the session, which is much quicker than a frame for each move."""
    session = player.session
    game = begin(session, number)
    for hole in holes[:-1]:
        game = session.sign(session.update(game, hole))[1]
    session.update(game, holes[-1])
    player.app.routes.resume("arcade")
    player.frame()


def greedy_holes(number):
    holes, hole = [], ArcadeHole(number, ARCADE_RULES)
    while hole:
        while move := hint(hole.position) or (JOKER if hole.allows(JOKER) else None):
            hole = hole.play(move)
        holes.append(hole)
        hole = hole.following()
    return holes


def test_a_game_by_keys_teaches_itself_outlasts_a_restart_and_ends_on_the_high_scores(launch):
    player, shown = launch(arcade=NUMBER, settings=INSTANT), ""
    for hole in holes_of(SHORT):
        shown += player.text
        for move in hole.moves:
            player.play([move])
            shown += player.text
        if hole.number == 2:
            player = launch()
            player.press("Enter", "Z", "R", "H", "A")
        assert player.hole == hole
        player.press("Enter")
    for idea in ("costs a stroke", "10, 20, 30", "to play a joker", "one card fewer"):
        assert idea in shown
    player.settle()
    assert "Game over 4,520 Out of strokes on hole 4." in player.text
    assert "New high score!" in player.text and "Player 1 4,520" in player.text
    assert player.store.records() == []
    player.press("Enter")
    assert (player.hole.number, player.hole.moves) == (1, ())
    assert "costs a stroke" not in player.text


def test_surviving_all_nine_pays_for_the_strokes_and_wins_the_trophy(launch):
    player = launch()
    up_to_the_last_result(player, 9, greedy_holes(9))
    player.press("Space", "Enter")
    player.settle()
    assert "All nine holes! 14,310 6 strokes in hand add 600." in player.text
    assert faults(player) == []
    player.press("C", "Esc")
    assert "14,310 points. All nine holes!" in pygame.scrap.get_text()
    player.click("trophies")
    player.settle()
    assert "All nine holes" in next(c for c in player.scene.controls() if c.id == "arcade").about


@pytest.mark.parametrize("speed", [Speed.FAST, Speed.INSTANT])
def test_the_counts_come_to_rest_on_the_true_figures_though_a_joker_interrupts(launch, speed):
    hole, player = holes_of(SHORT)[0], launch(settings={"speed": speed})
    stuck = len(hole.moves) - 1 - hole.moves[::-1].index(JOKER)
    up_to_the_last_result(player, NUMBER, [replace(hole, moves=hole.moves[: stuck - 1])])
    player.play(hole.moves[stuck - 1 : stuck])
    assert player.position.is_over
    player.click("jokers")
    player.click_at(player.place_of(hole.moves[-1]))
    player.settle()
    play = player.scene.play
    assert player.hole == hole
    assert (play.counter.shown, play.hand.strokes) == (hole.tally.points, hole.strokes_after)


def test_the_count_of_strokes_ends_right_though_another_screen_interrupts_it(launch):
    hole, player = holes_of(SHORT)[-1], launch()
    earlier = holes_of(SHORT)[:-1]
    up_to_the_last_result(player, NUMBER, [*earlier, replace(hole, moves=hole.moves[:-1])])
    player.play(hole.moves[-1:])
    assert player.scene.play.hand.strokes == 9
    player.press("F1", "Esc")
    player.settle()
    assert player.scene.play.hand.strokes == -1


def test_the_table_names_the_next_score_to_beat_from_any_player(launch):
    player = launch(settings=INSTANT)
    with Store(player.app.players.add("Ann").folder) as anns:
        play(Session(anns), SHORT)
    player.app.routes.play_arcade(NUMBER)
    player.settle()
    assert "Beat 4,520 (Ann) for 1st" in player.text


def test_the_high_scores_leave_another_players_damaged_save_for_them_to_find(launch):
    player = launch(settings=INSTANT)
    with Store(player.app.players.add("Bob").folder) as bobs:
        play(Session(bobs), SHORT)
    for file in bobs.folder.glob("*.sqlite3"):
        file.write_bytes(b"rubbish" * 999)
    player.app.routes.play_arcade(NUMBER)
    player.settle()
    with Store(bobs.folder) as bobs:
        assert "was damaged" in bobs.notices[0]()


def test_a_copied_result_opens_that_game_but_a_second_try_is_not_for_the_table(launch):
    player = launch(settings=INSTANT)
    up_to_the_last_result(player, NUMBER, holes_of(SHORT))
    player.press("Space", "Enter", "C", "Esc")
    assert "4,520 points" in pygame.scrap.get_text()
    player.click("practice", "number")
    player.press("Ctrl+V", "Enter")
    player.settle()
    assert player.scene.play.game.number == NUMBER and "Known deal" in player.text
    better = max(GAMES, key=lambda game: game["points"])
    up_to_the_last_result(player, NUMBER, holes_of(better))
    player.press("Space", "Enter")
    player.settle()
    assert "Known deal" in player.text and "Player 1 4,520" in player.text
    assert "Player 1 14,530" not in player.text


def test_giving_up_keeps_the_points_and_another_number_asks_first(launch):
    player = launch(arcade=NUMBER, settings=INSTANT)
    player.play(holes_of(SHORT)[0].moves[:3])
    player = launch(arcade=5)
    assert "An Arcade game is waiting" in player.text
    player.press("Enter", "U")
    player.click("give-up")
    player.settle()
    assert "Given up on hole 1." in player.text
    assert [record.points for record in player.store.records(ARCADE_GAMES)] == [60]


def test_a_gamepad_draws_and_plays_a_joker_and_a_second_is_refused(launch, plug_in):
    player = launch(arcade=NUMBER, settings=INSTANT)
    plug_in(player).press("X", "Y", "X", "Y")
    assert player.hole.moves == (DRAW, JOKER, DRAW)
    assert "No joker." in player.text


def test_speech_gives_the_points_the_strokes_and_the_jokers(launch, monkeypatch):
    player, said = launch(arcade=NUMBER, settings=INSTANT), []
    monkeypatch.setattr(player.app, "say", said.append)
    player.play([*holes_of(SHORT)[0].moves[:2], JOKER])
    player.press("P")
    assert "20 points." in said[1] and said[2].startswith("Played: Joker.")
    assert "30 points. 20 strokes in hand. 0 jokers. Clear 13 more to survive." in said[3]


@pytest.mark.parametrize(("holes", "heading"), [(2, "+2,700 points"), (8, "Survived!")])
def test_a_result_leads_with_its_points_unless_it_was_a_narrow_escape(launch, holes, heading):
    best, player = max(GAMES, key=lambda game: game["points"]), launch()
    up_to_the_last_result(player, NUMBER, holes_of(best)[:holes])
    player.settle()
    assert heading in player.text


def test_a_run_that_is_stuck_is_offered_a_joker_while_there_is_one(launch):
    player = launch(arcade=NUMBER, settings=INSTANT)
    player.press(*"1217")
    assert "Draw, or play a joker." in player.text
    player.press("Space")
    assert "Nothing fits. Draw a card." in player.text


@pytest.mark.parametrize("way", ["button", "gamepad"])
def test_a_joker_reopens_a_finished_hole(launch, plug_in, way):
    hole, player = holes_of(SHORT)[0], launch(settings=INSTANT)
    up_to_the_last_result(player, NUMBER, [replace(hole, moves=hole.moves[:-2])])
    assert player.position.is_over
    if way == "button":
        player.click("joker")
    else:
        plug_in(player).press("Y")
    assert player.position.top == JOKER and not player.position.is_over
