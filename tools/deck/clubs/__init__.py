"""The badges of Arcade's clubs."""

from game.engine.clubs import CLUBS
from game.ui.drawing.club_art import FAMILY_COLOURS
from tools.deck import props
from tools.deck.palette import IVORY
from tools.deck.svg import disc, document, place


def clubs() -> dict[str, str]:
    """The text of each club's file, by its id."""
    return {
        id: document(
            128,
            128,
            disc(64, 64, 58, IVORY),
            disc(64, 64, 54, FAMILY_COLOURS[club.family]),
            place(64, 64, place(0, 20, props.club("iron", 40), scale=0.8), turn=9 * index),
        )
        for index, (id, club) in enumerate(CLUBS.items())
    }
