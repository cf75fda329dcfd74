"""The pictures on the help's pages of scoring, tips and the pro. Each green is about 270 by 90."""

from collections.abc import Callable, Sequence

from game.career.tournaments import Division
from game.engine.cards import ACE, KING, Card
from game.engine.round import HOLE_PAR
from game.language import decimal, tr
from game.settings import Settings
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import draw_small_card
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, Region
from game.ui.drawing.theme import Point
from game.ui.shell.trophies import draw_cup
from game.ui.widgets.paper import draw_chip, draw_score

Picture = Callable[[Canvas, Region, Settings], None]
_CARD, _FAN = 44, 22


def _at(green: Region, x: float, down: float = 0) -> Point:
    return green.x + x, green.centery + down


def _fan(
    canvas: Canvas, settings: Settings, cards: Sequence[Card | None], first: Point, step: Point
) -> None:
    for index, card in enumerate(cards):
        centre = first[0] + index * step[0], first[1] + index * step[1]
        draw_small_card(canvas, card, centre, _CARD, settings)


def _row(canvas: Canvas, settings: Settings, first: Point, *cards: Card | None) -> None:
    _fan(canvas, settings, cards, first, (_FAN, 0))


def _verdict(canvas: Canvas, card: Point, good: bool = True) -> None:
    """A tick or a cross, on the corner of the card whose middle is given."""
    corner = card[0] + 18, card[1] + 22
    canvas.disc(corner, 11, theme.GOLD if good else theme.BRICK)
    icon, ink = (Icon.TICK, theme.INK) if good else (Icon.CROSS, theme.CREAM)
    draw_icon(canvas, icon, corner, 14, ink)


def _arrow(canvas: Canvas, at: Point) -> None:
    draw_icon(canvas, Icon.ARROW, at, 24, theme.GOLD)


def _onto_a_seven(canvas: Canvas, green: Region, settings: Settings) -> None:
    _arrow(canvas, _at(green, 194))
    _row(canvas, settings, _at(green, 234), Card(7, "H"))


def _scores(canvas: Canvas, green: Region, score: int) -> None:
    _arrow(canvas, _at(green, 160))
    canvas.disc(_at(green, 222), 32, theme.CREAM)
    draw_score(canvas, score, _at(green, 222), 22, theme.FIGURE)


def _cards_left(canvas: Canvas, green: Region, settings: Settings) -> None:
    left = Card(2, "D"), Card(9, "S"), Card(5, "H")
    _fan(canvas, settings, left, _at(green, 36), (38, 0))
    _scores(canvas, green, len(left))


def _cards_to_spare(canvas: Canvas, green: Region, settings: Settings) -> None:
    spare = None, None
    _fan(canvas, settings, spare, _at(green, 62), (50, 0))
    _scores(canvas, green, -len(spare))


def _par(canvas: Canvas, green: Region, settings: Settings) -> None:
    marks = {HOLE_PAR - 2: tr("Under par"), HOLE_PAR: tr("Par"), HOLE_PAR + 3: tr("Over par")}
    cells = green.inset(6, 6).columns(REST, 50, REST)
    for (score, meaning), cell in zip(marks.items(), cells, strict=True):
        mark, words = cell.rows(REST, 20)
        canvas.disc(mark.center, 25, theme.CREAM)
        draw_score(canvas, score, mark.center, 17, theme.FIGURE)
        canvas.write(meaning, words, theme.STRONG, theme.CREAM, "centre")


def _crown(canvas: Canvas, green: Region, settings: Settings) -> None:
    draw_cup(canvas, Division.REGIONAL, green.centred(60, 72).move(0, 4), True, True)


def _longer_run(canvas: Canvas, green: Region, settings: Settings) -> None:
    _row(canvas, settings, _at(green, 36), Card(6, "C"))
    _row(canvas, settings, _at(green, 102), Card(10, "S"), Card(9, "D"), Card(8, "S"))
    _verdict(canvas, _at(green, 146))
    _onto_a_seven(canvas, green, settings)


def _taller_column(canvas: Canvas, green: Region, settings: Settings) -> None:
    _row(canvas, settings, _at(green, 62, -7.5), Card(8, "D"))
    column = (Card(3, "C"), Card(9, "H"), Card(5, "C"), Card(8, "S"))
    _fan(canvas, settings, column, _at(green, 132, -7.5), (0, 5))
    _verdict(canvas, _at(green, 132, 6))
    _onto_a_seven(canvas, green, settings)


def _last_chance(canvas: Canvas, green: Region, settings: Settings) -> None:
    gone = [Card(rank, suit) for rank, suit in zip((6, 6, 8, 8), "CHDC", strict=True)]
    _fan(canvas, settings, gone, _at(green, 34), (18, 0))
    canvas.box(Region.around(_at(green, 61), 106, 72), theme.FAIRWAY, opacity=0.55)  # they fade
    _row(canvas, settings, _at(green, 152), Card(7, "D"))
    _verdict(canvas, _at(green, 152))
    _arrow(canvas, _at(green, 194))
    _row(canvas, settings, _at(green, 234), Card(8, "S"))


def _ends(canvas: Canvas, green: Region, settings: Settings) -> None:
    for x, end, only in ((32, ACE, 2), (166, KING, KING - 1)):
        _fan(canvas, settings, (Card(end, "S"), Card(only, "H")), _at(green, x), (72, 0))
        _arrow(canvas, _at(green, x + 36))


def _advice(canvas: Canvas, green: Region, settings: Settings) -> None:
    _row(canvas, settings, _at(green, 36), None)
    canvas.disc(_at(green, 36), 15, theme.CREAM)
    draw_icon(canvas, Icon.QUESTION, _at(green, 36), 18, theme.INK)
    _fan(canvas, settings, (Card(4, "C"), Card(6, "D")), _at(green, 98), (50, 0))
    _verdict(canvas, _at(green, 148))
    _onto_a_seven(canvas, green, settings)


def _mistake(canvas: Canvas, green: Region, settings: Settings) -> None:
    moves = ((Card(6, "C"), 72, False), (Card(8, "S"), 138, True))
    for card, x, good in moves:
        _row(canvas, settings, _at(green, x), card)
        _verdict(canvas, _at(green, x), good)
    _onto_a_seven(canvas, green, settings)


def _open_deck(canvas: Canvas, green: Region, settings: Settings) -> None:
    _row(canvas, settings, _at(green, 36), None, Card(4, "D"), Card(11, "C"), Card(2, "H"))
    _scores(canvas, green, -3)


def _costs(canvas: Canvas, green: Region, settings: Settings) -> None:
    moves = {Card(6, "C"): 1.5, Card(9, "D"): 0.5}
    for x, (card, cost) in zip((46, 128), moves.items(), strict=True):
        _row(canvas, settings, _at(green, x), card)
        chip = Region.around(_at(green, x + 10, 24), 36, 22)
        draw_chip(canvas, chip, decimal(cost), theme.BRICK, theme.CREAM)
    canvas.text("+", _at(green, 87), theme.FIGURE, theme.CREAM, "centre")
    _arrow(canvas, _at(green, 176))
    total = decimal(sum(moves.values()))
    canvas.text(total, _at(green, 226), theme.TITLE, theme.CREAM, "centre")


# In the order of `help_text.scoring`, `help_text.strategy` and `help_text.the_pro`.
SCORING: tuple[Picture, ...] = _cards_left, _cards_to_spare, _par, _crown
TIPS: tuple[Picture, ...] = _longer_run, _taller_column, _last_chance, _ends
THE_PRO: tuple[Picture, ...] = _advice, _mistake, _open_deck, _costs
