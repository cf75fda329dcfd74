"""The court cards."""

from tools.deck.palette import GOLD, SAND
from tools.deck.suits import pip
from tools.deck.svg import paper, place, rounded, shape


def court(rank: str, suit: str) -> str:
    window = rounded(16, 104, 218, 230, 10)
    crown = place(
        125,
        170,
        shape("M-40 0V-40L-20-20L0-45L20-20L40-40V0Z", GOLD),
        scale=0.6 + 0.3 * "JQK".index(rank),
    )
    return shape(window, SAND) + crown + pip(suit, 125, 245, 110) + paper(window)
