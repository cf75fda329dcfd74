"""Arcade games in the session, the save, and an export. The reference games have no tees."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest

from benchmarks.arcade_bots import played_out
from game.career.arcade import ARCADE_GAMES, ArcadeRecord, high_scores, merge_arcade
from game.career.collection import RETIRED, Milestone, gather_collection
from game.clubhouse.wire import MAX_RECORD
from game.engine.arcade import Pick
from game.engine.bosses import BOSSES
from game.engine.cards import DRAW, JOKER
from game.engine.clubs import CLUBS
from game.engine.position import IllegalMoveError
from game.engine.tees import TEES
from game.formats.games import read_game, write_game
from game.formats.kinds import read_record, write_record
from game.modes.game import Request
from game.play.exports import export_to
from game.play.imports import import_from
from game.play.merging import merge_games
from game.play.session import HelpRefusedError, Session
from game.storage.errors import TransferError
from game.storage.store import Store
from game.work import finish
from tests.career.holes import Clock, minute
from tests.engine.arcade_games import GAMES, holes_of, past_any_pick, without_tees
from tests.storage.helpers import PROJECT

SHORT = min(GAMES, key=lambda game: game["points"])


def begin(session, number, tees=None):
    return session.begin(finish(session.plan(Request("arcade", number=number, tees=tees)).dealing))


def play_on(session, game, holes=9):
    """It stops at a pick, or at the game's end."""
    for _ in range(holes):
        if game := past_any_pick(session, game):
            game = session.sign(session.update(game, played_out(game.hole)))[1]
    return game


def trophies(*games):
    return finish(gather_collection(games, {each.id: each for each in games}.get)).won


def play(session, reference, holes=slice(None), game=None):
    game = game or without_tees(session, reference["number"])
    for hole in holes_of(reference)[holes]:
        game = session.sign(session.update(game, hole))[1]
    return game


def copy(source, target, edit=lambda data: None):
    path = source.folder / "copy.json"
    finish(export_to(source, path, force=True))
    data = json.loads(path.read_text())
    edit(data)
    path.write_text(json.dumps(data))
    finish(import_from(target, path))
    return data


def scored(points, number, at):
    return ArcadeRecord(f"{number} {at}", number, points, minute(at), minute(at), moves=((),))


@pytest.fixture
def session(store):
    return Session(store, Clock())


def test_every_move_is_saved_and_none_can_be_taken_back(session):
    game = session.play(session.play(play(session, SHORT, slice(1)), JOKER), DRAW)
    with Store(session.store.folder, exclusive=False) as reopened:
        assert reopened.games() == [game]
    for refused in ("undo", "redo", "restart", "hint"):
        with pytest.raises(HelpRefusedError):
            getattr(session, refused)(game)


def test_a_finished_game_travels_whole_and_leaves_the_golf_record_empty(session, other):
    assert play(session, SHORT) is None
    data = copy(session.store, other)
    (listed,) = data["arcade"]
    assert (listed["number"], listed["points"]) == (SHORT["number"], SHORT["points"])
    assert other.records(ARCADE_GAMES) == session.store.records(ARCADE_GAMES)
    assert data["holes"] == data["games"] == session.store.records() == []


def test_a_waiting_game_travels_and_an_old_export_does_not_revive_it(session, other, tmp_path):
    game = session.play(play(session, SHORT, slice(2)), DRAW)
    copy(session.store, other)
    assert other.games() == [game]
    session.sign(game)
    copy(other, session.store)
    assert session.waiting() == []
    copy(session.store, other)
    assert other.games() == [] and len(other.records(ARCADE_GAMES)) == 1


@pytest.mark.parametrize(
    ("holes", "edit", "said"),
    [
        (9, lambda data: data["arcade"][0].update(points=99999), "not 99999"),
        (9, lambda data: data["arcade"][0]["moves"][0].pop(), "break the rules"),
        (9, lambda data: data["arcade"][0]["moves"].append([]), "break the rules"),
        (1, lambda data: data["games"][0].update(moves=["joker", "joker"]), "break the rules"),
        (1, lambda data: data["games"][0].update(earlier=[["draw"]]), "break the rules"),
        (1, lambda data: data["games"][0].update(rules="relaxed"), "does not agree"),
    ],
)
def test_a_game_that_does_not_replay_is_refused(session, other, holes, edit, said):
    play(session, SHORT, slice(holes))
    with pytest.raises(TransferError, match=said):
        copy(session.store, other, edit)


def test_a_game_given_up_between_holes_is_recorded_and_displaces_no_other_mode(session):
    round_ = session.begin(finish(session.plan(Request("round", number=5)).dealing))
    waiting = play(session, SHORT, slice(1))
    assert session.plan(Request("arcade", number=9)).gives_up == waiting
    begin(session, 9)
    (record,) = session.store.records(ARCADE_GAMES)
    assert record.points == waiting.hole.tally.points > 0
    assert session.waiting_in("round") == round_


def test_the_table_holds_an_older_releases_first_try_at_a_number_and_the_earlier_of_a_tie():
    ann = [scored(900, 1, at=2), scored(100, 1, at=1), *(scored(50, n, at=n) for n in range(3, 20))]
    table = high_scores({"Ann": ann, "Bo": [scored(100, 1, at=0)]})[0]
    assert [(each.player, each.record.points) for each in table[:3]] == [
        ("Bo", 100),
        ("Ann", 100),
        ("Ann", 50),
    ]
    assert len(table) == 10


def test_of_two_endings_the_better_is_kept_in_either_order():
    given_up = scored(100, 1, at=1)
    played_on = replace(given_up, points=900, signed=given_up.signed + timedelta(days=1))
    assert merge_arcade(given_up, played_on) == merge_arcade(played_on, given_up) == played_on


