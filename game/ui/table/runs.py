"""Runs numbered on their cards: the pro's in gold discs, and another in blue squares."""

from pygame import FRect

from game.engine.cards import Card
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Point
from game.ui.table.board import Board

_RADIUS = 11.5


def draw_run(canvas: Canvas, board: Board, run: tuple[Card, ...], better: bool) -> None:
    """A run of no cards is a draw, and marks the deck."""
    if not run:
        deck = board.layout.deck
        draw_step(canvas, 1, (deck.x, deck.y), better)
    for number, card in enumerate(run, 1):
        if board.sprites.has_landed(card):
            face = board.poses[card].rect
            # A card can be in both runs, and its rank and suit must stay in view.
            x = face.left + 53 if better else face.right - 1
            draw_step(canvas, number, (x, face.top + 19), better)


def draw_step(canvas: Canvas, number: int, at: Point, better: bool) -> None:
    if better:
        canvas.disc(at, _RADIUS + 0.5, theme.GOLD, theme.PINE, 1.5)
    else:
        square = FRect(at[0] - _RADIUS, at[1] - _RADIUS - 1, 2 * _RADIUS, 2 * _RADIUS + 2)
        canvas.box(square, theme.NAVY, 4, theme.CREAM, 1.5)
    canvas.text(str(number), at, theme.STRONG, theme.INK if better else theme.CREAM, "centre")
