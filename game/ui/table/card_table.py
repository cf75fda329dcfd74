"""What every table shares: the mouse and keys on the cards, and keeping up with the save."""

from functools import partial
from itertools import takewhile
from math import inf
from typing import Generic, TypeVar

from game.career.records import HoleRecord
from game.engine.cards import DRAW
from game.modes.game import Game
from game.play.session import OvertakenError
from game.ui.devices.commands import ARROWS, PLAY_COLUMN, SAY_COLUMN, Actions, Command, pad_in_use
from game.ui.devices.stray import PAUSE
from game.ui.drawing import theme
from game.ui.drawing.backdrops import TITLE_VIEW, Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Point
from game.ui.shell.app import App
from game.ui.shell.base_scene import named
from game.ui.shell.courses import game_view, hole_view
from game.ui.table import narration
from game.ui.table.card_play import CardPlay
from game.ui.table.game_scene import GameScene
from game.ui.table.marks import Marks
from game.ui.widgets.caps import cap_width, draw_cap
from game.ui.widgets.controls import Control

P = TypeVar("P", bound=CardPlay)
NEXT = "next"  # the id of the button that goes on from a finished hole
_FOR_BUTTONS = (Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL, Command.CONFIRM)


class CardTable(GameScene, Generic[P]):
    """With no button in focus, the arrows and Enter belong to the cursor on the cards."""

    lively = True
    music = "play"

    def __init__(self, app: App, play: P) -> None:
        super().__init__(app)
        self.play = play
        self._enter_changed = -inf  # when Enter changed its meaning: it then waits for a pause

    @property
    def toast_y(self) -> float:  # type: ignore[override]
        return self.play.tableau.layout.pile.bottom - 12

    @property
    def help_page(self) -> str:  # type: ignore[override]
        return "hazards" if self.play.position.marks else "rules"

    @property
    def game(self) -> Game:
        return self.play.game

    @property
    def _dealt_here(self) -> bool:
        """Practice from a review carries on with the cards and the view that lie beneath it."""
        beneath = takewhile(lambda scene: scene is not self, self.app.scenes)
        board = self.play.hole.board
        return bool(
            self.slot or (board and all(scene.view() in (None, TITLE_VIEW) for scene in beneath))
        )

    def view(self) -> Scenery | None:
        return game_view(self.play.game) if self._dealt_here else None

    def open(self) -> None:
        if self._dealt_here:
            self.play.tableau.deal()
            self.app.sound("deal")
        if self.slot:
            self.play.warn_if_known(opening=True)

    def refresh_game(self) -> None:
        self.play.warn_if_known()
        self.play.refresh()

    def after_confirm(self) -> None:
        self._enter_changed = -inf if self.play.position.is_over else self.app.seconds()

    def close(self) -> None:
        super().close()
        self.play.close()

    def update(self) -> None:
        game = self.play.game
        if game.hole.position.is_over and game.hole_number < game.holes:
            self.app.renderer.expect(hole_view(game.hole_number + 1, game.course))

    def focus_among(self, usable: list[Control]) -> Control | None:
        return named(usable, self.focus) or named(usable, NEXT)

    def text_field(self) -> None:
        """Every frame asks, and listing the controls is slow."""

    def draw_cards(self, canvas: Canvas) -> None:
        app, play, position = self.app, self.play, self.play.position
        on_cards = app.using_keys and self.focus is None and not position.is_over
        marks = Marks(
            play.cursor.move(position) if on_cards else None,
            play.hinted,
            position.playable() if app.settings.mark_fits else (),
            play.mouse.hovered(app.mouse) if app.scene is self else None,
        )
        play.tableau.draw(canvas, marks)
        if pad_in_use() and position.deck and not position.is_over:
            x, y = play.tableau.layout.deck.rect.center  # clear of any message
            mark = Command.DRAW.mark
            canvas.disc((x, y), 14, theme.PINE)
            draw_cap(canvas, mark, (x - cap_width(mark) / 2, y), theme.CREAM)

    def commands(self) -> Actions:
        play, position, say = self.play, self.play.position, self.app.say
        actions: Actions = {
            Command.DRAW: partial(play.attempt, DRAW),
            Command.SAY_PILE: lambda: say(narration.pile(position)),
            Command.SAY_CARDS: lambda: say(narration.bottom_cards(position)),
        }
        for column in range(len(position.columns)):
            actions[PLAY_COLUMN[column]] = partial(play.play_column, column)
            actions[SAY_COLUMN[column]] = partial(self._say_column, column)
        if not position.is_over:
            actions |= {arrow: partial(self._move_cursor, *way) for arrow, way in ARROWS.items()}
            if not (self.focus and self.focused()):
                actions[Command.CONFIRM] = lambda: play.attempt(play.cursor.move(position))
        return actions

    def on_command(self, command: Command) -> bool:
        was_over, now = self.play.position.is_over, self.app.seconds()
        confirms, waiting = command is Command.CONFIRM, now < self._enter_changed + PAUSE
        if confirms and waiting:
            self._enter_changed = now
            return True
        if not (was_over and command in ARROWS) and command not in _FOR_BUTTONS:
            self.focus = None
        taken = super().on_command(command)
        waits = self.play.position.is_over and (waiting if was_over else confirms)
        self._enter_changed = self.app.seconds() if waits else -inf
        return taken

    def on_press(self, point: Point) -> bool:
        play = self.play
        if play.mouse.repeats_click(point):
            return True
        if not super().on_press(point) and not play.position.is_over:
            play.mouse.press(point)
        self.focus = None
        return True

    def on_motion(self, point: Point) -> None:
        self.play.mouse.move(point)

    def on_release(self, point: Point) -> None:
        self.play.mouse.release(point)
        super().on_release(point)

    def let_go(self) -> None:
        super().let_go()
        self.play.mouse.let_go()
        self.play.tableau.show(self.play.position)

    def sign(self) -> None:
        """Sign the hole, finished or given up, and go on."""
        if self._overtaken:  # while the question about giving up was open
            return
        try:
            record, following = self.app.session.sign(self.play.game)
        except OvertakenError:
            self.app.reload()
        else:
            self.go_on(record, following)

    def go_on(self, record: HoleRecord, following: Game | None) -> None:
        """Leave a signed hole for the next one, or for the game's result."""
        raise NotImplementedError

    def _say_column(self, column: int) -> None:
        self.app.say(narration.column(self.play.position, column))

    def _move_cursor(self, right: int, down: int) -> None:
        cursor, position = self.play.cursor, self.play.position
        cursor.step(position, right, down)
        self.app.say(narration.place(position, cursor.move(position)))
