import os
import sqlite3
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings

from game.career.merge import ConflictError, merge_records
from game.engine.rules import Rules
from game.formats.kinds import write_record
from game.play.exports import erase_record
from game.play.imports import import_from
from game.settings import Settings, Speed, Stamped
from game.storage.errors import AlreadyRunningError, FolderError, NewerSaveError
from game.storage.files import SAVE_NAME
from game.storage.store import Store
from game.work import finish
from tests.career.holes import NOON, daily, minute, played, round_game
from tests.career.test_merge import histories
from tests.engine.strategies import seeded
from tests.storage.helpers import contents, furnish, history, posix_only, run_in_child, stored_after

DAY = date(2027, 3, 1)


def test_a_new_save_is_empty(store):
    assert contents(store) == ([], [], {}, [])
    assert store.settings() == Settings()
    assert not (store.has_records() or store.notices or store.trouble)


@pytest.mark.parametrize("name", ["plain", "gölf 100% #1 'x'"])
def test_everything_comes_back(tmp_path, name):
    odd = "'; DROP TABLE holes; --\0\U0001f3cc"
    with Store(tmp_path / name) as store:
        furnish(store)
        store.cache_best_score(7, Rules.WRAP, 0)
        store.set_note(odd, odd)
        store.set_note("gone", "soon")
        store.set_note("gone", None)
    with Store(tmp_path / name) as store:
        assert store.records() == [*history(60), *round_game().signed_holes]
        assert store.games() == [round_game()]
        assert store.settings() == Settings(rules=Rules.NO_WRAP, volume=30)
        assert store.best_score(7, Rules.WRAP) == 0
        assert (store.best_score(7, Rules.WRAP), store.best_score(7, Rules.NO_WRAP)) == (0, None)
        assert (store.note(odd), store.note("gone"), store.notices) == (odd, None, [])
        assert store.record(history(60)[3].id) == history(60)[3]


@posix_only
def test_only_the_player_can_read_the_save(store):
    furnish(store)
    assert {file.stat().st_mode & 0o077 for file in store.folder.glob("*.sqlite3*")} == {0}


@settings(seeded, max_examples=30)
@given(a=histories, b=histories)
def test_the_store_follows_the_merge_rule(tmp_path_factory, a, b):
    with Store(tmp_path_factory.mktemp("merge")) as store:
        store.merge(a)
        assert store.records() == merge_records(a)
        assert store.merge(b) == len({hole.id for hole in b} - {hole.id for hole in a})
        assert store.records() == merge_records(a, b)


def test_a_conflict_merges_nothing(store):
    store.merge([played(2, id="same")])
    with pytest.raises(ConflictError):
        store.merge([played(1), played(3, id="same")])
    assert store.records() == [played(2, id="same")]


def test_dailies_are_found_by_date(store):
    practice = daily(date(2027, 2, 1), counted=False)
    store.merge([played(1), daily(DAY), practice])
    assert store.daily_records() == [practice, daily(DAY)]
    assert store.daily_records(DAY, DAY) == [daily(DAY)]
    assert store.counted_days() == {DAY}
    assert store.daily_attempted(DAY) and not store.daily_attempted(practice.daily)


def test_a_cursor_gives_only_what_is_new_or_changed_even_after_erasing(store):
    late, early = daily(DAY, "late", began=9), daily(DAY, "early")
    store.merge([late, played(1)])
    found, cursor = stored_after(store, 0)
    assert found == [write_record(late), write_record(played(1))]
    store.merge([late])
    assert stored_after(store, cursor) == ([], cursor)
    store.merge([early])
    changed, cursor = stored_after(store, cursor)
    assert [each.record() for each in changed] == [early, replace(late, counted=False)]
    finish(erase_record(store))
    store.merge([played(2)])
    assert stored_after(store, cursor).records == [write_record(played(2))]


