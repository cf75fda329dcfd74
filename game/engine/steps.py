"""The columns in a form that is quick to search: a set of cards is an integer, a bit for each."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import PACK, RANKS, Card
from game.engine.rules import Rules, fitting_ranks

ALL_CARDS = (1 << len(PACK)) - 1


class Step(NamedTuple):
    """`card` is available when ``cards & needs == bit``: it is there and its blocker is not."""

    card: Card
    bit: int
    needs: int
    covers: int  # how many cards wait for this one


def steps_by_top(rules: Rules, columns: Sequence[Sequence[Card]]) -> dict[int, list[Step]]:
    """For each rank on the pile, the cards that fit it."""
    if rules is Rules.RELAXED:
        # Cards of one rank are interchangeable, so they may as well be taken in a fixed order.
        cards = [card for column in columns for card in column]
        columns = [[card for card in cards if card.rank == rank] for rank in RANKS]
    by_rank: dict[int, list[Step]] = {rank: [] for rank in RANKS}
    bit = 1
    for column in columns:
        for covers, card in enumerate(column):
            blocker = 0 if covers == len(column) - 1 else bit << 1
            by_rank[card.rank].append(Step(card, bit, bit | blocker, covers))
            bit <<= 1
    return {
        top: [step for rank in fitting_ranks(rules, top) for step in by_rank[rank]] for top in RANKS
    }
