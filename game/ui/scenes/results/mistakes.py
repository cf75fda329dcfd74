"""Practise your mistakes: the player's own recent mistakes, dealt back as puzzles."""

from random import sample
from typing import NamedTuple

from game.ai.review import Note
from game.career.records import HoleRecord
from game.language import tr, trn
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.scenes.results.note_table import NoteTable
from game.ui.shell.app import App
from game.ui.shell.courses import record_view
from game.ui.shell.dialog import Waiting
from game.ui.table import header
from game.ui.widgets.controls import Control, Look
from game.words import dotted, unusual_rules
from game.work import Work

PUZZLES = 8
_RECENT_HOLES = 45
_CLEAREST = 3 * PUZZLES  # the costliest mistakes, which the puzzles are drawn from
_REVIEWED_NOW = 3  # holes, while the player waits, if the saved reviews have too few mistakes


class Puzzle(NamedTuple):
    record: HoleRecord
    note: Note
    loss: float


def practise(app: App) -> None:
    def begin(puzzles: list[Puzzle]) -> None:
        if puzzles:
            app.push(MistakesScene(app, puzzles))
        else:
            text = tr("Play a few holes. Any mistakes that the pro finds will come back here.")
            app.routes.notice(tr("No mistakes to practise"), text)

    app.push(Waiting(app, tr("The pro is looking…"), _find_puzzles(app), begin))


def _find_puzzles(app: App) -> Work[list[Puzzle]]:
    # A puzzle from a deal that is still to be played would give its moves away.
    in_play = {
        deal for game in app.session.waiting() for deal in game.deals[game.hole_number - 1 :]
    }
    recent = yield from app.history.recent_holes(_RECENT_HOLES)
    holes = [record for record in reversed(recent) if record.deal not in in_play]
    reviews = {}
    for record in holes:
        if found := app.reviews.saved(record):
            reviews[record] = found
        yield
    for record in [record for record in holes if record not in reviews][:_REVIEWED_NOW]:
        if sum(len(found.mistakes) for found in reviews.values()) < PUZZLES:
            reviews[record] = yield from app.reviews.review(record)
    by_position = {
        record.hole_after(record.moves[: note.index]): Puzzle(
            record, note, found.losses[note.index]
        )
        for record, found in reviews.items()
        for note in found.mistakes
    }
    clearest = sorted(by_position.values(), key=lambda puzzle: -puzzle.loss)[:_CLEAREST]
    return sample(clearest, min(PUZZLES, len(clearest)))


class MistakesScene(NoteTable):
    # Most positions have only two or three moves, so naming the wrong one would solve the puzzle.
    names_the_mistake = False

    def __init__(self, app: App, puzzles: list[Puzzle]) -> None:
        super().__init__(app, puzzles[0].record)
        self._puzzles, self._index = puzzles, 0
        self._solved = 0  # before the puzzle on show
        self._deal()

    def view(self) -> Scenery:
        return record_view(self._puzzles[0].record)

    def summary(self) -> str:
        remark = self.note_remark(self._puzzles[self._index].note)
        return " ".join(
            [f"{self._progress()}.", f"{remark.heading}.", remark.text, self.spoken_note()]
        )

    def controls(self) -> list[Control]:
        last = self._index == len(self._puzzles) - 1
        back = self.back_button(look=Look.DARK)
        onward = self.onward_button(tr("Done") if last else tr("Next"), self._go_on)
        return header.toolbar(self.app.renderer.canvas, [back], [onward])

    def draw(self, canvas: Canvas) -> None:
        puzzle = self._puzzles[self._index]
        about = dotted(self._progress(), unusual_rules(puzzle.record.rules))
        solved = self._solved + self.found
        # Translators: under the number of puzzles that the player has got right.
        figure = (str(solved), trn("solved", "solved", solved))
        header.draw_header(canvas, tr("Your mistakes"), about, figure)
        self.draw_table(canvas, self.note_remark(puzzle.note))

    def _progress(self) -> str:
        return tr("Puzzle {number} of {total}", number=self._index + 1, total=len(self._puzzles))

    def _deal(self) -> None:
        record, note, _ = self._puzzles[self._index]
        self.show(record, record.moves[: note.index], note, ask=True)

    def _go_on(self) -> None:
        app = self.app
        self._solved += self.found
        if self._index + 1 < len(self._puzzles):
            self._index += 1
            self._deal()
            app.sound("deal")
            app.say(self.summary())
            return
        text = trn(
            "You found a better move in {solved} of {n} puzzle.",
            "You found a better move in {solved} of {n} puzzles.",
            len(self._puzzles),
            solved=self._solved,
        )
        app.pop()
        app.routes.notice(tr("Practise your mistakes"), text)
