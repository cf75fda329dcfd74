"""The daily board: who is on it, in which place, and when it takes entries."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone
from itertools import product
from threading import Barrier

import pytest

from game.clubhouse.wire import BoardEntry, DailyBoard, RefusalCode, ScoreCount
from game.engine.cards import DRAW, RANKS
from game.engine.deals import DAILY_RULES, daily_deal
from game.engine.hole import Hole
from game.engine.position import Position
from game.engine.rules import Rules
from game.formats.kinds import write_record
from game.modes.single import Single
from tests.career.holes import daily_attempt
from tests.clubhouse.devices import DAY, MONDAY, Clock, result, said, sync
from tests.clubhouse.servers import sent, sqlite_only

OPENS = datetime(2027, 3, 1, tzinfo=timezone(timedelta(hours=14)))
CLOSES = datetime(2027, 3, 2, 1, tzinfo=timezone(timedelta(hours=-12)))
SECOND = timedelta(seconds=1)


def test_two_players_see_each_other(guest):
    ann, bob = guest("Ann"), guest("Bob")
    assert ann.board() == DailyBoard(0, (), (), None)
    good = ann.play_daily().score
    ann.sync()
    assert ann.board().you == BoardEntry(1, "Ann", good, True, None)
    poor = bob.play_daily(cards=3).score
    sync(bob, ann)
    leaders = BoardEntry(1, "Ann", good, True, 100), BoardEntry(2, "Bob", poor, True, 0)
    for device, you in zip((ann, bob), leaders, strict=True):
        assert device.board() == DailyBoard(
            2, (ScoreCount(good, 1), ScoreCount(poor, 1)), leaders, you
        )


def test_ties_share_a_place_and_beat_only_those_behind(server):
    for name, cards in zip("ABCDEFG", (3, 52, 8, 8, 0, 8, 3), strict=True):
        server.post(server.guest(name), result(cards))
    board = server.board()
    shown = [(each["name"], each["place"], each["better_than"]) for each in board["leaders"]]
    assert shown == [
        ("B", 1, 100),
        *((name, 2, 50) for name in "CDF"),
        *((name, 5, 16) for name in "AG"),
        ("E", 7, 0),
    ]
    assert [tally["players"] for tally in board["distribution"]] == [1, 3, 2, 1]


def test_a_player_behind_the_leaders_still_has_a_place(server, guest):
    for number in range(21):
        server.post(server.guest(f"Player {number}"), result())
    ann = guest("Ann")
    ann.play_daily(cards=3)
    ann.sync()
    board = ann.board()
    assert (board.players, len(board.leaders), board.you.place) == (22, 20, 22)


def test_the_unaided_board_leaves_out_those_who_took_help(guest):
    ann, bob = guest("Ann"), guest("Bob")
    game = ann.begin_daily()
    ann.session.update(game, game.hole.with_hint())
    ann.finish(game.slot)
    score = bob.play_daily(cards=3).score
    sync(ann, bob)
    assert [(each.name, each.unaided) for each in bob.board().leaders] == [
        ("Ann", False),
        ("Bob", True),
    ]
    alone = BoardEntry(1, "Bob", score, True, None)
    assert bob.board(unaided=True) == DailyBoard(1, (ScoreCount(score, 1),), (alone,), alone)
    assert ann.board(unaided=True).you is None


def test_the_first_entry_stands_and_the_same_one_twice_is_one(server):
    server.post(server.guest("Bob"), result(8))
    token = server.guest("Ann")
    first, again, better = (server.post(token, result(cards)).json for cards in (3, 3, 52))
    assert first == again == better
    assert (first["place"], first["score"], server.board()["players"]) == (2, result(3)["score"], 2)


def test_simultaneous_posts_for_one_date_make_one_entry(server):
    for players, name in enumerate("ABCDE", 1):
        token, together = server.guest(name), Barrier(4)

        def post(cards, token=token, together=together):
            together.wait()
            return server.post(token, result(cards))

        with ThreadPoolExecutor(4) as threads:
            replies = list(threads.map(post, (0, 3, 8, 52)))
        assert [reply[:2] for reply in replies] == [(200, replies[0].json)] * 4
        board = server.board()
        assert board["players"] == len(board["leaders"]) == players


@sqlite_only
def test_practice_is_not_posted_and_a_hole_given_up_is(guest):
    ann = guest("Ann")
    ann.session.sign(ann.move(ann.begin_daily().slot, 6))
    assert not ann.play_daily().counted
    ann.sync()
    (counted,) = (record for record in ann.store.records() if record.counted)
    assert counted.picked_up
    assert ann.board().you.score == counted.score


def test_a_board_is_open_while_its_date_is_today_anywhere_plus_an_hour(server, clock):
    moments = {
        OPENS - SECOND: (409, "board-early"),
        OPENS: (200, None),
        CLOSES - SECOND: (200, None),
        CLOSES: (409, "board-closed"),
    }
    for number, (moment, answer) in enumerate(moments.items()):
        clock.now = moment.astimezone(UTC)
        assert server.post(server.guest(f"Player {number}"), result()).refusal == answer
    assert server.board()["players"] == 2


def test_an_entry_sent_again_after_closing_keeps_its_place(server, clock):
    token = server.guest("Ann")
    first = server.post(token, result()).json
    clock.now = CLOSES
    assert server.post(token, result()).json == first


def test_a_late_result_stays_in_the_history_unranked(pair, clock):
    a, b = pair
    record = a.play_daily()
    clock.now = CLOSES
    sync(a, b)
    assert a.store.records() == b.store.records() == [record]
    assert (a.board().players, a.club.waiting, a.club.trouble) == (0, 0, None)


@sqlite_only
def test_a_hole_finished_after_midnight_goes_on_the_board_of_its_first_date(guest):
    night = Clock(datetime(2027, 3, 1, 23, 59, tzinfo=timezone(timedelta(hours=13))))
    ann = guest("Ann", clock=night)
    slot = ann.begin_daily().slot
    night.advance(minutes=2)
    score = ann.finish(slot).score
    ann.sync()
    assert (ann.board().you.score, ann.board(night.now.date()).players) == (score, 0)


@sqlite_only
def test_a_result_that_is_too_early_waits_and_does_not_hold_up_the_others(guest, clock):
    ann = guest("Ann")
    early = DAY + timedelta(days=2)
    ahead = daily_attempt(ann.session, early)
    ann.finish(ann.session.begin(replace(ahead, counted=True)).slot)
    ann.play_daily()
    assert ann.error(ann.club.sync_now()) == said(RefusalCode.BOARD_EARLY)
    assert (ann.board().players, ann.club.waiting) == (1, 1)
    clock.advance(days=2)
    ann.sync()
    assert ann.board(early).players == 1


def test_a_board_gives_away_no_moves(server):
    token = server.guest("Ann")
    standing = server.post(token, result()).json
    assert standing.keys() == {"place", "name", "score", "unaided", "better_than"}
    assert server.ask("GET", f"/v1/daily/{DAY}", token=token).json == {
        "players": 1,
        "distribution": [{"score": standing["score"], "players": 1}],
        "leaders": [standing],
        "you": standing,
    }
    assert "draw" not in str(server.everything_stored())


def test_a_false_result_is_refused_and_does_not_use_up_the_entry(server):
    token, honest = server.guest("Ann"), result()
    tuesday = DAY + timedelta(days=1)
    covered = Position.start(daily_deal(DAY), DAILY_RULES).columns[0][0]
    false = [
        ("its moves score", honest | {"score": honest["score"] - 1}),
        ("cannot be played", {"moves": [str(covered)], "picked_up": True}),
        ("cannot be played", {"moves": ["draw"] * 17}),
        ("is not a card", {"moves": ["ZZ"]}),
        ("is not over", {"moves": honest["moves"][:5]}),
        ("is over", honest | {"picked_up": True}),
        ("cannot be played", result(day=tuesday)),
        ("is not the Daily Deal", honest | {"deal": daily_deal(tuesday)}),
    ]
    for why, body in false:
        reply = server.post(token, body)
        assert reply.refusal == (422, "invalid")
        assert why in reply.json["message"]
    assert server.board()["players"] == 0
    assert server.post(token, {"moves": honest["moves"]}).json["score"] == honest["score"]


def tries(deals, rules):
    """For each pair of ranks, a deal and a line that ends by laying the second on the first."""
    found = defaultdict(list)
    for deal in deals:
        position, draws = Position.start(deal, rules), []
        while position.deck:
            for column in position.columns:
                found[position.top.rank, column[-1].rank].append((deal, (*draws, column[-1])))
            position, draws = position.play(DRAW), [*draws, DRAW]
    return {pair: found[pair][0] for pair in product(RANKS, repeat=2)}


def fits(deal, rules, line):
    return Position.start(deal, rules).after(line[:-1]).allows(line[-1])


@sqlite_only
def test_the_board_and_the_engine_agree_on_every_pair_of_ranks(server, clock):
    days = {daily_deal(day): day for day in (DAY + timedelta(days=n) for n in range(40))}
    token, accepted = server.guest("Ann"), 0
    for deal, line in tries(days, DAILY_RULES).values():
        clock.advance(minutes=2)  # or the rate limit would answer
        reply = server.post(token, {"moves": list(map(str, line)), "picked_up": True}, days[deal])
        legal = reply.status == 200 or reply.json["error"] in ("board-early", "board-closed")
        assert legal == fits(deal, DAILY_RULES, line)
        assert legal or "cannot be played" in reply.json["message"]
        accepted += legal
    assert accepted == 26


@sqlite_only
@pytest.mark.parametrize(("rules", "pairs"), list(zip(Rules, (26, 24, 23, 26), strict=True)))
def test_an_account_and_the_engine_agree_on_every_pair_of_ranks(server, rules, pairs):
    token, holes, legal = server.account("Ann"), [], set()
    for deal, line in tries(range(1, 41), rules).values():
        game = Single("g", deal, (deal,), Hole(deal, rules, line[:-1]), MONDAY, MONDAY)
        hole = write_record(game.record(MONDAY)).json() | {
            "moves": list(map(str, line)),
            "score": 34,
        }
        holes.append(hole | {"id": str(len(holes))})
        if fits(deal, rules, line):
            legal.add(holes[-1]["id"])
    pages = (server.sync(token, records=sent(*page)) for page in (holes[:100], holes[100:]))
    refused = [why for page in pages for why in page.json["refused"]]
    assert {each["record"]["id"] for each in server.records(token)} == legal
    assert (len(legal), len(refused)) == (pairs, 169 - pairs)
    assert all("cannot be played" in why for why in refused)
