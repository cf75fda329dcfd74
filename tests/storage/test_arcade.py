"""Arcade games in the session, the save, and an export."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest

from game.career.arcade import (
    ARCADE_GAMES,
    ArcadeRecord,
    Milestone,
    high_scores,
    merge_arcade,
    milestones_won,
)
from game.engine.cards import DRAW, JOKER
from game.modes.game import Request
from game.play.exports import export_to
from game.play.imports import import_from
from game.play.session import HelpRefusedError, Session
from game.storage.errors import TransferError
from game.storage.store import Store
from game.work import finish
from tests.career.holes import Clock, minute
from tests.engine.arcade_games import GAMES, holes_of

SHORT = min(GAMES, key=lambda game: game["points"])


def begin(session, number):
    return session.begin(finish(session.plan(Request("arcade", number=number)).dealing))


def play(session, reference, holes=slice(None), game=None):
    game = game or begin(session, reference["number"])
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
    return ArcadeRecord(f"{number} {at}", number, ((),), points, minute(at), minute(at))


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
    table = high_scores({"Ann": ann, "Bo": [scored(100, 1, at=0)]})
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
    assert finish(milestones_won([record, earlier])) == set(Milestone) - {Milestone.ALL_NINE}
    assert finish(milestones_won([replace(record, known=None), earlier])) == set()


def test_a_fair_ending_is_kept_over_a_better_one_on_known_cards():
    fair = replace(scored(100, 1, at=1), known=False)
    known = replace(fair, points=900, known=True)
    assert merge_arcade(fair, known) == merge_arcade(known, fair) == fair
