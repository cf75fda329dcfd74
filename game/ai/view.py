"""What a player can see of a position. The pro is given nothing else, so it cannot peek."""

from dataclasses import dataclass

from game.engine.cards import DRAW, Card, Move
from game.engine.marks import NO_MARKS, Marks
from game.engine.position import Position
from game.engine.rules import Rules


@dataclass(frozen=True)
class View:
    rules: Rules
    columns: tuple[tuple[Card, ...], ...]
    top: Card
    unseen: frozenset[Card]  # the cards in the deck
    marks: Marks = NO_MARKS
    mown: frozenset[Card] = frozenset()
    running: bool = False

    @classmethod
    def of(cls, position: Position) -> "View":
        rules, columns, pile, deck, marks, mown, running, _ = position
        return cls(rules, columns, pile[-1], frozenset(deck), marks, mown, running)

    def imagined(self) -> Position:
        """A position that looks like this one. Its deck is in sorted order."""
        pile, deck = (self.top,), tuple(sorted(self.unseen))
        return Position(self.rules, self.columns, pile, deck, self.marks, self.mown, self.running)

    def moves(self) -> list[Move]:
        return self.imagined().legal_moves()

    def kind(self, move: Move) -> object:
        """Equal for moves that come to the same: under Relaxed, the cards of one rank."""
        return move.rank if self.rules is Rules.RELAXED and move is not DRAW else move
