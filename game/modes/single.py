"""One hole, shared by its deal number."""

from game.language import later
from game.modes.game import Game


class Single(Game):
    mode = "single"
    label = later("Single hole")
    flag = "deal"
