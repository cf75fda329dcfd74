"""A row of pages to choose from. It is one stop for the focus: Left and Right turn the page."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import tr
from game.ui.devices import commands
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Point
from game.ui.widgets.caps import cap_width, draw_cap
from game.ui.widgets.controls import Control, Look, button, row

_CAP_ROOM = 34


class Tabs(Control):
    def __init__(
        self,
        rect: FRect,
        labels: dict[str, str],
        chosen: str,
        choose: Callable[[str], object],
        mouse: Point | None,
    ) -> None:
        """`labels` is by the pages' ids."""
        super().__init__("pages", labels[chosen], rect, radius=rect.h / 2)
        self._pages, self._choose, self._mouse = list(labels), choose, mouse
        self._index = self._pages.index(chosen)
        tabs = [button(page, label, partial(choose, page)) for page, label in labels.items()]
        tabs[self._index].look = Look.DARK
        inner = rect.inflate(-2 * _CAP_ROOM if commands.pad_in_use() else 0, 0)
        self._tabs = row(tabs, inner)

    def parts(self) -> list[Control]:
        return self._tabs

    def commands(self) -> Actions:
        """For the scene's own `commands`, so that the page turns wherever the focus is."""
        return {
            Command.PREVIOUS_PAGE: partial(self.adjust, -1),
            Command.NEXT_PAGE: partial(self.adjust, 1),
        }

    def spoken(self) -> str:
        place = tr("Page {page} of {pages}", page=self._index + 1, pages=len(self._pages))
        return f"{self.label}. {place}"

    def activate(self) -> None:
        self.adjust(1)

    def adjust(self, step: int) -> bool:
        self._choose(self._pages[(self._index + step) % len(self._pages)])
        return True

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        for tab in self._tabs:
            tab.draw(canvas, bool(hovered and self._mouse and tab.rect.collidepoint(self._mouse)))
        if commands.pad_in_use():
            back, on, y = Command.PREVIOUS_PAGE.mark, Command.NEXT_PAGE.mark, self.rect.centery
            draw_cap(canvas, back, (self._tabs[0].rect.left - 8 - cap_width(back), y), theme.INK)
            draw_cap(canvas, on, (self._tabs[-1].rect.right + 8, y), theme.INK)

    def draw_focus(self, canvas: Canvas) -> None:
        self._tabs[self._index].draw_focus(canvas)
