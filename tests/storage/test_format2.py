"""What the second release stored. The files in `format2/` are never regenerated."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from game.career.rounds import scorecards_of
from game.formats.games import write_game
from game.play.imports import import_from
from game.settings import Speed
from game.storage.files import BACKUP_NAME, SAVE_NAME
from game.storage.store import Store
from game.work import finish
from tests.storage.helpers import PROJECT, stored_after

SAMPLES = PROJECT / "tests" / "storage" / "format2"
EXPORT = json.loads((SAMPLES / "export.json").read_text())
RESULTS = {"holes": 22, "tournaments": 1, "arcade": 1, "dropped_lines": 1}
SLOTS = ["arcade", "daily", "daily-2027-03-01", "round", "single", "tour"]


def restore(name, path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript((SAMPLES / name).read_text("utf-8"))
        db.execute("PRAGMA journal_mode = WAL")


def assert_whole(store):
    """Every field of every result and waiting game is as that release exported it."""
    stored = stored_after(store, 0).records
    for kind, count in RESULTS.items():
        found = {each.id: each.json() for each in stored if each.kind == kind}
        assert found == {each["id"]: each for each in EXPORT[kind]} and len(found) == count
    assert all(each.record() for each in stored)
    assert [card.mode for card in scorecards_of(store.records()) if card.complete] == [
        "round",
        "tour",
    ]
    assert [game.slot for game in store.games()] == SLOTS
    assert list(map(write_game, store.games())) == EXPORT["games"]
    settings = store.settings()
    assert (settings.four_colour, settings.speed, settings.language) == (True, Speed.FAST, "de")
    assert store.attempted_days() == [date(2027, 2, 28), date(2027, 3, 1)]
    assert store.notices == []


def test_a_save_is_read_as_it_is_and_then_opens_whole(tmp_path):
    restore("save.sql", tmp_path / SAVE_NAME)
    shutil.copy(tmp_path / SAVE_NAME, tmp_path / BACKUP_NAME)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with Store.reading(tmp_path) as store:
        assert_whole(store)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    for _ in range(2):
        with Store(tmp_path) as store:
            assert_whole(store)


def test_an_export_imports_whole(store):
    finish(import_from(store, SAMPLES / "export.json"))
    assert_whole(store)


@pytest.mark.parametrize("older", [SAVE_NAME, BACKUP_NAME])
def test_what_that_release_erased_does_not_come_back_from_an_older_file(tmp_path, older):
    for name in (SAVE_NAME, BACKUP_NAME):
        restore("before-erase.sql" if name == older else "save.sql", tmp_path / name)
    with Store(tmp_path) as store:
        store.notices.clear()
        assert_whole(store)
