"""A game in progress on two devices."""

import cProfile
import json
import pstats
from dataclasses import replace
from datetime import timedelta
from itertools import count, islice

import pytest

from game.career.arcade import ARCADE_GAMES
from game.career.rounds import scorecards_of
from game.career.tournaments import TOURNAMENTS
from game.clubhouse.game_sync import Conflict, GameSync, Keep
from game.engine.cards import JOKER
from game.formats.dropped import DROPPED_LINES
from game.formats.games import read_game
from game.work import finish
from tests.career.holes import daily_attempt
from tests.clubhouse.devices import DAY, PASSWORD, sync
from tests.clubhouse.servers import sqlite_only
from tests.engine.arcade_games import past_any_pick


def shared(a, b, game):
    """Both devices have the game, with one move made."""
    game = a.move(game.slot)
    sync(a, b)
    assert b.store.games() == [game]
    return game.slot


def dropped_lines(device):
    return [read_game(json.loads(line.game)) for line in device.store.records(DROPPED_LINES)]


def diverge(a, b, slot):
    ours, theirs = b.move(slot, 9, cards=0), a.move(slot, 9)
    assert ours.hole.moves != theirs.hole.moves
    return ours, theirs


def test_a_round_goes_back_and_forth_with_its_card_and_undo_history(pair):
    a, b = pair
    a.begin("round")
    a.finish("round")
    game = a.move("round", 5)
    game = a.session.update(game, game.hole.undo())
    sync(a, b)
    assert b.store.games() == [game]
    b.finish("round")
    game = b.move("round", 2)
    sync(b, a)
    assert a.store.games() == [game]
    assert a.store.records() == list(game.signed_holes)
    assert not a.club.conflicts


def test_a_tournament_is_handed_over_and_its_result_reaches_both(pair, quick_rivals):
    a, b = pair
    a.begin("round", 7)
    for device in pair * 4:
        device.finish("round")
        sync(device, a, b)
    assert a.store.games() == b.store.games()
    assert [(game.division, game.hole_number) for game in a.store.games()] == [(1, 9)]
    a.finish("round")
    sync(a, b)
    for device in pair:  # each has worked out the result before hearing the other's
        device.store_tournaments()
    sync(b, a, b)
    (tournament,) = a.store.records(TOURNAMENTS)
    assert (tournament.division, b.store.records(TOURNAMENTS)) == (1, [tournament])


def test_an_arcade_game_is_handed_over_with_its_jokers_and_ends_once(pair, server):
    a, b = pair
    a.begin("arcade", 7)
    a.finish("arcade")
    game = a.session.play(a.move("arcade", 3), JOKER)
    sync(a, b)
    assert b.store.games() == [game]
    a.do(a.club.sign_out())  # so it will have agreed nothing, and still has its copy
    while b.store.games():
        b.finish("arcade")
    b.sync()
    a.do(a.club.sign_in(server.address, "Ann", PASSWORD))
    sync(a, b)
    (ended,) = b.store.records(ARCADE_GAMES)
    for device in pair:
        assert (device.store.games(), device.club.conflicts) == ([], [])
        assert (device.store.records(ARCADE_GAMES), device.store.records()) == ([ended], [])


@sqlite_only
def test_the_dropped_line_of_an_arcade_game_does_not_end_it(pair):
    a, b = pair
    slot = shared(a, b, a.begin("arcade"))
    ours, theirs = diverge(a, b, slot)
    sync(a, b)
    b.club.resolve(b.club.conflicts[0], Keep.THERE)
    sync(b, a)
    for device in pair:
        assert (device.store.games(), dropped_lines(device)) == ([theirs], [ours])
        assert device.store.records(ARCADE_GAMES) == []
    assert a.session.judge(theirs).known  # the other line was on this very hole


@sqlite_only
def test_a_line_dropped_at_a_pick_is_kept_with_its_finished_holes(pair):
    a, b = pair
    slot = shared(a, b, a.begin("arcade", 7))
    a.finish(slot)
    b.finish(slot, cards=8)
    theirs, ours = a.session.waiting_in(slot), b.session.waiting_in(slot)
    assert ours.hole.picking and ours.lines != theirs.lines
    sync(a, b)
    b.club.resolve(b.club.conflicts[0], Keep.THERE)
    sync(b, a)
    for device in pair:
        assert (device.store.games(), dropped_lines(device)) == ([theirs], [ours])
        assert not device.session.judge(theirs).known  # neither line has seen the next hole


