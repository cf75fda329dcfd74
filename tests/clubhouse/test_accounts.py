"""Joining, accounts, and what each player may reach."""

import os
import stat
from hashlib import sha256

import pytest

from game.clubhouse import sign_in
from game.formats.kinds import write_record
from game.play.exports import export_to
from game.work import finish
from tests.clubhouse.devices import DAY, PASSWORD, result, sync
from tests.clubhouse.servers import sent, sqlite_only

NEW_PASSWORD = "another long password"
SIGNED_OUT = "The clubhouse does not know this device. Sign in or join again."


def token_of(device):
    return sign_in.load(device.folder).token


def names(server):
    return [leader["name"] for leader in server.board()["leaders"]]


def test_a_guest_who_creates_an_account_keeps_the_entry(server, guest):
    ann = guest("Ann")
    ann.play_daily()
    ann.sync()
    ann.do(ann.club.create_account(server.address, "ANN", PASSWORD))
    ann.sync()
    ann.restart()
    ann.wait(1)
    assert (ann.club.has_account, ann.club.status) == (True, "Signed in as ANN")
    assert names(server) == [ann.board().you.name] == ["ANN"]


@sqlite_only
def test_creating_an_account_with_a_taken_name_is_a_guess_at_its_password(server):
    server.account("Ann")
    taking = {"name": "Ann", "password": NEW_PASSWORD}
    answers = [server.ask("POST", "/v1/accounts", taking).refusal for _ in range(11)]
    assert answers == [(409, "name-taken")] * 10 + [(429, "too-fast")]


@sqlite_only
def test_a_wrong_password_leaves_a_guest_as_they_were(server, guest):
    server.account("Ann")
    bob = guest("Bob")
    for name, password in (("Ann", NEW_PASSWORD), ("Nobody", PASSWORD), ("Bob", PASSWORD)):
        error = bob.error(bob.club.sign_in(server.address, name, password))
        assert error == "The name or the password is wrong."
    bob.play_daily()
    bob.sync()
    assert names(server) == ["Bob"]


def test_signing_out_sends_what_waits_and_revokes_only_that_token(server, pair):
    a, b = pair
    token, record = token_of(a), a.play_hole()
    assert a.do(a.club.sign_out())
    assert server.sync(token).refusal == (401, "signed-out")
    a.restart()
    assert (a.club.joined, a.club.owner.address, a.club.owner.name) == (
        False,
        server.address,
        "Ann",
    )
    b.sync()
    assert a.store.records() == b.store.records() == [record]


@sqlite_only
def test_a_result_does_not_reach_the_board_under_a_second_name(server, pair):
    a, _ = pair
    a.play_daily()
    a.do(a.club.leave())
    for name in ("Bob", "Cy"):
        a.do(a.club.join(server.address, name))
        a.sync()
        assert names(server) == ["Ann"]
        a.do(a.club.leave())


@sqlite_only
def test_a_result_that_the_clubhouse_lost_is_sent_again_under_its_name(server, pair):
    a, _ = pair
    a.play_daily()
    a.sync()
    for table in ("players", "tallies"):  # as a backup from before the account would have it
        server.sql(f"DELETE FROM {table}")
    assert a.error(a.club.sync_now())
    a.do(a.club.create_account(server.address, "ann", PASSWORD))
    a.sync()
    assert names(server) == ["ann"]


def test_a_guest_who_leaves_takes_the_name_and_the_entry_along(server, guest):
    ann = guest("Ann")
    ann.play_daily()
    ann.sync()
    assert ann.do(ann.club.leave())
    ann.restart()
    assert (ann.club.owner, server.board()["players"]) == (None, 0)
    ann.do(ann.club.join(server.address, "Annie"))
    ann.sync()
    assert names(server) == ["Annie"]


def test_changing_the_password_signs_out_the_other_devices(server, pair):
    a, b = pair
    record = b.play_hole()
    assert a.error(a.club.change_password(NEW_PASSWORD, NEW_PASSWORD)) == "The password is wrong."
    a.do(a.club.change_password(PASSWORD, NEW_PASSWORD))
    b.wait(1)
    assert (b.club.joined, b.club.status) == (False, SIGNED_OUT)
    assert b.error(b.club.sign_in(server.address, "Ann", PASSWORD))
    b.do(b.club.sign_in(server.address, "Ann", NEW_PASSWORD))
    sync(b, a)
    assert a.store.records() == [record]


def test_a_recovery_code_replaces_a_lost_password_once(server, new_device):
    a, b = new_device(), new_device()
    code = a.do(a.club.create_account(server.address, "Ann", PASSWORD))
    record = a.play_hole()
    a.sync()
    typed = f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n"
    following = b.do(b.club.recover(server.address, "ann", typed, NEW_PASSWORD))
    b.sync()
    assert b.store.records() == [record]
    assert a.error(a.club.sync_now())
    assert a.club.status == SIGNED_OUT
    assert server.sign_in("Ann").refusal == (403, "wrong-secret")
    error = a.error(a.club.recover(server.address, "Ann", code, PASSWORD))
    assert error == "The name or the recovery code is wrong."
    a.do(a.club.recover(server.address, "Ann", following, PASSWORD))


