"""The choice between two devices' versions of one game."""

from collections.abc import Callable
from functools import partial

from game.clubhouse.game_sync import Conflict, Keep
from game.language import N_, short_date, tr, trn
from game.modes.game import Game
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.controls import BUTTON_HEIGHT, Control, button, row
from game.ui.widgets.paper import GAP, PADDING, draw_panel
from game.words import dotted

_SIDES = {Keep.HERE: N_("This device"), Keep.THERE: N_("Your other device")}
_PANEL_HEIGHT = 186


class ConflictDialog(Dialog):
    width = 600

    def __init__(
        self, app: App, conflict: Conflict, then: Callable[[], None] | None = None
    ) -> None:
        if conflict.two_games:
            title = tr("Two games are waiting")
            text = tr("Choose one to go on with. The other is recorded as given up.")
        else:
            title = tr("One game on two devices")
            text = tr("Choose one to go on with. The other’s moves are kept, but do not count.")
        if conflict.counting is Keep.HERE:
            text += " " + tr("This device began first, so only its attempt counts.")
        elif conflict.counting is Keep.THERE:
            text += " " + tr("Your other device began first, so only its attempt counts.")
        super().__init__(app, title, text)
        self.focus = "back"
        self._conflict, self._then = conflict, then

    def extra_height(self) -> float:
        return _PANEL_HEIGHT + 12

    def summary(self) -> str:
        sides = (f"{tr(name)}: {', '.join(self._facts(side))}." for side, name in _SIDES.items())
        return f"{super().summary()} {' '.join(sides)}"

    def controls(self) -> list[Control]:
        choices: list[Control] = []
        for side, name in _SIDES.items():
            keep = button(
                f"keep-{side.name.lower()}", tr("Keep this one"), partial(self._keep, side)
            )
            keep.about = tr(name)
            choices += row([keep], self._panel(side).inset(PADDING).rows(REST, 62)[1])
        return [*choices, *self.footer([self.back_button(tr("Later"))], [])]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for side, name in _SIDES.items():
            body = draw_panel(canvas, self._panel(side), tr(name))
            facts, _ = body.rows(REST, BUTTON_HEIGHT + GAP)
            canvas.flow("\n".join(self._facts(side)), facts, theme.BODY, theme.INK)

    def _panel(self, side: Keep) -> Region:
        here, there = self.extra.inset(0, 6).across(2, gap=GAP)
        return here if side is Keep.HERE else there

    def _facts(self, side: Keep) -> list[str]:
        game: Game | None = self._conflict.here if side is Keep.HERE else self._conflict.there
        if game is None:
            return [tr("Finished or given up")]
        played = game.updated.astimezone(self.app.session.clock().tzinfo)
        moves, left = len(game.hole.moves), game.hole.position.cards_left
        return [
            dotted(game.title(), game.identity()),
            dotted(
                trn("{n} move", "{n} moves", moves), trn("{n} card left", "{n} cards left", left)
            ),
            f"{short_date(played.date())} · {played.time().isoformat('minutes')}",
        ]

    def _keep(self, side: Keep) -> None:
        app = self.app
        app.pop()
        if not app.club.client.resolve(self._conflict, side):
            app.tell(tr("The game has changed since. Nothing was dropped."))
            return
        app.reload()
        if self._then:
            self._then()
