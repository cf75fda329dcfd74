"""The result of a hole played on its own: a single hole or a Daily Deal."""

from functools import partial

from game.ai.review import Review
from game.career.records import HoleRecord
from game.career.tournaments import RivalScores, Row, own_row, standings
from game.engine.hole import run_lengths
from game.engine.round import RIVALS
from game.language import grouped, long_date, tr, trn
from game.modes.registry import MODES
from game.play.analysis import LONE_HOLE_DIVISION
from game.play.share import daily_text
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST
from game.ui.scenes.results.review_panel import draw_key, draw_moves, verdict
from game.ui.shell.app import App
from game.ui.shell.characters import draw_face, name_of
from game.ui.shell.courses import record_view
from game.ui.shell.scene import Scene
from game.ui.shell.sharing import copy_text
from game.ui.table import verdicts
from game.ui.table.result import Feat
from game.ui.widgets.controls import Control, Hotspot, Look, button
from game.ui.widgets.paper import (
    BODY,
    GAP,
    TITLE_BAR,
    Column,
    draw_cells,
    draw_figures,
    draw_panel,
    draw_paper,
    draw_score,
    footer,
)
from game.words import ordinal, rules_name, score_text

_HEAD, _RULE, _FIGURES, _PANELS = TITLE_BAR.union(BODY).rows(88, 1, 84, REST)
_SCORE, _WORDS = _HEAD.columns(76, REST, gap=14)
_, _HEADLINE, _SUBTITLE, _CLUB = _WORDS.rows(6, 38, 20, 20)
_RIVALS, _STROKES = _PANELS.columns(300, REST, gap=GAP)
_STRIPS = _RIVALS.inset(GAP, GAP).rows(44, REST)[1].stack(RIVALS + 1)
_COLUMNS = (
    Column(REST, theme.STRONG, theme.INK, may_cut=True),
    Column(44, theme.BODY, theme.SLATE, "right"),
    Column(40, theme.STRONG, theme.INK, "right"),
)
_MAIN = "main"


