"""The choice between two devices' versions of one game."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.clubhouse.client import Conflict, Keep
from game.modes.game import Game
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.shell.titles import game_title
from game.ui.widgets.controls import Control, button, row
from game.ui.widgets.paper import draw_panel, short_date
from game.words import count, signed

_SIDES = {Keep.HERE: "This device", Keep.THERE: "Your other device"}
_PANEL_HEIGHT = 166


class ConflictDialog(Dialog):
    width = 560

    def __init__(
        self, app: App, conflict: Conflict, then: Callable[[], None] | None = None
    ) -> None:
        text = "Choose one to go on with. The other’s hole goes into your record as given up."
        if conflict.counting:
            text += f" {_SIDES[conflict.counting]} began first, so only its attempt counts."
        here, there = conflict.here, conflict.there
        different = here and there and here.id != there.id
        title = "Two games are waiting" if different else "This game was played on two devices"
        super().__init__(app, title, text)
        self.focus = "back"
        self._conflict, self._then = conflict, then

    def extra_height(self) -> float:
        return _PANEL_HEIGHT + 12

    def summary(self) -> str:
        sides = (f"{name}: {', '.join(self._facts(side))}." for side, name in _SIDES.items())
        return f"{super().summary()} {' '.join(sides)}"

    def controls(self) -> list[Control]:
        choices: list[Control] = []
        for side, name in _SIDES.items():
            keep = button(f"keep-{side.name.lower()}", "Keep this one", partial(self._keep, side))
            keep.about, panel = name, self._panel(side)
            choices += row([keep], (panel.x + 16, panel.bottom - 31))
        return [*choices, *self.footer([button("back", "Later", self.back, Command.BACK)], [])]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for side, name in _SIDES.items():
            panel = self._panel(side)
            draw_panel(canvas, panel, name)
            at = (panel.x + 16, panel.y + 50)
            canvas.paragraph("\n".join(self._facts(side)), at, panel.w - 32, theme.BODY, theme.INK)

    def _panel(self, side: Keep) -> FRect:
        area = self.extra
        width = (area.w - 10) / 2
        x = area.x if side is Keep.HERE else area.right - width
        return FRect(x, area.y + 8, width, _PANEL_HEIGHT)

    def _facts(self, side: Keep) -> list[str]:
        game: Game | None = self._conflict.here if side is Keep.HERE else self._conflict.there
        if game is None:
            return ["Finished or given up"]
        played = game.updated.astimezone(self.app.session.clock().tzinfo)
        moves, left = len(game.hole.moves), game.hole.position.cards_left
        return [
            f"{game_title(game)}{_identity(game)}",
            f"{count(moves, 'move')}, {count(left, 'card')} left",
            f"Played {short_date(played.date())} at {played:%H:%M}",
        ]

    def _keep(self, side: Keep) -> None:
        app = self.app
        app.pop()
        if not app.club.client.resolve(self._conflict, side):
            app.tell("The game has changed since. Nothing was dropped.")
            return
        app.reload()
        if self._then:
            self._then()


def _identity(game: Game) -> str:
    """What tells two games apart. A Daily Deal's number is a secret until it is signed."""
    if game.card:
        return f" · {signed(sum(record.score for record in game.card))} so far"
    return "" if game.daily or game.course else f" · no. {game.number}"
