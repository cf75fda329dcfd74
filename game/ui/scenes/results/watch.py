"""A rival's play of a hole that the player has signed."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from game.ai.rivals import entrants, play_hole
from game.career.records import HoleRecord
from game.career.tournaments import RivalScores
from game.engine.cards import DRAW, Move
from game.engine.position import Position
from game.jobs import Job
from game.language import tr
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST
from game.ui.shell.app import App
from game.ui.shell.characters import draw_face, remark, style_of
from game.ui.shell.courses import record_view
from game.ui.shell.scene import Scene
from game.ui.table import header, narration
from game.ui.table.tableau import Marks, Tableau
from game.ui.widgets.controls import Control, Look, button, turners
from game.ui.widgets.paper import GAP, draw_figures, draw_sheet, draw_titled
from game.words import score_text
from game.work import Work

_CARD_PACE, _DRAW_PACE = 0.42, 0.7  # seconds before each kind of move


class WatchScene(Scene):
    def __init__(
        self, app: App, record: HoleRecord, division: int, rivals: Sequence[RivalScores], first: int
    ) -> None:
        super().__init__(app)
        self.focus = "pause"
        self._record, self._division = record, division
        self._hole = record.round.hole if record.round else 1
        self._rivals, self._chosen = rivals, first
        self._positions = [Position.start(record.deal, record.rules)]
        self._line: tuple[Move, ...] | None = None  # empty if it cannot be shown
        self._index = 0
        self._playing = False
        self._thinking: Job[tuple[Move, ...]] | None = None
        self._tableau = Tableau(app, self._positions[0])

    @property
    def _rival(self) -> RivalScores:
        return self._rivals[self._chosen]

    @property
    def _score(self) -> int:
        return self._rival.scores[self._hole - 1]

    def view(self) -> Scenery:
        return record_view(self._record)

    def open(self) -> None:
        self._turn(0)

    def refresh(self) -> None:
        self._pause()
        self._tableau.show(self._positions[self._index])

    def summary(self) -> str:
        name = self._rival.name
        score = tr("Score: {score}.", score=score_text(self._score))
        return f"{name}. {tr('Computer rival')}. {style_of(name)} {score} {self._note()}"

    def controls(self) -> list[Control]:
        tool = partial(button, look=Look.DARK)
        # Translators: the buttons of a replay.
        label = tr("Pause") if self._playing else tr("Watch")
        leaving = [
            self.back_button(tr("Back"), Look.DARK),
            tool("pause", label, self._toggle, Command.PRESS, enabled=self._line != ()),
        ]
        labels = tr("Previous move"), tr("Next move")
        steps = turners("move", labels, self._step, lambda _: bool(self._line))
        for each in steps:
            each.command = None
        turn = tool("next-rival", tr("Next rival"), partial(self._turn, 1), Command.WATCH_RIVAL)
        return header.toolbar(self.app.renderer.canvas, [*leaving, *steps], [turn])

    def commands(self) -> Actions:
        far = len(self._positions)
        steps = {Command.LEFT: -1, Command.RIGHT: 1, Command.FIRST: -far, Command.LAST: far}
        return {command: partial(self._step, step) for command, step in steps.items()} | {
            Command.PREVIOUS_PAGE: partial(self._turn, -1),
            Command.NEXT_PAGE: partial(self._turn, 1),
        }

    def on_wheel(self, step: int) -> None:
        self._step(step)

    def draw(self, canvas: Canvas) -> None:
        name, position, layout = (
            self._rival.name,
            self._positions[self._index],
            self._tableau.layout,
        )
        figure = header.cards_left(position.cards_left)
        header.draw_header(canvas, name, tr("Hole {hole}", hole=self._hole), figure)
        head, about = draw_sheet(canvas, layout.aside, theme.SAND).rows(64, REST)
        face, words = head.columns(58, REST, gap=GAP)
        draw_face(canvas, name, face.center, face.w / 2, self.app.settings)
        texts, styles = (name, tr("Computer rival")), (theme.FIGURE, theme.SMALL)
        draw_titled(canvas, words, texts, styles, (theme.PINE, theme.SLATE), may_cut=True)
        canvas.write(style_of(name), about, theme.BODY, theme.INK, lines=3)
        head, note = draw_sheet(canvas, layout.prompt, theme.SAND).rows(60, REST)
        scores = [(score_text(self._score), name), (score_text(self._record.score), tr("You"))]
        draw_figures(canvas, head, scores)
        canvas.write(self._note(), note, theme.BODY, theme.INK, "centre", lines=3)
        coming = self._line[self._index] if self._line and not position.is_over else None
        self._tableau.draw(canvas, Marks(cursor=coming))

    def _note(self) -> str:
        if self._line is None:
            return tr("One moment…")
        if not self._line:
            return tr("Another release of the game played this hole, so it cannot be shown.")
        if self._index == len(self._line):
            return remark(self._rival.name, self._record.score <= self._score)
        return tr("Move {n} of {all}", n=self._index + 1, all=len(self._line))

    def _turn(self, step: int) -> None:
        self._pause()
        if self._thinking:
            self._thinking.cancel()
        self._chosen = (self._chosen + step) % len(self._rivals)
        self._line, self._positions = None, self._positions[:1]
        self._go_to(0)
        self._thinking = self.start(self._find_line(), self._show_line)

    def _find_line(self) -> Work[tuple[Move, ...]]:
        start = self._positions[0]
        for rival in entrants(self._division):
            if rival.name == self._rival.name:
                line = yield from play_hole(rival, self._division, start)
                if start.after(line).score == self._score:
                    return line
        return ()

    def _show_line(self, line: tuple[Move, ...]) -> None:
        self._line = line
        self._positions = list(accumulate(line, Position.play, initial=self._positions[0]))
        self.app.announce_scene()
        # Spoken play goes a move at a time, or each move would cut off the one before.
        if line and not self.app.settings.speech and self.app.scene is self:
            self._toggle()

    def _toggle(self) -> None:
        if self._playing or not self._line:
            self._pause()
            return
        if self._index == len(self._line):
            self._go_to(0)
        self._playing = True
        self._wait_for_move()

    def _wait_for_move(self) -> None:
        assert self._line
        pace = _DRAW_PACE if self._line[self._index] is DRAW else _CARD_PACE
        self.app.timeline.wait(pace, self._play_move)

    def _play_move(self) -> None:
        self._go_to(self._index + 1)
        self._playing = self._index < len(self._positions) - 1
        if self._playing:
            self._wait_for_move()

    def _pause(self) -> None:
        if self._playing:
            self._playing = False
            self.app.timeline.cancel_cues()

    def _step(self, moves: int) -> None:
        self._pause()
        self._go_to(max(0, min(len(self._positions) - 1, self._index + moves)))

    def _go_to(self, index: int) -> None:
        if self._line and index == self._index + 1:
            move, before = self._line[self._index], self._positions[self._index]
            self.app.sound("draw" if move is DRAW else "play-03")
            self.app.say(narration.move_made(before, move, self._positions[index]))
        self._index = index
        self._tableau.show(self._positions[index])
