"""The stated limits, and the rates."""

import json
import select
import socket
import time
from contextlib import ExitStack
from datetime import timedelta

import pytest

from game.engine.deals import DAILY_RULES, daily_deal
from game.engine.hole import Hole
from game.formats.games import write_game
from game.modes.daily import Daily
from tests.clubhouse.devices import DAY, MONDAY, PASSWORD, result
from tests.clubhouse.servers import ServerThread, sent, sqlite_only

TOO_FAST = (429, "too-fast")
HOLE = {"id": "a1", "deal": 1, "rules": "wrap", "moves": ["draw"], "score": 35}
UNFINISHED_BODY = b"POST /v1/players HTTP/1.1\r\nHost: club\r\nContent-Length: 9\r\n\r\n{"


def connected(server):
    return socket.create_connection(("127.0.0.1", int(server.address.rpartition(":")[2])), 60)


def nearly_spent(server, rate, uses):
    """Stands in for all but the last of the requests that the rate allows."""
    server.sql(
        f"UPDATE rates SET uses = {uses - 1} WHERE substr(subject, 1, {len(rate) + 1}) = '{rate} '"
    )


def join(server, name, source=None):
    headers = {"X-Forwarded-For": source} if source else {}
    return server.ask("POST", "/v1/players", {"name": name}, headers=headers)


def padded(body, size):
    return json.dumps(body).ljust(size).encode()


@sqlite_only
def test_a_body_has_a_limit_however_it_is_sent(server):
    token = server.account("Ann")
    for path, body, limit in (
        (f"/v1/daily/{DAY}", result(), 8 * 1024),
        ("/v2/sync", {"receipt": {"run": "1", "count": 1}}, 1024 * 1024),
    ):
        assert server.ask("POST", path, padded(body, limit), token).status == 200
        declared = server.ask("POST", path, b"", token, {"Content-Length": str(limit + 1)})
        assert declared.refusal == (413, "too-large")
    in_chunks = iter([padded({"name": "Bob"}, 8 * 1024 + 1)])
    assert server.ask("POST", "/v1/players", in_chunks).refusal == (413, "too-large")


@sqlite_only
def test_a_body_that_is_no_json_or_is_too_deep_is_refused(server):
    for body in (b"{", b"\xff\xfe\xfd", b"[" * 8000, b"[" * 21 + b"]" * 21, b"9" * 8000, b"[]"):
        assert server.ask("POST", "/v1/players", body).refusal == (422, "invalid")


@sqlite_only
def test_a_body_that_never_arrives_is_not_waited_for(server, monkeypatch):
    monkeypatch.setattr("game.clubhouse.server.guard.BODY_SECONDS", 0.05)
    with connected(server) as connection:
        connection.sendall(UNFINISHED_BODY)
        assert connection.recv(12) == b"HTTP/1.1 408"


@sqlite_only
@pytest.mark.parametrize("first", [b"", b"GET /health HTTP/1.1\r\nHost: club\r\n\r\n"])
def test_nor_are_headers_that_never_end(server, monkeypatch, first):
    monkeypatch.setattr("game.clubhouse.server.guard.HEADER_SECONDS", 0.2)
    with connected(server) as connection:
        connection.sendall(first + b"GET /health HTTP/1.1\r\nHost: cl")
        with pytest.raises(ConnectionError):
            for _ in range(500):  # a trickle does not put the deadline back
                connection.sendall(b"u")
                time.sleep(0.02)


@sqlite_only
@pytest.mark.parametrize("unfinished", [b"GET /hea", UNFINISHED_BODY])
def test_past_the_limit_of_connections_the_oldest_unfinished_one_goes(
    server, monkeypatch, unfinished
):
    monkeypatch.setattr("game.clubhouse.server.guard.MAX_CONNECTIONS", 3)
    with ExitStack() as stack:
        waiting = [stack.enter_context(connected(server)) for _ in range(3)]
        for connection in waiting:
            connection.sendall(unfinished)
        assert server.ask("GET", "/health").status == 200
        assert select.select(waiting, [], [], 5)[0] == waiting[:1]


def test_pages_have_limits_and_a_false_record_holds_up_no_other(server):
    token = server.account("Ann")
    holes = [HOLE | {"id": str(number)} for number in range(101)]
    assert server.sync(token, records=sent(*holes)).refusal == (422, "invalid")
    assert server.sync(token, fetch=list(range(101))).refusal == (422, "invalid")
    assert server.records(token) == []
    false = [{"score": 0}, {"id": "\0"}, {"id": "long", "note": "x" * 8192}]
    reply = server.sync(token, records=sent(*(HOLE | each for each in false), holes[0]))
    assert len(reply.json["refused"]) == 3
    assert [each["record"]["id"] for each in server.records(token)] == ["0"]
    assert server.board(query="leaders=100")["players"] == 0
    assert server.board(query="leaders=101")["error"] == "invalid"
    for day in ("2027-02-30", "20270301", "1803859200", "today"):
        assert server.board(day)["error"] == "invalid"


