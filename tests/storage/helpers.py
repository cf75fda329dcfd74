"""A lived-in save, and child processes to put it through real trouble."""

import os
import subprocess
import sys
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from benchmarks.history import plausible_holes
from game.engine.rules import Rules
from game.formats.kinds import write_record
from tests.career.holes import NOON, round_game

PROJECT = Path(__file__).parents[2]
posix_only = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and POSIX limits")
history = cache(lambda holes: plausible_holes(holes, NOON))


def as_json(record):
    return write_record(record).json()


def furnish(store, holes=60):
    store.merge(history(holes))
    game = round_game()
    store.save_game("round", game, game.card)
    store.save_settings({"rules": Rules.NO_WRAP, "volume": 30}, NOON)
    store.note_attempt(date(2020, 1, 1))


def contents(store):
    """Everything that an export carries."""
    return store.records(), store.games(), store.stamped_settings(), store.attempted_days()


def run_in_child(function, *args):
    """Call a test module's function in a new process, which must succeed."""
    call = f"from {function.__module__} import {function.__name__} as f; f(*{list(map(str, args))})"
    done = subprocess.run([sys.executable, "-c", call], cwd=PROJECT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def limit_files_to(size):
    """Writes past that many bytes fail, as on a full disk, for root too. None lifts the limit."""
    import resource

    hard = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    resource.setrlimit(resource.RLIMIT_FSIZE, (hard if size is None else size, hard))
