import io
import json
import os
import random
import shutil
import sqlite3
import threading
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from game.formats.kinds import write_record
from game.play.exports import erase_record, write_export
from game.storage import repair
from game.storage.files import BACKUP_NAME, LOCK_NAME, SAVE_NAME
from game.storage.store import Store
from game.work import finish
from tests.career.holes import daily, played
from tests.storage.helpers import contents, furnish, run_in_child, stored_after

PAGE = 4096
HOLES = 300


@pytest.fixture
def saved(store):
    """A closed save, and what it holds."""
    furnish(store, HOLES)
    before = contents(store)
    store.close()
    return store.folder / SAVE_NAME, before


def overwrite(path, start, data):
    whole = bytearray(path.read_bytes())
    whole[start : start + len(data)] = data
    path.write_bytes(whole)


def mark_of(record):
    return f'"id":"{record.id}"'.encode()


def spoil_hole(path, record):
    """Change one character of a hole, which SQLite itself cannot notice."""
    whole, mark = path.read_bytes(), mark_of(record)
    assert mark in whole
    path.write_bytes(whole.replace(mark, mark[:-2] + b'?"'))


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"",
        lambda whole: b"not a save",
        lambda whole: bytes(100) + whole[100:],
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole.replace(b"CREATE TABLE records", b"CREATE T\xffBLE records"),
    ],
)
def test_a_damaged_save_is_set_aside_and_the_backup_used(saved, damage):
    save, before = saved
    damaged = []
    for number in (1, 2):
        damaged.append(damage(save.read_bytes()))
        save.write_bytes(damaged[-1])
        with Store(save.parent) as store:
            assert contents(store) == before
            [notice] = store.notices
            assert f"save-damaged-{number}" in notice() and "restored from the backup" in notice()
    assert [file.read_bytes() for file in sorted(save.parent.glob("*damaged*3"))] == damaged
    with Store(save.parent) as store:
        assert (contents(store), store.notices) == (before, [])


def test_ruining_any_page_loses_nothing(store, tmp_path):
    furnish(store, 60)
    save, before = store.folder / SAVE_NAME, contents(store)
    store.close()
    chance, noticed = random.Random(1), 0
    pages = save.stat().st_size // PAGE
    for page in range(pages):
        folder = shutil.copytree(save.parent, tmp_path / str(page))
        overwrite(folder / SAVE_NAME, page * PAGE, chance.randbytes(PAGE))
        with Store(folder) as store:
            assert store.merge([*before[0], played(999)]) == 1
            assert contents(store) == ([*before[0], played(999)], *before[1:])
            assert store.trouble is None
            noticed += len(store.notices)
    assert noticed > pages // 2  # some pages are unused, and some indexes are not read here


@pytest.mark.parametrize("name", [SAVE_NAME, BACKUP_NAME])
def test_an_index_that_hides_the_waiting_game_is_repaired_once(saved, name):
    save, before = saved
    path = save.with_name(name)
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'live_entries'"
        start = (db.execute(query).fetchone()[0] - 1) * PAGE
    overwrite(path, path.read_bytes().index(b"game/round", start, start + PAGE), b"f")
    for notices in (name == SAVE_NAME, 0):
        with Store(save.parent) as store:
            assert (contents(store), len(store.notices)) == (before, notices)
            store.set_note("played", "on")
    assert len(list(save.parent.glob("*-1.sqlite3"))) == 1


def test_a_long_save_is_checked_while_it_is_in_use_and_before_it_is_exported(saved, monkeypatch):
    save, before = saved
    start = page_of(save, "live_entries")
    flip(save, save.read_bytes().index(b"game/round", start, start + PAGE))
    may_check, is_intact = threading.Event(), repair._is_intact
    monkeypatch.setattr(repair, "_SMALL", 0)
    monkeypatch.setattr(repair, "_is_intact", lambda db: may_check.wait(30) and is_intact(db))
    with Store(save.parent) as store:
        store.merge([played(999)])
        exporting = write_export(store, file := io.BytesIO())
        for _ in range(50):
            next(exporting)
        assert (file.getvalue(), store.notices) == (b"", [])
        may_check.set()
        finish(exporting)
        assert len(json.loads(file.getvalue())["games"]) == len(store.notices) == 1
        assert contents(store) == ([*before[0], played(999)], *before[1:])


def test_a_page_that_forgets_a_hole_is_noticed(saved):
    save, before = saved
    whole = save.read_bytes()
    cell_count = whole.index(mark_of(before[0][100])) // PAGE * PAGE + 4
    overwrite(save, cell_count, bytes([whole[cell_count] - 1]))
    with Store(save.parent) as store:
        assert contents(store) == before and store.notices


def test_damage_found_in_the_middle_of_a_transaction_loses_none_of_it(saved):
    save, before = saved
    spoil_hole(save, before[0][5])
    with Store(save.parent) as store:
        assert store.notices == []
        cursor = stored_after(store, HOLES - 9).cursor
        with store.transaction():
            store.set_note("first", "kept")
            assert contents(store) == before
            store.merge([played(999)])
        assert len(store.notices) == 1
    with Store(save.parent) as store:
        assert store.note("first") == "kept"
        assert stored_after(store, cursor).records == [write_record(played(999))]


