"""Backups that never shrink, private files, and waiting for the disk."""

import json
import os
import sqlite3
import sys
import threading
import tracemalloc
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import pytest

from game.engine.cards import DRAW
from game.engine.rules import Rules
from game.play.exports import WouldLoseError, erase_record, export_to
from game.play.imports import import_from
from game.storage import export_file, files, schema
from game.storage.errors import TransferError
from game.storage.store import Store
from game.work import finish
from tests.career.holes import NOON, played, round_game
from tests.storage.helpers import as_json, contents, furnish, history, posix_only, run_in_child


@pytest.mark.parametrize(
    "add",
    [
        lambda store: store.merge([played(2)]),
        lambda store: store.merge([replace(played(1), hints=1)]),
        lambda store: store.save_game("round", round_game()),
        lambda store: store.note_attempt(date(2020, 1, 1)),
        lambda store: store.save_settings({"rules": Rules.RELAXED}, NOON),
        lambda store: store.keep_unknown_field("weather", "3"),
    ],
    ids=["hole", "help", "game", "attempt", "setting", "unknown field"],
)
def test_an_export_replaces_only_one_that_it_holds_all_of(store, other, tmp_path, add):
    file = tmp_path / "golf.json"
    for each in (store, other):
        each.merge([played(1)])
    finish(export_to(store, file))
    add(store)
    finish(export_to(store, file))
    fuller = file.read_bytes()
    with pytest.raises(WouldLoseError, match="holds things that this save does not"):
        finish(export_to(other, file))
    assert file.read_bytes() == fuller
    finish(import_from(other, file))
    finish(export_to(other, file))
    assert file.read_bytes() == fuller


def test_a_game_may_be_played_on_undone_or_signed_but_not_left_behind(store, tmp_path):
    file, game = tmp_path / "golf.json", round_game()
    ahead = replace(game, hole=game.hole.redo())
    for each in (game, ahead, replace(ahead, hole=ahead.hole.undo())):
        store.save_game("round", each, each.signed_holes)
        finish(export_to(store, file))
    store.save_game("round", replace(game, hole=replace(game.hole, moves=())))
    with pytest.raises(WouldLoseError):
        finish(export_to(store, file))
    store.save_game("round", None, [ahead.record(NOON)])
    assert finish(export_to(store, file)) == 5


@pytest.mark.parametrize("text", ["My novel", '{"format": 99, "holes": []}', '{"format": 1, "ho'])
def test_any_other_file_is_replaced_only_by_force(store, tmp_path, text):
    file = tmp_path / "golf.json"
    file.write_text(text)
    with pytest.raises(WouldLoseError, match="not an export"):
        finish(export_to(store, file))
    assert file.read_text() == text
    finish(export_to(store, file, force=True))
    assert json.loads(file.read_text())["holes"] == []


def test_nothing_is_erased_unless_the_backup_reads_back(store):
    store.merge([replace(played(1), score=-16)])
    with pytest.raises(TransferError, match="cannot be read back"):
        finish(erase_record(store))
    assert store.has_records()


def erase_and_die(folder):
    store = Store(Path(folder))
    for _ in store.erase_up_to(store.last_cursor()):
        os._exit(0 if store.has_records() else 1)


def test_an_erase_that_is_killed_is_finished_at_the_next_launch(store):
    store.merge(history(300))
    store.close()
    run_in_child(erase_and_die, store.folder)
    with Store(store.folder) as store:
        assert not store.has_records()


def export_and_die(folder, file):
    for _ in export_to(Store(Path(folder)), Path(file)):
        if list(Path(file).parent.glob("*.partial")):
            os._exit(0)
    raise AssertionError("no partial file was seen")


def test_what_a_killed_export_leaves_is_tidied(store, tmp_path):
    furnish(store)
    store.close()
    for folder in (tmp_path, store.folder):
        run_in_child(export_and_die, store.folder, folder / "a.json")
    [abandoned] = tmp_path.glob("*.partial")
    with Store(store.folder) as store:
        finish(export_to(store, tmp_path / "a.json"))
        assert abandoned.exists()  # it may belong to an export that is still running
        os.utime(abandoned, (0, 0))
        finish(export_to(store, tmp_path / "a.json"))
    assert not list(tmp_path.rglob("*.partial"))


