"""The leaderboard on a finished hole. It opens as it stood before the hole, and then reorders."""

from collections.abc import Sequence

from game.career.friends import FriendResult
from game.career.tournaments import RivalScores, Row, own_row, standings, with_friends
from game.language import tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.drawing.timeline import mix
from game.ui.shell.app import App
from game.ui.shell.characters import FRIENDS_SHOWN, draw_golfer, name_of
from game.ui.widgets.paper import Column, draw_cells
from game.words import score_text

_ARRIVES, _REORDERS = 0.2, 0.9  # seconds after the hole's own figures
_HEAD = 19
_HEADINGS = Column(REST, theme.TAG, theme.MIST), Column(48, theme.SMALL, theme.MIST, "right")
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
        friends: Sequence[FriendResult] = (),
    ) -> None:
        self._app, self._title = app, title
        self.rows = standings(scores, rivals)
        self._shown = _with_room_for(friends[:FRIENDS_SHOWN], self.rows)
        before = with_friends(standings(scores[:-1], rivals), friends[:FRIENDS_SHOWN])
        shown = {row.who for row in self._shown}
        self._before = {row.who: row for row in before if row.who in shown}
        self.reordered = False
        timeline = app.timeline
        self._arrival = timeline.tween(0.25, delay + _ARRIVES)
        self._reorder = timeline.tween(0.7, delay + _REORDERS)

    def update(self) -> None:
        """Sound the moment that the rows pass each other."""
        if not self.reordered and self._reorder.at(self._app.timeline.now) >= 0.5:
            self.reordered, climb = True, self._climb(own_row(self.rows))
            self._app.sound("place-up" if climb > 0 else "place-down" if climb < 0 else "shuffle")

    def draw(self, canvas: Canvas, rect: Region) -> None:
        now = self._app.timeline.now
        arrival = self._arrival.at(now)
        if not arrival:
            return
        canvas.box(rect, theme.PINE, 12, theme.MIST, 1)
        head, body = rect.inset(4, 2).rows(_HEAD, REST)
        draw_cells(canvas, head.inset(7), _HEADINGS, (self._title, tr("Total")))
        share = self._reorder.at(now)
        share *= share * (3 - 2 * share)
        first, old_order = body.stack(len(self.rows))[0], list(self._before)
        # The player's row is drawn last, so that it passes over the others.
        for index, row in sorted(enumerate(self._shown), key=lambda pair: pair[1].name is None):
            was = old_order.index(row.who)
            if arrival * len(self.rows) > was:  # the rows come in one by one
                strip = first.move(0, mix(was, index, share) * first.h)
                self._draw_row(canvas, row, strip, share)

    def _draw_row(self, canvas: Canvas, row: Row, strip: Region, share: float) -> None:
        own, before = row.name is None, self._before[row.who]
        ink, quiet = (theme.INK, theme.INK) if own else (theme.CREAM, theme.MIST)
        if own or row.friend or 0 < share < 1:
            canvas.box(strip, theme.GOLD if own else theme.NAVY if row.friend else theme.PINE, 7)
        trend, face, name, total = strip.inset(7).columns(12, 28, REST, 48)
        draw_golfer(canvas, row.who, face.center, FACE_RADIUS, self._app.settings)
        canvas.write(name_of(row, self._app.player), name, theme.STRONG, ink, may_cut=True)
        if self.reordered and (climb := self._climb(row)):
            arrow = (_UP if climb > 0 else _DOWN).format(ink if climb > 0 else quiet)
            canvas.vector(arrow, trend.centred(8, 7))
        figure = score_text(round(mix(before.total, row.total, share)))
        canvas.write(figure, total, theme.HEADING, ink, "right")

    def _climb(self, row: Row) -> int:
        """Everyone starts level, so nobody climbs or falls on the first hole."""
        return self._before[row.who].place - row.place if len(row.scores) > 1 else 0


def _with_room_for(friends: Sequence[FriendResult], rows: Sequence[Row]) -> list[Row]:
    """The board does not grow, so the last rivals give up their lines."""
    last = [row for row in reversed(rows) if row.name][: len(friends)]
    return with_friends([row for row in rows if row not in last], friends)
