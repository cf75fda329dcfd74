"""The face that a card wears while it is in a hazard, laid over its own."""

from functools import partial

from pygame import FRect, Surface

from game.engine.cards import Card
from game.engine.marks import Hazard, upwind_rank
from game.settings import Settings
from game.ui.drawing import shapes
from game.ui.drawing.canvas import Canvas, read_art
from game.ui.drawing.card_art import ART_HEIGHT, ART_WIDTH, paint_rank, suit_colour
from game.ui.drawing.fonts import CAP_HEIGHT, font
from game.ui.drawing.theme import CREAM, INK, RULE, Colour, Face
from game.words import rank_index

# The pictures in each face's loop, and its paper, which high contrast turns white.
FRAMES = dict.fromkeys(Hazard, 8) | {Hazard.SAND: 1, Hazard.RAKE: 1}
TINTS = {
    Hazard.WATER: "#d3edfb",
    Hazard.ROUGH: "#dcf0c2",
    Hazard.UP: "#ffe6d0",
    Hazard.DOWN: "#e9e3fd",
    Hazard.HILL: "#f3ddd0",
    Hazard.SAND: "#fbe9b4",
    Hazard.RAKE: "#fff3cf",
}
# In the units of the card files. The small card shows the rank that a card in the wind plays on.
SMALL_CARDS = {Hazard.UP: (182, 278), Hazard.DOWN: (182, 160)}
_STRIP, _SUIT, _SUIT_SIZE, _SMALL_RANK = 105, (143, 33), 36, 54


def draw_hazard(
    canvas: Canvas,
    card: Card,
    hazard: Hazard,
    rect: FRect,
    settings: Settings,
    frame: int = 0,
    part: tuple[float, float] = (0, 1),
) -> None:
    """`part` is where the face begins from the left and ends from the top, as shares of it."""
    width = canvas.pixels(rect.w)
    unit, (x, y) = width / ART_WIDTH, canvas.to_window(rect.center)
    x, y = x - width // 2, y - round(ART_HEIGHT * unit) // 2
    look = (hazard, frame % FRAMES[hazard], width)
    face = canvas.cached(look, partial(_paint_face, canvas, *look))
    left, height = round(part[0] * (face.width - 1)), round(min(1, part[1]) * face.height)
    cut = partial(face.subsurface, (left, 0, face.width - left, height))
    canvas.place(canvas.cached((face, left, height), cut), x + left, y)
    if part[0] > _SUIT[0] / ART_WIDTH:  # the card's own rank has come out from under it
        return
    ink = canvas.colour(suit_colour(card.suit, settings))
    canvas.place(canvas.cached((card, ink, width), partial(_paint_index, card, ink, unit)), x, y)
    if part[1] >= 1 and (rank := upwind_rank(card.rank, hazard)):
        size = round(_SMALL_RANK * unit)
        serif, (across, down) = font(Face.SERIF, size), SMALL_CARDS[hazard]
        small = canvas.cached((rank, size), partial(serif.render, rank_index(rank), True, INK))
        top = round(down * unit + size * CAP_HEIGHT / 2) - serif.get_ascent()
        canvas.place(small, x + round(across * unit - small.width / 2), y + top)


def _paint_face(canvas: Canvas, hazard: Hazard, frame: int, width: int) -> Surface:
    svg = read_art(f"hazards/{hazard}-{frame}").replace(RULE, canvas.colour(RULE))
    if canvas.high_contrast:
        svg = svg.replace(TINTS[hazard], canvas.colour(CREAM))
    return shapes.rasterise(svg, (width, round(width * ART_HEIGHT / ART_WIDTH) + 1))


def _paint_index(card: Card, ink: Colour, unit: float) -> Surface:
    """The rank is where it always is. The suit makes way for the hazard's sign."""
    size = round(_SUIT_SIZE * unit)
    left, top = (round(at * unit - size / 2) for at in _SUIT)
    picture = shapes.blank((left + size, round(_STRIP * unit)))
    paint_rank(picture, card.rank, ink, unit)
    picture.blit(shapes.rasterise(read_art(f"suits/{card.suit}", ink), (size, size)), (left, top))
    return picture
