"""Where every card lies at one moment, and what a move does to that."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.cards import DRAW, Card, Move
from game.engine.deals import deal
from game.engine.rules import Rules, fitting_ranks


class IllegalMoveError(ValueError):
    """The move is well formed, but the position does not allow it."""


class Position(NamedTuple):
    rules: Rules
    columns: tuple[tuple[Card, ...], ...]  # the bottom card of a column is its last
    pile: tuple[Card, ...]  # the top card is last
    deck: tuple[Card, ...]  # in drawing order

    @classmethod
    def start(cls, number: int, rules: Rules) -> "Position":
        columns, starter, deck = deal(number)
        return cls(rules, columns, (starter,), deck)

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def wanted_ranks(self) -> tuple[int, ...]:
        return fitting_ranks(self.rules, self.top.rank)

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.columns))

    @property
    def is_clear(self) -> bool:
        return not any(self.columns)

    @property
    def is_over(self) -> bool:
        return self.is_clear or not (self.deck or self.playable())

    @property
    def score(self) -> int:
        """What the hole scores if it ends here."""
        return self.cards_left or -len(self.deck)

    def available_in(self, column: int) -> tuple[Card, ...]:
        """The cards of a column that nothing blocks, whether or not they fit."""
        cards = self.columns[column]
        return cards if self.rules is Rules.RELAXED else cards[-1:]

    def playable_in(self, column: int) -> list[Card]:
        """The cards of a column that can be played now, the lowest on the table first."""
        wanted = self.wanted_ranks
        return [card for card in reversed(self.available_in(column)) if card.rank in wanted]

    def playable(self) -> list[Card]:
        return [card for column in range(len(self.columns)) for card in self.playable_in(column)]

    def column_of(self, card: Card) -> int | None:
        for index, cards in enumerate(self.columns):
            if card in cards:
                return index
        return None

    def allows(self, move: Move) -> bool:
        if move is DRAW:
            return bool(self.deck) and not self.is_clear
        column = self.column_of(move)
        return column is not None and move in self.playable_in(column)

    def play(self, move: Move) -> "Position":
        if not self.allows(move):
            raise IllegalMoveError(f"move {len(self.pile)} ({move}) cannot be played on {self.top}")
        if move is DRAW:
            return Position(self.rules, self.columns, (*self.pile, self.deck[0]), self.deck[1:])
        columns = [
            tuple([card for card in cards if card != move]) if move in cards else cards
            for cards in self.columns
        ]
        return Position(self.rules, tuple(columns), (*self.pile, move), self.deck)

    def after(self, moves: Iterable[Move]) -> "Position":
        position = self
        for move in moves:
            position = position.play(move)
        return position
