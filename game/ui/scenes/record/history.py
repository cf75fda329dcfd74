"""Every match, round, Arcade game and lone hole that has been finished, the latest first."""

from collections.abc import Iterable
from datetime import datetime
from functools import partial
from heapq import merge

from game.career.arcade import ArcadeResult
from game.career.matches import MatchResult
from game.career.power_words import tees_name
from game.career.rounds import gather_scorecards
from game.career.stakes import metal_name
from game.career.tour import course_of
from game.career.tournaments import Tournament
from game.engine.round import to_par
from game.language import grouped, short_date, tr, trn
from game.modes.registry import MODES
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.drawing.tees_art import draw_ball
from game.ui.shell.app import App
from game.ui.shell.dates import signed_on
from game.ui.shell.routes import Holes
from game.ui.shell.scene import Scene
from game.ui.shell.trophies import cup_name, draw_cup, draw_tour_medal
from game.ui.widgets.controls import ARROWS_WIDTH, Control, Hotspot
from game.ui.widgets.pager import Pager
from game.ui.widgets.paper import (
    BODY,
    FOOTER,
    GAP,
    Column,
    draw_cells,
    draw_empty,
    draw_page,
    footer,
)
from game.words import against_par, ordinal, score_text, unusual_rules
from game.work import Work, gather

Result = Holes | MatchResult | ArcadeResult

_ROWS = BODY.stack(10, gap=6)
_COLUMNS = (
    Column(112, theme.BODY, theme.SLATE),
    Column(16, theme.BODY, theme.SLATE),  # for a prize
    Column(REST, theme.STRONG, theme.INK),
    Column(132, theme.BODY, theme.SLATE),
    Column(98, theme.BODY, theme.SLATE, "right"),
    Column(44, theme.FIGURE, theme.INK, "right"),
)
# Points need more room than a score.
_ARCADE_COLUMNS = (*_COLUMNS[:4], Column(150, theme.FIGURE, theme.INK, "right"))
_PLACE, _ = FOOTER.columns(REST, ARROWS_WIDTH, gap=12)