def test_an_account_holds_a_limited_number_of_games(server, monkeypatch):
    monkeypatch.setattr("game.clubhouse.server.sync.MAX_GAMES", 2)
    token, changes = server.account("Ann"), []
    for day in (DAY + timedelta(days=days) for days in range(3)):
        deal = daily_deal(day)
        begun = Hole(deal, DAILY_RULES), MONDAY, MONDAY
        game = Daily("g", deal, (deal,), *begun, daily=day, counted=True)
        changes.append({"slot": game.slot, "replaces": None, "game": write_game(game)})
    assert server.sync(token, games=changes[:2]).status == 200
    assert server.sync(token, games=changes[2:], records=sent(HOLE)).refusal == (409, "full")
    kept = server.sync(token).json
    assert (len(kept["games"]), server.records(token)) == (2, [])


def test_one_device_too_many_signs_out_the_one_away_longest(server, clock, monkeypatch):
    monkeypatch.setattr("game.clubhouse.server.players.MAX_DEVICES", 2)
    first, second = server.account("Ann"), server.sign_in("Ann").json["token"]
    clock.advance(minutes=1)
    server.sync(first)
    third = server.sign_in("Ann").json["token"]
    assert [server.sync(token).status for token in (first, second, third)] == [200, 401, 200]


def test_joining_is_limited_for_an_hour_and_the_game_says_so(server, clock, new_device):
    join(server, "Ann")
    nearly_spent(server, "join", 200)
    assert join(server, "Ann").status == 409  # a failure counts too
    clock.advance(minutes=50)
    refused = join(server, "Bob")
    assert (refused.refusal, refused.headers["Retry-After"]) == (TOO_FAST, "600")
    bob = new_device()
    error = bob.error(bob.club.create_account(server.address, "Bob", PASSWORD))
    assert error == "Too many tries. Try again in 10 minutes."
    clock.advance(minutes=10)
    assert join(server, "Bob").status == 201


def test_posting_is_limited_for_each_player_and_refused_results_count(server):
    ann, bob = server.guest("Ann"), server.guest("Bob")
    for _ in range(60):
        assert server.post(ann, {"moves": ["ZZ"]}).status == 422
    assert server.post(ann, result()).refusal == TOO_FAST
    assert server.post(bob, result()).status == 200


@pytest.mark.parametrize(("rate", "uses"), [("sync", 600), ("sign-in", 600), ("guess", 100)])
@sqlite_only
def test_syncing_and_signing_in_are_limited(server, rate, uses):
    token = server.account("Ann")

    def request():
        return server.sync(token) if rate == "sync" else server.sign_in("Ann")

    request()
    nearly_spent(server, rate, uses)
    assert request().status in (200, 201)
    assert request().refusal == TOO_FAST


def test_workers_share_one_count(server, database, clock):
    with ServerThread(database, clock) as other:
        statuses = [each.sign_in("Nobody").status for each in (server, other) * 6]
    assert statuses == [403] * 10 + [429] * 2


@sqlite_only
def test_behind_a_trusted_proxy_each_address_has_its_own_count(database, clock):
    with ServerThread(database, clock, proxies=["127.0.0.1/32"]) as server:
        join(server, "A", "192.0.2.1")
        join(server, "B", "2001:db8::1")
        nearly_spent(server, "join", 201)
        # A proxy appends the address that it saw to whatever the sender claimed.
        for spent in ("192.0.2.1", "192.0.2.9, 192.0.2.1", "::ffff:192.0.2.1", "2001:db8::2"):
            assert join(server, "C", spent).refusal == TOO_FAST
        assert join(server, "C", "192.0.2.2").status == 201


@sqlite_only
def test_guessing_at_one_address_does_not_lock_the_owner_out_at_another(database, clock):
    with ServerThread(database, clock, proxies=["127.0.0.1/32"]) as server:
        server.account("Ann")
        there, home = ({"X-Forwarded-For": f"192.0.2.{number}"} for number in (1, 2))
        server.sign_in("Ann", "a wrong guess", headers=there)
        nearly_spent(server, "guess-from", 11)
        assert server.sign_in("ANN", headers=there).refusal == TOO_FAST
        assert server.sign_in("Ann", headers=home).status == 201


@sqlite_only
@pytest.mark.parametrize("proxies", [[], ["192.0.2.200/32"]])
def test_a_forwarded_address_from_an_untrusted_peer_changes_nothing(database, clock, proxies):
    with ServerThread(database, clock, proxies=proxies) as server:
        join(server, "A", "192.0.2.1")
        nearly_spent(server, "join", 201)
        assert join(server, "B", "192.0.2.2").refusal == TOO_FAST


@sqlite_only
def test_an_address_is_forgotten_once_its_count_has_run_out(server, clock):
    server.sign_in("Nobody")
    clock.advance(hours=1)
    join(server, "Ann")
    assert server.sql("SELECT subject FROM rates") == [("join 127.0.0.1",)]


@sqlite_only
def test_a_time_that_could_not_be_read_back_is_not_stored(server):
    token, at = server.account("Ann"), "9999-12-31T23:59:59-05:00"
    assert server.sync(token, settings={"outlook": {"value": True, "at": at}}).json["refused"]
    assert server.sync(token).json["settings"] == {}
