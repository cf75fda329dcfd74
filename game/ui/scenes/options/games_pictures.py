"""The pictures on How to play's page of games. Each is drawn on a green about 150 wide."""

from game.career.matches import Medal
from game.career.tournaments import Division
from game.settings import FACES, Settings
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import draw_small_card
from game.ui.drawing.faces import draw_face
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import Region
from game.ui.scenes.options.advice_pictures import Picture
from game.ui.scenes.options.arcade_pictures import draw_clubs
from game.ui.shell.characters import draw_golfer
from game.ui.shell.trophies import draw_cup, draw_tour_medal
from game.ui.widgets.paper import GAP
from game.words import ordinal


def _cup(canvas: Canvas, green: Region, settings: Settings) -> None:
    draw_cup(canvas, Division.NATIONAL, green.centred(85, 102).move(0, -4), True, False)


def _day(canvas: Canvas, green: Region, settings: Settings) -> None:
    day, deck = green.inset(GAP).across(2)
    draw_icon(canvas, Icon.CALENDAR, day.center, 56, theme.GOLD)
    draw_small_card(canvas, None, deck.center, 50, settings)


def _host(canvas: Canvas, green: Region, settings: Settings) -> None:
    host, medal = green.inset(GAP).across(2)
    draw_golfer(canvas, "Pip", host.center, 30, settings)
    draw_tour_medal(canvas, Medal.GOLD, medal.centred(56, 84), False)


def _friends(canvas: Canvas, green: Region, settings: Settings) -> None:
    you, friend = green.inset(4).across(2, gap=28)
    draw_golfer(canvas, None, you.center, 25, settings)
    draw_icon(canvas, Icon.ARROW, green.center, 24, theme.GOLD)
    draw_face(canvas, (settings.face + 1) % FACES, friend.center, 25)


def _board(canvas: Canvas, green: Region, settings: Settings) -> None:
    lines = green.inset(2 * GAP, GAP).stack(3, gap=4)
    for index, line in enumerate(lines):
        canvas.box(line, theme.CREAM if index else theme.GOLD, 8)
        face, place = line.across(2)
        draw_face(canvas, (settings.face + index) % FACES, face.center, 14)
        canvas.write(ordinal(index + 1), place, theme.STRONG, theme.INK)


# In the order of `help_text.games`.
PICTURES: tuple[Picture, ...] = _cup, _day, _host, draw_clubs, _friends, _board
