"""Disks that really refuse, and a process that is really killed."""

import os
import random
import signal
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.engine.round import round_deals
from game.engine.rules import Rules
from game.files import StorageError
from game.formats.kinds import write_record
from game.formats.upgrades import FORMAT
from game.modes.round import Round
from game.play.exports import erase_record, export_to
from game.play.imports import import_from
from game.play.session import Session
from game.storage.errors import FolderError
from game.storage.files import BACKUP_NAME, SAVE_NAME
from game.storage.schema import stored_version
from game.storage.store import Store
from game.work import finish
from tests.career.holes import NOON, Clock, finished, played, round_game
from tests.engine.strategies import legal_moves
from tests.storage.helpers import (
    contents,
    furnish,
    limit_files_to,
    posix_only,
    run_in_child,
    stored_after,
)

KILLS = 60


def play_on_a_full_disk(folder, ending):
    with Store(Path(folder)) as store:
        session = Session(store, Clock())
        cursor = stored_after(store, 0).cursor
        limit_files_to(0)
        game = session.waiting()[0]
        for move in game.hole.undone:
            game = session.update(game, game.hole.play(move))
        record, game = session.sign(game)
        session.change_settings(volume=1)
        assert "cannot be saved" in store.trouble and "full" in store.trouble
        assert (session.waiting(), store.record(record.id)) == ([game], record)
        assert stored_after(store, cursor).records == []
        with pytest.raises(StorageError):
            finish(erase_record(store))
        limit_files_to(None)
        if ending == "move":
            session.update(game, game.hole)
            assert store.trouble is None
            assert stored_after(store, cursor).records == [write_record(record)]
            os._exit(0)


@posix_only
@pytest.mark.parametrize("ending", ["move", "close"])
def test_play_goes_on_through_a_full_disk_and_is_saved_once_there_is_room(store, ending):
    furnish(store)
    store.close()
    run_in_child(play_on_a_full_disk, store.folder, ending)
    with Store(store.folder) as store:
        [game] = store.games()
        assert (
            game.hole_number == 6 and game.signed_holes[-1].moves == finished(5, Rules.WRAP).moves
        )
        assert (len(store.records()), store.settings().volume, store.notices) == (65, 1, [])


def transfer_on_a_full_disk(folder, file):
    file = Path(file)
    before = file.read_bytes()
    with Store(Path(folder)) as store:
        limit_files_to(1000)
        with pytest.raises(StorageError, match="import is unfinished"):
            finish(import_from(store, file))
        with pytest.raises(StorageError, match="Cannot export"):
            finish(export_to(store, file))
    assert file.read_bytes() == before and not list(file.parent.glob("*partial"))


@posix_only
def test_a_full_disk_fails_an_import_and_leaves_an_old_export_whole(store, other, tmp_path):
    furnish(store)
    finish(export_to(store, tmp_path / "export.json"))
    other.close()
    run_in_child(transfer_on_a_full_disk, other.folder, tmp_path / "export.json")


def launch_unable_to_write(folder, how):
    if how == "full":
        limit_files_to(0)
    elif os.getuid() == 0:
        os.setuid(65534)  # root may write anywhere
    with pytest.raises(FolderError, match="Games cannot be saved"):
        Store(Path(folder))
    with Store(Path(folder), exclusive=False) as store:
        assert store.games() == [round_game()] and len(store.records()) == 64


@posix_only
@pytest.mark.parametrize("how", ["full", "read-only"])
def test_an_unwritable_folder_stops_the_game_but_can_still_be_exported(how):
    with TemporaryDirectory() as name:  # pytest's own folder is closed to other users
        folder = Path(name)
        with Store(folder) as store:
            furnish(store)
        before = (folder / SAVE_NAME).read_bytes()
        if how == "read-only":
            for path in (*folder.iterdir(), folder):
                path.chmod(0o555)
        run_in_child(launch_unable_to_write, folder, how)
        assert (folder / SAVE_NAME).read_bytes() == before


