"""Points that fly from where they were won to a counter, which rolls up as each arrives."""

from math import pi, sin
from typing import NamedTuple

from game.engine.referee import CARD_WORTH
from game.language import grouped
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import DONE, Glide, Timeline, Tween, ease_out, mix
from game.ui.widgets.messages import draw_pill

_FLIGHT = 0.7
_HOVER = 0.4  # the share of its flight that a number stays to be read
_LARGE = 100  # points; from here on a number is drawn in gold
# By the least points for each. They are sizes that the table has loaded already.
_STYLES = {150: theme.TITLE, 50: theme.FIGURE, 0: theme.HEADING}
_COUNTER = theme.TITLE


class _Flyer(NamedTuple):
    points: int
    origin: Point
    tween: Tween


class PointCounter:
    def __init__(self, timeline: Timeline, points: int) -> None:
        self._timeline = timeline
        self._points = points  # with those still in flight
        self._rolling = Glide(timeline, points, 0.4)
        self._flyers: list[_Flyer] = []
        self._hop = DONE

    @property
    def shown(self) -> int:
        return CARD_WORTH * round(self._rolling.value / CARD_WORTH)  # as every score is in tens

    def add(self, points: int, origin: Point, delay: float = 0) -> None:
        self._points += points
        self._flyers.append(_Flyer(points, origin, self._timeline.tween(_FLIGHT, delay)))
        self._timeline.tween(0.05, delay + _FLIGHT)  # so that a step follows its arrival

    def update(self) -> None:
        flying = [each for each in self._flyers if each.tween.at(self._timeline.now) < 1]
        if len(flying) < len(self._flyers):
            self._flyers, self._hop = flying, self._timeline.tween(0.2)
            self._rolling.aim(self._points - sum(each.points for each in flying))

    def draw(self, canvas: Canvas, right: Point) -> None:
        hop = 3 * sin(pi * self._hop.at(self._timeline.now))
        canvas.text(grouped(self.shown), (right[0], right[1] - hop), _COUNTER, theme.GOLD, "right")

    def draw_flyers(self, canvas: Canvas, counter: Point) -> None:
        for points, (x, y), tween in self._flyers:
            if progress := tween.at(self._timeline.now):
                y -= 18 * ease_out(min(1.0, progress / _HOVER))
                away = (max(0.0, progress - _HOVER) / (1 - _HOVER)) ** 2
                draw_points(canvas, points, (mix(x, counter[0], away), mix(y, counter[1], away)))


def draw_points(canvas: Canvas, points: int, at: Point = (0, 0)) -> None:
    style = next(style for least, style in _STYLES.items() if points >= least)
    fill, ink = (theme.GOLD, theme.INK) if points >= _LARGE else (theme.NAVY, theme.PALE_GOLD)
    draw_pill(canvas, f"+{grouped(points)}", at, style, fill, ink, edge=ink)
