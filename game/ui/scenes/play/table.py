"""The golf table: its buttons, its titles, and the way on from a finished hole."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.career.records import HoleRecord
from game.engine.round import HOLE_PAR
from game.language import tr, trn
from game.modes.game import Game, Help
from game.ui.devices.commands import Actions, Command
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.prizes import draw_crown
from game.ui.drawing.region import REST, Region
from game.ui.scenes.play.gone import GoneScene
from game.ui.shell.app import App
from game.ui.shell.characters import SPEECH_HEIGHT
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.routes import Onward
from game.ui.table import header, narration
from game.ui.table.card_table import NEXT, CardTable
from game.ui.table.deck_ranks import draw_deck_ranks
from game.ui.table.header import tool
from game.ui.table.more import MoreMenu
from game.ui.table.play import Play
from game.ui.table.stakes import Stakes
from game.ui.widgets.controls import Button, Control, Hotspot, Look, button
from game.ui.widgets.messages import draw_aside
from game.words import deal_words, dotted, rules_name, score_text

Detour = Callable[[HoleRecord, Onward], None]  # shows a hole just signed, on the way to the next


class TableScene(CardTable[Play]):
    stakes = Stakes

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, Play(app, game))
        self._counts = game.counted
        self._first: Detour | None = None
        self._stakes = self.stakes(self, game, self.play.heads_up)
        self.play.spoken_stake = self._stakes.spoken

    @property
    def toast_y(self) -> float:  # type: ignore[override]
        """On the fairway, where it covers no card and no button."""
        return self.play.tableau.layout.ground - 26

    def open(self) -> None:
        self.play.offer_tip()
        self._stakes.open()
        super().open()

    def update(self) -> None:
        super().update()
        self._stakes.follow(self.play.game, self.play.result.figures_after)

    def refresh(self) -> None:
        super().refresh()
        # An import can bring this very attempt, signed elsewhere with other moves.
        self._counts = self._counts and not self.app.history.already_signed(self.play.game)

    def summary(self) -> str:
        position, tip = self.play.position, self.play.tip
        stake = self._stakes.spoken(self.play.game)
        if position.is_over:
            return f"{self._titles()[0]}. {self.play.result.spoken()} {stake}"
        cards = narration.table(position)
        return f"{self._titles()[0]}. {stake} {cards} {tip.text if tip else ''}"

    def controls(self) -> list[Control]:
        play, hole, canvas = self.play, self.play.hole, self.app.renderer.canvas
        leaving = [
            self.back_button(look=Look.DARK),
            tool("more", tr("More"), self._show_more, Command.MORE),
        ]
        playing: list[Control] = []
        if play.game.allows(Help.UNDO):
            undo = tool(
                "undo", self.undo_label(), self.undo, Command.UNDO, enabled=play.game.can_undo
            )
            redo = tool("redo", tr("Redo"), play.redo, Command.REDO, enabled=bool(hole.undone))
            playing += [undo] if play.position.is_over else [undo, redo]
        if play.position.is_over:
            if play.game.saved:
                playing += self.result_tools()
            playing.append(
                button(NEXT, self._next_label(), self.sign_and, Command.CONFIRM, Look.MAIN)
            )
        elif play.game.allows(Help.HINT):
            playing.append(tool("hint", tr("Hint"), self.hint, Command.HINT))
            if play.game.allows(Help.PRO):
                playing.append(tool("pro", tr("Ask the pro"), play.advice.ask, Command.ASK_PRO))
        controls = header.toolbar(canvas, leaving, playing)
        if play.game.holes > 1:
            area = header.chips(canvas).inflate(6, 4)
            controls.append(Hotspot("scorecard", tr("Scorecard"), area, self.show_scorecard))
        return controls

    def draw(self, canvas: Canvas) -> None:
        play, position, layout = self.play, self.play.position, self.play.tableau.layout
        self._stakes.draw_header(canvas, *self._titles())
        draw_deck_ranks(canvas, layout, position)
        play.heads_up.draw(canvas, layout, play.outlook)
        if not self.app.toast:  # a passing message takes the marker's place
            self._stakes.draw_marker(canvas, layout)
        if play.tip and not (self._stakes.has_board or play.advice.words):
            draw_aside(canvas, layout.aside, tr("Tip"), play.tip.text)
            if not play.hole.run:  # so there is room between the cup and the prompt
                self._stakes.draw_remark(canvas, layout.prompt.rows(2, SPEECH_HEIGHT)[1])
        elif not play.advice.words:
            self._stakes.draw_remark(canvas, layout.aside.rows(REST, SPEECH_HEIGHT)[1])
        self.draw_cards(canvas)
        play.advice.draw(canvas)
        play.result.draw(canvas, layout)
        self._stakes.draw_board(canvas, layout)

    def draw_effects(self, canvas: Canvas) -> None:
        """A button that would cost the crown wears it."""
        self.play.heads_up.draw_effects(canvas)
        for control in self.controls() if self._stakes.has_crown(self.play.game) else ():
            if self.costs_the_crown(control.id):
                draw_crown(canvas, Region.around(control.rect.move(12, 1).topleft, 21, 14))

    def commands(self) -> Actions:
        outlook = self.play.outlook or tr("The outlook is off.")
        return super().commands() | {
            Command.RESTART: self.play.restart,
            Command.CARDS_GONE: self._show_gone,
            Command.SCORECARD: self.show_scorecard,
            Command.WATCH_RIVAL: self.watch,
            Command.SAY_OUTLOOK: partial(self.app.say, outlook),
        }

    def go_on(self, record: HoleRecord, following: Game | None) -> None:
        app, game = self.app, self.play.game
        if not game.saved:
            app.pop()
            return
        if not following:
            app.reviews.of(record)
        if first := self._first:
            self._first = None
            label = tr("Next hole") if following else tr("Done")
            first(record, (label, partial(self.go_on, record, following)))
            return
        self.leave(record, following)
        if following:  # a moment later, as this frame has a table to lay
            app.timeline.wait(0.03, partial(app.reviews.of, record))

    def sign_and(self, first: Detour | None = None) -> None:
        self._first = first
        self.sign()

    # What a match does differently

    def leave(self, record: HoleRecord, following: Game | None) -> None:
        app, game = self.app, self.play.game
        app.analysis.prepare(record.deal, record.rules)
        if following:
            app.routes.change_table(following)
        elif game.is_round:
            app.routes.end_of_round((*game.signed_holes, record))
        else:
            app.routes.show_result((record,), fresh=True)

    def undo(self) -> None:
        self.play.undo()

    def hint(self) -> None:
        self.play.hint()

    def costs_the_crown(self, button_id: str) -> bool:
        return button_id in ("hint", "pro") or (button_id == "undo" and self.play.game.can_undo)

    def undo_label(self) -> str:
        return tr("Undo")

    def result_tools(self) -> list[Control]:
        review = partial(self.sign_and, self.app.routes.review)
        return [tool("review", tr("Finish and review"), review, Command.ASK_PRO)]

    def is_last_hole(self) -> bool:
        return self.play.game.hole_number == self.play.game.holes

    def watch_button(self) -> Button | None:
        label = tr("Watch a friend") if self._stakes.friends else tr("Watch a rival")
        shown = button("watch", label, self.watch, Command.WATCH_RIVAL)
        return shown if self.play.game.signed_holes and self._stakes.before else None

    def give_up_warning(self) -> str:
        return trn(
            "With {n} card left it is recorded as a score of {n}.",
            "With {n} cards left it is recorded as a score of {n}.",
            self.play.position.cards_left,
        )

    def show_scorecard(self) -> None:
        if self.play.game.is_round:
            self.app.routes.scorecard_so_far(self.play.game)
            return
        score = score_text(self.play.position.score)
        text = tr("If the hole ended now you would score {score}.", score=score)
        if self.play.hole.has_par:
            text += " " + tr("Par is {par}, and lower is better.", par=HOLE_PAR)
        self.app.routes.notice(tr("Score so far"), text)

    def watch(self) -> None:
        """A friend's or the best rival's play of the hole signed last."""
        game, rivals = self.play.game, self._stakes.before
        if game.signed_holes and rivals and game.tournament_division:
            scores = {rival.name: rival.scores[-1] for rival in rivals}
            self.app.routes.watch(game.signed_holes[-1], game.tournament_division, scores)

    def _titles(self) -> tuple[str, str]:
        game = self.play.game
        return (game if game.counted == self._counts else replace(game, counted=False)).heading()

    def _next_label(self) -> str:
        game = self.play.game
        if not self.is_last_hole():
            return tr("Next hole")
        return tr("Next") if game.saved else tr("Done")

    def _show_gone(self) -> None:
        self.app.push(GoneScene(self.app, self.play.position))

    def _show_more(self) -> None:
        app, game, hole = self.app, self.play.game, self.play.hole
        under_way = hole.touched and not hole.position.is_over and game.saved
        give_up, restart = tr("Give up the hole"), tr("Restart the hole")
        actions = [
            button("scorecard", tr("Scorecard"), self.show_scorecard, Command.SCORECARD),
            button("gone", tr("Cards gone"), self._show_gone, Command.CARDS_GONE),
            button("give-up", give_up, self._ask_to_give_up, Command.GIVE_UP, enabled=under_way),
        ]
        if game.allows(Help.RESTART):
            again = button(
                "restart", restart, self.play.restart, Command.RESTART, enabled=bool(hole.moves)
            )
            actions.insert(-1, again)
        if watch := self.watch_button():
            actions.insert(1, watch)
        deal = "" if game.has_date else deal_words(hole)  # a Daily Deal's number is a secret
        app.push(MoreMenu(app, dotted(game.caption(), rules_name(hole.rules), deal), actions))

    def _ask_to_give_up(self) -> None:
        text = self.give_up_warning()
        answers = [Answer("give-up", tr("Give up the hole"), self.sign_and, Look.DANGER)]
        self.app.push(Dialog(self.app, tr("Give up this hole?"), text, answers))
