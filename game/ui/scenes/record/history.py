"""Every round and lone hole that has been signed, the latest first."""

from functools import partial
from math import ceil

from pygame import FRect

from game.career.records import HoleRecord, Mode
from game.career.rounds import gather_scorecards
from game.career.tour import course_of
from game.engine.round import HOLES, to_par
from game.language import grouped, short_date, tr, trn
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Hotspot, turners
from game.ui.widgets.paper import (
    FOOTER_Y,
    LEFT,
    RIGHT,
    WIDTH,
    draw_empty,
    draw_page,
    footer,
    signed_on,
)
from game.words import rules_name, signed
from game.work import Work, gather

Holes = tuple[HoleRecord, ...]
_ROWS, _ROW_STEP, _TOP = 10, 40, 112
_LONE = (Mode.SINGLE, Mode.DAILY)


class HistoryScene(Scene):
    in_a_list = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._results: list[Holes] | None = None
        self._page = 0

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self._results or ()) / _ROWS))

    def refresh(self) -> None:
        self.start(self._load())

    def summary(self) -> str:
        return ". ".join((tr("History"), self._page_number()))

    def controls(self) -> list[Control]:
        rows = [
            Hotspot(
                f"row-{index}",
                ", ".join(self._cells(holes)),
                rect,
                partial(self.app.routes.show_result, holes),
            )
            for index, (holes, rect) in enumerate(self._rows())
        ]
        turns = turners(
            "page",
            (tr("Newer"), tr("Older")),
            self._turn,
            lambda by: 0 <= self._page + by < self._pages,
        )
        return [*rows, *footer([self.back_button(tr("Back"))], turns)]

    def commands(self) -> Actions:
        return {
            Command.FIRST: partial(self._turn, -self._pages),
            Command.LAST: partial(self._turn, self._pages),
        }

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, tr("History"), tr("Open any result to review its holes."))
        if self._results == []:
            area = FRect(LEFT, _TOP, WIDTH, 398)
            draw_empty(
                canvas, area, tr("No results yet"), tr("Every hole you finish is kept here.")
            )
        canvas.text(self._page_number(), (RIGHT - 110, FOOTER_Y), theme.BODY, theme.SLATE, "right")
        for holes, rect in self._rows():
            when, what, rules, par, total = self._cells(holes)
            y = rect.centery
            canvas.box(rect, theme.SAND, 8)
            canvas.text(when, (LEFT + 14, y), theme.BODY, theme.SLATE, width=112)
            canvas.text(what, (LEFT + 132, y), theme.STRONG, theme.INK, width=256)
            canvas.text(rules, (LEFT + 396, y), theme.BODY, theme.SLATE, width=132)
            canvas.text(par, (RIGHT - 68, y), theme.BODY, theme.SLATE, "right", width=98)
            canvas.text(total, (RIGHT - 14, y), theme.FIGURE, theme.INK, "right")

    def _page_number(self) -> str:
        return tr(
            "Page {page} of {pages}", page=grouped(self._page + 1), pages=grouped(self._pages)
        )

    def _rows(self) -> list[tuple[Holes, FRect]]:
        shown = (self._results or [])[self._page * _ROWS : (self._page + 1) * _ROWS]
        return [
            (holes, FRect(LEFT, _TOP + index * _ROW_STEP, WIDTH, _ROW_STEP - 6))
            for index, holes in enumerate(shown)
        ]

    def _cells(self, holes: Holes) -> tuple[str, str, str, str, str]:
        last, scores = holes[-1], [hole.score for hole in holes]
        when = signed_on(last, self.app.session.clock())
        par = (
            tr("Given up")
            if last.picked_up and last.mode in _LONE
            else _against_par(to_par(scores))
        )
        return when, _title(holes), rules_name(last.rules), par, signed(sum(scores))

    def _turn(self, step: int) -> None:
        self._page = max(0, min(self._pages - 1, self._page + step))
        self.app.announce_scene()

    def _load(self) -> Work[None]:
        records = yield from self.app.history.holes()
        rounds = {each.holes[-1].id: each.holes for each in (yield from gather_scorecards(records))}
        in_rounds = set((yield from gather(hole.id for holes in rounds.values() for hole in holes)))
        # A round stands where its last hole does, so the records' own order serves.
        found = yield from gather(
            rounds.get(record.id) if record.id in in_rounds else (record,)
            for record in reversed(records)
        )
        self._results = [holes for holes in found if holes]
        self._page = min(self._page, self._pages - 1)


def _title(holes: Holes) -> str:
    last = holes[-1]
    if last.mode is Mode.DAILY and last.daily:
        kind = tr("Daily Deal") if last.counted else tr("Practice")
        return f"{kind} · {short_date(last.daily)}"
    if last.round is None or last.round.hole != len(holes):
        return tr("Deal {number}", number=last.deal)
    course = course_of(last.round.course)
    name = course.name if course else tr("Round {number}", number=last.round.number)
    played = trn("{n} hole", "{n} holes", len(holes))
    return name if len(holes) == HOLES else f"{name} · {played}"


def _against_par(over: int) -> str:
    if not over:
        return tr("Level par")
    return tr("{n} over par", n=over) if over > 0 else tr("{n} under par", n=-over)
