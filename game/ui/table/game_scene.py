"""A screen of a game in progress, which keeps up with the save."""

from typing import TYPE_CHECKING

from game.language import tr
from game.modes.game import Game
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

if TYPE_CHECKING:
    from game.clubhouse.game_sync import Conflict


class GameScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._asked_about_conflict = False

    @property
    def game(self) -> Game:
        raise NotImplementedError

    @property
    def slot(self) -> str | None:
        return self.game.slot if self.game.saved else None

    @property
    def _overtaken(self) -> bool:
        """Whether an import or a sync has changed the saved game."""
        return bool(self.slot and self.app.session.waiting_in(self.slot) != self.game)

    def refresh(self) -> None:
        if not self._overtaken:
            self.refresh_game()
        elif self.app.scene is self:
            self._follow_saved_game()

    def refresh_game(self) -> None:
        """In place of `refresh`, while the game here is the saved one."""

    def on_conflict(self, conflict: "Conflict") -> None:
        """Once for a hole: a player who says Later is left to play it."""
        if not self._asked_about_conflict:
            self._asked_about_conflict = True
            self.app.routes.conflict(conflict)

    def _follow_saved_game(self) -> None:
        app, old = self.app, self.game
        # A counted attempt changes its slot when it becomes practice.
        same = (game for game in app.session.waiting() if game.id == old.id)
        if game := next(same, app.session.waiting_in(old.slot)):
            app.routes.change_table(game)
            app.tell(tr("The table has caught up with your other device."))
        else:
            app.pop()
            app.tell(tr("That game ended on your other device."))
