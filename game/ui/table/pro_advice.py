"""Asking the pro at the table: its run numbered on the cards, and its reason."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.cards import DRAW, Card, Move
from game.language import tr
from game.ui.drawing.canvas import Canvas
from game.ui.shell.jobs import Job
from game.ui.table import narration
from game.ui.table.board import Board
from game.ui.table.heads_up import draw_aside
from game.ui.table.runs import draw_run

if TYPE_CHECKING:
    from game.caddie.review import Counsel


class ProAdvice:
    """`accept` is given the pro's move, counts the hint, and says whether it may be shown."""

    def __init__(self, board: Board, accept: Callable[[Move], bool]) -> None:
        self.words: tuple[str, str] | None = None  # a heading and its text
        self._board, self._accept = board, accept
        self._run: tuple[Card, ...] = ()
        self._job: Job[Counsel] | None = None

    def ask(self) -> None:
        app = self._board.app
        if self._job is None:
            self.words = (tr("The pro is looking…"), "")
            self._job = app.jobs.start(app.reviews.counsel(self._board.position), self._show)
        elif self.words:
            app.say(". ".join(self.words))

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self.words, self._run = None, None, ()

    def draw(self, canvas: Canvas) -> None:
        """Above the cards."""
        if self.words:
            draw_aside(canvas, self._board.layout, *self.words)
        if len(self._run) > 1:
            draw_run(canvas, self._board, self._run, better=True)

    def _show(self, counsel: "Counsel") -> None:
        from game.ui.table import verdicts

        app, move = self._board.app, counsel.run[0] if counsel.run else DRAW
        if self._accept(move):
            self._run, self.words = counsel.run, verdicts.advice(counsel)
            place = narration.place(self._board.position, move)
            app.say(f"{self.words[0]}. {place} {self.words[1]}")
        else:
            self.forget()