@sqlite_only
def test_nobody_can_recover_a_guest(server):
    server.guest("Ann")
    body = {"name": "Ann", "recovery_code": "", "new_password": PASSWORD}
    assert server.ask("POST", "/v1/recoveries", body).refusal == (403, "wrong-secret")


def test_deleting_an_account_empties_the_clubhouse_but_not_the_devices(server, pair):
    a, b = pair
    record, game = a.play_daily(), a.move(a.begin().slot, 3)
    sync(a, b)
    assert a.error(a.club.delete_account(NEW_PASSWORD)) == "The password is wrong."
    assert server.ask("POST", "/v1/me/deletion", {}, token_of(a)).status == 403
    a.do(a.club.delete_account(PASSWORD))
    b.wait(61)
    for device in pair:
        assert not device.club.joined
        assert (device.store.records(), device.store.games()) == ([record], [game])
    stored = server.everything_stored()
    assert not any(
        stored[table] for table in ("players", "tokens", "entries", "records", "games", "receipts")
    )
    assert server.board() == {"players": 0, "distribution": [], "leaders": [], "you": None}


def test_no_player_reads_or_changes_anothers_data(server, pair):
    a, _ = pair
    record, game = a.play_daily(), a.move(a.begin().slot, 3)
    a.session.change_settings(four_colour=True)
    a.sync()
    before = server.sync(token_of(a)).json
    bob = server.account("Bob")
    emptying = {"slot": game.slot, "replaces": before["games"][0]["version"], "game": None}
    anns = server.records(token_of(a))
    digests = [write_record(record).digest]
    seen = server.sync(bob, games=[emptying], fetch=digests, name="Ann", player=1).json
    assert (seen["records"], seen["games"], seen["settings"]) == ([], [], {})
    assert server.ask("GET", f"/v1/daily/{DAY}", token=bob).json["you"] is None
    server.sync(bob, records=sent(write_record(record).json() | {"hints": 9}))
    taking = {"name": "Ann", "password": NEW_PASSWORD}
    assert server.ask("POST", "/v1/accounts", taking, bob).refusal == (409, "name-taken")
    deletion = {"name": "Ann", "password": PASSWORD}
    assert server.ask("POST", "/v1/me/deletion", deletion, bob).status == 204
    assert server.sync(token_of(a)).json == before
    assert server.records(token_of(a)) == anns != []
    assert names(server) == ["Ann"]


@sqlite_only
def test_nothing_private_answers_without_a_token(server):
    token = server.account("Ann")
    private = [
        ("POST", "/v2/sync", {"receipt": {"run": "1", "count": 1}}),
        ("POST", f"/v1/daily/{DAY}", result()),
        ("PUT", "/v1/me/password", {"password": PASSWORD, "new_password": NEW_PASSWORD}),
        ("POST", "/v1/me/deletion", {"password": PASSWORD}),
        ("DELETE", "/v1/me/session", None),
        ("GET", "/v1/me", None),
    ]
    for request in private:
        for wrong in (None, token[:-1], sha256(token.encode()).hexdigest()):
            assert server.ask(*request, wrong).refusal == (401, "signed-out")
    assert server.sync(server.guest("Bob")).refusal == (403, "no-account")


def test_the_clubhouse_keeps_and_logs_no_secret(server, new_device, capfd, caplog):
    caplog.set_level("DEBUG")
    ann = new_device()
    code = ann.do(ann.club.create_account(server.address, "Ann", PASSWORD))
    ann.play_daily()
    ann.sync()
    refused = server.ask("POST", "/v1/sessions", {"name": 7, "password": PASSWORD})
    stored = str(server.everything_stored())
    assert "$argon2id$" in stored
    assert sha256(token_of(ann).encode()).hexdigest() in stored
    told = f"{stored} {refused.json} {capfd.readouterr()} {caplog.text}"
    for secret in (token_of(ann), PASSWORD, code, code.replace("-", "")):
        assert secret not in told


@sqlite_only
def test_the_token_is_in_one_file_and_in_no_export(pair):
    a, _ = pair
    a.play_daily()
    a.sync()
    finish(export_to(a.store, a.folder / "export.json"))
    token = token_of(a)
    holding = [path.name for path in a.folder.iterdir() if token.encode() in path.read_bytes()]
    assert holding == [sign_in.SIGN_IN_FILE]
    assert token not in repr(sign_in.load(a.folder))
    a.do(a.club.sign_out())
    assert not (a.folder / sign_in.SIGN_IN_FILE).exists()


@sqlite_only
@pytest.mark.skipif(os.name != "posix", reason="needs POSIX file modes")
def test_only_the_user_can_read_the_token_or_the_clubs_database(server, guest, tmp_path):
    for path in (guest("Ann").folder / sign_in.SIGN_IN_FILE, *tmp_path.glob("club.db*")):
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
