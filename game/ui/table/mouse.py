"""The mouse on the cards: click to play, or drag to the pile."""

from collections.abc import Callable
from math import dist

from game.engine.cards import DRAW, Card, Draw, Move
from game.engine.position import Obstacle
from game.ui.drawing.theme import Point
from game.ui.table.tableau import Tableau

DOUBLE_CLICK = 0.2
_COVERED = (Obstacle.COVERED, Obstacle.UNDER)
_SLOPPY_CLICK = 24  # a press that wanders no further than this is still a click


class Mouse:
    def __init__(self, tableau: Tableau, attempt: Callable[[Move], None]) -> None:
        self._tableau = tableau
        self._attempt = attempt
        self._last_click: tuple[int | Draw | None, float] = (None, 0)
        self._held: tuple[Card, Point] | None = None
        self._dragged = False

    def repeats_click(self, point: Point) -> bool:
        """Whether this is the second click of a double click on one column or on the deck."""
        pile, when = self._last_click
        quick = self._tableau.app.seconds() - when <= DOUBLE_CLICK
        return quick and pile is not None and pile == self._pile_at(point)

    def hovered(self, point: Point | None) -> Move | None:
        position = self._tableau.position
        if point is None or self._held or position.is_over:
            return None
        move = self._tableau.layout.move_at(position, point)
        free = move and (move is DRAW or position.obstacle(move) not in _COVERED)
        return move if free else None

    def press(self, point: Point) -> None:
        tableau = self._tableau
        move = tableau.layout.move_at(tableau.position, point)
        if move is None:
            return
        self._last_click = (self._pile_at(point), tableau.app.seconds())
        if move is DRAW or not tableau.position.allows(move):
            self._attempt(move)
        else:
            self._held, self._dragged = (move, point), False
            self.move(point)

    def move(self, point: Point) -> None:
        if self._held:
            card, start = self._held
            home = self._tableau.poses[card]
            self._dragged |= dist(start, point) > _SLOPPY_CLICK
            x, y = home.x + point[0] - start[0], home.y + point[1] - start[1] - 5
            piece = self._tableau.leaving(card) if self._dragged else card
            self._tableau.sprites.hold(piece, home._replace(x=x, y=y))

    def release(self, point: Point) -> None:
        if self._held:
            self.move(point)
            (card, start), self._held = self._held, None
            carried = self._tableau.poses[card].rect.move(point[0] - start[0], point[1] - start[1])
            layout = self._tableau.layout
            on_pile = carried.colliderect(layout.pile) or point[1] > layout.columns_bottom()
            if on_pile or not self._dragged:
                self._attempt(card)
            else:
                self._tableau.show(self._tableau.position)

    def let_go(self) -> None:
        """The position changed under a held card."""
        self._held = None

    def _pile_at(self, point: Point) -> int | Draw | None:
        on_deck = self._tableau.layout.move_at(self._tableau.position, point) is DRAW
        return DRAW if on_deck else self._tableau.layout.column_at(point)
