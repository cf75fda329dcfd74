"""One round, or one Daily Deal, played on two devices that had not heard from each other."""

from datetime import timedelta
from itertools import permutations

import pytest

from game.career.rounds import scorecards_of
from game.career.tournaments import TOURNAMENTS
from game.engine.rules import Rules
from game.play.exports import export_to
from game.play.friends import Friends
from game.play.imports import import_from
from game.work import finish
from tests.challenges import arcade, daily, nine_holes, receive
from tests.clubhouse.devices import DAY, MONDAY, result, sync
from tests.clubhouse.servers import sqlite_only


def carry(source, target):
    file = source.folder / "carried.json"
    finish(export_to(source.store, file, force=True))
    finish(import_from(target.store, file))


def finish_round(device, cards, gives_up=False):
    while game := device.session.waiting_in("round"):
        if gives_up and game.hole_number == 9:
            last = device.session.sign(device.move("round", 3))[0]
        else:
            last = device.finish("round", cards)
    device.store_tournaments()
    return last


@sqlite_only
@pytest.mark.usefixtures("quick_rivals")
@pytest.mark.parametrize("way", ["first syncs first", "second syncs first", "files"])
@pytest.mark.parametrize(
    ("hole", "gives_up"), [(9, None), (9, "first"), (9, "second"), (6, None), (1, None)]
)
def test_a_round_finished_on_two_devices_is_the_first_finish(pair, way, hole, gives_up):
    a, b = pair
    a.begin("round", 100)
    for _ in range(hole - 1):
        a.finish("round")
    sync(a, b)
    first = finish_round(a, 4, gives_up == "first")
    finish_round(b, 52, gives_up == "second")
    assert len(b.store.records(TOURNAMENTS)) == 1
    if way == "files":
        carry(a, b)
        carry(b, a)
    else:
        sync(*((a, b, a) if way == "first syncs first" else (b, a, b)))
    for device in pair:
        device.store_tournaments()
        holes = device.store.records()
        assert len(holes) == 9 + 10 - hole
        assert [card.holes[-1].id for card in scorecards_of(holes)] == [first.id]
        assert [each.id for each in device.store.records(TOURNAMENTS)] == [first.id]
        shelves = finish(device.session.tournaments.ladder(Rules.WRAP)).shelves
        assert sum(shelf.played for shelf in shelves.values()) == 1


@pytest.mark.usefixtures("quick_rivals")
def test_a_round_that_is_played_again_is_another_round(new_device):
    device = new_device()
    for _ in range(2):
        device.begin("round", 100)
        finish_round(device, 52)
    assert len(scorecards_of(device.store.records())) == len(device.store.records(TOURNAMENTS)) == 2


def assert_counts(attempt, *devices):
    for device in devices:
        assert [each.id for each in device.store.records() if each.counted] == [attempt.id]
        board = device.board()
        assert (board.players, board.you.score) == (1, attempt.score)


@sqlite_only
@pytest.mark.parametrize("way", ["sync", "file"])
@pytest.mark.parametrize("cards", [(52, 3), (3, 52)])
def test_a_daily_played_offline_takes_the_place_of_a_later_one(pair, clock, cards, way):
    a, b = pair
    first = a.play_daily(cards[0])
    clock.advance(hours=1)
    assert b.play_daily(cards[1]).score != first.score
    b.sync()
    if way == "file":
        carry(a, b)
        b.sync()
        assert_counts(first, b)
    sync(a, b)
    assert_counts(first, a, b)


@sqlite_only
def test_a_daily_left_open_on_one_device_is_practice_once_another_is_signed(pair):
    a, b = pair
    a.move(a.begin_daily().slot, 2)
    signed = b.play_daily(3)
    sync(b, a)
    assert a.finish("daily").score < signed.score
    sync(a, b)
    assert_counts(signed, a, b)


def times(began, signed):
    moments = (MONDAY + timedelta(minutes=each) for each in (began, signed))
    return dict(zip(("began", "signed"), map(str, moments), strict=True))


def test_the_attempt_begun_first_stands_in_any_order(server):
    attempts = [result(8, **times(0, 5)), result(52, **times(10, 15)), result(3, **times(20, 25))]
    for number, order in enumerate(permutations(attempts)):
        token = server.guest(f"Player {number}")
        for attempt in order:
            server.post(token, attempt)
    assert server.board()["distribution"] == [{"score": attempts[0]["score"], "players": 6}]


@pytest.mark.parametrize(
    ("again", "taken"),
    [
        (result(52, **times(0, 30)), False),
        (result(8, unaided=True, **times(0, 30)), False),
        (result(52, **times(10, 15)), False),
        (result(52), False),
        (result(3, **times(0, 30)), True),
    ],
)
def test_an_attempt_finished_after_another_never_betters_the_entry(server, again, taken):
    token, first = server.guest("Ann"), result(8, **times(10, 15))
    server.post(token, first)
    entry = server.post(token, again).json
    assert (entry["score"], entry["unaided"]) == ((again if taken else first)["score"], False)
    assert server.post(token, result(52, **times(-5, 20))).json == entry
    assert server.board(DAY, "unaided=true")["players"] == 0


def test_a_closed_board_does_not_change(server, clock):
    token = server.guest("Ann")
    entry = server.post(token, result(8, **times(10, 15))).json
    clock.advance(days=2)
    assert server.post(token, result(52, **times(0, 5))).json == entry


@pytest.mark.parametrize("time", ["noon", "2027-03-01T12:00:00", [], "10000-01-01T00:00:00Z"])
def test_a_time_that_is_none_is_refused(server, time):
    assert server.post(server.guest("Ann"), result(began=time)).refusal == (422, "invalid")


@sqlite_only
def test_friends_results_and_their_removal_are_synced(pair, server):
    def names(device):
        return [each.latest.name for each in finish(Friends(device.store).everyone())]

    a, b = pair
    receive(a.session, daily(DAY, "Ann"), arcade(name="Bob"))
    sync(a, b)
    assert names(b) == ["Bob", "Ann"]
    receive(a.session, nine_holes(name="Ann"))
    friends = Friends(b.store)
    finish(friends.remove(finish(friends.everyone())[1], b.session.now()))
    codes = daily(DAY, "Ann").code(), nine_holes(name="Ann").code()
    assert codes[0] in str(server.everything_stored())
    sync(b, a, b)
    assert names(a) == names(b) == ["Bob"]
    saves = [list(device.store.stored_pages()) for device in pair]
    for held in map(str, (server.everything_stored(), *saves)):
        assert arcade(name="Bob").code() in held
        assert not any(code in held for code in codes)
    receive(a.session, daily(DAY, "Ann"))
    sync(a, b)
    assert names(b) == ["Ann", "Bob"]
