"""A hole of golf being played: its help, its tips, and what is shown around the pile."""

from collections.abc import Callable

from game.career.personal_bests import Bests
from game.engine.cards import Move
from game.engine.hint import hint
from game.engine.hole import Hole, run_lengths
from game.jobs import Job
from game.language import tr
from game.modes.game import Game, Help
from game.ui.devices.commands import Command
from game.ui.shell.app import App
from game.ui.table import narration
from game.ui.table.card_play import CardPlay
from game.ui.table.heads_up import LONGEST_RUN, HeadsUp
from game.ui.table.hole_ending import HoleEnding
from game.ui.table.pro_advice import ProAdvice
from game.words import score_text


class Play(CardPlay):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game)
        self.heads_up = HeadsUp(app, game.hole)
        self.advice = ProAdvice(self.tableau, self._take_advice)
        self.spoken_stake: Callable[[Game], str] = lambda game: ""
        self.result = HoleEnding(app, self.heads_up, game.hole)
        self._best: Job[int] | None = None
        self._personal: Job[Bests | None] | None = None
        self._outlook: Job[int] | None = None

    @property
    def outlook(self) -> str | None:
        if self._outlook is None:
            return None
        best = self._outlook.result
        if best is None:
            return tr("Looking ahead…")
        if best <= 0:
            return tr("Can still be cleared")
        return tr("Best still possible: {score}", score=score_text(best))

    def refresh(self) -> None:
        super().refresh()
        self._look_ahead()
        if self.game.saved:
            self.app.reviews.follow(self.hole)
        self._find_best()
        self._find_personal_bests()

    def close(self) -> None:
        self.advice.forget()
        self.app.reviews.follow(None)
        for job in (self._outlook, self._best, self._personal):
            if job:
                job.cancel()

    def undo(self) -> None:
        if self.hole.moves and self.change(self.app.session.undo):
            self._show(False, tr("Undone."))

    def redo(self) -> None:
        before = self.hole
        if before.undone and self.change(self.app.session.redo):
            self.show_move(before)

    def restart(self) -> None:
        allowed = self.game.allows(Help.RESTART)
        if allowed and self.hole.moves and self.change(self.app.session.restart):
            self._show(False, "")
            self.app.tell(tr("Back at the start. Redo steps through your moves again."))

    def hint(self) -> None:
        move = hint(self.position)
        if move and (self.hinted == move or self.change(self.app.session.hint)):
            self.advice.forget()
            self._mark(move)
            self.app.say(tr("Hint: {move}", move=narration.place(self.position, move)))

    def show_move(self, before: Hole) -> None:
        self._show(True, narration.move_made(before.position, self.hole.moves[-1], self.position))

    def _take_advice(self, move: Move) -> bool:
        if counted := self.change(self.app.session.hint):
            self.tip = None
            self._mark(move)
        return counted

    def _mark(self, move: Move) -> None:
        self.hinted = move
        self.cursor.go_to(self.position, move)
        self.app.sound("hint")

    def _show(self, forward: bool, spoken: str) -> None:
        hole = self.hole
        self.hinted = self.app.toast = None
        self.advice.follow(hole.moves[-1] if forward else None)
        self.refresh()
        self.heads_up.follow(hole, forward)
        self.result.follow(hole.position)
        self._announce_bests(self._personal.result if self._personal else None)
        tip = self.offer_tip()
        sentences = [spoken]
        if hole.position.is_over:
            keys = {"next": Command.CONFIRM.cap, "undo": Command.UNDO.cap}
            sentences += [self.result.spoken(), self.spoken_stake(self.game)]
            if self.game.allows(Help.UNDO):
                # Translators: the placeholders are keys, such as Enter and Z.
                sentences.append(tr("{next} goes on; {undo} undoes.", **keys))
            else:
                sentences.append(tr("{next} goes on.", next=keys["next"]))
        elif not forward:
            sentences.append(narration.pile(hole.position))
        self.app.say(" ".join([*sentences, tip]))

    def _find_best(self) -> None:
        app = self.app
        if self._best is None and (search := app.analysis.best_during(self.game)):
            self._best = app.jobs.start(search, self.result.learn_best, spare_time=True)
        if self._best and self.position.is_over:
            app.jobs.want(self._best)

    def _find_personal_bests(self) -> None:
        if self._personal is None and self.hole.touched and self.game.saved and self.hole.has_par:
            search = self.app.analysis.personal_bests(self.hole.rules)
            self._personal = self.app.jobs.start(search, self._announce_bests, spare_time=True)
        if self._personal and self.position.is_over:
            self.app.jobs.want(self._personal)

    def _announce_bests(self, bests: Bests | None) -> None:
        if bests is None:
            return
        self.heads_up.run_to_beat = longest = max([bests.run, *run_lengths(self.hole.moves)[:-1]])
        if not self.position.is_over:
            return
        if self.position.score < bests.score:
            self.result.announce(tr("Your best hole yet!"))
        elif max(longest, self.hole.run) > bests.run:
            self.result.announce(tr(LONGEST_RUN))

    def _look_ahead(self) -> None:
        if self._outlook:
            self._outlook.cancel()
        search = self.app.analysis.outlook(self.game)
        self._outlook = self.app.jobs.start(search, spare_time=True) if search else None
