"""The clubhouse's board for one day: real players, apart from the simulated field."""

from datetime import date, timedelta

from pygame import FRect

from game.clubhouse.client import Board, BoardView, Standing
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.charts import draw_distribution
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.shell.sharing import copy_text
from game.ui.widgets.controls import Control, Toggle, button, row, turners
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
    long_date,
)
from game.words import count, ordinal, signed

_BODY = FRect(LEFT, 112, WIDTH, 398)
_YOURS = FRect(LEFT, _BODY.y, 330, 76)
_SCORES = FRect(LEFT, _YOURS.bottom + 10, _YOURS.w, _BODY.h - _YOURS.h - 10)
_LEADERS = FRect(_YOURS.right + 10, _BODY.y, WIDTH - _YOURS.w - 10, _BODY.h)
_ROWS, _ROW_STEP = 10, 33
_FIRST_DAY = date(2000, 1, 1)


class BoardScene(Scene):
    ticks = True  # drawing asks for the board, which keeps it fresh

    def __init__(self, app: App, day: date) -> None:
        super().__init__(app)
        self._day, self._unaided, self._first_row = day, False, 0
        self._spoken = ""

    @property
    def _view(self) -> BoardView:
        return self.app.club.client.board(self._day, self._unaided)

    def summary(self) -> str:
        view = self._view
        words = [f"Daily board, {long_date(self._day)}."]
        if view.board and view.board.players:
            words += [f"{part}." for part in _your_place(view.board)]
            words += [
                f"{ordinal(leader.place)}, {leader.name}, {signed(leader.score)}."
                for leader in self._page(view.board)
            ]
        else:
            words.append(". ".join(self._why_empty(view)))
        return " ".join(words)

    def controls(self) -> list[Control]:
        unaided = Toggle(
            "unaided", "Unaided only", FRect(RIGHT - 200, 43, 200, 34), self._unaided, self._set
        )
        days = turners("day", ("Earlier day", "Later day"), self._turn_day, self._has_day)
        board = self._view.board
        copy = button(
            "copy", "Copy", self._copy, Command.COPY, enabled=bool(board and board.players)
        )
        more: list[Control] = []
        if self._has_page(-1) or self._has_page(1):
            more = turners(
                "page", ("Higher places", "Lower places"), self._turn_page, self._has_page
            )
        return [
            unaided,
            *row(more, (_LEADERS.right - 10, _LEADERS.y + 25), "right"),
            *footer([button("back", "Back", self.back, Command.BACK), copy], days),
        ]

    def draw(self, canvas: Canvas) -> None:
        view, client = self._view, self.app.club.client
        draw_page(canvas, "Daily board", f"{long_date(self._day)} · players at your clubhouse")
        canvas.text("Other days", (RIGHT - 108, FOOTER_Y), theme.BODY, theme.SLATE, "right")
        if view.board and view.board.players:
            self._draw_board(canvas, view.board)
            trouble = view.error or (client.status if client.trouble else "")
            at = (LEFT + 200, FOOTER_Y)
            canvas.block(trouble, at, WIDTH - 390, theme.SMALL, theme.BRICK, lines=2)
        else:
            draw_empty(canvas, _BODY, *self._why_empty(view))
        # The board arrives after the screen has opened.
        if self.app.scene is self and not view.loading and self._spoken != self.summary():
            self._spoken = self.summary()
            self.app.say(self._spoken)

    def _draw_board(self, canvas: Canvas, board: Board) -> None:
        draw_panel(canvas, _YOURS)
        draw_figures(canvas, _YOURS, [_your_place(board)])
        draw_panel(canvas, _SCORES, "Scores", "How many players made each one")
        plot = FRect(_SCORES.x + 16, _SCORES.y + 58, _SCORES.w - 32, _SCORES.h - 70)
        counts = {tally.score: tally.players for tally in board.distribution}
        draw_distribution(canvas, plot, counts, board.you.score if board.you else None)
        draw_panel(canvas, _LEADERS, "Leaders", "Ties share a place")
        for index, leader in enumerate(self._page(board)):
            strip = FRect(_LEADERS.x + 10, _LEADERS.y + 58 + index * _ROW_STEP, _LEADERS.w - 20, 29)
            yours = board.you is not None and leader.name == board.you.name
            canvas.box(strip, theme.PALE_GOLD if yours else theme.CREAM, 6)
            y, note = strip.centery, "" if leader.unaided else "aided"
            canvas.text(ordinal(leader.place), (strip.x + 42, y), theme.BODY, theme.INK, "right")
            canvas.text(leader.name, (strip.x + 54, y), theme.STRONG, theme.INK, width=196)
            canvas.text(note, (strip.right - 46, y), theme.SMALL, theme.SLATE, "right")
            score = signed(leader.score)
            canvas.text(score, (strip.right - 10, y), theme.HEADING, theme.INK, "right")

    def _why_empty(self, view: BoardView) -> tuple[str, str]:
        if view.error:
            return "No board to show", view.error
        if view.board is None:
            return "One moment", "Asking the clubhouse…"
        who = "unaided " if self._unaided else ""
        return f"No {who}scores", "Each player’s counted attempt appears here once it is signed."

    def _page(self, board: Board) -> tuple[Standing, ...]:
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
        board, aid = self._view.board, ", unaided" if self._unaided else ""
        lines = [f"Golf Solitaire daily board, {self._day}{aid}"]
        for leader in board.leaders if board else ():
            lines.append(f"{ordinal(leader.place)}  {leader.name}  {leader.score}")
        copy_text(self.app, "\n".join(lines))

    def _set(self, unaided: bool) -> None:
        self._unaided, self._first_row = unaided, 0


def _your_place(board: Board) -> tuple[str, str]:
    you = board.you
    if you is None:
        return count(board.players, "player"), "You are not on this board"
    beaten = "" if you.better_than is None else f"Better than {you.better_than}% of the others"
    return f"{ordinal(you.place)} of {board.players:,}", beaten or "Nobody else is on it yet"
