"""Trying other moves from a position in a review. Nothing is saved or recorded."""

from game.modes.terms import Terms


class Practice(Terms):
    saved = False
