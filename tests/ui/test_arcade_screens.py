"""The screens around an Arcade game: its lobby, its ending, the collection and History."""

from dataclasses import replace
from itertools import count

import pygame
import pytest

from benchmarks.arcade_bots import played_out
from benchmarks.arcade_records import copies, first_game, played_game
from game.career.arcade import ARCADE_GAMES, ArcadeRecord
from game.career.collection import GOALS, RETIRED, Milestone
from game.career.power_words import club_name, hardship, sentence
from game.engine.cards import DRAW
from game.engine.clubs import CLUBS
from game.engine.round import HOLES
from game.language import grouped
from game.settings import Speed
from game.storage.files import SAVE_NAME
from game.ui.scenes.arcade.game_end import GameEndScene
from game.work import finish
from tests.storage.test_samples import FORMAT_3
from tests.ui.legibility import faults

INSTANT = {"speed": Speed.INSTANT}


def record_of(game, **changes):
    return replace(next(copies([game], 1)), **changes)


def without_tees():
    """Given up after one draw. Nothing here replays its points."""
    return ArcadeRecord(id="no tees", number=9, points=12_345, moves=((DRAW,),))


def recorded(launch, *records, settings=INSTANT):
    player = launch(settings=settings)
    player.store.merge(records)
    return player


def end_on_the_table(player, game):
    player.session.begin(game)
    player.app.routes.resume(game.slot)
    player.settle()
    player.press("Space", "Enter")
    player.settle()
    assert player.scene_name == "GameEndScene"


def show_ending(player, record):
    player.store.merge([record])
    player.app.push(GameEndScene(player.app, record.id))
    player.frame()
    player.settle()


def open_from_menu(player, *ids):
    for control_id in ids:
        player.click(control_id)
        player.settle()


def test_a_first_game_and_a_waiting_one_are_one_click_from_the_menu(launch):
    player = launch(settings=INSTANT)
    player.click("arcade")
    player.press("Space", "Esc")
    player.store.merge([record_of(first_game(won=False))])
    player.click("arcade")
    assert len(player.hole.moves) == 1


def test_the_lobby_offers_newly_opened_tees_and_refuses_locked_ones(launch):
    won = record_of(first_game(won=True))
    player = recorded(launch, won)
    open_from_menu(player, "arcade")
    assert "High scores · Tees 2" in player.text and hardship(2) in player.text
    player.press("Down", "Enter")
    assert "A win from tees 2 opens these." in player.scene.focused().spoken()
    player.click("tees-1")
    assert grouped(won.points) in player.text and grouped(won.points) in player.scene.summary()
    player.press("F1", "Esc")
    player.settle()
    assert "High scores · Tees 1" in player.text and "without tees" not in player.text
    player.press("Down", "Enter")
    assert player.hole.tees.number == 2
    player.press("Esc")
    assert player.scene_name == "ArcadeLobby"


def test_an_enter_before_the_lobby_has_loaded_plays_the_tees_last_played(launch):
    games = [first_game(won=True), first_game(won=False, tees=2), first_game(won=False)]
    player = recorded(launch, *copies(games, 300))
    player.tick = 1  # a step of each job to a frame
    player.click("arcade")
    assert "Tees" not in player.text
    player.press("Enter")
    player.until(lambda: player.scene_name == "ArcadeTable")
    assert player.hole.tees.number == 1


def test_games_without_tees_keep_a_table_and_their_trophy(launch):
    player = recorded(launch, without_tees())
    open_from_menu(player, "arcade", "tees-0")
    assert "12,345" in player.text and faults(player) == []
    player.press("Enter")
    open_from_menu(player, "collection", "trophies")
    assert "Trophies: 1 of 13" in player.text and "10,000 points" in player.text
    assert "Hold 3 jokers" not in player.text and faults(player) == []


def test_a_waiting_game_of_format_3_plays_on_to_its_ending_and_the_trophies_stay(launch, tmp_path):
    (tmp_path / "save").mkdir()
    FORMAT_3.restore("save.sql", tmp_path / "save" / SAVE_NAME)
    player = launch(settings=INSTANT | {"language": "en"})
    player.app.routes.resume("arcade")
    player.settle()
    for number in range(3, HOLES + 1):
        hole = player.hole
        assert (hole.number, len(hole.start.deck), hole.clubs) == (number, 17 - number, ())
        player.play(played_out(hole).moves[len(hole.moves) :])
        player.press("Enter")
        player.settle()
        if player.scene_name != "ArcadeTable":
            break
    assert player.scene_name == "GameEndScene" and "Games without tees" in player.text
    assert len(player.store.records(ARCADE_GAMES)) == 3
    assert finish(player.app.history.collection()).won == RETIRED


