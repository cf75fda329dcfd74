"""Where every card lies at one moment, and what a move does to that."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.engine.cards import DRAW, KING, PACK, Card, Move
from game.engine.deals import Deal, deal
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
        return cls.dealt(deal(number), rules)

    @classmethod
    def dealt(cls, laid: Deal, rules: Rules) -> "Position":
        return cls(rules, laid.columns, (laid.starter,), laid.deck)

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
        return self.columns[column][-_reach(self.rules) :]

    def playable_in(self, column: int) -> list[Card]:
        """The cards of a column that can be played now, the lowest on the table first."""
        wanted = self.wanted_ranks
        return [card for card in reversed(self.available_in(column)) if card.rank in wanted]

    def playable(self) -> list[Card]:
        wanted, reach = self.wanted_ranks, _reach(self.rules)
        available = [card for cards in self.columns for card in cards[: -reach - 1 : -1]]
        return [card for card in available if card.rank in wanted]

    def column_of(self, card: Card) -> int | None:
        for index, cards in enumerate(self.columns):
            if card in cards:
                return index
        return None

    def allows(self, move: Move) -> bool:
        try:
            self.play(move)
        except IllegalMoveError:
            return False
        return True

    def play(self, move: Move) -> "Position":
        return self.after((move,))

    def after(self, moves: Iterable[Move]) -> "Position":
        """Builds no position but the last, because an import replays millions of moves."""
        rules, columns, pile, deck = self.rules, list(self.columns), list(self.pile), self.deck
        reach, fits = _reach(rules), _fits(rules)
        homes = {card: index for index, cards in enumerate(columns) for card in cards}
        top = pile[-1]
        for move in moves:
            if move is DRAW:
                if not (deck and homes):
                    raise _illegal(move, pile)
                top, deck = deck[0], deck[1:]
            else:
                home = homes.pop(move, None)
                if home is None or move.rank not in fits[top.rank]:
                    raise _illegal(move, pile)
                top, cards = move, columns[home]
                if move == cards[-1]:
                    columns[home] = cards[:-1]
                elif move in cards[-reach:]:
                    columns[home] = tuple([card for card in cards if card != move])
                else:
                    raise _illegal(move, pile)
            pile.append(top)
        return Position(rules, tuple(columns), tuple(pile), deck)


@cache
def _fits(rules: Rules) -> list[tuple[int, ...]]:
    """`fitting_ranks`, by the top card's rank."""
    return [fitting_ranks(rules, rank) for rank in range(KING + 1)]


def _reach(rules: Rules) -> int:
    """How many cards at the bottom of a column can be played."""
    return len(PACK) if rules is Rules.RELAXED else 1


def _illegal(move: Move, pile: list[Card]) -> IllegalMoveError:
    return IllegalMoveError(f"move {len(pile)} ({move}) cannot be played on {pile[-1]}")
