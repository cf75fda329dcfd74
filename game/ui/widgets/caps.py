"""The small picture of a key, or of a gamepad's button, that says what to press."""

from pygame import FRect

from game.ui.devices import commands
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.theme import Colour, Point

_HEIGHT = 20
_SYMBOLS = {
    "Cross": '<path d="M6 6l8 8M14 6l-8 8"/>',
    "Circle": '<circle cx="10" cy="10" r="4.6"/>',
    "Square": '<path d="M6 6h8v8H6z"/>',
    "Triangle": '<path d="M10 5l4.8 8.4H5.2z"/>',
}


def cap_width(name: str) -> float:
    """`name` is a key or a button, as `Command.mark` gives it."""
    if name in _SYMBOLS:
        return 20
    return max(20, text_width(commands.in_words(name), theme.SMALL) + 12)


def draw_cap(canvas: Canvas, name: str, left_middle: Point, ink: Colour) -> None:
    """Keys are square and a gamepad's buttons round."""
    cap = FRect(0, 0, cap_width(name), _HEIGHT)
    cap.midleft = left_middle
    if commands.pad_in_use():
        canvas.box(cap, None, 10, ink, 1.4)
    else:
        canvas.box(cap, None, 5, ink, opacity=0.55)
    if name in _SYMBOLS:
        pen = f'fill="none" stroke="{canvas.colour(ink)}" stroke-width="1.6"'
        canvas.vector(f"<g {pen}>{_SYMBOLS[name]}</g>", cap)
    else:
        style = theme.TAG if commands.pad_in_use() else theme.SMALL
        canvas.text(commands.in_words(name), cap.center, style, ink, "centre")
