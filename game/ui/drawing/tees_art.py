"""The sign of each of Arcade's five tees: a numbered ball on a peg."""

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import Region
from game.ui.drawing.theme import Point

_BALLS = (theme.CREAM, theme.LEAF, "#8cc4f5", "#c9a8f5", "#ff9a8a")


def draw_tees(canvas: Canvas, tees: int, centre: Point, is_open: bool = True) -> None:
    """It is 30 wide and 46 tall."""
    whole = Region.around(centre, 30, 46)
    canvas.vector('<path d="M8 28h14l-5 6v7l-2 5-2-5v-7z" fill="#d9a866"/>', whole)
    ball = whole.rows(30)[0].center
    if is_open:
        draw_ball(canvas, tees, ball, 15)
    else:
        canvas.disc(ball, 15, theme.SLATE)
        draw_icon(canvas, Icon.LOCK, ball, 17, theme.MIST)


def draw_ball(canvas: Canvas, tees: int, centre: Point, radius: float) -> None:
    canvas.disc(centre, radius, _BALLS[tees - 1], theme.PINE)
    canvas.text(str(tees), centre, theme.HEADING if radius > 12 else theme.TAG, theme.INK, "centre")
