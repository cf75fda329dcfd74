"""Cards and moves, and how they are written: ``TH``, ``AS``, ``draw``."""

from enum import Enum
from typing import Final, NamedTuple

ACE, JACK, KING = 1, 11, 13
RANKS = range(ACE, KING + 1)
SUITS = "CDHS"
_RANK_LETTERS = "A23456789TJQK"


class Card(NamedTuple):
    rank: int
    suit: str

    @property
    def is_red(self) -> bool:
        return self.suit in "DH"

    def __str__(self) -> str:
        if self == JOKER:
            return "joker"
        return _RANK_LETTERS[self.rank - 1] + self.suit


class Draw(Enum):
    DRAW = "draw"

    def __str__(self) -> str:
        return "draw"


DRAW: Final = Draw.DRAW
JOKER: Final = Card(0, "*")  # Arcade's wild card, which is not in the pack
Move = Card | Draw

PACK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
MOVES: tuple[Move, ...] = (*PACK, DRAW, JOKER)
_MOVES = {str(move).upper(): move for move in MOVES}


class MalformedMoveError(ValueError):
    """The text names neither a card nor a draw."""


def parse_move(text: str) -> Move:
    """Read a move in any letter case: ``th`` and ``10H`` are the ten of hearts."""
    try:
        return _MOVES[text.strip().upper().replace("10", "T")]
    except KeyError:
        raise MalformedMoveError(f"{text[:20]!r} is not a card or 'draw'") from None
