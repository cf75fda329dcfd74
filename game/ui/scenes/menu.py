"""The title screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.career.records import Mode
from game.modes.game import Game
from game.ui import routes
from game.ui.drawing import theme
from game.ui.drawing.backdrops import TITLE_VIEW, View
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.shell.app import App
from game.ui.shell.courses import game_view, hole_view
from game.ui.shell.scene import Scene
from game.ui.shell.titles import game_title
from game.ui.widgets.controls import BUTTON_HEIGHT, Button, Control, Look
from game.words import count

_WIDTH = 316
_TALL, _GAP = 42, 9


class MenuScene(Scene):
    hub = True
    ticks = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._waiting: list[Game] = []
        self._latest: Game | None = None
        self._day = app.session.today()
        self._daily_note = ""

    def view(self) -> View:
        return TITLE_VIEW

    def refresh(self) -> None:
        session = self.app.session
        before = self._waiting
        self._waiting, self._day = session.waiting(), session.today()
        self._latest = session.to_continue()
        if self._latest and self._waiting != before:
            self.focus = "continue"
        streak = session.daily_streak().current
        state = "Played" if session.store.daily_attempted(self._day) else "Ready"
        if any(game.counted and game.daily == self._day for game in self._waiting):
            state = "Waiting"
        self._daily_note = f"{state} · streak of {count(streak, 'day')}" if streak else state

    def back(self) -> None:
        """Esc goes no further back than here, but it offers the way out."""
        self.focus_on(self.controls()[-1])

    def summary(self) -> str:
        return f"Golf Solitaire menu. Use the arrows and Enter. F1 is help. {self.app.club.status}"

    def controls(self) -> list[Control]:
        app, x = self.app, self._left()
        latest = self._latest
        round_ = next((g for g in self._waiting if g.mode is Mode.ROUND and g.touched), None)
        round_note = f"Hole {round_.hole_number} is waiting" if round_ else app.settings.rules.label
        tall: list[tuple[str, str, str, Callable[[App], None]]] = [
            ("round", "Nine holes", round_note, routes.play_round),
            ("daily", "Daily Deal", self._daily_note, routes.daily),
            ("tour", "Tour", "Nine courses to climb", routes.tour),
        ]
        if latest:
            tall.insert(
                0,
                (
                    "continue",
                    "Continue",
                    game_title(latest),
                    partial(routes.resume, slot=latest.slot),
                ),
            )
        short: list[list[tuple[str, str, Callable[[App], None]]]] = [
            [
                ("single", "Single hole", routes.play_single),
                ("number", "Play by number", routes.by_number),
            ],
            [("record", "Record", routes.record), ("clubhouse", "Clubhouse", routes.clubhouse)],
            [
                ("settings", "Settings", routes.settings),
                ("help", "How to play", routes.how_to_play),
                ("quit", "Quit", App.quit),
            ],
        ]
        y = 200.0 if latest else 222.0
        buttons: list[Control] = []
        for name, label, note, route in tall:
            look = Look.DARK if buttons else Look.MAIN
            rect = FRect(x, y, _WIDTH, _TALL)
            buttons.append(Button(name, label, rect, partial(route, app), look, note=note))
            y += _TALL + _GAP
        for line in short:
            step = (_WIDTH + _GAP) / len(line)
            for index, (name, label, route) in enumerate(line):
                rect = FRect(x + index * step, y + 4, step - _GAP, BUTTON_HEIGHT)
                buttons.append(Button(name, label, rect, partial(route, app), Look.DARK))
            y += BUTTON_HEIGHT + _GAP
        return buttons

    def update(self) -> None:
        if self._day != self.app.session.today():
            self.refresh()
        self.app.screen.expect(game_view(self._latest) if self._latest else hole_view(1))

    def draw(self, canvas: Canvas) -> None:
        canvas.art("logo", FRect(self._left() - 12, 34, _WIDTH + 24, 148))
        for control in self.controls():
            canvas.box(control.rect.inflate(2, 2), theme.CREAM, control.radius + 1, opacity=0.3)
        if status := self.app.club.status:
            self._draw_status(canvas, f"Clubhouse · {status}")

    def _draw_status(self, canvas: Canvas, status: str) -> None:
        strip = FRect(self._left(), 554, min(text_width(status, theme.SMALL), 680) + 24, 24)
        canvas.box(strip, theme.BRICK if self.app.club.client.trouble else theme.PINE, 12)
        at = (strip.x + 12, strip.centery)
        canvas.text(status, at, theme.SMALL, theme.CREAM, width=680)

    def _left(self) -> float:
        return max(self.app.screen.canvas.bounds.left + 44, -10)