def test_without_a_backup_what_lies_either_side_of_the_damage_is_salvaged(saved):
    save, before = saved
    (save.parent / BACKUP_NAME).unlink()
    page = save.read_bytes().index(mark_of(before[0][100])) // PAGE
    overwrite(save, page * PAGE, bytes(PAGE))
    with Store(save.parent) as store:
        records, *rest = contents(store)
        assert 0 < len(set(before[0]) - set(records)) < 20
        assert set(records) < set(before[0]) and rest == list(before[1:])
        assert "only what could still be read" in store.notices[0]()


def test_two_files_damaged_in_different_places_make_one_whole_save(saved):
    save, before = saved
    spoil_hole(save, before[0][5])
    spoil_hole(save.parent / BACKUP_NAME, before[0][6])
    with Store(save.parent) as store:
        assert contents(store) == before
    save.unlink()
    with Store(save.parent) as store:
        assert contents(store) == before
        assert "was missing" in store.notices[0]()


def test_a_ruined_backup_or_lock_is_made_again(saved):
    save, before = saved
    for name in (BACKUP_NAME, LOCK_NAME):
        (save.parent / name).write_bytes(b"rubbish" * 999)
    Store(save.parent).close()
    save.unlink()
    with Store(save.parent) as store:
        assert contents(store) == before


def test_an_erased_record_does_not_come_back_from_the_backup(saved):
    save, _ = saved
    with Store(save.parent) as store:
        finish(erase_record(store))
        store.merge([played(1)])
    save.unlink()
    with Store(save.parent) as store:
        assert store.records() == [played(1)]


def play_and_die(folder):
    Store(Path(folder)).merge([played(999)])
    os._exit(0)


def test_commits_lost_with_the_log_come_back_from_the_backup(saved):
    save, before = saved
    run_in_child(play_and_die, save.parent)
    overwrite(save.with_name(f"{SAVE_NAME}-wal"), 0, bytes(PAGE))
    with Store(save.parent) as store:
        assert store.records() == [*before[0], played(999)]


def test_a_command_reads_round_damage_and_leaves_the_repair_to_the_running_game(saved):
    save, before = saved
    spoil_hole(save, before[0][5])
    with Store(save.parent) as game:
        with Store(save.parent, exclusive=False) as command:
            assert contents(command) == before
            assert "damaged" in command.notices[0]() and "Close" in command.trouble
        assert not list(save.parent.glob("*damaged*"))
        assert contents(game) == before


def test_a_repair_made_beside_a_running_game_never_replaces_its_later_holes(saved):
    save, before = saved
    spoil_hole(save, before[0][5])
    with Store(save.parent) as game, Store(save.parent, exclusive=False) as command:
        assert contents(command) == before
        game.merge([played(999)])
        game.close()
    with Store(save.parent) as store:
        assert store.records() == [*before[0], played(999)]


def page_of(path, name):
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return (db.execute(query, (name,)).fetchone()[0] - 1) * PAGE


def flip(path, place, bit=0):
    overwrite(path, place, bytes([path.read_bytes()[place] ^ 1 << bit]))


def daily_view(store):
    attempted = store.daily_attempted(date(2020, 1, 1))
    return store.counted_days(), attempted, store.kinds(), contents(store)


@pytest.fixture
def small(store):
    """A closed save whose every table and index fits in one page."""
    furnish(store, 0)
    store.merge([daily(date(2027, 3, 1))])
    before = daily_view(store)
    store.close()
    return store.folder / SAVE_NAME, before


@pytest.mark.parametrize(
    ("place", "bit"), [(63, 0), (63, 1), (63, 2), (63, 6), (60, 7), (71, 0), (71, 2), (68, 3)]
)
def test_a_flipped_bit_in_the_version_is_not_taken_for_a_newer_save(small, place, bit):
    save, before = small
    flip(save, place, bit)
    with Store(save.parent) as store:
        assert daily_view(store) == before


@pytest.mark.parametrize(
    ("part", "text"),
    [
        ("sqlite_autoindex_entries_1", b"day/2020-01-01"),
        ("live_entries", b"day/2020-01-01"),
        ("holes_by_day", b"2027-03-01"),
        ("records_by_kind", b"holes"),
    ],
)
def test_a_flipped_bit_in_an_attempt_or_a_streak_is_repaired(small, part, text):
    save, before = small
    start = page_of(save, part)
    flip(save, save.read_bytes().index(text, start, start + PAGE) + len(text) - 1, 1)
    with Store(save.parent) as store:
        assert daily_view(store) == before
        assert "restored from the backup" in store.notices[0]()


def test_a_backup_whose_count_is_garbled_still_follows_the_save(small):
    save, _ = small
    backup = save.with_name(BACKUP_NAME)
    flip(backup, backup.read_bytes().index(b"records", page_of(backup, "sqlite_sequence")) + 7, 6)
    with Store(save.parent) as store:
        store.merge([played(9)])
    save.unlink()
    with Store(save.parent) as store:
        assert played(9) in store.records()
