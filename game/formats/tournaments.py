"""Finished tournaments as a kind of record."""

from game.career.tournaments import Tournament, merge_tournament
from game.codec.kind import Kind

TOURNAMENTS = Kind("tournaments", Tournament, merge_tournament, lambda one: (one.finished, one.id))
