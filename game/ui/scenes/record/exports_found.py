"""The exports on this computer, to choose one from."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from game.files import shown
from game.language import short_date, tr
from game.play.places import Found, find_exports
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.controls import Control, Hotspot, button
from game.ui.widgets.pager import Pager
from game.ui.widgets.paper import Column, draw_cells
from game.work import on_thread

_ROWS, _STEP = 4, 58
_DETAILS = (
    Column(REST, theme.BODY, theme.SLATE, may_cut=True),
    Column(140, theme.BODY, theme.SLATE, "right"),
)


class ExportsFound(Dialog):
    width = 560.0

    def __init__(
        self, app: App, choose: Callable[[Path], None], ask_for_name: Callable[[], None]
    ) -> None:
        text = tr("Brings in a record, and removes nothing.")
        more = tr("You can also drop the file on this window.")
        super().__init__(app, tr("Import"), f"{text} {more}")
        self._choose, self._ask_for_name = choose, ask_for_name
        self._found: Pager[Found] = Pager(_ROWS, app.announce_scene)
        self._searched = False

    def open(self) -> None:
        folders = [self.app.profile.folder, self.app.players.backups]
        # On a thread, because a folder may be slow, or the system may ask before it is read.
        self.start(on_thread(partial(find_exports, folders), 0.001), self._show)

    def summary(self) -> str:
        return f"{super().summary()} {self._absence()}"

    def extra_height(self) -> float:
        return _STEP * min(_ROWS, len(self._found.items) or 1) + 4

    def controls(self) -> list[Control]:
        files = [
            Hotspot(
                f"file-{index}",
                ", ".join(self._cells(found)),
                rect,
                partial(self._choose, found.path),
            )
            for index, (found, rect) in enumerate(self._rows())
        ]
        turns = self._found.arrows(tr("Newer"), tr("Older")) if self._found.pages > 1 else []
        other = button("other", tr("Another file"), self._ask_for_name)
        cancel = self.back_button(tr("Cancel"))
        return [*files, *self.footer([cancel], [*turns, other])]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.flow(self._absence(), self.extra.inset(0, 4), theme.STRONG, theme.SLATE)
        for found, strip in self._rows():
            name, *details = self._cells(found)
            canvas.box(strip, theme.SAND, 8)
            above, below = strip.inset(14, 6).stack(2)
            canvas.write(name, above, theme.STRONG, theme.INK, may_cut=True)
            draw_cells(canvas, below, _DETAILS, details)

    def _absence(self) -> str:
        if not self._searched:
            return tr("One moment…")
        return "" if self._found.items else tr("There is no export in Downloads or Documents.")

    def _rows(self) -> Iterator[tuple[Found, Region]]:
        return zip(
            self._found.shown, self.extra.inset(0, 4).stack(_ROWS, _STEP - 6, 6), strict=False
        )

    def _cells(self, found: Found) -> tuple[str, str, str]:
        try:
            moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=found.changed)
            day = short_date(moment.astimezone(self.app.session.clock().tzinfo).date())
        except OverflowError:
            day = tr("No date")
        return shown(found.path.name), shown(found.path.parent.name), day

    def _show(self, found: list[Found]) -> None:
        self._found.items, self._searched = found, True
        if found:
            self.focus = "file-0"
        self.app.announce_scene()
