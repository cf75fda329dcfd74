"""Data folders that are copied, played on apart, and then mixed."""

import os
import random
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from game.engine.hole import Hole
from game.formats.dropped import DROPPED_LINES, dropped_line
from game.play.exports import erase_record
from game.play.identity import open_save
from game.play.players import Players
from game.settings import Speed
from game.storage import backup, database
from game.storage.files import BACKUP_NAME, SAVE_NAME
from game.storage.store import Store
from game.work import finish
from tests.career.holes import NOON, daily, finished, minute, played, round_game
from tests.storage.helpers import contents, furnish, history, run_in_child

DAY = date(2027, 3, 1)


def mix(folder, save, spare):
    """A new folder with the save of one and the backup of another."""
    folder.mkdir()
    shutil.copy(save / SAVE_NAME, folder)
    shutil.copy(spare / BACKUP_NAME, folder)
    return folder


@pytest.fixture
def apart(tmp_path):
    """Does one thing to a save, copies it, does another to each copy in turn, and mixes them."""

    def mixed(shared, first, second, swapped=False):
        a, b = tmp_path / "a", tmp_path / "b"
        with Store(a) as store:
            store.set_note("copied", "soon")
            shared(store)
        shutil.copytree(a, b)
        for folder, change in ((a, first), (b, second)):
            with Store(folder) as store:
                change(store)
        return Store(mix(tmp_path / "mixed", *((b, a) if swapped else (a, b))))

    return mixed


def adding(*deals):
    return lambda store: store.merge(map(played, deals))


def waiting(game, *records):
    return lambda store: store.save_game("round", game, records)


def deals(store):
    return [hole.deal for hole in store.records()]


either_way = pytest.mark.parametrize("swapped", [False, True])


@either_way
def test_a_save_and_a_backup_that_went_separate_ways_give_all_six_holes(apart, swapped):
    with apart(adding(), adding(1, 2), adding(3, 4, 5, 6), swapped) as store:
        assert deals(store) == [1, 2, 3, 4, 5, 6]
        assert [notice() for notice in store.notices] == [
            "Your save lacked some results, which were restored from the backup."
        ]
    (store.folder / SAVE_NAME).unlink()
    with Store(store.folder) as store:
        assert deals(store) == [1, 2, 3, 4, 5, 6]


@either_way
def test_an_erasure_takes_only_the_holes_that_it_exported(apart, swapped):
    def erase(store):
        store.merge([played(2), played(3)])
        finish(erase_record(store))

    with apart(adding(1), erase, adding(4), swapped) as store:
        assert deals(store) == [4]


@either_way
def test_an_unfinished_erasure_takes_none_of_the_other_copys_holes(apart, swapped):
    def begin_erasing(store):
        store.merge(history(200))
        next(store.erase_up_to(store.last_cursor()))

    with apart(adding(1), begin_erasing, adding(4), swapped) as store:
        assert deals(store) == [4]


@either_way
def test_one_daily_counts_and_the_later_choice_of_a_setting_stands(apart, swapped):
    def first(store):
        store.merge([daily(DAY)])
        store.save_settings({"speed": Speed.FAST}, minute(9))
        store.set_note("latest", "no")

    def second(store):
        store.merge([daily(DAY, "second", began=60)])
        store.save_settings({"speed": Speed.SLOW, "outlook": True}, NOON)
        store.set_note("latest", "yes")

    with apart(adding(), first, second, swapped) as store:
        assert [hole.counted for hole in store.records()] == [True, False]
        assert (store.settings().speed, store.settings().outlook) == (Speed.FAST, True)
        assert store.note("latest") == "yes"


def unaided(game):
    return replace(game, hole=Hole(game.hole.deal, game.hole.rules, game.hole.moves))


BEHIND, FURTHER = unaided(round_game(signed=2)), unaided(round_game())
HINTED = replace(FURTHER, hole=FURTHER.hole.with_hint())
ANOTHER = replace(round_game(7), id="another")
SIGNED = replace(FURTHER, hole=finished(FURTHER.hole.deal, FURTHER.hole.rules)).record(minute(9))


@either_way
@pytest.mark.parametrize(
    ("first", "second", "kept", "dropped"),
    [
        (waiting(FURTHER), waiting(BEHIND), [FURTHER], []),
        (waiting(BEHIND), waiting(FURTHER), [FURTHER], []),
        (waiting(HINTED), waiting(FURTHER), [HINTED], []),
        (waiting(FURTHER), waiting(HINTED), [HINTED], []),
        (waiting(FURTHER), waiting(None), [FURTHER], []),
        (waiting(FURTHER), waiting(ANOTHER), [ANOTHER], [FURTHER]),
        (waiting(None, SIGNED), waiting(FURTHER), [], []),
        (waiting(FURTHER), waiting(None, SIGNED), [], []),
    ],
)
def test_no_move_of_a_waiting_game_is_lost(apart, swapped, first, second, kept, dropped):
    with apart(adding(), first, second, swapped) as mixed:
        players = Players(mixed.folder)
    with open_save(players, players.latest()) as store:
        assert store.games() == kept
        assert store.records(DROPPED_LINES) == list(map(dropped_line, dropped))


