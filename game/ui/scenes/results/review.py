"""Step through a signed hole on the table, beside what the caddie makes of each move."""

from functools import partial
from itertools import accumulate

from pygame import FRect

from game.caddie.review import Review, review
from game.caddie.solver import Solution, solve
from game.career.records import HoleRecord
from game.engine.cards import DRAW, Move
from game.engine.position import Position
from game.ui import routes
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import View
from game.ui.drawing.canvas import Canvas, paragraph_height
from game.ui.drawing.charts import draw_outlooks, outlook_plot
from game.ui.drawing.icons import Icon
from game.ui.drawing.theme import Colour, Point
from game.ui.scenes.results.review_panel import outlooks_to_the_end
from game.ui.shell.app import App
from game.ui.shell.courses import record_view
from game.ui.shell.jobs import Job
from game.ui.shell.scene import Actions, Scene
from game.ui.table import header, narration
from game.ui.table.board import Board, Marks
from game.ui.widgets.controls import BUTTON_HEIGHT, Button, Control, Look, button
from game.words import count, signed

_WATCH_PACE = 0.55
_NOTE = theme.SMALL._replace(size=12.5)
_SIDE_WIDTH = 196


class ReviewScene(Scene):
    def __init__(self, app: App, record: HoleRecord, found: Review | None = None) -> None:
        super().__init__(app)
        self.focus = "next-move"
        self._record, self._review = record, found
        self._line = record.moves  # the player's, or theirs up to `_branch` and then the best
        self._branch: int | None = None
        self._index = 0
        self._watching = False
        self._solving: Job[Solution] | None = None
        self._positions = self._replay()
        self._board = Board(app, self._positions[0])
        if found is None:
            self.start(review(record.deal, record.rules, record.moves), self._adopt)

    def view(self) -> View:
        return record_view(self._record)

    def refresh(self) -> None:
        self._pause()
        self._board.show(self._positions[self._index])

    def summary(self) -> str:
        notes = " ".join(f"{heading}. {text}" for heading, text, _ in self._notes())
        return f"Review, move {self._index} of {len(self._line)}. {notes}"

    def controls(self) -> list[Control]:
        tool = partial(button, look=Look.DARK)
        square = partial(FRect, 0, 0, 44, BUTTON_HEIGHT)
        steps = [
            Button(
                "previous-move",
                "Previous move",
                square(),
                partial(self._step, -1),
                Look.DARK,
                Icon.LEFT,
            ),
            Button(
                "next-move", "Next move", square(), partial(self._step, 1), Look.DARK, Icon.RIGHT
            ),
        ]
        over = self._positions[self._index].is_over
        best = "Best line" if self._branch is None else "Your line"
        actions = [
            tool(
                "note", "Next note", self._next_note, Command.NEXT_NOTE, enabled=bool(self._noted())
            ),
            tool("line", best, self._switch_line, Command.BEST_LINE),
            tool(
                "practise",
                "Play from here",
                self._practise,
                Command.PLAY_FROM_HERE,
                enabled=not over,
            ),
        ]
        leaving = [tool("back", "Back", self.back, Command.BACK), *steps]
        return header.toolbar(self.app.screen.canvas, leaving, actions)

    def commands(self) -> Actions:
        far = len(self._line)
        steps = {Command.LEFT: -1, Command.RIGHT: 1, Command.FIRST: -far, Command.LAST: far}
        return {command: partial(self._step, step) for command, step in steps.items()}

    def on_wheel(self, notches: int) -> None:
        self._step(notches)

    def on_press(self, point: Point) -> bool:
        if self._review and self._chart().inflate(8, 8).collidepoint(point):
            plot, steps = outlook_plot(self._chart()), len(self._outlooks(self._review)) - 1
            self._step(round((point[0] - plot.x) / plot.w * steps) - self._index)
        return super().on_press(point)

    def draw(self, canvas: Canvas) -> None:
        record, found = self._record, self._review
        outlook = signed(self._outlooks(found)[self._index]) if found else "…"
        figure = (outlook, "best still possible")
        header.draw_header(canvas, "Review", f"{record.rules.label} · deal {record.deal}", figure)
        whose = "Your line" if self._branch is None else "The best line"
        canvas.text(whose, header.chips(canvas).center, theme.HEADING, theme.CREAM, "centre")
        moves = f"after {self._index} of {count(len(self._line), 'move')}"
        canvas.text(
            moves, header.chips(canvas).move(0, 23).center, theme.SMALL, theme.MIST, "centre"
        )
        self._draw_notes(canvas)
        chart = self._chart()
        _draw_sheet(canvas, FRect(chart.x - 6, chart.y - 30, _SIDE_WIDTH, chart.h + 36))
        canvas.text("Best still possible", (chart.x + 4, chart.y - 14), theme.TAG, theme.PINE)
        if found:
            draw_outlooks(canvas, chart, self._outlooks(found), self._index)
        coming = self._line[self._index] if self._index < len(self._line) else None
        self._board.draw(canvas, Marks(cursor=coming, hint=self._better()))

    def _draw_notes(self, canvas: Canvas) -> None:
        notes, width = self._notes(), _SIDE_WIDTH - 20
        height = sum(paragraph_height(text, width, _NOTE) + 22 for _, text, _ in notes) + 10
        sheet = FRect(0, 0, _SIDE_WIDTH, height)
        sheet.center = self._board.layout.aside.center
        sheet.bottom = min(sheet.bottom, self._board.layout.aside.bottom)
        _draw_sheet(canvas, sheet)
        y = sheet.y + 16
        for heading, text, ink in notes:
            canvas.text(heading, (sheet.x + 10, y), theme.TAG, ink)
            y = canvas.paragraph(text, (sheet.x + 10, y + 16), width, _NOTE, theme.INK) + 6

    def _notes(self) -> list[tuple[str, str, Colour]]:
        """What there is to say about the coming move, hindsight apart from what could be seen."""
        found, index = self._review, self._index
        if found is None:
            return [("Looking it over…", "", theme.PINE)]
        if self._branch is not None:
            text = f"It scores {signed(self._positions[-1].score)}, knowing the deck’s order."
            return [("The best line, in hindsight", text, theme.PINE)]
        notes = [
            (f"In hindsight: {count(move.cost, 'stroke')} lost", move.reason, theme.BRICK)
            for move in found.costly
            if move.index == index
        ]
        notes += [
            ("Visible at the time", miss.reason, theme.NAVY)
            for miss in found.visible
            if miss.index == index
        ]
        if notes:
            return notes
        if index == len(self._line):
            ending = f"You scored {signed(found.score)}. The deal allowed {signed(found.best)}."
            gave_up = f" Giving up here cost {count(found.stopping_cost, 'stroke')}."
            return [("The end", ending + (gave_up if found.stopping_cost else ""), theme.PINE)]
        text = (
            "The ring marks your move; a star, a better one. Moves are judged in hindsight, "
            "knowing the deck’s order, which you did not."
        )
        return [(f"Move {index + 1} lost nothing", text, theme.PINE)]

    def _better(self) -> Move | None:
        if self._review is None or self._branch is not None:
            return None
        better: dict[int, Move] = {miss.index: miss.better for miss in self._review.visible}
        better |= {move.index: move.better for move in self._review.costly}
        return better.get(self._index)

    def _noted(self) -> list[int]:
        found = self._review
        if found is None or self._branch is not None:
            return []
        return sorted({move.index for move in found.costly} | {m.index for m in found.visible})

    def _outlooks(self, found: Review) -> tuple[int, ...]:
        if self._branch is None:
            return outlooks_to_the_end(found)
        kept = found.outlooks[: self._branch + 1]
        return kept + kept[-1:] * (len(self._line) - self._branch)

    def _chart(self) -> FRect:
        chart = FRect(0, 0, _SIDE_WIDTH - 12, 116)
        chart.midbottom = self._board.layout.prompt.move(0, -6).midbottom
        return chart

    def _replay(self) -> list[Position]:
        start = Position.start(self._record.deal, self._record.rules)
        return list(accumulate(self._line, Position.play, initial=start))

    def _adopt(self, found: Review) -> None:
        self._review = found

    def _pause(self) -> None:
        if self._solving:
            self._solving.cancel()
        if self._watching:
            self._watching = False
            self.app.timeline.cancel_cues()

    def _step(self, moves: int) -> None:
        self._pause()
        self._go_to(max(0, min(len(self._line), self._index + moves)))

    def _go_to(self, index: int) -> None:
        spoken = ""
        if index == self._index + 1:
            move, before = self._line[self._index], self._positions[self._index]
            self.app.sound("draw" if move is DRAW else "play-03")
            spoken = narration.move_made(before, move, self._positions[index])
        self._index = index
        self._board.show(self._positions[index])
        self.app.say(f"{spoken} {self.summary()}")

    def _next_note(self) -> None:
        noted = self._noted()
        self._step(next((index for index in noted if index > self._index), noted[0]) - self._index)

    def _switch_line(self) -> None:
        self._pause()
        if self._branch is not None:
            index, self._branch, self._line = self._branch, None, self._record.moves
            self._positions = self._replay()
            self._go_to(min(index, self._index))
            return
        if self._positions[self._index].is_over:
            self._go_to(0)
        self._solving = self.start(solve(self._positions[self._index]), self._watch)

    def _watch(self, best: Solution) -> None:
        self._branch, self._line = self._index, self._line[: self._index] + best.moves
        self._positions, self._watching = self._replay(), True
        self.app.timeline.wait(_WATCH_PACE, self._watch_next)

    def _watch_next(self) -> None:
        self._go_to(self._index + 1)
        if self._index < len(self._line):
            self.app.timeline.wait(_WATCH_PACE, self._watch_next)

    def _practise(self) -> None:
        self._pause()
        record = self._record
        routes.practise(self.app, record.deal, record.rules, self._line[: self._index])


def _draw_sheet(canvas: Canvas, rect: FRect) -> None:
    canvas.shadow(rect, 10, 6)
    canvas.box(rect, theme.SAND, 10)
