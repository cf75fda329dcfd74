"""Where every card lies at one moment, and what a move does to that."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from game.engine.cards import DRAW, JOKER, KING, PACK, Card, Move
from game.engine.deals import Deal, deal
from game.engine.marks import NO_MARKS, PLAIN, WATER_COST, Hazard, Mark, Marks, upwind_rank
from game.engine.rules import Rules, fitting_ranks


class IllegalMoveError(ValueError):
    """The move is well formed, but the position does not allow it."""


class Obstacle(Enum):
    """Why a card in the columns cannot be played. Of several, the first here is given."""

    COVERED = auto()  # by a card of its own column
    UNDER = auto()  # the card that `Position.cover_of` gives
    SAND = auto()
    WIND = auto()  # it plays only on its `upwind_rank`
    RANK = auto()
    HILL = auto()
    BARRED = auto()  # by an Arcade boss


class Position(NamedTuple):
    rules: Rules
    columns: tuple[tuple[Card, ...], ...]  # the bottom card of a column is its last
    pile: tuple[Card, ...]  # the top card is last; a rough card comes once for each play
    deck: tuple[Card, ...]  # in drawing order
    marks: Marks = NO_MARKS  # as dealt; `hazard` says what is left of them
    mown: frozenset[Card] = frozenset()  # the rough cards that have had their first play
    running: bool = False  # whether a card has been played since the last draw
    # Where Arcade's clubs or boss overrule `obstacle`, for this moment alone.
    rulings: tuple[tuple[Card, Obstacle | None], ...] = ()

    @classmethod
    def start(cls, number: int, rules: Rules) -> "Position":
        return cls.dealt(deal(number), rules)

    @classmethod
    def dealt(cls, laid: Deal, rules: Rules) -> "Position":
        return cls(rules, laid.columns, (laid.starter,), laid.deck, laid.marks)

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
    def cost(self) -> int:
        """Of the cards left."""
        if not self.marks:
            return self.cards_left
        water = sum(map(self.holds, self.marks.cards_with(Hazard.WATER)))
        return self.cards_left + (WATER_COST - 1) * water

    @property
    def score(self) -> int:
        """What the hole scores if it ends here."""
        return self.cost or -len(self.deck)

    @property
    def live_marks(self) -> Marks:
        """What is left of the marks. With the columns, it is all that a search needs."""
        if not self.marks:
            return NO_MARKS
        left = sorted(card for cards in self.columns for card in cards if card in self.marks)
        marks = {card: Mark(self.hazard(card), self.cover_of(card)) for card in left}
        return Marks({card: mark for card, mark in marks.items() if mark != PLAIN})

    def holds(self, card: Card) -> bool:
        """Whether the card is still in the columns."""
        return self.column_of(card) is not None

    def hazard(self, card: Card) -> Hazard | None:
        """The card's hazard, unless it is rough that has been mown or sand that has been raked."""
        hazard = self.marks[card].hazard
        if hazard is Hazard.SAND and not any(map(self.holds, self.marks.cards_with(Hazard.RAKE))):
            return None
        return None if card in self.mown else hazard

    def cover_of(self, card: Card) -> Card | None:
        """The card of a neighbouring column that still lies on this one."""
        under = self.marks[card].under
        return under if under and self.holds(under) else None

    def fits(self, card: Card, top: Card) -> bool:
        """Whether the ranks, and any wind, let `card` be played on `top`."""
        if top != JOKER and (upwind := upwind_rank(card.rank, self.marks[card].hazard)):
            return top.rank == upwind
        return card.rank in fitting_ranks(self.rules, top.rank)

    def obstacle(self, card: Card) -> Obstacle | None:
        """None if the card can be played now."""
        for ruled, obstacle in self.rulings:
            if ruled == card:
                return obstacle
        if not any(card in cards[-_reach(self.rules) :] for cards in self.columns):
            return Obstacle.COVERED
        if self.cover_of(card):
            return Obstacle.UNDER
        hazard = self.hazard(card)
        if hazard is Hazard.SAND:
            return Obstacle.SAND
        if not self.fits(card, self.top):
            return Obstacle.WIND if upwind_rank(card.rank, hazard) else Obstacle.RANK
        return Obstacle.HILL if hazard is Hazard.HILL and not self.running else None

    def available_in(self, column: int) -> tuple[Card, ...]:
        """The cards that no other of their column covers, whether or not they can be played."""
        return self.columns[column][-_reach(self.rules) :]

    def playable_in(self, column: int) -> list[Card]:
        """The cards of a column that can be played now, the lowest on the table first."""
        return self._playable_of(reversed(self.available_in(column)))

    def playable(self) -> list[Card]:
        end = -_reach(self.rules) - 1
        return self._playable_of([card for cards in self.columns for card in cards[:end:-1]])

    def legal_moves(self) -> list[Move]:
        """The cards from the left, then a draw."""
        return [*self.playable(), *([DRAW] if self.deck and not self.is_clear else [])]

    def _playable_of(self, available: Iterable[Card]) -> list[Card]:
        if self.rulings:
            return [card for card in available if not self.obstacle(card)]
        wanted, marks = self.wanted_ranks, self.marks
        return [
            card
            for card in available
            if card.rank in wanted and not (card in marks and self.obstacle(card))
        ]

    def column_of(self, card: Card) -> int | None:
        for index, cards in enumerate(self.columns):
            if card in cards:
                return index
        return None

    def allows(self, move: Move) -> bool:
        if self.rulings and move is not DRAW:
            return not self.obstacle(move)
        try:
            self.play(move)
        except IllegalMoveError:
            return False
        return True

    def play(self, move: Move) -> "Position":
        return self.after((move,))

    def after(self, moves: Iterable[Move]) -> "Position":
        """Builds no position but the last, because an import replays millions of moves."""
        rules, laid, played, deck, marks, mown, running, _ = self
        columns, pile = list(laid), list(played)
        reach, fits = _reach(rules), _fits(rules)
        # The column of each card that nothing in it covers.
        homes = {card: index for index, cards in enumerate(columns) for card in cards[-reach:]}
        top = pile[-1]
        for move in moves:
            if move is DRAW:
                if not (deck and homes):
                    raise _illegal(move, pile)
                top, deck, running = deck[0], deck[1:], False
            else:
                home = homes.pop(move, None)
                if home is None or move.rank not in fits[top.rank]:
                    raise _illegal(move, pile)
                if marks and move in marks:
                    now = Position(rules, tuple(columns), (top,), deck, marks, mown, running)
                    if now.obstacle(move):
                        raise _illegal(move, pile)
                    if now.hazard(move) is Hazard.ROUGH:
                        # It is laid down again, to be taken off below like any other card.
                        mown |= {move}
                        columns[home] += (move,)
                top, cards, running = move, columns[home], True
                if reach > 1:
                    at = cards.index(move)
                    columns[home] = cards[:at] + cards[at + 1 :]
                else:
                    columns[home] = cards = cards[:-1]
                    if cards:
                        homes[cards[-1]] = home
            pile.append(top)
        return Position(rules, tuple(columns), tuple(pile), deck, marks, mown, running)


@cache
def _fits(rules: Rules) -> list[tuple[int, ...]]:
    """`fitting_ranks`, by the top card's rank."""
    return [fitting_ranks(rules, rank) for rank in range(KING + 1)]


@cache
def _reach(rules: Rules) -> int:
    """How many cards at the bottom of a column can be played."""
    return len(PACK) if rules is Rules.RELAXED else 1


def _illegal(move: Move, pile: list[Card]) -> IllegalMoveError:
    return IllegalMoveError(f"move {len(pile)} ({move}) cannot be played on {pile[-1]}")
