"""One hole, shared by its deal number."""

from game.modes.terms import Terms


class Single(Terms):
    """A single hole is played on the default terms."""
