"""The client with no server, a slow one, an untrusted one and one that answers nonsense."""

import socket
import subprocess
import sys
import threading
from itertools import pairwise

import pytest

from game.clubhouse import sign_in, transport, wire
from game.clubhouse.errors import Fault
from game.clubhouse.sign_in import SignIn
from game.settings import Settings, Speed
from tests.clubhouse.devices import DAY, MONDAY, PASSWORD, said
from tests.clubhouse.impostor import Impostor, http
from tests.clubhouse.servers import PROJECT, ServerThread, self_signed, sent, sqlite_only

NONSENSE = "The answer did not come from a clubhouse."
TOKEN = "t" * 43
OUT_OF_ORDER = "The clubhouse is out of order."
SYNCED = {"differing": {}, "refused": [], "records": [], "settings": {}, "games": []}
SYNCED |= {"name": "Ann", "entered": []}  # so that it also answers for the profile
HOLE = {"id": "a1", "deal": 1, "rules": "wrap", "moves": ["draw"], "score": 35}


@pytest.fixture
def dialled(monkeypatch):
    """The sockets and look-ups that were asked for. None is granted."""
    asked = []

    def refuse(*arguments, **_):
        asked.append(arguments)
        raise OSError

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    return asked


@pytest.fixture
def joined_to(new_device):
    def make(impostor, account=False, **options):
        device = new_device(**options)
        device.club.adopt(SignIn(impostor.address, "Ann", account, TOKEN))
        device.restart()
        return device

    return make


def test_nothing_is_sent_before_an_address_is_entered(new_device, dialled):
    device = new_device()
    device.play_daily()
    device.wait(120)
    assert device.club.board(DAY).error == device.error(device.club.sync_now())
    device.do(device.club.leave())
    assert (dialled, device.club.status) == ([], "")
    assert device.error(device.club.join("localhost:1", "Ann")) == said(Fault.OFFLINE)
    assert dialled


def test_plain_http_off_loopback_is_refused_with_nothing_sent(new_device, dialled):
    device, plain = new_device(), "http://golf.example.org"
    assert "Use https://" in device.error(device.club.sign_in(plain, "Ann", PASSWORD))
    sign_in.save(device.folder, SignIn(plain, "Ann", True, TOKEN))
    device.restart()
    device.wait(2)
    assert (dialled, device.club.joined) == ([], False)


def test_the_client_loads_no_network_or_server_library_to_start():
    code = "import sys, game.clubhouse.client; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=PROJECT, text=True).split()
    assert "game.clubhouse.api" in loaded
    assert not {"ssl", "socket", "truststore", "fastapi", "sqlalchemy"} & set(loaded)


@sqlite_only
def test_every_request_is_made_off_the_main_thread(server, guest, monkeypatch):
    threads, exchange = set(), transport.exchange

    def watched(*request):
        threads.add(threading.current_thread())
        return exchange(*request)

    monkeypatch.setattr(transport, "exchange", watched)
    ann = guest("Ann")
    ann.do(ann.club.create_account(server.address, "Ann", PASSWORD))
    ann.play_daily()
    ann.wait(1)
    assert ann.board().you
    ann.do(ann.club.leave())
    assert threads
    assert threading.main_thread() not in threads


def retry_gaps(device, impostor, retries):
    times = []
    while len(times) <= retries:
        device.wait(0.5)
        times += [device.timer] * (len(impostor.heard) - len(times))
        assert device.timer < 2000
    return [later - earlier for earlier, later in pairwise(times)]


def test_retries_back_off_to_five_minutes(joined_to):
    with Impostor(http(502, b"<html>Bad Gateway</html>")) as impostor:
        ann = joined_to(impostor)
        ann.play_daily()
        gaps = retry_gaps(ann, impostor, 9)
    for gap, least in zip(gaps, (2, 4, 8, 16, 32, 64, 128, 256, 300), strict=True):
        assert least <= gap <= least * 1.25 + 0.5
    assert ann.club.status == OUT_OF_ORDER


