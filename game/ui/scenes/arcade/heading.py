"""The header of Arcade's table and of its pick."""

from game.career.power_words import tees_name
from game.engine.arcade import ArcadeHole
from game.language import tr
from game.modes.arcade import Arcade
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import Region
from game.ui.table import header
from game.words import score_text


def hole_name(hole: ArcadeHole) -> str:
    name = hole.board.name if hole.board else None
    return tr(name) if name else tr("Hole {hole}", hole=hole.number)


def place_text(game: Arcade) -> str:
    tees = game.hole.tees.number
    return f"{game.title()} · {tees_name(tees)}" if tees > 1 else game.title()


def total_area(canvas: Canvas) -> Region:
    left = header.chips(canvas).right + 10
    return Region(left, canvas.bounds.top + 5, header.edges(canvas)[1] - left, 24)


def draw_heading(canvas: Canvas, game: Arcade, title: str, stake: str) -> None:
    """Each hole played shows the lives that it took or gave."""
    header.draw_header(canvas, title, place_text(game), None, stake)
    header.draw_chips(canvas, [-hole.toll for hole in game.earlier], written=_signed)


def draw_total(canvas: Canvas, text: str, rise: float = 0) -> None:
    canvas.write(text, total_area(canvas).move(0, -rise), theme.TITLE, theme.GOLD, "right")


def _signed(lives: int) -> str:
    return f"+{lives}" if lives > 0 else score_text(lives)
