"""Where each card and panel lies on the stage, and what lies under the mouse."""

from typing import NamedTuple

from pygame import FRect

from game.engine.cards import DRAW, Card, Move
from game.engine.deals import COLUMN_HEIGHT, COLUMNS
from game.engine.position import Position
from game.ui.drawing.card_art import CARD_HEIGHT, CARD_WIDTH
from game.ui.drawing.region import Region
from game.ui.drawing.theme import STAGE_HEIGHT, STAGE_WIDTH, Point
from game.ui.shell.app import App

ROW_STEP = 37.5  # at least; a tall window fans the columns further
_COLUMN_STEP = 110
_PILE_SHOWN, _PILE_STEP = 3, 46
_SIDE_WIDTH, _STANDINGS_HEIGHT = 234, 188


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


class Layout(NamedTuple):
    """From the top: the header, the columns, the ball's fairway, the lower row and the toolbar.

    The lower row is a note, the deck, the pile and the prompt, or their mirror image.
    """

    deck_right: bool
    spare: float = 0  # how much taller than the stage the window is

    @classmethod
    def of(cls, app: App) -> "Layout":
        return cls(app.settings.deck_right, max(0, app.renderer.canvas.bounds.h - STAGE_HEIGHT))

    @property
    def columns_top(self) -> float:
        return 78 - 0.3 * self.spare

    @property
    def row_step(self) -> float:
        return ROW_STEP + min(0.06 * self.spare, 30)

    @property
    def ground(self) -> float:
        """Where the ball lies and the flag stands."""
        return 410 + 0.26 * self.spare

    @property
    def deck(self) -> Pose:
        return Pose(self._side(297), self._lower_row, face=0)

    @property
    def pile(self) -> FRect:
        return self._slot(self._side(457), CARD_WIDTH + (_PILE_SHOWN - 1) * _PILE_STEP)

    @property
    def aside(self) -> Region:
        """Beside the deck: for a tip or the pro's advice."""
        return self._slot(self._side(125), _SIDE_WIDTH)

    @property
    def prompt(self) -> Region:
        """Beside the pile: for the run and what fits."""
        return self._slot(self._side(675), _SIDE_WIDTH)

    @property
    def result(self) -> Region:
        """Always on the right, above the button that goes on."""
        return self._slot(675, _SIDE_WIDTH)

    @property
    def standings(self) -> Region:
        """For the leaderboard, opposite the result."""
        return Region(8, self.pile.bottom - _STANDINGS_HEIGHT, _SIDE_WIDTH, _STANDINGS_HEIGHT)

    def column_pose(self, column: int, depth: int) -> Pose:
        return Pose(column_x(column), self.columns_top + CARD_HEIGHT / 2 + depth * self.row_step)

    def columns_bottom(self, height: int = COLUMN_HEIGHT) -> float:
        """The lower edge of a column of that many cards."""
        return self.column_pose(0, height - 1).rect.bottom

    def spare_pose(self, index: int, spares: int) -> Pose:
        """After a clear, the cards left in the deck are laid out where the columns were."""
        step = min(102, 6 * _COLUMN_STEP / max(1, spares - 1))
        return Pose(
            STAGE_WIDTH / 2 + (index - (spares - 1) / 2) * step, self.columns_bottom() - 112
        )

    def poses(self, position: Position) -> dict[Card, Pose]:
        """Every card's place, from the back of the table to the front."""
        poses = {}
        for column, cards in enumerate(position.columns):
            poses.update({card: self.column_pose(column, row) for row, card in enumerate(cards)})
        deck, spares = self.deck, len(position.deck)
        if position.is_clear:
            poses.update({card: self.spare_pose(i, spares) for i, card in enumerate(position.deck)})
        else:
            for height, card in enumerate(reversed(position.deck)):
                rise = height // 4 * 1.6
                poses[card] = Pose(deck.x - rise, deck.y - rise, face=0)
        buried, left = max(0, len(position.pile) - _PILE_SHOWN), self.pile.left + CARD_WIDTH / 2
        for index, card in enumerate(position.pile):
            place = max(0, index - buried)
            poses.pop(card, None)  # a joker can be on the pile twice
            poses[card] = Pose(left + place * _PILE_STEP, deck.y)
        return poses

    def column_at(self, point: Point) -> int | None:
        """The column whose strip of the table holds the point, however many cards it has left."""
        column = round((point[0] - column_x(0)) / _COLUMN_STEP)
        inside = 0 <= column < COLUMNS and self.columns_top <= point[1] <= self.columns_bottom()
        return column if inside else None

    def move_at(self, position: Position, point: Point) -> Move | None:
        """The column card or the deck under the point, wherever cards may still be flying."""
        if self.deck.rect.inflate(12, 12).collidepoint(point):
            return DRAW
        column = self.column_at(point)
        if column is None:
            return None
        for depth, card in reversed(list(enumerate(position.columns[column]))):
            if self.column_pose(column, depth).rect.collidepoint(point):
                return card
        return None

    @property
    def _lower_row(self) -> float:
        return 488 + 0.34 * self.spare

    def _slot(self, x: float, width: float) -> Region:
        return Region(x - width / 2, self._lower_row - CARD_HEIGHT / 2, width, CARD_HEIGHT)

    def _side(self, x: float) -> float:
        return STAGE_WIDTH - x if self.deck_right else x
