"""A table that shows one of the pro's notes, and first lets the player try for a better move."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ai.pro import MISTAKE
from game.ai.reasons import Run
from game.ai.review import SOUND, Note, NoteKind
from game.career.records import HoleRecord
from game.engine.cards import DRAW, Move
from game.language import decimal, tr, trn
from game.modes.game import Game
from game.ui.devices.commands import ARROWS, PLAY_COLUMN, Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.drawing.theme import Colour
from game.ui.shell.app import App
from game.ui.table import narration, verdicts
from game.ui.table.card_play import CardPlay
from game.ui.table.card_table import NEXT, CardTable
from game.ui.table.deck_ranks import deck_ranks_area, draw_deck_ranks, draw_deck_row
from game.ui.table.marks import Marks, draw_step
from game.ui.widgets.controls import Control, Look, button
from game.ui.widgets.paper import GAP, draw_note, draw_sheet, draw_titled
from game.words import rank_name


class Remark(NamedTuple):
    heading: str
    text: str
    ink: Colour = theme.PINE


class TrialPlay(CardPlay):
    """A legal move is handed on as an answer, and the cards stay where they are."""

    def __init__(self, app: App, game: Game, answer: Callable[[Move], None]) -> None:
        super().__init__(app, game)
        self._answer = answer

    def attempt(self, move: Move) -> None:
        if self.position.allows(move):
            self.refresh()
            self._answer(move)
        else:
            super().attempt(move)


class NoteTable(CardTable[TrialPlay]):
    names_the_mistake = True  # while it asks for a better move

    def __init__(self, app: App, record: HoleRecord) -> None:
        game = app.session.practice(record.hole_after(()))
        super().__init__(app, TrialPlay(app, game, self._answer))
        self.note: Note | None = None
        self.asking = False
        self.tried: Move | None = None

    def show(
        self, record: HoleRecord, moves: Sequence[Move], note: Note | None, ask: bool = False
    ) -> None:
        """The position after `moves`. Only a mistake can be asked about."""
        self.play.game = self.app.session.practice(record.hole_after(moves))
        self.play.refresh()
        self.note, self.tried = note, None
        self.asking = bool(ask and note and note.kind is NoteKind.MISTAKE)
        if self.asking:
            self.focus = None

    @property
    def found(self) -> bool:
        """Whether the move tried is no mistake."""
        return bool(self.note and self.tried and dict(self.note.losses)[self.tried] < MISTAKE)

    def onward_button(self, label: str, action: Callable[[], object]) -> Control:
        """While a question is open it gives the answer, and Enter belongs to the cards."""
        if self.asking:
            return button("show", tr("Show me"), self._reveal, Command.NEXT_NOTE, Look.DARK)
        return button(NEXT, label, action, Command.NEXT_NOTE, Look.MAIN)

    def commands(self) -> Actions:
        actions = super().commands()
        if not self.asking:
            for command in (*ARROWS, *PLAY_COLUMN, Command.DRAW, Command.CONFIRM):
                actions.pop(command, None)
        return actions

    def update(self) -> None:
        """There is no next hole to prepare."""

    def note_remark(self, note: Note) -> Remark:
        losses, reason = dict(note.losses), verdicts.because(note.reason, note.better)
        if note.kind is NoteKind.FIND:
            if _passes_up_cards(note):
                text = f"{tr('You passed up the longest run, and your move is better.')} {reason}"
            else:
                text = f"{tr('Your move: {move}.', move=verdicts.move_name(note.better))} {reason}"
            return Remark(tr("Well found!"), text, theme.FAIRWAY)
        played = note.worse[0] if note.worse else DRAW
        if self.asking:
            yours = tr("Your move: {move}.", move=verdicts.move_name(note.worse))
            text = f"{yours} {verdicts.cost(losses[played])}"
            if not self.names_the_mistake:
                text = tr("You went wrong here once. What do you play now?")
            return Remark(tr("Find a better move"), text, theme.BRICK)
        better = tr("Better: {move}.", move=verdicts.move_name(note.better))
        if self.tried is None or self.tried == played:
            # Translators: what it adds to the score on average, such as 1.0 or 2.5.
            heading = tr("A mistake: it costs {amount}", amount=decimal(losses[played]))
            return Remark(heading, f"{better} {reason}", theme.BRICK)
        if self.tried == (note.better[0] if note.better else DRAW):
            return Remark(tr("That’s it!"), reason, theme.FAIRWAY)
        pros = tr("The pro’s move: {move}.", move=verdicts.move_name(note.better))
        if self.found:
            heading = tr("Just as good!") if losses[self.tried] < SOUND else tr("Close enough!")
            return Remark(heading, f"{pros} {reason}", theme.FAIRWAY)
        heading = tr("That costs {amount}", amount=decimal(losses[self.tried]))
        return Remark(heading, f"{pros} {reason}", theme.BRICK)

    def spoken_note(self) -> str:
        """What a player who can see reads from the cards."""
        position = self.play.position
        if self.asking:
            words = [narration.table(position)]
            if ranks := [rank_name(card.rank) for card in sorted(position.deck)]:
                words.append(f"{tr('In the deck')}: {', '.join(ranks)}.")
            return " ".join(words)
        return " ".join(verdicts.spoken_run(name, run) for name, run, _ in self._runs())

    def draw_table(self, canvas: Canvas, remark: Remark, ringed: Move | None = None) -> None:
        tableau = self.play.tableau
        draw_remark(canvas, tableau.layout.aside, remark)
        draw_deck_ranks(canvas, tableau.layout, self.play.position)
        if self.asking:
            self.draw_cards(canvas)
        elif self.note:
            tableau.draw(canvas, Marks(cursor=self.tried if self.found else None))
            tableau.draw_named(canvas, self.note.reason.cards_named)
        else:
            tableau.draw(canvas, Marks(cursor=ringed))
        for _, run, better in self._runs():
            tableau.draw_run(canvas, run, better)
        if self.note:
            self._draw_key(canvas, tableau.layout.prompt)

    def _draw_key(self, canvas: Canvas, sheet: Region) -> None:
        """Whose each run is, and what the deck holds if the window has no margin to show that."""
        runs, position = self._runs(), self.play.position
        deck = position.deck and not deck_ranks_area(canvas, self.play.tableau.layout)
        if not (runs or deck):
            return
        inside = draw_sheet(canvas, sheet)
        keys, ranks = inside.rows(REST, 40 if deck else 0)
        for (name, run, better), line in zip(runs, keys.stack(len(runs)), strict=True):
            length = trn("{n} card, then a draw", "{n} cards, then a draw", len(run))
            if not position.after(run).allows(DRAW):
                length = trn("{n} card", "{n} cards", len(run))
            step, words = line.columns(28, REST, gap=GAP)
            draw_step(canvas, 1, step.center, better)
            texts = name, length if run else tr("A draw at once")
            draw_titled(canvas, words, texts, (theme.STRONG, theme.BODY), (theme.INK, theme.SLATE))
        if deck:
            draw_deck_row(canvas, ranks if runs else inside.centred(*ranks.size), position)

    def _runs(self) -> list[tuple[str, Run, bool]]:
        """Each run on show, with its name and whether it is the better one."""
        note = self.note
        if note is None:
            return []
        if note.kind is NoteKind.FIND:
            other = tr("The longest run") if _passes_up_cards(note) else tr("The other run")
            return [(tr("Your run"), note.better, True), (other, note.worse, False)]
        yours = (tr("Your run"), note.worse, False)
        if self.asking:
            return [yours] if self.names_the_mistake else []
        return [(tr("The pro’s run"), note.better, True), yours]

    def _answer(self, move: Move) -> None:
        if self.asking:
            self.tried = move
            self.app.sound("callout" if self.found else "refuse")
            if not self.found and move is not DRAW:
                self.play.tableau.sprites.shake(move)
            self._reveal()

    def _reveal(self) -> None:
        self.asking, self.focus = False, None
        self.app.say(self.summary())


def _passes_up_cards(find: Note) -> bool:
    """The run that was resisted may be no longer than the player's."""
    return len(find.worse) > len(find.better)


def draw_remark(canvas: Canvas, sheet: Region, remark: Remark) -> None:
    draw_note(canvas, draw_sheet(canvas, sheet), remark.heading, remark.text, remark.ink)