@either_way
def test_of_two_plays_under_one_id_the_backups_is_set_aside(apart, swapped):
    first, second = (lambda store, n=n: store.merge([played(n, id="one")]) for n in (1, 2))
    with apart(adding(), first, second, swapped) as store:
        assert deals(store) == [1 + swapped]
    assert (store.folder / "backup-old-1.sqlite3").exists()


def named(player, *numbers):
    def change(store):
        store._put("player/id", player)
        store.merge(map(played, numbers))

    return change


def assert_kept_apart(store, spare, numbers):
    assert deals(store) == numbers
    [notice] = store.notices
    assert "someone else" in notice() and "backup-old-1.sqlite3" in notice()
    assert (store.folder / "backup-old-1.sqlite3").read_bytes() == (
        spare / BACKUP_NAME
    ).read_bytes()


@pytest.mark.parametrize("second", [named("ann", 2), named(None, 2), adding(2)])
def test_copies_are_united_unless_they_name_two_players(apart, second):
    with apart(adding(), named("ann", 1), second) as store:
        assert deals(store) == [1, 2]


@pytest.mark.parametrize(("first", "numbers"), [(adding(), [9]), (adding(1), [1, 9])])
def test_copies_that_name_two_players_are_never_united(apart, tmp_path, first, numbers):
    with apart(named("ann", 9), first, named("bob", 2)) as store:
        assert_kept_apart(store, tmp_path / "b", numbers)


@pytest.mark.parametrize("players", [(None, None), ("ann", None), ("ann", "bob"), ("ann", "ann")])
def test_unrelated_saves_are_united_only_if_they_name_one_player(store, other, tmp_path, players):
    for number, (each, player) in enumerate(zip((store, other), players, strict=True), 1):
        named(player, number)(each)
        each.close()
    with Store(mix(tmp_path / "mixed", store.folder, other.folder)) as mixed:
        if players == ("ann", "ann"):
            assert deals(mixed) == [1, 2]
        else:
            assert_kept_apart(mixed, other.folder, [1])


def write_and_die_before_the_backup(folder):
    backup.Backup.follow = lambda *_: os._exit(0)
    Store(Path(folder)).merge([played(999)])


@either_way
def test_a_file_that_is_only_behind_catches_up_without_a_repair(
    store, tmp_path, monkeypatch, swapped
):
    furnish(store)
    store.close()
    old = shutil.copytree(store.folder, tmp_path / "old")
    with Store(store.folder) as store:
        finish(erase_record(store))
    run_in_child(write_and_die_before_the_backup, store.folder)
    monkeypatch.delattr(database, "Repair")
    with Store(store.folder) as store:
        assert deals(store) == [999]
        latest = contents(store)
    pair = (old, store.folder) if swapped else (store.folder, old)
    with Store(mix(tmp_path / "mixed", *pair)) as mixed:
        mixed.device = store.device
        assert (contents(mixed), mixed.notices) == (latest, [])


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_copies_gives_their_union(tmp_path, seed):
    """The model counts each hole's arrivals and erasures, so it is there if its count is odd."""
    chance = random.Random(seed)
    with Store(tmp_path / "0") as store:
        store.merge([played(1)])
    folders = {store.folder: {1: 1}}
    for step in range(1, 25):
        # Each step works on a new copy, so every earlier state can be mixed in later.
        save = chance.choice(list(folders)[-6:])
        spare = chance.choice(list(folders)) if chance.random() < 0.6 else save
        folder = mix(tmp_path / str(step), save, spare)
        ours, theirs = folders[save], folders[spare]
        counts = {deal: max(ours.get(deal, 0), theirs.get(deal, 0)) for deal in ours | theirs}
        if chance.random() < 0.15:
            Store(folder).close()
            (folder / chance.choice((SAVE_NAME, BACKUP_NAME))).unlink()
        with Store(folder) as store:
            assert deals(store) == sorted(deal for deal, count in counts.items() if count % 2)
            assert store.trouble is None and not list(folder.glob("*-1.sqlite3"))
            if chance.random() < 0.2:
                finish(store.erase_up_to(store.last_cursor()))
                counts = {deal: count + count % 2 for deal, count in counts.items()}
            for deal in chance.sample(range(1, 40), chance.randint(0, 3)):
                store.merge([played(deal)])
                counts[deal] = counts.get(deal, 0) | 1
        folders[folder] = counts
