"""Two real clients, one account."""

import json
import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from benchmarks.history import plausible_holes
from game.ai.solver import solve
from game.career.streaks import daily_streak
from game.career.tournaments import TOURNAMENTS, Division
from game.clubhouse import sign_in, transport
from game.engine.rules import Rules
from game.formats.games import write_game
from game.formats.kinds import write_record
from game.settings import Speed
from game.work import finish
from tests.clubhouse.devices import MONDAY, PASSWORD, Clock, sync
from tests.clubhouse.servers import sent, sqlite_only


@pytest.fixture
def traffic(monkeypatch):
    """How many holes each sync sent and received."""
    counts, exchange = [], transport.exchange

    def counting(url, method, body, *rest):
        answer = exchange(url, method, body, *rest)
        if url.endswith("/sync") and answer.status == 200:
            counts.append(
                [len(json.loads(each).get("records", ())) for each in (body, answer.body)]
            )
        return answer

    monkeypatch.setattr(transport, "exchange", counting)
    return counts


def totals(traffic):
    sent, received = map(sum, zip(*traffic, strict=True))
    traffic.clear()
    return sent, received


@pytest.mark.parametrize("order", ["abab", "baba"])
def test_monday_on_one_device_and_tuesday_on_another_make_a_streak(pair, clock, order):
    devices = dict(zip("ab", pair, strict=True))
    monday = devices["a"].play_daily()
    clock.advance(days=1)
    tuesday = devices["b"].play_daily()
    sync(*map(devices.get, order))
    for device in pair:
        assert device.store.records() == [monday, tuesday]
        assert daily_streak(device.store.counted_days(), tuesday.daily).current == 2


@sqlite_only
def test_a_tournament_changes_device_halfway_and_its_trophy_comes_back(pair):
    a, b = pair
    slot = a.begin("round", 617).slot
    for device, holes in ((a, 4), (b, 5)):
        for _ in range(holes):
            game = device.session.waiting_in(slot)
            line = finish(solve(game.hole.position)).moves
            device.session.sign(device.session.update(game, replace(game.hole, moves=line)))
        device.store_tournaments()
        sync(a, b, a)
    (result,) = a.store.records(TOURNAMENTS)
    assert result.won and b.store.records(TOURNAMENTS) == [result]
    assert a.session.tournaments.next_division(Rules.WRAP) == Division.REGIONAL
    assert not a.session.waiting()


def test_signing_in_to_an_empty_account_loses_nothing(server, new_device):
    server.account("Ann")
    device = new_device()
    device.play_hole()
    device.play_daily()
    device.move(device.begin().slot, 3)
    device.session.change_settings(rules=Rules.RELAXED)
    before = device.store.records(), device.store.games(), device.store.settings()
    device.do(device.club.sign_in(server.address, "ann", PASSWORD))
    sync(device, device)
    assert (device.store.records(), device.store.games(), device.store.settings()) == before
    assert (device.club.name, device.club.waiting) == ("Ann", 0)


def test_only_what_is_new_travels(pair, traffic):
    a, b = pair
    history = plausible_holes(330, MONDAY - timedelta(days=9))
    a.store.merge(history[:220])
    b.store.merge(history[220:])
    a.sync()
    assert totals(traffic) == (220, 0)
    b.sync()
    assert totals(traffic) == (110, 220)
    a.restart()
    a.sync()
    assert totals(traffic) == (0, 110)
    b.play_hole()
    sync(b, a, b, a)
    assert totals(traffic) == (1, 1)
    a.sync()
    assert traffic == [[0, 0]]
    assert len(a.store.records()) == 331
    assert a.store.records() == b.store.records()


def test_of_two_counted_attempts_the_first_begun_counts_and_the_board_has_one(pair):
    a, b = pair
    slot = a.begin_daily().slot
    later = b.play_daily(cards=5)
    first = a.finish(slot)
    sync(b, a, b)
    for device in pair:
        assert device.store.records() == [replace(later, counted=False), first]
    board = a.board()
    assert (board.players, board.you.score) == (1, later.score)


def test_settings_take_the_latest_change_but_not_those_of_the_device(pair):
    a, b = pair
    a.session.change_settings(rules=Rules.RELAXED, speed=Speed.FAST, volume=10, window=(900, 700))
    b.session.change_settings(rules=Rules.NO_WRAP, volume=90)
    sync(b, a, b)
    for device, volume in ((a, 10), (b, 90)):
        settings = device.session.settings
        assert (settings.rules, settings.speed) == (Rules.NO_WRAP, Speed.FAST)
        assert settings.volume == volume
    assert b.session.settings.window == (1280, 800)


@sqlite_only
def test_changes_are_noticed_and_a_burst_of_moves_is_sent_once(pair, traffic):
    a, b = pair
    a.wait(3)
    b.wait(3)
    record = a.play_hole()
    a.wait(0.5)
    assert totals(traffic) == (1, 0)
    a.begin(number=2)
    for _ in range(6):
        game = a.move("single")
        a.wait(1)
    a.session.change_settings(four_colour=True)
    assert not traffic
    a.wait(3)
    assert len(traffic) == 2  # a comparison, and the game
    arrivals = b.arrivals
    b.wait(61)
    assert (b.store.records(), b.store.games()) == ([record], [game])
    assert b.session.settings.four_colour
    assert b.arrivals > arrivals