class HoleResultScene(Scene):
    def __init__(self, app: App, record: HoleRecord, fresh: bool) -> None:
        super().__init__(app)
        self.focus = _MAIN
        self.ticks = self._is_daily = MODES[record.mode].has_date
        self._record, self._fresh = record, fresh
        self._review: Review | None = None
        self._rivals: tuple[RivalScores, ...] | None = None
        self._best: int | None = None
        self._streak = 0
        self._next_deal = self._club_note = ""

    def view(self) -> Scenery:
        return record_view(self._record)

    def refresh(self) -> None:
        # The store has the last word on which of two attempts counts.
        self._record = self.app.history.hole(self._record.id) or self._record
        if (day := self._record.daily) and self._record.counted:
            self._streak = self.app.history.streak_on(day)

    def update(self) -> None:
        app, record = self.app, self._record
        self._review = app.reviews.of(record)
        self._rivals = app.analysis.rivals(record.deal, record.rules)
        known, self._best = self._best, app.analysis.best(record.deal, record.rules)
        if known is None and self._fresh and record.counted and self._best == record.score:
            app.sound(Feat.BEST.tune)  # the table keeps this from a counted Daily Deal
        if self._is_daily:
            self._next_deal, self._club_note = app.history.next_deal_note(), self._at_the_club()

    def summary(self) -> str:
        record = self._record
        words = [tr("Score: {score}", score=score_text(record.score)), self._headline()]
        words += [f"{caption}: {value}" for value, caption in self._figures()]
        if found := self._review:
            words += [verdicts.given_away(found.given_away), *verdict(record, found)]
        return ". ".join(filter(None, [*words, self._at_the_club()]))

    def controls(self) -> list[Control]:
        app, record = self.app, self._record
        actions = []
        if record.daily and app.club.client.joined:
            board = partial(app.routes.board, record.daily)
            actions.append(button("board", tr("Board"), board, Command.BOARD))
        if self._is_daily:
            actions.append(button("copy", tr("Copy result"), self._copy, Command.COPY))
        review = partial(app.routes.review, record)
        actions.append(button("review", tr("Review"), review, Command.REVIEW))
        if not self._fresh:
            back = button(_MAIN, tr("Back"), self.back, Command.BACK, Look.MAIN)
            return [*self._rival_controls(), *footer([], [*actions, back])]
        label = tr(MODES[record.mode].onward)
        route = partial(app.routes.play_on, record.mode)
        leave = self.back_button()
        actions.append(button(_MAIN, label, route, Command.CONFIRM, Look.MAIN))
        return [*self._rival_controls(), *footer([leave], actions)]

    def commands(self) -> Actions:
        return {Command.WATCH_RIVAL: self._watch}

    def draw(self, canvas: Canvas) -> None:
        record = self._record
        draw_paper(canvas)
        draw_score(canvas, record.score, _SCORE.center, 34, theme.HEADLINE)
        headline, next_deal = _HEADLINE.columns(REST, 200 if self._next_deal else 0, gap=GAP)
        canvas.write(self._headline(), headline, theme.TITLE, theme.PINE)
        canvas.write(self._next_deal, next_deal, theme.STRONG, theme.BRONZE, "right")
        canvas.write(self._subtitle(), _SUBTITLE, theme.BODY, theme.SLATE)
        canvas.write(self._club_note, _CLUB, theme.STRONG, theme.INK)
        canvas.box(_RULE, theme.RULE)
        draw_figures(canvas, _FIGURES, self._figures())
        self._draw_rivals(canvas)
        self._draw_verdict(canvas)

    def _draw_rivals(self, canvas: Canvas) -> None:
        rows = self._standings()
        about = tr("Pick one to watch their play.") if rows else tr("One moment…")
        draw_panel(canvas, _RIVALS, tr("Computer rivals"), about)
        for row, strip in zip(rows, _STRIPS, strict=False):
            if row.name is None:
                canvas.box(strip, theme.PALE_GOLD, 8)
            face, cells = strip.inset(GAP).columns(strip.h, REST, gap=GAP)
            draw_face(canvas, row.name, face.center, face.h / 2 - 3, self.app.settings)
            draw_cells(
                canvas, cells, _COLUMNS, [name_of(row), ordinal(row.place), score_text(row.total)]
            )

    def _standings(self) -> list[Row]:
        return standings([self._record.score], self._rivals) if self._rivals else []

    def _rival_controls(self) -> list[Control]:
        return [
            Hotspot(
                f"rival-{row.name}",
                row.name,
                strip,
                partial(self._watch, row.name),
                about=f"{ordinal(row.place)}. {tr('Score: {score}', score=score_text(row.total))}",
            )
            for row, strip in zip(self._standings(), _STRIPS, strict=False)
            if row.name
        ]

    def _watch(self, name: str | None = None) -> None:
        """With no name, the rival who played best."""
        rivals = [RivalScores(row.name, row.scores) for row in self._standings() if row.name]
        if rivals:
            first = [rival.name for rival in rivals].index(name) if name else 0
            self.app.routes.watch(self._record, LONE_HOLE_DIVISION, rivals, first)

    def _draw_verdict(self, canvas: Canvas) -> None:
        found = self._review
        if found is None:
            draw_panel(canvas, _STROKES, tr("The pro is looking…"))
            return
        about = tr("Move by move, judged by what you could see")
        body = draw_panel(canvas, _STROKES, verdicts.given_away(found.given_away), about)
        chart, key, head, words = body.rows(108, 30, 24, REST, gap=2)
        draw_moves(canvas, chart, found)
        draw_key(canvas, key)
        heading, text = verdict(self._record, found)
        canvas.write(heading, head, theme.STRONG, theme.INK)
        canvas.flow(text, words, theme.BODY, theme.INK)

    def _copy(self) -> None:
        copy_text(self.app, daily_text(self._record, self._streak))

    def _headline(self) -> str:
        record = self._record
        if record.picked_up:
            return trn("Given up, {n} card left", "Given up, {n} cards left", record.score)
        return Feat.of(record.score, self._best).heading

    def _subtitle(self) -> str:
        record = self._record
        parts = [tr("Single hole"), rules_name(record.rules)]
        if self._is_daily and record.daily:
            kind = tr("Daily Deal") if record.counted else tr("Daily Deal practice")
            parts = [kind, long_date(record.daily)]
        return " · ".join([*parts, tr("deal {number}", number=record.deal)])

    def _at_the_club(self) -> str:
        record, client = self._record, self.app.club.client
        if not (record.daily and record.counted and client.joined):
            return ""
        view = client.board(record.daily)
        if view.board and (you := view.board.you):
            place, players = ordinal(you.place), grouped(view.board.players)
            parts = [tr("Clubhouse: {place} of {players}", place=place, players=players)]
            if you.better_than is not None:
                parts.append(tr("better than {percent}%", percent=you.better_than))
            if you.score != record.score:
                parts.append(
                    tr("the score sent first counts: {score}", score=score_text(you.score))
                )
            return " · ".join(parts)
        if client.waiting and client.trouble:
            return f"{tr('Your result will be sent later.')} {client.status}"
        if client.waiting or client.trouble:
            return client.status
        return view.error or ("" if view.loading else tr("Not ranked at the clubhouse"))

    def _figures(self) -> list[tuple[str, str]]:
        record, rows, best = self._record, self._standings(), self._best
        undos = trn("{n} undo", "{n} undos", record.undos)
        helps = " · ".join([undos, trn("{n} hint", "{n} hints", record.hints)])
        if record.known or record.outlook:
            # Translators: under "Aided". The player had met the deal before.
            helps = tr("known deal") if record.known else tr("live outlook")
        place = ordinal(own_row(rows).place) if rows else "…"
        figures = [
            ("…" if best is None else score_text(best), tr("best possible")),
            (place, tr("among the rivals")),
            (str(max(run_lengths(record.moves))), tr("longest run")),
            (tr("Unaided") if record.unaided else tr("Aided"), helps),
        ]
        if record.counted:
            # Translators: stands under the number of days.
            figures.append(
                (grouped(self._streak), trn("day in a row", "days in a row", self._streak))
            )
        return figures
