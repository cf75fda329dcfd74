"""How cards, scores and counts are put into words, on screen and aloud."""

from game.engine.cards import Card
from game.engine.position import Position

_RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def rank_name(rank: int) -> str:
    return _RANK_NAMES.get(rank, str(rank))


def rank_index(rank: int) -> str:
    """The rank as it is printed on a card."""
    return _RANK_NAMES[rank][0] if rank in _RANK_NAMES else str(rank)


def a_rank(rank: int) -> str:
    return f"{'an' if rank in (1, 8) else 'a'} {rank_name(rank)}"


def card_name(card: Card) -> str:
    return f"{rank_name(card.rank)} of {_SUIT_NAMES[card.suit]}"


def signed(score: int) -> str:
    """A score with a real minus sign."""
    return str(score).replace("-", "−")


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def figure(number: int, noun: str, rest: str = "") -> tuple[str, str]:
    """A number and its caption, such as ``1`` and ``card left``."""
    value, _, nouns = count(number, noun).partition(" ")
    return value, f"{nouns} {rest}".strip()


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number:,}{endings.get(number % 10, 'th')}"


def against_par(strokes_over: int) -> str:
    """``7 under``, ``Level`` or ``2 over``; "par" may follow each."""
    if not strokes_over:
        return "Level"
    return f"{abs(strokes_over)} {'over' if strokes_over > 0 else 'under'}"


def what_fits(position: Position) -> str:
    ranks = position.wanted_ranks
    if not ranks:
        return f"Nothing goes on {a_rank(position.top.rank)}"
    return " or ".join([f"Play {a_rank(ranks[0])}", *map(rank_name, ranks[1:])])
