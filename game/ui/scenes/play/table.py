"""The table: its buttons and keys, and the way on from a finished hole."""

from functools import partial

from pygame import FRect

from game.engine.cards import DRAW
from game.engine.deals import COLUMNS
from game.engine.round import HOLE_PAR, HOLES
from game.modes.game import Game
from game.ui import routes
from game.ui.devices.commands import ARROWS, PLAY_COLUMN, SAY_COLUMN, Command
from game.ui.drawing.backdrops import View
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Point
from game.ui.scenes.play.gone import GoneScene
from game.ui.scenes.play.table_menu import TableMenu
from game.ui.shell.app import App
from game.ui.shell.courses import course_of, game_view, hole_view
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.scene import Actions, Scene, named
from game.ui.table import header, narration
from game.ui.table.board import Marks
from game.ui.table.heads_up import draw_aside
from game.ui.table.play import Play
from game.ui.table.result import draw_result, result_panel
from game.ui.widgets.controls import Control, Hotspot, Look, button, row
from game.ui.widgets.paper import short_date
from game.words import count, figure, signed

TOOLBAR_Y = 575
_NEXT = "next"
_FOR_BUTTONS = (Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL, Command.CONFIRM)


class TableScene(Scene):
    """With no button in focus, the arrows and Enter belong to the cursor on the cards."""

    toast_y = 537

    def __init__(self, app: App, game: Game, practice: bool = False) -> None:
        super().__init__(app)
        self.play = Play(app, game, practice)
        self._counts = game.counted
        self._overtaken = False  # by an import or a sync

    @property
    def slot(self) -> str | None:
        return None if self.play.practice else self.play.game.slot

    def view(self) -> View | None:
        return None if self.play.practice else game_view(self.play.game)

    def open(self) -> None:
        self.play.offer_tip()
        if not self.play.practice:  # which carries on from the review's table
            self.play.board.deal()
            self.app.sound("deal")

    def refresh(self) -> None:
        if not self._overtaken:
            self.play.refresh()
            # An import can bring this very attempt, signed elsewhere with other moves.
            self._counts = self._counts and not self.app.session.store.already_signed(
                self.play.game
            )
        elif self.app.scene is self:
            self._follow_saved_game()

    def reload(self) -> None:
        if self.slot:
            self._overtaken = self.app.session.waiting_in(self.slot) != self.play.game
        self.refresh()

    def close(self) -> None:
        super().close()
        self.play.close()

    def summary(self) -> str:
        position, tip = self.play.position, self.play.tip
        if position.is_over:
            return f"{self._titles()[0]}. {narration.result(position)}"
        cards = f"{narration.pile(position)} {narration.bottom_cards(position)}"
        return f"{self._titles()[0]}. {cards} {tip.text if tip else ''}"

    def controls(self) -> list[Control]:
        play, hole = self.play, self.play.hole
        over = play.position.is_over
        left, right = header.edges(self.app.screen.canvas)
        tool = partial(button, look=Look.DARK)
        leaving = [
            tool("back", self.back_label(), self.back, Command.BACK),
            tool("more", "More", self._show_more, Command.MORE),
            tool("restart", "Restart", play.restart, Command.RESTART, enabled=bool(hole.moves)),
            tool("gone", "Cards gone", self._show_gone, Command.CARDS_GONE),
        ]
        helping = [
            tool("undo", "Undo", play.undo, Command.UNDO, enabled=bool(hole.moves)),
            tool("redo", "Redo", play.redo, Command.REDO, enabled=bool(hole.undone)),
            tool("hint", "Hint", play.hint, Command.HINT, enabled=not over),
        ]
        controls = self._result_buttons() if over else []
        controls += row(leaving, (left, TOOLBAR_Y)) + row(helping, (right, TOOLBAR_Y), "right")
        if play.game.is_round:
            controls.append(
                Hotspot("scorecard", "Scorecard", header.CHIPS.inflate(6, 6), self._show_card)
            )
        return controls

    def focus_among(self, usable: list[Control]) -> Control | None:
        return named(usable, self.focus) or named(usable, _NEXT)

    def draw(self, canvas: Canvas) -> None:
        play, position, settings = self.play, self.play.position, self.app.settings
        figures = [header.standing(play.game), figure(position.cards_left, "card", "left")]
        header.draw_header(canvas, *self._titles(), figures)
        if play.game.is_round:
            header.draw_chips(canvas, play.game)
        play.heads_up.draw(canvas, play.board.layout, play.outlook)
        if play.tip:
            draw_aside(canvas, play.board.layout, "Tip", play.tip.text)
        on_cards = self.app.using_keys and self.focus is None and not position.is_over
        marks = Marks(
            play.cursor.move(position) if on_cards else None,
            play.hinted,
            position.playable() if settings.mark_fits else (),
            play.mouse.hovered(self.app.mouse) if self.app.scene is self else None,
        )
        play.board.draw(canvas, marks)
        if position.is_over:
            draw_result(canvas, position, self._result_panel())
            self._prepare_next()

    def draw_effects(self, canvas: Canvas) -> None:
        self.play.heads_up.draw_effects(canvas)

    def commands(self) -> Actions:
        play, position, say = self.play, self.play.position, self.app.say
        actions: Actions = {
            Command.DRAW: partial(play.attempt, DRAW),
            Command.SCORECARD: self._show_card,
            Command.SAY_PILE: lambda: say(narration.pile(position)),
            Command.SAY_CARDS: lambda: say(narration.bottom_cards(position)),
            Command.SAY_OUTLOOK: lambda: say(play.outlook or "The outlook is off."),
        }
        for column in range(COLUMNS):
            actions[PLAY_COLUMN[column]] = partial(play.play_column, column)
            actions[SAY_COLUMN[column]] = partial(self._say_column, column)
        if not position.is_over:
            actions |= {arrow: partial(self._move_cursor, *way) for arrow, way in ARROWS.items()}
            if not self.focused():
                actions[Command.CONFIRM] = lambda: play.attempt(play.cursor.move(position))
        return actions

    def on_command(self, command: Command) -> bool:
        among_buttons = command in ARROWS and self.play.position.is_over
        if not among_buttons and command not in _FOR_BUTTONS:
            self.focus = None
        return super().on_command(command)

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

    def _say_column(self, column: int) -> None:
        self.app.say(narration.column(self.play.position, column))

    def _move_cursor(self, right: int, down: int) -> None:
        cursor, position = self.play.cursor, self.play.position
        cursor.step(position, right, down)
        self.app.say(narration.place(position, cursor.move(position)))

    def _titles(self) -> tuple[str, str]:
        game = self.play.game
        deal = f"{game.hole.rules.label} · deal {game.hole.deal}"
        if self.play.practice:
            return "Practice", "Nothing here is recorded"
        if game.daily:
            kind = "this attempt counts" if self._counts else "practice"
            return "Daily Deal", f"{short_date(game.daily)} · {kind}"
        if course := course_of(game.course):
            return f"Hole {game.hole_number}", f"{course.name} · {game.hole.rules.label}"
        return f"Hole {game.hole_number}" if game.is_round else "Single hole", deal

    def _result_panel(self) -> FRect:
        return result_panel(self.play.result_arrival.at(self.app.timeline.now))

    def _result_buttons(self) -> list[Control]:
        game, panel = self.play.game, self._result_panel()
        more = game.hole_number < len(game.deals)
        label = "Done" if self.play.practice else "Next hole" if more else "Next"
        undo = button("undo-last", "Undo", self.play.undo, Command.UNDO)
        sign = button(_NEXT, label, self._sign, Command.CONFIRM, Look.MAIN)
        return row([undo, sign], (panel.centerx, panel.bottom - 33), "centre")[::-1]

    def _prepare_next(self) -> None:
        game = self.play.game
        if game.is_round and game.hole_number < HOLES:
            self.app.screen.expect(hole_view(game.hole_number + 1, game.course))

    def _follow_saved_game(self) -> None:
        app, old = self.app, self.play.game
        # A counted attempt changes its slot when it becomes practice.
        same = (game for game in app.session.waiting() if game.id == old.id)
        if game := next(same, app.session.waiting_in(old.slot)):
            app.replace(TableScene(app, game))
            app.tell("The table has caught up with your other device.")
        else:
            app.pop()
            app.tell("That game ended on your other device.")

    def _sign(self) -> None:
        app, game = self.app, self.play.game
        if self._overtaken:  # while the question about giving up was open
            return
        if self.play.practice:
            app.pop()
            return
        record, following = app.session.sign(game)
        app.analysis.prepare(record.deal, record.rules)
        if following:
            app.replace(TableScene(app, following))
        else:
            routes.show_card(app, (*game.card, record), fresh=True)

    def _show_card(self) -> None:
        game = self.play.game
        if game.is_round:
            from game.ui.scenes.results.scorecard import ScorecardScene

            self.app.push(ScorecardScene(self.app, game.card, playing=game))
        else:
            now = signed(self.play.position.score)
            text = f"If the hole ended now you would score {now}. Par is {HOLE_PAR}; lower wins."
            routes.notice(self.app, "Score so far", text)

    def _show_gone(self) -> None:
        self.app.push(GoneScene(self.app, self.play.position))

    def _show_more(self) -> None:
        app, play = self.app, self.play
        can_pick_up = play.hole.touched and not play.position.is_over and not play.practice
        actions = [
            button("scorecard", "Scorecard", self._show_card, Command.SCORECARD),
            button(
                "give-up",
                "Give up this hole",
                self._ask_to_pick_up,
                Command.GIVE_UP,
                enabled=can_pick_up,
            ),
            button("settings", "Settings", partial(routes.settings, app), Command.SETTINGS),
            button("help", "How to play", partial(routes.how_to_play, app), Command.HELP),
        ]
        game = play.game
        about = f"Round {game.number}" if game.is_round and not game.course else self._titles()[0]
        app.push(TableMenu(app, f"{about} · {game.hole.rules.label}", actions))

    def _ask_to_pick_up(self) -> None:
        left = self.play.position.cards_left
        text = f"With {count(left, 'card')} left it is recorded as a score of {left}."
        answers = [Answer("give-up", "Give up the hole", self._sign, Look.DANGER)]
        self.app.push(Dialog(self.app, "Give up this hole?", text, answers))
