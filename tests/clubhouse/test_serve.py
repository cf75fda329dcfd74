"""`golf-solitaire serve` as its operator runs it."""

import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from http.client import HTTPException
from pathlib import Path

import pytest

from benchmarks.history import plausible_holes
from game.cli import main
from game.clubhouse import transport
from game.play.players import default_folder
from tests.clubhouse.devices import DAY, PASSWORD, Clock, result
from tests.clubhouse.servers import (
    PROJECT,
    ServerProcess,
    ServerThread,
    require_server_extra,
    sqlite_only,
)

require_server_extra()


def refusal(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        main(["serve", *map(str, arguments)])
    printed = capsys.readouterr()
    assert (stopped.value.code, printed.out, printed.err.count("\n")) == (2, "", 1)
    assert printed.err.startswith("golf-solitaire: ")
    return printed.err


def test_one_command_opens_a_clubhouse_on_loopback_and_a_signal_closes_it(tmp_path, capfd):
    with ServerProcess(tmp_path) as server:
        listening = [each for process in server.family() for each in process.net_connections()]
        assert server.address.startswith("http://127.0.0.1:")
        assert {each.laddr.ip for each in listening} <= {"127.0.0.1"}  # Wine lists none
        paths = server.ask("GET", "/openapi.json").json["paths"]
        assert [path for path in paths if not path.startswith("/v1/")] == ["/v2/sync", "/health"]
        server.account("Ann")
        server.stop()
    assert [path.name for path in tmp_path.iterdir()] == ["clubhouse.sqlite3"]
    assert b"$argon2id$v=19$m=65536,t=3" in (tmp_path / "clubhouse.sqlite3").read_bytes()
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--port", "65536"], "a port is"),
        (["--workers", "0"], "number of workers"),
        (["--trusted-proxy", "*"], "--trusted-proxy"),
        (["--host", " "], "--host is empty"),
        (["--database", "club.db"], "must be a URL"),
        (["--database", "mysql://golf:secret@localhost/club"], "must be a URL"),
        (["--database", "sqlite://"], "three slashes"),
        (["--database", "sqlite:///notes.txt"], "not a database"),
        (["--database", "sqlite:///notes.txt/club.db"], "cannot be opened"),
        (["--database", "postgresql://golf:secret@/club?host={here}"], "cannot be opened"),
        (["--remove", "Ann"], "there is no clubhouse in"),
        (["--rename", "Ann"], "expected 2 arguments"),
        (["--remove", "Ann", "--rename", "Ann", "Bob"], "not allowed with"),
    ],
)
def test_a_wrong_argument_gets_one_plain_line(tmp_path, monkeypatch, capsys, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Buy tees. " * 20)
    arguments = [each.format(here=tmp_path) for each in arguments]
    said = refusal(capsys, "--data-dir", tmp_path, "--port", 0, *arguments)
    assert message in said
    assert "secret" not in said
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "notes.txt": "Buy tees. " * 20
    }


def test_an_sqlite_without_returning_is_named(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 31, 1))
    said = refusal(capsys, "--data-dir", tmp_path, "--port", 0)
    assert "SQLite 3.31.1" in said
    assert list(tmp_path.iterdir()) == []


def test_a_club_is_kept_outside_the_games_folder_and_an_old_one_is_moved_out(
    clock, capsys, monkeypatch
):
    opened, games = [], default_folder()
    monkeypatch.setattr("game.clubhouse.server.hosting.serve", lambda url, *_: opened.append(url))
    main(["serve"])
    club = Path(opened[0].database)
    assert games not in club.parents
    with ServerThread(f"sqlite:///{games / club.name}", clock) as old:
        old.guest("Ann")
        assert main(["serve", "--rename", "Ann", "Bea"]) == 0
        capsys.readouterr()
        assert "cannot move" in refusal(capsys)  # it is still open
    main(["serve"])
    assert f"moved to {club}" in capsys.readouterr().err
    assert (opened[1], list(games.iterdir())) == (opened[0], [])
    assert main(["serve", "--remove", "Bea"]) == 0


