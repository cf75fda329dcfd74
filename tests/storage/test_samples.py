"""What releases stored from format 2 on. The files in `formatN/` are never regenerated."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from typing import NamedTuple

import pytest

from game.career.rounds import scorecards_of
from game.formats.games import write_game
from game.play.identity import open_save
from game.play.imports import import_from
from game.play.players import Players
from game.settings import Speed
from game.storage.files import BACKUP_NAME, SAVE_NAME
from game.storage.store import Store
from game.work import finish
from tests.storage.helpers import PROJECT, stored_after


class Sample(NamedTuple):
    name: str
    results: dict[str, int]
    rounds: list[str]
    slots: list[str]

    @property
    def folder(self):
        return PROJECT / "tests" / "storage" / self.name

    @property
    def export(self):
        return json.loads((self.folder / "export.json").read_text())

    def restore(self, name, path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript((self.folder / name).read_text("utf-8"))
            db.execute("PRAGMA journal_mode = WAL")

    def assert_whole(self, store):
        """Every field of every result and waiting game is as that release exported it."""
        stored, export = stored_after(store, 0).records, self.export
        for kind, count in self.results.items():
            found = {each.id: each.json() for each in stored if each.kind == kind}
            assert found == {each["id"]: each for each in export[kind]} and len(found) == count
        assert all(each.record() for each in stored)
        rounds = [card.mode for card in scorecards_of(store.records()) if card.complete]
        assert rounds == self.rounds
        assert [game.slot for game in store.games()] == self.slots
        assert list(map(write_game, store.games())) == export["games"]
        settings = store.settings()
        assert (settings.four_colour, settings.speed, settings.language) == (True, Speed.FAST, "de")
        assert store.attempted_days() == [date(2027, 2, 28), date(2027, 3, 1)]
        assert store.notices == []


FORMAT_2 = Sample(
    "format2",
    {"holes": 22, "tournaments": 1, "arcade": 1, "dropped_lines": 1},
    ["round", "tour"],
    ["arcade", "daily", "daily-2027-03-01", "round", "single", "tour"],
)
# Of its Arcade games, one won all four trophies, one was lost, and one waits on the third hole.
FORMAT_3 = Sample(
    "format3",
    {"holes": 13, "tournaments": 1, "arcade": 2, "matches": 2, "dropped_lines": 1},
    ["round"],
    ["arcade", "daily", "daily-2027-03-01", "match", "round", "single"],
)
each_sample = pytest.mark.parametrize("sample", [FORMAT_2, FORMAT_3], ids=lambda each: each.name)


@each_sample
def test_a_save_is_read_as_it_is_and_then_opens_whole(sample, tmp_path):
    sample.restore("save.sql", tmp_path / SAVE_NAME)
    shutil.copy(tmp_path / SAVE_NAME, tmp_path / BACKUP_NAME)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with Store.reading(tmp_path) as store:
        sample.assert_whole(store)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    for _ in range(2):
        with Store(tmp_path) as store:
            sample.assert_whole(store)


@each_sample
def test_an_export_imports_whole(sample, store):
    finish(import_from(store, sample.folder / "export.json"))
    sample.assert_whole(store)


@pytest.mark.parametrize("older", [SAVE_NAME, BACKUP_NAME])
@each_sample
def test_what_that_release_erased_does_not_come_back_from_an_older_file(sample, tmp_path, older):
    for name in (SAVE_NAME, BACKUP_NAME):
        sample.restore("before-erase.sql" if name == older else "save.sql", tmp_path / name)
    with Store(tmp_path) as store:
        store.notices.clear()
        sample.assert_whole(store)


def test_a_player_of_format_3_keeps_their_name_id_and_account(tmp_path):
    FORMAT_3.restore("save.sql", tmp_path / SAVE_NAME)
    players = Players(tmp_path)
    with open_save(players, players.latest()) as store:
        who = store.identity()
    assert {"id": who.id, "name": who.name, "account": who.account.id} == FORMAT_3.export["player"]
    assert (players.latest().name, who.unclaimed) == ("Zoë", False)
