"""Pictures of cards, each with its shadow, drawn from the vector art when first needed."""

from functools import lru_cache, partial

import pygame
from pygame import Surface

from game.engine.cards import PACK, Card
from game.settings import Settings
from game.ui.drawing import shapes
from game.ui.drawing.canvas import Canvas, read_art
from game.ui.drawing.fonts import font
from game.ui.drawing.theme import CREAM, FOUR_COLOURS, RULE, SUIT_COLOURS, Colour, Face, Point
from game.words import rank_index
from game.work import Work

CARD_WIDTH, CARD_HEIGHT = 92.5, 129.5
CARD_RADIUS = 7.4

# In the units of the card files, which leave the rank's corner blank.
ART_WIDTH, ART_HEIGHT, _ART_RADIUS = 250, 350, 20
_RANK_SIZE, _RANK_LEFT, _RANK_BASELINE = 96, 16, 80
_SHADOW_BLUR, _SHADOW_DROP = 14, 4

_shadow = lru_cache(maxsize=4)(shapes.shadow)


def suit_colour(suit: str, settings: Settings) -> Colour:
    return (FOUR_COLOURS if settings.four_colour else SUIT_COLOURS)[suit]


def paint_card(card: Card | None, width: int, canvas: Canvas, settings: Settings) -> Surface:
    """A face, or the back for None, centred in a margin that holds its shadow."""
    unit = width / ART_WIDTH
    size = (width, round(ART_HEIGHT * unit))
    name = f"cards/{card}" if card else f"backs/{settings.back}"
    ink = canvas.colour(suit_colour(card.suit if card and card.rank else "S", settings))
    svg = read_art(name, ink)
    for colour in (CREAM, RULE):
        svg = svg.replace(colour, canvas.colour(colour))
    blur, drop = max(2, round(_SHADOW_BLUR * unit)), round(_SHADOW_DROP * unit)
    margin = blur + drop
    picture = shapes.blank((size[0] + 2 * margin, size[1] + 2 * margin))
    picture.blit(_shadow(size, round(_ART_RADIUS * unit), blur, 105), (drop, 2 * drop))
    picture.blit(shapes.rasterise(svg, (width, size[1] + 1)), (margin, margin))
    if card and card.rank:  # the joker has none
        paint_rank(picture, card.rank, ink, unit, margin)
    return picture


def paint_rank(picture: Surface, rank: int, ink: Colour, unit: float, margin: int = 0) -> None:
    face = font(Face.SERIF, round(_RANK_SIZE * unit))
    left, top = round(_RANK_LEFT * unit), round(_RANK_BASELINE * unit) - face.get_ascent()
    picture.blit(face.render(rank_index(rank), True, ink), (margin + left, margin + top))


def draw_small_card(
    canvas: Canvas, card: Card | None, centre: Point, width: float, settings: Settings
) -> None:
    """A card as an illustration, off the table."""
    pixels = canvas.pixels(width)
    key = (card, pixels, settings.four_colour, settings.back)
    canvas.picture(canvas.cached(key, lambda: paint_card(card, pixels, canvas, settings)), centre)


class CardArt:
    """The table's cards for one canvas and one look."""

    def __init__(self, canvas: Canvas, settings: Settings, earlier: "CardArt | None") -> None:
        self._canvas = canvas
        self._settings = settings
        self._width = canvas.pixels(CARD_WIDTH)
        self._pictures: dict[Card | None, Surface] = {}
        self._stand_ins: dict[Card | None, tuple[Surface, int]] = {}
        if earlier and earlier.suits(settings):
            drawn = {card: (art, earlier._width) for card, art in earlier._pictures.items()}
            self._stand_ins = earlier._stand_ins | drawn
        self.resizing = False

    def suits(self, settings: Settings) -> bool:
        mine = self._settings
        return (mine.back, mine.four_colour) == (settings.back, settings.four_colour)

    def get(self, card: Card | None) -> Surface:
        if card not in self._pictures:
            if self.resizing and card in self._stand_ins:
                picture, width = self._stand_ins[card]
                return pygame.transform.scale_by(picture, self._width / width)
            self._stand_ins.pop(card, None)
            self._pictures[card] = paint_card(card, self._width, self._canvas, self._settings)
        return self._pictures[card]

    def sized(self, card: Card | None, size: float) -> Surface:
        """For the columns of a large hole. Shrinking is far quicker than painting again."""
        whole = self.get(card)
        if size == 1:
            return whole
        shrink = partial(pygame.transform.smoothscale_by, whole, size)
        return self._canvas.cached((whole, size), shrink)

    def top(self, card: Card, size: float, showing: float) -> Surface:
        """The top of `sized`'s picture, for a covered card: a column is then painted only once."""
        whole = self.sized(card, size)
        margin = round(whole.width - self._width * size) // 2
        area = (0, 0, whole.width, margin + self._canvas.pixels(showing))
        return self._canvas.cached((whole, area), partial(whole.subsurface, area))

    def warm_up(self) -> Work[None]:
        """Draw the pack ahead of need, so that a deal does not have to."""
        for card in (None, *PACK):
            self.get(card)
            yield
