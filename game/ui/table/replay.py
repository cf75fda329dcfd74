"""A line of moves that is stepped through by hand, or plays by itself."""

from collections.abc import Callable
from functools import partial

from game.engine.cards import DRAW, Move
from game.engine.position import Position
from game.ui.devices.commands import Actions, Command
from game.ui.shell.app import App
from game.ui.table import narration

_CARD_PACE, _DRAW_PACE = 0.42, 0.7  # seconds before each kind of move


class Replay:
    """`show` is called at each new place, with the move in words if it is one step on."""

    def __init__(self, app: App, start: Position, show: Callable[[str], None]) -> None:
        self._app, self._start, self._show = app, start, show
        self.line: tuple[Move, ...] = ()
        self.index = 0
        self.playing = False

    @property
    def played(self) -> tuple[Move, ...]:
        return self.line[: self.index]

    @property
    def position(self) -> Position:
        return self._start.after(self.played)

    @property
    def coming(self) -> Move | None:
        return self.line[self.index] if self.index < len(self.line) else None

    def commands(self) -> Actions:
        far = len(self.line)
        steps = {Command.LEFT: -1, Command.RIGHT: 1, Command.FIRST: -far, Command.LAST: far}
        return {command: partial(self.step, moves) for command, moves in steps.items()}

    def step(self, moves: int) -> None:
        self.pause()
        before, move, left = self.position, self.coming, self.index
        self.index, spoken = max(0, min(len(self.line), left + moves)), ""
        if move and self.index == left + 1:
            self._app.sound("draw" if move is DRAW else "play-03")
            spoken = narration.move_made(before, move, self.position)
        self._show(spoken)

    def play(self) -> None:
        if move := self.coming:
            self.playing = True
            self._app.timeline.wait(_DRAW_PACE if move is DRAW else _CARD_PACE, self._play_on)

    def pause(self) -> None:
        if self.playing:
            self.playing = False
            self._app.timeline.cancel_cues()

    def _play_on(self) -> None:
        self.playing = False  # or the step would cancel other cues
        self.step(1)
        self.play()
