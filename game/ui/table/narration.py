"""The table in words: its prompts, and all of it for a player who cannot see it."""

from game.engine.cards import DRAW, RANKS, Move
from game.engine.position import Position
from game.language import tr, trn
from game.words import card_name, rank_name


def what_fits(position: Position) -> str:
    """What to do now, as a sentence."""
    ranks = [rank_name(rank) for rank in position.wanted_ranks]
    if not position.playable():
        return tr("Nothing fits. Draw a card.") if position.deck else tr("Nothing fits.")
    if len(ranks) == len(RANKS):
        return tr("Any card fits.")
    if len(ranks) == 1:
        # Translators: a rank is a number, or Ace, Jack, Queen or King.
        return tr("Play {rank}.", rank=ranks[0])
    # Translators: the two ranks that fit, as in "Play 10 or Queen."
    return tr("Play {lower} or {higher}.", lower=ranks[0], higher=ranks[1])


def pile(position: Position) -> str:
    left = trn("{n} card in the columns.", "{n} cards in the columns.", position.cards_left)
    top = tr("Pile: {card}.", card=card_name(position.top))
    return f"{top} {what_fits(position)} {deck(position)} {left}"


def deck(position: Position) -> str:
    return trn("{n} card in the deck.", "{n} cards in the deck.", len(position.deck))


def column(position: Position, index: int, most: int | None = None) -> str:
    """From the bottom card up, which is the order they can be played in."""
    ranks = [rank_name(card.rank) for card in reversed(position.columns[index])][:most]
    if not ranks:
        return tr("Column {column} is empty.", column=index + 1)
    return tr("Column {column}: {ranks}.", column=index + 1, ranks=", ".join(ranks))


def bottom_cards(position: Position) -> str:
    return " ".join(column(position, index, 1) for index in range(len(position.columns)))


def table(position: Position) -> str:
    return f"{pile(position)} {bottom_cards(position)}"


def place(position: Position, move: Move) -> str:
    if move is DRAW:
        return deck(position)
    card, number = card_name(move), (position.column_of(move) or 0) + 1
    if position.allows(move):
        return tr("{card}, column {column}, fits.", card=card, column=number)
    return tr("{card}, column {column}.", card=card, column=number)


def move_made(before: Position, move: Move, after: Position) -> str:
    if move is DRAW:
        return " ".join((tr("Drew: {card}.", card=card_name(after.top)), deck(after)))
    played, source = tr("Played: {card}.", card=card_name(move)), before.column_of(move)
    return played if source is None else f"{played} {column(after, source, 1)}"


def refusal(position: Position, move: Move) -> str:
    if move is DRAW:
        why = tr("The deck is empty.")
    elif move in position.available_in(position.column_of(move) or 0):
        why = tr("That card does not fit.")
    else:
        return tr("That card is covered. Only the bottom card of a column can be played.")
    return f"{why} {what_fits(position)}" if position.playable() else what_fits(position)


def score_cause(position: Position) -> str:
    if not position.is_clear:
        return trn("{n} card left.", "{n} cards left.", position.cards_left)
    if not position.deck:
        return tr("Every card cleared.")
    return trn(
        "Cleared with {n} card to spare.", "Cleared with {n} cards to spare.", len(position.deck)
    )
