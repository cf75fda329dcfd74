"""The leaderboard on a finished hole. It opens as it stood before the hole, and then reorders."""

from collections.abc import Sequence

from pygame import FRect

from game.career.tournaments import RivalScores, Row, own_row, standings
from game.language import tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.timeline import mix
from game.ui.shell.app import App
from game.ui.shell.cast import draw_face, name_of
from game.words import signed

_ARRIVES, _SCORES, _REORDERS = 0.2, 0.45, 0.9  # seconds after the hole's own figures
_HEAD = 20
FACE_RADIUS = 9.5
_UP = '<path d="M0 7 4 0 8 7z" fill="{}"/>'
_DOWN = '<path d="M0 0 4 7 8 0z" fill="{}"/>'


class Leaderboard:
    def __init__(
        self,
        app: App,
        title: str,
        scores: Sequence[int],
        rivals: Sequence[RivalScores],
        delay: float,
    ) -> None:
        self._app, self._title = app, title
        self.rows = standings(scores, rivals)
        self._before = {row.name: row for row in standings(scores[:-1], rivals)}
        timeline = app.timeline
        self._arrival = timeline.tween(0.25, delay + _ARRIVES)
        self._scores = timeline.tween(0.35, delay + _SCORES)
        self._reorder = timeline.tween(0.7, delay + _REORDERS)

    @property
    def reordered(self) -> bool:
        return self._reorder.at(self._app.timeline.now) >= 0.5

    @property
    def sound(self) -> str:
        """For the moment that the rows pass each other."""
        climb = self._climb(own_row(self.rows))
        return "place-up" if climb > 0 else "place-down" if climb < 0 else "shuffle"

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        now = self._app.timeline.now
        arrival = self._arrival.at(now)
        if not arrival:
            return
        canvas.box(rect, theme.PINE, 12, theme.MIST, 1)
        y = rect.y + 12
        canvas.text(self._title, (rect.x + 11, y), theme.TAG, theme.MIST, width=rect.w - 112)
        canvas.text(tr("Hole"), (rect.right - 56, y), theme.SMALL, theme.MIST, "right", 42)
        canvas.text(tr("Total"), (rect.right - 11, y), theme.SMALL, theme.MIST, "right", 42)
        share = self._reorder.at(now)
        share *= share * (3 - 2 * share)
        step, old_order = (rect.h - _HEAD - 4) / len(self.rows), list(self._before)
        # The player's row is drawn last, so that it passes over the others.
        for index, row in sorted(enumerate(self.rows), key=lambda pair: pair[1].name is None):
            was = old_order.index(row.name)
            if arrival * len(self.rows) > was:  # the rows come in one by one, then their scores
                top = rect.y + _HEAD + mix(was, index, share) * step
                scored = self._scores.at(now) * len(self.rows) > was
                self._draw_row(canvas, row, FRect(rect.x + 4, top, rect.w - 8, step), share, scored)

    def _draw_row(self, canvas: Canvas, row: Row, strip: FRect, share: float, scored: bool) -> None:
        own, before, y = row.name is None, self._before[row.name], strip.centery
        ink, quiet = (theme.INK, theme.INK) if own else (theme.CREAM, theme.MIST)
        if own or 0 < share < 1:
            canvas.box(strip, theme.GOLD if own else theme.PINE, 7)
        place = row.place if self.reordered else before.place
        canvas.text(str(place), (strip.x + 12, y), theme.STRONG, ink, "centre")
        draw_face(canvas, row.name, (strip.x + 44, y), FACE_RADIUS, self._app.settings)
        canvas.text(name_of(row), (strip.x + 59, y), theme.STRONG, ink, width=strip.w - 136)
        if self.reordered and (climb := self._climb(row)):
            arrow = (_UP if climb > 0 else _DOWN).format(ink if climb > 0 else quiet)
            canvas.vector(arrow, FRect(strip.x + 21, y - 3.5, 8, 7))
        if scored:
            canvas.text(signed(row.scores[-1]), (strip.right - 52, y), theme.BODY, quiet, "right")
        total = signed(round(mix(before.total, row.total, share)))
        canvas.text(total, (strip.right - 7, y), theme.HEADING._replace(size=15), ink, "right")

    def _climb(self, row: Row) -> int:
        """Everyone starts level, so nobody climbs or falls on the first hole."""
        return self._before[row.name].place - row.place if len(row.scores) > 1 else 0
