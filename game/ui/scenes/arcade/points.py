"""Points that fly from where they were won to a counter, which rolls up as each arrives."""

from math import pi, sin
from typing import NamedTuple

from game.language import grouped
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import DONE, Glide, Timeline, Tween, ease_out, mix
from game.ui.scenes.arcade.heading import draw_total, total_area
from game.ui.widgets.messages import draw_pill

_FLIGHT = 0.55
_HOVER = 0.5  # the share of its flight that a number stays to be read
_LARGE = 200  # points; from here on a number is drawn in gold
# By the least points for each. They are sizes that the table has loaded already.
_STYLES = {1000: theme.TITLE, 100: theme.FIGURE, 0: theme.HEADING}
_BELOW_HEADER = 72
_MOST_SHOWN = 3  # in very fast play, more would hide the cards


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
        return round(self._rolling.value)

    def add(self, points: int, origin: Point, delay: float = 0) -> None:
        self._points += points
        self._flyers.append(_Flyer(points, origin, self._timeline.tween(_FLIGHT, delay)))
        self._timeline.tween(0.05, delay + _FLIGHT)  # so that a step follows its arrival

    def update(self) -> None:
        flying = [each for each in self._flyers if each.tween.at(self._timeline.now) < 1]
        if len(flying) < len(self._flyers):
            self._flyers, self._hop = flying, self._timeline.tween(0.2)
            self._rolling.aim(self._points - sum(each.points for each in flying))

    def draw(self, canvas: Canvas) -> None:
        draw_total(canvas, grouped(self.shown), 3 * sin(pi * self._hop.at(self._timeline.now)))

    def draw_flyers(self, canvas: Canvas) -> None:
        """They fade just beneath the header, so that they never hide the total."""
        right, top = total_area(canvas).right, canvas.bounds.top + _BELOW_HEADER
        now = self._timeline.now
        begun = [each for each in self._flyers if each.tween.at(now)]
        for points, (x, y), tween in begun[-_MOST_SHOWN:]:
            progress = tween.at(now)
            y = max(top, y - 18 * ease_out(min(1.0, progress / _HOVER)))
            away = (max(0.0, progress - _HOVER) / (1 - _HOVER)) ** 2
            canvas.opacity = min(1.0, 4 * (1 - away))
            draw_points(canvas, points, (mix(x, right, away), mix(y, top, away)))
        canvas.opacity = 1


def draw_points(canvas: Canvas, points: int, at: Point = (0, 0)) -> None:
    """As near to `at` as the window allows."""
    style = next(style for least, style in _STYLES.items() if points >= least)
    fill, ink = (theme.GOLD, theme.INK) if points >= _LARGE else (theme.NAVY, theme.PALE_GOLD)
    text, bounds = f"+{grouped(points)}", canvas.bounds
    reach = text_width(text, style) / 2 + style.size
    x = min(max(at[0], bounds.left + reach), bounds.right - reach)
    draw_pill(canvas, text, (x, at[1]), style, fill, ink, bounds.w, edge=ink)