def test_a_clubhouse_that_asks_for_a_pause_gets_it(joined_to):
    refusal = {"error": "too-fast", "message": "Words that the game never shows."}
    with Impostor(http(429, refusal, Retry_After=90)) as impostor:
        ann = joined_to(impostor)
        ann.play_daily()
        assert max(retry_gaps(ann, impostor, 2)) == pytest.approx(90)
    assert ann.club.status == "Too many tries. Try again in 2 minutes."


@pytest.mark.parametrize(
    ("answer", "trickle"),
    [(b"", b""), (b"HTTP/1.1 200 OK\r\nA: ", b"a"), (http(200, Content_Length=10**6), b" ")],
    ids=["silent", "endless headers", "endless body"],
)
def test_a_slow_clubhouse_is_given_up_on(joined_to, answer, trickle):
    with Impostor(answer, trickle) as impostor:
        ann = joined_to(impostor, seconds=0.3)
        ann.play_daily()
        ann.wait(0.5)
    assert (ann.club.status, ann.club.waiting) == (said(Fault.SLOW), 1)


def test_play_and_closing_go_on_while_a_request_hangs(joined_to):
    with Impostor(trickle=b"") as impostor:
        ann = joined_to(impostor, seconds=600)
        ann.play_daily()
        ann.until(lambda: impostor.heard)
        record = ann.play_hole()
        ann.club.poll()
        assert ann.club.busy
        ann.club.close()
        assert record in ann.store.records()


def test_nonsense_changes_nothing_and_loses_no_result(joined_to):
    answers = [
        (b"", said(Fault.OFFLINE)),
        (b"\x00\xff SSH-2.0\r\n", NONSENSE),
        (http(200, b"<html>Welcome to the hotel's wifi</html>"), NONSENSE),
        (http(200, b"[" * 100_000), NONSENSE),
        (http(200, b" " * (wire.MAX_ANSWER + 1)), NONSENSE),
        (http(200, b'{"place": 1', Content_Length=99), NONSENSE),
        (http(200, {"place": "first"}), NONSENSE),
        (http(200, [None]), NONSENSE),
        (http(204), NONSENSE),
        (http(401, b"Unauthorized"), NONSENSE),
        (http(404, {"error": "not-found", "message": "Not Found."}), said(Fault.OLD_CLUBHOUSE)),
        (http(409, {"error": "new", "message": "?"}), NONSENSE),
        (http(503, {"error": "new", "message": "\x1b[2J"}, Retry_After="x"), OUT_OF_ORDER),
    ]
    with Impostor() as impostor:
        ann = joined_to(impostor)
        ann.play_daily()
        for impostor.answer, status in answers:
            assert ann.error(ann.club.sync_now()) == status
            ann.timer += 11
            ann.until(lambda: not ann.club.board(DAY).loading)
            assert ann.club.board(DAY).error == ann.club.status == status
            assert (ann.club.joined, ann.club.waiting) == (True, 1)


def test_a_board_that_does_not_add_up_is_not_shown(joined_to):
    leader = {"place": 1, "name": "Ann", "score": 3, "unaided": True}
    sound = {"players": 1, "distribution": [{"score": 3, "players": 1}], "leaders": [leader]}
    with Impostor(http(200, sound)) as impostor:
        ann = joined_to(impostor)
        known = ann.board()
        wrong_leaders = [{"place": 2}, {"score": 99}, {"name": "x" * 25}, {"name": "A\nB"}]
        for wrong in ({"players": 2}, *({"leaders": [leader | each]} for each in wrong_leaders)):
            impostor.answer = http(200, sound | wrong)
            ann.timer += 31
            ann.until(lambda: not ann.club.board(DAY).loading)
            assert (ann.club.board(DAY).error, ann.club.board(DAY).board) == (NONSENSE, known)


def test_a_sync_that_makes_no_sense_leaves_the_save_alone(joined_to):
    wrongs = [{"records": [7]}, {"games": [{}]}, {"differing": {"64": []}}, {"settings": []}]
    with Impostor() as impostor:
        ann = joined_to(impostor, account=True)
        record, game = ann.play_hole(), ann.move(ann.begin().slot, 3)
        for wrong in wrongs:
            impostor.answer = http(200, SYNCED | wrong)
            assert ann.error(ann.club.sync_now()) == NONSENSE
            assert (ann.store.records(), ann.store.games()) == ([record], [game])
            assert ann.club.unsent


