"""A sign on the fairway of the last hole: the ball has to reach it for the win, or a medal."""

from pygame import FRect

from game.career.stakes import Target
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.table.shot import lie

_HEIGHT, _RISE = 27, 17  # the board hangs clear of a ball on the ground
_ICON_ROOM, _MOST_TEXT = 28, 260
_STYLE = theme.HEADING._replace(size=16)


def draw_marker(canvas: Canvas, ground: float, target: Target, cards_left: int) -> None:
    reached, words, x = target.reached(cards_left), target.words(cards_left), lie(target.score)
    fill, ink = (theme.GOLD, theme.INK) if reached else (theme.PINE, theme.GOLD)
    width = min(text_width(words, _STYLE), _MOST_TEXT)
    board = FRect(0, ground - _RISE - _HEIGHT, _ICON_ROOM + width + 10, _HEIGHT)
    # It points back towards the tee, so that it never hides the flag.
    board.left = max(x + 1.5 - board.w, 8)
    canvas.box(FRect(x - 1.5, board.centery, 3, ground + 3 - board.centery), theme.GOLD)
    canvas.box(board, fill, 6, theme.GOLD, 2)
    draw_icon(canvas, Icon.TICK if reached else Icon.STAR, (board.x + 15, board.centery), 15, ink)
    canvas.text(words, (board.x + _ICON_ROOM, board.centery), _STYLE, ink, width=width)
