"""What Settings and How to play share: a title, a row of tabs, and one page at a time."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.language import tr
from game.ui.devices.commands import Command
from game.ui.drawing.region import REST
from game.ui.shell.app import App
from game.ui.shell.tabbed import TabbedScene
from game.ui.widgets.controls import BUTTON_HEIGHT, Control, Look, button
from game.ui.widgets.paper import BODY, SUBTITLE
from game.ui.widgets.tabs import Tabs

T = TypeVar("T")
_BAND, PAGE = SUBTITLE.union(BODY).rows(52, REST, gap=3)
_TABS = _BAND.centred(_BAND.w, BUTTON_HEIGHT)


class PagedScene(TabbedScene, Generic[T]):
    in_a_list = True

    def __init__(self, app: App, pages: dict[str, tuple[str, Callable[[], T]]], page: str) -> None:
        """`pages` has, by id, each page's untranslated title and what lists its contents."""
        super().__init__(app, page)
        self._pages = pages

    def contents(self) -> T:
        return self._pages[self.page][1]()

    def tabs(self) -> Tabs:
        labels = {page: tr(title) for page, (title, _) in self._pages.items()}
        return Tabs(_TABS, labels, self.page, self.turn_to, self.app.mouse)

    def done(self) -> Control:
        return button("done", tr("Done"), self.back, Command.BACK, Look.MAIN)
