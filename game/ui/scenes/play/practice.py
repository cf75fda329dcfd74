"""The ways to play with no cup or medal at stake."""

from functools import partial

from game.language import tr
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.controls import Control, Look
from game.ui.widgets.paper import GAP
from game.ui.widgets.tile import TILE_HEIGHT, Entry, Tile


class PracticeScene(Dialog):
    width = 420

    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Practice"), "")

    def extra_height(self) -> float:
        return len(self._entries()) * (TILE_HEIGHT + GAP)

    def controls(self) -> list[Control]:
        entries = self._entries()
        tiles = [
            Tile(entry.id, entry.label, rect, partial(self._choose, entry), note=entry.note)
            for entry, rect in zip(
                entries, self.extra.stack(len(entries), TILE_HEIGHT, GAP), strict=True
            )
        ]
        tiles[0].look = Look.MAIN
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
