"""The aces: one large pip, as a golf club's crest."""

from tools.deck.suits import pip


def ace(suit: str) -> str:
    return pip(suit, 125, 215, 150)