@sqlite_only
def test_closing_sends_the_latest_moves(pair):
    a, b = pair
    a.sync()
    game = a.move(a.begin().slot, 4)
    a.club.close()
    b.sync()
    assert b.store.games() == [game]


@sqlite_only
def test_erasing_is_for_one_device_until_it_signs_in_again(pair, server):
    a, b = pair
    old = a.play_hole(1)
    sync(a, b)
    a.erase()
    a.restart()
    new = a.play_hole(2)
    sync(a, b, a)
    assert (a.store.records(), b.store.records()) == ([new], [old, new])
    a.do(a.club.sign_out())
    a.do(a.club.sign_in(server.address, "Ann", PASSWORD))
    a.sync()
    assert a.store.records() == [old, new]


@sqlite_only
def test_a_save_put_back_from_a_backup_gets_its_own_holes_again(pair, tmp_path):
    a, _ = pair
    a.sync()
    a.store.close()
    shutil.copytree(a.folder, tmp_path / "copy")
    a.restart()
    record = a.play_hole()
    a.sync()
    a.store.close()
    shutil.rmtree(a.folder)
    shutil.copytree(tmp_path / "copy", a.folder)
    a.restart()
    a.sync()
    assert a.store.records() == [record]


@sqlite_only
def test_two_plays_with_one_id_do_not_stop_the_rest(pair, new_device):
    a, b = pair
    one, other, third = (new_device().play_hole(number) for number in (1, 2, 3))
    a.store.merge([replace(one, id="1"), third])
    b.store.merge([replace(other, id="1")])
    sync(a, b)
    assert b.store.records() == [replace(other, id="1"), third]
    b.sync()
    assert ["could not be copied" in notice() for notice in b.store.notices] == [True]


@sqlite_only
@pytest.mark.parametrize("year", [1970, 2999, 9000])
def test_what_a_wrong_clock_stamped_is_carried_too(pair, year):
    a, b = pair
    a.session.clock = Clock(datetime(year, 1, 1, tzinfo=UTC))
    a.play_hole(1)
    a.begin(number=5)
    a.session.change_settings(deck_right=True)
    sync(a, b)
    assert (len(b.store.records()), len(b.store.games())) == (1, 1)
    assert (b.store.records(), b.store.games()) == (a.store.records(), a.store.games())
    assert b.session.settings.deck_right


def test_what_a_later_release_stored_passes_through_a_device_and_the_server(server, pair):
    a, _ = pair
    token = sign_in.load(a.folder).token
    hole = write_record(a.play_hole()).json() | {"wind": {"knots": 9}}
    records = [*sent(hole, {"id": "b", "mode": "croquet"}), *sent({"id": "c"}, kind="regattas")]
    games = {
        "single": write_game(a.begin(number=2)) | {"caddie": "Fanny"},
        "croquet": {"id": "d", "mode": "croquet", "hoops": [1, 2]},
    }
    changes = [{"slot": slot, "replaces": None, "game": game} for slot, game in games.items()]
    settings = {"weather": {"value": ["rain"], "at": MONDAY.isoformat()}}
    a.store.save_game("single", None)
    assert not server.sync(token, records=records, games=changes, settings=settings).json["refused"]
    stored = server.records(token)
    a.sync()
    for table in ("records", "games", "receipts"):
        server.sql(f"DELETE FROM {table}")
    server.sql("UPDATE players SET settings = '{}'")
    games["single"] = write_game(a.move("single"))
    a.sync()
    after = server.sync(token).json
    assert server.records(token) == stored
    assert all(each in stored for each in records)
    assert {each["slot"]: each["game"] for each in after["games"]} == games
    assert (games["single"]["caddie"], after["settings"], a.store.notices) == (
        "Fanny",
        settings,
        [],
    )


def test_a_long_difference_is_listed_a_part_at_a_time(pair, monkeypatch):
    monkeypatch.setattr("game.clubhouse.server.records._MOST_LISTED", 10)
    a, b = pair
    history = plausible_holes(40, MONDAY - timedelta(days=9))
    a.store.merge(history)
    b.store.merge([replace(hole, hints=1) for hole in history])
    sync(a, b, a)
    assert a.store.records() == b.store.records() == [replace(x, hints=1) for x in history]
    assert a.store.notices == b.store.notices == []


def test_a_full_account_says_so_and_still_gives_what_it_has(pair, monkeypatch):
    monkeypatch.setattr("game.clubhouse.server.records.MAX_RECORDS", 2)
    a, b = pair
    stored = [a.play_hole(1), a.play_hole(2)]
    a.sync()
    extra = b.play_hole(3)
    assert b.error(b.club.sync_now()) == "The account is full."
    assert b.store.records() == [*stored, extra]
    assert b.club.trouble
    assert b.club.unsent
