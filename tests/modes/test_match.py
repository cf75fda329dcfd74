"""Matches through a real session and save."""

import json
from dataclasses import replace

import pytest

from game.career.courses import designs
from game.career.matches import MATCHES, MatchHole, Medal
from game.clubhouse.wire import MAX_RECORD
from game.engine.cards import DRAW
from game.engine.marks import Hazard
from game.formats.dropped import dropped_line
from game.formats.games import write_game
from game.formats.kinds import write_record
from game.modes.game import Request
from game.modes.match import DealtHole
from game.play.awards import Awards, Past, awards
from game.play.exports import export_to
from game.play.imports import import_from
from game.play.session import HelpRefusedError, Session
from game.storage.errors import TransferError
from game.storage.store import Store
from game.work import finish
from tests.matches import FIRST, SECOND, line_of, play_holes, start_match


@pytest.fixture
def device(tmp_path):
    stores = []

    def open_one(name):
        stores.append(Store(tmp_path / name))
        return Session(stores[-1])

    yield open_one
    for store in stores:
        store.close()


@pytest.fixture
def session(device):
    return device("here")


def exported(session):
    path = session.store.folder / "export.json"
    finish(export_to(session.store, path, force=True))
    return json.loads(path.read_text())


def take(session, data):
    path = session.store.folder / "import.json"
    path.write_text(json.dumps(data))
    finish(import_from(session.store, path))
    return session.waiting_in("match")


def mulligan(session, game):
    return session.undo(session.play(game, DRAW))


def play_a_card(session, game):
    while not game.hole.position.playable():
        game = session.play(game, DRAW)
    return session.play(game, game.hole.position.playable()[0])


def test_each_match_has_fresh_cards_and_a_seed_always_has_the_same(session, device):
    request = Request("match", course=FIRST)
    assert len({finish(session.plan(request).dealing).hole.board for _ in range(3)}) == 3
    other = device("there")
    play_holes(session, start_match(session))
    play_holes(other, start_match(other), well=False)
    won, lost = (each.store.records(MATCHES)[0] for each in (session, other))
    assert (won.won, lost.won) == (True, False)
    hosts = ([(x.board, x.host_moves) for x in match.holes[:5]] for match in (won, lost))
    assert next(hosts) == next(hosts)


def test_a_match_dealt_ahead_opens_at_once_and_only_once(session):
    request = Request("match", course=FIRST)
    finish(session.deal_ahead(request))
    assert not session.waiting()
    assert [session.plan(request).slow for _ in range(2)] == [False, True]


def test_a_card_is_taken_back_free_and_three_draws_at_most(session):
    game = session.undo(play_a_card(session, start_match(session)))
    assert game.unaided
    for spent in (1, 2, 3):
        game = session.redo(mulligan(session, game))
        assert game.mulligans == spent
    with pytest.raises(HelpRefusedError):
        session.undo(game)
    game = session.play(play_holes(session, game, 1), DRAW)
    for refused in (session.undo, session.restart):
        with pytest.raises(HelpRefusedError):
            refused(game)
    assert session.undo(play_a_card(session, game)).mulligans == 3


def test_a_match_comes_back_whole_after_a_quit(device):
    session = device("here")
    game = mulligan(session, session.hint(play_holes(session, start_match(session), 2)))
    while worked := finish(game.worked_ahead()):
        game = session.add_work(game, worked)
    session.store.close()
    assert device("here").waiting() == [game]


def test_retuning_a_course_changes_nothing_that_is_stored(session, monkeypatch):
    game = play_holes(session, start_match(session), 1)
    game = session.update(game.ready_to_sign(), game.hole)
    file, retuned = exported(session), designs()[SECOND]._replace(id=FIRST)
    monkeypatch.setitem(designs(), FIRST, retuned)
    again = play_holes(session, take(session, file), 1)
    assert again.earlier[1].host_moves == game.dealt[0].host_moves
    assert again.dealt[0].board == game.dealt[1].board


@pytest.mark.parametrize("holes_on", [0, 1])
def test_no_import_gives_a_mulligan_or_the_crown_back(session, device, holes_on):
    other = device("there")
    game = start_match(session)
    before = exported(session)
    play_holes(other, play_a_card(other, take(other, before)), holes_on)
    session.hint(mulligan(session, mulligan(session, game)))
    for file in (before, exported(other)):
        game = take(session, file)
        assert (game.mulligans, game.hole.hints) == (2, 1)
    game = take(other, exported(session))
    assert (game.hole_number, game.mulligans, game.hole.hints) == (1 + holes_on, 2, 1)


def test_a_table_left_open_cannot_save_over_an_imported_mulligan(session, device):
    other = device("there")
    on_table = session.play(start_match(session), DRAW)
    other.redo(other.undo(take(other, exported(session))))
    take(session, exported(other))
    assert session.undo(on_table).mulligans == 2


@pytest.mark.parametrize("ended_here", [False, True])
def test_a_match_won_on_an_older_copy_has_the_help_of_the_newer(session, device, ended_here):
    other = device("there")
    game = start_match(session)
    play_holes(other, take(other, exported(session)))
    mulligan(session, game)
    here, there = (other, session) if ended_here else (session, other)
    take(here, exported(there))
    assert [(x.won, x.mulligans) for x in here.store.records(MATCHES)] == [(True, 1)]


def test_giving_up_a_begun_match_loses_it_for_good(session):
    start_match(session)
    game = start_match(session, course=SECOND)
    assert not session.store.records(MATCHES)
    play_a_card(session, play_holes(session, game, 4))
    file = exported(session)
    start_match(session)
    (match,) = session.store.records(MATCHES)
    assert (match.won, match.given_up, len(match.played)) == (False, True, 4)
    assert take(session, file).course == FIRST
    take(session, exported(session))


