"""Playing cards in any mode: hands each move to the session, and moves the picture along."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.cards import DRAW, Move
from game.engine.hole import Hole
from game.engine.position import Position
from game.language import tr
from game.modes.game import Game
from game.play.session import OvertakenError
from game.ui.shell.app import App
from game.ui.table import narration
from game.ui.table.cursor import Cursor
from game.ui.table.layout import outline_of
from game.ui.table.mouse import Mouse
from game.ui.table.tableau import Tableau
from game.ui.table.tips import TIPS, Tip, tip_for


class CardPlay:
    tips: Sequence[Tip] = TIPS

    def __init__(self, app: App, game: Game) -> None:
        self.app = app
        self.game = game
        self.tableau = Tableau(app, self.hole.start, self.position)
        self.cursor = Cursor()
        self.mouse = Mouse(self.tableau, self.attempt)
        self.hinted: Move | None = None
        self.tip: Tip | None = None

    @property
    def hole(self) -> Hole:
        return self.game.hole

    @property
    def position(self) -> Position:
        return self.game.hole.position

    def refresh(self) -> None:
        """Follow the settings, which may have changed while another screen was in front."""
        self.mouse.let_go()
        self.tableau.outline = outline_of(self.hole.start)  # puzzles share one table
        self.tableau.show(self.position)

    def warn_if_known(self, opening: bool = False) -> None:
        """Say if one of its deals has been met before: as it opens, or after an import or sync."""
        was_known = self.game.known
        self.change(self.app.session.judge)
        next_hole = self.game.signed_holes and not self.hole.touched  # the header is enough
        if self.game.known and (not was_known or (opening and not next_hole)):
            self.app.tell(tr("You have met one of this game’s deals before."))

    def close(self) -> None:
        """The table has gone."""

    def attempt(self, move: Move) -> None:
        if self.hole.allows(move):
            before = self.hole
            if self.change(partial(self.app.session.play, move=move)):
                self.show_move(before)
        elif not self.position.is_over:
            self.app.sound("refuse")
            self.app.tell(self.refusal(move))
            if move is not DRAW:
                self.tableau.refuse(move)

    def refusal(self, move: Move) -> str:
        return narration.refusal(self.position, move)

    def offer_tip(self) -> str:
        """Returns the words of a new one."""
        seen, hole = self.app.settings.tips_seen, self.hole
        if self.tip and self.tip.stays and hole.run and hole.position.playable():
            return ""
        self.tip = tip_for(self.game, seen, self.tips)
        if self.tip:
            self.app.change_settings(tips_seen=(*seen, self.tip.name))
        return self.tip.text if self.tip else ""

    def play_column(self, column: int) -> None:
        position = self.position
        if position.is_over:
            return
        cards = position.playable_in(column) or position.columns[column][-1:]
        if cards:
            self.cursor.go_to(position, cards[0])
            self.attempt(cards[0])
        else:
            self.app.tell(narration.column(position, column))

    def change(self, action: Callable[[Game], Game]) -> bool:
        """Take one of the session's actions. False if the table has to catch up with the save."""
        try:
            self.game = action(self.game)
        except OvertakenError:
            self.app.reload()
            return False
        return True

    def show_move(self, before: Hole) -> None:
        """Show, sound and say the move that has just been made from `before`."""
        raise NotImplementedError