def test_a_port_in_use_gets_one_plain_line(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in refusal(capsys, "--data-dir", tmp_path, "--port", taken.getsockname()[1])


def test_without_the_server_extra_it_says_what_to_install(tmp_path):
    code = "import sys; sys.modules['fastapi'] = None; from game.cli import main; main()"
    command = [sys.executable, "-c", code, "serve", "--port", "0", "--data-dir", tmp_path]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "server extra" in done.stderr


def test_a_player_or_a_name_is_removed_while_the_clubhouse_runs(server, database, guest, capsys):
    rude, spam = guest("Rude Word"), guest("Spam")
    for device in (rude, spam):
        device.play_daily()
        device.sync()
    assert main(["serve", "--database", database, "--rename", "rude word", "Player 7"]) == 0
    assert capsys.readouterr().out == "Rude Word is now Player 7.\n"
    assert "taken" in refusal(capsys, "--database", database, "--rename", "Spam", "player 7")
    assert "1 to 24" in refusal(capsys, "--database", database, "--rename", "Spam", "")
    assert main(["serve", "--database", database, "--remove", "SPAM"]) == 0
    assert capsys.readouterr().out == "Removed Spam.\n"
    assert "no player" in refusal(capsys, "--database", database, "--remove", "Spam")
    board = rude.board()
    assert (board.players, [each.name for each in board.leaders]) == (1, ["Player 7"])
    rude.sync()
    rude.restart()
    assert rude.club.name == "Player 7"
    spam.until(lambda: not spam.club.board(DAY).loading)
    assert spam.club.status == "The clubhouse does not know this device. Sign in or join again."


def test_workers_serve_one_club_behind_a_proxy(database, tmp_path):
    options = "--database", database, "--workers", "2", "--trusted-proxy", "127.0.0.1"
    with ServerProcess(tmp_path, *options) as server:
        assert len(server.family()) > 2  # the two workers, and whatever started them

        def guess(source):
            return server.sign_in("Nobody", headers={"X-Forwarded-For": source}).status

        with ThreadPoolExecutor(8) as threads:
            assert sorted(threads.map(guess, ["192.0.2.1"] * 24)) == [403] * 10 + [429] * 14
        assert guess("192.0.2.2") == 403


def test_workers_that_start_slowly_are_waited_for(tmp_path, monkeypatch):
    """By default uvicorn gives each of the two 5 seconds, in turn."""
    slow = "import sys, time; time.sleep(12 * ('--multiprocessing-fork' in sys.orig_argv))"
    (tmp_path / "sitecustomize.py").write_text(slow)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with ServerProcess(tmp_path / "club", "--workers", "2") as server:
        assert server.guest("Ann")


def test_a_server_killed_during_a_sync_loses_nothing_it_acknowledged(
    database, tmp_path, new_device, monkeypatch
):
    now = datetime.now(UTC)
    today, history = now.date(), plausible_holes(450, now)
    a, b = new_device(Clock(now)), new_device(Clock(now))
    acknowledged, posting, body = [], threading.Event(), result(day=today)
    syncs_begun, exchange = [], transport.exchange

    def counting(url, *rest):
        if url.endswith("/sync"):
            syncs_begun.append(url)
        return exchange(url, *rest)

    monkeypatch.setattr(transport, "exchange", counting)
    with ServerProcess(tmp_path / "club", "--database", database) as server:

        def post_until_it_dies():
            for number in range(90):  # so that all of them are among the leaders
                try:
                    reply = server.post(server.guest(f"Player {number}"), body, today)
                except (OSError, HTTPException):
                    return
                acknowledged.append(reply.json["name"])
                posting.set()

        a.do(a.club.create_account(server.address, "Ann", PASSWORD))
        a.store.merge(history)
        a.play_daily()
        action = a.club.sync_now()
        with ThreadPoolExecutor(1) as thread:
            poster = thread.submit(post_until_it_dies)
            try:
                assert posting.wait(60)
                a.until(lambda: len(syncs_begun) == 5)  # a comparison and three pages are done
            finally:
                server.kill()
            poster.result()
        assert a.error(action)
        server.start()

        b.do(b.club.sign_in(server.address, "Ann", PASSWORD))
        b.sync()
        assert len(b.store.records()) >= 300
        a.sync()
        b.sync()
        assert b.store.records() == a.store.records()
        assert len(b.store.records()) == 451
        board = server.board(today, "leaders=100")
        assert {"Ann", *acknowledged} <= {each["name"] for each in board["leaders"]}
        assert board["players"] == len(board["leaders"])


@sqlite_only
def test_a_failing_database_is_a_503_and_the_result_waits(server, guest):
    ann = guest("Ann")
    ann.play_daily()
    server.sql("ALTER TABLE players RENAME TO away")
    assert server.ask("GET", "/health").refusal == (503, "unavailable")
    assert ann.error(ann.club.sync_now()) == "The clubhouse is busy. Try again soon."
    server.sql("ALTER TABLE away RENAME TO players")
    ann.sync()
    assert ann.board().players == 1
