"""A screen whose pages are chosen from a row of tabs."""

from game.ui.devices.commands import Actions
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.tabs import Tabs


class TabbedScene(Scene):
    def __init__(self, app: App, page: str) -> None:
        super().__init__(app)
        self.page = page

    def tabs(self) -> Tabs:
        raise NotImplementedError

    def commands(self) -> Actions:
        return self.tabs().commands()

    def on_wheel(self, step: int) -> None:
        """The pages stand side by side, so there is nothing to scroll."""

    def turn_to(self, page: str) -> None:
        self.page, self.focus = page, "pages"
        self.app.sound("click")
        self.app.announce_scene()