def test_a_clubhouse_that_never_agrees_is_given_up_on_and_its_false_holes_are_not_taken(joined_to):
    false = sent(HOLE | {"score": -16})
    with Impostor(http(200, SYNCED | {"differing": {"0": [7]}, "records": false})) as impostor:
        ann = joined_to(impostor, account=True)
        assert "busy" in ann.error(ann.club.sync_now())
    assert (ann.store.records(), len(ann.store.notices)) == ([], 1)


def test_a_waiting_game_that_cannot_be_read_is_neither_taken_nor_replaced(joined_to):
    games = [{"slot": "single", "version": "1", "game": {"mode": "single", "rules": "N_"}}]
    with Impostor(http(200, SYNCED | {"games": games})) as impostor:
        ann = joined_to(impostor, account=True)
        game = ann.move(ann.begin().slot, 3)
        ann.sync()
    assert [path for path, _ in impostor.heard] == ["/v2/sync", "/v1/me"]
    assert (ann.store.games(), len(ann.store.notices)) == ([game], 1)


def test_a_choice_from_a_later_release_does_not_stop_the_sync(joined_to):
    choices = {"back": "paisley", "speed": "fast", "weather": "rain"}
    settings = {name: {"value": each, "at": str(MONDAY)} for name, each in choices.items()}
    with Impostor(http(200, SYNCED | {"settings": settings})) as impostor:
        ann = joined_to(impostor, account=True)
        ann.sync()
    assert ann.session.settings == Settings(speed=Speed.FAST, face=ann.session.settings.face)


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_no_redirect_or_proxy_is_followed(joined_to, monkeypatch, status):
    with Impostor() as elsewhere, Impostor(http(status, Location=elsewhere.address)) as impostor:
        monkeypatch.setenv("http_proxy", elsewhere.address)
        ann = joined_to(impostor, account=True)
        assert "has moved" in ann.error(ann.club.sync_now())
    assert (impostor.heard, elsewhere.heard) == ([("/v2/sync", f"Bearer {TOKEN}")], [])


@sqlite_only
def test_a_token_goes_only_to_the_clubhouse_that_issued_it(guest):
    ann = guest("Ann")
    with Impostor(http(500)) as other:
        for enter in (ann.club.sign_in, ann.club.create_account):
            assert ann.error(enter(other.address, "Ann", PASSWORD)) == OUT_OF_ORDER
        assert ann.error(ann.club.join(other.address, "Ann")) == OUT_OF_ORDER
    assert [token for _, token in other.heard] == [None] * 3
    assert sign_in.load(ann.folder).token.encode() not in other.bodies


@sqlite_only
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux reads SSL_CERT_FILE")
@pytest.mark.parametrize("name", ["IP:127.0.0.1", "DNS:golf.example.org"])
def test_a_certificate_must_be_trusted_and_be_the_clubhouses_own(
    database, clock, new_device, tmp_path, monkeypatch, name
):
    tls, ann = self_signed(tmp_path, name), new_device()
    with ServerThread(database, clock, **tls) as server:
        assert ann.error(ann.club.join(server.address, "Ann")) == said(Fault.UNTRUSTED)
        assert server.sql("SELECT * FROM players") == []
        monkeypatch.setenv("SSL_CERT_FILE", tls["ssl_certfile"])
        error = ann.error(ann.club.join(server.address, "Ann"))
        assert error == (None if name.startswith("IP") else said(Fault.UNTRUSTED))


@sqlite_only
def test_https_never_falls_back_to_plain_http(server, new_device):
    ann = new_device()
    secure = server.address.replace("http", "https")
    assert ann.error(ann.club.join(secure, "Ann")) == said(Fault.NO_HTTPS)
    assert server.sql("SELECT * FROM players") == []
