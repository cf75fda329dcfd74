"""Nine holes against par."""

from collections.abc import Sequence

from game.engine.deals import next_deal

HOLES = 9
HOLE_PAR = 5
PAR = HOLES * HOLE_PAR
RIVALS = 7  # in a tournament


def round_deals(number: int) -> tuple[int, ...]:
    deals = [number]
    while len(deals) < HOLES:
        deals.append(next_deal(deals[-1]))
    return tuple(deals)


def to_par(scores: Sequence[int]) -> int:
    """Strokes over par for the holes played so far; negative is under."""
    return sum(scores) - HOLE_PAR * len(scores)


def makes_par(total: int) -> bool:
    return total <= PAR


def is_perfect(total: int) -> bool:
    return total <= 0
