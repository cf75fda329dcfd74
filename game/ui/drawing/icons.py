"""Small signs that the fonts do not have, each drawn on a 20×20 grid."""

from enum import Enum

from pygame import FRect

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Colour, Point

_STROKE = 'fill="none" stroke="@" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"'


class Icon(Enum):
    LEFT = f'<path d="M12.5 4 6.5 10l6 6" {_STROKE}/>'
    RIGHT = f'<path d="M7.5 4l6 6-6 6" {_STROKE}/>'
    ARROW = f'<path d="M2.5 10h15M12 4.5l5.5 5.5-5.5 5.5" {_STROKE}/>'
    TICK = f'<path d="M4.5 10.5l4 4 7-8.5" {_STROKE}/>'
    EQUAL = f'<path d="M4 7h12M4 13h12" {_STROKE}/>'
    POINTER = '<path d="M10 4l9 13H1z" fill="@"/>'
    FLAG = '<path d="M5 1h1.8v18H5zM6.8 1.5 18 6 6.8 10.5z" fill="@"/>'
    KEYBOARD = (
        '<rect x="1" y="4" width="18" height="12" rx="2" fill="none" stroke="@"/>'
        '<path d="M4 7.2h12M4 10h12" stroke="@" stroke-width="1.5" stroke-dasharray="1.5 1.125"/>'
        '<path d="M6.5 13h7" stroke="@" stroke-width="1.5"/>'
    )
    STAR = (
        '<path d="M10 1l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L10 15.1l-5.6 3.1'
        ' 1.2-6.3L1 7.6l6.3-.8z" fill="@"/>'
    )
    LOCK = (
        f'<path d="M6.5 9V6.5a3.5 3.5 0 0 1 7 0V9" {_STROKE}/>'
        '<rect x="3.5" y="8.5" width="13" height="10" rx="2" fill="@"/>'
    )


def draw_icon(canvas: Canvas, icon: Icon, centre: Point, size: float, colour: Colour) -> None:
    shapes = icon.value.replace("@", canvas.colour(colour))
    rect = FRect(centre[0] - size / 2, centre[1] - size / 2, size, size)
    canvas.vector(f'<g transform="scale({size / 20})">{shapes}</g>', rect)