def test_an_older_releases_second_game_of_a_number_still_wins_no_trophy(session):
    best = max(GAMES, key=lambda game: game["points"])
    play(session, best)
    (record,) = session.store.records(ARCADE_GAMES)
    earlier = scored(0, best["number"], at=-1)
    assert trophies(record, earlier) == RETIRED - {Milestone.ALL_NINE}
    assert trophies(replace(record, known=None), earlier) == set()


def test_a_fair_ending_is_kept_over_a_better_one_on_known_cards():
    fair = replace(scored(100, 1, at=1), known=False)
    known = replace(fair, points=900, known=True)
    assert merge_arcade(fair, known) == merge_arcade(known, fair) == fair


def test_a_pick_is_saved_and_quitting_changes_no_offer(session):
    game = play_on(session, begin(session, 617, tees=2), holes=1)
    with Store(session.store.folder, exclusive=False) as reopened:
        assert reopened.game_in("arcade").offers == game.offers and len(game.offers) == 3
    unoffered = next(club for club in CLUBS.values() if club not in game.offers)
    with pytest.raises(IllegalMoveError):
        session.pick(game, Pick(unoffered))
    picked = session.pick(game, Pick(game.offers[2]))
    assert begin(session, 617).hole == picked.hole and picked.hole.clubs == (game.offers[2],)
    assert picked.hole.start.columns == game.hole.start.columns and not picked.offers


@pytest.mark.parametrize("number", range(1, 7))
def test_a_game_with_clubs_travels_whole_at_every_stage(session, other, number):
    game = play_on(session, begin(session, number), holes=number)
    for _ in range(2):
        copy(session.store, other)
        assert other.games() == session.waiting()
        game = past_any_pick(session, game)
    play_on(session, game)
    (listed,) = copy(session.store, other)["arcade"]
    assert listed.keys() >= {"number", "tees", "points", "clubs", "boards", "moves"}
    assert other.games() == [] and len(listed["clubs"]) == len(listed["boards"]) - 1
    (record,) = other.records(ARCADE_GAMES)
    assert [record] == session.store.records(ARCADE_GAMES)
    assert len(write_record(record).body.encode()) < 0.75 * MAX_RECORD


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (lambda game: game.update(points=game["points"] + 10), "Its moves score"),
        (lambda game: game.update(clubs=["purist", *game["clubs"][1:]]), "moves"),
        (lambda game: game["dropped"].pop(), "dropped"),
        (lambda game: game["boards"].pop(), "boards"),
        (lambda game: game["boards"].reverse(), "break the rules"),
        (lambda game: game.update(boards=["7S", *game["boards"][1:]]), "board"),
        (lambda game: game.pop("bosses"), "bosses"),
        (lambda game: game.pop("tees"), "bosses"),
        (lambda game: game.update(tees=6), "tees"),
    ],
)
def test_a_game_with_clubs_that_does_not_replay_is_refused(session, other, edit, said):
    play_on(session, begin(session, 5))
    with pytest.raises(TransferError, match=said):
        copy(session.store, other, lambda data: edit(data["arcade"][0]))
    assert not other.has_records()


def test_feats_come_from_replay_and_ids_may_be_in_any_letter_case(session, other):
    def edit(data):
        game = data["arcade"][0]
        game.update(feats={"longest_run": 99}, clubs=[f" {id.upper()}" for id in game["clubs"]])

    play_on(session, begin(session, 5))
    copy(session.store, other, edit)
    assert other.records(ARCADE_GAMES) == session.store.records(ARCADE_GAMES)


def test_a_game_with_a_later_releases_club_is_kept_unread(session, other, tmp_path):
    play_on(session, begin(session, 5))
    copy(session.store, other, lambda data: data["arcade"][0]["clubs"].append("putter"))
    assert other.records(ARCADE_GAMES) == []
    with Store(tmp_path / "third") as third:
        assert copy(other, third)["arcade"][0]["clubs"][-1] == "putter"


def test_a_waiting_game_with_tees_lacks_the_rules_that_a_release_without_tees_requires(session):
    game = play_on(session, begin(session, 617), holes=1)
    with_tees, without = write_game(game), write_game(without_tees(session, 618))
    assert "rules" not in with_tees and without["rules"] == "wrap"
    assert (with_tees["number"], with_tees["points"]) == (617, game.hole.tally.points)
    assert read_game(with_tees | {"points": 5}) == game


def test_a_pick_goes_on_from_none_and_two_picks_clash(session):
    game = play_on(session, begin(session, 617), holes=1)
    one, another = (game.picked(pick) for pick in game.legal_picks()[:2])
    assert (
        merge_games(session.store, game, one)
        == merge_games(session.store, one, game)
        == (one, False)
    )
    assert merge_games(session.store, one, another).clash


def test_a_number_is_known_from_any_tees_and_says_nothing_of_numbered_deals(session):
    session.sign(session.play(begin(session, 617), DRAW))
    assert begin(session, 617, tees=2).known and not begin(session, 618).known
    assert not session.begin(finish(session.plan(Request("round", number=617)).dealing)).known


def test_no_released_club_boss_or_tees_has_changed():
    """A new club adds a game to the file. Those in it are never made again."""
    lines = (PROJECT / "tests" / "data" / "arcade-clubs.jsonl").read_text("utf-8").splitlines()
    stored = [read_record("arcade", json.loads(line)) for line in lines]
    assert [each.body for each in stored] == lines
    holes = [hole for each in stored for hole in each.record().holes()]
    assert {power.id for hole in holes for power in hole.powers} == {*CLUBS, *BOSSES}
    assert {hole.tees.number for hole in holes} == set(TEES)
