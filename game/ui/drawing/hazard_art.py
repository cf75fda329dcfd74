"""The face that a card wears while it is in a hazard, and the shade on a covered one."""

from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.engine.cards import Card
from game.engine.marks import Hazard, upwind_rank
from game.settings import Settings
from game.ui.drawing import shapes
from game.ui.drawing.canvas import Canvas, read_art
from game.ui.drawing.card_art import ART_HEIGHT, ART_WIDTH, paint_rank, suit_colour
from game.ui.drawing.fonts import CAP_HEIGHT, font
from game.ui.drawing.theme import CREAM, INK, PINE, RULE, Face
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
    Hazard.RAKE: "#ffe08a",
}
# In the units of the card files. The small card shows the rank that a card in the wind plays on.
SMALL_CARDS = {Hazard.UP: (182, 278), Hazard.DOWN: (182, 160)}
_SUIT, _SUIT_SIZE, _SMALL_RANK = (143, 33), 36, 54  # the suit makes way for the hazard's sign
_SHADE = shapes.drawing(
    '<linearGradient id="fade" x1="0%" y1="0%" x2="0%" y2="100%">'
    f'<stop offset=".25" stop-color="{PINE}" stop-opacity="0"/>'
    f'<stop offset=".62" stop-color="{PINE}" stop-opacity=".72"/></linearGradient>'
    f'<rect width="{ART_WIDTH}" height="{ART_HEIGHT}" rx="20" fill="url(#fade)"/>',
    ART_WIDTH,
    ART_HEIGHT,
)


class Dress(NamedTuple):
    """What is painted over a card's own face."""

    hazard: Hazard | None
    frame: int = 0
    swept: float = 0  # the share of the hazard, from the left, that is mown or raked away
    shaded: bool = False  # it darkens beneath its rank


class HazardArt:
    """Hazards' faces for cards of one width in pixels, which leaves out their shadow."""

    def __init__(self, canvas: Canvas, width: int) -> None:
        self.canvas, self.width = canvas, width
        self.faces: dict[tuple[Hazard, int], Surface] = {}

    def face(self, hazard: Hazard, frame: int) -> Surface:
        if (hazard, frame) not in self.faces:
            canvas = self.canvas
            svg = read_art(f"hazards/{hazard}-{frame}").replace(RULE, canvas.colour(RULE))
            if canvas.high_contrast:
                svg = svg.replace(TINTS[hazard], canvas.colour(CREAM))
            self.faces[hazard, frame] = _rasterise(svg, self.width)
        return self.faces[hazard, frame]

    def dressed(self, picture: Surface, card: Card, dress: Dress, settings: Settings) -> Surface:
        """A copy of a card's picture, or of its top."""
        canvas, width = self.canvas, self.width
        picture, margin, unit = picture.copy(), (picture.width - width) // 2, width / ART_WIDTH
        if hazard := dress.hazard:
            face, left = self.face(hazard, dress.frame), round(dress.swept * width)
            picture.blit(face, (margin + left, margin), (left, 0, width, face.height))
            if left < _SUIT[0] * unit:  # until the card's own rank has come out from under it
                ink, size = (
                    canvas.colour(suit_colour(card.suit, settings)),
                    round(_SUIT_SIZE * unit),
                )
                paint_rank(picture, card.rank, ink, unit, margin)
                suit = canvas.cached(
                    (card.suit, ink, size),
                    lambda: shapes.rasterise(read_art(f"suits/{card.suit}", ink), (size, size)),
                )
                picture.blit(suit, [margin + round(at * unit - size / 2) for at in _SUIT])
            if rank := upwind_rank(card.rank, hazard):
                size, (x, y) = round(_SMALL_RANK * unit), SMALL_CARDS[hazard]
                serif = font(Face.SERIF, size)
                small = serif.render(rank_index(rank), True, canvas.colour(INK))
                top = round(y * unit + size * CAP_HEIGHT / 2) - serif.get_ascent()
                picture.blit(small, (margin + round(x * unit - small.width / 2), margin + top))
        if dress.shaded:
            shade = canvas.cached((_SHADE, width), partial(_rasterise, _SHADE, width))
            picture.blit(shade, (margin, margin))
        return picture


def _rasterise(svg: str, width: int) -> Surface:
    return shapes.rasterise(svg, (width, round(width * ART_HEIGHT / ART_WIDTH) + 1))
