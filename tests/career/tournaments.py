"""Finished tournaments for tests."""

from dataclasses import replace

from game.career.tournaments import Division, RivalScores, Tournament
from game.engine.rules import Rules
from tests.career.holes import minute

NAMES = ("Pip", "Juno", "Rocco", "Archie", "Agatha", "Marina", "Rosa")


def rivals_with(best):
    """Level until the last hole, after which their totals run up from `best`."""
    return tuple(RivalScores(name, (0,) * 8 + (best + n,)) for n, name in enumerate(NAMES))


def finished(number, division=Division.CLUB, won=False, unaided=True, repeat=False):
    scores = (1,) * 9 if won else (3,) * 9
    details = rivals_with(21), minute(number), unaided, repeat, minute(number)
    return Tournament(f"round {number}", int(number), Rules.WRAP, division, scores, *details)


def world_cup():
    """Won unaided, against rivals who play in it."""
    names = ("Magnus", "Otto", "Juno", "Rocco", "Agatha", "Marina", "Hugo")
    rivals = tuple(RivalScores(name, (2 + n,) * 9) for n, name in enumerate(names))
    return replace(finished(1, Division.WORLD, won=True), rivals=rivals)
