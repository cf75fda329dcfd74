"""A sign on the fairway of the last hole: the ball has to reach it for the win, or a medal."""

from pygame import FRect

from game.career.stakes import Target
from game.engine.position import Position
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import Region
from game.ui.drawing.timeline import Glide, Timeline
from game.ui.table.layout import Layout
from game.ui.table.shot import lie

_HEIGHT = 24
_LOWEST, _HIGHEST = 36, 100  # from the ground to the board's top
_CURSOR_ROOM = 22
_ICON_ROOM, _MOST_TEXT = 28, 280


class Marker:
    """It rises as the columns shorten, so that the last shots pass beneath it."""

    def __init__(self, timeline: Timeline, position: Position) -> None:
        self._tallest = Glide(timeline, _tallest(position), 0.35)

    def follow(self, position: Position) -> None:
        self._tallest.aim(_tallest(position))

    def draw(self, canvas: Canvas, layout: Layout, target: Target, cards_left: int) -> None:
        reached, words, x = target.reached(cards_left), target.words(cards_left), lie(target.score)
        fill, ink = (theme.GOLD, theme.INK) if reached else (theme.PINE, theme.GOLD)
        width, ground = min(text_width(words, theme.HEADING), _MOST_TEXT), layout.ground
        cards = layout.columns_bottom(1) + (self._tallest.value - 1) * layout.row_step
        rise = max(_LOWEST, min(ground - cards - _CURSOR_ROOM, _HIGHEST))
        length = _ICON_ROOM + width + 10
        # It points back towards the tee, so that it never hides the flag.
        board = Region(max(x + 1.5 - length, 8), ground - rise, length, _HEIGHT)
        y = board.centery
        canvas.box(FRect(x - 1.5, y, 3, ground + 3 - y), theme.GOLD)
        canvas.box(board, fill, 6, theme.GOLD, 2)
        icon, label = board.columns(_ICON_ROOM, width)
        draw_icon(canvas, Icon.TICK if reached else Icon.STAR, icon.center, 15, ink)
        canvas.write(words, label, theme.HEADING, ink)


def _tallest(position: Position) -> int:
    return max(map(len, position.columns))
