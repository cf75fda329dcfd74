"""The real pro takes seconds over a hole, which tests of other things need not wait for."""

from game.ai.pro import Rating
from game.engine.cards import DRAW


def by_column_height(view):
    """Rates a card by the height of its column, and a draw as the worst move."""
    heights = {card: len(column) for column in view.columns for card in column}
    worths = {move: heights.get(move, 0) for move in view.moves()}
    yield
    return tuple(
        Rating(move, (max(worths.values()) - worths[move]) / 2, () if move is DRAW else (move,))
        for move in sorted(worths, key=worths.get, reverse=True)
    )
