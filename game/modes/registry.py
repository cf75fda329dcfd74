"""Every mode, by its name. One that is listed here is saved, exported, imported and synced."""

from game.modes.arcade import Arcade
from game.modes.daily import Daily
from game.modes.game import Counts, Game
from game.modes.match import Match
from game.modes.practice import Practice
from game.modes.round import Round
from game.modes.single import Single
from game.modes.tour import Tour

MODES: dict[str, type[Game]] = {
    each.mode: each for each in (Single, Round, Tour, Daily, Arcade, Match, Practice)
}


def modes_counting_for(what: Counts) -> frozenset[str]:
    return frozenset(name for name, mode in MODES.items() if what in mode.counts_for)
