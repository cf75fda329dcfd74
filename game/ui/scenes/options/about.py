"""The version, and the licences of the game and of everything that it is built from."""

import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game import __version__
from game.language import tr
from game.resources import LICENCE, NOTICES
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Look, button, row, turners
from game.ui.widgets.paper import (
    FOOTER_Y,
    LEFT,
    RIGHT,
    TITLE_BAR,
    WIDTH,
    draw_page,
    draw_panel,
    footer,
)

_PANEL = FRect(LEFT, 112, WIDTH, 398)
_TYPE, _LINE_HEIGHT = theme.BODY._replace(size=13.5), 16.4
_LINES, _COLUMNS = 21, 104


class Notice(NamedTuple):
    heading: str
    lines: list[str]

    @property
    def pages(self) -> int:
        return -(-len(self.lines) // _LINES)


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
        self._notices = read_notices()
        self._pages = [
            (notice, page)
            for notice, each in enumerate(self._notices)
            for page in range(each.pages)
        ]
        self._at = 0
        self.focus = "next-page"

    def controls(self) -> list[Control]:
        notice = self._pages[self._at][0]
        pages = turners(
            "page",
            (tr("Previous page"), tr("Next page")),
            lambda step: self._turn_to(self._at + step),
            lambda step: 0 <= self._at + step < len(self._pages),
        )
        notices = turners(
            "licence",
            (tr("Previous licence"), tr("Next licence")),
            lambda step: self._turn_to(self._pages.index((notice + step, 0))),
            lambda step: 0 <= notice + step < len(self._notices),
        )
        done = button("done", tr("Done"), self.back, Command.BACK, Look.MAIN)
        return footer(pages, [done]) + row(notices, (RIGHT, 66), "right")

    def summary(self) -> str:
        return f"{tr('About')}. {self._version()}. {self._reading()}"

    def draw(self, canvas: Canvas) -> None:
        notice, page = self._pages[self._at]
        draw_page(canvas, tr("About"), self._version(), room=TITLE_BAR.across(2)[0])
        count = len(self._notices)
        where = tr("Licences: {number} of {count}", number=notice + 1, count=count)
        canvas.text(where, (RIGHT - 108, 66), theme.BODY, theme.SLATE, "right", WIDTH / 3)
        draw_panel(canvas, _PANEL, self._notices[notice].heading)
        for index, line in enumerate(self._lines()):
            at = (_PANEL.x + 16, _PANEL.y + 50 + index * _LINE_HEIGHT)
            canvas.text(line, at, _TYPE, theme.INK, width=_PANEL.w - 32)
        where = tr("Page {page} of {pages}", page=page + 1, pages=self._notices[notice].pages)
        canvas.text(where, (LEFT + 108, FOOTER_Y), theme.BODY, theme.SLATE, width=WIDTH / 2)

    def _version(self) -> str:
        return tr("Golf Solitaire, version {version}", version=__version__)

    def _lines(self) -> list[str]:
        notice, page = self._pages[self._at]
        return self._notices[notice].lines[page * _LINES : (page + 1) * _LINES]

    def _reading(self) -> str:
        return " ".join([f"{self._notices[self._pages[self._at][0]].heading}.", *self._lines()])

    def _turn_to(self, page: int) -> None:
        self._at = page
        self.app.say(self._reading())
