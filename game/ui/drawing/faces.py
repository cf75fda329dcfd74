"""The round pictures of people: the faces that a player can pick, and the rivals' portraits."""

from collections.abc import Callable

import pygame
from pygame import Surface

from game.engine.cards import Card
from game.settings import Settings
from game.ui.drawing import shapes, theme
from game.ui.drawing.canvas import Canvas, read_art
from game.ui.drawing.card_art import suit_colour
from game.ui.drawing.theme import Colour, Point

# A portrait is a square of its court card, in the card's units. Few golfers stand in the middle.
_PORTRAIT_TOP, _PORTRAIT_SIDE = 120, 160
_HEAD_X = {"JC": 113, "JH": 122, "JS": 141, "QD": 117, "QH": 107, "KH": 143, "KS": 116}


def draw_face(
    canvas: Canvas, face: int, centre: Point, radius: float, rim: Colour = theme.CREAM
) -> None:
    """`face` is a value of `Settings.face`. A gold rim marks the player's own."""
    _draw_round(canvas, (face,), lambda: read_art(f"faces/{face}"), centre, radius, rim)


def draw_portrait(
    canvas: Canvas, golfer: Card, centre: Point, radius: float, settings: Settings
) -> None:
    """A court card's head and shoulders."""
    ink = suit_colour(golfer.suit, settings)

    def cropped() -> str:
        left = _HEAD_X.get(str(golfer), 125) - _PORTRAIT_SIDE // 2
        crop = f"{left} {_PORTRAIT_TOP} {_PORTRAIT_SIDE} {_PORTRAIT_SIDE}"
        return read_art(f"cards/{golfer}", ink).replace("0 0 250 350", crop, 1)

    _draw_round(canvas, (golfer, ink), cropped, centre, radius, theme.CREAM)


def _draw_round(
    canvas: Canvas,
    key: tuple[object, ...],
    svg: Callable[[], str],
    centre: Point,
    radius: float,
    rim: Colour,
) -> None:
    side = canvas.pixels(2 * radius)

    def make() -> Surface:
        picture = shapes.rasterise(svg(), (side, side))
        circle = shapes.rounded(picture.size, side, "#ffffff", None, 0)
        picture.blit(circle, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
        return picture

    canvas.picture(canvas.cached(("portrait", *key, side), make), centre)
    canvas.disc(centre, radius + 0.5, None, rim, max(1.0, radius / 16))