@pytest.mark.parametrize("moves", [[], ["Space"]])
def test_the_high_scores_over_a_table_leave_its_game_alone(launch, moves):
    player = recorded(launch, record_of(first_game(won=True)))
    player.app.routes.play_arcade(617, 2)
    player.press(*moves, "S")
    player.settle()
    waiting = player.session.waiting_in("arcade")
    assert "High scores · Tees 2" in player.text
    player.press("Enter", "Up", "Enter", "Esc")
    assert player.session.waiting_in("arcade") == waiting == player.scene.play.game


@pytest.mark.parametrize(("way", "tees"), [("again", 1), ("next-tees", 2)])
def test_a_win_opens_the_next_tees_and_lands_its_trophy(launch, way, tees):
    game, player = first_game(won=True), launch()
    end_on_the_table(player, game)
    assert f"All nine holes! {grouped(game.hole.final_points)}" in player.text
    for words in ("New high score!", "Tees 2 are open!", "Win from the first tees"):
        assert words in player.scene.summary()
    assert "Tees 2 are open!" in player.text and faults(player) == []
    club = game.hole.clubs[0]
    player.tap(club.id)
    assert sentence(club) in player.text
    player.press("Enter") if way == "again" else player.click(way)
    assert (player.hole.number, player.hole.tees.number) == (1, tees)


def test_a_pasted_number_opens_that_game_from_its_tees_but_wins_nothing_again(launch):
    game, player = first_game(won=False, tees=3), launch(settings=INSTANT)
    end_on_the_table(player, game)
    player.press("Esc")
    pygame.scrap.put_text(f"--arcade {game.number} --tees 3")
    player.click("practice", "number")
    player.press("Ctrl+V", "Enter")
    again = player.scene.play.game
    assert (again.number, again.log.tees, again.known) == (game.number, 3, True)
    player.press("Space", "U")
    player.click("give-up")
    player.settle()
    assert "Given up on hole 1." in player.text and "Known deal" in player.text


def test_a_near_miss_is_named(launch):
    lives = next(game for n in count(1) if (game := played_game(n)).hole.lives_after == -2)
    far = next(game for n in count(1) if (game := played_game(n)).hole.lives_after < -3)
    player, plain = launch(settings=INSTANT), record_of(far)
    feats = replace(plain.feats, longest_run=1, best_card=1, clears=0)
    plain = replace(plain, feats=feats, points=100)
    show_ending(player, plain)
    assert "So close" not in player.text
    show_ending(player, replace(plain, id="second", points=90))
    assert "The high score was only 10 points away." in player.text
    run = GOALS[Milestone.LONG_RUN] - 1
    show_ending(player, replace(plain, id="run", points=5, feats=replace(feats, longest_run=run)))
    assert f"You reached {run}." in player.text
    show_ending(player, record_of(lives))
    assert f"2 more lives you would have survived hole {lives.hole_number}." in player.text


@pytest.mark.parametrize("language", ["de", "es", "fr", "pt_BR", "ru"])
def test_the_largest_ending_and_every_club_fit(launch, language):
    player = launch(settings=INSTANT | {"language": language})
    record = record_of(first_game(won=True), points=10**10)
    feats = replace(record.feats, longest_run=40, best_card=10**9, clears=9, jokers=0, lives=0)
    show_ending(player, replace(record, feats=feats))
    assert grouped(10**10) in player.text and faults(player) == []
    player.click("collection")
    player.settle()
    for club in CLUBS.values():
        player.mouse(pygame.MOUSEMOTION, player.centre_of(club.id))
        player.frame()
        assert sentence(club) in player.text
        assert not any(label.cut for label in player.app.renderer.canvas.labels)


def test_the_collection_tells_how_far_each_club_and_trophy_has_come(launch):
    won = record_of(first_game(won=True))
    player = recorded(launch, won)
    open_from_menu(player, "trophies", "arcade")
    assert f"5 of {len(CLUBS)}" in player.text and "Win from the first tees: Won" in (
        player.scene.summary()
    )
    player.press("PgUp")
    never = next(club for club in CLUBS.values() if club.id not in won.clubs)
    for club, words in (
        (won.bag[0], "won with it from tees 1"),
        (CLUBS[won.dropped[0]], "not yet won"),
        (never, "not taken"),
    ):
        player.tap(club.id)
        assert f"{club_name(club)} {sentence(club)}" in player.text and words in player.text


def test_history_lists_arcade_games_and_shows_their_endings_without_the_fanfare(launch):
    won, sounds = record_of(first_game(won=True)), []
    player = recorded(launch, won, without_tees(), settings={})
    open_from_menu(player, "trophies", "history")
    assert f"Arcade · Tees 1 All nine holes {grouped(won.points)}" in player.text
    assert "No date Arcade 12,345" in player.text
    player.app.sound = sounds.append
    open_from_menu(player, "row-0")
    assert "Your place: 1st" in player.text and "are open" not in player.text
    player.press("Enter")
    assert (player.scene_name, sounds) == ("HistoryScene", [])
    assert len(player.store.records(ARCADE_GAMES)) == 2
