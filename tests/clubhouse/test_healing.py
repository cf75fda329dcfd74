"""Restored backups, copied folders, wrong databases and lost answers put themselves right."""

import shutil
from itertools import permutations

import pytest

from game.clubhouse.errors import Fault
from game.clubhouse.wire import RefusalCode
from game.work import finish
from tests.clubhouse.devices import PASSWORD, sync
from tests.clubhouse.servers import sqlite_only

pytestmark = sqlite_only
NEW_PASSWORD = "another long password"


def test_an_older_backup_and_then_a_newer_one(server, pair, new_device):
    a, b = pair
    played, backups = [], []
    for number in (1, 2, 3):
        played += [a.play_hole(number), b.play_hole(number + 10)]
        sync(a, b, a)
        backups.append(server.backup())
    for number, order in enumerate(permutations(backups, 2), 20):
        for backup, device in zip(order, pair, strict=True):
            server.restore(backup)
            played.append(device.play_hole(number))
            device.sync()
        sync(a, b)
        assert a.store.records() == b.store.records() == played
    newcomer = new_device()
    newcomer.do(newcomer.club.sign_in(server.address, "Ann", PASSWORD))
    newcomer.sync()
    assert newcomer.store.records() == played


def test_a_restore_takes_back_no_move_on_a_folder_or_on_its_copy(server, pair, new_device):
    a, b = pair
    slot = a.move(a.begin().slot, 2).slot
    a.sync()
    backup = server.backup()
    game, record = a.move(slot, 4), a.play_daily()
    a.sync()
    a.store.close()
    b.store.close()
    shutil.rmtree(b.folder)
    shutil.copytree(a.folder, b.folder)
    for device in pair:
        device.restart()
    for order in (pair, pair[::-1]):
        server.restore(backup)
        sync(order[0], order[0], order[0], order[1])
        for device in pair:
            assert (device.store.records(), device.store.games()) == ([record], [game])
        assert server.board()["players"] == 1


@pytest.mark.parametrize("side", ["server", "device"])
def test_rows_that_either_side_loses_come_back(server, pair, side):
    a, b = pair
    played = [a.play_hole(number) for number in (1, 2, 3)]
    a.sync()
    if side == "server":
        server.sql(f"DELETE FROM records WHERE id = '{played[1].id}'")
    else:
        finish(a.store.erase_up_to(2))
        assert len(a.store.records()) == 1
    sync(a, b)
    assert a.store.records() == b.store.records() == played


def test_a_start_on_the_wrong_database_locks_nobody_out(server, guest, new_device):
    empty = server.backup()
    ann, bob = new_device(), guest("Bob")
    ann.do(ann.club.create_account(server.address, "Ann", PASSWORD))
    right = server.backup()
    server.restore(empty)
    for device in (ann, bob):
        device.play_daily()
        device.wait(3)
        device.restart()
        device.wait(1)
        assert (device.club.joined, device.club.trouble.cause) == (False, RefusalCode.SIGNED_OUT)
    server.restore(right)
    for device in (ann, bob):
        device.wait(3)
    assert (ann.club.status, bob.club.status) == ("Signed in as Ann", "Joined as Bob")
    assert server.board()["players"] == 2


def test_a_guest_who_joined_the_wrong_database_too_is_known_to_the_right_one(server, guest):
    empty = server.backup()
    bob = guest("Bob")
    right = server.backup()
    bob.play_daily()
    server.restore(empty)
    bob.do(bob.club.join(server.address, "Bob"))
    bob.sync()
    server.restore(right)
    bob.wait(61)
    assert (bob.club.status, server.board()["players"]) == ("Joined as Bob", 1)


def test_a_join_whose_answer_was_lost_can_be_tried_again_but_not_by_others(
    server, new_device, losing_answers
):
    ann, other = new_device(), new_device()
    with losing_answers():
        assert ann.error(ann.club.join(server.address, "Ann"))
    assert "taken" in other.error(other.club.join(server.address, "Ann"))
    ann.restart()
    ann.do(ann.club.join(server.address, "ann"))
    ann.sync()
    assert ann.club.status == "Joined as Ann"


def test_so_can_everything_that_sets_a_password(server, guest, losing_answers):
    ann = guest("Ann")

    def twice(act, *typed):
        with losing_answers():
            assert ann.error(act(*typed))
        return ann.do(act(*typed))

    code = twice(ann.club.create_account, server.address, "Ann", PASSWORD)
    twice(ann.club.change_password, PASSWORD, NEW_PASSWORD)
    assert server.sign_in("Ann", NEW_PASSWORD).status == 201
    following = twice(ann.club.recover, server.address, "Ann", code, PASSWORD)
    ann.do(ann.club.recover(server.address, "Ann", following, NEW_PASSWORD))
    ann.sync()


def test_a_guest_whose_leaving_was_not_heard_can_come_back(server, guest):
    ann = guest("Ann")
    ann.play_daily()
    ann.sync()
    with server.away():
        assert ann.do(ann.club.leave()) is False
    ann.do(ann.club.join(server.address, "Ann"))
    assert ann.do(ann.club.leave()) is True
    assert server.board()["players"] == 0


def test_an_outage_is_not_taken_for_a_sign_out(server, guest):
    ann = guest("Ann")
    with server.away():
        ann.wait(1)
    assert (ann.club.joined, ann.club.trouble.cause) == (True, Fault.OFFLINE)
