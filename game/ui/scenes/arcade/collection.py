"""Every club by family, with the farthest tees won with it, and Arcade's trophies."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.career.collection import GOALS, RETIRED, Collection, Milestone
from game.career.power_words import club_name, family_name, sentence
from game.engine.clubs import CLUBS, Club, Family
from game.language import grouped, tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.club_art import FAMILY_COLOURS, draw_club
from game.ui.drawing.prizes import draw_milestone
from game.ui.drawing.region import REST, Region
from game.ui.drawing.tees_art import draw_ball
from game.ui.shell.app import App
from game.ui.shell.prerender import prerender
from game.ui.shell.tabbed import TabbedScene
from game.ui.shell.trophies import milestone_name, milestone_tally
from game.ui.widgets.controls import Control, Hotspot
from game.ui.widgets.paper import GAP, TALL_BODY, TITLE_BAR, draw_chip, draw_page, footer
from game.ui.widgets.tabs import Tabs
from game.work import Work

_TABS, _TALLY = TITLE_BAR.columns(310, REST, gap=10)
_CASE, _DETAIL = TALL_BODY.rows(REST, 84, gap=GAP)
_SHELVES = dict(zip(Family, _CASE.inset(12, 6).stack(len(Family)), strict=True))
_FAMILY_WIDTH = 112
_DIMMED = 0.42
_TROPHIES_ACROSS = 3


def _club_places() -> dict[Club, Region]:
    families = [[club for club in CLUBS.values() if club.family is each] for each in Family]
    most, places = max(map(len, families)), dict[Club, Region]()
    for clubs, shelf in zip(families, _SHELVES.values(), strict=True):
        cells = shelf.columns(_FAMILY_WIDTH, REST, gap=GAP)[1].across(most)
        side = min(cells[0].size) - 4
        places |= {club: cell.centred(side, side) for club, cell in zip(clubs, cells, strict=False)}
    return places


_PLACES = _club_places()


class CollectionScene(TabbedScene):
    help_page = "arcade"

    def __init__(self, app: App, trophies: bool = False) -> None:
        super().__init__(app, "trophies" if trophies else "clubs")
        self._collection = Collection(1, {}, {}, frozenset())
        self._club = next(iter(_PLACES))
        self._loaded = False
        self._painted: set[Club | Milestone] = set()  # so that no one frame paints them all

    def refresh(self) -> None:
        self.start(self.app.history.collection(), self._show)

    def summary(self) -> str:
        told = [tr("Collection"), self._tally()]
        if self.page == "trophies":
            told += [f"{milestone_name(x)}: {self._progress(x)}" for x in self._collection.shown]
        return f"{'. '.join(filter(None, told))}."

    def tabs(self) -> Tabs:
        # Translators: Arcade's golf clubs.
        labels = {"clubs": tr("Clubs"), "trophies": tr("Trophies")}
        return Tabs(_TABS, labels, self.page, self.turn_to, self.app.mouse)

    def controls(self) -> list[Control]:
        clubs = [
            Hotspot(
                club.id,
                club_name(club),
                place,
                partial(self._choose, club),
                about=f"{family_name(club.family)}. {sentence(club)} {self._record(club)}",
            )
            for club, place in (_PLACES.items() if self.page == "clubs" else ())
        ]
        return [self.tabs(), *clubs, *footer([self.back_button()])]

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        self._club = CLUBS.get(control.id, self._club)

    def on_motion(self, point: theme.Point) -> None:
        super().on_motion(point)
        if control := self.control_at(point):
            self._club = CLUBS.get(control.id, self._club)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "")
        canvas.write(self._tally(), _TALLY, theme.FIGURE, theme.PINE, "right")
        if self.page == "clubs":
            self._draw_clubs(canvas)
            self._draw_detail(canvas, self._club)
        elif self._loaded:
            for milestone, cell in self._trophy_cells():
                self._draw_trophy(canvas, milestone, cell)

    def _show(self, collection: Collection) -> None:
        self._collection, self._loaded = collection, True
        self.start(self._paint())
        self.app.announce_scene()

    def _paint(self) -> Work[None]:
        clubs: dict[Club | Milestone, Callable[[Canvas], None]] = {
            club: partial(draw_club, club_id=club.id, rect=place) for club, place in _PLACES.items()
        }
        won = self._collection.won
        trophies: dict[Club | Milestone, Callable[[Canvas], None]] = {
            each: partial(draw_milestone, index=each, rect=_stand(cell)[0], won=each in won)
            for each, cell in self._trophy_cells()
        }
        for each, draw in (clubs | trophies if self.page == "clubs" else trophies | clubs).items():
            yield from prerender(self.app, [draw])
            self._painted.add(each)

    def _choose(self, club: Club) -> None:
        self._club = club

    def _tally(self) -> str:
        if not self._loaded:
            return ""
        if self.page == "trophies":
            return milestone_tally(self._collection)
        won = self._collection.best[Milestone.EVERY_CLUB]
        return tr("Won with {won} of {all} clubs", won=won, all=len(CLUBS))

    def _record(self, club: Club) -> str:
        if tees := self._collection.farthest.get(club):
            return tr("You have won with it from tees {tees}.", tees=tees)
        if club in self._collection.farthest:
            return tr("You have taken it, but not yet won with it.")
        return tr("You have not taken it yet.") if self._loaded else ""

    def _progress(self, milestone: Milestone) -> str:
        if milestone in self._collection.won:
            # Translators: a trophy.
            return tr("Won")
        if (best := self._collection.best.get(milestone)) is None:
            return tr("Not won yet")
        return tr("{done} of {goal}", done=grouped(best), goal=grouped(GOALS[milestone]))

    def _draw_clubs(self, canvas: Canvas) -> None:
        canvas.box(_CASE, theme.PINE, 12)
        for family, shelf in _SHELVES.items():
            tag = shelf.columns(_FAMILY_WIDTH)[0].centred(_FAMILY_WIDTH, 28)
            draw_chip(canvas, tag, family_name(family), FAMILY_COLOURS[family], theme.CREAM)
        canvas.box(_PLACES[self._club].inflate(6, 6), theme.MOSS, 10)
        farthest = self._collection.farthest
        for club, place in _PLACES.items():
            if club in self._painted:
                canvas.opacity = 1 if club in farthest else _DIMMED
                draw_club(canvas, club.id, place)
                canvas.opacity = 1
            if tees := farthest.get(club):
                draw_ball(canvas, tees, (place.right - 4, place.bottom - 9), 9.5)

    def _draw_detail(self, canvas: Canvas, club: Club) -> None:
        canvas.box(_DETAIL, theme.SAND, 10)
        picture, words = _DETAIL.inset(12, GAP).columns(68, REST, gap=12)
        draw_club(canvas, club.id, picture)
        name, rule, record = words.rows(24, REST, 18)
        canvas.write(club_name(club), name, theme.HEADING, theme.PINE)
        canvas.write(sentence(club), rule, theme.LEAD, theme.INK)
        canvas.write(self._record(club), record, theme.BODY, theme.SLATE)

    def _trophy_cells(self) -> list[tuple[Milestone, Region]]:
        shown = sorted(self._collection.shown, key=lambda each: each in RETIRED)
        cells = TALL_BODY.grid(_TROPHIES_ACROSS, ceil(len(shown) / _TROPHIES_ACROSS), 6)
        return list(zip(shown, cells, strict=False))

    def _draw_trophy(self, canvas: Canvas, milestone: Milestone, cell: Region) -> None:
        won, best = milestone in self._collection.won, self._collection.best.get(milestone)
        canvas.box(cell, theme.MOSS if won else theme.PINE, 10)
        stand, words = _stand(cell)
        if milestone in self._painted:
            draw_milestone(canvas, milestone, stand, won)
        name, figure, bar = words.centred(words.w, 58).rows(REST, 18, 5)
        canvas.write(milestone_name(milestone), name, theme.STRONG, theme.CREAM, lines=2)
        style, ink = (theme.TAG, theme.GOLD) if won else (theme.SMALL, theme.MIST)
        canvas.write(self._progress(milestone), figure, style, ink)
        if not won and best is not None:
            canvas.box(bar, theme.FAIRWAY, 2.5)
            if best:
                done = bar.columns(max(bar.h, bar.w * best / GOALS[milestone]))[0]
                canvas.box(done, theme.GOLD, 2.5)


def _stand(cell: Region) -> tuple[Region, Region]:
    """The place of a trophy, and of its words."""
    height = min(72, cell.h - 10)
    stand, words, _ = cell.inset(4).columns(height / 1.2, REST, 0, gap=7)
    return stand.centred(stand.w, height), words