@sqlite_only
def test_two_picks_of_one_game_ask_the_player_and_both_devices_end_with_the_answer(pair):
    a, b = pair
    a.begin("arcade", 7)
    a.finish("arcade")
    sync(a, b)
    theirs, ours = (
        past_any_pick(device.session, device.session.waiting_in("arcade"), choice)
        for choice, device in enumerate(pair)
    )
    sync(a, b)
    assert b.club.conflicts == [Conflict("arcade", ours, theirs)]
    b.club.resolve(b.club.conflicts[0], Keep.HERE)
    sync(b, a)
    assert a.store.games() == b.store.games() == [ours]


def test_a_finished_game_does_not_come_back(pair):
    a, b = pair
    slot = shared(a, b, a.begin())
    b.session.begin(b.session.waiting_in(slot))  # opened, but not moved on
    record = a.finish(slot)
    sync(b, a, b, a)
    for device in pair:
        assert (device.store.games(), device.store.records()) == ([], [record])
        assert not device.club.conflicts


@sqlite_only
@pytest.mark.parametrize("order", ["abab", "baba"])
def test_nor_does_one_whose_moves_were_all_signed_elsewhere(pair, order):
    a, b = pair
    slot = shared(a, b, a.begin())
    b.move(slot, 3)
    record = a.finish(slot)
    following = a.begin(number=2)
    sync(*(a if name == "a" else b for name in order))
    for device in pair:
        assert (device.store.games(), device.store.records()) == ([following], [record])
        assert not device.club.conflicts


@sqlite_only
def test_nor_does_one_left_on_a_device_that_was_signed_out(pair, server):
    a, b = pair
    slot = shared(a, b, a.begin())
    b.do(b.club.sign_out())
    a.finish(slot)
    a.sync()
    b.do(b.club.sign_in(server.address, "Ann", PASSWORD))
    sync(b, a)
    assert a.store.games() == b.store.games() == b.club.conflicts == []


@pytest.mark.parametrize("keep", Keep)
def test_if_both_moved_on_the_player_chooses_and_the_other_line_is_kept_aside(pair, keep):
    a, b = pair
    slot = shared(a, b, a.begin())
    ours, theirs = diverge(a, b, slot)
    sync(a, b, a)
    b.restart()
    b.sync()
    assert b.club.conflicts == [Conflict(slot, ours, theirs)]
    assert (a.store.games(), b.store.games()) == ([theirs], [ours])
    assert b.club.resolve(b.club.conflicts[0], keep)
    sync(b, a)
    kept, dropped = (ours, theirs) if keep is Keep.HERE else (theirs, ours)
    for device in pair:
        assert (device.store.games(), device.club.conflicts) == ([kept], [])
        assert (device.store.records(), dropped_lines(device)) == ([], [dropped])


@sqlite_only
def test_of_two_different_games_the_other_is_given_up(pair):
    a, b = pair
    kept, other = (each.move(each.begin(number=n).slot, 3) for n, each in enumerate(pair, 1))
    sync(a, b)
    b.club.resolve(b.club.conflicts[0], Keep.THERE)
    sync(b, a)
    (record,) = a.store.records()
    assert (record.moves, record.picked_up, b.store.games()) == (other.hole.moves, True, [kept])


@sqlite_only
@pytest.mark.parametrize("then", ["choose", "choose beside a new round", "begin another"])
def test_one_draw_on_hole_nine_of_a_round_finished_elsewhere_makes_no_second_round(pair, then):
    a, b = pair
    a.begin("round", 3)
    for _ in range(8):
        a.finish("round")
    sync(a, b)
    line = b.move("round", 1, cards=0)
    assert a.finish("round").moves[0] != line.hole.moves[0]
    finished = a.store.records()
    if then == "choose beside a new round":
        a.move(a.begin("round", 20).slot, 2)
    sync(a, b)
    if then == "begin another":
        b.begin("round", 30)
    else:
        assert b.club.resolve(b.club.conflicts[0], Keep.THERE)
    sync(b, a)
    for device in pair:
        assert (device.store.records(), dropped_lines(device)) == (finished, [line])
        assert len(scorecards_of(device.store.records())) == 1


@sqlite_only
def test_finished_there_but_played_differently_here_is_also_a_choice(pair):
    a, b = pair
    slot = shared(a, b, a.begin())
    ours, _ = diverge(a, b, slot)
    a.finish(slot)
    sync(a, b, a)
    assert (a.store.games(), b.club.conflicts) == ([], [Conflict(slot, ours, None)])
    b.club.resolve(b.club.conflicts[0], Keep.THERE)
    sync(b, a)
    assert a.store.games() == b.store.games() == []
    assert [record.picked_up for record in a.store.records()] == [False]
    assert dropped_lines(a) == [ours]


