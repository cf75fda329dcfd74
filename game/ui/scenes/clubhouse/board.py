"""The clubhouse's board for one day: real players, not computer rivals."""

from datetime import date, timedelta

from game.clubhouse.connection import BoardView
from game.clubhouse.wire import BoardEntry, DailyBoard
from game.language import grouped, long_date, tr, trn
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.charts import draw_distribution
from game.ui.drawing.region import REST
from game.ui.shell.app import App
from game.ui.shell.characters import own_name
from game.ui.shell.scene import Scene
from game.ui.shell.sharing import copy_text
from game.ui.widgets.controls import ARROWS_WIDTH, BUTTON_HEIGHT, Control, button, row, turners
from game.ui.widgets.pager import Pager
from game.ui.widgets.paper import (
    BODY,
    FOOTER,
    GAP,
    PADDING,
    SUBTITLE,
    TITLE_BAR,
    Column,
    draw_cells,
    draw_empty,
    draw_figures,
    draw_page,
    draw_panel,
    footer,
)
from game.ui.widgets.rows import Toggle
from game.words import ordinal, score_text

_, _SWITCH = TITLE_BAR.columns(REST, 230)
_STANDING, _LEADERS = BODY.columns(330, REST, gap=GAP)
_YOURS, _SCORES = _STANDING.rows(76, REST, gap=GAP)
_ARROWS = _LEADERS.inset(PADDING, GAP).rows(BUTTON_HEIGHT)[0]
_, _DAY, _ = FOOTER.columns(REST, 220, ARROWS_WIDTH, gap=12)
_COLUMNS = (
    Column(38, theme.BODY, theme.INK, "right"),
    Column(REST, theme.STRONG, theme.INK, may_cut=True),
    Column(62, theme.SMALL, theme.SLATE, "right"),
    Column(28, theme.HEADING, theme.INK, "right"),
)
_FIRST_DAY = date(2000, 1, 1)


class BoardScene(Scene):
    ticks = True  # each step asks for the board, which keeps it fresh

    def __init__(self, app: App, day: date) -> None:
        super().__init__(app)
        self._day, self._unaided = day, False
        self._leaders: Pager[BoardEntry] = Pager(10, lambda: app.say(self.summary()))
        self._view = BoardView(loading=True)

    def summary(self) -> str:
        view = self._view
        words = [tr("Daily board"), long_date(self._day)]
        if view.board and view.board.players:
            words += _your_place(view.board)
            words += [
                f"{ordinal(leader.place)}, {leader.name}, {score_text(leader.score)}"
                for leader in self._leaders.shown
            ]
        else:
            words += self._why_empty(view)
        return ". ".join(words)

    def controls(self) -> list[Control]:
        unaided = Toggle("unaided", tr("Unaided only"), _SWITCH, self._unaided, self._set)
        days = turners("day", (tr("Earlier day"), tr("Later day")), self._turn_day, self._has_day)
        board = self._view.board
        filled = bool(board and board.players)
        left = [
            self.back_button(),
            button("account", tr("Account"), lambda: self.app.routes.clubhouse(account=True)),
            button("copy", tr("Copy"), self._copy, Command.COPY, enabled=filled),
        ]
        pages = self._leaders.arrows(tr("Higher places"), tr("Lower places"))
        pages = row(pages, _ARROWS, "right") if self._leaders.pages > 1 else []
        return [unaided, *pages, *footer(left, days)]

    def update(self) -> None:
        shown, self._view = self._view, self.app.club.client.board(self._day, self._unaided)
        self._leaders.fill(self._view.board.leaders if self._view.board else ())
        # The board arrives after the screen has opened.
        if (shown.board, shown.error) != (self._view.board, self._view.error):
            self.app.say(self.summary())

    def draw(self, canvas: Canvas) -> None:
        view, client = self._view, self.app.club.client
        draw_page(canvas, tr("Daily board"))
        stale = view.error if view.board and view.board.players else None
        status, trouble = stale or client.status, stale or client.trouble or client.conflicts
        ink = theme.BRICK if trouble else theme.SLATE
        canvas.write(status, SUBTITLE, theme.BODY, ink, may_cut=not trouble)
        canvas.write(long_date(self._day), _DAY, theme.STRONG, theme.INK, "right")
        if view.board and view.board.players:
            self._draw_board(canvas, view.board)
        else:
            draw_empty(canvas, BODY, *self._why_empty(view))

    def _draw_board(self, canvas: Canvas, board: DailyBoard) -> None:
        draw_panel(canvas, _YOURS)
        draw_figures(canvas, _YOURS, [_your_place(board)])
        plot = draw_panel(
            canvas, _SCORES, tr("Scores"), tr("How many players made each one")
        ).inset(0, 6)
        counts = {tally.score: tally.players for tally in board.distribution}
        yours = board.you.score if board.you else None
        draw_distribution(canvas, plot, counts, yours, own_name(self.app.player))
        body = draw_panel(canvas, _LEADERS, tr("Leaders"), tr("Ties share a place"))
        strips = body.inset(0, 4).stack(self._leaders.size, gap=4)
        for leader, strip in zip(self._leaders.shown, strips, strict=False):
            yours = board.you is not None and leader.name == board.you.name
            canvas.box(strip, theme.PALE_GOLD if yours else theme.CREAM, 6)
            # Translators: marks a score made with undo or hints. Keep it very short.
            note = "" if leader.unaided else tr("aided")
            cells = ordinal(leader.place), leader.name, note, score_text(leader.score)
            draw_cells(canvas, strip.inset(6), _COLUMNS, cells)

    def _why_empty(self, view: BoardView) -> tuple[str, str]:
        if view.error:
            return tr("No board to show"), view.error
        if view.board is None:
            return tr("One moment…"), tr("Asking the clubhouse…")
        heading = tr("No unaided scores") if self._unaided else tr("No scores")
        return heading, tr("Each player’s first attempt at the Daily Deal appears here.")

    def _has_day(self, step: int) -> bool:
        return self._day > _FIRST_DAY if step < 0 else self._day < self.app.session.today()

    def _turn_day(self, step: int) -> None:
        self._day, self._leaders.page = self._day + timedelta(days=step), 0

    def _copy(self) -> None:
        board, heading = self._view.board, ["Golf Solitaire", tr("Daily board"), str(self._day)]
        lines = [" · ".join([*heading, tr("Unaided only")] if self._unaided else heading)]
        for leader in board.leaders if board else ():
            lines.append(f"{ordinal(leader.place)}  {leader.name}  {leader.score}")
        copy_text(self.app, "\n".join(lines))

    def _set(self, unaided: bool) -> None:
        self._unaided, self._leaders.page = unaided, 0


def _your_place(board: DailyBoard) -> tuple[str, str]:
    you = board.you
    if you is None:
        return trn("{n} player", "{n} players", board.players), tr("You are not on this board")
    place = tr("{place} of {players}", place=ordinal(you.place), players=grouped(board.players))
    if you.better_than is None:
        return place, tr("Nobody else is on it yet")
    return place, tr("Better than {share}% of the others", share=you.better_than)
