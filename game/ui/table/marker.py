"""The sign on the fairway, which the ball has to reach for a place or a win."""

from game.career.stakes import (
    Target,
)
from game.engine.hole import Hole
from game.engine.position import Position
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import Region
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import Glide
from game.ui.shell.app import App
from game.ui.table.layout import Layout, outline_of
from game.ui.table.shot import lie, plays_left

_LOWEST, _HIGHEST = 36, 100  # from the ground to the top of the marker's board
_CURSOR_ROOM, _ICON_ROOM, _MOST_TEXT = 22, 28, 280


class Marker:
    """It rises as the columns shorten, so that the last shots pass beneath it."""

    def __init__(self, app: App, hole: Hole) -> None:
        self._app = app
        self._plays = plays_left(hole.start)
        self._tallest = Glide(app.timeline, self._rows(hole), 0.35)

    def follow(self, hole: Hole) -> None:
        self._tallest.aim(self._rows(hole))

    def draw(
        self, canvas: Canvas, layout: Layout, position: Position, target: Target, words: str
    ) -> None:
        cards = layout.columns_bottom(1) + (self._tallest.value - 1) * layout.row_step
        rise = max(_LOWEST, min(layout.ground - cards - _CURSOR_ROOM, _HIGHEST))
        # Water and rough move it, so that the ball passes it just as the score does.
        plays = max(0, plays_left(position) - position.cost + target.score)
        x = lie(min(plays, self._plays), self._plays)
        _draw_sign(canvas, words, target.reached(position.cost), (x, layout.ground), rise)

    def _rows(self, hole: Hole) -> float:
        """How far down the cards reach, as the height of a classic column."""
        layout = Layout.of(self._app, outline_of(hole.start))
        poses = layout.column_poses(hole.position).values()
        lowest = max((pose.rect.bottom for pose in poses), default=layout.columns_bottom(1))
        return 1 + (lowest - layout.columns_bottom(1)) / layout.row_step


def _draw_sign(canvas: Canvas, words: str, reached: bool, foot: Point, rise: float) -> None:
    x, ground = foot
    fill, ink = (theme.GOLD, theme.INK) if reached else (theme.PINE, theme.GOLD)
    width = min(text_width(words, theme.HEADING), _MOST_TEXT)
    length = _ICON_ROOM + width + 10
    # It points back towards the tee, so that it never hides the flag.
    board = Region(max(x + 1.5 - length, 8), ground - rise - 2, length, 28)
    canvas.box(Region(x - 1.5, board.centery, 3, ground + 3 - board.centery), theme.GOLD)
    canvas.box(board, fill, 6, theme.GOLD, 1.5)
    icon, label = board.columns(_ICON_ROOM, width)
    draw_icon(canvas, Icon.TICK if reached else Icon.STAR, icon.center, 15, ink)
    canvas.write(words, label, theme.HEADING, ink)
