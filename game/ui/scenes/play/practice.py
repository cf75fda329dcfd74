"""The ways to play with no cup or medal at stake."""

from collections.abc import Callable

from game.language import tr
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.controls import Control, Look
from game.ui.widgets.paper import GAP
from game.ui.widgets.tile import TILE_HEIGHT, Tile


class PracticeScene(Dialog):
    width = 460

    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Practice"), "")
        routes = app.routes
        friend = tr("A deal or a round that a friend has played")
        puzzles = tr("Quick puzzles from your own holes")
        self._entries: list[tuple[str, str, Callable[[], None], str]] = [
            ("single", tr("Single hole"), routes.play_single, tr("One new deal")),
            ("number", tr("Play by number"), routes.by_number, friend),
            ("mistakes", tr("Practise your mistakes"), routes.practise_mistakes, puzzles),
        ]

    def extra_height(self) -> float:
        return len(self._entries) * (TILE_HEIGHT + GAP)

    def controls(self) -> list[Control]:
        rects = self.extra.stack(len(self._entries), TILE_HEIGHT, GAP)
        tiles = [
            Tile(id, label, rect, self.closing(route), note=note)
            for (id, label, route, note), rect in zip(self._entries, rects, strict=True)
        ]
        tiles[0].look = Look.MAIN
        return [*tiles, *self.footer([self.back_button(tr("Menu"))], [])]
