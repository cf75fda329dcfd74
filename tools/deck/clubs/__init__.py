"""The badges of Arcade's clubs. Each family's file draws its emblems, about 80 across."""

from game.engine.clubs import CLUBS
from tools.deck.clubs import bargains, cards, deck, hazards, jokers, runs
from tools.deck.clubs.badge import badge

_EMBLEMS = {
    id: emblem
    for family in (cards, runs, deck, jokers, hazards, bargains)
    for id, emblem in family.EMBLEMS.items()
}


def clubs() -> dict[str, str]:
    """The text of each club's file, by its id."""
    return {id: badge(club.family, _EMBLEMS[id]()) for id, club in CLUBS.items()}
