"""The ways to play with no cup or medal at stake."""

from functools import partial

from pygame import FRect

from game.language import tr
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.controls import Control, Look
from game.ui.widgets.tile import TILE_HEIGHT, Entry, Tile

_STEP = TILE_HEIGHT + 8


class PracticeScene(Dialog):
    width = 420

    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Practice"), "")

    def extra_height(self) -> float:
        return len(self._entries()) * _STEP

    def controls(self) -> list[Control]:
        x, y, width, _ = self.extra
        tiles: list[Control] = [
            Tile(
                entry.id,
                entry.label,
                FRect(x, y + index * _STEP, width, TILE_HEIGHT),
                partial(self._choose, entry),
                Look.PAPER if index else Look.MAIN,
                note=entry.note,
            )
            for index, entry in enumerate(self._entries())
        ]
        return [*tiles, *self.footer([self.back_button(tr("Menu"))], [])]

    def _entries(self) -> list[Entry]:
        routes = self.app.routes
        return [
            Entry("single", tr("Single hole"), routes.play_single, tr("One new deal")),
            Entry(
                "number",
                tr("Play by number"),
                routes.by_number,
                tr("A deal or a round that a friend has played"),
            ),
            Entry(
                "mistakes",
                tr("Practise your mistakes"),
                routes.practise_mistakes,
                tr("Quick puzzles from your own holes"),
            ),
        ]

    def _choose(self, entry: Entry) -> None:
        self.app.pop()
        entry.route()
