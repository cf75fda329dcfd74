"""A record belongs to one person, whoever signs in or joins beside it."""

import shutil
from contextlib import closing

import pytest

from game.clubhouse import sign_in
from game.clubhouse.notes import remember
from game.storage.files import BACKUP_NAME, SAVE_NAME
from game.storage.store import Store
from tests.career.holes import played
from tests.clubhouse.devices import NEW, PASSWORD, Device
from tests.clubhouse.servers import sqlite_only

pytestmark = sqlite_only


def enter(device, server, how, name, **answer):
    club = device.club
    if how == "join":
        return device.do(club.join(server.address, name), **answer)
    if how == "sign in":
        server.account(name)
    act = club.sign_in if how == "sign in" else club.create_account
    return device.do(act(server.address, name, PASSWORD), **answer)


def scores(server):
    return {leader["name"]: leader["score"] for leader in server.board()["leaders"]}


def players(device):
    return [player.given_name for player in device.players.all()]


@pytest.mark.parametrize("second", ["join", "sign in", "create"])
@pytest.mark.parametrize("first", ["join", "create"])
def test_each_person_keeps_their_own_record_entry_and_attempt(server, new_device, first, second):
    computer = new_device()
    enter(computer, server, first, "Ann")
    anns, waiting = computer.play_daily(), computer.move(computer.begin().slot, 3)
    computer.session.change_settings(four_colour=True)
    computer.sync()
    if first == "create":
        computer.do(computer.club.sign_out())
        computer.restart()

    enter(computer, server, second, "Bob", answer=NEW)
    computer.sync()
    assert (computer.store.records(), computer.store.games()) == ([], [])
    assert not computer.session.settings.four_colour
    bobs = computer.play_daily(cards=3)
    computer.sync()
    assert bobs.counted
    assert scores(server) == {"Ann": anns.score, "Bob": bobs.score}

    enter(computer, server, "join" if first == "join" else "create", "ann")
    computer.sync()
    assert (computer.store.records(), computer.store.games()) == ([anns], [waiting])
    assert (players(computer), computer.questions) == (["Ann", "Bob"], 1)


@pytest.mark.parametrize("how", ["join", "sign in", "create"])
@pytest.mark.parametrize("mine", [True, False])
def test_a_record_with_no_owner_goes_to_nobody_without_asking(server, new_device, how, mine):
    computer = new_device()
    record = computer.play_daily()
    enter(computer, server, how, "Ann", answer=None if mine else NEW)
    computer.sync()
    assert computer.questions == 1
    assert computer.store.records() == ([record] if mine else [])
    assert scores(server) == ({"Ann": record.score} if mine else {})
    computer.switch_to(computer.players.all()[0])
    assert (computer.store.records(), computer.club.joined) == ([record], mine)


def test_until_the_question_is_answered_nothing_is_sent(server, new_device):
    computer, token = new_device(), server.account("Ann")
    computer.play_daily()
    assert computer.error(computer.club.sign_in(server.address, "Ann", PASSWORD)) is None
    computer.wait(5)
    computer.restart()
    computer.wait(5)
    assert (computer.club.joined, scores(server), server.records(token)) == (False, {}, [])


def test_an_empty_record_that_has_a_name_is_not_given_to_whoever_signs_in(server, new_device):
    computer = new_device()
    mums, mum = computer.play_daily(), computer.player
    computer.switch_to(computer.players.add("Eve"))
    enter(computer, server, "sign in", "Mum", answer=mum)
    assert (computer.store.records(), computer.questions) == ([mums], 1)
    assert players(computer) == ["Mum", "Eve"]


def test_a_guest_who_creates_an_account_of_another_name_is_asked_and_keeps_the_attempt(
    server, guest
):
    computer = guest("Di")
    record = computer.play_daily()
    computer.sync()
    enter(computer, server, "create", "Diana")
    computer.sync()
    assert (computer.store.records(), computer.questions) == ([record], 1)
    assert not computer.begin_daily().counted
    assert scores(server) == {"Diana": record.score}


@pytest.mark.parametrize("how", ["join", "sign in", "create"])
def test_a_guest_whose_record_takes_another_name_leaves_in_the_background(server, guest, how):
    computer = guest("Di")
    record = computer.play_daily()
    computer.sync()
    enter(computer, server, how, "Diana")
    computer.wait(3)
    assert (scores(server), computer.board().you.score) == ({"Diana": record.score}, record.score)
    assert computer.club.trouble is None
    server.account("Di")  # the name is free again