@sqlite_only
def test_the_same_line_taken_further_needs_no_choice_and_keeps_the_help(pair):
    a, b = pair
    slot = shared(a, b, a.begin())
    behind = b.move(slot, 2)
    b.session.update(behind, behind.hole.with_hint())
    ahead = a.move(slot, 5)
    sync(a, b, a)
    for device in pair:
        assert device.session.waiting_in(slot).hole == ahead.hole.with_hint()
        assert not device.club.conflicts


@sqlite_only
def test_a_choice_about_a_game_that_has_moved_since_drops_nothing(pair):
    a, b = pair
    slot = shared(a, b, a.begin())
    diverge(a, b, slot)
    sync(a, b)
    (conflict,) = b.club.conflicts
    moved = b.move(slot)
    assert not b.club.resolve(conflict, Keep.THERE)
    assert b.store.games() == [moved]


def test_a_daily_begun_on_one_device_is_not_a_fresh_attempt_on_another(pair):
    a, b = pair
    begun = a.begin_daily()
    sync(a, b)
    assert daily_attempt(b.session, DAY) == begun
    b.finish(begun.slot)
    sync(b, a)
    assert not daily_attempt(a.session, DAY).counted


@sqlite_only
def test_a_later_attempt_in_progress_becomes_practice(pair):
    a, b = pair
    a.play_daily()
    b.move(b.begin_daily().slot, 4)
    sync(a, b, a)
    for device in pair:
        assert [(game.counted, len(game.hole.moves)) for game in device.store.games()] == [
            (False, 4)
        ]


@sqlite_only
@pytest.mark.parametrize("keep", Keep)
def test_choosing_between_two_daily_attempts_cannot_swap_the_one_that_counts(pair, keep):
    a, b = pair
    first = a.move(a.begin_daily().slot, 4)
    b.move(b.begin_daily().slot, 4, cards=0)
    sync(a, b)
    (conflict,) = b.club.conflicts
    assert conflict.counting is Keep.THERE
    b.club.resolve(conflict, keep)
    sync(b, a)
    b.finish(b.store.games()[0].slot)
    sync(b, a)
    (counted,) = (record for record in a.store.records() if record.counted)
    assert counted.began == first.began
    assert a.board().you.score == counted.score


@sqlite_only
def test_the_dropped_line_of_one_daily_attempt_is_not_posted(pair):
    a, b = pair
    slot = shared(a, b, a.begin_daily())
    diverge(a, b, slot)
    sync(a, b)
    b.club.resolve(b.club.conflicts[0], Keep.HERE)
    b.sync()
    record = b.finish(slot)
    b.sync()
    assert b.store.record(record.id).counted
    assert b.board().you.score == record.score


@sqlite_only
def test_a_lost_answer_does_not_set_a_device_against_itself(pair, losing_answers):
    a, b = pair
    slot = shared(a, b, a.begin())
    game = a.move(slot, 6)
    with losing_answers(when=b'"replaces"'):
        assert a.error(a.club.sync_now())
    game = a.session.update(game, game.hole.restart().play(game.hole.moves[0]))
    a.restart()
    sync(a, b)
    assert (a.club.conflicts, b.store.games()) == ([], [game])


@sqlite_only
def test_the_work_of_a_sync_is_in_proportion_to_the_waiting_games(pair):
    a, _ = pair
    days, steps = (DAY - timedelta(days=n) for n in count(1)), []

    def calls_in_a_sync():
        with cProfile.Profile() as profile:
            finish(GameSync(a.session, "link", lambda: None).reconcile({}))
        return pstats.Stats(profile).total_calls

    for more in (30, 60):
        for day in islice(days, more):
            game = replace(daily_attempt(a.session, day), counted=True)
            a.store.save_game(game.slot, game)
        a.store.games()
        steps.append(calls_in_a_sync())
    assert steps[1] < 3.1 * steps[0]
    a.sync()
    pair[1].sync()
    assert len(pair[1].store.games()) == 90


@pytest.mark.parametrize("keep", Keep)
def test_no_choice_between_two_lines_of_a_match_gives_a_mulligan_back(pair, keep):
    a, b = pair
    slot = shared(a, b, a.begin("match"))
    for _ in range(2):
        a.session.undo(a.move(slot, 1, cards=0))
    diverge(a, b, slot)
    sync(a, b)
    b.club.resolve(b.club.conflicts[0], keep)
    sync(b, a)
    assert [each.session.waiting_in(slot).mulligans for each in pair] == [2, 2]


def test_going_back_to_an_earlier_hole_of_a_match_costs_its_crown(pair):
    a, b = pair
    slot = shared(a, b, a.begin("match"))
    diverge(a, b, slot)
    a.finish(slot)
    sync(a, b)
    b.club.resolve(b.club.conflicts[0], Keep.HERE)
    sync(b, a)
    game = a.session.waiting_in(slot)
    assert (game.hole_number, game.mulligans) == (1, 1)
