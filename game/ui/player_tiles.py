"""The screen that asks for one of this computer's players, and changing to that player."""

from collections.abc import Callable
from typing import NamedTuple

from game.files import StorageError
from game.language import tr
from game.play.players import Player
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import draw_face
from game.ui.drawing.region import REST, Region
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Hotspot
from game.ui.widgets.paper import BODY, draw_page, draw_titled, footer

_TILES = BODY.grid(3, 4, gap=12)


class PlayerTile(NamedTuple):
    player: Player | None  # None is the offer of a new one
    choose: Callable[[], object]
    note: str = ""
    lit: bool = False

    @property
    def id(self) -> str:
        return f"player-{self.player.number}" if self.player else "add"

    @property
    def label(self) -> str:
        return self.player.name if self.player else tr("New player")


class PlayerTiles(Scene):
    def __init__(self, app: App, question: str, explanation: str) -> None:
        super().__init__(app)
        self.question, self.explanation = question, explanation
        self.choices: list[PlayerTile] = []
        self._faces: dict[int, int] = {}

    def refresh(self) -> None:
        self._faces = self.app.profile.faces()

    def summary(self) -> str:
        return f"{self.question} {self.explanation}"

    def buttons(self) -> list[Control]:
        return footer([], [self.back_button(tr("Cancel"))])

    def controls(self) -> list[Control]:
        tiles: list[Control] = [
            Hotspot(each.id, each.label, _TILES[index], each.choose, about=each.note)
            for index, each in enumerate(self.choices)
        ]
        return [*tiles, *self.buttons()]

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, self.question, self.explanation)
        for index, choice in enumerate(self.choices):
            face = self._faces.get(choice.player.number) if choice.player else None
            _draw_tile(canvas, _TILES[index], choice, face)


def switch_player(app: App, player: Player) -> bool:
    """Open that player's record on the menu. If it cannot be, say why and return False."""
    try:
        app.open_record(player)
    except StorageError as error:
        app.routes.notice(tr("The player cannot be changed now"), str(error))
        return False
    app.routes.menu()
    app.tell(tr("Now playing: {name}.", name=app.player.name))
    return True


def _draw_tile(canvas: Canvas, tile: Region, choice: PlayerTile, face: int | None) -> None:
    player, (badge, words) = choice.player, tile.inset(12).columns(56, REST, gap=10)
    canvas.box(tile, theme.PALE_GOLD if choice.lit else theme.SAND, 8)
    if face is None:
        canvas.disc(badge.center, 26, theme.PINE)
        canvas.write("+", badge, theme.FIGURE, theme.CREAM, "centre")
    else:
        draw_face(canvas, face, badge.center, 28)
    texts, styles = (choice.label, choice.note), (theme.LARGE, theme.SMALL)
    draw_titled(canvas, words, texts, styles, may_cut=bool(player))
