"""The pictures on Arcade's page of How to play. Each is drawn on a green about 150 wide."""

from game.engine.cards import JOKER, Card
from game.engine.referee import CARD_WORTH
from game.engine.tees import TEES
from game.settings import Settings
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import draw_small_card
from game.ui.drawing.club_art import draw_club
from game.ui.drawing.region import Region
from game.ui.drawing.tees_art import draw_tees
from game.ui.scenes.options.advice_pictures import Picture
from game.ui.shell.characters import draw_golfer
from game.ui.widgets.paper import GAP
from game.words import score_text

_CARD = 42


def _cards(canvas: Canvas, green: Region, settings: Settings, cards: dict[Card, str]) -> None:
    """In a row, each over its figure."""
    for (card, figure), cell in zip(cards.items(), green.inset(6).across(len(cards)), strict=True):
        x, y = cell.center
        draw_small_card(canvas, card, (x, y - 12 * any(cards.values())), _CARD, settings)
        canvas.text(figure, (x, y + 36), theme.HEADING, theme.CREAM, "centre")


def _run(canvas: Canvas, green: Region, settings: Settings) -> None:
    run = (Card(5, "S"), Card(6, "H"), Card(7, "C"))
    points = {card: f"+{CARD_WORTH * place}" for place, card in enumerate(run, 1)}
    _cards(canvas, green, settings, points)


def _lives(canvas: Canvas, green: Region, settings: Settings) -> None:
    left = dict.fromkeys((Card(2, "D"), Card(9, "S")), score_text(-1))
    _cards(canvas, green.inset(18), settings, left)


def draw_clubs(canvas: Canvas, green: Region, settings: Settings) -> None:
    x, y = green.center
    for club, right, down in (("ladder", -34, 26), ("wild-ace", 0, -28), ("caddie", 34, 26)):
        draw_club(canvas, club, Region.around((x + right, y + down), 58, 58))


def _joker(canvas: Canvas, green: Region, settings: Settings) -> None:
    run = dict.fromkeys((Card(4, "H"), JOKER, Card(11, "S")), "")
    _cards(canvas, green, settings, run)


def _bosses(canvas: Canvas, green: Region, settings: Settings) -> None:
    for name, cell in zip(("Agatha", "Magnus"), green.inset(GAP).across(2), strict=True):
        draw_golfer(canvas, name, cell.center, 30, settings)


def _tees(canvas: Canvas, green: Region, settings: Settings) -> None:
    for tees, cell in zip(TEES, green.inset(GAP).across(len(TEES)), strict=True):
        draw_tees(canvas, tees, cell.move(0, 22 if tees % 2 else -22).center)


# In the order of `help_text.arcade`.
PICTURES: tuple[Picture, ...] = _run, _lives, draw_clubs, _joker, _bosses, _tees
