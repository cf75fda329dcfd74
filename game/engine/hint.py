"""The hint: the longest run on the table. It never looks at the deck's order."""

from game.engine.cards import DRAW, Card, Move
from game.engine.column_search import ColumnSearch
from game.engine.position import Position
from game.engine.rank_circle import RankCircle
from game.engine.rules import Rules
from game.engine.steps import Steps
from game.work import Work, finish

_MOST_ENDS = 300  # runs of one length; more are quicker to search as sets


def longest_run_length(position: Position) -> Work[int]:
    """The most cards playable without a draw. Each play of a rough card counts."""
    if position.rules is Rules.RELAXED:
        ranks = [card.rank for column in position.columns for card in column]
        return (yield from RankCircle(ranks, [position.top.rank]).most_cards())
    marks = position.live_marks
    steps = Steps(position.rules, position.columns, marks)
    ends = {(steps.all, steps.start(position.top.rank, position.running))}
    length = 0
    while ends := {
        (cards ^ bit, card.rank)
        for cards, top in ends
        for card, bit, needs, _ in steps.on[top]
        if cards & needs == bit
    }:
        length += 1
        yield
        if len(ends) > _MOST_ENDS:
            search = ColumnSearch(position.rules, position.columns, marks, by_plays=True)
            left = yield from search.best_score([position.top.rank], position.running)
            return steps.all.bit_count() - left
    return length


def run_opener(position: Position) -> Work[Card | None]:
    """The first card of the longest run. Ties: the taller column, the left one, the lowest card."""
    columns = position.columns
    tallest_first = sorted(range(len(columns)), key=lambda index: -len(columns[index]))
    cards = [card for column in tallest_first for card in position.playable_in(column)]
    if position.rules is Rules.RELAXED:
        # Cards of one rank lead to the same runs, so only the first of each can win.
        ranks = [card.rank for card in cards]
        cards = [card for index, card in enumerate(cards) if card.rank not in ranks[:index]]
    if len(cards) < 2:
        return cards[0] if cards else None
    lengths = []
    for card in cards:
        lengths.append((yield from longest_run_length(position.play(card))))
    return cards[lengths.index(max(lengths))]


def hint(position: Position) -> Move | None:
    """The first card of the longest run, else the deck; None once the hole is over."""
    if position.is_over:
        return None
    return finish(run_opener(position)) or DRAW
