"""Small signs that the fonts do not have, each drawn on a 20×20 grid."""

from enum import Enum

from pygame import FRect

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Colour, Point

_STROKE = 'fill="none" stroke="@" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"'
_FINE = _STROKE.replace("2.6", "1.9")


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
    PLAY = '<path d="M5 2.5 18 10 5 17.5z" fill="@"/>'
    CROSS = f'<path d="M5 5l10 10M15 5 5 15" {_STROKE}/>'
    CALENDAR = (
        f'<rect x="2" y="3.5" width="16" height="14.5" rx="2" {_FINE}/>'
        f'<path d="M6 1.5v3M14 1.5v3" {_FINE}/>'
        '<path d="M2 4h16v4H2zM10.5 11h4.5v4h-4.5z" fill="@"/>'
    )
    PLACE = (
        '<path d="M10 19.5C6 14.5 3.2 11.5 3.2 7.5a6.8 6.8 0 0 1 13.6 0c0 4-2.8 7-6.8 12z'
        'M10 4.8a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4z" fill="@" fill-rule="evenodd"/>'
    )
    PASTE = (
        f'<path d="M6 3.5H4V18h12V3.5h-2M7.5 10h5M7.5 13.8h5" {_FINE}/>'
        '<rect x="6.5" y="1" width="7" height="5" rx="1.5" fill="@"/>'
    )
    COG = (
        '<g fill="none" stroke="@"><circle cx="10" cy="10" r="5" stroke-width="3.6"/>'
        '<path d="M10 1v3M10 16v3M1 10h3M16 10h3M3.6 3.6l2.2 2.2M14.2 14.2l2.2 2.2'
        'M3.6 16.4l2.2-2.2M14.2 5.8l2.2-2.2" stroke-width="3.4"/></g>'
    )
    QUESTION = f'<path d="M6 6.2a4 4 0 1 1 6 3.5c-1.3.8-2 1.4-2 3M10 17.3v.1" {_STROKE}/>'
    POWER = f'<path d="M10 2v7.5M5.6 5a7 7 0 1 0 8.8 0" {_FINE}/>'
    LOCK = (
        f'<path d="M6.5 9V6.5a3.5 3.5 0 0 1 7 0V9" {_STROKE}/>'
        '<rect x="3.5" y="8.5" width="13" height="10" rx="2" fill="@"/>'
    )


def draw_icon(canvas: Canvas, icon: Icon, centre: Point, size: float, colour: Colour) -> None:
    shapes = icon.value.replace("@", canvas.colour(colour))
    rect = FRect(centre[0] - size / 2, centre[1] - size / 2, size, size)
    canvas.vector(f'<g transform="scale({size / 20})">{shapes}</g>', rect)
