"""The clubhouse's board for one day: real players, not computer rivals."""

from datetime import date, timedelta

from pygame import FRect

from game.clubhouse.connection import BoardView
from game.clubhouse.wire import BoardEntry, DailyBoard
from game.language import grouped, long_date, tr, trn
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.charts import draw_distribution
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.shell.sharing import copy_text
from game.ui.widgets.controls import Control, button, row, turners
from game.ui.widgets.paper import (
    FOOTER_Y,
    LEFT,
    RIGHT,
    WIDTH,
    draw_empty,
    draw_figures,
    draw_page,
    draw_panel,
    footer,
)
from game.ui.widgets.rows import Toggle
from game.words import ordinal, signed

_BODY = FRect(LEFT, 112, WIDTH, 398)
_YOURS = FRect(LEFT, _BODY.y, 330, 76)
_SCORES = FRect(LEFT, _YOURS.bottom + 10, _YOURS.w, _BODY.h - _YOURS.h - 10)
_LEADERS = FRect(_YOURS.right + 10, _BODY.y, WIDTH - _YOURS.w - 10, _BODY.h)
_ROWS, _ROW_STEP = 10, 33
_FIRST_DAY = date(2000, 1, 1)


class BoardScene(Scene):
    ticks = True  # each step asks for the board, which keeps it fresh

    def __init__(self, app: App, day: date) -> None:
        super().__init__(app)
        self._day, self._unaided, self._first_row = day, False, 0
        self._view = BoardView(loading=True)

    def summary(self) -> str:
        view = self._view
        words = [tr("Daily board"), long_date(self._day)]
        if view.board and view.board.players:
            words += _your_place(view.board)
            words += [
                f"{ordinal(leader.place)}, {leader.name}, {signed(leader.score)}"
                for leader in self._page(view.board)
            ]
        else:
            words += self._why_empty(view)
        return ". ".join(words)

    def controls(self) -> list[Control]:
        switch = FRect(RIGHT - 230, 43, 230, 34)
        unaided = Toggle("unaided", tr("Unaided only"), switch, self._unaided, self._set)
        days = turners("day", (tr("Earlier day"), tr("Later day")), self._turn_day, self._has_day)
        board = self._view.board
        filled = bool(board and board.players)
        left = [
            self.back_button(),
            button("account", tr("Account"), lambda: self.app.routes.clubhouse(account=True)),
            button("copy", tr("Copy"), self._copy, Command.COPY, enabled=filled),
        ]
        pages: list[Control] = []
        if self._has_page(-1) or self._has_page(1):
            labels = tr("Higher places"), tr("Lower places")
            pages = turners("page", labels, self._turn_page, self._has_page)
        return [
            unaided,
            *row(pages, (_LEADERS.right - 10, _LEADERS.y + 25), "right"),
            *footer(left, days),
        ]

    def update(self) -> None:
        shown, self._view = self._view, self.app.club.client.board(self._day, self._unaided)
        # The board arrives after the screen has opened.
        if (shown.board, shown.error) != (self._view.board, self._view.error):
            self.app.say(self.summary())

    def draw(self, canvas: Canvas) -> None:
        view, client = self._view, self.app.club.client
        draw_page(canvas, tr("Daily board"))
        stale = view.error if view.board and view.board.players else None
        status, trouble = stale or client.status, stale or client.trouble or client.conflicts
        ink = theme.BRICK if trouble else theme.SLATE
        canvas.text(status, (LEFT, 90), theme.BODY, ink, width=WIDTH, may_cut=not trouble)
        day_at = (RIGHT - 108, FOOTER_Y)
        canvas.text(long_date(self._day), day_at, theme.STRONG, theme.INK, "right", 220)
        if view.board and view.board.players:
            self._draw_board(canvas, view.board)
        else:
            draw_empty(canvas, _BODY, *self._why_empty(view))

    def _draw_board(self, canvas: Canvas, board: DailyBoard) -> None:
        draw_panel(canvas, _YOURS)
        draw_figures(canvas, _YOURS, [_your_place(board)])
        draw_panel(canvas, _SCORES, tr("Scores"), tr("How many players made each one"))
        plot = FRect(_SCORES.x + 16, _SCORES.y + 58, _SCORES.w - 32, _SCORES.h - 70)
        counts = {tally.score: tally.players for tally in board.distribution}
        draw_distribution(canvas, plot, counts, board.you.score if board.you else None)
        draw_panel(canvas, _LEADERS, tr("Leaders"), tr("Ties share a place"))
        for index, leader in enumerate(self._page(board)):
            strip = FRect(_LEADERS.x + 10, _LEADERS.y + 58 + index * _ROW_STEP, _LEADERS.w - 20, 29)
            yours = board.you is not None and leader.name == board.you.name
            canvas.box(strip, theme.PALE_GOLD if yours else theme.CREAM, 6)
            # Translators: marks a score made with undo or hints. Keep it very short.
            y, note = strip.centery, "" if leader.unaided else tr("aided")
            canvas.text(
                ordinal(leader.place), (strip.x + 42, y), theme.BODY, theme.INK, "right", 38
            )
            at = (strip.x + 54, y)
            canvas.text(leader.name, at, theme.STRONG, theme.INK, width=170, may_cut=True)
            canvas.text(note, (strip.right - 46, y), theme.SMALL, theme.SLATE, "right", 66)
            score = signed(leader.score)
            canvas.text(score, (strip.right - 10, y), theme.HEADING, theme.INK, "right")

    def _why_empty(self, view: BoardView) -> tuple[str, str]:
        if view.error:
            return tr("No board to show"), view.error
        if view.board is None:
            return tr("One moment…"), tr("Asking the clubhouse…")
        heading = tr("No unaided scores") if self._unaided else tr("No scores")
        return heading, tr("Each player’s first attempt at the Daily Deal appears here.")

    def _page(self, board: DailyBoard) -> tuple[BoardEntry, ...]:
        return board.leaders[self._first_row : self._first_row + _ROWS] or board.leaders[:_ROWS]

    def _has_page(self, step: int) -> bool:
        board = self._view.board
        return board is not None and 0 <= self._first_row + step * _ROWS < len(board.leaders)

    def _turn_page(self, step: int) -> None:
        if self._has_page(step):
            self._first_row += step * _ROWS

    def _has_day(self, step: int) -> bool:
        return self._day > _FIRST_DAY if step < 0 else self._day < self.app.session.today()

    def _turn_day(self, step: int) -> None:
        self._day, self._first_row = self._day + timedelta(days=step), 0

    def _copy(self) -> None:
        board, heading = self._view.board, ["Golf Solitaire", tr("Daily board"), str(self._day)]
        lines = [" · ".join([*heading, tr("Unaided only")] if self._unaided else heading)]
        for leader in board.leaders if board else ():
            lines.append(f"{ordinal(leader.place)}  {leader.name}  {leader.score}")
        copy_text(self.app, "\n".join(lines))

    def _set(self, unaided: bool) -> None:
        self._unaided, self._first_row = unaided, 0


def _your_place(board: DailyBoard) -> tuple[str, str]:
    you = board.you
    if you is None:
        return trn("{n} player", "{n} players", board.players), tr("You are not on this board")
    place = tr("{place} of {players}", place=ordinal(you.place), players=grouped(board.players))
    if you.better_than is None:
        return place, tr("Nobody else is on it yet")
    return place, tr("Better than {share}% of the others", share=you.better_than)
