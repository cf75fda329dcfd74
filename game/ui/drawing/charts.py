"""Charts on paper."""

from collections.abc import Mapping, Sequence
from math import ceil

from pygame import FRect

from game.language import grouped, tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.region import REST, Region
from game.words import score_text

_AXIS = 26  # room for the scale beside a plot


def draw_trend(canvas: Canvas, rect: Region, values: Sequence[float]) -> None:
    """A line over a scale that starts at 0, with a dot on the latest value."""
    _, beside_scale = rect.inset(0, 2).columns(_AXIS, REST)
    _, plot, times = beside_scale.rows(4, REST, 16, gap=6)
    canvas.write(tr("Earlier"), times, theme.SMALL, theme.SLATE)
    canvas.write(tr("Now"), times, theme.SMALL, theme.SLATE, "right")
    top = 2 * ceil(max(values) / 2 + 0.05)
    for level in (0, top // 2, top):
        y = plot.bottom - plot.h * level / top
        canvas.box(FRect(plot.x, y, plot.w, 1), theme.RULE)
        canvas.text(str(level), (plot.x - 6, y), theme.SMALL, theme.SLATE, "right")
    values = values if len(values) > 1 else [*values, *values]
    step = plot.w / (len(values) - 1)
    points = [(plot.x + step * i, plot.bottom - plot.h * v / top) for i, v in enumerate(values)]
    path = " ".join(f"{x - rect.x:.1f},{y - rect.y:.1f}" for x, y in points)
    pen = f'stroke="{theme.PINE}" stroke-width="2.4" stroke-linejoin="round"'
    canvas.vector(f'<polyline points="{path}" fill="none" {pen}/>', rect)
    canvas.disc(points[-1], 4.5, theme.GOLD, theme.PINE, 1.5)


def draw_distribution(
    canvas: Canvas, rect: FRect, counts: Mapping[int, int], yours: int | None = None, name: str = ""
) -> None:
    """How many made each score; the player's own is flagged with their `name`."""
    known = [*counts, *([] if yours is None else [yours])]
    padding = max(0, 8 - (max(known) - min(known))) // 2
    scores = range(min(known) - padding, max(known) + padding + 1)
    step, base = rect.w / len(scores), rect.bottom - 16
    room = base - rect.y - (14 if yours is None else 32)
    tallest, every = max(counts.values(), default=1), ceil(30 / step)
    canvas.box(FRect(rect.x, base, rect.w, 1), theme.RULE)
    canvas.box(FRect(rect.x, base - room, rect.w, 1), theme.RULE)
    # The scale's one figure goes at the end that is further from the player's flag.
    on_left = yours is None or yours > scores[len(scores) // 2]
    at = (rect.x if on_left else rect.right, base - room - 8)
    canvas.text(grouped(tallest), at, theme.SMALL, theme.SLATE, "left" if on_left else "right")
    for index, score in enumerate(scores):
        x, height = rect.x + step * (index + 0.5), room * counts.get(score, 0) / tallest
        if height:
            bar = FRect(x - step * 0.4, base - max(2, height), step * 0.8, max(2, height))
            canvas.box(bar, theme.GOLD if score == yours else theme.FAIRWAY, 1.5)
        if score == yours:
            canvas.box(FRect(x - 0.75, rect.y + 16, 1.5, base - height - rect.y - 16), theme.BRONZE)
            flag = FRect(0, rect.y, min(text_width(name, theme.TAG), 120), 14)
            flag.centerx = x
            canvas.write(name, flag.clamp(rect), theme.TAG, theme.BRONZE, "centre", may_cut=True)
        if score % every == 0:
            canvas.text(score_text(score), (x, base + 11), theme.SMALL, theme.SLATE, "centre")
