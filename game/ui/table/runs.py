"""Runs numbered on their cards: the pro's in gold discs, and another in blue squares."""

from collections.abc import Iterable

from pygame import FRect

from game.engine.cards import Card
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Point
from game.ui.table.tableau import Tableau

_RADIUS = 11.5


def draw_run(
    canvas: Canvas, tableau: Tableau, run: tuple[Card, ...], better: bool, played: int = 0
) -> None:
    """A run of no cards is a draw, and marks the deck. The first `played` cards have left."""
    if not run:
        deck = tableau.layout.deck
        draw_step(canvas, 1, (deck.x, deck.y), better)
    for number, card in enumerate(run[played:], played + 1):
        if tableau.sprites.has_landed(card):
            face = tableau.poses[card].rect
            # A card can be in both runs, and its rank and suit must stay in view.
            x = face.left + 53 if better else face.right - 1
            draw_step(canvas, number, (x, face.top + 19), better)


def draw_named(canvas: Canvas, tableau: Tableau, cards: Iterable[Card]) -> None:
    """Ring the rank of each card that a reason names, so that nobody has to hunt for it."""
    for card in filter(tableau.sprites.has_landed, cards):
        face = tableau.poses[card].rect
        canvas.box(FRect(face.x - 2, face.y, face.w + 4, 39), None, 9, theme.FAIRWAY, 3.5)


def draw_step(canvas: Canvas, number: int, at: Point, better: bool) -> None:
    if better:
        canvas.disc(at, _RADIUS + 0.5, theme.GOLD, theme.PINE, 1.5)
    else:
        square = FRect(at[0] - _RADIUS, at[1] - _RADIUS - 1, 2 * _RADIUS, 2 * _RADIUS + 2)
        canvas.box(square, theme.NAVY, 4, theme.CREAM, 1.5)
    canvas.text(str(number), at, theme.STRONG, theme.INK if better else theme.CREAM, "centre")
