"""The card backs."""

from tools.deck.palette import CORAL, FAIRWAY, NAVY, RED
from tools.deck.svg import document, paper, rounded, shape

BACKS = {"argyle": NAVY, "sunset": CORAL, "fairway": FAIRWAY, "clubs": RED}


def back(name: str) -> str:
    window = rounded(13, 13, 224, 324, 10)
    return document(250, 350, shape(window, BACKS[name]), paper(window))
