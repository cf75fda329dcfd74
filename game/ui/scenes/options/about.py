"""The version, and the licences of the game and of everything that it is built from."""

import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from game import __version__
from game.language import tr
from game.resources import LICENCE, NOTICES
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import ARROWS_WIDTH, Control, Look, button, row, turners
from game.ui.widgets.pager import Pager
from game.ui.widgets.paper import BODY, FOOTER, TITLE_BAR, draw_page, draw_panel, footer

_LINES, _COLUMNS = 21, 104
_TITLE, _WHICH, _ARROWS = TITLE_BAR.columns(REST, REST, ARROWS_WIDTH, gap=12)
_, _PLACE = FOOTER.columns(ARROWS_WIDTH, REST, gap=12)


class Notice(NamedTuple):
    heading: str
    lines: list[str]


def read_notices() -> list[Notice]:
    """Licences are shown as they were written, in English."""
    sections = [("Golf Solitaire", LICENCE.read_text("utf-8"))]
    # A section runs to the next heading that is not inside a quoted text.
    section = r"^##+ (.+)\n((?:````(?s:.*?)````\n|(?!#).*\n)*)"
    sections += re.findall(section, NOTICES.read_text("utf-8"), re.MULTILINE)
    return [Notice(heading, list(_plain_lines(text))) for heading, text in sections if text.strip()]


def _plain_lines(markdown: str) -> Iterator[str]:
    text = re.sub(r"^(````.*|\| part \|.*|\| ---.*)\n", "", markdown, flags=re.MULTILINE)
    for line in re.sub(r"\n\s*\n", "\n\n", text).strip().splitlines():
        if line.startswith("|"):
            line = " · ".join(re.sub("[`<>]", "", line).strip("| ").split(" | "))
        short = [" ".join(line.split())]
        yield from short if len(line) <= _COLUMNS else textwrap.wrap(short[0], _COLUMNS)


class AboutScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._notices = Pager(1, self._open_notice, read_notices())
        self._lines = Pager(_LINES, self._read_out, self._notice.lines)
        self.focus = "next-page"

    @property
    def _notice(self) -> Notice:
        return self._notices.shown[0]

    def controls(self) -> list[Control]:
        labels = tr("Previous page"), tr("Next page")
        pages = turners("page", labels, self._read_on, self._can_read_on)
        notices = self._notices.arrows(tr("Previous licence"), tr("Next licence"), "licence")
        done = button("done", tr("Done"), self.back, Command.BACK, Look.MAIN)
        return footer(pages, [done]) + row(notices, _ARROWS)

    def summary(self) -> str:
        return f"{tr('About')}. {self._version()}. {self._reading()}"

    def draw(self, canvas: Canvas) -> None:
        notices = self._notices
        draw_page(canvas, tr("About"), self._version(), _TITLE)
        which = tr("Licences: {number} of {count}", number=notices.page + 1, count=notices.pages)
        canvas.write(which, _WHICH, theme.BODY, theme.SLATE, "right")
        strips = draw_panel(canvas, BODY, self._notice.heading).stack(_LINES)
        for line, strip in zip(self._lines.shown, strips, strict=False):
            canvas.write(line, strip, theme.BODY, theme.INK)
        canvas.write(self._lines.place, _PLACE, theme.BODY, theme.SLATE)

    def _version(self) -> str:
        return tr("Golf Solitaire, version {version}", version=__version__)

    def _reading(self) -> str:
        return " ".join([f"{self._notice.heading}.", *self._lines.shown])

    def _read_out(self) -> None:
        self.app.say(self._reading())

    def _can_read_on(self, step: int) -> bool:
        return self._lines.can_turn(step) or self._notices.can_turn(step)

    def _read_on(self, step: int) -> None:
        """Beyond either end of a licence lies the nearer end of its neighbour."""
        if self._lines.can_turn(step):
            self._lines.turn(step)
        else:
            self._notices.page += step
            self._open_notice(at_end=step < 0)

    def _open_notice(self, at_end: bool = False) -> None:
        lines = self._lines
        lines.items = self._notice.lines
        lines.turn(lines.pages if at_end else -lines.page)
