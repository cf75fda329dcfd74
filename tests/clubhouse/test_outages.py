"""A real clubhouse that goes away, comes back or forgets a device."""

from game.clubhouse import sign_in
from game.clubhouse.errors import Fault
from tests.clubhouse.devices import DAY, PASSWORD, said
from tests.clubhouse.servers import sqlite_only


def test_a_result_waits_through_an_outage_and_a_crash(server, guest):
    ann = guest("Ann")
    known = ann.board()
    server.stop()
    score = ann.play_daily().score
    ann.wait(31)
    assert (ann.club.status, ann.club.waiting) == (said(Fault.OFFLINE), 1)
    ann.until(lambda: ann.club.board(DAY).error)
    assert ann.club.board(DAY).board == known
    ann.restart()
    ann.wait(1)
    assert (ann.club.trouble.cause, ann.club.waiting) == (Fault.OFFLINE, 1)
    server.start()
    ann.wait(8)
    assert (ann.club.status, ann.board().you.score) == ("Joined as Ann", score)


@sqlite_only
def test_signing_out_works_offline_and_says_so(server, pair):
    a, _ = pair
    server.stop()
    assert a.do(a.club.sign_out()) is False
    assert not (a.folder / sign_in.SIGN_IN_FILE).exists()


@sqlite_only
def test_signing_out_after_an_outage_sends_what_was_waiting(server, pair):
    a, b = pair
    server.stop()
    record = a.play_hole()
    a.wait(90)
    server.start()
    assert a.do(a.club.sign_out()) is True
    b.sync()
    assert b.store.records() == [record]


@sqlite_only
def test_a_board_that_answers_ends_the_wait_for_a_retry(server, guest):
    ann = guest("Ann")
    server.stop()
    ann.play_daily()
    ann.wait(90)
    server.start()
    ann.board()
    ann.wait(1)
    assert server.board()["players"] == 1


@sqlite_only
def test_a_guests_sync_notices_a_lost_entry_and_an_outage(server, guest):
    ann = guest("Ann")
    ann.play_daily()
    ann.sync()
    for table in ("entries", "tallies"):
        server.sql(f"DELETE FROM {table}")
    ann.sync()
    assert server.board()["players"] == 1
    server.stop()
    assert ann.error(ann.club.sync_now()) == said(Fault.OFFLINE)


@sqlite_only
def test_a_device_that_was_signed_out_says_so_until_the_player_acts(pair):
    a, b = pair
    a.do(a.club.change_password(PASSWORD, "another password"))
    b.restart()
    b.wait(1)
    assert "does not know this device" in b.club.status
    b.do(b.club.leave())
    b.restart()
    assert b.club.status == ""


@sqlite_only
def test_a_device_knows_whether_its_account_has_everything(server, pair):
    a, _ = pair
    a.sync()
    assert not a.club.unsent
    with server.away():
        a.play_hole()
        a.wait(1)
        assert a.club.unsent
        a.erase()
    a.sync()
    assert (a.club.unsent, a.club.status, a.store.notices) == (False, "Signed in as Ann", [])
