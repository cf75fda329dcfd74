"""The table in words, for a player who cannot see it."""

from game.engine.cards import DRAW, Move
from game.engine.position import Position
from game.engine.round import HOLE_PAR
from game.words import against_par, card_name, count, rank_name, signed, what_fits


def pile(position: Position) -> str:
    return (
        f"Pile: {card_name(position.top)}. {what_fits(position)}. "
        f"{len(position.deck)} in the deck, {position.cards_left} in the columns."
    )


def column(position: Position, index: int) -> str:
    """From the bottom card up, which is the order they can be played in."""
    ranks = ", then ".join(rank_name(card.rank) for card in reversed(position.columns[index]))
    return f"Column {index + 1}: {ranks or 'empty'}."


def bottom_cards(position: Position) -> str:
    return " ".join(
        f"Column {number}: {rank_name(cards[-1].rank) if cards else 'empty'}."
        for number, cards in enumerate(position.columns, 1)
    )


def place(position: Position, move: Move) -> str:
    if move is DRAW:
        return f"Deck, {count(len(position.deck), 'card')}."
    fits = ", fits" if position.allows(move) else ""
    return f"{card_name(move)}, column {(position.column_of(move) or 0) + 1}{fits}."


def move_made(before: Position, move: Move, after: Position) -> str:
    if move is DRAW:
        return f"Drew {card_name(after.top)}. {len(after.deck)} in the deck."
    cards = after.columns[before.column_of(move) or 0]
    uncovered = f"{rank_name(cards[-1].rank)} is at the bottom" if cards else "Column empty"
    return f"Played {card_name(move)}. {uncovered}."


def refusal(position: Position, move: Move) -> str:
    if move is DRAW:
        return f"The deck is empty. {what_fits(position)}."
    if move not in position.available_in(position.column_of(move) or 0):
        return "That card is covered. Only the bottom card of a column can be played."
    return f"The {rank_name(move.rank)} does not fit. {what_fits(position)}."


def result_detail(position: Position) -> str:
    if position.is_clear:
        cause = f"{count(len(position.deck), 'card')} to spare"
    else:
        cause = f"{count(position.cards_left, 'card')} left"
    return f"{cause} · {against_par(position.score - HOLE_PAR).lower()} par"


def result(position: Position) -> str:
    ending = "Cleared!" if position.is_clear else "No more moves."
    return f"{ending} Score {signed(position.score)}, {result_detail(position)}."
