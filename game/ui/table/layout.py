"""Where each card lies on the stage, and what lies under the mouse."""

from typing import NamedTuple

from pygame import FRect

from game.engine.cards import DRAW, Card, Move
from game.engine.deals import COLUMN_HEIGHT, COLUMNS
from game.engine.position import Position
from game.ui.drawing.card_art import CARD_HEIGHT, CARD_WIDTH
from game.ui.drawing.theme import STAGE_WIDTH, Point

HEADER_HEIGHT = 50
ROW_STEP = 37.5
_COLUMN_STEP = 110
_COLUMNS_TOP = 78
_COLUMNS_BOTTOM = _COLUMNS_TOP + (COLUMN_HEIGHT - 1) * ROW_STEP + CARD_HEIGHT
_LOWER_ROW = 452
_PILE_SHOWN, _PILE_STEP = 4, 46
_PILE_TILTS = (-2.0, 1.5, -1.2, 2.0)


class Pose(NamedTuple):
    x: float
    y: float
    angle: float = 0
    face: float = 1  # 0 is face down

    @property
    def rect(self) -> FRect:
        return FRect(self.x - CARD_WIDTH / 2, self.y - CARD_HEIGHT / 2, CARD_WIDTH, CARD_HEIGHT)


def column_x(column: int) -> float:
    return STAGE_WIDTH / 2 + (column - COLUMNS // 2) * _COLUMN_STEP


def column_pose(column: int, depth: int) -> Pose:
    return Pose(column_x(column), _COLUMNS_TOP + CARD_HEIGHT / 2 + depth * ROW_STEP)


def column_at(point: Point) -> int | None:
    """The column whose strip of the table holds the point, however many cards it has left."""
    column = round((point[0] - column_x(0)) / _COLUMN_STEP)
    inside = 0 <= column < COLUMNS and _COLUMNS_TOP <= point[1] <= _COLUMNS_BOTTOM
    return column if inside else None


def below_columns(point: Point) -> bool:
    return point[1] > _COLUMNS_BOTTOM


class Layout(NamedTuple):
    """The lower row: a side panel, the deck, the pile and the prompt, or their mirror image."""

    deck_right: bool

    @property
    def deck(self) -> Pose:
        return Pose(self._side(262), _LOWER_ROW, face=0)

    @property
    def pile(self) -> FRect:
        area = FRect(0, 0, CARD_WIDTH + (_PILE_SHOWN - 1) * _PILE_STEP, CARD_HEIGHT)
        area.center = (self._side(454), _LOWER_ROW)
        return area

    @property
    def prompt_x(self) -> float:
        return self._side(668)

    @property
    def aside_x(self) -> float:
        return self._side(106)

    def poses(self, position: Position) -> dict[Card, Pose]:
        """Every card's place, from the back of the table to the front."""
        poses = {}
        for column, cards in enumerate(position.columns):
            poses.update({card: column_pose(column, depth) for depth, card in enumerate(cards)})
        deck = self.deck
        for height, card in enumerate(reversed(position.deck)):
            rise = height // 4 * 1.6
            poses[card] = Pose(deck.x - rise, deck.y - rise, face=0)
        buried, left = max(0, len(position.pile) - _PILE_SHOWN), self.pile.left + CARD_WIDTH / 2
        for index, card in enumerate(position.pile):
            place = max(0, index - buried)
            # Turning a picture softens it, so the card that matters lies straight.
            tilt = _PILE_TILTS[index % len(_PILE_TILTS)] if place and card != position.top else 0
            poses[card] = Pose(left + place * _PILE_STEP, _LOWER_ROW, tilt)
        return poses

    def move_at(self, position: Position, point: Point) -> Move | None:
        """The column card or the deck under the point, wherever cards may still be flying."""
        if self.deck.rect.inflate(12, 12).collidepoint(point):
            return DRAW
        column = column_at(point)
        if column is None:
            return None
        for depth, card in reversed(list(enumerate(position.columns[column]))):
            if column_pose(column, depth).rect.collidepoint(point):
                return card
        return None

    def _side(self, x: float) -> float:
        return STAGE_WIDTH - x if self.deck_right else x
