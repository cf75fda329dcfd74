"""A signed hole on the table, move by move, with what the pro makes of it."""

from pygame import FRect

from game.ai.review import SOUND, NoteKind, Review
from game.ai.solver import Solution, solve
from game.career.records import HoleRecord
from game.engine.cards import DRAW
from game.jobs import Job
from game.language import tr, trn
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Point
from game.ui.scenes.results.note_table import NoteTable, Remark, draw_remark
from game.ui.scenes.results.review_panel import draw_moves, move_at, verdict
from game.ui.shell.app import App
from game.ui.shell.courses import record_view
from game.ui.shell.routes import Onward
from game.ui.table import header, verdicts
from game.ui.table.header import tool
from game.ui.table.replay import Replay
from game.ui.widgets.controls import Button, Control, Look, turners
from game.words import dotted, hole_words, score_text


class ReviewScene(NoteTable):
    """`onward` is a label and what to do in place of going back, for a hole just signed."""

    def __init__(self, app: App, record: HoleRecord, onward: Onward | None = None) -> None:
        super().__init__(app, record)
        self._record, self._onward = record, onward
        self._review: Review | None = None
        self._replay = Replay(app, self.play.position, self._show)
        self._replay.line = record.moves  # or those up to `_branch`, and then the best
        self._branch: int | None = None
        self._unseen: list[int] = []  # the moves that "Next note" has yet to go to
        self._solving: Job[Solution] | None = None
        self.update()

    def view(self) -> Scenery:
        return record_view(self._record)

    def update(self) -> None:
        if self._review is None and (found := self.app.reviews.of(self._record, waited_for=True)):
            self._review = found
            if self._replay.index or self._branch is not None:
                self._unseen = _stops(found)
                self._show()
            else:
                self._next_note()

    def refresh(self) -> None:
        self._stop_watching()
        super().refresh()

    def back(self) -> None:
        (self._onward[1] if self._onward else super().back)()

    def summary(self) -> str:
        remark = self._remark()
        words = [f"{self._place()}.", f"{remark.heading}.", remark.text, self.spoken_note()]
        if (move := self._replay.coming) and not self.note and self._branch is None:
            name = verdicts.move_name(() if move is DRAW else (move,))
            words.insert(1, tr("Your move: {move}.", move=name))
        if (found := self._review) and not self._replay.coming:
            figures = self._hindsight(found).text.splitlines()
            words += [f"{line}." for line in (verdicts.room_to_improve(found.given_away), *figures)]
        return " ".join(words)

    def controls(self) -> list[Control]:
        leave = self._onward[0] if self._onward else tr("Back")
        labels = tr("Previous move"), tr("Next move")
        steps = turners("move", labels, self._replay.step, lambda _: True)
        for step in steps:
            if isinstance(step, Button):
                step.look = Look.DARK
        line = tr("Best line") if self._branch is None else tr("Your line")
        can_play = not self.play.position.is_over
        finished = self._review and not self._unseen and not self._replay.coming
        again = tr("Play from here")
        actions = [
            tool("practise", again, self._practise, Command.PLAY_FROM_HERE, enabled=can_play),
            tool("line", line, self._switch_line, Command.BEST_LINE),
            self.onward_button(leave if self._onward else tr("Done"), self.back)
            if finished
            else self.onward_button(tr("Next note"), self._next_note),
        ]
        leaving = [self.back_button(leave, Look.DARK), *steps]
        return header.toolbar(self.app.renderer.canvas, leaving, actions)

    def commands(self) -> Actions:
        actions = self._replay.commands() | super().commands()
        del actions[Command.SAY_PILE]  # its key is Play from here
        return actions

    def on_press(self, point: Point) -> bool:
        if self._branch is None and self._strip().collidepoint(point):
            chosen = move_at(self._plot(), len(self._replay.line), point[0])
            self._replay.step(chosen - self._replay.index)
            return True
        return super().on_press(point)

    def draw(self, canvas: Canvas) -> None:
        found, layout = self._review, self.play.tableau.layout
        count, place = len(found.mistakes) if found else 0, self._place()
        # Translators: this follows a large number, as in "2 mistakes".
        figure = str(count) if found else "…", trn("mistake", "mistakes", count)
        if found and not self._replay.coming:
            place = dotted(place, verdicts.room_to_improve(found.given_away))
        header.draw_header(canvas, tr("Review"), hole_words(self.play.hole), figure, place)
        if found and self._branch is None:
            canvas.box(self._strip(), theme.CREAM, 8)
            draw_moves(canvas, self._plot(), found, self._replay.index)
        if found and not self.note:
            draw_remark(canvas, layout.prompt, self._hindsight(found))
        self.draw_table(canvas, self._remark(), self._replay.coming)

    def _place(self) -> str:
        number, total = self._replay.index + 1, len(self._replay.line)
        if number > total:
            return tr("The end")
        return tr("Move {number} of {total}", number=number, total=total)

    def _remark(self) -> Remark:
        found, index = self._review, self._replay.index
        if self._branch is not None:
            text = tr("It knows the order of the deck, which no player can. Do not judge by it.")
            return Remark(tr("Best line"), text)
        if found is None:
            return Remark(tr("The pro is looking…"), "")
        if self.note:
            return self.note_remark(self.note)
        if not self._replay.coming:
            return Remark(*verdict(self._record, found))
        if cost := found.bad_luck().get(index):
            text = tr("Your move was sound, but the deck’s order added {n} to your score.", n=cost)
            return Remark(tr("Bad luck"), text, theme.NAVY)
        if (loss := found.losses[index]) >= SOUND:
            return Remark(tr("A small slip"), verdicts.cost(loss))
        if self.play.position.playable():
            return Remark(tr("A sound move"), tr("The pro sees nothing clearly better."))
        return Remark(tr("The only move"), tr("Nothing fits."))

    def _hindsight(self, found: Review) -> Remark:
        index = self._replay.index
        if self._branch is not None:
            index = min(index, self._branch)
        lines = [
            tr("Your score: {score}", score=score_text(self._record.score)),
            tr("Best possible: {score}", score=score_text(found.outlooks[0])),
        ]
        if self._replay.coming or self._branch is not None or self._record.picked_up:
            lines.append(
                tr("Best still possible: {score}", score=score_text(found.outlooks[index]))
            )
        return Remark(tr("Knowing the deck"), "\n".join(lines))

    def _strip(self) -> FRect:
        layout = self.play.tableau.layout
        return FRect(8, layout.aside.top - 56, theme.STAGE_WIDTH - 16, 42)

    def _plot(self) -> FRect:
        return self._strip().inflate(-20, -6)

    def _show(self, move_made: str = "", ask: bool = False) -> None:
        replay, found = self._replay, self._review
        if self._solving and replay.position != self.play.position:
            self._solving.cancel()  # it began from another position
        note = found.note_at(replay.index) if found and self._branch is None else None
        self.show(self._record, replay.played, note, ask)
        self.app.say(f"{move_made} {self.summary()}")

    def _stop_watching(self) -> None:
        self._replay.pause()
        if self._solving:
            self._solving.cancel()

    def _next_note(self) -> None:
        if self._review:
            self._stop_watching()
            self._branch, self._replay.line = None, self._record.moves
            self._unseen = self._unseen or _stops(self._review)
            self._replay.index = self._unseen.pop(0)
            self._show(ask=True)

    def _switch_line(self) -> None:
        self._stop_watching()
        if self._branch is not None:
            self._replay.index = min(self._branch, self._replay.index)
            self._branch, self._replay.line = None, self._record.moves
            self._show()
            return
        if self.play.position.is_over:
            self._replay.index = 0
            self._show()
        self._solving = self.start(solve(self.play.position), self._watch)

    def _watch(self, best: Solution) -> None:
        self._branch, self._replay.line = self._replay.index, self._replay.played + best.moves
        self._show()
        self._replay.play()

    def _practise(self) -> None:
        self._stop_watching()
        self.app.routes.play_from(self.play.hole)


def _stops(found: Review) -> list[int]:
    """The mistakes from the worst down, the finds, the worst luck, and the end."""
    luck = found.bad_luck()
    return [
        *(note.index for note in found.mistakes),
        *(note.index for note in found.notes if note.kind is NoteKind.FIND),
        *sorted(luck, key=lambda index: -luck[index])[:1],
        len(found.losses),
    ]
