"""A lived-in save, and child processes to put it through real trouble."""

import multiprocessing
import os
import traceback
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from benchmarks.history import plausible_holes
from game.engine.rules import Rules
from game.formats.kinds import write_record
from game.storage.store import Page
from tests.career.holes import NOON, round_game

PROJECT = Path(__file__).parents[2]
posix_only = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and POSIX limits")
history = cache(lambda holes: plausible_holes(holes, NOON))


def as_json(record):
    return write_record(record).json()


def furnish(store, holes=60):
    store.merge(history(holes))
    game = round_game()
    store.save_game("round", game, game.signed_holes)
    store.save_settings({"rules": Rules.NO_WRAP, "volume": 30}, NOON)
    store.note_attempt(date(2020, 1, 1))


def contents(store):
    """Everything that an export carries."""
    return store.records(), store.games(), store.stamped_settings(), store.attempted_days()


def run_in_child(function, *args):
    """Call a test module's function in a new process, which must succeed."""
    # A fork server loads the game once. A plain fork would inherit this process's SQLite locks.
    context = multiprocessing.get_context("forkserver" if hasattr(os, "fork") else "spawn")
    context.set_forkserver_preload([__name__, "game.play.imports", "game.play.session"])
    faults = context.SimpleQueue()  # a child that may not write files has no standard error
    child = context.Process(target=_call, args=(function, list(map(str, args)), faults))
    child.start()
    child.join()
    assert faults.empty(), faults.get()
    assert child.exitcode == 0


def _call(function, args, faults):
    try:
        function(*args)
    except BaseException:
        faults.put(traceback.format_exc()[-2000:])  # more might fill the pipe, and never return


def limit_files_to(size):
    """Writes past that many bytes fail, as on a full disk, for root too. None lifts the limit."""
    import resource

    hard = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    resource.setrlimit(resource.RLIMIT_FSIZE, (hard if size is None else size, hard))


def stored_after(store, cursor):
    """All the pages as one."""
    pages = [Page([], cursor), *store.stored_pages(cursor)]
    return Page([each for page in pages for each in page.records], pages[-1].cursor)
