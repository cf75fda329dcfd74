"""The screen that asks for one of this computer's players, and changing to that player."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.files import StorageError
from game.language import tr
from game.play.players import Player
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Hotspot
from game.ui.widgets.paper import LEFT, WIDTH, draw_page, footer

_ACROSS, _GAP = 3, 12
_TILE = FRect(LEFT, 116, (WIDTH + _GAP) / _ACROSS - _GAP, 86)
_BADGES = (theme.FAIRWAY, theme.BRICK, theme.NAVY, theme.BRONZE)


class Choice(NamedTuple):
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
        self.choices: list[Choice] = []

    def summary(self) -> str:
        return f"{self.question} {self.explanation}"

    def buttons(self) -> list[Control]:
        return footer([], [self.back_button(tr("Cancel"))])

    def controls(self) -> list[Control]:
        tiles: list[Control] = [
            Hotspot(each.id, each.label, _tile(index), each.choose, about=each.note)
            for index, each in enumerate(self.choices)
        ]
        return [*tiles, *self.buttons()]

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, self.question, self.explanation)
        for index, choice in enumerate(self.choices):
            _draw_tile(canvas, _tile(index), choice)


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


def _tile(index: int) -> FRect:
    row, column = divmod(index, _ACROSS)
    return _TILE.move(column * (_TILE.w + _GAP), row * (_TILE.h + _GAP))


def _draw_tile(canvas: Canvas, rect: FRect, choice: Choice) -> None:
    player, badge = choice.player, (rect.x + 40, rect.centery)
    canvas.box(rect, theme.PALE_GOLD if choice.lit else theme.SAND, 8)
    canvas.disc(badge, 26, _BADGES[(player.number - 1) % len(_BADGES)] if player else theme.PINE)
    initial = player.name[0].upper() if player else "+"
    canvas.text(initial, badge, theme.FIGURE, theme.CREAM, "centre")
    x, room = rect.x + 78, rect.w - 88
    at = (x, rect.centery - 10 * bool(choice.note))
    canvas.text(choice.label, at, theme.LARGE, theme.INK, width=room, may_cut=bool(player))
    if choice.note:
        at = (x, rect.centery + 13)
        canvas.text(choice.note, at, theme.SMALL, theme.INK, width=room, may_cut=True)
