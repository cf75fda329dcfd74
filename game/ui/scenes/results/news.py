"""A round's awards as lines of news, each with its icon and sound."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.career.tournaments import Division
from game.language import tr
from game.play.awards import Awards
from game.settings import Settings
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import draw_small_card
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.prizes import draw_crown
from game.ui.drawing.theme import Point
from game.ui.shell.trophies import cup_name, draw_cup


class News(NamedTuple):
    text: str
    draw_icon: Callable[[Canvas, Point], None]
    sound: str = "unlock"


def news_of(won: Awards, settings: Settings) -> list[News]:
    news = []
    if won.crown:
        news.append(News(tr("A crown, for playing unaided"), _crown, "best"))
    if isinstance(won.opens, Division):
        name = cup_name(won.opens)
        news.append(News(tr("Now open: {name}", name=name), partial(_cup, won.opens)))
    elif won.opens:
        news.append(News(tr("Now open: {name}", name=won.opens.name), _flag))
    if won.back:
        showing = replace(settings, back=won.back)
        news.append(News(tr("A new card back, in Settings"), partial(_back, showing)))
    if won.best_place:
        news.append(News(tr("Your best place in this cup"), _star, "best"))
    if won.best_on_course:
        news.append(News(tr("Your best on this course"), _star, "best"))
    if won.best_round:
        news.append(News(tr("Your best round yet"), _star, "best"))
    elif won.perfect:
        news.append(News(tr("A perfect round: 0 or less"), _star, "perfect"))
    return news


def _star(canvas: Canvas, centre: Point) -> None:
    draw_icon(canvas, Icon.STAR, centre, 20, theme.BRONZE)


def _flag(canvas: Canvas, centre: Point) -> None:
    draw_icon(canvas, Icon.FLAG, centre, 20, theme.RED)


def _crown(canvas: Canvas, centre: Point) -> None:
    draw_crown(canvas, FRect(centre[0] - 15, centre[1] - 10, 30, 20))


def _cup(division: Division, canvas: Canvas, centre: Point) -> None:
    draw_cup(canvas, division, FRect(centre[0] - 12.5, centre[1] - 15, 25, 30), True, False)


def _back(settings: Settings, canvas: Canvas, centre: Point) -> None:
    draw_small_card(canvas, None, centre, 21, settings)
