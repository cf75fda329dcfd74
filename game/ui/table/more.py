"""The table's less common actions, for the mouse as much as for the keys."""

from collections.abc import Sequence
from dataclasses import replace

from game.language import tr
from game.ui.devices.commands import Command
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.controls import BUTTON_HEIGHT, Button, Control, button
from game.ui.widgets.paper import GAP


class MoreMenu(Dialog):
    width = 320

    def __init__(self, app: App, about: str, actions: Sequence[Button]) -> None:
        super().__init__(app, tr("More"), about)
        self._actions = [
            *actions,
            button("settings", tr("Settings"), app.routes.settings, Command.SETTINGS),
            button("help", tr("How to play"), app.routes.how_to_play, Command.HELP),
        ]

    def extra_height(self) -> float:
        return len(self._actions) * (BUTTON_HEIGHT + GAP) + 4

    def controls(self) -> list[Control]:
        rects = self.extra.inset(0, 6).stack(len(self._actions), BUTTON_HEIGHT, GAP)
        listed = [
            replace(each, rect=rect, action=self.closing(each.action))
            for each, rect in zip(self._actions, rects, strict=True)
        ]
        return [*listed, *self.footer([self.back_button(tr("Back"))], [])]
