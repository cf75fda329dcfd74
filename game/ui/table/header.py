"""The bars along the window's top and bottom: the hole, its number, the stake, and the buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.engine.position import Position
from game.engine.round import HOLES
from game.language import tr, trn
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, Region
from game.ui.widgets.controls import Control, Look, button, spread
from game.ui.widgets.paper import draw_chip
from game.words import score_text

_HEIGHT = 50
_TOOLBAR_HEIGHT = 46
_CHIP_STEP, _CHIP_HEIGHT = 33, 22
_MARGIN = 18
_MIDDLE = theme.STAGE_WIDTH / 2
tool = partial(button, look=Look.DARK)  # a button of the toolbar


def edges(canvas: Canvas) -> tuple[float, float]:
    """Where the bars' contents begin and end; on a very wide window they stay near the cards."""
    return max(canvas.bounds.left, -140) + _MARGIN, min(canvas.bounds.right, 940) - _MARGIN


def toolbar(canvas: Canvas, left: Sequence[Control], right: Sequence[Control]) -> list[Control]:
    """Places buttons in the window's bottom corners."""
    return spread(left, right, _between_edges(canvas).rows(REST, _TOOLBAR_HEIGHT)[1])


def _between_edges(canvas: Canvas) -> Region:
    left, right = edges(canvas)
    return Region(left, canvas.bounds.top, right - left, canvas.bounds.h)


def chips(canvas: Canvas) -> Region:
    """The middle of the header's first line."""
    width = HOLES * _CHIP_STEP - 3
    return Region(_MIDDLE - width / 2, canvas.bounds.top + 5, width, _CHIP_HEIGHT)


def draw_header(
    canvas: Canvas,
    title: str,
    subtitle: str,
    figure: tuple[str, str] | None,
    stake: str = "",
    room: tuple[float, float] = (0, 0),
) -> tuple[Region, Region]:
    """`figure` is the one number that leads, and its caption. The stake is the line beneath.

    Returns the `room` that it leaves free before the titles, and after the stake.
    """
    bounds = canvas.bounds
    canvas.box(FRect(bounds.x - 1, bounds.y, bounds.w + 2, _HEIGHT), theme.PINE)
    (bar,) = _between_edges(canvas).rows(_HEIGHT)
    _, first, second = bar.rows(6, 22, 22)
    left, _, right = first.columns(REST, chips(canvas).w, REST, gap=10)
    _, second, after = second.columns(room[0], REST, room[1])
    canvas.write(title, left.columns(room[0], REST)[1], theme.FIGURE, theme.CREAM)
    if figure:
        value, caption = figure
        width = min(text_width(caption, theme.SMALL), right.w - text_width(value, theme.FIGURE) - 4)
        number, words = right.columns(REST, width, gap=4)
        canvas.write(value, number, theme.FIGURE, theme.CREAM, "right")
        canvas.write(caption, words.move(0, 3), theme.SMALL, theme.MIST, "right")  # one baseline
    left, right = second.columns(text_width(subtitle, theme.SMALL), REST, gap=16)
    canvas.write(subtitle, left, theme.SMALL, theme.MIST)
    canvas.write(stake, right, theme.STRONG, theme.GOLD, "right")
    return bar.columns(room[0])[0], after


def cards_left(position: Position) -> tuple[str, str]:
    """Or what they cost, where water makes that more."""
    if (count := position.cost) != position.cards_left:
        # Translators: this follows a large number: the score, with each water card counted as 3.
        return str(count), tr("score so far")
    # Translators: this follows a large number, as in "12 cards left".
    return str(count), trn("card left", "cards left", count)


def draw_chips(
    canvas: Canvas,
    scores: Sequence[int],
    leads: Sequence[int] = (),
    holes: int = HOLES,
    written: Callable[[int], str] = score_text,
) -> None:
    """The holes: a score for each that is signed, and a flag on the one being played.

    In a match, `leads` says who won each. A win is a pale disc, and a loss a dark square.
    """
    for index, chip in enumerate(chips(canvas).across(holes, gap=3)):
        playing, lead = index == len(scores), leads[index] if index < len(leads) else 0
        score = written(scores[index]) if index < len(scores) else ""
        if lead:
            fill, ink = (theme.LEAF, theme.INK) if lead > 0 else (theme.BRICK, theme.CREAM)
            canvas.box(chip, fill, chip.h / 2 if lead > 0 else 1)
            canvas.write(score, chip, theme.STRONG, ink, "centre")
        else:
            draw_chip(canvas, chip, score, theme.GOLD if playing else theme.MOSS, theme.CREAM)
        if playing:
            draw_icon(canvas, Icon.FLAG, chip.center, 14, theme.INK)
