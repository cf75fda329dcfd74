"""Nine holes from a round number, against par and a field of computer rivals."""

from game.engine.round import HOLES
from game.modes.terms import Terms


class Round(Terms):
    holes = HOLES
    scorecard = True
    has_rivals = True
