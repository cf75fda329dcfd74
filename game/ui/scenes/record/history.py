"""Every card that has been signed, the latest first."""

from functools import partial
from math import ceil

from pygame import FRect

from game.career.records import HoleRecord, playing_order
from game.career.rounds import round_cards
from game.engine.round import HOLES, to_par
from game.ui import routes
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.shell.app import App
from game.ui.shell.courses import course_of
from game.ui.shell.scene import Actions, Scene
from game.ui.widgets.controls import Control, Hotspot, button, turners
from game.ui.widgets.paper import (
    FOOTER_Y,
    LEFT,
    RIGHT,
    WIDTH,
    draw_empty,
    draw_page,
    footer,
    short_date,
    signed_on,
)
from game.words import against_par, count, signed
from game.work import Work

Holes = tuple[HoleRecord, ...]
_ROWS, _ROW_STEP, _TOP = 10, 40, 112


class HistoryScene(Scene):
    in_a_list = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._cards: list[Holes] | None = None
        self._page = 0

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self._cards or ()) / _ROWS))

    def refresh(self) -> None:
        self.start(self._load())

    def summary(self) -> str:
        return f"History. Page {self._page + 1} of {self._pages}."

    def controls(self) -> list[Control]:
        rows = [
            Hotspot(
                f"row-{index}",
                ", ".join(self._cells(holes)),
                rect,
                partial(routes.show_card, self.app, holes),
            )
            for index, (holes, rect) in enumerate(self._rows())
        ]
        turns = turners(
            "page", ("Newer", "Older"), self._turn, lambda by: 0 <= self._page + by < self._pages
        )
        return [*rows, *footer([button("back", "Back", self.back, Command.BACK)], turns)]

    def commands(self) -> Actions:
        return {
            Command.FIRST: partial(self._turn, -self._pages),
            Command.LAST: partial(self._turn, self._pages),
        }

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "History", "Open any card to review its holes.")
        if self._cards == []:
            area = FRect(LEFT, _TOP, WIDTH, 398)
            draw_empty(canvas, area, "No cards yet", "Every hole you finish will be kept here.")
        page = f"Page {self._page + 1:,} of {self._pages:,}"
        canvas.text(page, (RIGHT - 110, FOOTER_Y), theme.BODY, theme.SLATE, "right")
        for holes, rect in self._rows():
            when, what, rules, par, total = self._cells(holes)
            y = rect.centery
            canvas.box(rect, theme.SAND, 8)
            canvas.text(when, (LEFT + 14, y), theme.BODY, theme.SLATE)
            canvas.text(what, (LEFT + 116, y), theme.STRONG, theme.INK, width=260)
            canvas.text(rules, (LEFT + 390, y), theme.BODY, theme.SLATE)
            canvas.text(par, (RIGHT - 74, y), theme.BODY, theme.SLATE, "right")
            canvas.text(total, (RIGHT - 14, y), theme.FIGURE, theme.INK, "right")

    def _rows(self) -> list[tuple[Holes, FRect]]:
        shown = (self._cards or [])[self._page * _ROWS : (self._page + 1) * _ROWS]
        return [
            (holes, FRect(LEFT, _TOP + index * _ROW_STEP, WIDTH, _ROW_STEP - 6))
            for index, holes in enumerate(shown)
        ]

    def _cells(self, holes: Holes) -> tuple[str, str, str, str, str]:
        last, scores = holes[-1], [hole.score for hole in holes]
        when = signed_on(last, self.app.session.clock())
        par = "given up" if last.picked_up and not last.round else against_par(to_par(scores))
        return when, _title(holes), last.rules.label, par, signed(sum(scores))

    def _turn(self, step: int) -> None:
        self._page = max(0, min(self._pages - 1, self._page + step))
        self.app.announce_scene()

    def _load(self) -> Work[None]:
        records = yield from self.app.session.store.load_records()
        cards = [card.holes for card in round_cards(records)]
        yield
        on_a_card = {hole.id for holes in cards for hole in holes}
        cards += [(record,) for record in records if record.id not in on_a_card]
        yield
        self._cards = sorted(cards, key=lambda holes: playing_order(holes[-1]), reverse=True)
        self._page = min(self._page, self._pages - 1)


def _title(holes: Holes) -> str:
    last = holes[-1]
    if last.daily:
        return f"Daily Deal, {short_date(last.daily)}{'' if last.counted else ' (practice)'}"
    if last.round is None or last.round.hole != len(holes):
        return f"Deal {last.deal}"
    course = course_of(last.round.course)
    name = course.name if course else f"Round {last.round.number}"
    return name if len(holes) == HOLES else f"{name} ({count(len(holes), 'hole')})"