def find_damage_on_a_full_disk(folder):
    with Store(Path(folder)) as store:
        limit_files_to(0)
        store.merge([played(999)])
        assert len(store.records()) == 65 and store.trouble and store.notices
        store.merge([played(998)])
        limit_files_to(None)


@posix_only
def test_damage_and_a_full_disk_at_once_lose_nothing(store):
    furnish(store)
    before = store.records()
    store.close()
    save = store.folder / SAVE_NAME
    save.write_bytes(save.read_bytes().replace(b"draw", b"drew"))
    run_in_child(find_damage_on_a_full_disk, store.folder)
    with Store(store.folder) as store:
        assert store.records() == [*before, played(998), played(999)]


def test_a_write_waits_in_memory_while_another_program_holds_the_save(store):
    with closing(sqlite3.connect(store.folder / SAVE_NAME)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        furnish(store)
        assert "Another program" in store.trouble
        before = contents(store)
    store.flush()
    assert store.trouble is None
    with Store(store.folder, exclusive=False) as beside:
        assert contents(beside) == before


def save_and_die(folder):
    Store(Path(folder)).set_note("last", "words")
    os._exit(0)


@pytest.mark.parametrize("name", [SAVE_NAME, BACKUP_NAME])
@pytest.mark.parametrize(
    "spoil",
    [lambda log: log[:32], lambda log: b"?" + log[1:], lambda log: log[:11] + b"?" + log[12:]],
    ids=["killed after the header", "garbled magic number", "garbled page size"],
)
def test_a_log_with_nothing_to_read_does_not_lock_the_player_out(store, name, spoil):
    furnish(store)
    before = contents(store)
    store.close()
    run_in_child(save_and_die, store.folder)
    log = store.folder / f"{name}-wal"
    log.write_bytes(spoil(log.read_bytes()))
    assert stored_version(store.folder / name) == FORMAT
    with Store(store.folder) as store:
        assert (contents(store), store.note("last"), store.trouble) == (before, "words", None)


def act(session, step):
    """One action of an endless run of rounds, decided by the saved state and its number."""
    chance = random.Random(step)
    session.clock.now = NOON.replace(microsecond=step)
    game = session.waiting_in("round")
    if not game:
        game = Round.new(session.now(), step, round_deals(step), Rules.WRAP)
        session.begin(replace(game, id=str(step)))
    elif game.hole.position.is_over:
        session.sign(game)
    elif chance.random() < 0.1:
        session.update(game, game.hole.undo())
    else:
        session.update(game, game.hole.play(chance.choice(legal_moves(game.hole.position))))


def play_until_killed(folder, first, acknowledge):
    try:
        session = Session(Store(folder), Clock())
        for step in count(first):
            act(session, step)
            os.write(acknowledge, b".")
    finally:
        os._exit(1)


@posix_only
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_no_acknowledged_move_is_lost_in_sixty_kills(tmp_path, other):
    chance, folder, done = random.Random(2), tmp_path / "killed", 0
    twin = Session(other, Clock())  # plays the same actions, and is never killed
    for kill in range(KILLS):
        listen, acknowledge = os.pipe()
        child = os.fork()
        if not child:
            play_until_killed(folder, done + 1, acknowledge)
        os.close(acknowledge)
        with os.fdopen(listen, "rb") as pipe:
            # One kill in four is not held back, and so tends to fall during the launch.
            heard = pipe.read(chance.randint(1, 20) if kill % 4 else 0)
            time.sleep(chance.uniform(0, 0.004))
            os.kill(child, signal.SIGKILL)
            assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
            heard += pipe.read()
        for _ in heard:
            done += 1
            act(twin, done)
        with Store(folder) as store:
            found = contents(store)
            assert (store.notices, store.trouble) == ([], None)
        if found != contents(other):  # it was killed between saving and saying so
            done += 1
            act(twin, done)
        assert found == contents(other)
    assert len(other.records()) > 3
