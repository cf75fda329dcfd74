"""What Settings and How to play share: a title, a row of tabs, and one page at a time."""

from game.language import tr
from game.ui.devices.commands import Actions, Command
from game.ui.drawing.region import REST
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import BUTTON_HEIGHT, Control, Look, button
from game.ui.widgets.paper import BODY, SUBTITLE
from game.ui.widgets.tabs import Tabs

_BAND, PAGE = SUBTITLE.union(BODY).rows(52, REST, gap=3)
_TABS = _BAND.centred(_BAND.w, BUTTON_HEIGHT)


class PagedScene(Scene):
    in_a_list = True

    def __init__(self, app: App, titles: dict[str, str], page: str) -> None:
        """`titles` is by the pages' ids, and not yet translated."""
        super().__init__(app)
        self.page, self._titles = page, titles

    def tabs(self) -> Tabs:
        labels = {page: tr(title) for page, title in self._titles.items()}
        return Tabs(_TABS, labels, self.page, self.turn_to, self.app.mouse)

    def done(self) -> Control:
        return button("done", tr("Done"), self.back, Command.BACK, Look.MAIN)

    def commands(self) -> Actions:
        return self.tabs().commands()

    def on_wheel(self, step: int) -> None:
        """The pages stand side by side, so there is nothing to scroll."""

    def turn_to(self, page: str) -> None:
        self.page, self.focus = page, "pages"
        self.app.sound("click")
        self.app.announce_scene()
