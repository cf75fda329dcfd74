"""Reviews in brief: a hole's moves as a chart, its verdict, and a round's lesson."""

from collections.abc import Sequence
from math import sqrt

from pygame import FRect

from game.ai.pro import MISTAKE
from game.ai.review import NoteKind, Review, costliest_habit
from game.career.records import HoleRecord
from game.language import tr, trn
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, Region
from game.ui.drawing.theme import Point
from game.ui.table import verdicts

_TALLEST_LOSS = 3.0  # unless a move lost more


def verdict(record: HoleRecord, found: Review) -> tuple[str, str]:
    """A heading, and what there is to say about the hole as a whole."""
    mistakes, luck = found.mistakes, found.bad_luck()
    finds = sum(note.kind is NoteKind.FIND for note in found.notes)
    heading = trn("{n} mistake", "{n} mistakes", len(mistakes)) if mistakes else tr("No mistakes")
    sentences = []
    if record.picked_up:
        sentences.append(tr("You gave the hole up."))
    if finds:
        sentences.append(trn("You found {n} hard move.", "You found {n} hard moves.", finds))
    if mistakes:
        sentences.append(verdicts.lesson(costliest_habit([found])))
    elif record.score == found.outlooks[0]:
        sentences.append(tr("Even knowing the deck, nobody could have scored lower."))
    elif luck:
        sentences.append(tr("The order of the deck was against you."))
    elif not sentences:
        sentences.append(tr("The pro sees nothing clearly better."))
    return heading, " ".join(sentences)


def round_lesson(reviews: Sequence[Review]) -> tuple[str, str]:
    """The one thing to learn from all the holes."""
    return tr("The pro’s advice"), verdicts.lesson(costliest_habit(reviews))


def draw_moves(canvas: Canvas, plot: FRect, found: Review, marked: int | None = None) -> None:
    """A bar for what each move cost, a star for a find, and a ring for bad luck."""
    step, base = plot.w / (len(found.losses) + 1), plot.bottom - 3
    width, tallest = min(step * 0.7, 10), max(_TALLEST_LOSS, *found.losses, 0)
    if marked is not None:
        canvas.box(FRect(plot.x + step * marked, plot.y, step, plot.h), theme.GOLD, 3)
    luck = found.bad_luck()
    finds = {note.index for note in found.notes if note.kind is NoteKind.FIND}
    for index, loss in enumerate(found.losses):
        x = plot.x + step * (index + 0.5)
        height = max(2, (plot.h - 6) * sqrt(loss / tallest) if loss >= 0.1 else 0)
        colour = theme.RED if loss >= MISTAKE else theme.SLATE if height > 2 else theme.RULE
        canvas.box(FRect(x - width / 2, base - height, width, height), colour, 1)
        if index in finds:
            _draw_find(canvas, (x, base - 16))
        elif index in luck:
            _draw_luck(canvas, (x, base - 14))


def draw_key(canvas: Canvas, rect: FRect) -> None:
    """What the marks of `draw_moves` mean."""
    marks = {
        tr("Mistake"): _draw_mistake,
        tr("Well found!"): _draw_find,
        tr("Bad luck"): _draw_luck,
    }
    for (name, draw), cell in zip(marks.items(), Region(rect).across(len(marks)), strict=True):
        mark, words = cell.columns(13, REST, gap=4)
        draw(canvas, mark.center)
        canvas.write(name, words, theme.SMALL, theme.SLATE)


def move_at(plot: FRect, moves: int, x: float) -> int:
    return int((x - plot.x) / plot.w * (moves + 1))


def _draw_mistake(canvas: Canvas, at: Point) -> None:
    canvas.box(Region.around(at, 7, 12), theme.RED, 1)


def _draw_find(canvas: Canvas, at: Point) -> None:
    draw_icon(canvas, Icon.STAR, at, 15, theme.FAIRWAY)


def _draw_luck(canvas: Canvas, at: Point) -> None:
    canvas.disc(at, 5, None, theme.NAVY, 2)
