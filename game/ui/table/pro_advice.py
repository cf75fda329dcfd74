"""Asking the pro at the table: its run numbered on the cards, and its reason."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.cards import DRAW, Card, Move
from game.jobs import Job
from game.language import tr
from game.ui.drawing.canvas import Canvas
from game.ui.table import narration
from game.ui.table.tableau import Tableau
from game.ui.widgets.messages import draw_aside

if TYPE_CHECKING:
    from game.ai.review import Advice


class ProAdvice:
    """`accept` is given the pro's move, counts the hint, and says whether it may be shown."""

    def __init__(self, tableau: Tableau, accept: Callable[[Move], bool]) -> None:
        self.words: tuple[str, str] | None = None  # a heading and its text
        self._tableau, self._accept = tableau, accept
        self._run: tuple[Card, ...] = ()
        self._played = 0  # cards of that run
        self._named: list[Card] = []
        self._spoken = ""
        self._job: Job[Advice] | None = None

    def ask(self) -> None:
        app = self._tableau.app
        if self._job is None:
            self._spoken = tr("The pro is looking…")
            self.words = (self._spoken, "")
            self._job = app.jobs.start(app.reviews.advice(self._tableau.position), self._show)
        else:
            app.say(self._spoken)

    def follow(self, move: Move | None) -> None:
        """After a move, or None for a step back. The run stays numbered while it is followed."""
        run, played = self._run, self._played
        self.forget()
        if run[played : played + 1] == (move,):
            self._run, self._played = run, played + 1

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self.words, self._run, self._played, self._named = None, None, (), 0, []

    def draw(self, canvas: Canvas) -> None:
        """Above the cards."""
        if self.words:
            draw_aside(canvas, self._tableau.layout.aside, *self.words)
        self._tableau.draw_named(canvas, self._named)
        if len(self._run) > 1:
            self._tableau.draw_run(canvas, self._run, better=True, played=self._played)

    def _show(self, advice: "Advice") -> None:
        from game.ui.table import verdicts

        app, move = self._tableau.app, advice.run[0] if advice.run else DRAW
        if self._accept(move):
            self._run, self._played, self.words = advice.run, 0, verdicts.advice(advice)
            named = advice.reason.cards_named if advice.reason else []
            self._named = [card for card in named if card != move]  # the move has its own ring
            place = narration.place(self._tableau.position, move)
            self._spoken = f"{self.words[0]}. {place} {self.words[1]}"
            if len(advice.run) > 1:
                self._spoken += " " + verdicts.spoken_run(tr("The pro’s run"), advice.run)
            app.say(self._spoken)
        else:
            self.forget()
