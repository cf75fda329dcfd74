"""A signed hole on the table, move by move, with what the pro makes of it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ai.review import SOUND, NoteKind, Review
from game.ai.solver import Solution, solve
from game.career.records import HoleRecord
from game.engine.cards import DRAW
from game.jobs import Job
from game.language import decimal, tr, trn
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Point
from game.ui.scenes.results.note_table import NoteTable, Remark, draw_remark
from game.ui.scenes.results.review_panel import draw_moves, move_at, verdict
from game.ui.shell.app import App
from game.ui.shell.courses import record_view
from game.ui.table import header, narration, verdicts
from game.ui.widgets.controls import Button, Control, Look, button, turners
from game.words import rules_name, score_text

_WATCH_PACE = 0.55


class ReviewScene(NoteTable):
    """`onward` is a label and what to do in place of going back, for a hole just signed."""

    def __init__(
        self, app: App, record: HoleRecord, onward: tuple[str, Callable[[], None]] | None = None
    ) -> None:
        super().__init__(app, record)
        self._record, self._onward = record, onward
        self._review: Review | None = None
        self._line = record.moves  # the player's, or theirs up to `_branch` and then the best
        self._branch: int | None = None
        self._index = 0
        self._unseen: list[int] = []  # the moves that "Next note" has yet to go to
        self._watching = False
        self._solving: Job[Solution] | None = None
        self.update()

    def view(self) -> Scenery:
        return record_view(self._record)

    def update(self) -> None:
        if self._review is None and (found := self.app.reviews.of(self._record, waited_for=True)):
            self._review = found
            if self._index or self._branch is not None:
                self._unseen = _stops(found)
                self._go_to(self._index)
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
        if self._index < len(self._line) and not self.note and self._branch is None:
            move = self._line[self._index]  # the one that is ringed
            name = verdicts.move_name(() if move is DRAW else (move,))
            words.insert(1, tr("Your move: {move}.", move=name))
        if (found := self._review) and self._index == len(self._line):
            figures = self._hindsight(found).text.splitlines()
            words += [f"{line}." for line in (verdicts.given_away(found.given_away), *figures)]
        return " ".join(words)

    def controls(self) -> list[Control]:
        tool = partial(button, look=Look.DARK)
        leave = self._onward[0] if self._onward else tr("Back")
        steps = turners("move", (tr("Previous move"), tr("Next move")), self._step, lambda _: True)
        for step in steps:
            if isinstance(step, Button):
                step.look = Look.DARK
        line = tr("Best line") if self._branch is None else tr("Your line")
        can_play = not self.play.position.is_over
        finished = self._review and not self._unseen and self._index == len(self._line)
        actions = [
            tool(
                "practise",
                tr("Play from here"),
                self._practise,
                Command.PLAY_FROM_HERE,
                enabled=can_play,
            ),
            tool("line", line, self._switch_line, Command.BEST_LINE),
            self.onward_button(leave if self._onward else tr("Done"), self.back)
            if finished
            else self.onward_button(tr("Next note"), self._next_note),
        ]
        leaving = [self.back_button(leave, Look.DARK), *steps]
        return header.toolbar(self.app.renderer.canvas, leaving, actions)

    def commands(self) -> Actions:
        far = len(self._line)
        steps = {Command.LEFT: -1, Command.RIGHT: 1, Command.FIRST: -far, Command.LAST: far}
        stepping: Actions = {command: partial(self._step, step) for command, step in steps.items()}
        actions = stepping | super().commands()
        del actions[Command.SAY_PILE]  # its key is Play from here
        return actions

    def on_press(self, point: Point) -> bool:
        if self._branch is None and self._strip().collidepoint(point):
            self._step(move_at(self._plot(), len(self._line), point[0]) - self._index)
            return True
        return super().on_press(point)

    def draw(self, canvas: Canvas) -> None:
        record, found, layout = self._record, self._review, self.play.tableau.layout
        about = " · ".join([rules_name(record.rules), tr("deal {number}", number=record.deal)])
        figure = (decimal(found.given_away) if found else "…", tr("strokes given away"))
        header.draw_header(canvas, tr("Review"), about, figure, self._place())
        if found and self._branch is None:
            canvas.box(self._strip(), theme.CREAM, 8)
            draw_moves(canvas, self._plot(), found, self._index)
        if found and not self.note:
            draw_remark(canvas, layout.prompt, self._hindsight(found))
        coming = self._line[self._index] if self._index < len(self._line) else None
        self.draw_table(canvas, self._remark(), coming)

    def _place(self) -> str:
        if self._index == len(self._line):
            return tr("The end")
        return tr("Move {number} of {total}", number=self._index + 1, total=len(self._line))

    def _remark(self) -> Remark:
        found, index = self._review, self._index
        if self._branch is not None:
            text = tr("It knows the order of the deck, which no player can. Do not judge by it.")
            return Remark(tr("Best line"), text)
        if found is None:
            return Remark(tr("The pro is looking…"), "")
        if self.note:
            return self.note_remark(self.note)
        if index == len(self._line):
            return Remark(*verdict(self._record, found))
        if cost := found.bad_luck().get(index):
            text = trn(
                "Your move was sound. The order of the deck made it cost {n} stroke.",
                "Your move was sound. The order of the deck made it cost {n} strokes.",
                cost,
            )
            return Remark(tr("Bad luck"), text, theme.NAVY)
        if (loss := found.losses[index]) >= SOUND:
            cost_text = tr("Strokes lost on average: {strokes}.", strokes=decimal(loss))
            return Remark(tr("A small slip"), cost_text)
        if self.play.position.playable():
            return Remark(tr("A sound move"), tr("The pro sees nothing clearly better."))
        return Remark(tr("The only move"), tr("Nothing fits."))

    def _hindsight(self, found: Review) -> Remark:
        index = self._index if self._branch is None else min(self._index, self._branch)
        lines = [
            tr("Your score: {score}", score=score_text(self._record.score)),
            tr("Best possible: {score}", score=score_text(found.outlooks[0])),
        ]
        if self._index < len(self._line) or self._branch is not None or self._record.picked_up:
            lines.append(
                tr("Best still possible: {score}", score=score_text(found.outlooks[index]))
            )
        return Remark(tr("Knowing the deck"), "\n".join(lines))

    def _strip(self) -> FRect:
        layout = self.play.tableau.layout
        return FRect(8, layout.aside.top - 56, theme.STAGE_WIDTH - 16, 42)

    def _plot(self) -> FRect:
        return self._strip().inflate(-20, -6)

    def _stop_watching(self) -> None:
        if self._solving:
            self._solving.cancel()
        if self._watching:
            self._watching = False
            self.app.timeline.cancel_cues()

    def _step(self, moves: int) -> None:
        self._stop_watching()
        self._go_to(max(0, min(len(self._line), self._index + moves)))

    def _go_to(self, index: int, ask: bool = False) -> None:
        before, stepped = self.play.position, index == self._index + 1 and not ask
        note = self._review.note_at(index) if self._review and self._branch is None else None
        self._index = index
        self.show(self._record, self._line[:index], note, ask)
        spoken = ""
        if stepped:
            move = self._line[index - 1]
            self.app.sound("draw" if move is DRAW else "play-03")
            spoken = narration.move_made(before, move, self.play.position)
        self.app.say(f"{spoken} {self.summary()}")

    def _next_note(self) -> None:
        if self._review:
            self._stop_watching()
            self._branch, self._line = None, self._record.moves
            self._unseen = self._unseen or _stops(self._review)
            self._go_to(self._unseen.pop(0), ask=True)

    def _switch_line(self) -> None:
        self._stop_watching()
        if self._branch is not None:
            index, self._branch, self._line = self._branch, None, self._record.moves
            self._go_to(min(index, self._index))
            return
        if self.play.position.is_over:
            self._go_to(0)
        self._solving = self.start(solve(self.play.position), self._watch)

    def _watch(self, best: Solution) -> None:
        self._branch, self._line = self._index, self._line[: self._index] + best.moves
        self._watching = True
        self._go_to(self._index)
        self.app.timeline.wait(_WATCH_PACE, self._watch_next)

    def _watch_next(self) -> None:
        self._go_to(self._index + 1)
        if self._index < len(self._line):
            self.app.timeline.wait(_WATCH_PACE, self._watch_next)

    def _practise(self) -> None:
        self._stop_watching()
        self.app.routes.play_from(self._record.deal, self._record.rules, self._line[: self._index])


def _stops(found: Review) -> list[int]:
    """The mistakes from the worst down, the finds, the worst luck, and the end."""
    luck = found.bad_luck()
    return [
        *(note.index for note in found.mistakes),
        *(note.index for note in found.notes if note.kind is NoteKind.FIND),
        *sorted(luck, key=lambda index: -luck[index])[:1],
        len(found.losses),
    ]