@pytest.mark.parametrize("signed_out", [True, False])
def test_a_name_that_is_used_again_is_another_account(server, new_device, signed_out):
    computer, elsewhere = new_device(), new_device()
    enter(computer, server, "create", "Sam")
    record = computer.play_hole()
    if signed_out:
        computer.do(computer.club.sign_out())
    elsewhere.do(elsewhere.club.sign_in(server.address, "Sam", PASSWORD))
    elsewhere.do(elsewhere.club.delete_account(PASSWORD))
    token = server.account("sam")
    computer.do(computer.club.sign_in(server.address, "sam", PASSWORD), NEW)
    computer.sync()
    assert (computer.questions, server.records(token)) == (1, [])
    assert players(computer) == ["Sam", "sam 2"]
    computer.switch_to(computer.players.find("Sam"))
    assert computer.store.records() == [record]


@pytest.mark.parametrize("leave", ["sign_out", "leave", "delete_account"])
def test_a_record_is_unclaimed_from_a_departure_until_someone_says_it_is_theirs(
    server, new_device, leave
):
    computer = new_device()
    enter(computer, server, "create", "Ann")
    assert not computer.store.identity().unclaimed
    computer.do(getattr(computer.club, leave)(*[PASSWORD] * (leave == "delete_account")))
    computer.restart()
    assert computer.store.identity().unclaimed
    computer.switch_to(computer.player)
    computer.restart()
    assert not computer.store.identity().unclaimed


def test_the_owners_name_at_another_address_is_asked_about(server, new_device):
    computer = new_device()
    enter(computer, server, "create", "Ann")
    record = computer.play_hole()
    computer.do(computer.club.sign_out())
    moved = server.address.replace("127.0.0.1", "localhost")
    computer.do(computer.club.sign_in(moved, "Ann", PASSWORD))
    assert (computer.store.records(), computer.questions) == ([record], 1)


def test_a_guest_who_leaves_can_take_the_record_into_an_account(server, guest):
    phone = guest("Phone")
    record = phone.play_daily()
    phone.sync()
    phone.do(phone.club.leave())
    enter(phone, server, "sign in", "Ann")
    phone.sync()
    assert (phone.store.records(), scores(server)) == ([record], {"Ann": record.score})


def test_a_renamed_owner_is_still_the_owner(server, new_device):
    from game.clubhouse.server.hosting import rename_player

    computer = new_device()
    enter(computer, server, "create", "Ann")
    record = computer.play_daily()
    rename_player(server.url, "Ann", "Annie")
    computer.do(computer.club.sign_out())
    computer.do(computer.club.sign_in(server.address, "Annie", PASSWORD))
    assert (computer.store.records(), computer.questions) == ([record], 0)


@pytest.mark.parametrize("bobs_state", ["signed in", "signed out", "never joined"])
def test_another_persons_save_put_beside_a_sign_in_is_not_sent(server, new_device, bobs_state):
    anns, bobs = new_device(), new_device()
    enter(anns, server, "create", "Ann")
    if bobs_state != "never joined":
        enter(bobs, server, "create", "Bob")
    if bobs_state == "signed out":
        bobs.do(bobs.club.sign_out())
    bobs.play_daily()
    for device in (anns, bobs):
        device.store.close()
    for name in (SAVE_NAME, BACKUP_NAME):
        shutil.copy(bobs.folder / name, anns.folder)
    anns.restart()
    anns.wait(5)
    assert (anns.club.joined, len(anns.store.records()), scores(server)) == (False, 1, {})
    assert server.records(sign_in.load(anns.folder).token) == []
    if bobs_state != "never joined":
        assert (anns.player.name, anns.store.identity().unclaimed) == ("Bob", True)


@pytest.mark.parametrize("notes", ["format 1", "format 2"])
def test_a_save_that_an_earlier_release_signed_out_is_named_and_asked_about(
    server, tmp_path, clock, notes
):
    with Store(tmp_path / "old") as old:
        old.merge([played(1)])
        if notes == "format 1":
            remember(old, "address", server.address)
            remember(old, "account", "Ann")
        else:
            remember(old, "owner", [server.address, "Ann", "0123"])
    computer = Device(old.folder, clock)
    with closing(computer.store):
        assert (computer.player.name, computer.store.identity().unclaimed) == ("Ann", True)
        enter(computer, server, "sign in", "Ann")
        assert (computer.store.records(), computer.questions) == ([played(1)], 1)
