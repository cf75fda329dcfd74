"""Looking at a save leaves its folder exactly as it was."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.files import StorageError
from game.storage.files import BACKUP_NAME, SAVE_NAME
from game.storage.store import Store
from tests.career.holes import played
from tests.storage.helpers import PROJECT, contents, furnish, run_in_child


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def looked_at(folder):
    before = files(folder)
    try:
        with Store.reading(folder) as store:
            return contents(store)
    finally:
        assert files(folder) == before


def test_a_closed_save_is_read_whole(store):
    furnish(store)
    before = contents(store)
    store.close()
    assert looked_at(store.folder) == before


def look_beside(folder):
    assert looked_at(Path(folder))[0] == [played(1)]


def test_a_running_game_is_read_up_to_its_latest_write_and_plays_on(store):
    store.merge([played(1)])
    run_in_child(look_beside, store.folder)
    with Store.reading(store.folder) as beside:
        store.merge([played(2)])
        assert (len(beside.records()), store.trouble) == (2, None)


def play_and_die(folder):
    store = Store(Path(folder))
    store.merge([played(1)])
    os._exit(0)


@pytest.mark.parametrize("index", ["kept", "lost"])
def test_the_log_of_a_killed_game_is_read(tmp_path, index):
    run_in_child(play_and_die, tmp_path)
    if index == "lost":
        (tmp_path / f"{SAVE_NAME}-shm").unlink()
    assert looked_at(tmp_path)[0] == [played(1)]


def test_a_save_in_format_1_is_read_and_not_upgraded(tmp_path):
    with closing(sqlite3.connect(tmp_path / SAVE_NAME)) as db:
        db.executescript((PROJECT / "tests/storage/format1/save.sql").read_text())
    found = looked_at(tmp_path)
    with Store(tmp_path) as store:
        assert found == contents(store) and len(found[0]) == 7


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"",
        lambda whole: b"not a save" * 99,
        lambda whole: whole.replace(b"draw", b"drew"),
        lambda whole: whole[:60] + b"\0\0\7\7" + whole[64:],
    ],
    ids=["empty", "rubbish", "rows", "newer"],
)
def test_a_save_that_cannot_be_read_is_refused_and_not_repaired(store, damage):
    furnish(store)
    store.close()
    for path in (store.folder / SAVE_NAME, store.folder / BACKUP_NAME):
        path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(StorageError, match=SAVE_NAME):
        looked_at(store.folder)


def test_a_player_who_has_not_played_has_an_empty_save_that_takes_no_writes(tmp_path):
    with Store.reading(tmp_path / "new") as store:
        assert store.records() == []
        with pytest.raises(sqlite3.ProgrammingError):
            store.set_note("a", "b")
    assert not (tmp_path / "new").exists()
