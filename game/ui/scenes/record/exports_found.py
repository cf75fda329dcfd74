"""The exports on this computer, to choose one from."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from pygame import FRect

from game.background import on_thread
from game.files import shown
from game.language import short_date, tr
from game.play.places import Found, find_exports
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.controls import Control, Hotspot, button, turners

_ROWS, _STEP = 4, 58


class ExportsFound(Dialog):
    width = 560.0

    def __init__(
        self, app: App, choose: Callable[[Path], None], ask_for_name: Callable[[], None]
    ) -> None:
        text = tr("Brings in a record, and removes nothing.")
        more = tr("You can also drop the file on this window.")
        super().__init__(app, tr("Import"), f"{text} {more}")
        self._choose, self._ask_for_name = choose, ask_for_name
        self._found: list[Found] | None = None
        self._first = 0

    def open(self) -> None:
        folders = [self.app.profile.folder, self.app.players.backups]
        # On a thread, because a folder may be slow, or the system may ask before it is read.
        self.start(on_thread(partial(find_exports, folders), 0.001), self._show)

    def summary(self) -> str:
        return f"{super().summary()} {self._absence()}"

    def extra_height(self) -> float:
        return _STEP * min(_ROWS, len(self._found or ()) or 1) + 4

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
        count = len(self._found or ())
        turns = turners(
            "page",
            (tr("Newer"), tr("Older")),
            self._turn,
            lambda by: 0 <= self._first + by * _ROWS < count,
        )
        other = button("other", tr("Another file"), self._ask_for_name)
        cancel = self.back_button(tr("Cancel"))
        return [*files, *self.footer([cancel], [*(turns if count > _ROWS else ()), other])]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if absence := self._absence():
            area = self.extra
            canvas.paragraph(absence, (area.x, area.y + 14), area.w, theme.STRONG, theme.SLATE)
        for found, rect in self._rows():
            name, folder, day = self._cells(found)
            x, room = rect.x + 14, rect.w - 28
            canvas.box(rect, theme.SAND, 8)
            canvas.text(name, (x, rect.y + 17), theme.STRONG, theme.INK, width=room, may_cut=True)
            y = rect.y + 37
            canvas.text(folder, (x, y), theme.BODY, theme.SLATE, width=room - 150, may_cut=True)
            canvas.text(day, (rect.right - 14, y), theme.BODY, theme.SLATE, "right", width=140)

    def _absence(self) -> str:
        if self._found is None:
            return tr("One moment…")
        return "" if self._found else tr("There is no export in Downloads or Documents.")

    def _rows(self) -> list[tuple[Found, FRect]]:
        area = self.extra
        return [
            (found, FRect(area.x, area.y + 4 + index * _STEP, area.w, _STEP - 6))
            for index, found in enumerate((self._found or [])[self._first : self._first + _ROWS])
        ]

    def _cells(self, found: Found) -> tuple[str, str, str]:
        try:
            moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=found.changed)
            day = short_date(moment.astimezone(self.app.session.clock().tzinfo).date())
        except OverflowError:
            day = tr("No date")
        return shown(found.path.name), shown(found.path.parent.name), day

    def _show(self, found: list[Found]) -> None:
        self._found = found
        if found:
            self.focus = "file-0"
        self.app.announce_scene()

    def _turn(self, step: int) -> None:
        self._first += step * _ROWS
        self.app.announce_scene()
