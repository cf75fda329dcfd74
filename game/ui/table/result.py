"""The panel that announces a finished hole and waits."""

from pygame import FRect

from game.engine.position import Position
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.timeline import ease_out
from game.ui.table.narration import result_detail
from game.words import signed

_PANEL = FRect(250, 216, 300, 156)


def result_panel(arrival: float) -> FRect:
    return _PANEL.move(0, 26 * (1 - ease_out(arrival)))


def draw_result(canvas: Canvas, position: Position, panel: FRect) -> None:
    canvas.shadow(panel, 16, 14)
    canvas.box(panel, theme.PINE, 16, theme.GOLD if position.is_clear else theme.MIST, 1.5)
    badge = (panel.x + 56, panel.y + 53)
    canvas.disc(badge, 35, theme.GOLD if position.is_clear else theme.CREAM)
    score = signed(position.score)
    canvas.text(score, badge, theme.HEADLINE._replace(size=32), theme.INK, "centre")
    x = panel.x + 106
    if position.is_clear:
        canvas.text("Cleared!", (x, panel.y + 34), theme.TITLE, theme.GOLD)
    else:
        canvas.text("No more moves", (x, panel.y + 34), theme.FIGURE, theme.CREAM)
    for index, line in enumerate(result_detail(position).split(" · ")):
        canvas.text(line.capitalize(), (x, panel.y + 60 + 18 * index), theme.BODY, theme.MIST)
