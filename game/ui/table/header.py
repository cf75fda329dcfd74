"""The bar across the top: which hole this is, the card so far, and the running total."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.round import HOLE_PAR, HOLES, PAR, to_par
from game.modes.game import Game
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.table.layout import HEADER_HEIGHT
from game.words import against_par, count, signed

_CHIP_STEP = 33
CHIPS = FRect(0, 7, HOLES * _CHIP_STEP - 3, 36)
CHIPS.centerx = theme.STAGE_WIDTH / 2
_MARGIN = 18


def edges(canvas: Canvas) -> tuple[float, float]:
    """Where the bars' contents begin and end; on a very wide window they stay near the cards."""
    return max(canvas.bounds.left, -140) + _MARGIN, min(canvas.bounds.right, 940) - _MARGIN


def draw_header(
    canvas: Canvas, title: str, subtitle: str, figures: Sequence[tuple[str, str]]
) -> None:
    """`figures` are values with their captions, from the right; the first is in gold."""
    bounds = canvas.bounds
    left, right = edges(canvas)
    top = bounds.y if bounds.y > -HEADER_HEIGHT / 2 else -4  # a tall window shows sky above it
    canvas.box(FRect(bounds.x - 1, top, bounds.w + 2, HEADER_HEIGHT - top), theme.PINE)
    canvas.text(title, (left, 18), theme.FIGURE, theme.CREAM)
    canvas.text(subtitle, (left, 38), theme.SMALL, theme.MIST)
    for index, (value, caption) in enumerate(figures):
        x = right - index * 118
        canvas.text(value, (x, 18), theme.FIGURE, theme.CREAM if index else theme.GOLD, "right")
        canvas.text(caption, (x, 38), theme.SMALL, theme.MIST, "right")


def standing(game: Game) -> tuple[str, str]:
    if not game.is_round:
        return f"Par {HOLE_PAR}", "the score to beat"
    scores = [record.score for record in game.card]
    if not scores:
        return f"Par {PAR}", "for the nine holes"
    return against_par(to_par(scores)), f"par after {count(len(scores), 'hole')}"


def draw_chips(canvas: Canvas, game: Game) -> None:
    for index in range(HOLES):
        chip = FRect(CHIPS.x + index * _CHIP_STEP, CHIPS.y, _CHIP_STEP - 3, CHIPS.h)
        current = index == len(game.card)
        canvas.box(chip, theme.GOLD if current else theme.MOSS, 6)
        ink = theme.INK if current else theme.MIST
        canvas.text(str(index + 1), (chip.centerx, chip.y + 9), theme.SMALL, ink, "centre")
        middle = (chip.centerx, chip.y + 25)
        if current:
            draw_icon(canvas, Icon.FLAG, middle, 14, theme.INK)
        elif index < len(game.card):
            score = signed(game.card[index].score)
            canvas.text(score, middle, theme.HEADING._replace(size=15), theme.CREAM, "centre")
