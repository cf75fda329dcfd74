"""Where each card and panel lies on the stage, and what lies under the mouse."""

from functools import lru_cache
from math import dist
from typing import NamedTuple

from pygame import FRect

from game.engine.cards import DRAW, Card, Move
from game.engine.deals import COLUMN_HEIGHT, COLUMNS
from game.engine.marks import Hazard
from game.engine.position import Position
from game.ui.drawing.card_art import CARD_HEIGHT, CARD_WIDTH
from game.ui.drawing.region import Region
from game.ui.drawing.theme import STAGE_HEIGHT, STAGE_WIDTH, Point
from game.ui.shell.app import App
from game.ui.table.outline import Outline, Slot, outline

ROW_STEP = 37.5  # at least; a tall window fans the columns further
_COLUMN_STEP, _CLOSE_STEP = 110, 98  # close, in a wide hole or one whose columns overlap
_PEAK_STEP, _LONGEST_LEAP = 60, 96
_WIDEST = 776
_CLASSIC = outline((COLUMN_HEIGHT,) * COLUMNS)
_PILE_SHOWN, _PILE_STEP = 3, 46
_SIDE_WIDTH, _STANDINGS_HEIGHT = 234, 188


class Twin(NamedTuple):
    """What goes to the pile at a rough card's first play. Until then it lies beneath the card."""

    card: Card


Piece = Card | Twin


class Pose(NamedTuple):
    x: float
    y: float
    angle: float = 0
    face: float = 1  # 0 is face down
    size: float = 1

    @property
    def rect(self) -> Region:
        return Region.around(self[:2], CARD_WIDTH * self.size, CARD_HEIGHT * self.size)


def outline_of(start: Position) -> Outline:
    slots = {
        card: (column, depth)
        for column, cards in enumerate(start.columns)
        for depth, card in enumerate(cards)
    }
    links = [
        (slot, slots[under]) for card, slot in slots.items() if (under := start.cover_of(card))
    ]
    return outline(tuple(map(len, start.columns)), tuple(links))


@lru_cache(maxsize=8)
def _column_poses(shape: Outline, top: float, row_step: float) -> dict[Slot, Pose]:
    """In the middle of the room that a classic deal fills."""
    across = _CLOSE_STEP if shape.drawn or shape.width > _CLASSIC.width else _COLUMN_STEP
    classic, needed = (CARD_HEIGHT + each.last_row * ROW_STEP for each in (_CLASSIC, shape))
    size = min(1, classic / needed, _WIDEST / (shape.width * across + CARD_WIDTH))
    room = CARD_HEIGHT + _CLASSIC.last_row * row_step
    down = min(
        max(row_step, _PEAK_STEP if shape.drawn else 0),  # peaks stand tall
        _LONGEST_LEAP / shape.leap,
        (room / size - CARD_HEIGHT) / max(1, shape.last_row),
    )
    top += (room - size * shape.last_row * down) / 2
    return {
        slot: Pose(
            STAGE_WIDTH / 2 + size * across * (shape.halves[slot] - shape.width) / 2,
            top + size * row * down,
            size=size,
        )
        for slot, row in shape.rows.items()
    }


class Layout(NamedTuple):
    """From the top: the header, the columns, the ball's fairway, the lower row and the toolbar.

    A hole that is wider or taller than seven columns of five has smaller cards in its columns.
    The lower row is a note, the deck, the pile and the prompt, or their mirror image.
    """

    deck_right: bool
    spare: float = 0  # how much taller than the stage the window is
    outline: Outline = _CLASSIC

    @classmethod
    def of(cls, app: App, outline: Outline = _CLASSIC) -> "Layout":
        spare = max(0, app.renderer.canvas.bounds.h - STAGE_HEIGHT)
        return cls(app.settings.deck_right, spare, outline)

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
    def fairway(self) -> float:
        """Halfway between the columns and the lower row."""
        return (self.columns_bottom() + self.pile.top) / 2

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
        return _column_poses(self.outline, self.columns_top, self.row_step)[column, depth]

    def columns_bottom(self, height: int = COLUMN_HEIGHT) -> float:
        """The lower edge of a classic column of that many cards. Every hole fits above five."""
        return self.columns_top + CARD_HEIGHT + (height - 1) * self.row_step

    def column_poses(self, position: Position) -> dict[Card, Pose]:
        """From the back to the front."""
        slots: dict[Card, Slot] = {
            card: (column, depth)
            for column, cards in enumerate(position.columns)
            for depth, card in enumerate(cards)
        }
        order = sorted(slots, key=lambda card: self.outline.rows[slots[card]])
        return {card: self.column_pose(*slots[card]) for card in order}

    def spare_pose(self, index: int, spares: int) -> Pose:
        """After a clear, the cards left in the deck are laid out where the columns were."""
        step = min(102, 6 * _COLUMN_STEP / max(1, spares - 1))
        return Pose(
            STAGE_WIDTH / 2 + (index - (spares - 1) / 2) * step, self.columns_bottom() - 112
        )

    def poses(self, position: Position) -> dict[Piece, Pose]:
        """Every card's place, from the back of the table to the front."""
        poses: dict[Piece, Pose] = {}
        for card, pose in self.column_poses(position).items():
            if position.hazard(card) is Hazard.ROUGH:
                poses[Twin(card)] = pose
            poses[card] = pose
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
            twin = card in position.mown and index == position.pile.index(card)
            piece = Twin(card) if twin else card
            poses.pop(piece, None)  # a joker can be on the pile twice
            poses[piece] = Pose(left + place * _PILE_STEP, deck.y)
        return poses

    def column_at(self, point: Point) -> int | None:
        """The column that was dealt nearest to the point, however many cards it has left."""
        if not self.columns_top <= point[1] <= self.columns_bottom():
            return None
        return min(self.outline.rows, key=lambda slot: dist(self.column_pose(*slot)[:2], point))[0]

    def move_at(self, position: Position, point: Point) -> Move | None:
        """The column card or the deck under the point, wherever cards may still be flying."""
        if self.deck.rect.inflate(12, 12).collidepoint(point):
            return DRAW
        front_first = reversed(self.column_poses(position).items())
        return next((card for card, pose in front_first if pose.rect.collidepoint(point)), None)

    @property
    def _lower_row(self) -> float:
        return 488 + 0.34 * self.spare

    def _slot(self, x: float, width: float) -> Region:
        return Region(x - width / 2, self._lower_row - CARD_HEIGHT / 2, width, CARD_HEIGHT)

    def _side(self, x: float) -> float:
        return STAGE_WIDTH - x if self.deck_right else x
