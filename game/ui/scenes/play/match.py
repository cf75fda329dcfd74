"""The table of a match. The host plays, and the next hole is dealt, while the player does."""

from functools import partial
from typing import cast

from game.career.records import HoleRecord
from game.career.stakes import hole_winner
from game.engine.round import HOLES
from game.language import tr
from game.modes.game import Game
from game.modes.match import Match
from game.ui.devices.commands import Actions, Command
from game.ui.scenes.play.table import TableScene
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.routes import Onward
from game.ui.table.header import tool
from game.ui.table.match_stakes import MatchStakes, mulligans_left
from game.ui.table.tips import CROWN_TIP
from game.ui.widgets.controls import Button, Control, button
from game.words import score_text


class MatchTable(TableScene):
    stakes = MatchStakes
    _working = False
    _signs_when_ready: Game | None = None

    @property
    def match(self) -> Match:
        return cast(Match, self.play.game)

    @property
    def help_page(self) -> str:  # type: ignore[override]
        """Not the page of seven columns and 16 draws."""
        return "hazards" if self.play.position.marks else "games"

    def refresh(self) -> None:
        super().refresh()
        if not (self._working or self._overtaken):
            self._work_ahead()

    def sign(self) -> None:
        """A player who outruns the host goes on as soon as the host has finished."""
        if self.match.can_sign:
            super().sign()
        else:
            self._signs_when_ready = self.match

    def undo(self) -> None:
        match = self.match
        if match.hole.moves and not match.can_undo:
            self.app.sound("refuse")
            self.app.tell(tr("No mulligans are left, so a draw cannot be taken back."))
            return
        super().undo()
        if self.match.mulligans > match.mulligans:
            self.app.tell(mulligans_left(self.match))
            self.app.say(f"{tr('Mulligan!')} {self.summary()}")

    def hint(self) -> None:
        """Someone who has not yet been told about the crown is asked before they lose it."""
        if self.match.unaided and CROWN_TIP not in self.app.settings.tips_seen:
            text = tr(
                "Win with no mulligan or hint, and your medal wears a crown. "
                "With a hint you can still win the medal."
            )
            answers = [Answer("hint", tr("Hint"), self.play.hint)]
            self.app.push(Dialog(self.app, tr("Take a hint?"), text, answers))
        else:
            super().hint()

    def commands(self) -> Actions:
        """Undo's key says why its button is disabled."""
        refused = self.match.hole.moves and not self.match.can_undo
        return super().commands() | ({Command.UNDO: self.undo} if refused else {})

    def costs_the_crown(self, button_id: str) -> bool:
        return button_id == "hint" or (button_id == "undo" and self.match.undo_is_mulligan)

    def undo_label(self) -> str:
        return tr("Mulligan") if self.match.undo_is_mulligan else tr("Undo")

    def result_tools(self) -> list[Control]:
        return [
            tool("watch", tr("Finish and watch"), self.watch, Command.WATCH_RIVAL),
            *super().result_tools(),
        ]

    def is_last_hole(self) -> bool:
        return self.match.standing.is_over or self.match.hole_number == HOLES

    def leave(self, record: HoleRecord, following: Game | None) -> None:
        ended = None if following else self.app.history.match(self.match.id)
        if following:
            self.app.routes.change_table(following)
            if record.picked_up or self._signs_when_ready:  # its result was never on the table
                self.app.tell(hole_winner(cast(Match, following).earlier[-1], self.match.host))
        elif ended:
            self.app.routes.end_of_match(ended)
        else:  # the record was erased during the review
            self.app.pop()

    def show_scorecard(self) -> None:
        self.app.routes.show_match(self.match)

    def watch(self) -> None:
        """The host's line shows the deck, so a hole is signed before it is watched."""
        match = self.match
        if match.hole.position.is_over:
            self.sign_and(self._watch_host)
        elif match.earlier:
            self.app.routes.watch_host(match.signed_holes[-1], match.host, match.earlier[-1])

    def watch_button(self) -> Button | None:
        label = tr("Watch {name}", name=self.match.host)
        shown = button("watch", label, self.watch, Command.WATCH_RIVAL)
        return shown if self.match.earlier else None

    def give_up_warning(self) -> str:
        score = score_text(self.play.position.score)
        return tr("You score {score} on this hole.", score=score)

    def _watch_host(self, record: HoleRecord, onward: Onward) -> None:
        hole = self.match.finished_hole
        assert hole
        self.app.routes.watch_host(record, self.match.host, hole, onward)

    def _work_ahead(self) -> None:
        self._working = True
        self.start(self.match.worked_ahead(), self._keep)

    def _keep(self, worked: Match | None) -> None:
        self._working = False
        if worked is None or self._overtaken:
            return
        waited = self.match.host_score is None and not self.match.hole.touched
        if not self.play.change(partial(self.app.session.add_work, worked_ahead=worked)):
            return
        asked, in_front = self._signs_when_ready, self.app.scene is self
        if asked and in_front and self.match.can_sign and asked.hole == self.match.hole:
            self.sign()
            return
        if waited and in_front:
            self.app.announce_scene()
        self._work_ahead()
