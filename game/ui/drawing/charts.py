"""Charts on paper. In each of them a better score is higher up, or further left."""

from collections.abc import Mapping, Sequence
from math import ceil, floor

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Point
from game.words import signed

_AXIS = 26  # room for the scores beside a plot
_LINE_GAP = 13


def draw_outlooks(
    canvas: Canvas, rect: FRect, outlooks: Sequence[int], marked: int | None = None
) -> None:
    """The best score still possible, move by move, with a dot at each loss."""
    plot = outlook_plot(rect)
    best, spread = outlooks[0], outlooks[-1] - outlooks[0]

    def point(index: int, score: int) -> Point:
        y = plot.y + plot.h * (score - best) / spread if spread else plot.centery
        return plot.x + plot.w * index / max(1, len(outlooks) - 1), y

    _draw_levels(canvas, plot, {score: point(0, score)[1] for score in (outlooks[-1], *outlooks)})
    if marked is not None:
        canvas.box(FRect(point(marked, best)[0] - 2, rect.y, 4, rect.h), theme.GOLD, 2)
    losses = [index for index in range(1, len(outlooks)) if outlooks[index] > outlooks[index - 1]]
    corners = [point(i, outlooks[j]) for i in losses for j in (i - 1, i)]
    end = (plot.right, point(0, outlooks[-1])[1])
    _draw_line(canvas, rect, [point(0, best), *corners, end])
    labelled: list[FRect] = []
    for index in losses:
        x, y = point(index, outlooks[index])
        canvas.disc((x, y), 4, theme.RED)
        label = FRect(x - 24, y - 2, 20, _LINE_GAP)
        if label.left > plot.left and label.collidelist(labelled) < 0:
            labelled.append(label)
            cost = f"+{outlooks[index] - outlooks[index - 1]}"
            canvas.box(FRect(x - 7 - 7 * len(cost), y + 1.5, 7 * len(cost) + 3, 11), theme.SAND, 2)
            canvas.text(cost, (x - 5, y + 7), theme.TAG, theme.BRICK, "right")


def outlook_plot(rect: FRect) -> FRect:
    return FRect(rect.x + _AXIS, rect.y + 8, rect.w - _AXIS - 6, rect.h - 22)


def draw_trend(canvas: Canvas, rect: FRect, means: Sequence[float]) -> None:
    plot = FRect(rect.x + _AXIS, rect.y + 8, rect.w - _AXIS - 6, rect.h - 16)
    best, worst = floor(min(means) - 0.25), ceil(max(means) + 0.25)

    def height(score: float) -> float:
        return plot.y + plot.h * (score - best) / (worst - best)

    _draw_levels(canvas, plot, {s: height(s) for s in (best, worst, (best + worst) // 2)})
    step = plot.w / max(1, len(means) - 1)
    points = [(plot.x + step * index, height(mean)) for index, mean in enumerate(means)]
    _draw_line(canvas, rect, points)
    canvas.disc(points[-1], 4, theme.RED)


def draw_distribution(
    canvas: Canvas, rect: FRect, counts: Mapping[int, int], yours: int | None = None
) -> None:
    """How many made each score; the player's own is flagged."""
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
    canvas.text(f"{tallest:,}", at, theme.SMALL, theme.SLATE, "left" if on_left else "right")
    for index, score in enumerate(scores):
        x, height = rect.x + step * (index + 0.5), room * counts.get(score, 0) / tallest
        if height:
            bar = FRect(x - step * 0.4, base - max(2, height), step * 0.8, max(2, height))
            canvas.box(bar, theme.GOLD if score == yours else theme.FAIRWAY, 1.5)
        if score == yours:
            canvas.box(FRect(x - 0.75, rect.y + 16, 1.5, base - height - rect.y - 16), theme.BRONZE)
            canvas.text("You", (x, rect.y + 7), theme.TAG, theme.BRONZE, "centre")
        if score % every == 0:
            canvas.text(signed(score), (x, base + 11), theme.SMALL, theme.SLATE, "centre")


def _draw_levels(canvas: Canvas, plot: FRect, levels: Mapping[int, float]) -> None:
    """Rule and label each level that has room, the first ones first."""
    drawn: list[float] = []
    for score, y in levels.items():
        if all(abs(y - other) >= _LINE_GAP for other in drawn):
            drawn.append(y)
            canvas.box(FRect(plot.x, y, plot.w, 1), theme.BUFF)
            canvas.text(signed(score), (plot.x - 6, y), theme.SMALL, theme.SLATE, "right")


def _draw_line(canvas: Canvas, rect: FRect, points: Sequence[Point]) -> None:
    path = " ".join(f"{x - rect.x:.1f},{y - rect.y:.1f}" for x, y in points)
    pen = f'stroke="{theme.PINE}" stroke-width="2.4" stroke-linejoin="round"'
    canvas.vector(f'<polyline points="{path}" fill="none" {pen}/>', rect)
