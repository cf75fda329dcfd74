"""A record belongs to one person, whoever signs in or joins beside it."""

import shutil

import pytest

from game.clubhouse import sign_in
from game.clubhouse.notes import remember
from game.storage.files import BACKUP_NAME, SAVE_NAME
from tests.clubhouse.devices import DAY, PASSWORD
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

    enter(computer, server, second, "Bob")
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
    assert (players(computer), computer.questions) == (["", "Bob"], 0)


@pytest.mark.parametrize("how", ["join", "sign in", "create"])
@pytest.mark.parametrize("mine", [True, False])
def test_a_record_with_no_owner_goes_to_nobody_without_asking(server, new_device, how, mine):
    computer = new_device()
    record = computer.play_daily()
    enter(computer, server, how, "Ann", mine=mine)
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


def test_someone_who_already_plays_here_under_that_name_is_offered_that_record(server, new_device):
    computer = new_device()
    enter(computer, server, "join", "Ann")
    computer.switch_to(computer.players.add("Bob"))
    record = computer.play_hole()
    computer.switch_to(computer.players.all()[0])
    enter(computer, server, "sign in", "bob")
    assert (computer.store.records(), computer.questions) == ([record], 1)


def test_a_player_here_who_only_shares_the_name_keeps_their_record(server, new_device):
    computer = new_device()
    computer.players.rename(computer.players.all()[0], "Bob")
    enter(computer, server, "join", "Bobby")
    computer.play_hole()
    enter(computer, server, "sign in", "Bob")
    assert (computer.store.records(), players(computer)) == ([], ["Bob", "Bob 2"])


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


def test_another_persons_save_put_beside_a_sign_in_is_not_sent(server, new_device):
    anns, bobs = new_device(), new_device()
    enter(anns, server, "create", "Ann")
    enter(bobs, server, "create", "Bob")
    bobs.play_daily()
    for device in (anns, bobs):
        device.store.close()
    for name in (SAVE_NAME, BACKUP_NAME):
        shutil.copy(bobs.folder / name, anns.folder)
    anns.restart()
    anns.wait(5)
    assert (anns.club.joined, len(anns.store.records()), scores(server)) == (False, 1, {})
    assert server.records(sign_in.load(anns.folder).token) == []


@pytest.mark.parametrize(("name", "opened"), [("ann", True), ("Bob", False)])
def test_a_save_that_an_earlier_release_signed_out_is_still_its_owners(
    server, new_device, name, opened
):
    computer = new_device()
    record = computer.play_daily()
    remember(computer.store, "address", server.address)
    remember(computer.store, "account", "Ann")
    computer.restart()
    enter(computer, server, "sign in", name)
    assert (computer.store.records(), computer.questions) == ([record] * opened, 0)
    assert computer.session.daily_game(DAY).counted != opened
