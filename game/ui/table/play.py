"""One hole being played: takes the player's actions, saves them, and moves the picture along."""

from dataclasses import replace

from game.engine.cards import DRAW, Move
from game.engine.hint import hint
from game.engine.hole import Hole
from game.engine.position import Position
from game.modes.game import Game
from game.modes.terms import Help
from game.ui.drawing.timeline import DONE
from game.ui.shell.app import App
from game.ui.shell.jobs import Job
from game.ui.table import narration
from game.ui.table.board import Board
from game.ui.table.cursor import Cursor
from game.ui.table.heads_up import HeadsUp
from game.ui.table.mouse import Mouse
from game.ui.table.tips import Tip, tip_for
from game.words import signed


class Play:
    def __init__(self, app: App, game: Game, practice: bool) -> None:
        self.app = app
        self.game = game
        self.practice = practice  # nothing is saved or recorded
        self.board = Board(app, self.position)
        self.heads_up = HeadsUp(app, game.hole)
        self.cursor = Cursor()
        self.mouse = Mouse(self.board, self.attempt)
        self.hinted: Move | None = None
        self.tip: Tip | None = None
        self.result_arrival = DONE
        self._outlook: Job[int] | None = None

    @property
    def hole(self) -> Hole:
        return self.game.hole

    @property
    def position(self) -> Position:
        return self.game.hole.position

    @property
    def outlook(self) -> str | None:
        if self._outlook is None:
            return None
        best = self._outlook.result
        if best is None:
            return "Looking ahead…"
        return "Can still be cleared" if best <= 0 else f"Best still possible: {signed(best)}"

    def refresh(self) -> None:
        """Follow the settings, which may have changed while another screen was in front."""
        self.mouse.let_go()
        self.board.show(self.position)
        self._look_ahead()

    def close(self) -> None:
        if self._outlook:
            self._outlook.cancel()

    def attempt(self, move: Move) -> None:
        position = self.position
        if position.is_over:
            return
        if position.allows(move):
            self._move_on(self.hole.play(move))
            return
        self.app.sound("refuse")
        self.app.tell(narration.refusal(position, move))
        if move is not DRAW:
            self.board.sprites.shake(move)

    def play_column(self, column: int) -> None:
        position = self.position
        if position.is_over:
            return
        cards = position.playable_in(column) or position.columns[column][-1:]
        if cards:
            self.cursor.go_to(position, cards[0])
            self.attempt(cards[0])
        else:
            self.app.tell(f"Column {column + 1} is empty.")

    def undo(self) -> None:
        if self.hole.moves:
            self._show(self.hole.undo(), False, "Undone.")

    def redo(self) -> None:
        if self.hole.undone:
            self._move_on(self.hole.redo())

    def restart(self) -> None:
        if self.hole.moves:
            self._show(self.hole.restart(), False, "")
            self.app.tell("Back at the start. Redo steps through your moves again.")

    def hint(self) -> None:
        if self.hinted is None and (move := hint(self.position)):
            self.hinted = move
            self._save(self.hole.with_hint())
        if self.hinted:
            self.cursor.go_to(self.position, self.hinted)
            self.app.sound("hint")
            self.app.say(f"Hint: {narration.place(self.position, self.hinted)}")

    def offer_tip(self) -> None:
        seen = self.app.settings.tips_seen
        self.tip = tip_for(self.hole, seen)
        if self.tip:
            self.app.change_settings(tips_seen=(*seen, self.tip.name))

    def _move_on(self, hole: Hole) -> None:
        self._show(hole, True, narration.move_made(self.position, hole.moves[-1], hole.position))

    def _show(self, hole: Hole, forward: bool, spoken: str) -> None:
        self._save(hole)
        self.hinted = self.app.toast = None
        self.refresh()
        self.heads_up.follow(hole, self.board.layout, forward)
        self.offer_tip()
        if hole.position.is_over:
            self.result_arrival = self.app.timeline.tween(0.3)
            spoken += f" {narration.result(hole.position)} Enter goes on; Z undoes."
        elif not forward:
            spoken += f" {narration.pile(hole.position)}"
        self.app.say(f"{spoken} {self.tip.text if self.tip else ''}")

    def _save(self, hole: Hole) -> None:
        if self.practice:
            self.game = replace(self.game, hole=hole)
        else:
            self.game = self.app.session.update(self.game, hole)

    def _look_ahead(self) -> None:
        self.close()
        self._outlook = None
        if (
            self.app.settings.outlook
            and self.game.allows(Help.OUTLOOK)
            and not self.position.is_over
        ):
            from game.caddie.solver import best_score

            if not self.hole.outlook:
                self._save(self.hole.with_outlook())
            self._outlook = self.app.jobs.start(best_score(self.position), spare_time=True)
