"""The keyboard's place on the table: an available card, or the deck."""

from game.engine.cards import DRAW, Move
from game.engine.position import Position


class Cursor:
    def __init__(self) -> None:
        self._column = 0
        self._height = 0  # cards above the bottom one, under Relaxed
        self._on_deck = False

    def move(self, position: Position) -> Move:
        """What Enter would play. From an emptied place the cursor slips to the nearest card."""
        filled = _filled(position)
        if not filled or (self._on_deck and position.deck):
            return DRAW
        cards = position.available_in(min(filled, key=lambda c: abs(c - self._column)))
        return cards[max(0, len(cards) - 1 - self._height)]

    def go_to(self, position: Position, move: Move) -> None:
        self._on_deck = move is DRAW
        if move is not DRAW and (column := position.column_of(move)) is not None:
            self._column = column
            self._height = position.columns[column][::-1].index(move)

    def step(self, position: Position, right: int, down: int) -> None:
        here = self.move(position)
        self.go_to(position, here)
        if right:
            stops: list[Move] = [position.columns[column][-1] for column in _filled(position)]
            stops += [DRAW] if position.deck else []
            index = stops.index(DRAW if here is DRAW else position.columns[self._column][-1])
            self.go_to(position, stops[(index + right) % len(stops)])
        elif here is DRAW:
            self._on_deck, self._height = down > 0, 0
        elif down > 0 and not self._height:
            self._on_deck = bool(position.deck)
        else:
            self._height -= down


def _filled(position: Position) -> list[int]:
    return [column for column, cards in enumerate(position.columns) if cards]
