"""The table in words: its prompts, and all of it for a player who cannot see it."""

from game.engine.cards import DRAW, JOKER, Card, Move
from game.engine.marks import WATER_COST, Hazard, upwind_rank
from game.engine.position import Obstacle, Position
from game.language import N_, tr, trn
from game.words import card_name, rank_name

_MOST_RANKS = 3  # that a prompt names
_HAZARDS = {
    # Translators: this and the next six are spoken after a card, as in "7 (in water)".
    Hazard.WATER: N_("in water"),
    Hazard.ROUGH: N_("in the rough"),
    Hazard.UP: N_("in the wind, only up from {rank}"),
    Hazard.DOWN: N_("in the wind, only down from {rank}"),
    Hazard.HILL: N_("on a hill"),
    Hazard.SAND: N_("in sand"),
    Hazard.RAKE: N_("the rake"),
}
_PLAYED = {
    Hazard.WATER: N_("Out of the water."),
    Hazard.ROUGH: N_("The grass is mown, and the card stays."),
    Hazard.UP: N_("Carried by the wind."),
    Hazard.DOWN: N_("Carried by the wind."),
    Hazard.HILL: N_("Over the hill."),
    Hazard.RAKE: N_("The sand is raked away."),
}


def what_fits(position: Position) -> str:
    """What to do now, as a sentence. It leaves out a rank that shows only on a blocked card."""
    playable = {card.rank for card in position.playable()}
    fronts = {cards[-1].rank for cards in position.columns if cards}
    ranks = [
        rank_name(rank) for rank in position.wanted_ranks if rank in playable or rank not in fronts
    ]
    if not playable:
        if position.deck and fronts.intersection(position.wanted_ranks):
            return tr("Nothing to play. Draw a card.")
        return tr("Nothing fits. Draw a card.") if position.deck else tr("Nothing fits.")
    if position.rulings or position.top == JOKER:  # the pile's rank says too little
        if position.top == JOKER and playable == fronts:
            return tr("Any card fits.")
        ranks = list(map(rank_name, sorted(playable)))
    if len(ranks) > _MOST_RANKS:
        return trn("{n} card fits.", "{n} cards fit.", len(position.playable()))
    if len(ranks) == 1:
        # Translators: a rank is a number, or Ace, Jack, Queen or King.
        return tr("Play {rank}.", rank=ranks[0])
    # Translators: the two ranks that fit, as in "Play 10 or Queen."
    return tr("Play {lower} or {higher}.", lower=", ".join(ranks[:-1]), higher=ranks[-1])


def pile(position: Position) -> str:
    top = tr("Pile: {card}.", card=card_name(position.top))
    return f"{top} {what_fits(position)} {deck(position)} {in_columns(position)}{_water(position)}"


def _water(position: Position) -> str:
    """To follow the count of the cards left."""
    wet = (position.cost - position.cards_left) // (WATER_COST - 1)
    text = trn(
        "{n} is in water, and costs {cost}.",
        "{n} are in water, and cost {cost} each.",
        wet,
        cost=WATER_COST,
    )
    return f" {text}" if wet else ""


def _with_marks(position: Position, card: Card, name: str) -> str:
    notes = []
    if hazard := position.hazard(card):
        rank = upwind_rank(card.rank, hazard)
        notes.append(tr(_HAZARDS[hazard], rank=rank and rank_name(rank)))
    if cover := position.cover_of(card):
        # Translators: spoken after a card, as in "7 (under 2 of clubs in column 3)".
        notes.append(
            tr(
                "under {card} in column {column}",
                card=card_name(cover),
                column=_column_number(position, cover),
            )
        )
    return f"{name} ({', '.join(notes)})" if notes else name


def _column_number(position: Position, card: Card) -> int:
    return (position.column_of(card) or 0) + 1


def in_columns(position: Position) -> str:
    return trn("{n} card in the columns.", "{n} cards in the columns.", position.cards_left)


def deck(position: Position) -> str:
    return trn("{n} card in the deck.", "{n} cards in the deck.", len(position.deck))


def column(position: Position, index: int, most: int | None = None) -> str:
    """From the bottom card up, which is the order they can be played in."""
    ranks = [
        _with_marks(position, card, rank_name(card.rank))
        for card in position.columns[index][::-1][:most]
    ]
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
    card, number = _with_marks(position, move, card_name(move)), _column_number(position, move)
    if position.allows(move):
        return tr("{card}, column {column}, fits.", card=card, column=number)
    return tr("{card}, column {column}.", card=card, column=number)


def move_made(before: Position, move: Move, after: Position) -> str:
    if move is DRAW:
        return " ".join((tr("Drew: {card}.", card=card_name(after.top)), deck(after)))
    played, source = tr("Played: {card}.", card=card_name(move)), before.column_of(move)
    if source is None:
        return played
    hazard = before.hazard(move)
    news = [tr(_PLAYED[hazard])] if hazard else []
    freed = [
        index
        for index, cards in enumerate(after.columns)
        if cards and before.cover_of(cards[-1]) and not after.cover_of(cards[-1])
    ]
    return " ".join([played, *news, *(column(after, index, 1) for index in (source, *freed))])


def refusal(position: Position, move: Move) -> str:
    if move is DRAW:
        why = tr("The deck is empty.")
    elif blocked := _blocked(position, move):
        return blocked
    else:
        why = tr("That card does not fit.")
    return f"{why} {what_fits(position)}" if position.playable() else what_fits(position)


def _blocked(position: Position, card: Card) -> str:
    """Why it cannot be played, unless that is only its rank."""
    obstacle = position.obstacle(card)
    if obstacle is Obstacle.COVERED:
        return tr("That card is covered. Only the bottom card of a column can be played.")
    if cover := position.cover_of(card):
        return tr(
            "That card is still covered. This one must go first: {card}.", card=card_name(cover)
        )
    if obstacle is Obstacle.SAND:
        rake = card_name(position.marks.cards_with(Hazard.RAKE)[0])
        return tr("That card is in sand. Play the rake first: {card}.", card=rake)
    if obstacle is Obstacle.WIND:
        rank = rank_name(upwind_rank(card.rank, position.hazard(card)) or 0)
        return tr("That card is in the wind. It plays on only one rank: {rank}.", rank=rank)
    if obstacle is Obstacle.HILL:
        return tr("That card is on a hill. It needs a run-up, so it cannot begin a run.")
    return ""


def score_cause(position: Position) -> str:
    if not position.is_clear:
        return trn("{n} card left.", "{n} cards left.", position.cards_left) + _water(position)
    if not position.deck:
        return tr("Every card cleared.")
    return trn(
        "Cleared with {n} card to spare.", "Cleared with {n} cards to spare.", len(position.deck)
    )