class HistoryScene(Scene):
    in_a_list = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._results: Pager[Result] = Pager(len(_ROWS), app.announce_scene)
        self._tournaments: dict[str, Tournament] = {}  # by the id of the last hole
        self._loaded = False

    def refresh(self) -> None:
        self.start(self._load())

    def summary(self) -> str:
        return ". ".join((tr("History"), self._results.place))

    def controls(self) -> list[Control]:
        rows = []
        for index, (result, rect) in enumerate(zip(self._results.shown, _ROWS, strict=False)):
            show = partial(self._open, result)
            rows.append(Hotspot(f"row-{index}", ", ".join(self._cells(result)), rect, show))
        turns = self._results.arrows(tr("Newer"), tr("Older"))
        return [*rows, *footer([self.back_button(tr("Back"))], turns)]

    def commands(self) -> Actions:
        turn, pages = self._results.turn, self._results.pages
        return {Command.FIRST: partial(turn, -pages), Command.LAST: partial(turn, pages)}

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, tr("History"), tr("Open any result to review its holes."))
        if self._loaded and not self._results.items:
            draw_empty(
                canvas, BODY, tr("No results yet"), tr("Every hole you finish is kept here.")
            )
        canvas.write(self._results.place, _PLACE, theme.BODY, theme.SLATE, "right")
        for result, strip in zip(self._results.shown, _ROWS, strict=False):
            canvas.box(strip, theme.SAND, 8)
            when, *rest = self._cells(result)
            columns = _ARCADE_COLUMNS if isinstance(result, ArcadeResult) else _COLUMNS
            draw_cells(canvas, strip.inset(14), columns, (when, "", *rest))
            self._draw_prize(canvas, result, strip.inset(14).columns(112, 16, gap=GAP)[1])

    def _draw_prize(self, canvas: Canvas, result: Result, place: Region) -> None:
        if isinstance(result, MatchResult):
            if result.won:
                medal = place.centred(16, 24).move(0, 2)
                draw_tour_medal(canvas, result.medal, medal, result.unaided)
        elif isinstance(result, ArcadeResult):
            if result.won and result.tees:
                draw_ball(canvas, result.tees, place.center, 10)
        elif (cup := self._tournaments.get(result[-1].id)) and cup.won:
            draw_cup(canvas, cup.division, place.centred(22, 26.4), True, cup.unaided)

    def _open(self, result: Result) -> None:
        if isinstance(result, ArcadeResult):
            self.app.routes.show_arcade_game(result.id)
        elif not isinstance(result, MatchResult):
            self.app.routes.show_result(result)
        elif match := self.app.history.match(result.id):
            self.app.routes.show_match(match)

    def _cells(self, result: Result) -> tuple[str, ...]:
        if isinstance(result, MatchResult):
            return self._match_cells(result)
        if isinstance(result, ArcadeResult):
            return self._arcade_cells(result)
        return self._hole_cells(result)

    def _arcade_cells(self, game: ArcadeResult) -> tuple[str, ...]:
        title, outcome = tr("Arcade"), ""
        if game.tees and game.feats:
            title = f"{title} · {tees_name(game.tees)}"
            ended = tr("Ended on hole {hole}", hole=game.feats.holes + 1)
            outcome = tr("All nine holes") if game.won else ended
        return signed_on(game, self.app.session.clock()), title, outcome, grouped(game.points)

    def _match_cells(self, match: MatchResult) -> tuple[str, ...]:
        course, leads = course_of(match.course), [hole.lead for hole in match.played]
        outcome = tr("Match won") if match.won else tr("Match lost")
        return (
            signed_on(match, self.app.session.clock()),
            f"{course.name if course else tr('Match')} · {metal_name(match.medal)}",
            tr("Against {name}", name=course.host.name) if course else "",
            tr("Given up") if match.given_up else outcome,
            f"{leads.count(1)}–{leads.count(-1)}",
        )

    def _hole_cells(self, holes: Holes) -> tuple[str, ...]:
        last, scores = holes[-1], [hole.score for hole in holes]
        when = signed_on(last, self.app.session.clock())
        par = tr("Given up") if last.picked_up and not last.round else against_par(to_par(scores))
        cup = self._tournaments.get(last.id)
        title = f"{cup_name(cup.division)} · {ordinal(cup.place)}" if cup else _title(holes)
        return when, title, unusual_rules(last.rules), par, score_text(sum(scores))

    def _load(self) -> Work[None]:
        records = yield from self.app.history.holes()
        rounds = {each.holes[-1].id: each.holes for each in (yield from gather_scorecards(records))}
        in_rounds = set((yield from gather(hole.id for holes in rounds.values() for hole in holes)))
        # A round stands where its last hole does, so the records' own order serves.
        found = yield from gather(
            rounds.get(record.id) if record.id in in_rounds else (record,)
            for record in reversed(records)
        )
        matches = yield from self.app.history.matches()
        arcade = yield from self.app.history.arcade_games()
        self._tournaments = {each.id: each for each in (yield from self.app.history.tournaments())}
        lists: list[Iterable[Result]] = [filter(None, found), reversed(matches), reversed(arcade)]
        self._results.fill((yield from gather(merge(*lists, key=_signed, reverse=True))))
        self._loaded = True


def _signed(result: Result) -> datetime:
    return result[-1].signed if isinstance(result, tuple) else result.signed


def _title(holes: Holes) -> str:
    last = holes[-1]
    if last.daily:
        kind = tr("Daily Deal") if last.counted else tr("Practice")
        return f"{kind} · {short_date(last.daily)}"
    mode = MODES[last.mode]
    if last.round is None:
        return mode.named(last.deal)
    if last.round.hole != len(holes):
        return tr("Deal {number}", number=last.deal)
    course = course_of(last.round.course)
    name = course.name if course else mode.named(last.round.number)
    played = trn("{n} hole", "{n} holes", len(holes))
    return name if len(holes) == mode.holes else f"{name} · {played}"