@posix_only
def test_exports_and_the_data_folder_are_private(store, tmp_path):
    furnish(store)
    finish(export_to(store, tmp_path / "a.json"))
    made = (store.folder, tmp_path / "a.json", finish(erase_record(store)))
    assert [path.stat().st_mode & 0o077 for path in made] == [0, 0, 0]


@posix_only
def test_the_first_releases_erase_backup_is_made_private(tmp_path):
    old = tmp_path / "erased-record-1.json"
    old.touch(0o644)
    Store(tmp_path).close()
    assert old.stat().st_mode & 0o077 == 0


@pytest.fixture
def slow_disk(monkeypatch):
    """Each wait for the disk lasts until `done` is set, and notes the size of what it covered."""
    disk = SimpleNamespace(done=threading.Event(), sizes=[], error=None)

    def wait(descriptor):
        disk.sizes.append(os.fstat(descriptor).st_size)
        assert disk.done.wait(10)
        if disk.error:
            raise disk.error

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(os, "fsync", wait)
    yield disk
    disk.done.set()


def test_signing_waits_for_the_disk_while_play_goes_on(store, slow_disk):
    game, log = round_game(), store.folder / "save.sqlite3-wal"
    store.save_game("round", game)
    store.save_game("round", game, [played(1)])
    signed_at = log.stat().st_size
    store.save_game("round", replace(game, hole=game.hole.play(DRAW)))
    slow_disk.done.set()
    store.close()
    assert len(slow_disk.sizes) == 1 and slow_disk.sizes[0] >= signed_at


def test_a_disk_that_fails_the_wait_is_reported_until_it_works(store, slow_disk):
    slow_disk.error = OSError(5, "Input/output error")
    slow_disk.done.set()
    store.merge([played(1)])
    finish(store.reaching_disk())
    assert "failing" in store.trouble
    slow_disk.error = None
    store.flush()
    assert store.trouble is None


@posix_only
def test_on_macos_the_wait_reaches_past_the_drives_cache(tmp_path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda file, request: asked.append(request))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    with (tmp_path / "file").open("wb") as file:
        files.wait_for_disk(file)
    assert asked == [51]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\a b\s"), "file:////server/share/a%20b/s"),
        (PureWindowsPath(r"C:\Users\Zoë\s"), "file:///C:/Users/Zo%C3%AB/s"),
        (PurePosixPath("/home/caf\udce9/100%?/s"), "file:///home/caf%E9/100%25%3F/s"),
    ],
)
def test_sqlite_is_never_given_a_host(path, uri):
    assert schema.uri_of(path) == uri


@posix_only
def test_a_save_on_a_share_opens(store):
    """Here a path that starts with two slashes is local, and Windows would take it for a share."""
    furnish(store)
    store.close()
    share = PureWindowsPath(f"/{store.folder}/save.sqlite3")
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(f"{schema.uri_of(share)}?mode=ro", uri=True)) as db:
        assert db.execute("SELECT count(*) FROM records").fetchone() == (64,)


@pytest.mark.parametrize(
    ("item", "cause"), [(b"0,", "Entry 1 of “holes”"), (b"{},", "The limit is 400,000")]
)
def test_millions_of_tiny_items_take_little_more_memory_than_their_file(
    store, tmp_path, item, cause
):
    file = tmp_path / "tiny.json"
    file.write_bytes(b'{"format": 2, "holes": [' + item * 8_000_000 + b"0]}")
    tracemalloc.start()
    try:
        with pytest.raises(TransferError, match=cause):
            finish(import_from(store, file))
        assert tracemalloc.get_traced_memory()[1] < file.stat().st_size * 2
    finally:
        tracemalloc.stop()


def test_a_long_list_of_records_is_read_whole(store, tmp_path):
    holes = [json.dumps(as_json(played(deal))) + " " * 100_000 for deal in range(1, 101)]
    file = tmp_path / "roomy.json"
    file.write_text('{"format": 2, "holes": [' + ",".join(holes) + "]}")
    assert finish(import_from(store, file)).new_holes == 100


def test_too_many_records_are_refused_plainly(store, other, tmp_path, monkeypatch):
    furnish(store)
    finish(export_to(store, tmp_path / "a.json"))
    monkeypatch.setattr(export_file, "MAX_RECORDS", 50)
    with pytest.raises(TransferError, match="The limit is 50"):
        finish(import_from(other, tmp_path / "a.json"))
    assert contents(other) == ([], [], {}, [])
