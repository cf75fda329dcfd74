"""The hint: the longest run on the table. It never looks at the deck's order."""

from game.engine.cards import DRAW, Card, Move
from game.engine.position import Position


def longest_run(position: Position) -> tuple[Card, ...]:
    """The most cards playable without a draw. Ties: the taller column, then the left one."""
    best: tuple[Card, ...] = ()
    columns = position.columns
    for column in sorted(range(len(columns)), key=lambda index: -len(columns[index])):
        for card in position.playable_in(column):
            best = max(best, (card, *longest_run(position.play(card))), key=len)
    return best


def hint(position: Position) -> Move | None:
    """The first card of the longest run, else the deck; None once the hole is over."""
    if position.is_over:
        return None
    run = longest_run(position)
    return run[0] if run else DRAW
