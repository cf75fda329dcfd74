"""A game in progress on two devices."""

import random

import pytest

from game.career.records import Mode
from game.clubhouse import transport
from game.clubhouse.client import Conflict, Keep
from game.clubhouse.errors import ClubhouseError
from tests.clubhouse.devices import DAY, PASSWORD, sync
from tests.clubhouse.servers import sqlite_only


def shared(a, b, game):
    """Both devices have the game, with one move made."""
    game = a.move(game.slot)
    sync(a, b)
    assert b.store.games() == [game]
    return game.slot


def diverge(a, b, slot):
    ours, theirs = b.move(slot, 9, cards=0), a.move(slot, 9)
    assert ours.hole.moves != theirs.hole.moves
    return ours, theirs


def test_a_round_goes_back_and_forth_with_its_card_and_undo_history(pair):
    a, b = pair
    a.begin(Mode.ROUND)
    a.finish("round")
    game = a.move("round", 5)
    game = a.session.update(game, game.hole.undo())
    sync(a, b)
    assert b.store.games() == [game]
    b.finish("round")
    game = b.move("round", 2)
    sync(b, a)
    assert a.store.games() == [game]
    assert a.store.records() == list(game.card)
    assert not a.club.conflicts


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
def test_if_both_moved_on_the_player_chooses_and_the_other_is_picked_up(pair, keep):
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
        (record,) = device.store.records()
        assert (record.moves, record.picked_up) == (dropped.hole.moves, True)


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
    assert [record.picked_up for record in a.store.records()] == [False, True]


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
    assert b.session.daily_game(DAY) == begun
    b.finish(begun.slot)
    sync(b, a)
    assert not a.session.daily_game(DAY).counted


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
def test_a_lost_answer_does_not_set_a_device_against_itself(pair, monkeypatch):
    a, b = pair
    slot = shared(a, b, a.begin())
    game = a.move(slot, 6)
    exchange = transport.exchange

    def losing(*request):
        exchange(*request)
        raise ClubhouseError(transport.OFFLINE)

    with monkeypatch.context() as patch:
        patch.setattr(transport, "exchange", losing)
        assert a.error(a.club.sync_now())
    game = a.session.update(game, game.hole.restart().play(game.hole.moves[0]))
    a.restart()
    sync(a, b)
    assert (a.club.conflicts, b.store.games()) == ([], [game])


@sqlite_only
@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_play_and_syncs_ends_alike_with_no_signed_hole_lost(pair, seed):
    chance, signed = random.Random(seed), set()

    def settle(device):
        device.sync()
        for conflict in device.club.conflicts:
            assert device.club.resolve(conflict, chance.choice(list(Keep)))

    for _ in range(80):
        device, mode = chance.choice(pair), chance.choice([Mode.SINGLE, Mode.ROUND])
        game, roll = device.session.waiting_in(mode), chance.random()
        if roll < 0.3:
            settle(device)
        elif not game or roll < 0.36:
            device.begin(mode, chance.randint(1, 999))
        elif roll < 0.75:
            device.move(mode, chance.randint(1, 4), chance.choice([0, 52]))
        elif roll < 0.83:
            device.session.update(game, game.hole.undo())
        elif roll < 0.87:
            signed.add(device.session.sign(game)[0].id)
        else:
            signed.add(device.finish(mode).id)
    for device in pair * 4:
        settle(device)
    a, b = pair
    assert a.store.records() == b.store.records()
    assert signed <= {record.id for record in a.store.records()}
    holes = [{game.slot: (game.id, game.hole) for game in each.store.games()} for each in pair]
    assert holes[0] == holes[1]
