"""What the first release stored. The files in `format1/` are never regenerated."""

import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.formats.upgrades import FORMAT
from game.play.identity import open_save
from game.play.imports import import_from
from game.play.players import Players
from game.storage import repair
from game.storage.files import BACKUP_NAME, SAVE_NAME, take_lock
from game.storage.schema import stored_version
from game.storage.store import Store
from game.work import finish
from tests.career.holes import played
from tests.storage.helpers import PROJECT, contents, run_in_child, stored_after

SAMPLES = PROJECT / "tests" / "storage" / "format1"


@pytest.fixture
def old(tmp_path):
    """A data folder as the first release left it."""
    folder = tmp_path / "old"
    folder.mkdir()
    with closing(sqlite3.connect(folder / SAVE_NAME)) as db:
        db.executescript((SAMPLES / "save.sql").read_text())
        db.execute("PRAGMA journal_mode = WAL")
    shutil.copy(folder / SAVE_NAME, folder / BACKUP_NAME)
    return folder


@pytest.fixture
def expected(store):
    assert finish(import_from(store, SAMPLES / "export.json")).new_holes == 7
    return contents(store), sorted(finish(store.digests()))


def opened(folder):
    with Store(folder) as store:
        return (contents(store), sorted(finish(store.digests()))), store.notices


def test_a_save_opens_with_the_same_contents_as_its_export(old, expected):
    assert opened(old) == (expected, [])
    records, [game], *_ = expected[0]
    assert [each.mode for each in records] == ["daily"] * 2 + ["round"] * 4 + ["single"]
    assert (game.hole_number, game.hole.undos, len(game.hole.undone)) == (5, 2, 2)
    assert stored_version(old / SAVE_NAME) == stored_version(old / BACKUP_NAME) == FORMAT


def test_copies_that_are_upgraded_apart_are_still_one_players(old, tmp_path):
    copy = shutil.copytree(old, tmp_path / "copy")
    for folder, deal in ((old, 901), (copy, 902)):
        with open_save(Players(folder), Players(folder).latest()) as store:
            store.merge([played(deal)])
    shutil.copy(copy / SAVE_NAME, old)
    with Store(old) as store:
        assert {901, 902} < {record.deal for record in store.records()}


def test_a_cursor_from_before_the_upgrade_still_holds(old):
    with Store(old) as store:
        assert [each.record().deal for each in stored_after(store, 6).records] == [617]


@pytest.mark.parametrize("damage", ["missing", "row", "version"])
def test_a_damaged_save_is_rebuilt_and_upgraded(old, expected, damage):
    save = old / SAVE_NAME
    whole = save.read_bytes()
    spoiled = {
        "missing": b"",
        "row": whole.replace(b"draw", b"drew", 1),
        "version": whole[:63] + b"\3" + whole[64:],
    }
    save.write_bytes(spoiled[damage])
    found, [notice] = opened(old)
    assert found == expected and "restored from the backup" in notice()


def upgrade_and_die(folder, before):
    replace_file = repair._replace

    def dying(file, *rest):
        if file.path.name == before:
            os._exit(0)
        return replace_file(file, *rest)

    repair._replace = dying
    Store(Path(folder))
    raise AssertionError("that file was not replaced")


@pytest.mark.parametrize(("before", "versions"), [(SAVE_NAME, (1, 1)), (BACKUP_NAME, (FORMAT, 1))])
def test_an_upgrade_killed_part_way_is_done_again(old, expected, before, versions):
    run_in_child(upgrade_and_die, old, before)
    assert (stored_version(old / SAVE_NAME), stored_version(old / BACKUP_NAME)) == versions
    assert opened(old) == (expected, [])
    (old / SAVE_NAME).unlink()
    assert opened(old)[0] == expected


def test_an_upgrade_tells_how_far_it_is_and_only_once(old, monkeypatch):
    monkeypatch.setattr(repair, "_PAGE", 1)
    first, second = [], []
    for told in (first, second):
        Store(old, upgrading=told.append).close()
    assert len(first) > 10 and first == sorted(set(first)) and first[-1] == 1
    assert second == []


def test_a_command_does_not_upgrade_the_save_of_a_running_game(old):
    with closing(take_lock(old, "")), Store(old, exclusive=False) as command:
        assert len(command.records()) == 7 and "Close Golf" in command.trouble
    assert stored_version(old / SAVE_NAME) == 1


def test_waiting_games_of_every_mode_and_a_clock_at_1970_open_whole(tmp_path, store):
    with closing(sqlite3.connect(tmp_path / SAVE_NAME)) as db:
        db.executescript((SAMPLES / "modes.sql").read_text())
    finish(import_from(store, SAMPLES / "modes.json"))
    with Store(tmp_path) as opened:
        assert (opened.records(), opened.games()) == (store.records(), store.games())
        assert opened.settings() == replace(store.settings(), window=(900, 700))
    assert [game.slot for game in store.games()] == ["daily", "daily-2027-03-01", "single", "tour"]
    holes = [(hole.mode, hole.signed.year) for hole in store.records()]
    assert holes == [("single", 1970), ("tour", 2027)]