def test_erasing_leaves_a_backup_that_imports(store):
    furnish(store)
    before = contents(store)
    store.cache_review(before[0][0].id, "verdicts")
    backup = finish(erase_record(store))
    assert store.review(before[0][0].id) is None
    assert contents(store) == ([], *before[1:])
    assert finish(erase_record(store)) != backup
    finish(import_from(store, backup))
    assert contents(store) == before


def test_a_transaction_is_all_or_nothing(store):
    with pytest.raises(KeyError), store.transaction():
        store.set_note("cursor", "5")
        with store.transaction():
            store.merge([played(1)])
        assert store.records() == [played(1)]
        raise KeyError
    store.merge([played(2)])
    assert (store.records(), store.note("cursor")) == ([played(2)], None)


def test_the_latest_setting_wins_and_the_devices_own_stay(store):
    store.save_settings({"speed": Speed.FAST, "outlook": True, "volume": 5}, NOON)
    theirs = {"speed": Stamped(Speed.SLOW, minute(1)), "outlook": Stamped(False, minute(-1))}
    device = {"volume": 9, "muted": True, "window": (900, 700), "full_screen": True}
    theirs |= {name: Stamped(value, minute(1)) for name, value in device.items()}
    assert store.merge_settings(theirs) and not store.merge_settings(theirs)
    assert store.settings() == Settings(speed=Speed.SLOW, outlook=True, volume=5)
    store.merge_settings(theirs, restore=True)
    assert store.settings() == Settings(speed=Speed.SLOW, outlook=True, volume=5, muted=True)


def test_a_new_choice_beats_one_from_a_clock_that_was_ahead(store):
    ahead = {"speed": Stamped(Speed.SLOW, minute(999))}
    store.merge_settings(ahead)
    store.save_settings({"speed": Speed.FAST}, NOON)
    store.merge_settings(ahead)
    assert store.settings().speed is Speed.FAST


def open_beside_a_running_game(folder):
    with pytest.raises(AlreadyRunningError, match="already running"):
        Store(Path(folder))
    with Store(Path(folder), exclusive=False) as beside:
        beside.merge([played(1)])


def test_a_second_game_is_refused_but_a_command_works_beside_the_first(store):
    assert store.records() == []
    run_in_child(open_beside_a_running_game, store.folder)
    store.merge([played(2)])
    assert (store.records(), store.trouble) == ([played(1), played(2)], None)


def test_a_folder_that_cannot_be_made_gets_a_plain_message(tmp_path):
    (tmp_path / "file").write_text("mine")
    for folder in (tmp_path / "file", tmp_path / "file" / "below"):
        with pytest.raises(FolderError, match="Games cannot be saved in"):
            Store(folder)
    assert (tmp_path / "file").read_text() == "mine"


def become_newer(path, killed):
    db = sqlite3.connect(path)
    db.execute("PRAGMA user_version = 99")
    if killed == "True":
        os._exit(0)  # the new version is then only in the log
    db.close()


@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize("exclusive", [False, True])
def test_a_newer_save_is_left_untouched(store, exclusive, killed):
    def files():
        found = store.folder.iterdir()
        return {file.name: file.read_bytes() for file in found if not file.name.endswith("-shm")}

    furnish(store)
    store.close()
    run_in_child(become_newer, store.folder / SAVE_NAME, killed)
    before = files()
    with pytest.raises(NewerSaveError, match="newer Golf Solitaire"):
        Store(store.folder, exclusive=exclusive)
    assert files() == before


def test_players_who_pick_no_face_differ_and_a_picked_one_stays(store):
    def face_of(id):
        store.change_identity(id=id)
        return store.settings().face

    ids = [f"{number:032x}" for number in range(20)]
    faces = [face_of(id) for id in ids]
    assert len(set(faces)) > 8 and faces == [face_of(id) for id in ids]
    store.save_settings({"face": 0}, datetime(2027, 3, 14, tzinfo=UTC))
    assert {face_of(id) for id in ids} == {0}