def test_a_match_won_but_not_yet_signed_is_not_lost_to_another(session):
    game = start_match(session)
    while True:
        game = game.ready_to_sign()
        game = session.update(game, replace(game.hole, moves=line_of(game.hole, well=True)))
        if game.standing.is_over:
            break
        game = session.sign(game)[1]
    start_match(session, course=SECOND)
    assert [match.won for match in session.store.records(MATCHES)] == [True]


def test_what_a_match_wins(session):
    play_holes(session, start_match(session))
    play_holes(session, session.hint(start_match(session, 2)))
    first, second = session.store.records(MATCHES)
    opened = {"opens": designs()[SECOND], "opens_medal": Medal.SILVER}
    assert finish(awards(first, Past(matches=[first]))) == Awards(
        None, Medal.BRONZE, True, **opened
    )
    assert finish(awards(second, Past(matches=[first, second]))) == Awards(medal=Medal.BRONZE)
    assert finish(awards(replace(first, won=False), Past())) == Awards()


def test_the_export_has_the_documented_fields_and_needs_no_others(session, device):
    play_holes(session, start_match(session))
    game = start_match(session, 2)
    file = exported(session)
    (match,), (waiting,) = file["matches"], file["games"]
    assert (waiting["mode"], waiting["board"]) == ("match", str(game.hole.board))
    assert (match["course"], match["medal"], match["won"]) == (FIRST, "bronze", True)
    fields = "board", "moves", "score", "host_moves", "host_score"
    least = {name: match[name] for name in ("id", "course", "medal", "won")}
    least["holes"] = [{name: hole[name] for name in fields} for hole in match["holes"]]
    other = device("there")
    take(other, {"format": 3, "holes": [], "matches": [least]})
    assert other.store.records(MATCHES)[0].holes == session.store.records(MATCHES)[0].holes


def with_first_hole(match, **changes):
    return {"holes": [match["holes"][0] | changes, *match["holes"][1:]]}


def test_a_false_match_is_refused_with_its_cause(session, device):
    play_holes(session, start_match(session))
    game = play_holes(session, start_match(session, 2), 1)
    file, other = exported(session), device("there")
    (match,), (waiting,) = file["matches"], file["games"]
    first, start = match["holes"][0], session.store.records(MATCHES)[0].holes[0].start
    finished = [
        ({"won": False}, "“won” does not agree"),
        ({"medal": "tin"}, "“medal”"),
        ({"mulligans": 4}, "“mulligans”"),
        ({"holes": []}, "“holes”"),
        ({"holes": match["holes"][:-1]}, "not over after its last hole"),
        ({"holes": [*match["holes"], first]}, "was over before hole"),
        ({"given_up": True}, "“won” does not agree"),
        (with_first_hole(match, score=first["score"] - 1), "Hole 1: Its moves score"),
        (with_first_hole(match, host_score=40), "“host_moves”: Its moves score"),
        (with_first_hole(match, host_moves=[], host_score=start.score), "“host_moves” does not"),
        (with_first_hole(match, moves=["draw"] * 30), "cannot be played"),
        (with_first_hole(match, board="Hole: x"), "no 'Talon:' line"),
    ]
    unfinished = [
        ({"course": "nowhere"}, "“course”"),
        ({"rules": "relaxed"}, "“rules”"),
        ({"mulligans": -1}, "“mulligans”"),
        ({"undone": ["draw"] * 30}, "cannot be played"),
        ({"host_moves": ["draw"]}, "“host_moves” does not"),
        ({"next": {"board": "AS"}}, "“board”"),
        ({"holes": match["holes"]}, "was over before hole"),
    ]
    lies = [({"matches": [match | change]}, cause) for change, cause in finished]
    lies += [({"games": [waiting | change]}, cause) for change, cause in unfinished]
    for lie, cause in lies:
        with pytest.raises(TransferError, match=cause):
            take(other, file | lie)
    assert not other.store.has_records()
    assert write_game(take(other, file)) == write_game(game)


@pytest.mark.parametrize("course", designs())
def test_the_longest_possible_match_is_small_enough_to_sync(session, course):
    """Both sides play and draw every card of every hole."""
    game, holes = start_match(session), []
    for design in designs()[course].holes:
        cards = [card for column in design.columns for card in column]
        line = (*cards, *design.marks.cards_with(Hazard.ROUGH), *[DRAW] * len(design.deck))
        holes.append(MatchHole(-10, -10, str(design), line, line, undos=99))
    record = replace(game.result(session.now()), holes=tuple(holes), course=course)
    size, last = len(write_record(record).body.encode()), holes.pop()
    waiting = replace(game, earlier=tuple(holes), dealt=(DealtHole(last.board, last.moves),))
    dropped = dropped_line(replace(waiting, hole=replace(game.hole, moves=last.moves)))
    assert max(size, len(write_record(dropped).body.encode())) <= MAX_RECORD


def test_a_hosts_words_on_an_ending_that_was_undone_are_not_used_again(device):
    session = device("here")
    game = start_match(session).ready_to_sign()
    game = session.update(game, replace(game.hole, moves=line_of(game.hole, well=False)))
    lost = game.finished_hole
    heard = game.reaction((lost,))
    game = session.undo(game)
    assert heard and game.reaction((lost,)) == heard
    game = play_holes(session, session.update(game, replace(game.hole, moves=(), undone=())), 1)
    assert game.earlier[0].lead >= 0
    session.store.close()
    (resumed,) = device("here").waiting()
    assert resumed.reaction((*resumed.earlier, lost)) not in ("", heard)
